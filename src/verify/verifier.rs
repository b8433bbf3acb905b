//! The task under test, and the seeds that it is tried with: one for each round.

use crate::base::{Result, Seed};
use crate::task::{Solution, Task, TestId};

pub(super) struct Verifier<'a> {
    pub(super) task: &'a Task,
    pub(super) seed: &'a Seed,
    pub(super) seeds: u32,
    pub(super) solutions: &'a [Solution],
}

impl Verifier<'_> {
    /// A round's seed. The contest's own comes first. The others are those of made-up contestants,
    /// so that `odjudge input` can print any input that a finding names.
    pub(super) fn seed_of(&self, round: u32) -> Seed {
        contestant_of(round).map_or_else(|| self.seed.clone(), |name| self.seed.for_contestant(&name))
    }

    /// A subtask's inputs. If no seed changes any of them, they are examined only in the first round.
    pub(super) fn tests_to_examine(&self, subtask: u32, round: u32) -> Result<Vec<TestId>> {
        let tests = self.task.tests(subtask)?;
        let seeded = tests.iter().map(|&test| self.task.is_seeded(test)).collect::<Result<Vec<_>>>()?;
        Ok(if round == 0 || seeded.contains(&true) { tests } else { Vec::new() })
    }
}

fn contestant_of(round: u32) -> Option<String> {
    (round > 0).then(|| format!("verify-{}", round + 1))
}

/// How a finding names an input.
pub(super) fn place(test: TestId, round: u32) -> String {
    match contestant_of(round) {
        None => format!("input {test}"),
        Some(name) => format!("input {test} of --contestant {name}"),
    }
}
