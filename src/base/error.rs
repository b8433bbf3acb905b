//! Faults that are ours or the organizer's. A contestant's mistake is a verdict, not an error.

use std::fmt::{self, Display};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done, as the user is told.
#[derive(Clone, Debug)]
pub(crate) struct Error(String);

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl Error {
    pub(crate) fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }
}

/// Returns early with an [`Error`] built like `format!`.
macro_rules! fail {
    ($($argument:tt)*) => {
        return Err($crate::base::error::Error::new(format_args!($($argument)*)))
    };
}
pub(crate) use fail;

pub(crate) trait Context<T> {
    /// Puts what was being done, or the file's name, before the cause.
    fn context<D: Display>(self, what: impl FnOnce() -> D) -> Result<T>;
}

impl<T, E: Display> Context<T> for Result<T, E> {
    fn context<D: Display>(self, what: impl FnOnce() -> D) -> Result<T> {
        self.map_err(|cause| Error(format!("{}: {cause}", what())))
    }
}

/// Turns a bug in one task's code into an error, so that the rest of a batch is still judged.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error(format!("a bug in odjudge: {}", cause.unwrap_or("unknown cause"))))
    })
}
