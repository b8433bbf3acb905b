//! The trait of a task's formats.

use std::fmt::Debug;

use crate::base::{Message, ReadError, Scanner, Translated, Writer};

/// The files `statements/NAME.CODE.md`, in the languages that have them.
macro_rules! markdown {
    ($name:literal) => {
        $crate::base::Translated::english_only(include_str!(concat!("../../statements/", $name, ".en.md")))
            .with($crate::base::Language::Czech, include_str!(concat!("../../statements/", $name, ".cs.md")))
    };
}
pub(super) use markdown;

/// An example of the statement.
pub(crate) struct Sample {
    pub(crate) input: &'static str,
    pub(crate) answer: &'static str,
}

/// A task's input and answer, and their text forms. It is implemented on a unit struct, to which the
/// generator, the solver and the checker add their traits.
pub(crate) trait Problem: 'static {
    const NAME: &'static str;
    /// Markdown from `statements/`, without the title, the samples and the subtasks' limits.
    const STATEMENT: Translated<&'static str>;
    /// How it is solved: Markdown from `statements/solutions/`, which only `show --solution` prints.
    const EDITORIAL: Translated<&'static str>;
    const SAMPLES: &'static [Sample];

    type Input: Clone + Debug + PartialEq + Send + Sync;
    type Answer: PartialEq + Send + Sync;
    /// One subtask's sizes, as `tasks.toml` gives them.
    type Limits: Clone + Send + Sync;

    /// Reads an input within the limits that hold for any input. The caller refuses trailing text.
    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError>;

    fn write_input(input: &Self::Input, writer: &mut Writer);

    /// Reads the jury's answer or a contestant's; it knows nothing of what is right.
    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError>;

    fn write_answer(answer: &Self::Answer, writer: &mut Writer);

    /// Checks an input against a subtask's limits. The error says which one it exceeds.
    fn check_limits(limits: &Self::Limits, input: &Self::Input) -> Result<(), Message>;

    /// One line for the statement's table of subtasks.
    fn describe_limits(limits: &Self::Limits) -> Message;

    /// Strictly smaller inputs, the boldest cuts first. The caller drops those that
    /// [`Self::read_input`] refuses.
    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input>;
}
