//! Finding a program, and running it.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::Stdio;

use super::ending::Finished;
use super::job::Job;
use super::platform::is_executable;
#[cfg(unix)]
use super::unix::supervise::supervise;
#[cfg(windows)]
use super::windows::supervise::supervise;
use crate::base::{Context, Result, message};
use crate::system::file;

/// Runs the program to its end, and then ends whatever it has started. Safe from several threads.
///
/// Whatever the program does is an [`Ending`](super::Ending); `Err` means that it could not be run at all.
pub(crate) fn run(job: &Job) -> Result<Finished> {
    start(job, job.stdin.as_ref().map_or(Ok(Stdio::null()), |path| File::open(path).map(Stdio::from)))
}

/// [`run`] with an open file as stdin, whose position then shows how far the program has read.
pub(crate) fn run_reading(job: &Job, stdin: &File) -> Result<Finished> {
    start(job, stdin.try_clone().map(Stdio::from))
}

fn start(job: &Job, stdin: io::Result<Stdio>) -> Result<Finished> {
    let finished = stdin.and_then(|stdin| supervise(job, job.command(stdin)));
    finished.context(|| message!("cannot run {name}", name = file::name(&job.program)))
}

/// Where on `PATH` a program of this name is. On Windows `.exe` may be left out.
pub(crate) fn find_program(name: &str) -> Option<PathBuf> {
    let names = [format!("{name}{}", std::env::consts::EXE_SUFFIX), name.to_owned()];
    let path = std::env::var_os("PATH")?;
    let mut candidates = std::env::split_paths(&path).flat_map(|folder| names.each_ref().map(|name| folder.join(name)));
    std::path::absolute(candidates.find(|candidate| is_executable(candidate))?).ok()
}
