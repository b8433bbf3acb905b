//! Running other programs under limits.
//!
//! The limits guard against mistakes, not against malice: this is no sandbox.

mod capture;
mod ending;
pub(crate) mod interrupt;
mod job;
mod platform;
mod start;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

pub(crate) use ending::{Ending, Finished};
pub(crate) use interrupt::TempFolder;
pub(crate) use job::{Job, Limits};
pub(crate) use platform::{is_executable, link, make_executable, stack_shortfall};
pub(crate) use start::{find_program, run, run_reading};
