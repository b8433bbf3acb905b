//! Running other programs under limits, and under the sandbox's rules if they have any.

mod capture;
mod ending;
pub(crate) mod interrupt;
mod job;
mod lookup;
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
pub(crate) use lookup::{find_program, find_python, find_python_2, interpreter_behind, is_python};
pub(crate) use platform::{LINKER_FLAGS, WRITES_CRLF, is_executable, link, make_executable, stack_shortfall};
pub(crate) use start::run;
pub(crate) use watch::bytes_in;
