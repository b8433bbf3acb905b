//! What Linux tells of running processes. Any of them may vanish while we read.

use std::fs;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::time::Duration;

use rustix::process::{Pid, PidfdFlags};

use crate::base::Usage;
use crate::system::file::MIB;

/// The unit of times in `/proc`.
const TICK: Duration = Duration::from_millis(10);
const PF_FORKNOEXEC: u64 = 0x40;

pub(super) fn exit_notice(pid: Pid) -> Option<OwnedFd> {
    rustix::process::pidfd_open(pid, PidfdFlags::empty()).ok()
}

/// Whether a child's reported peak is really its own: Linux starts it at the parent's.
/// The margin is for the kernel's counters, which lag by some pages on each core.
pub(super) fn is_own_peak(bytes: u64) -> bool {
    peak_memory_bytes("self").is_some_and(|ours| bytes > ours + ours / 16 + MIB)
}

pub(super) fn sample(leader: Pid) -> Usage {
    let mut sample = Usage::default();
    for process in family(leader, |_| false) {
        sample.cpu += process.cpu;
        // Until its `exec` is complete, the leader shows our memory.
        if process.has_own_program || process.id != leader.as_raw_pid() {
            sample.peak_memory_bytes = sample.peak_memory_bytes.max(peak_memory_bytes(process.id));
        }
    }
    sample
}

/// The group's processes, those that write to its stdout, and their descendants.
pub(super) fn members(leader: Pid, pipe: u64) -> Vec<Pid> {
    let pipe = format!("pipe:[{pipe}]");
    let writes_to_pipe = |id| fs::read_link(format!("/proc/{id}/fd/1")).is_ok_and(|file| file == Path::new(&pipe));
    family(leader, writes_to_pipe).iter().filter_map(|process| Pid::from_raw(process.id)).collect()
}

/// The leader's group and descendants. Parents come before their children, so the time of a child
/// reaped meanwhile is not counted twice.
fn family(leader: Pid, also_belongs: impl Fn(i32) -> bool) -> Vec<Process> {
    let leader = leader.as_raw_pid();
    let mut family: Vec<_> = Process::read(leader).into_iter().collect();
    for process in started_after(leader).into_iter().filter_map(Process::read) {
        let is_descendant = family.iter().any(|member| member.id == process.parent);
        if process.group == leader || is_descendant || also_belongs(process.id) {
            family.push(process);
        }
    }
    family
}

/// The ids of later processes, oldest first. Ids are given out in a cycle, and `loadavg` ends with the latest.
fn started_after(first: i32) -> Vec<i32> {
    let age_order = |id: i32| id.wrapping_sub(first) as u32;
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let latest = load.split_whitespace().last().and_then(|id| id.parse().ok()).map_or(u32::MAX, age_order);
    if latest == 0 {
        return Vec::new();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut ids: Vec<i32> = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    ids.retain(|&id| (1..=latest).contains(&age_order(id)));
    ids.sort_by_key(|&id| age_order(id));
    ids
}

struct Process {
    id: i32,
    parent: i32,
    group: i32,
    has_own_program: bool,
    /// Its CPU time, with that of its reaped children.
    cpu: Duration,
}

impl Process {
    fn read(id: i32) -> Option<Self> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The second field is the program's name in brackets, which may hold anything.
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self {
            id,
            parent: field(4)? as i32,
            group: field(5)? as i32,
            has_own_program: field(9)? & PF_FORKNOEXEC == 0,
            cpu: TICK.saturating_mul(ticks.try_into().ok()?),
        })
    }
}

fn peak_memory_bytes(process: impl std::fmt::Display) -> Option<u64> {
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? * 1024)
}
