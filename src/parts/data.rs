//! An input or an answer in memory.

use std::any::Any;
use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use super::text::{self, TextFormat};
use crate::base::writer::Sink;
use crate::base::{Error, Message, Result, Writer};

/// An input or an answer as a built-in task has parsed it.
pub(crate) trait Value: Any + Send + Sync {
    fn write(&self, writer: &mut Writer);

    fn equals(&self, other: &dyn Any) -> bool;

    /// Whether its text is too long to be kept just for comparing.
    fn is_long(&self) -> bool {
        false
    }
}

/// The text that programs read, the value that built-in parts work on, or both. So nothing is
/// parsed twice, and a built-in input goes from its generator to its checker unprinted.
pub(crate) struct Data {
    text: OnceLock<Vec<u8>>,
    value: Option<Box<dyn Value>>,
    /// Set for an input that is tried once and dropped: how long the task's validator, reference and
    /// judge may take on it. Nothing about such an input is stored.
    pub(crate) throwaway_limit: Option<Duration>,
    /// The task's fixed file that it is, where that is known.
    pub(crate) file: Option<PathBuf>,
}

/// A part's reading of some text: a value, `None` if the part works on text, or why it is unreadable.
pub(crate) type Parsed = Result<Option<Box<dyn Value>>, Message>;

impl Data {
    pub(crate) fn of_text(text: Vec<u8>) -> Self {
        Self { text: text.into(), value: None, throwaway_limit: None, file: None }
    }

    pub(crate) fn throwaway(text: Vec<u8>, time_limit: Duration) -> Self {
        Self { throwaway_limit: Some(time_limit), ..Self::of_text(text) }
    }

    pub(crate) fn of_value(value: Box<dyn Value>) -> Self {
        Self { text: OnceLock::new(), value: Some(value), throwaway_limit: None, file: None }
    }

    /// Reads a file as a user saved it. Without a `format` no program will want the text, so it is not copied.
    pub(crate) fn read(
        bytes: &[u8],
        format: Option<TextFormat>,
        parse: impl FnOnce(&[u8]) -> Parsed,
    ) -> Result<Self, Message> {
        match format {
            Some(format) => Self::of_text(text::clean(bytes, format.lenient())?.into_owned()).parsed_by(parse),
            None => Ok(parse(bytes)?.map_or_else(|| Self::of_text(bytes.to_vec()), Self::of_value)),
        }
    }

    /// Adds the value, unless it is there already.
    pub(crate) fn parsed_by(mut self, parse: impl FnOnce(&[u8]) -> Parsed) -> Result<Self, Message> {
        if self.value.is_none() {
            self.value = parse(self.text())?;
        }
        Ok(self)
    }

    /// The text, printed on the first call and then kept.
    pub(crate) fn text(&self) -> &[u8] {
        self.text.get_or_init(|| self.print())
    }

    /// The text, for a caller that needs it once: one that has to be printed is not kept.
    pub(crate) fn text_once(&self) -> Cow<'_, [u8]> {
        self.text.get().map_or_else(|| self.print().into(), Cow::from)
    }

    /// Hands the text over piece by piece, so that one that has to be printed is never in memory whole.
    pub(crate) fn stream(&self, sink: Sink) {
        match (self.text.get(), &self.value) {
            (None, Some(value)) => Writer::stream(sink, |writer| value.write(writer)),
            _ => sink(self.text()),
        }
    }

    /// The value, if it is of this type.
    pub(crate) fn value_if<T: Value>(&self) -> Option<&T> {
        (self.value.as_deref()? as &dyn Any).downcast_ref()
    }

    pub(crate) fn value<T: Value>(&self) -> Result<&T> {
        self.value_if().ok_or_else(|| Error::new("a bug in odjudge: a built-in part got a file that was not parsed"))
    }

    /// Whether the two have equal values or, where one has none, the same words.
    pub(crate) fn says_the_same_as(&self, other: &Self) -> bool {
        fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
            text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
        }
        match (&self.value, &other.value) {
            (Some(one), Some(other)) => one.equals(&**other),
            (Some(one), None) if one.is_long() => {
                let (mut theirs, mut is_same) = (words(other.text()), true);
                self.stream(&mut |piece| is_same = is_same && words(piece).all(|word| theirs.next() == Some(word)));
                is_same && theirs.next().is_none()
            }
            _ => words(self.text()).eq(words(other.text())),
        }
    }

    fn print(&self) -> Vec<u8> {
        Writer::text_of(|writer| self.value.iter().for_each(|value| value.write(writer)))
    }
}
