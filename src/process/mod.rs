//! Running other programs under limits. All platform code lives here.
//!
//! The limits guard against mistakes, not against malice: this is no sandbox.

mod capture;
mod ending;
pub(crate) mod interrupt;
mod job;
pub(crate) mod mapped;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

pub(crate) use ending::{Ending, Finished};
pub(crate) use interrupt::TempFolder;
pub(crate) use job::{Job, Limits};
pub(crate) use platform::{is_executable, link, make_executable};

use crate::base::{Context, Result, file};

/// Runs the program to its end, and then ends whatever it has started. Safe from several threads.
///
/// Whatever the program does is an [`Ending`]; `Err` means that it could not be run at all.
pub(crate) fn run(job: &Job) -> Result<Finished> {
    platform::run(job).context(|| format!("cannot run {}", file::name(&job.program)))
}

/// Where on `PATH` a program of this name is. On Windows `.exe` may be left out.
pub(crate) fn find_program(name: &str) -> Option<PathBuf> {
    let names = [format!("{name}{}", std::env::consts::EXE_SUFFIX), name.to_owned()];
    let path = std::env::var_os("PATH")?;
    let mut candidates = std::env::split_paths(&path).flat_map(|folder| names.each_ref().map(|name| folder.join(name)));
    std::path::absolute(candidates.find(|candidate| is_executable(candidate))?).ok()
}
