//! Where in a file something is, and what could not be read there.

use std::fmt;

#[cfg(test)]
use super::message::COSTLY_CALLS;
use super::message::{Message, message};

/// A place in a text. All is counted from 1, and the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) case: Option<usize>,
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Place {
    /// The place of a byte. It takes linear time, so readers keep offsets and call this only on failure.
    pub(crate) fn of(text: &[u8], offset: usize, case: Option<usize>) -> Self {
        #[cfg(test)]
        COSTLY_CALLS.with(|count| count.update(|count| count + 1));
        let before = &text[..offset.min(text.len())];
        let line_end = if memchr::memchr(b'\n', text).is_some() { b'\n' } else { b'\r' };
        let line_start = memchr::memrchr(line_end, before).map_or(0, |end| end + 1);
        let starts_a_character = |byte: &&u8| **byte & 0xC0 != 0x80;
        Self {
            case,
            line: memchr::memchr_iter(line_end, before).count() + 1,
            column: before[line_start..].iter().filter(starts_a_character).count() + 1,
        }
    }

    /// The message that `cause` is to be found here.
    pub(crate) fn with(self, cause: impl Into<Message>) -> Message {
        message!("{place}: {cause}", place = self, cause = cause.into())
    }
}

impl From<Place> for Message {
    fn from(Place { case, line, column }: Place) -> Self {
        match case {
            Some(case) => message!("case {case}, line {line}, column {column}", case, line, column),
            None => message!("line {line}, column {column}", line, column),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReadError(Message);

impl ReadError {
    #[cold]
    pub(crate) fn at(place: Place, cause: impl Into<Message>) -> Self {
        Self::whole_file(place.with(cause))
    }

    #[cold]
    pub(crate) fn whole_file(cause: Message) -> Self {
        Self(cause)
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        error.0
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
