//! How a server is set up.

use std::path::PathBuf;
use std::time::Duration;

use super::clock::Clock;

pub(crate) struct Options {
    /// Where the tasks were read from, as `--tasks` has it. A rejudge reads them again.
    pub(crate) tasks: Option<PathBuf>,
    pub(crate) is_practice: bool,
    pub(crate) max_upload_bytes: u64,
    /// The limit on all of one person's uploads, as stored.
    pub(crate) max_stored_bytes: u64,
    pub(crate) requests_per_minute: u32,
    pub(crate) client_timeout: Duration,
    pub(crate) clock: Clock,
    /// The log. It gets the faults that an organizer must know of, and never a token.
    pub(crate) log: fn(&str),
}
