//! Running a declared solution, the unchanged source or a mutant on one input, under limits that fit it.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use super::case::{Case, Outcome, Place};
use super::variants::Variant;
use crate::base::{Judgement, Result, Usage, Verdict};
use crate::judge::shrink::Candidate;
use crate::program::Program;
use crate::system::file::MIB;
use crate::system::process::interrupt::{create_folders, put};
use crate::system::process::{self, Ending, Finished, Job, Limits, TempFolder};
use crate::system::threads::lock;
use crate::task::{Role, Solution, TestId};

/// The most that the unchanged source may take on an input of the task.
const SOURCE_TIME: Duration = Duration::from_secs(15);
/// A mutant gets this many times its source's time, and [`SPARE_TIME`].
const TIME_FACTOR: u32 = 4;
const SPARE_TIME: Duration = Duration::from_millis(250);
/// A mutant hangs if it takes this many times its source's time on a tiny input, and at least [`HANG_TIME`].
const HANG_FACTOR: u32 = 50;
const HANG_TIME: Duration = Duration::from_secs(2);

/// How a program is run.
pub(super) enum Runner<'a> {
    Declared(&'a Solution),
    Source(&'a Source),
    Mutant(&'a Source, Variant),
}

/// The unchanged source of the mutants, built in the same way as they are.
pub(super) struct Source {
    variant: Variant,
    /// For its arguments and variables.
    description: Program,
    /// The inputs that it was too slow for under one seed, and is not given under another.
    too_slow_for: Mutex<HashSet<TestId>>,
    /// Its time on the first input that it solved, which is mostly the time to start.
    first_time: Mutex<Option<Duration>>,
}

impl Runner<'_> {
    pub(super) fn run(&self, case: &Case) -> Outcome {
        match self {
            Self::Declared(solution) => try_declared(solution, &case.candidate),
            Self::Source(source) => source.baseline(case).clone(),
            Self::Mutant(source, _) => match source.baseline(case) {
                Outcome::Accepted(usage) => self.run_like(&case.candidate, Some(*usage)),
                _ => Outcome::NotRun,
            },
        }
    }

    /// Runs it under the limits for an input on which the source has this `usage`.
    pub(super) fn run_like(&self, candidate: &Candidate, usage: Option<Usage>) -> Outcome {
        let time = usage.map_or(HANG_TIME, |usage| usage.cpu * TIME_FACTOR + SPARE_TIME);
        let limits = limits(time, usage.unwrap_or_default(), candidate);
        match self {
            Self::Declared(solution) => try_declared(solution, candidate),
            Self::Source(source) => judge(source.start(&source.variant, candidate, limits), candidate),
            Self::Mutant(source, variant) => judge(source.start(variant, candidate, limits), candidate),
        }
    }

    /// Whether the input can be trusted to tell against this program: the reference and the source are right on it.
    pub(super) fn is_fair(&self, case: &Case) -> bool {
        let instance = &case.candidate.instance;
        let is_source_right = || match self {
            Self::Mutant(source, _) => matches!(source.baseline(case), Outcome::Accepted(_)),
            _ => true,
        };
        instance.answer().is_ok_and(|answer| instance.check(&answer).is_accepted()) && is_source_right()
    }

    /// The rejection of a mutant that does not end on this tiny input even with far more time.
    pub(super) fn hang(&self, case: &Case) -> Option<Judgement> {
        let (Self::Mutant(source, variant), Some(Outcome::Accepted(usage))) = (self, case.baseline.get()) else {
            return None;
        };
        let limits = limits((usage.cpu * HANG_FACTOR).max(HANG_TIME), *usage, &case.candidate);
        let ending = source.start(variant, &case.candidate, limits).ok()?.ending;
        // The clock alone may only show a busy machine.
        let verdict = ending.verdict().filter(|_| is_at_limit(ending) && !matches!(ending, Ending::WallLimit(_)))?;
        Some(Judgement::rejected(verdict, "it does not end"))
    }
}

impl Source {
    pub(super) fn new(variant: Variant, description: Program) -> Self {
        Self { variant, description, too_slow_for: Mutex::default(), first_time: Mutex::default() }
    }

    /// How it does on the input. It runs there once.
    pub(super) fn baseline<'a>(&self, case: &'a Case) -> &'a Outcome {
        case.baseline.get_or_init(|| {
            let (test, time) = match case.place {
                Place::Test { test, .. } if lock(&self.too_slow_for).contains(&test) => return Outcome::Slow,
                Place::Test { test, .. } => (Some(test), SOURCE_TIME),
                Place::Sample(_) => (None, SOURCE_TIME),
                _ => (None, lock(&self.first_time).map_or(HANG_TIME, |time| time * TIME_FACTOR + 2 * SPARE_TIME)),
            };
            let limits = Limits { memory: Some(4096 * MIB), ..limits(time, Usage::default(), &case.candidate) };
            let outcome = judge(self.start(&self.variant, &case.candidate, limits), &case.candidate);
            match &outcome {
                Outcome::Slow => lock(&self.too_slow_for).extend(test),
                Outcome::Accepted(usage) => drop(lock(&self.first_time).get_or_insert(usage.cpu)),
                _ => {}
            }
            outcome
        })
    }

    /// Runs a variant in a fresh folder.
    fn start(&self, variant: &Variant, candidate: &Candidate, limits: Limits) -> Result<Finished> {
        let scratch = TempFolder::new()?;
        let (stdin, folder) = (scratch.path().join("input"), scratch.path().join("run"));
        put(&stdin, &candidate.input)?;
        create_folders(&folder).map_err(crate::base::Error::new)?;
        let args = variant.words[1..].iter().cloned().chain(self.description.args.iter().map(Into::into));
        let own = self.description.env.iter().map(|(name, value)| (name.into(), value.into()));
        process::run(&Job {
            folder: Some(folder),
            stdin: Some(stdin),
            env: std::iter::once(("PYTHONHASHSEED".into(), "0".into())).chain(own).collect(),
            measures_memory: true,
            ..Job::new(&variant.words[0], args, limits)
        })
    }
}

/// Time is counted on the CPU, so that a busy machine changes no result.
fn limits(cpu: Duration, source: Usage, candidate: &Candidate) -> Limits {
    let answer_bytes = candidate.instance.answer().map_or(0, |answer| answer.len());
    let output = 4 * MIB + 8 * (answer_bytes + candidate.input.len()) as u64;
    Limits {
        cpu: Some(cpu),
        memory: Some(512 * MIB + 3 * source.peak_memory_bytes.unwrap_or(0)),
        folder: Some(output),
        ..Limits::new(cpu * 5 + Duration::from_secs(5), output)
    }
}

fn is_at_limit(ending: Ending) -> bool {
    !matches!(ending, Ending::Exited(_) | Ending::Killed(_))
}

fn judge(finished: Result<Finished>, candidate: &Candidate) -> Outcome {
    let finished = match finished {
        Ok(finished) if is_at_limit(finished.ending) => return Outcome::Slow,
        Ok(finished) => finished,
        Err(error) => return Outcome::JudgeError(error.to_string()),
    };
    let judgement = match finished.ending.verdict() {
        Some(verdict) => Judgement::rejected(verdict, format_args!("it {}", finished.ending)),
        None => candidate.instance.check(&finished.stdout),
    };
    outcome(judgement, finished.usage)
}

fn try_declared(solution: &Solution, candidate: &Candidate) -> Outcome {
    let judgement = candidate.instance.try_solution(solution);
    match judgement.verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit if solution.role == Role::BruteForce => Outcome::Slow,
        _ => outcome(judgement, Usage::default()),
    }
}

fn outcome(judgement: Judgement, usage: Usage) -> Outcome {
    match judgement.verdict {
        Verdict::Accepted => Outcome::Accepted(usage),
        Verdict::JudgeError => Outcome::JudgeError(judgement.local_message()),
        _ => Outcome::Rejected(Box::new(judgement)),
    }
}
