//! One interface to every task, built-in or the organizer's own.

pub(crate) mod built_in;
mod contest;
pub(crate) mod external;
mod info;
pub(crate) mod statement;

use std::borrow::Cow;
use std::path::PathBuf;

pub(crate) use contest::Contest;
pub(crate) use info::{Subtask, TaskInfo, TestId};

use crate::base::{Expectation, Judgement, Language, Points, Result, Seed};

/// All bytes passed in are raw, as saved; the task decodes them. Every method may block.
pub(crate) trait Task: Send + Sync {
    fn info(&self) -> &TaskInfo;

    /// The built-in task whose formats this one has.
    fn built_in_name(&self) -> Option<&'static str> {
        None
    }

    /// Markdown, without the title, samples and limits that [`statement`] adds. English where
    /// `language` is not to be had.
    fn story(&self, language: Language) -> Result<Option<String>>;

    /// The file that [`Self::story`] comes from, beside which its pictures lie.
    #[cfg_attr(not(feature = "server"), allow(dead_code, reason = "only the server shows pictures"))]
    fn story_file(&self, _language: Language) -> Option<PathBuf> {
        None
    }

    fn describe_limits(&self, subtask: u32, language: Language) -> Option<String>;

    fn samples(&self) -> Result<Vec<Sample>>;

    /// A subtask's inputs: at least one. The subtask scores the worst of them.
    fn tests(&self, subtask: u32) -> Result<Vec<TestId>>;

    /// False for a fixed input, which is the same for every seed.
    fn is_seeded(&self, _test: TestId) -> Result<bool> {
        Ok(true)
    }

    /// Whether the input is one of the task's files, which no generator makes.
    fn is_file(&self, _test: TestId) -> bool {
        false
    }

    /// Whether anything checks the inputs of this subtask, or the samples for `None`.
    fn has_validator(&self, _subtask: Option<u32>) -> bool {
        true
    }

    fn generate(&self, test: TestId, seed: &Seed) -> Result<Box<dyn Instance>>;

    /// [`Self::generate`] without an organizer's validator, for a caller that runs it by itself.
    fn generate_unvalidated(&self, test: TestId, seed: &Seed) -> Result<Box<dyn Instance>> {
        self.generate(test, seed)
    }

    /// The input for which another judge's task declares its solutions' verdicts, where that judge
    /// tries one fixed seed. `None` where the declarations are for every seed.
    fn generate_as_declared(&self, _test: TestId) -> Option<Result<Box<dyn Instance>>> {
        None
    }

    /// Fails on an invalid input; the caller adds the file's name.
    fn open(&self, input: &[u8], origin: Origin) -> Result<Box<dyn Instance>>;

    /// The inner error is the finding: where and why the input is invalid.
    fn validate(&self, input: &[u8], subtask: Option<u32>) -> Result<Result<(), String>>;

    /// The reference answer, for a caller that needs nothing else.
    fn solve(&self, input: &[u8]) -> Result<Vec<u8>> {
        Ok(self.open(input, Origin::default())?.answer()?.into_owned())
    }

    /// The `attempt`th small input of this seed, for `stress` and `verify`. Early ones are tiny.
    fn small(&self, seed: &Seed, attempt: u64) -> Result<Box<dyn Instance>>;

    /// The known solutions, for [`Instance::try_solution`].
    fn solutions(&self) -> Result<Vec<Solution>>;

    /// The least and the most points in all that the solution with this index is declared to get.
    fn declared_points(&self, _solution: usize) -> (Option<Points>, Option<Points>) {
        (None, None)
    }

    /// False where the judge needs no expected output and no reference makes one.
    /// [`Instance::answer`] then looks for a solution whose output is accepted.
    fn has_answers(&self) -> bool {
        true
    }

    /// The absolute paths of all that an organizer's task is made of, apart from `tasks.toml`.
    fn files(&self) -> Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }

    fn waives(&self, _check: Waiver) -> bool {
        false
    }

    /// What `verify` should mention without failing the task.
    fn warnings(&self) -> Result<Vec<String>> {
        Ok(Vec::new())
    }
}

/// A check of `verify` that an organizer's task may switch off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waiver {
    /// In the subtask with this id.
    HeedsSeed(u32),
    CleanInput,
    RejectsTrailingText,
    MutatedOutputs,
}

/// One input, whose expected answer is computed at most once, and only when needed.
pub(crate) trait Instance: Send + Sync {
    fn input(&self) -> Result<Cow<'_, [u8]>>;

    fn answer(&self) -> Result<Cow<'_, [u8]>>;

    /// Takes a stored answer in place of solving. Fails if it is unreadable.
    fn set_answer(&mut self, answer: &[u8]) -> Result<()>;

    /// Never fails: our own fault comes back as a `judge-error`. Sets no hint.
    fn check(&self, output: &[u8]) -> Judgement;

    /// [`Self::check`], with the likely mistake behind a rejection. Slower; for local commands.
    fn check_with_hints(&self, output: &[u8]) -> Judgement {
        self.check(output)
    }

    /// Runs the solution with this index in [`Task::solutions`], and judges its output.
    fn try_solution(&self, index: usize) -> Judgement;

    /// Smaller valid inputs, the boldest cuts first.
    fn shrink(&self) -> Box<dyn Iterator<Item = Box<dyn Instance>> + '_> {
        Box::new(std::iter::empty())
    }

    /// What [`Task::open`] needs beside the bytes to judge this input in the same way.
    fn origin(&self) -> Origin {
        Origin::default()
    }
}

/// Where an input came from, as far as an organizer's judge is told.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    pub(crate) test: Option<TestId>,
    /// The argument that this one input's generator got. It does not reveal the contest's seed.
    pub(crate) generator_seed: Option<u64>,
}

pub(crate) struct Sample {
    pub(crate) input: Vec<u8>,
    pub(crate) answer: Option<Vec<u8>>,
}

pub(crate) struct Solution {
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) on_samples: Expectation,
    /// In the order of [`TaskInfo::subtasks`].
    pub(crate) on_subtasks: Vec<Expectation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Reference,
    /// Right wherever it finishes in time.
    BruteForce,
    Other,
}
