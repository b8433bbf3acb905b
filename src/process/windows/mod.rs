//! Windows: a job object for each program, and a thread for each pipe.

mod group;
mod supervise;
mod system;

pub(super) use group::Group;
pub(super) use supervise::supervise;
pub(super) use system::{describe_kill, make_private, on_interrupt, quote};
pub(crate) use system::{is_executable, link, make_executable, stack_shortfall};
