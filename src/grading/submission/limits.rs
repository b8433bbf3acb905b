//! The limits on one submission, and the ways in which reading a folder or an archive fails.

use std::io;

use crate::base::message::Style;
use crate::base::{Judgement, Message, Verdict, io_error, message};
use crate::system::file;

/// How many archives may lie one inside another.
pub(super) const MAX_NESTING: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) file_bytes: u64,
    /// For one output. `None` leaves it to the size of the input and the expected output.
    pub(crate) output_bytes: Option<u64>,
    /// Unpacked, for all archives of a submission together.
    pub(crate) archive_bytes: u64,
    /// For all archives of a submission together.
    pub(crate) archive_entries: usize,
    pub(crate) depth: usize,
}

/// The limits, with how much of them a submission's archives have used.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) limits: Limits,
    bytes: u64,
    entries: usize,
}

impl Budget {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, bytes: 0, entries: 0 }
    }

    /// Spends nothing if it fails.
    pub(super) fn spend(&mut self, entries: usize, bytes: u64) -> Result<(), Unreadable> {
        let (entries, bytes) = (self.entries.saturating_add(entries), self.bytes.saturating_add(bytes));
        let passed = if entries >= self.limits.archive_entries {
            message!("reaches the limit of {most} entries (--max-zip-entries)", most = self.limits.archive_entries)
        } else if bytes > self.limits.archive_bytes {
            message!(
                "unpacks to more than the limit of {most} MiB (--max-zip-size)",
                most = self.limits.archive_bytes / file::MIB
            )
        } else {
            (self.entries, self.bytes) = (entries, bytes);
            return Ok(());
        };
        Err(Unreadable::Broken(message!("{passed}, which a submission's archives share", passed)))
    }

    pub(super) fn check_depth(&self, folders: usize) -> Result<(), Unreadable> {
        let depth = self.limits.depth;
        if folders < depth {
            return Ok(());
        }
        Err(Unreadable::Broken(message!("has folders {depth} levels deep, which is the limit (--max-depth)", depth)))
    }
}

/// Why a folder or an archive cannot be read. The text may be published, so it names nothing outside the submission.
#[derive(Debug)]
pub(crate) enum Unreadable {
    /// It was handed in so, or passes a limit.
    Broken(Message),
    /// A fault of this machine, such as a missing permission, which must not cost the contestant.
    Inaccessible(Message),
}

impl Unreadable {
    pub(crate) fn cause(&self) -> &Message {
        let (Self::Broken(cause) | Self::Inaccessible(cause)) = self;
        cause
    }

    pub(crate) fn judgement(&self) -> Judgement {
        match self {
            Self::Broken(cause) => Judgement::rejected(Verdict::Malformed, cause),
            Self::Inaccessible(cause) => Judgement::judge_error(cause),
        }
    }

    /// Completes a cause, which is made without its subject: "is damaged".
    pub(super) fn of(self, name: &str) -> Self {
        match self {
            Self::Broken(cause) => Self::Broken(message!("{name} {cause}", name, cause)),
            Self::Inaccessible(cause) => Self::Inaccessible(message!("{name} {cause}", name, cause)),
        }
    }
}

/// A fault in the bytes must have gone through [`blame_bytes`].
impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        let cause = cannot_be_read(&error);
        if error.kind() == io::ErrorKind::InvalidData { Self::Broken(cause) } else { Self::Inaccessible(cause) }
    }
}

/// What follows the name of a file on which reading failed.
pub(super) fn cannot_be_read(error: &io::Error) -> Message {
    message!("cannot be read: {cause}", cause = Message::from(error).styled(Style::OneLine))
}

/// Marks an unpacker's error as [`io::ErrorKind::InvalidData`], unless it is one that the system reported.
pub(super) fn blame_bytes(error: io::Error) -> io::Error {
    if error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput {
        return error;
    }
    io_error(io::ErrorKind::InvalidData, Message::from(&error))
}
