//! Making an input smaller for as long as something still fails on it.

use std::collections::HashSet;

use rayon::prelude::*;

use crate::base::Result;
use crate::system::threads;
use crate::task::{Instance, Task};

/// An input with its bytes.
pub(crate) struct Candidate {
    pub(crate) instance: Instance,
    pub(crate) input: Vec<u8>,
}

impl Candidate {
    pub(crate) fn new(instance: Instance) -> Self {
        Self { input: instance.input().into_owned(), instance }
    }

    pub(crate) fn hash(&self) -> blake3::Hash {
        blake3::hash(&self.input)
    }
}

/// What trying one candidate showed. The `effort` is the caller's own measure.
pub(crate) struct Tried<F> {
    pub(crate) failure: Option<F>,
    pub(crate) effort: u64,
}

/// The result of shrinking.
pub(crate) struct Shrunk<F> {
    /// The smallest failing input; `None` if nothing smaller fails.
    pub(crate) smallest: Option<(Candidate, F)>,
    /// False if the effort ran out first.
    pub(crate) is_complete: bool,
}

/// Works on a few items side by side, and hands the results over in order and only on demand. So
/// what a caller that stops early has seen does not depend on the number of threads.
pub(crate) fn ahead<T: Send, R: Send>(
    mut items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> impl Iterator<Item = R> {
    const MOST_AT_ONCE: usize = 4;
    let at_once = threads::count().min(MOST_AT_ONCE);
    // The first item often settles the matter, so it goes alone.
    let sizes = std::iter::once(1).chain(std::iter::repeat(at_once));
    let batches =
        sizes.map(move |size| Vec::from_iter(items.by_ref().take(size))).take_while(|batch| !batch.is_empty());
    batches.flat_map(move |batch| batch.into_par_iter().map(&work).collect::<Vec<_>>())
}

/// Takes the first smaller input that still fails, again and again, until there is none.
pub(crate) fn shrink<F: Send>(
    task: &Task,
    start: &Candidate,
    mut effort_left: u64,
    attempt: impl Fn(&Candidate) -> Result<Tried<F>> + Sync,
) -> Result<Shrunk<F>> {
    let mut smallest: Option<(Candidate, F)> = None;
    let mut tried = HashSet::from([start.hash()]);
    // The cuts before the one that last worked mostly fail again, so they wait for the next round.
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
            return Ok(Shrunk { smallest, is_complete: effort_left > 0 });
        }
    }
}
