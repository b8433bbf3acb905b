//! Ending a process group.

use rustix::process::{Pid, Signal};

use super::procfs;

/// A program and all that it has started.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Group {
    pub(super) leader: Pid,
    /// The inode of its stdout.
    pub(super) pipe: u64,
}

impl Group {
    pub(super) fn kill(&self) {
        // An error means that nothing is left to kill.
        let _ = rustix::process::kill_process_group(self.leader, Signal::KILL);
        let _ = rustix::process::kill_process(self.leader, Signal::KILL);
    }

    /// Kills the group and also the processes that have left it, as `timeout` and `setsid` do.
    pub(crate) fn kill_all(&self) {
        let members = procfs::members(self.leader, self.pipe);
        self.kill();
        for member in members {
            let _ = rustix::process::kill_process(member, Signal::KILL);
        }
    }
}
