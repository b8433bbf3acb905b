//! Noticing an output that answers another input of its task.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::unit::Judged;
use crate::base::{Message, message};

/// Tries each rejected output on the other inputs of its task. Returns the advice by the unit's and the
/// entrant's position. The units of one group and task are next to each other.
pub(super) fn advice(judged: &[Judged]) -> BTreeMap<(usize, usize), Message> {
    let is_sibling = |one: &Judged, other: &Judged| {
        std::ptr::eq(one.unit.group, other.unit.group) && one.unit.task_id() == other.unit.task_id()
    };
    let (mut work, mut start) = (Vec::new(), 0);
    for siblings in judged.chunk_by(is_sibling).map(<[_]>::len) {
        let units = start..start + siblings;
        let attempts = units.clone().flat_map(|unit| (0..judged[unit].attempts.len()).map(move |own| (unit, own)));
        let rejected = Vec::from_iter(attempts.filter(|&(unit, own)| judged[unit].attempts[own].is_rejected()));
        for other in units {
            let suspects = Vec::from_iter(rejected.iter().copied().filter(|&(unit, _)| unit != other));
            work.extend((!suspects.is_empty()).then_some((other, suspects)));
        }
        start += siblings;
    }
    if work.is_empty() {
        return BTreeMap::new();
    }
    let answering = |(other, mut suspects): (usize, Vec<(usize, usize)>)| {
        let (input, test) = (judged[other].unit.input(), judged[other].unit.test);
        suspects
            .retain(|&(unit, own)| judged[unit].attempts[own].judgement_on(&input).is_some_and(|it| it.is_accepted()));
        let advice = match test.part {
            1 => message!("this is the answer to subtask {id}; are the files mixed up?", id = test.subtask),
            _ => message!("this is the answer to {input}; are the files mixed up?", input = format!("{test}.in")),
        };
        suspects.into_iter().map(move |place| (place, advice.clone()))
    };
    let found: Vec<_> = work.into_par_iter().with_max_len(1).flat_map_iter(answering).collect();
    found.into_iter().rev().collect()
}
