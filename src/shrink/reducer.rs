//! The smallest failing text so far, and the effort that is left for finding a smaller one.

use std::collections::HashSet;

use super::ahead::ahead;
use crate::base::{Error, Result};

/// What it takes from the budget to run the program on a text, to have one refused, and to build one.
const RUN_COST: u64 = 256;
const REFUSAL_COST: u64 = 64;
const BUILD_COST: u64 = 1;
/// A text also costs 1 for every so many of its bytes.
const BYTES_PER_COST: u64 = 2000;

/// The smallest failing input so far.
pub(super) struct Best {
    pub(super) input: Vec<u8>,
    /// A subtask for which it is valid.
    pub(super) subtask: u32,
    /// Whether cuts must stay valid for `subtask`. Unlikely cuts are not worth validating for the others.
    pub(super) keeps_subtask: bool,
}

/// What trying one text showed. An `effort` is in runs.
pub(super) enum Trial<F> {
    Refused,
    Passed { effort: u64 },
    Failed { effort: u64, subtask: u32, failure: F },
}

/// Tries a text, given the best one so far.
pub(super) type Oracle<'a, F> = &'a (dyn Fn(&[u8], &Best) -> Result<Trial<F>> + Sync);

pub(super) struct Reducer<'a, F> {
    pub(super) best: Best,
    /// How `best` failed; `None` until a smaller input has been found.
    pub(super) failure: Option<F>,
    pub(super) error: Option<Error>,
    test: Oracle<'a, F>,
    tried: HashSet<blake3::Hash>,
    budget: u64,
}

impl<'a, F: Send> Reducer<'a, F> {
    pub(super) fn new(input: Vec<u8>, subtask: u32, effort: u64, test: Oracle<'a, F>) -> Self {
        let budget = effort.saturating_mul(RUN_COST);
        Self {
            best: Best { input, subtask, keeps_subtask: false },
            failure: None,
            error: None,
            test,
            tried: HashSet::new(),
            budget,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.budget == 0 || self.error.is_some()
    }

    /// Tries one text, and tells whether it became the best.
    pub(super) fn improves(&mut self, text: Vec<u8>) -> bool {
        self.first_failing([((), text)].into_iter(), 1).is_some()
    }

    /// Makes the first text that fails the best, and returns its key. It gives up if the first
    /// `patience` texts are all refused. Only shorter texts count, or as long and earlier in the
    /// alphabet, so the shrinking ends.
    pub(super) fn first_failing<K: Send>(
        &mut self,
        texts: impl Iterator<Item = (K, Vec<u8>)>,
        mut patience: usize,
    ) -> Option<K> {
        if self.is_over() {
            return None;
        }
        let Self { best, test, tried, .. } = self;
        let (mut seen, mut made) = (HashSet::new(), 0);
        let numbered = texts.inspect(|_| made += 1).zip(1..);
        let smaller = numbered.filter(|((_, text), _)| (text.len(), text) < (best.input.len(), &best.input));
        let hashed = smaller.map(|((key, text), number)| ((key, number, blake3::hash(&text)), text));
        let fresh = hashed.filter(|((_, _, hash), _)| !tried.contains(hash) && seen.insert(*hash));
        let (mut done, mut found, mut stopped_at) = (Vec::new(), None, None);
        for ((key, number, hash), outcome, input) in ahead(fresh, |(tags, text)| (tags, test(&text, best), text)) {
            done.push(hash);
            let (cost, is_valid) = match &outcome {
                Ok(Trial::Passed { effort } | Trial::Failed { effort, .. }) => (effort * RUN_COST, true),
                _ => (REFUSAL_COST, false),
            };
            self.budget = self.budget.saturating_sub(cost + input.len() as u64 / BYTES_PER_COST);
            patience = if is_valid { usize::MAX } else { patience - 1 };
            match outcome {
                Ok(Trial::Failed { subtask, failure, .. }) => found = Some((key, input, subtask, failure)),
                Err(error) => self.error = Some(error),
                Ok(_) => {}
            }
            if found.is_some() || self.error.is_some() || self.budget == 0 || patience == 0 {
                stopped_at = Some(number);
                break;
            }
        }
        // Texts that were built ahead and not used are free, since their number depends on the threads.
        let making = stopped_at.unwrap_or(made) * (BUILD_COST + self.best.input.len() as u64 / BYTES_PER_COST / 4);
        self.budget = self.budget.saturating_sub(making);
        self.tried.extend(done);
        let (key, input, subtask, failure) = found?;
        (self.best.input, self.best.subtask, self.failure) = (input, subtask, Some(failure));
        Some(key)
    }
}
