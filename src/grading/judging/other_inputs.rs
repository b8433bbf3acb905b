//! Noticing that the outputs as a whole answer other inputs than they were judged against.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;

use super::fingerprint::LEAST_DIGITS;
use super::input::Input;
use super::memory::Memory;
use super::unit::{Attempt, Judged};
use crate::grading::source::Inputs;
use crate::task::{Task, TestId};

/// How many people's outputs are tried on other inputs, in each task.
const MAX_PEOPLE: usize = 10;
/// On how many of a task's inputs. Personal ones are made and solved for each person, and so are fewer.
const MAX_SHARED_INPUTS: usize = 6;
const MAX_PERSONAL_INPUTS: usize = 2;

/// By person.
type Outputs<'j, 'a> = BTreeMap<usize, &'j Attempt<'a>>;

/// A task with inputs on which at least half of the outputs are not right.
pub(crate) struct Suspect<'j, 'a> {
    pub(crate) task: &'a Task,
    inputs: Vec<(TestId, Outputs<'j, 'a>)>,
    /// How many people's outputs must fit other inputs. One person who copies is no mismatch, unless there is no other.
    least_people: usize,
}

pub(super) fn suspects<'j, 'a>(judged: &'j [Judged<'a>]) -> Vec<Suspect<'j, 'a>> {
    let mut by_task = BTreeMap::<_, (_, BTreeMap<_, Outputs>)>::new();
    for Judged { unit, attempts, .. } in judged.iter().filter(|one| !one.unit.is_joint()) {
        let outputs = unit.group.entrants.iter().zip(attempts).filter(|(_, attempt)| attempt.file.is_some());
        let (_, inputs) = by_task.entry(unit.task_id()).or_insert((unit.task, BTreeMap::new()));
        inputs.entry(unit.test).or_default().extend(outputs.map(|(entrant, attempt)| (entrant.person, attempt)));
    }
    let people =
        |inputs: &BTreeMap<TestId, Outputs>| BTreeSet::from_iter(inputs.values().flat_map(|it| it.keys().copied()));
    let everybody = BTreeSet::from_iter(by_task.values().flat_map(|(_, inputs)| people(inputs))).len();
    let suspect = |(task, inputs): (&'a Task, BTreeMap<TestId, Outputs<'j, 'a>>)| {
        let least_people = people(&inputs).len().div_ceil(4).max(everybody.min(2));
        let is_suspect = |(test, outputs): &(TestId, Outputs)| {
            let right = outputs.values().filter(|attempt| attempt.is_right()).count();
            !outputs.is_empty() && 2 * right <= outputs.len() && !task.is_file(*test)
        };
        let inputs = Vec::from_iter(inputs.into_iter().filter(is_suspect));
        (!inputs.is_empty()).then_some(Suspect { task, inputs, least_people })
    };
    by_task.into_values().filter_map(suspect).collect()
}

impl Suspect<'_, '_> {
    /// Whether more people's outputs fit the `other` inputs than fit those that were used. Those are one for
    /// everybody, or one for each person.
    pub(crate) fn fits(&self, other: &[Inputs], memory: &Memory) -> bool {
        let is_shared = other.len() == 1;
        let inputs =
            &self.inputs[..self.inputs.len().min(if is_shared { MAX_SHARED_INPUTS } else { MAX_PERSONAL_INPUTS })];
        let outputs = || inputs.iter().flat_map(|(_, outputs)| outputs);
        let wrong = BTreeSet::from_iter(outputs().filter(|(_, it)| !it.is_right()).map(|(&person, _)| person));
        let right = BTreeSet::from_iter(outputs().map(|(&person, _)| person).filter(|it| !wrong.contains(it))).len();
        let tried = BTreeSet::from_iter(wrong.iter().copied().step_by(wrong.len().div_ceil(MAX_PEOPLE).max(1)));

        let mut trials = BTreeMap::<_, Vec<_>>::new();
        for (test, outputs) in inputs {
            for (&person, &attempt) in outputs.iter().filter(|(person, it)| tried.contains(person) && !it.is_right()) {
                trials.entry((*test, if is_shared { 0 } else { person })).or_default().push((person, attempt));
            }
        }
        let fitting = trials.into_par_iter().flat_map_iter(|((test, owner), mut outputs)| {
            let input = Input::new(&other[owner], self.task, test, memory);
            outputs.retain(|(_, attempt)| attempt.is_right_for(&input));
            outputs
        });
        let fitting: Vec<_> = fitting.collect();

        // The same output from many people is no more unlikely than from one.
        let distinct = HashMap::<_, _>::from_iter(
            fitting.iter().filter_map(|(_, it)| it.fingerprint()).map(|it| (it.hash, it.digits)),
        );
        let fitting_people = BTreeSet::from_iter(fitting.iter().map(|(person, _)| person)).len();
        let estimate = if fitting_people > 1 { fitting_people * wrong.len() / tried.len() } else { fitting_people };
        distinct.values().sum::<usize>() >= LEAST_DIGITS && estimate >= self.least_people && estimate > right
    }
}
