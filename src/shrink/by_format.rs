//! Shrinking by a built-in format's own cuts.

use std::collections::HashSet;

use super::ahead::ahead;
use super::candidate::{Candidate, Shrunk, Tried};
use crate::base::Result;
use crate::task::Task;

/// Takes the first of the format's cuts that still fails, again and again, until there is none.
pub(super) fn shrink<F: Send>(
    task: &Task,
    start: &Candidate,
    mut effort_left: u64,
    attempt: impl Fn(&Candidate) -> Result<Tried<F>> + Sync,
) -> Result<Shrunk<F>> {
    let mut smallest: Option<(Candidate, F)> = None;
    let mut tried = HashSet::from([start.hash()]);
    // The cuts before the one that last worked seldom work now, so they are skipped until the list ends.
    let mut skipped = 0;
    loop {
        let current = smallest.as_ref().map_or(start, |(candidate, _)| candidate);
        let mut seen = tried.clone();
        let candidates = task.shrink(&current.instance).map(Candidate::new).enumerate().skip(skipped);
        let fresh = candidates.filter(|(_, smaller)| seen.insert(smaller.hash()));
        let mut found = None;
        for outcome in ahead(fresh, |(index, smaller)| attempt(&smaller).map(|tried| (index, tried, smaller))) {
            let (index, Tried { failure, effort }, smaller) = outcome?;
            tried.insert(smaller.hash());
            effort_left = effort_left.saturating_sub(effort);
            found = failure.map(|failure| (index, (smaller, failure)));
            if found.is_some() || effort_left == 0 {
                break;
            }
        }
        let is_complete = found.is_none() && skipped == 0;
        skipped = found.as_ref().map_or(0, |(index, _)| *index);
        smallest = found.map(|(_, smaller)| smaller).or(smallest);
        if is_complete || effort_left == 0 {
            return Ok(Shrunk { smallest, is_complete: effort_left > 0, obstacle: None });
        }
    }
}
