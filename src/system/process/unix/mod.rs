//! Unix: a process group for each program, watched by one `poll` loop on the caller's thread.

mod child;
pub(super) mod group;
mod pipes;
#[cfg(target_os = "linux")]
mod procfs;
#[cfg(not(target_os = "linux"))]
#[path = "without_procfs.rs"]
mod procfs;
pub(super) mod stack;
pub(super) mod supervise;
pub(super) mod system;
