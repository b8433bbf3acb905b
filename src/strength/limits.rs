//! Whether the inputs come near the limits that a subtask's `params` declare: past half of each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::case::Case;
use super::findings::UnreachedLimit;
use super::schedule::Schedule;
use crate::base::Params;
use crate::builtin::SubtaskLimits;
use crate::parts::Validity;
use crate::task::{Task, TestId};

/// A smaller parameter may as well be a switch as a limit.
const LEAST_LIMIT: i128 = 4;
/// In a longer line, the words after the first are taken for one list.
const WIDEST_RECORD: usize = 6;

/// What the inputs of each subtask reached.
pub(super) struct Reach {
    subtasks: BTreeMap<u32, SubtaskReach>,
}

#[derive(Default)]
struct SubtaskReach {
    limits: Vec<Limit>,
    /// The least and the greatest value of each.
    measures: BTreeMap<Measure, (i128, i128)>,
    seen: BTreeSet<TestId>,
}

struct Limit {
    name: String,
    value: i128,
    /// Only a built-in task can say exactly what its limit is a limit of.
    probe: Option<Probe>,
}

/// A built-in task's limits with one of them halved, and as low as it goes.
struct Probe {
    halved: Arc<dyn SubtaskLimits>,
    lowest: Arc<dyn SubtaskLimits>,
    is_reached: bool,
    /// Whether the lowest has refused an input, which shows that this limit is checked at all.
    is_checked: bool,
}

/// Something in an input of unknown format that a limit may be about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Measure {
    /// The numbers at one position of the lines of one width.
    Column {
        is_first_line: bool,
        width: usize,
        position: usize,
    },
    Lines,
    WordsInLine,
    WordLength,
    /// Sums over a whole input.
    Total(usize, usize),
}

/// The whole numbers among a subtask's `params`.
fn numeric_params(task: &Task, position: usize) -> impl Iterator<Item = (&String, i128)> {
    let params = task.recipe.subtasks[position].params.iter();
    params.filter_map(|(name, text)| Some((name, text.parse::<i64>().ok()?.into())))
}

impl Reach {
    pub(super) fn new(task: &Task, schedule: &Schedule) -> Self {
        let of_subtask = |id| {
            let position = task.info.position(id).ok()?;
            let is_built_in = task.recipe.subtasks[position].limits.is_some();
            let limits = numeric_params(task, position).filter_map(|(name, value)| {
                let probe = if is_built_in { Some(Probe::new(task, position, name, value)?) } else { None };
                Some(Limit { name: name.clone(), value, probe })
            });
            Some((id, SubtaskReach { limits: limits.collect(), ..SubtaskReach::default() }))
        };
        Self { subtasks: schedule.subtasks.iter().filter_map(|subtask| of_subtask(subtask.id)).collect() }
    }

    pub(super) fn add(&mut self, test: TestId, case: &Case) {
        let Some(subtask) = self.subtasks.get_mut(&test.subtask) else { return };
        subtask.seen.insert(test);
        let refuses =
            |limits: &dyn SubtaskLimits| !matches!(limits.validate(&case.candidate.instance.data), Ok(Validity::Valid));
        for probe in subtask.limits.iter_mut().filter_map(|limit| limit.probe.as_mut()) {
            probe.is_reached = probe.is_reached || refuses(&*probe.halved);
            probe.is_checked = probe.is_checked || refuses(&*probe.lowest);
        }
        let is_open = |limit: &Limit| limit.probe.is_none() && !limit.is_reached_by(&subtask.measures);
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
            let is_whole = |own: &&SubtaskReach| own.seen.len() == scheduled.tests.len();
            let Some(subtask) = self.subtasks.get(&scheduled.id).filter(is_whole) else { continue };
            let is_unreached = |limit: &&Limit| match &limit.probe {
                Some(probe) => probe.is_checked && !probe.is_reached,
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
    /// Nothing says what it limits, so any measure will do whose extreme is near it.
    fn is_reached_by(&self, measures: &BTreeMap<Measure, (i128, i128)>) -> bool {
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

impl Probe {
    fn new(task: &Task, position: usize, name: &str, value: i128) -> Option<Self> {
        let built_in = task.recipe.built_in.filter(|_| value >= LEAST_LIMIT)?;
        let with = |lowered: i128| {
            let known = numeric_params(task, position).filter(|(key, _)| built_in.params.contains(&key.as_str()));
            let table = known.map(|(key, own)| (key.clone(), (if key == name { lowered } else { own } as i64).into()));
            (built_in.read_limits)(&Params::new(table.collect(), built_in.params).ok()?).ok()
        };
        let lowest = (1..=value / 2).take(100).find_map(with)?;
        Some(Self { halved: with(value / 2)?, lowest, is_reached: false, is_checked: false })
    }
}

fn measure(input: &[u8], measures: &mut BTreeMap<Measure, (i128, i128)>) {
    let mut note = |measure, value: i128| {
        let (least, most) = measures.entry(measure).or_insert((value, value));
        (*least, *most) = (value.min(*least), value.max(*most));
    };
    let (mut totals, mut lines) = (BTreeMap::<_, i128>::new(), 0);
    for line in String::from_utf8_lossy(input).lines() {
        let words = Vec::from_iter(line.split_ascii_whitespace());
        let width = words.len().min(WIDEST_RECORD + 1);
        note(Measure::WordsInLine, words.len() as i128);
        for (index, word) in words.iter().enumerate() {
            let position = if width > WIDEST_RECORD { index.min(1) } else { index };
            let number = word
                .parse::<i64>()
                .ok()
                .map(i128::from)
                .or_else(|| Some(word.parse::<f32>().ok().filter(|it| it.is_normal())? as i128));
            number.inspect(|number| note(Measure::Column { is_first_line: lines == 0, width, position }, *number));
            // A string of digits may be a string.
            if number.is_none() || word.len() > 19 {
                note(Measure::WordLength, word.len() as i128);
            }
            let total = totals.entry(Measure::Total(width, position)).or_default();
            *total = total.saturating_add(number.filter(|_| word.len() <= 19).unwrap_or(word.len() as i128));
        }
        lines += 1;
    }
    note(Measure::Lines, lines);
    totals.into_iter().for_each(|(measure, total)| note(measure, total));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_reached_by_a_measure_whose_extreme_is_near_it() {
        let mut measures = BTreeMap::new();
        measure(b"3 -900\n7 60000 900000000\nabcdefghijklmnopqrst\n", &mut measures);
        measure(b"3 5\n40 50 60\n", &mut measures);
        let is_reached = |name: &str, value| Limit { name: name.into(), value, probe: None }.is_reached_by(&measures);
        let reached = [("a", 1_000_000_000), ("k", 1000), ("k", -1000), ("length", 20), ("min_n", 3), ("mod", 10_000)];
        assert!(reached.into_iter().all(|(name, value)| is_reached(name, value)));
        let unreached = [("n", 10_000), ("a", 10_000_000_000), ("k", -10_000), ("min_n", 0)];
        assert!(!unreached.into_iter().any(|(name, value)| is_reached(name, value)));
    }
}
