//! Making up inputs that no seed gives, on which a program that passes the tests may still be rejected.

use std::collections::HashSet;
use std::time::Duration;

use rayon::prelude::*;

use super::edits::{Dictionary, groups, pick, with_number};
use super::test_input::{Place, TestInput};
use crate::base::{Random, Seed};
use crate::parts::Validity;
use crate::shape::text::Text;
use crate::task::{Instance, Origin, Task};

/// How many inputs are searched for the bounds of their values, and how many groups of values in each.
const BOUNDED_INPUTS: usize = 2;
const BOUNDED_GROUPS: usize = 8;
/// The largest input that is edited.
pub(super) const EDITED_BYTES: usize = 4096;
/// The largest input that is made by lengthening a list.
const GROWN_BYTES: usize = 8 << 20;
/// What the validator, the reference and the judge may take on an edited input, for each MiB begun.
const EDITED_TIME: Duration = Duration::from_secs(10);

/// The validators of the subtasks that are examined.
#[derive(Clone, Copy)]
pub(super) struct Validators<'a> {
    pub(super) task: &'a Task,
    pub(super) subtasks: &'a [u32],
}

impl Validators<'_> {
    /// The subtasks whose validator takes the input, the last first: it has the widest limits as a rule.
    pub(super) fn accepting(&self, input: &[u8]) -> impl Iterator<Item = u32> {
        self.subtasks.iter().rev().copied().filter(|id| self.open(input, *id).is_some())
    }

    pub(super) fn exist(&self) -> bool {
        self.subtasks.iter().any(|id| self.task.has_validator(Some(*id)))
    }

    fn open(&self, input: &[u8], subtask: u32) -> Option<Instance> {
        let Self { task, .. } = self;
        if task.format.is_none() {
            return task.throwaway(input, [subtask], EDITED_TIME + EDITED_TIME * (input.len() >> 20) as u32);
        }
        // `open` does not check a built-in task's limits.
        let keeps_limits = matches!(task.validate(input, Some(subtask)), Ok(Validity::Valid));
        keeps_limits.then(|| task.open(input, Origin::of_subtask(Some(subtask))).ok())?
    }
}

/// A source of valid inputs, each of which it gives once. The same seed gives the same ones.
pub(super) struct Fuzzer<'a> {
    validators: Validators<'a>,
    seed: Seed,
    dictionary: Dictionary,
    random: Random,
    /// The inputs to edit, each with a subtask for which it is valid.
    corpus: Vec<(Vec<u8>, u32)>,
    seen: HashSet<blake3::Hash>,
    small_attempts: u64,
}

impl<'a> Fuzzer<'a> {
    /// `inputs` are valid ones to start from, the best first.
    pub(super) fn new(validators: Validators<'a>, seed: &Seed, dictionary: Dictionary, inputs: &[Vec<u8>]) -> Self {
        let seed = seed.numbered("strength", 0);
        let base = |(index, input): (usize, &Vec<u8>)| {
            // Some inputs are edited under the first subtask, which may allow what the last does not.
            let mut subtasks = validators.accepting(input);
            let subtask = match index.checked_sub(BOUNDED_INPUTS) {
                Some(turn) if turn % 2 == 1 => subtasks.last(),
                _ => subtasks.next(),
            };
            Some((input.clone(), subtask?))
        };
        Self {
            validators,
            dictionary,
            random: seed.stream(&validators.task.info.id, 0, 0, 0),
            corpus: inputs.par_iter().enumerate().filter_map(base).collect(),
            seen: inputs.iter().map(|input| blake3::hash(input)).collect(),
            small_attempts: 0,
            seed,
        }
    }

    pub(super) fn can_edit(&self) -> bool {
        !self.corpus.is_empty()
    }

    /// The next of a built-in task's small inputs.
    pub(super) fn small(&mut self, count: u64) -> Vec<TestInput> {
        let Validators { task, .. } = self.validators;
        let attempts = self.small_attempts..self.small_attempts + count;
        self.small_attempts = attempts.end;
        let with_subtask = |attempt| {
            let input = task.small(&self.seed, attempt).ok()?.input().into_owned();
            let subtask = self.validators.accepting(&input).next()?;
            Some((input, subtask))
        };
        let inputs = attempts.filter(|_| task.format.is_some()).filter_map(with_subtask).collect();
        self.admit(inputs, Place::Small)
    }

    /// Inputs with values at their bounds, and with lists at their shortest and longest.
    pub(super) fn extremes(&mut self, may_go_on: &(dyn Fn() -> bool + Sync)) -> Vec<TestInput> {
        let mut inputs = Vec::new();
        for (index, (input, subtask)) in self.corpus.iter().take(BOUNDED_INPUTS).enumerate() {
            let text = &Text::parse(input);
            let is_valid = |text: &Text| may_go_on() && self.validators.open(&text.print(), *subtask).is_some();
            let groups = Vec::from_iter(groups(text).into_iter().take(BOUNDED_GROUPS));
            for is_upper in [true, false] {
                let bound = |group| Some((group, self.dictionary.bound(text, group, is_upper, is_valid)?));
                let bounds: Vec<_> = groups.par_iter().map(Vec::as_slice).filter_map(bound).collect();
                // An overflow may need all of them at once, and the longest list too.
                let all = bounds.iter().fold(text.clone(), |all, (group, bound)| {
                    Some(with_number(&all, group, *bound)).filter(is_valid).unwrap_or(all)
                });
                let resized =
                    if index == 0 && is_upper { self.dictionary.resized(&all, GROWN_BYTES) } else { Vec::new() };
                let each = bounds.iter().map(|(group, bound)| with_number(text, group, *bound).print());
                inputs.extend(each.chain([all.print()]).chain(resized).map(|input| (input, *subtask)));
            }
            inputs.extend(self.dictionary.resized(text, EDITED_BYTES).into_iter().map(|input| (input, *subtask)));
        }
        self.admit(inputs, Place::Edited)
    }

    /// The valid ones among so many random edits. Each may be edited again.
    pub(super) fn edited(&mut self, count: usize) -> Vec<TestInput> {
        let edit = |_| {
            let (input, subtask) = pick(&mut self.random, &self.corpus)?;
            Some((self.dictionary.edit(&Text::parse(input), &mut self.random)?.print(), *subtask))
        };
        let inputs = (0..count).filter_map(edit).collect();
        self.admit(inputs, Place::Edited)
    }

    /// The inputs that are new and valid. The small ones join the corpus.
    fn admit(&mut self, mut inputs: Vec<(Vec<u8>, u32)>, place: Place) -> Vec<TestInput> {
        inputs.retain(|(input, _)| self.seen.insert(blake3::hash(input)));
        let open = |(input, subtask): &(Vec<u8>, u32)| Some((self.validators.open(input, *subtask)?, *subtask));
        let valid: Vec<_> = inputs.par_iter().filter_map(open).collect();
        let case = |(instance, subtask)| {
            let case = TestInput::of(instance, place);
            self.corpus.extend((case.input().len() <= EDITED_BYTES).then(|| (case.input().to_vec(), subtask)));
            case
        };
        valid.into_iter().map(case).collect()
    }
}
