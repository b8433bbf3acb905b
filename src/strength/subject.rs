//! One program under examination: what it got so far, and which inputs are still worth its time.

use std::collections::HashMap;
use std::sync::Arc;

use super::budget::Step;
use super::findings::{Kind, Tally};
use super::mutation::Change;
use super::runner::Runner;
use super::schedule::{Schedule, ScheduledSubtask, ScheduledTest};
use super::test_input::{Outcome, Place, TestInput};
use crate::base::{Judgement, Verdict};
use crate::task::TestId;

/// A mutant that has lost points elsewhere is tried on so many seeds of a subtask, and on all if it passes one.
const FIRST_SEEDS: usize = 3;
/// A mutant without a witness gets the first seed's large inputs, and then so many bytes of other seeds'.
const SEARCHED_BYTES: usize = 4 << 20;
/// The largest input that is tried only to fill in the report's table.
const FILLING_BYTES: usize = 2 << 20;
/// After so many runs that were stopped at a limit, it gets no more inputs of that kind.
const MOST_TIMEOUTS: usize = 2;

pub(super) struct Subject<'a> {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) change: Option<Change>,
    pub(super) runner: Runner<'a>,
    /// The smallest input on which it was rejected.
    pub(super) witness: Option<(Arc<TestInput>, Judgement)>,
    /// A tiny input on which it was stopped, and may hang.
    pub(super) stopped_on: Option<Arc<TestInput>>,
    pub(super) judge_errors: Vec<String>,
    history: History,
}

#[derive(Default)]
struct History {
    statuses: HashMap<(TestId, u32), Status>,
    /// How often it was stopped at a limit: in a subtask, or for `None` on made-up inputs and samples.
    timeouts: HashMap<Option<u32>, usize>,
    was_accepted: bool,
    large_bytes: usize,
}

/// The result on an input or a whole subtask under one seed. A subtask gets the lowest of its inputs' results.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Failed,
    Slow,
    Unknown,
    Passed,
}

impl<'a> Subject<'a> {
    pub(super) fn new(name: String, kind: Kind, change: Option<Change>, runner: Runner<'a>) -> Self {
        let (witness, stopped_on, judge_errors, history) = Default::default();
        Self { name, kind, change, runner, witness, stopped_on, judge_errors, history }
    }

    /// Whether it is worth running on made-up inputs.
    pub(super) fn lacks_witness(&self) -> bool {
        // A source that is slow on some of them may still be wrong on others.
        self.witness.is_none()
            && (self.kind == Kind::Source || self.timeouts_in(None) <= MOST_TIMEOUTS && !self.always_times_out())
    }

    /// Whether it is worth running on this input of this round.
    pub(super) fn wants(&self, schedule: &Schedule, test: &ScheduledTest, round: u32, step: Step) -> bool {
        let Some(subtask) = schedule.subtasks.iter().find(|it| it.id == test.id.subtask) else { return false };
        let statuses = || (0..schedule.seeds).map(|round| self.status(subtask, round));
        if self.history.statuses.contains_key(&(test.id, round))
            || self.status(subtask, round) < Status::Unknown
            || self.is_too_slow_for(schedule, subtask, test)
        {
            return false;
        }
        let rounds = if test.is_seeded { round..round + 1 } else { 0..schedule.seeds };
        let may_get_full_points = rounds.into_iter().any(|round| self.total(schedule, round) >= Status::Unknown);
        match (self.kind, &self.witness, test.is_large()) {
            (Kind::Solution | Kind::Source, ..) | (_, None, false) => true,
            (_, None, true) => round == 0 || self.history.large_bytes < SEARCHED_BYTES,
            _ if may_get_full_points => true,
            (.., true) => step == Step::Filling && self.history.was_accepted && test.bytes <= FILLING_BYTES,
            (.., false) => {
                self.has_passed(schedule, subtask)
                    || statuses().filter(|status| *status != Status::Unknown).count() < FIRST_SEEDS
            }
        }
    }

    /// Runs it, and remembers what it got.
    pub(super) fn try_on(&mut self, case: &Arc<TestInput>, test: Option<&ScheduledTest>) {
        let outcome = self.runner.run(case);
        let is_stopped = match &outcome {
            Outcome::Rejected(judgement) => judgement.verdict == Verdict::TimeLimit,
            outcome => matches!(outcome, Outcome::Slow),
        };
        *self.history.timeouts.entry(test.map(|test| test.id.subtask)).or_default() += usize::from(is_stopped);
        let status = match outcome {
            Outcome::Accepted(_) => Status::Passed,
            Outcome::NotRun => Status::Unknown,
            Outcome::JudgeError(cause) => {
                self.judge_errors.push(format!("{}: {cause}", case.place));
                Status::Unknown
            }
            Outcome::Slow => {
                if self.stopped_on.is_none() && is_tiny(case.input()) {
                    self.stopped_on = Some(case.clone());
                }
                Status::Slow
            }
            Outcome::Rejected(judgement) => {
                if self.witness.as_ref().is_none_or(|(witness, _)| rank(case) < rank(witness)) {
                    self.witness = Some((case.clone(), *judgement));
                }
                Status::Failed
            }
        };
        self.history.was_accepted |= status == Status::Passed;
        if let (Some(test), Place::Test { round, .. }) = (test, case.place) {
            self.history.statuses.insert((test.id, round), status);
            self.history.large_bytes += if test.is_large() && round > 0 { test.bytes } else { 0 };
        }
    }

    /// How it did in each subtask.
    pub(super) fn tallies(&self, schedule: &Schedule) -> Vec<Tally> {
        let tally = |subtask: &ScheduledSubtask| {
            let statuses = Vec::from_iter((0..schedule.seeds).map(|round| self.status(subtask, round)));
            let count = |wanted| statuses.iter().filter(|status| **status == wanted).count() as u32;
            let (passed, failed, slow) = (count(Status::Passed), count(Status::Failed), count(Status::Slow));
            Tally { subtask: subtask.id, passed, failed, slow }
        };
        schedule.subtasks.iter().map(tally).collect()
    }

    /// The rounds in which it gets full points, and the number of those for which that is known.
    pub(super) fn full_points(&self, schedule: &Schedule) -> (Vec<u32>, u32) {
        let with = |wanted| (0..schedule.seeds).filter(move |round| self.total(schedule, *round) == wanted);
        (with(Status::Passed).collect(), schedule.seeds - with(Status::Unknown).count() as u32)
    }

    /// For how many seeds it lost no points, but was not run on every input. Inputs that it was spared
    /// for being too slow do not count, since those are lost points.
    pub(super) fn untried_seeds(&self, schedule: &Schedule) -> u32 {
        let is_too_slow = |it: &ScheduledSubtask| it.tests.iter().any(|test| self.is_too_slow_for(schedule, it, test));
        if schedule.with_points().next().is_none() || schedule.with_points().any(is_too_slow) {
            return 0;
        }
        schedule.seeds - self.full_points(schedule).1
    }

    fn has_passed(&self, schedule: &Schedule, subtask: &ScheduledSubtask) -> bool {
        (0..schedule.seeds).any(|round| self.status(subtask, round) == Status::Passed)
    }

    fn is_too_slow_for(&self, schedule: &Schedule, subtask: &ScheduledSubtask, test: &ScheduledTest) -> bool {
        let most_timeouts = if test.is_large() { 1 } else { MOST_TIMEOUTS };
        self.always_times_out()
            || self.timeouts_in(Some(subtask.id)) >= most_timeouts && !self.has_passed(schedule, subtask)
    }

    fn status(&self, subtask: &ScheduledSubtask, round: u32) -> Status {
        let of_test = |test: &ScheduledTest| self.history.statuses.get(&(test.id, test.tried_in(round))).copied();
        subtask.tests.iter().map(|test| of_test(test).unwrap_or(Status::Unknown)).min().unwrap_or(Status::Unknown)
    }

    /// The lowest result among the subtasks that carry points.
    fn total(&self, schedule: &Schedule, round: u32) -> Status {
        schedule.with_points().map(|subtask| self.status(subtask, round)).min().unwrap_or(Status::Unknown)
    }

    fn timeouts_in(&self, subtask: Option<u32>) -> usize {
        self.history.timeouts.get(&subtask).copied().unwrap_or(0)
    }

    fn always_times_out(&self) -> bool {
        !self.history.was_accepted && self.history.timeouts.values().sum::<usize>() > MOST_TIMEOUTS
    }
}

/// A sort key that puts the best witness first. The contest's own input comes last, since it may be a secret.
fn rank(case: &TestInput) -> (bool, usize) {
    (matches!(case.place, Place::Test { round: 0, .. }), case.input().len())
}

/// Whether neither the input's length nor its numbers could explain a long run.
fn is_tiny(input: &[u8]) -> bool {
    input.len() <= 1024 && input.split(|byte| !byte.is_ascii_digit()).all(|digits| digits.len() <= 4)
}
