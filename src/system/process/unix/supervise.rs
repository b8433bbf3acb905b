//! The loop that follows one program from its start to its end.

use std::fs::File;
use std::io;
use std::time::Duration;

use super::child::Child;
use super::pipes::Pipes;
use crate::system::process::ending::Finished;
use crate::system::process::job::Job;
use crate::system::process::watch::Watch;

/// How often to look for a program's exit once its output is closed, where nothing wakes us at it.
const EXIT_POLL: Duration = Duration::from_micros(500);

pub(crate) fn supervise(job: &Job, stdin: Option<File>) -> io::Result<Finished> {
    let (mut child, streams) = Child::spawn(job, stdin)?;
    let mut watch = Watch::start(job);
    let mut pipes = Pipes::new(streams, job)?;
    let mut succeeded = None;
    let stopped = loop {
        let exit_notice = child.exit_notice().filter(|_| succeeded.is_none());
        let must_poll = exit_notice.is_none() && !pipes.is_stdout_open();
        pipes.exchange(exit_notice, watch.time_to_sample().min(if must_poll { EXIT_POLL } else { Duration::MAX }))?;
        if succeeded.is_none() {
            succeeded = child.has_succeeded()?;
            if succeeded.is_some() {
                pipes.drain()?;
            }
        }
        // After a success the output is whole only once every process has closed it.
        if succeeded.is_some_and(|succeeded| !succeeded || !pipes.is_stdout_open()) {
            break None;
        }
        let breach = watch.check_output(pipes.stdout.total(), pipes.stderr.total());
        if let Some(ending) = breach.or_else(|| watch.check(succeeded.is_some(), || child.sample())) {
            break Some(ending);
        }
    };
    watch.stop_clock();
    let (own_ending, last_sample) = child.end(stopped.is_some() || pipes.is_stdout_open())?;
    pipes.drain()?;
    let stopped = stopped.or(watch.check_output(pipes.stdout.total(), pipes.stderr.total()));
    let (ending, usage) = watch.finish(stopped, own_ending, last_sample);
    let (stdout, stderr) = (pipes.stdout.into_bytes(), pipes.stderr.into_bytes());
    Ok(Finished { ending, stdout, stderr, usage, has_read_stdin: false })
}
