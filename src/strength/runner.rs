//! Running a declared solution, the unchanged source or a mutant on one input, under limits that fit it.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::schemata;
use super::test_input::{Outcome, Place, TestInput};
use crate::base::error::catch_panic;
use crate::base::{Expectation, Judgement, Result, Usage, Verdict};
use crate::parts::{Argument, Run, SAMPLES, Setting};
use crate::program::Invocation;
use crate::program::build::Variant;
use crate::shrink::Candidate;
use crate::system::file::MIB;
use crate::system::process::{Ending, Finished, Limits};
use crate::system::threads::lock;
use crate::task::placeholders::ArgumentTemplate;
use crate::task::{Origin, Role, Solution, TestId};

/// The most that the unchanged source or a declared solution may take on an input of the task.
const SOURCE_TIME: Duration = Duration::from_secs(15);
const BRUTE_FORCE_TIME: Duration = Duration::from_secs(3);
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
    Mutant(&'a Source, Mutant),
}

/// A built program, with the number that chooses a mutant if it is a [schema](super::schemata).
pub(super) struct Mutant {
    pub(super) variant: Arc<Variant>,
    pub(super) number: Option<usize>,
}

/// The unchanged source of the mutants, built in the same way as they are.
pub(super) struct Source {
    unchanged: Mutant,
    template: Option<ArgumentTemplate>,
    /// The inputs that it was too slow for under one seed, and is not given under another.
    too_slow_for: Mutex<HashSet<TestId>>,
    /// Its time on the first input that it solved, which is mostly the time to start.
    first_time: Mutex<Option<Duration>>,
}

impl Runner<'_> {
    pub(super) fn run(&self, case: &TestInput) -> Outcome {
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
            Self::Source(source) => judge(source.start(&source.unchanged, candidate, limits), candidate),
            Self::Mutant(source, variant) => judge(source.start(variant, candidate, limits), candidate),
        }
    }

    /// Whether the input can be trusted to tell against this program: the reference and the source are right on it.
    pub(super) fn is_fair(&self, case: &TestInput) -> bool {
        let instance = &case.candidate.instance;
        let is_source_right = || match self {
            Self::Mutant(source, _) => matches!(source.baseline(case), Outcome::Accepted(_)),
            _ => true,
        };
        instance.answer().is_ok_and(|answer| instance.check(&answer).is_accepted()) && is_source_right()
    }

    /// The rejection of a mutant that does not end on this tiny input even with far more time.
    pub(super) fn hang(&self, case: &TestInput) -> Option<Judgement> {
        let (Self::Mutant(source, variant), Some(Outcome::Accepted(usage))) = (self, case.baseline.get()) else {
            return None;
        };
        let limits = limits((usage.cpu * HANG_FACTOR).max(HANG_TIME), *usage, &case.candidate);
        let limits = Limits { wall: limits.wall * 3, ..limits };
        let ending = source.start(variant, &case.candidate, limits).ok()?.ending;
        // The clock alone may only show a busy machine.
        let verdict = ending.verdict().filter(|_| is_at_limit(ending) && !matches!(ending, Ending::WallLimit(_)))?;
        Some(Judgement::rejected(verdict, "it does not end"))
    }
}

impl Source {
    pub(super) fn new(variant: Variant, template: Option<ArgumentTemplate>) -> Self {
        let unchanged = Mutant { variant: Arc::new(variant), number: None };
        Self { unchanged, template, too_slow_for: Mutex::default(), first_time: Mutex::default() }
    }

    /// How it does on the input. It runs there once.
    pub(super) fn baseline<'a>(&self, case: &'a TestInput) -> &'a Outcome {
        case.baseline.get_or_init(|| {
            let (test, time) = match case.place {
                Place::Test { test, .. } if lock(&self.too_slow_for).contains(&test) => return Outcome::Slow,
                Place::Test { test, .. } => (Some(test), SOURCE_TIME),
                Place::Sample(_) => (None, SOURCE_TIME),
                _ if case.input().len() > 100_000 => (None, BRUTE_FORCE_TIME),
                _ => (None, lock(&self.first_time).map_or(HANG_TIME, |time| time * TIME_FACTOR + 2 * SPARE_TIME)),
            };
            let limits = Limits { memory: Some(4096 * MIB), ..limits(time, Usage::default(), &case.candidate) };
            let outcome = judge(self.start(&self.unchanged, &case.candidate, limits), &case.candidate);
            match &outcome {
                Outcome::Slow => lock(&self.too_slow_for).extend(test),
                Outcome::Accepted(usage) => drop(lock(&self.first_time).get_or_insert(usage.cpu)),
                _ => {}
            }
            outcome
        })
    }

    fn start(&self, Mutant { variant, number }: &Mutant, candidate: &Candidate, limits: Limits) -> Result<Finished> {
        let Origin { subtask, generator_seed, .. } = candidate.instance.origin;
        let args = self.template.as_ref().map(|template| template.fill(subtask.unwrap_or(SAMPLES), generator_seed));
        let mut call = Invocation::on_input(&args.unwrap_or_default(), &candidate.input);
        call.env.extend(number.map(|number| (schemata::VARIABLE, Argument::text(number))));
        Ok(variant.executable.run(&call, limits)?.finished)
    }
}

/// Time is counted on the CPU, so that a busy machine changes no result.
fn limits(cpu: Duration, source: Usage, candidate: &Candidate) -> Limits {
    let answer_bytes = candidate.instance.answer().map_or(0, |answer| answer.len());
    let output = 4 * MIB + 8 * (answer_bytes + candidate.input.len()) as u64;
    Limits {
        cpu: Some(cpu),
        memory: Some(512 * MIB + 3 * source.peak_memory_bytes.unwrap_or(0)),
        is_memory_loose: true,
        scratch: Some(output),
        ..Limits::new(cpu * 5 + Duration::from_secs(10), output)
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
        None => candidate.check(&finished.stdout),
    };
    outcome(judgement, finished.usage)
}

/// Its own time limit tells against it only if it is declared to lose points, and is no brute force.
fn try_declared(solution: &Solution, candidate: &Candidate) -> Outcome {
    let (instance, is_brute_force) = (&candidate.instance, solution.role == Role::BruteForce);
    let Origin { subtask, generator_seed, .. } = instance.origin;
    let setting = Setting { test: subtask.unwrap_or(SAMPLES), generator_seed, ..Setting::default() };
    let (time, start) = (if is_brute_force { BRUTE_FORCE_TIME } else { SOURCE_TIME }, Instant::now());
    let judgement = match catch_panic(|| solution.solver.run_within(&instance.data, &setting, time)) {
        Ok(Run::Answered(output)) => candidate.check(output.text()),
        Ok(Run::Failed(judgement)) => judgement,
        Err(error) => Judgement::judge_error(error),
    };
    let is_right = is_brute_force || solution.on_subtasks.iter().all(|expected| *expected == Expectation::PASSES);
    match judgement.verdict {
        Verdict::TimeLimit if is_right || start.elapsed() >= time || instance.data.throwaway_limit.is_some() => {
            Outcome::Slow
        }
        Verdict::MemoryLimit if is_brute_force => Outcome::Slow,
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
