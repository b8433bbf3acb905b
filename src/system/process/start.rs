//! Running a program to its end.

use std::fs::File;
use std::io::{self, Seek};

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
    let supervised = || -> io::Result<Finished> {
        let stdin = job.stdin.as_ref().map(File::open).transpose()?;
        let finished = supervise(job, stdin.as_ref().map(File::try_clone).transpose()?)?;
        let has_read_stdin = stdin.is_some_and(|mut stdin| !matches!(stdin.stream_position(), Ok(0)));
        Ok(Finished { has_read_stdin, ..finished })
    };
    supervised().context(|| message!("cannot run {name}", name = file::name(&job.program)))
}
