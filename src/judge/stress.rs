//! The search for a small input on which a program fails.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use super::program::{Program, Trial};
use super::shrink::{Candidate, Tried, ahead, shrink};
use crate::base::{Error, Judgement, Message, Result, Seed, Verdict};
use crate::system::file::MIB;
use crate::system::process::Limits;
use crate::task::Task;

/// How many more seeds are searched for a smaller failure where inputs cannot be shrunk.
const SEEDS_AFTER_FAILURE: u64 = 60;
/// The budget for shrinking, in runs of the program.
const SHRINKING_EFFORT: u64 = 3000;
/// How many runs it counts as when one hits a time or output limit.
const SLOW_RUN_EFFORT: u64 = 100;
/// The attempts on which a suggested mistake is tested: the larger of the small inputs.
const CONFIRMING_ATTEMPTS: Range<u64> = 20..40;

/// What a search found.
pub(crate) struct Search {
    /// How many different inputs passed before the first failure.
    pub(crate) passed: usize,
    pub(crate) failure: Option<Failure>,
}

/// The failing input that is reported.
pub(crate) struct Failure {
    pub(crate) input: Vec<u8>,
    /// The expected output; `None` for a task that has only a judge.
    pub(crate) expected: Option<Vec<u8>>,
    pub(crate) output: Vec<u8>,
    pub(crate) judgement: Judgement,
    pub(crate) first_input_bytes: usize,
    pub(crate) shrinking: Shrinking,
}

/// How far the failing input was shrunk.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shrinking {
    /// No single further cut keeps the failure.
    Minimal,
    /// The smallest failure that was met: the task has no way to shrink it, or the effort ran out.
    SmallestMet,
    /// The program did not fail in the same way when it ran again.
    Unrepeatable,
}

/// What a search is doing, for a progress bar.
pub(crate) enum Step {
    Trying,
    Shrinking,
}

/// One stress test: a program against a task's small inputs.
pub(crate) struct Stress<'a> {
    pub(crate) task: &'a Task,
    pub(crate) seed: &'a Seed,
    pub(crate) program: &'a Program,
    pub(crate) on_step: &'a (dyn Fn(Step) + Sync),
}

impl Stress<'_> {
    /// Tries inputs until one fails, and shrinks it. A judge error is an `Err`: it says nothing of the program.
    pub(crate) fn search(&self, tries: u64) -> Result<Search> {
        let mut seen = HashSet::new();
        let mut passed = 0;
        let mut slowest = Duration::ZERO;
        let generated =
            (0..tries).inspect(|_| (self.on_step)(Step::Trying)).map(|attempt| (attempt, self.small(attempt)));
        let fresh = generated.filter(|(_, small)| small.as_ref().map_or(true, |new| seen.insert(new.hash())));
        let try_it = |(attempt, small): (u64, Result<Candidate>)| {
            small.and_then(|small| Ok((attempt, self.try_on(&small, self.program.limits)?, small)))
        };
        for outcome in ahead(fresh, try_it) {
            let (attempt, trial, candidate) = outcome?;
            if !is_cut_short(trial.judgement.verdict) {
                slowest = slowest.max(trial.usage.wall);
            }
            if !trial.judgement.is_accepted() {
                (self.on_step)(Step::Shrinking);
                let failure = self.reduce(attempt, candidate, trial, slowest)?;
                return Ok(Search { passed, failure: Some(failure) });
            }
            passed += 1;
        }
        Ok(Search { passed, failure: None })
    }

    fn small(&self, attempt: u64) -> Result<Candidate> {
        self.task.small(self.seed, attempt).map(Candidate::new)
    }

    fn try_on(&self, candidate: &Candidate, limits: Limits) -> Result<Trial> {
        let trial = self.program.try_on(&candidate.instance, &candidate.input, limits)?;
        match trial.judgement.verdict {
            Verdict::JudgeError => Err(Error::new(format_args!("judge-error: {}", trial.judgement.local_message()))),
            _ => Ok(trial),
        }
    }

    fn reduce(&self, attempt: u64, first: Candidate, first_trial: Trial, slowest: Duration) -> Result<Failure> {
        let verdict = first_trial.judgement.verdict;
        let limits = tightened(self.program.limits, slowest, first.input.len());
        let (smaller, mut shrinking) = if self.task.shrink(&first.instance).next().is_some() {
            self.shrink(&first, verdict, limits)?
        } else {
            (self.search_smaller(attempt + 1, &first, verdict, limits)?, Shrinking::SmallestMet)
        };
        let first_input_bytes = first.input.len();
        let (mut candidate, mut trial) = (first, first_trial);
        // What is shown has failed under the user's own limits, not only under the tightened ones.
        if let Some(smaller) = smaller {
            let again = self.try_on(&smaller, self.program.limits)?;
            if !again.judgement.is_accepted() {
                (candidate, trial) = (smaller, again);
            } else if is_cut_short(verdict) {
                shrinking = Shrinking::SmallestMet;
            } else {
                shrinking = Shrinking::Unrepeatable;
            }
        }
        let expected =
            self.task.judging.has_answers().then(|| candidate.instance.answer().map(Vec::from)).transpose()?;
        let Trial { mut judgement, output, .. } = trial;
        self.keep_confirmed(&mut judgement.mistakes, limits)?;
        let output = output[..output.len().min(limits.output as usize)].to_vec();
        Ok(Failure { input: candidate.input, expected, output, judgement, first_input_bytes, shrinking })
    }

    /// Keeps the mistakes that also explain what the program gets wrong on larger inputs. A tiny input
    /// has so few outputs that one often equals a mistake's by chance.
    fn keep_confirmed(&self, mistakes: &mut Vec<Message>, limits: Limits) -> Result<()> {
        for attempt in CONFIRMING_ATTEMPTS {
            if mistakes.is_empty() {
                break;
            }
            let other = self.try_on(&self.small(attempt)?, limits)?.judgement;
            match other.verdict {
                Verdict::Wrong | Verdict::Malformed => mistakes.retain(|mistake| other.mistakes.contains(mistake)),
                verdict if is_cut_short(verdict) => break,
                _ => {}
            }
        }
        Ok(())
    }

    /// Shrinks while the verdict stays the same, or the input would drift towards another mistake.
    fn shrink(&self, first: &Candidate, verdict: Verdict, limits: Limits) -> Result<(Option<Candidate>, Shrinking)> {
        let shrunk = shrink(self.task, first, SHRINKING_EFFORT, |smaller| {
            let found = self.try_on(smaller, limits)?.judgement.verdict;
            Ok(Tried { failure: (found == verdict).then_some(()), effort: effort_of(found) })
        })?;
        let shrinking = if shrunk.is_complete { Shrinking::Minimal } else { Shrinking::SmallestMet };
        Ok((shrunk.smallest.map(|(smaller, ())| smaller), shrinking))
    }

    fn search_smaller(
        &self,
        from: u64,
        first: &Candidate,
        verdict: Verdict,
        limits: Limits,
    ) -> Result<Option<Candidate>> {
        let mut smallest: Option<Candidate> = None;
        let mut effort = 0;
        for attempt in from..from + SEEDS_AFTER_FAILURE {
            let candidate = self.small(attempt)?;
            if candidate.input.len() < smallest.as_ref().unwrap_or(first).input.len() && effort < SHRINKING_EFFORT {
                let found = self.try_on(&candidate, limits)?.judgement.verdict;
                effort += effort_of(found);
                if found == verdict || !(found == Verdict::Accepted || is_cut_short(found)) {
                    smallest = Some(candidate);
                }
            }
        }
        Ok(smallest)
    }
}

/// Whether the run was stopped by a limit that [`tightened`] lowers.
fn is_cut_short(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit)
}

fn effort_of(verdict: Verdict) -> u64 {
    if is_cut_short(verdict) { SLOW_RUN_EFFORT } else { 1 }
}

/// Limits for shrinking, under which an endless loop costs a second and not a minute.
fn tightened(limits: Limits, slowest: Duration, input_bytes: usize) -> Limits {
    let wall = limits.wall.min((slowest * 10).max(Duration::from_secs(1)));
    Limits { wall, output: limits.output.min(4 * MIB + 500 * input_bytes as u64), ..limits }
}
