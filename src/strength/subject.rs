//! One program under examination: what it got so far, and which inputs are still worth its time.

use std::collections::HashMap;
use std::sync::Arc;

use super::case::{Case, Outcome, Place};
use super::findings::{Kind, Tally};
use super::mutation::Change;
use super::runner::Runner;
use super::schedule::{Schedule, ScheduledSubtask, ScheduledTest};
use crate::base::{Judgement, Verdict};
use crate::task::TestId;

/// How many seeds a mutant that has lost points elsewhere gets to pass a subtask.
const FIRST_SEEDS: usize = 3;
/// How much of large inputs a mutant without a witness reads after the first seed's.
const SEARCHED_BYTES: usize = 4 << 20;
/// The largest input that is tried only to fill the table.
const FILLING_BYTES: usize = 2 << 20;
/// After so many runs that were stopped at a limit, it gets no more inputs of that kind.
const MOST_STOPS: usize = 2;

pub(super) struct Subject<'a> {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) change: Option<Change>,
    pub(super) runner: Runner<'a>,
    /// The smallest input on which it was rejected.
    pub(super) witness: Option<(Arc<Case>, Judgement)>,
    /// A tiny input on which it was stopped, and may hang.
    pub(super) stopped_on: Option<Arc<Case>>,
    pub(super) judge_errors: Vec<String>,
    marks: HashMap<(TestId, u32), Mark>,
    /// How often it was stopped at a limit: in a subtask, or for `None` on made-up inputs and samples.
    stops: HashMap<Option<u32>, usize>,
    was_accepted: bool,
    large_bytes: usize,
}

/// What an input or a whole subtask gave under one seed. The least of a subtask's inputs decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Failed,
    Slow,
    Unknown,
    Passed,
}

/// Why inputs are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// To find witnesses and full points, and to fill the table where that is cheap.
    Deciding,
    /// To fill the table for mutants that cannot get full points.
    Filling,
}

impl<'a> Subject<'a> {
    pub(super) fn new(name: String, kind: Kind, change: Option<Change>, runner: Runner<'a>) -> Self {
        let (marks, stops) = Default::default();
        let (witness, stopped_on, judge_errors) = Default::default();
        Self {
            name,
            kind,
            change,
            runner,
            witness,
            stopped_on,
            judge_errors,
            marks,
            stops,
            was_accepted: false,
            large_bytes: 0,
        }
    }

    /// Whether it is worth running on made-up inputs.
    pub(super) fn lacks_witness(&self) -> bool {
        // A source that is slow on some of them may still be wrong on others.
        self.witness.is_none() && (self.kind == Kind::Source || self.stops_in(None) <= MOST_STOPS && !self.only_hangs())
    }

    pub(super) fn wants(&self, schedule: &Schedule, test: &ScheduledTest, round: u32, aim: Aim) -> bool {
        let Some(subtask) = schedule.subtasks.iter().find(|it| it.id == test.id.subtask) else { return false };
        let marks = || (0..schedule.seeds).map(|round| self.mark(subtask, round));
        if self.marks.contains_key(&(test.id, round))
            || self.mark(subtask, round) < Mark::Unknown
            || self.is_too_slow_for(schedule, subtask, test)
        {
            return false;
        }
        let rounds = if test.is_seeded { round..round + 1 } else { 0..schedule.seeds };
        let may_get_full_points = rounds.into_iter().any(|round| self.total(schedule, round) >= Mark::Unknown);
        match (self.kind, &self.witness, test.is_large()) {
            (Kind::Solution | Kind::Source, ..) | (_, None, false) => true,
            (_, None, true) => round == 0 || self.large_bytes < SEARCHED_BYTES,
            _ if may_get_full_points => true,
            (.., true) => aim == Aim::Filling && self.was_accepted && test.bytes <= FILLING_BYTES,
            (.., false) => {
                self.has_passed(schedule, subtask)
                    || marks().filter(|mark| *mark != Mark::Unknown).count() < FIRST_SEEDS
            }
        }
    }

    /// Runs it, and remembers what it got.
    pub(super) fn try_on(&mut self, case: &Arc<Case>, test: Option<&ScheduledTest>) {
        let outcome = self.runner.run(case);
        let is_stopped = match &outcome {
            Outcome::Rejected(judgement) => judgement.verdict == Verdict::TimeLimit,
            outcome => matches!(outcome, Outcome::Slow),
        };
        *self.stops.entry(test.map(|test| test.id.subtask)).or_default() += usize::from(is_stopped);
        let mark = match outcome {
            Outcome::Accepted(_) => Mark::Passed,
            Outcome::NotRun => Mark::Unknown,
            Outcome::JudgeError(cause) => {
                self.judge_errors.push(format!("{}: {cause}", case.place));
                Mark::Unknown
            }
            Outcome::Slow => {
                if self.stopped_on.is_none() && is_tiny(case.input()) {
                    self.stopped_on = Some(case.clone());
                }
                Mark::Slow
            }
            Outcome::Rejected(judgement) => {
                if self.witness.as_ref().is_none_or(|(witness, _)| rank(case) < rank(witness)) {
                    self.witness = Some((case.clone(), *judgement));
                }
                Mark::Failed
            }
        };
        self.was_accepted |= mark == Mark::Passed;
        if let (Some(test), Place::Test { round, .. }) = (test, case.place) {
            self.marks.insert((test.id, round), mark);
            self.large_bytes += if test.is_large() && round > 0 { test.bytes } else { 0 };
        }
    }

    /// How it did in each subtask.
    pub(super) fn tallies(&self, schedule: &Schedule) -> Vec<Tally> {
        let tally = |subtask: &ScheduledSubtask| {
            let marks = Vec::from_iter((0..schedule.seeds).map(|round| self.mark(subtask, round)));
            let count = |wanted| marks.iter().filter(|mark| **mark == wanted).count() as u32;
            let (passed, failed, slow) = (count(Mark::Passed), count(Mark::Failed), count(Mark::Slow));
            Tally { subtask: subtask.id, passed, failed, slow }
        };
        schedule.subtasks.iter().map(tally).collect()
    }

    /// The rounds in which it gets full points, and the number of those for which that is known.
    pub(super) fn full_points(&self, schedule: &Schedule) -> (Vec<u32>, u32) {
        let with = |wanted| (0..schedule.seeds).filter(move |round| self.total(schedule, *round) == wanted);
        (with(Mark::Passed).collect(), schedule.seeds - with(Mark::Unknown).count() as u32)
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
        (0..schedule.seeds).any(|round| self.mark(subtask, round) == Mark::Passed)
    }

    fn is_too_slow_for(&self, schedule: &Schedule, subtask: &ScheduledSubtask, test: &ScheduledTest) -> bool {
        let most_stops = if test.is_large() { 1 } else { MOST_STOPS };
        self.only_hangs() || self.stops_in(Some(subtask.id)) >= most_stops && !self.has_passed(schedule, subtask)
    }

    fn mark(&self, subtask: &ScheduledSubtask, round: u32) -> Mark {
        let of_test = |test: &ScheduledTest| self.marks.get(&(test.id, test.tried_in(round))).copied();
        subtask.tests.iter().map(|test| of_test(test).unwrap_or(Mark::Unknown)).min().unwrap_or(Mark::Unknown)
    }

    /// The worst of the subtasks that carry points.
    fn total(&self, schedule: &Schedule, round: u32) -> Mark {
        schedule.with_points().map(|subtask| self.mark(subtask, round)).min().unwrap_or(Mark::Unknown)
    }

    fn stops_in(&self, subtask: Option<u32>) -> usize {
        self.stops.get(&subtask).copied().unwrap_or(0)
    }

    fn only_hangs(&self) -> bool {
        !self.was_accepted && self.stops.values().sum::<usize>() > MOST_STOPS
    }
}

/// The lower, the better a witness. The contest's own input comes last, since it may be a secret.
fn rank(case: &Case) -> (bool, usize) {
    (matches!(case.place, Place::Test { round: 0, .. }), case.input().len())
}

/// Whether neither the input's length nor its numbers could explain a long run.
fn is_tiny(input: &[u8]) -> bool {
    input.len() <= 1024 && input.split(|byte| !byte.is_ascii_digit()).all(|digits| digits.len() <= 4)
}
