//! Looking for one output that passes a subtask under many seeds.

use std::collections::BTreeMap;

use super::findings::GuessableOutput;
use super::schedule::{Schedule, ScheduledSubtask};
use super::test_input::{Place, TestInput};
use crate::task::TestId;

/// A longer answer counts only if it is the same under every seed.
const SHORT_BYTES: usize = 200;
/// An output is reported if it passes under at least this many seeds, and this share of them.
const LEAST_SEEDS: usize = 3;
const LEAST_PERCENT: usize = 12;

/// The answers of the inputs seen so far.
#[derive(Default)]
pub(super) struct Answers {
    /// For each input and round, the outputs that are known to be right there.
    right: BTreeMap<(TestId, u32), Vec<blake3::Hash>>,
    /// For each subtask, the outputs worth trying: its first answer, and then its different short ones.
    outputs: BTreeMap<u32, Vec<(blake3::Hash, Vec<u8>)>>,
}

impl Answers {
    pub(super) fn add(&mut self, case: &TestInput) {
        let instance = &case.candidate.instance;
        let (Place::Test { test, round }, Ok(answer)) = (case.place, instance.answer()) else { return };
        let (hash, outputs) = (blake3::hash(&answer), self.outputs.entry(test.subtask).or_default());
        // Several outputs may be right, so the subtask's first answer is checked here too.
        let first = outputs.first().filter(|(first, text)| *first != hash && text.len() <= SHORT_BYTES);
        let also = first.filter(|(_, text)| instance.check(text).is_accepted()).map(|(first, _)| *first);
        self.right.insert((test, round), std::iter::once(hash).chain(also).collect());
        if outputs.is_empty() || answer.len() <= SHORT_BYTES && outputs.iter().all(|(other, _)| *other != hash) {
            outputs.push((hash, answer[..answer.len().min(SHORT_BYTES + 1)].to_vec()));
        }
    }

    /// Whether the first seeds have given one of the subtask's inputs only long answers of their own.
    pub(super) fn is_past_guessing(&self, schedule: &Schedule, subtask: u32) -> bool {
        let guesses = self.outputs.get(&subtask).map_or(&[][..], Vec::as_slice);
        let is_guessed = |right: &Vec<blake3::Hash>| guesses.iter().any(|(hash, _)| right.contains(hash));
        let mut tests = schedule.subtasks.iter().filter(|it| it.id == subtask).flat_map(|it| &it.tests);
        tests.any(|test| {
            (1..LEAST_SEEDS as u32).all(|round| self.right.get(&(test.id, round)).is_some_and(|it| !is_guessed(it)))
        })
    }

    pub(super) fn guessable(&self, schedule: &Schedule) -> Vec<GuessableOutput> {
        let seeded = schedule.subtasks.iter().filter(|subtask| subtask.tests.iter().any(|test| test.is_seeded));
        seeded.filter_map(|subtask| self.best_guess(subtask)).collect()
    }

    fn best_guess(&self, subtask: &ScheduledSubtask) -> Option<GuessableOutput> {
        let of_round = |round| -> Option<Vec<_>> {
            subtask.tests.iter().map(|test| self.right.get(&(test.id, test.tried_in(round)))).collect()
        };
        let rounds = Vec::from_iter((0..).map_while(of_round));
        let passes = |hash| rounds.iter().filter(|tests| tests.iter().all(|right| right.contains(hash))).count();
        let outputs = self.outputs.get(&subtask.id)?.iter().rev();
        let (passed, output) = outputs.map(|(hash, text)| (passes(hash), text)).max_by_key(|(passed, _)| *passed)?;
        let is_notable = passed >= LEAST_SEEDS && 100 * passed >= LEAST_PERCENT * rounds.len();
        is_notable.then(|| GuessableOutput { subtask: subtask.id, output: output.clone(), passed, seeds: rounds.len() })
    }
}
