//! Other systems tell nothing of a running program, so its CPU time and memory are judged at its end.

use std::os::fd::OwnedFd;

use rustix::process::Pid;

use crate::base::Usage;

pub(super) fn exit_notice(_: Pid) -> Option<OwnedFd> {
    None
}

pub(super) fn is_own_peak(_bytes: u64) -> bool {
    true
}

pub(super) fn sample(_leader: Pid) -> Usage {
    Usage::default()
}

pub(super) fn members(_leader: Pid, _pipe: u64) -> Vec<Pid> {
    Vec::new()
}
