//! Faults that are ours or the organizer's. A contestant's mistake is a verdict, not an error.

use std::any::Any;
use std::fmt::{self, Display};
use std::io;

use super::message::{Message, message};
use super::place::ReadError;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done, as the user is told.
#[derive(Clone, Debug)]
pub(crate) struct Error(Message);

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

impl Error {
    /// An error that is in English only. One that a contestant can meet is made `from` a [`Message`].
    pub(crate) fn new(message: impl Display) -> Self {
        Self(message.to_string().into())
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self(error.into())
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl From<&Error> for Message {
    fn from(error: &Error) -> Self {
        error.0.clone()
    }
}

/// The [`Error`] that it carries, or else the system's words, of which the commonest are translated.
impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Self {
        match (error.get_ref().and_then(|inner| inner.downcast_ref::<Error>()), error.kind()) {
            (Some(ours), _) => ours.into(),
            (_, io::ErrorKind::NotFound) => message!("there is no such file or folder").in_english(error),
            (_, io::ErrorKind::PermissionDenied) => message!("access is denied").in_english(error),
            _ => error.to_string().into(),
        }
    }
}

/// An I/O error whose cause can still be told in any language.
pub(crate) fn io_error(kind: io::ErrorKind, cause: Message) -> io::Error {
    io::Error::new(kind, Error(cause))
}

/// Returns early with an [`Error`] built like `format!`, or from a `message!`.
macro_rules! fail {
    (message!($($message:tt)*)) => {
        return Err($crate::base::error::Error::from($crate::base::message::message!($($message)*)))
    };
    ($($argument:tt)*) => {
        return Err($crate::base::error::Error::new(format_args!($($argument)*)))
    };
}
pub(crate) use fail;

pub(crate) trait Context<T> {
    /// Puts what was being done, or the file's name, before the cause.
    fn context<M: Into<Message>>(self, what: impl FnOnce() -> M) -> Result<T>;
}

impl<T, E: Display + 'static> Context<T> for Result<T, E> {
    fn context<M: Into<Message>>(self, what: impl FnOnce() -> M) -> Result<T> {
        self.map_err(|cause| with_context(what().into(), &cause, &cause))
    }
}

/// A cause is of any type, so it comes twice: to look for a message in it, and for its text.
fn with_context(what: Message, cause: &dyn Any, text: &dyn Display) -> Error {
    let cause = (cause.downcast_ref::<Message>().cloned())
        .or_else(|| cause.downcast_ref::<Error>().map(Message::from))
        .or_else(|| cause.downcast_ref::<io::Error>().map(Message::from))
        .or_else(|| cause.downcast_ref::<ReadError>().cloned().map(Message::from));
    Error(message!("{what}: {cause}", what, cause = cause.unwrap_or_else(|| text.to_string().into())))
}

/// Turns a bug in one task's code into an error, so that the rest of a batch is still judged.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::new(format!("a bug in odjudge: {}", cause.unwrap_or("unknown cause"))))
    })
}
