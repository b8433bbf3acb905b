//! Making an input smaller for as long as something still fails on it.
//!
//! A built-in format knows its own cuts. Any other input is cut as text, by guesses about its
//! structure, and the task's validator says which results are inputs.

mod ahead;
mod by_format;
mod by_text;
mod candidate;
mod cut;
mod dimension;
mod graph;
mod guess;
mod infer;
pub(super) mod layout;
pub(super) mod lists;
mod reduce;
mod search;
#[cfg(test)]
mod tests;
pub(super) mod text;
mod values;

pub(crate) use self::ahead::ahead;
pub(crate) use self::candidate::{Candidate, Obstacle, Shrunk, Tried};
use crate::base::Result;
use crate::task::{Instance, Task};

/// Cuts down `start` for as long as `attempt` finds a failure, and the effort lasts. Every input that
/// `attempt` gets is valid, and some of them are tried at once.
pub(crate) fn shrink<F: Send>(
    task: &Task,
    start: &Candidate,
    effort: u64,
    attempt: impl Fn(&Candidate) -> Result<Tried<F>> + Sync,
) -> Result<Shrunk<F>> {
    // An organizer's reference may fail on a cut input, and a judge may not understand one. That is not the program's failure.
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
