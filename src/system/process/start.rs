//! Running a program to its end.

use std::fs::File;
use std::io;
use std::process::Stdio;

use super::ending::Finished;
use super::job::Job;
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
