//! Unix: a process group for each program, watched by one `poll` loop on the caller's thread.

mod child;
mod group;
mod pipes;
#[cfg(target_os = "linux")]
mod procfs;
#[cfg(not(target_os = "linux"))]
#[path = "without_procfs.rs"]
mod procfs;
mod stack;
mod supervise;
mod system;

pub(super) use group::Group;
pub(crate) use stack::stack_shortfall;
pub(super) use supervise::supervise;
pub(super) use system::{describe_kill, make_private, on_interrupt, quote};
pub(crate) use system::{is_executable, link, make_executable};
