//! Making an input smaller for as long as something still fails on it.
//!
//! A built-in format knows its own cuts. Any other input is cut as text, by guesses about its
//! structure, and the task's validator says which results are inputs.

mod ahead;
mod by_format;
mod by_text;
mod candidate;
mod cut;
mod graph;
mod passes;
mod reducer;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use self::ahead::ahead;
pub(crate) use self::candidate::{Candidate, Obstacle, Shrunk, Tried};
use crate::base::Result;
use crate::task::{Instance, Task};

/// Makes `start` smaller for as long as `attempt` finds a failure, in about `effort` runs at most.
/// `attempt` gets only valid inputs, and may be called from several threads at once.
pub(crate) fn shrink<F: Send>(
    task: &Task,
    start: &Candidate,
    effort: u64,
    attempt: impl Fn(&Candidate) -> Result<Tried<F>> + Sync,
) -> Result<Shrunk<F>> {
    // A failure counts only on an input where the reference's output is accepted. On any other, the
    // organizer's reference or judge may be at fault.
    let needs_proof = task.recipe.formats.is_some() && start.instance.answer().is_ok();
    let fairly = |cut: &Candidate| {
        let Tried { failure, effort } = attempt(cut)?;
        Ok(Tried { failure: failure.filter(|_| !needs_proof || accepts_right_output(&cut.instance)), effort })
    };
    match task.format {
        Some(_) => by_format::shrink(task, start, effort, fairly),
        None => by_text::shrink(task, start, effort, fairly),
    }
}

pub(super) fn accepts_right_output(instance: &Instance) -> bool {
    instance.answer().is_ok_and(|answer| instance.check(&answer).is_accepted())
}
