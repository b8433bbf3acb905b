//! Other systems tell nothing of a running program, so its CPU time and memory are judged at its end.

use std::os::fd::OwnedFd;

use rustix::process::Pid;

use super::Group;
use crate::process::watch::Sample;

pub(super) fn exit_notice(_: Pid) -> Option<OwnedFd> {
    None
}

pub(super) fn is_own_peak(_bytes: u64) -> bool {
    true
}

pub(super) fn sample(_: &Group) -> Sample {
    Sample::default()
}

pub(super) fn members(_: &Group) -> Vec<Pid> {
    Vec::new()
}
