//! The search for a small input on which a program fails.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use super::program::{Program, Trial};
use crate::base::{Error, Judgement, Message, Result, Seed, Verdict};
use crate::shrink::{Candidate, Obstacle, Shrunk, Tried, accepts_right_output, ahead, shrink};
use crate::system::file::MIB;
use crate::system::process::Limits;
use crate::system::threads::lock;
use crate::task::Task;

/// How many more seeds are searched for a smaller failure where inputs cannot be shrunk.
const SEEDS_AFTER_FAILURE: u64 = 60;
/// The budget for shrinking, in runs of the program.
const SHRINKING_EFFORT: u64 = 3000;
/// The same where inputs are cut as text: they start far larger, and many cuts are guesses.
const TEXT_SHRINKING_EFFORT: u64 = 6000;
/// A failing input that stays larger is not much help, so other seeds are tried too.
const READABLE_BYTES: usize = 2000;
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
    pub(crate) obstacle: Option<Obstacle>,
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
    /// The smallest so far, while shrinking goes on.
    Interrupted,
}

/// What a search is doing, for a progress bar and for Ctrl-C.
pub(crate) enum Step {
    Trying,
    /// With what to report if the search ended here.
    Shrinking(Box<Search>),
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
                let reduction = Reduction {
                    stress: self,
                    passed,
                    verdict: trial.judgement.verdict,
                    limits: tightened(self.program.limits, slowest, candidate.input.len()),
                    first_input_bytes: candidate.input.len(),
                    announced: Mutex::new(usize::MAX),
                };
                return Ok(Search { passed, failure: Some(reduction.reduce(attempt, candidate, trial)?) });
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
}

/// The work of making one failure smaller.
struct Reduction<'a> {
    stress: &'a Stress<'a>,
    passed: usize,
    /// It has to stay the same, or the input would drift towards another mistake.
    verdict: Verdict,
    /// Tighter than the user's.
    limits: Limits,
    first_input_bytes: usize,
    /// The size of the smallest failure that was announced.
    announced: Mutex<usize>,
}

impl Reduction<'_> {
    fn reduce(&self, attempt: u64, first: Candidate, first_trial: Trial) -> Result<Failure> {
        self.announce(&first, &first_trial);
        let task = self.stress.task;
        let mut shrunk = self.shrink(&first)?;
        let mut smaller = shrunk.smallest.take().map(|(smaller, ())| smaller);
        let best = smaller.as_ref().unwrap_or(&first);
        let mut is_stuck = match task.format {
            Some(_) => task.shrink(&first.instance).next().is_none(),
            None => shrunk.obstacle.is_some() || best.input.len() > READABLE_BYTES,
        };
        if is_stuck && let Some(other) = self.search_smaller(attempt + 1, best)? {
            shrunk = self.shrink(&other)?;
            is_stuck = shrunk.smallest.is_none();
            smaller = Some(shrunk.smallest.take().map_or(other, |(smaller, ())| smaller));
        }
        let mut shrinking = if shrunk.is_complete && !is_stuck { Shrinking::Minimal } else { Shrinking::SmallestMet };
        let (mut candidate, mut trial) = (first, first_trial);
        // What is shown has failed under the user's own limits, not only under the tightened ones.
        if let Some(smaller) = smaller {
            let again = self.stress.try_on(&smaller, self.stress.program.limits)?;
            if !again.judgement.is_accepted() {
                (candidate, trial) = (smaller, again);
            } else if is_cut_short(self.verdict) {
                shrinking = Shrinking::SmallestMet;
            } else {
                shrinking = Shrinking::Unrepeatable;
            }
        }
        let mut failure = Failure { obstacle: shrunk.obstacle, ..self.failure(&candidate, &trial, shrinking)? };
        failure.judgement.mistakes = self.confirmed(trial.judgement.mistakes)?;
        Ok(failure)
    }

    /// Without the suggested mistakes, which are still to be confirmed.
    fn failure(&self, candidate: &Candidate, trial: &Trial, shrinking: Shrinking) -> Result<Failure> {
        let has_answers = self.stress.task.judging.has_answers();
        Ok(Failure {
            input: candidate.input.clone(),
            expected: has_answers.then(|| candidate.instance.answer().map(Vec::from)).transpose()?,
            output: trial.output[..trial.output.len().min(self.limits.output as usize)].to_vec(),
            judgement: Judgement { mistakes: Vec::new(), ..trial.judgement.clone() },
            first_input_bytes: self.first_input_bytes,
            shrinking,
            obstacle: None,
        })
    }

    /// Hands over a failure as the best so far, unless a smaller one has been.
    fn announce(&self, candidate: &Candidate, trial: &Trial) {
        let Ok(failure) = self.failure(candidate, trial, Shrinking::Interrupted) else { return };
        let mut announced = lock(&self.announced);
        if failure.input.len() <= *announced {
            *announced = failure.input.len();
            (self.stress.on_step)(Step::Shrinking(Box::new(Search { passed: self.passed, failure: Some(failure) })));
        }
    }

    /// The mistakes that also explain what the program gets wrong on larger inputs. A tiny input
    /// has so few outputs that one often equals a mistake's by chance.
    fn confirmed(&self, mut mistakes: Vec<Message>) -> Result<Vec<Message>> {
        for attempt in CONFIRMING_ATTEMPTS {
            if mistakes.is_empty() {
                break;
            }
            let other = self.stress.try_on(&self.stress.small(attempt)?, self.limits)?.judgement;
            match other.verdict {
                Verdict::Wrong | Verdict::Malformed => mistakes.retain(|mistake| other.mistakes.contains(mistake)),
                verdict if is_cut_short(verdict) => break,
                _ => {}
            }
        }
        Ok(mistakes)
    }

    /// A judge error on a cut input is no failure of the program, and no reason to stop.
    fn shrink(&self, start: &Candidate) -> Result<Shrunk<()>> {
        let Stress { task, program, .. } = self.stress;
        let effort = if task.format.is_some() { SHRINKING_EFFORT } else { TEXT_SHRINKING_EFFORT };
        shrink(task, start, effort, |smaller| {
            let run = || program.try_on(&smaller.instance, &smaller.input, self.limits);
            let trial = run()?;
            let has_failed = trial.judgement.verdict == self.verdict;
            let is_shown = has_failed
                && (is_cut_short(self.verdict) || run()?.judgement.verdict == self.verdict)
                && (smaller.instance.answer().is_err() || accepts_right_output(&smaller.instance));
            if is_shown {
                self.announce(smaller, &trial);
            }
            Ok(Tried { failure: has_failed.then_some(()), effort: self.effort_of(&trial) })
        })
    }

    /// The smallest failing input of the next seeds, if that is smaller than `best`.
    fn search_smaller(&self, from: u64, best: &Candidate) -> Result<Option<Candidate>> {
        let mut smallest: Option<Candidate> = None;
        let mut effort = 0;
        for attempt in from..from + SEEDS_AFTER_FAILURE {
            let candidate = self.stress.small(attempt)?;
            if candidate.input.len() < smallest.as_ref().unwrap_or(best).input.len() && effort < SHRINKING_EFFORT {
                let trial = self.stress.try_on(&candidate, self.limits)?;
                let found = trial.judgement.verdict;
                effort += self.effort_of(&trial);
                if found == self.verdict || !(found == Verdict::Accepted || is_cut_short(found)) {
                    self.announce(&candidate, &trial);
                    smallest = Some(candidate);
                }
            }
        }
        Ok(smallest)
    }

    /// A program that is merely slow takes nearly its limit on the inputs that it passes, so those count too.
    fn effort_of(&self, trial: &Trial) -> u64 {
        let is_slow = self.verdict == Verdict::TimeLimit && trial.usage.wall > self.limits.wall / 2;
        if is_slow || is_cut_short(trial.judgement.verdict) { SLOW_RUN_EFFORT } else { 1 }
    }
}

/// Whether the run was stopped by a limit that [`tightened`] lowers.
fn is_cut_short(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit)
}

/// Limits for shrinking, under which an endless loop costs a second and not a minute.
fn tightened(limits: Limits, slowest: Duration, input_bytes: usize) -> Limits {
    let wall = limits.wall.min((slowest * 10).max(Duration::from_secs(1)));
    Limits { wall, output: limits.output.min(4 * MIB + 500 * input_bytes as u64), ..limits }
}
