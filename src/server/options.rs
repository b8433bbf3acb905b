//! How a server is set up.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::clock::Clock;
use crate::base::Result;
use crate::config::Contest;

pub(crate) struct Options {
    /// Where the tasks were read from, as `--tasks` has it.
    pub(crate) tasks: Option<PathBuf>,
    /// Reads them as they are on the disk now. It blocks.
    pub(crate) reread: Arc<dyn Fn() -> Result<Contest> + Send + Sync>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub(crate) trusted_proxies: Vec<IpAddr>,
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
