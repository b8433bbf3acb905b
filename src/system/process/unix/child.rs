//! Starting a program in a process group of its own, and ending that group.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::ExitStatus;
use std::time::Duration;

use rustix::process::{Pid, WaitId, WaitIdOptions};

use super::group::Group;
use super::{procfs, stack};
use crate::base::Usage;
use crate::system::process::ending::Ending;
use crate::system::process::interrupt::{self, Registered};
use crate::system::process::job::Job;
use crate::system::sandbox::Rules;

const PEAK_UNIT_BYTES: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub(super) struct Streams {
    pub(super) stdout: Option<OwnedFd>,
    pub(super) stderr: Option<OwnedFd>,
}

/// A running program. The leader is reaped last of all: until then, no other process can get its id.
pub(super) struct Child {
    group: Group,
    exit_notice: Option<OwnedFd>,
    /// `None` once ended.
    registered: Option<Registered>,
}

impl Child {
    pub(super) fn spawn(job: &Job, stdin: Option<File>) -> io::Result<(Self, Streams)> {
        stack::enlarge();
        let _hold = interrupt::hold();
        let (leader, streams) = match &job.rules {
            Some(rules) => spawn_confined(job, rules, stdin.map_or_else(|| File::open("/dev/null"), Ok)?)?,
            None => {
                let mut command = job.command(stdin);
                let child = when_written(|| command.process_group(0).spawn())?;
                let leader = Pid::from_child(&child);
                (leader, Streams { stdout: child.stdout.map(Into::into), stderr: child.stderr.map(Into::into) })
            }
        };
        let pipe = streams.stdout.as_ref().and_then(|pipe| rustix::fs::fstat(pipe).ok()).map_or(0, |pipe| pipe.st_ino);
        let group = Group { leader, pipe };
        Ok((
            Self { group, exit_notice: procfs::exit_notice(leader), registered: Some(Registered::new(group)) },
            streams,
        ))
    }

    /// A descriptor that becomes readable when the leader exits. Not every system has one.
    pub(super) fn exit_notice(&self) -> Option<BorrowedFd<'_>> {
        self.exit_notice.as_ref().map(AsFd::as_fd)
    }

    /// Whether the leader exited with 0; `None` while it runs.
    pub(super) fn has_succeeded(&self) -> io::Result<Option<bool>> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = rustix::io::retry_on_intr(|| rustix::process::waitid(WaitId::Pid(self.group.leader), options))?;
        Ok(status.map(|status| status.exit_status() == Some(0)))
    }

    pub(super) fn sample(&self) -> Usage {
        procfs::sample(self.group.leader)
    }

    /// Kills what is left, and tells how the leader ended. The search for strays takes time.
    pub(super) fn end(&mut self, may_have_strays: bool) -> io::Result<(Ending, Usage)> {
        if may_have_strays {
            self.group.kill_all();
        } else {
            self.group.kill();
        }
        self.registered = None;
        let (status, usage) = reap(self.group.leader)?;
        let ending = status.code().map_or_else(|| Ending::Killed(status.signal().unwrap_or(0)), Ending::Exited);
        let time = |time: libc::timeval| Duration::from_micros(time.tv_sec as u64 * 1_000_000 + time.tv_usec as u64);
        let peak_memory_bytes =
            Some(usage.ru_maxrss as u64 * PEAK_UNIT_BYTES).filter(|&peak| procfs::is_own_peak(peak));
        Ok((ending, Usage { cpu: time(usage.ru_utime) + time(usage.ru_stime), peak_memory_bytes, ..Usage::default() }))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.registered.is_some() {
            let _ = self.end(true);
        }
    }
}

fn spawn_confined(job: &Job, rules: &Rules, stdin: File) -> io::Result<(Pid, Streams)> {
    let command = job.command(None);
    when_written(|| {
        let ((stdout, to_stdout), (stderr, to_stderr)) = (io::pipe()?, io::pipe()?);
        let id = rules.spawn(&command, [stdin.try_clone()?.into(), to_stdout.into(), to_stderr.into()])?;
        let streams = Streams { stdout: Some(stdout.into()), stderr: Some(stderr.into()) };
        Ok((Pid::from_raw(id).ok_or(ErrorKind::InvalidData)?, streams))
    })
}

/// Spawns, and tries again while the file is busy: one that we have just written is, while another
/// thread's half-started child holds it open.
fn when_written<T>(mut spawn: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in [1, 4, 16, 64, 256] {
        match spawn() {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(Duration::from_millis(pause));
            }
            spawned => return spawned,
        }
    }
    spawn()
}

#[expect(unsafe_code, reason = "only wait4 gives the usage of one child among several")]
fn reap(pid: Pid) -> io::Result<(ExitStatus, libc::rusage)> {
    let mut status = 0;
    // SAFETY: the structure holds only integers, for which zero is valid.
    let mut usage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals of the right types.
    while unsafe { libc::wait4(pid.as_raw_nonzero().get(), &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((ExitStatus::from_raw(status), usage))
}
