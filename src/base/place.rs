//! Where in a file something is, and what could not be read there.

use std::fmt;

#[cfg(test)]
thread_local! {
    /// How many places and faults this thread has worked out. Tests compare work by it, with no clock.
    pub(crate) static COSTLY_CALLS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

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
        COSTLY_CALLS.with(|calls| calls.update(|calls| calls + 1));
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
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(case) = self.case {
            write!(f, "case {case}, ")?;
        }
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why a file cannot be read. Boxed, so that a reader's `Result` fits in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadError(Box<(Option<Place>, String)>);

impl ReadError {
    #[cold]
    pub(crate) fn at(place: Place, cause: impl fmt::Display) -> Self {
        Self(Box::new((Some(place), cause.to_string())))
    }

    #[cold]
    pub(crate) fn whole_file(cause: impl fmt::Display) -> Self {
        Self(Box::new((None, cause.to_string())))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            (Some(place), cause) => write!(f, "{place}: {cause}"),
            (None, cause) => f.write_str(cause),
        }
    }
}
