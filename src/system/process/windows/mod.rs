//! Windows: a job object for each program, and a thread for each pipe.

pub(super) mod group;
pub(super) mod supervise;
pub(super) mod system;
