//! Unix: a process group for each program, watched by one `poll` loop on the caller's thread.

mod child;
mod pipes;
#[cfg(target_os = "linux")]
mod procfs;
#[cfg(not(target_os = "linux"))]
#[path = "without_procfs.rs"]
mod procfs;

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use child::Child;
pub(super) use child::Group;
use pipes::Pipes;

use super::watch::Watch;
use super::{Finished, Job};

/// Where nothing wakes us at a program's exit, we look this often once its output is closed.
const EXIT_POLL: Duration = Duration::from_micros(500);

pub(super) fn run(job: &Job) -> io::Result<Finished> {
    let (mut child, streams) = Child::spawn(job)?;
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
    Ok(Finished { ending, stdout: pipes.stdout.into_bytes(), stderr: pipes.stderr.into_bytes(), usage })
}

pub(super) fn describe_kill(signal: i32) -> String {
    let name = match signal {
        libc::SIGSEGV => "SIGSEGV (a bad index or pointer, or recursion without end)",
        libc::SIGBUS => "SIGBUS (a bad index or pointer)",
        libc::SIGFPE => "SIGFPE (a division by zero)",
        libc::SIGABRT => "SIGABRT (a failed assertion, or an exception that nothing caught)",
        libc::SIGILL => "SIGILL (often a function that lacks its `return`)",
        libc::SIGTRAP => "SIGTRAP (a failed run-time check)",
        libc::SIGKILL => "SIGKILL (often the system, when memory runs out)",
        libc::SIGTERM => "SIGTERM",
        _ => return format!("signal {signal}"),
    };
    name.to_owned()
}

#[expect(unsafe_code, reason = "no safe interface tells whether a signal is ignored")]
pub(super) fn on_interrupt(handler: fn()) {
    // SAFETY: ignoring a signal installs no code to run.
    let ignore_hang_up = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let is_under_nohup = ignore_hang_up() == libc::SIG_IGN;
    // Without a handler an interrupt still ends us, only less tidily.
    let _ = ctrlc::set_handler(handler);
    if is_under_nohup {
        ignore_hang_up();
    }
}

pub(super) fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into)
}

pub(super) fn make_private(folder: &mut tempfile::Builder) {
    folder.permissions(Permissions::from_mode(0o700));
}

pub(crate) fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// Whoever may read the file may then run it.
pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    let mode = fs::metadata(path)?.permissions().mode();
    fs::set_permissions(path, Permissions::from_mode(mode | (mode & 0o444) >> 2))
}

/// Makes the file or folder `original` appear at `link` too.
pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}
