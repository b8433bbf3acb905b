//! Whether the inputs come near the limits that a subtask's `params` declare: past half of each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::findings::UnreachedLimit;
use super::schedule::Schedule;
use super::test_input::TestInput;
use crate::base::Params;
use crate::builtin::SubtaskLimits;
use crate::parts::Validity;
use crate::shape::measures::{Extremes, Measure, measure};
use crate::task::{Task, TestId};

/// A smaller parameter may as well be a switch as a limit.
const LEAST_LIMIT: i128 = 4;

/// What the inputs of each subtask reached.
pub(super) struct LimitCoverage {
    subtasks: BTreeMap<u32, SubtaskCoverage>,
}

#[derive(Default)]
struct SubtaskCoverage {
    limits: Vec<Limit>,
    measures: Extremes,
    seen: BTreeSet<TestId>,
}

struct Limit {
    name: String,
    value: i128,
    /// Set for a built-in task, whose validator shows exactly whether an input comes near the limit.
    lowered: Option<LoweredLimits>,
}

/// Two variants of a built-in task's limits: one limit is halved, or as low as it can be.
struct LoweredLimits {
    halved: Arc<dyn SubtaskLimits>,
    lowest: Arc<dyn SubtaskLimits>,
    is_reached: bool,
    /// Whether the lowest has refused an input, which shows that this limit is checked at all.
    is_checked: bool,
}

/// The whole numbers among a subtask's `params`.
fn numeric_params(task: &Task, position: usize) -> impl Iterator<Item = (&String, i128)> {
    let params = task.recipe.subtasks[position].params.iter();
    params.filter_map(|(name, text)| Some((name, text.parse::<i64>().ok()?.into())))
}

impl LimitCoverage {
    pub(super) fn new(task: &Task, schedule: &Schedule) -> Self {
        let of_subtask = |id| {
            let position = task.info.position(id).ok()?;
            let is_built_in = task.recipe.subtasks[position].limits.is_some();
            let limits = numeric_params(task, position).filter_map(|(name, value)| {
                let lowered = if is_built_in { Some(LoweredLimits::new(task, position, name, value)?) } else { None };
                Some(Limit { name: name.clone(), value, lowered })
            });
            Some((id, SubtaskCoverage { limits: limits.collect(), ..SubtaskCoverage::default() }))
        };
        Self { subtasks: schedule.subtasks.iter().filter_map(|subtask| of_subtask(subtask.id)).collect() }
    }

    pub(super) fn add(&mut self, test: TestId, case: &TestInput) {
        let Some(subtask) = self.subtasks.get_mut(&test.subtask) else { return };
        subtask.seen.insert(test);
        let refuses =
            |limits: &dyn SubtaskLimits| !matches!(limits.validate(&case.candidate.instance.data), Ok(Validity::Valid));
        for lowered in subtask.limits.iter_mut().filter_map(|limit| limit.lowered.as_mut()) {
            lowered.is_reached = lowered.is_reached || refuses(&*lowered.halved);
            lowered.is_checked = lowered.is_checked || refuses(&*lowered.lowest);
        }
        let is_open = |limit: &Limit| limit.lowered.is_none() && !limit.is_reached_by(&subtask.measures);
        if case.input().len() <= 1 << 16 || subtask.limits.iter().any(is_open) {
            measure(case.input(), &mut subtask.measures);
        }
    }

    /// The declared limits and the extremes of the inputs so far, as values for edits to try.
    pub(super) fn hints(&self, task: &Task) -> Vec<i128> {
        let positions = self.subtasks.keys().filter_map(|id| task.info.position(*id).ok());
        let declared = positions.flat_map(|position| numeric_params(task, position).map(|(_, value)| value));
        let columns = self.subtasks.values().flat_map(|subtask| &subtask.measures);
        let columns = columns.filter(|(measure, _)| matches!(measure, Measure::Column { .. }));
        let (least, most) = columns.fold((0, 0), |(least, most), (_, own)| (own.0.min(least), own.1.max(most)));
        declared.chain([least, most]).collect()
    }

    pub(super) fn unreached(&self, schedule: &Schedule) -> Vec<UnreachedLimit> {
        let mut unreached = Vec::new();
        for scheduled in &schedule.subtasks {
            let is_whole = |own: &&SubtaskCoverage| own.seen.len() == scheduled.tests.len();
            let Some(subtask) = self.subtasks.get(&scheduled.id).filter(is_whole) else { continue };
            let is_unreached = |limit: &&Limit| match &limit.lowered {
                Some(lowered) => lowered.is_checked && !lowered.is_reached,
                None => !limit.is_reached_by(&subtask.measures),
            };
            let limits = subtask.limits.iter().filter(is_unreached);
            unreached.extend(limits.map(|it| UnreachedLimit {
                subtask: scheduled.id,
                name: it.name.clone(),
                value: it.value,
            }));
        }
        unreached
    }
}

impl Limit {
    /// We do not know what the limit is about, so it counts as reached if any measure comes near it.
    fn is_reached_by(&self, measures: &Extremes) -> bool {
        let (name, value) = (self.name.to_lowercase(), self.value);
        let has_word = |words: &[&str]| name.split(['_', '-']).any(|word| words.contains(&word));
        let is_total = name.contains("sum") || name.contains("total");
        let is_lower = has_word(&["min", "minimum", "low", "lo", "least"]);
        let mut extremes = measures.iter().filter(|(measure, _)| is_total || !matches!(measure, Measure::Total(..)));
        has_word(&["mod", "modulo", "modulus", "percent"])
            || value.abs() < LEAST_LIMIT && !is_lower
            || extremes.any(|(_, &(least, most))| match value {
                ..0 => (value..=value / 2).contains(&least),
                _ if is_lower => (value..=value + value / 2).contains(&least),
                _ => (value / 2..=value).contains(&most.max(-least)),
            })
    }
}

impl LoweredLimits {
    fn new(task: &Task, position: usize, name: &str, value: i128) -> Option<Self> {
        let built_in = task.recipe.built_in.filter(|_| value >= LEAST_LIMIT)?;
        let with = |lower: i128| {
            let known = numeric_params(task, position).filter(|(key, _)| built_in.params.contains(&key.as_str()));
            let table = known.map(|(key, own)| (key.clone(), (if key == name { lower } else { own } as i64).into()));
            (built_in.read_limits)(&Params::new(table.collect(), built_in.params).ok()?).ok()
        };
        let lowest = (1..=value / 2).take(100).find_map(with)?;
        Some(Self { halved: with(value / 2)?, lowest, is_reached: false, is_checked: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_reached_by_a_measure_whose_extreme_is_near_it() {
        let mut measures = BTreeMap::new();
        measure(b"3 -900\n7 60000 900000000\nabcdefghijklmnopqrst\n", &mut measures);
        measure(b"3 5\n40 50 60\n", &mut measures);
        let is_reached = |name: &str, value| Limit { name: name.into(), value, lowered: None }.is_reached_by(&measures);
        let reached = [("a", 1_000_000_000), ("k", 1000), ("k", -1000), ("length", 20), ("min_n", 3), ("mod", 10_000)];
        assert!(reached.into_iter().all(|(name, value)| is_reached(name, value)));
        let unreached = [("n", 10_000), ("a", 10_000_000_000), ("k", -10_000), ("min_n", 0)];
        assert!(!unreached.into_iter().any(|(name, value)| is_reached(name, value)));
    }
}
