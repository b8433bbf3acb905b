//! Turning the inputs on which programs were rejected into few and small witnesses.

use std::collections::HashMap;
use std::sync::Arc;

use super::budget::{Budget, Step};
use super::findings::Witness;
use super::fuzzer::Validators;
use super::subject::Subject;
use super::test_input::{Outcome, Place, TestInput};
use crate::base::{Judgement, Result, Verdict};
use crate::shrink::{Candidate, Tried, shrink};

/// How many runs the shrinking of one witness may take.
pub(super) const FULL_EFFORT: u64 = 300;
pub(super) const SMALL_EFFORT: u64 = 60;
/// A run that is stopped at a limit counts as so many.
const SLOW_RUN_EFFORT: u64 = 30;
/// How many witnesses of other programs are tried before shrinking.
const BORROWED: usize = 8;
/// A witness of this size is easy enough to read.
const TINY_BYTES: usize = 24;

pub(super) struct Witnesses<'a> {
    validators: Validators<'a>,
    budget: &'a Budget,
    /// The witnesses that have been shrunk, the smallest first.
    shrunk: Vec<Arc<TestInput>>,
    /// By an input's hash, its bytes and the subtasks for which it is valid.
    described: HashMap<blake3::Hash, (Arc<[u8]>, Vec<u32>)>,
}

impl<'a> Witnesses<'a> {
    pub(super) fn new(validators: Validators<'a>, budget: &'a Budget) -> Self {
        Self { validators, budget, shrunk: Vec::new(), described: HashMap::new() }
    }

    /// Gives the subject a smaller witness: another program's if that will do, since one file then catches both.
    pub(super) fn improve(&mut self, subject: &mut Subject, effort: u64) {
        let Some((case, judgement)) = subject.witness.clone() else { return };
        let is_costly = matches!(judgement.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
        if is_costly || case.input().len() <= TINY_BYTES || !self.budget.allows(Step::Shrinking) {
            return;
        }
        let smaller = self.shrunk.iter().filter(|other| {
            other.input().len() < case.input().len() && (effort == 0 || other.input().len() <= TINY_BYTES)
        });
        let borrowed = smaller.take(BORROWED).find_map(|other| match subject.runner.run(other) {
            Outcome::Rejected(judgement) => Some((other.clone(), *judgement)),
            _ => None,
        });
        let own = || self.shrink(subject, &case, judgement.verdict, effort).ok().flatten();
        if let Some((smaller, judgement)) = borrowed.or_else(own) {
            if !self.shrunk.iter().any(|other| Arc::ptr_eq(other, &smaller)) {
                self.shrunk.push(smaller.clone());
                self.shrunk.sort_by_key(|case| case.input().len());
            }
            subject.witness = Some((smaller, judgement));
        }
    }

    fn shrink(
        &self,
        subject: &Subject,
        case: &TestInput,
        verdict: Verdict,
        effort: u64,
    ) -> Result<Option<(Arc<TestInput>, Judgement)>> {
        if effort == 0 {
            return Ok(None);
        }
        let usage = match case.baseline.get() {
            Some(Outcome::Accepted(usage)) => Some(*usage),
            _ => None,
        };
        let attempt = |smaller: &Candidate| {
            if !self.budget.allows(Step::Shrinking) {
                return Ok(Tried { failure: None, effort });
            }
            let outcome = subject.runner.run_like(smaller, usage);
            let is_valid =
                || self.validators.task.format.is_none() || self.validators.accepting(&smaller.input).next().is_some();
            let fails = matches!(&outcome, Outcome::Rejected(found) if found.verdict == verdict) && is_valid();
            Ok(Tried {
                failure: fails.then_some(()),
                effort: if matches!(outcome, Outcome::Slow) { SLOW_RUN_EFFORT } else { 1 },
            })
        };
        let Some((smallest, ())) = shrink(self.validators.task, &case.candidate, effort, attempt)?.smallest else {
            return Ok(None);
        };
        // The shrunk input is run once more, and must pass every check that the first witness passed.
        let smallest = TestInput::new(smallest, Place::Shrunk);
        let is_sound =
            subject.runner.is_fair(&smallest) && self.validators.accepting(smallest.input()).next().is_some();
        Ok(match is_sound.then(|| subject.runner.run(&smallest)) {
            Some(Outcome::Rejected(judgement)) => Some((Arc::new(smallest), *judgement)),
            _ => None,
        })
    }

    pub(super) fn describe(&mut self, case: &TestInput, judgement: &Judgement, is_seed_secret: bool) -> Witness {
        let own = match case.place {
            Place::Test { test, round } => Some((test, round)),
            _ => None,
        };
        let (input, subtasks) = self.described.entry(case.candidate.hash()).or_insert_with(|| {
            let mut subtasks = Vec::from_iter(self.validators.accepting(case.input()));
            subtasks.extend(own.map(|(test, _)| test.subtask));
            subtasks.sort();
            subtasks.dedup();
            (case.input().into(), subtasks)
        });
        let is_secret = is_seed_secret && own.is_some_and(|(_, round)| round == 0);
        Witness {
            input: input.clone(),
            place: case.place,
            is_secret,
            subtasks: subtasks.clone(),
            verdict: judgement.verdict,
            message: if is_secret { judgement.message.to_string() } else { judgement.local_message() },
            file: None,
        }
    }
}
