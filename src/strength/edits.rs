//! Edits of small inputs, aimed at what generators tend to leave out: values at their bounds, equal
//! values, and the shortest and longest lists. They know no format, so the validator decides.

use std::collections::{BTreeSet, HashSet};

use crate::base::Random;
use crate::shape::lists::plain_lists;
use crate::shape::text::{Position, Text, Word};

/// The longest list that an edit makes.
const LONGEST_LIST: i128 = 200_000;

/// The numbers that edits put into inputs.
pub(super) struct Dictionary {
    /// The numbers that the task's `params`, its inputs and the source mention.
    hinted: Vec<i128>,
    /// The hinted numbers and every round number that a limit is likely to be, in ascending order.
    ladder: Vec<i128>,
}

impl Dictionary {
    pub(super) fn new(hints: impl IntoIterator<Item = i128>) -> Self {
        let hinted =
            BTreeSet::from_iter(hints.into_iter().filter(|hint| hint.abs() <= i64::MAX.into()).chain([0, 1, 2]));
        let round = (0..=18).flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10_i128.pow(exponent)));
        let likely = round.chain([(1 << 30) - 1, i32::MAX.into(), u32::MAX.into(), i64::MAX.into()]);
        let ladder = BTreeSet::from_iter(hinted.iter().copied().chain(likely).flat_map(|value| [value, -value]));
        Self { hinted: hinted.into_iter().collect(), ladder: ladder.into_iter().collect() }
    }

    /// The greatest or least value that `is_valid` accepts at all these positions. If it accepts every
    /// value, the validator has no check there, and the furthest hint is taken for the bound.
    pub(super) fn bound(
        &self,
        text: &Text,
        positions: &[Position],
        is_upper: bool,
        is_valid: impl Fn(&Text) -> bool,
    ) -> Option<i128> {
        let sign = if is_upper { 1 } else { -1 };
        let furthest = positions
            .iter()
            .filter_map(|position| text.number(*position))
            .map(|value| i128::from(value) * sign)
            .max()?;
        let beyond = self.ladder.iter().filter(|value| **value > furthest).map(|value| value * sign);
        let own = (positions.len() > 1).then_some(furthest * sign);
        let steps = Vec::from_iter(own.into_iter().chain(beyond));
        let takes = |value: &i128| is_valid(&with_number(text, positions, *value));
        steps.first().filter(|first| takes(first))?;
        let (mut taken, mut refused) = (0, steps.len());
        while refused - taken > 1 {
            let middle = taken.midpoint(refused);
            *(if takes(&steps[middle]) { &mut taken } else { &mut refused }) = middle;
        }
        if refused == steps.len() {
            return steps.into_iter().rfind(|value| *value != 0 && self.hinted.contains(value));
        }
        // A limit is often one less than a round number.
        let below_next = steps[refused] - sign;
        Some(if below_next != steps[taken] && takes(&below_next) { below_next } else { steps[taken] })
    }

    /// Inputs of at most about `most_bytes` in which a list is very short, or as long as a limit may allow.
    pub(super) fn resized(&self, text: &Text, most_bytes: usize) -> Vec<Vec<u8>> {
        const MOST_LISTS: usize = 4;
        let longer = self.hinted.iter().rev().filter(|length| (100..=LONGEST_LIST).contains(*length)).take(2);
        let lengths =
            BTreeSet::from_iter([0, 1, 2, 1000, 100_000].into_iter().chain(longer.map(|length| *length as usize)));
        let lists = plain_lists(text);
        let all = lists.iter().take(MOST_LISTS).flat_map(|list| lengths.iter().map(move |length| (list, *length)));
        all.filter_map(|(list, length)| Some(list.resized(length, most_bytes)?.print())).collect()
    }

    /// One random edit; `None` if the kind that was drawn does not fit the input.
    pub(super) fn edit(&self, text: &Text, random: &mut Random) -> Option<Text> {
        let positions = Vec::from_iter(text.positions());
        let position = *pick(random, &positions)?;
        let number = |position| text.number(position).map(i128::from);
        let several = || Vec::from_iter(groups(text).into_iter().filter(|group| group.len() > 1));
        Some(match (random.below(10), number(position)) {
            (0..=3, Some(own)) => {
                let other = number(*pick(random, &positions)?).unwrap_or(own);
                let hinted = *pick(random, &self.hinted)?;
                let choices = [0, 1, 2, own - 1, own + 1, -own, other, other, other + 1, hinted, hinted, hinted - 1];
                let group = if random.chance(1, 4) { pick(random, &groups(text))?.clone() } else { vec![position] };
                with_number(text, &group, random.pick(&choices))
            }
            (0..=3, None) => {
                let mut own = Vec::from_iter(text.word(position).to_string().chars());
                let strings = positions.iter().filter(|other| number(**other).is_none());
                let letters = String::from_iter(strings.map(|other| text.word(*other).to_string()));
                let letter = *pick(random, &Vec::from_iter(letters.chars()))?;
                let (length, at) = (own.len(), random.index(own.len()));
                let (from, to) = random.pick(&[(at, at + 1), (0, 1), (length - 1, length), (0, length)]);
                own[from..to].fill(letter);
                text.with(&[position], |_| Word::new(&String::from_iter(&own)))
            }
            (4 | 5, _) => {
                // Few different values, so that ties and exact fits are likely.
                let (least, spread) = (random.range(0..=1), random.range(1..=3));
                text.with(pick(random, &several())?, |_| Word::Number(random.range(least..=least + spread)))
            }
            (6, _) => {
                let group = pick(random, &several())?.clone();
                let mut values = Vec::from_iter(group.iter().filter_map(|position| number(*position)));
                let sign = random.pick(&[1, -1]);
                if random.chance(1, 3) {
                    values.iter_mut().for_each(|value| *value = sign * value.abs());
                } else {
                    values.sort_by_key(|value| sign * value);
                }
                let mut words = values.iter().map(|value| Word::new(&value.to_string()));
                text.with(&group, |old| words.next().unwrap_or_else(|| old.clone()))
            }
            _ => {
                let lists = plain_lists(text);
                let list = pick(random, &lists)?;
                let mut kept = Vec::from_iter(0..list.length);
                let (one, other) = (random.index(list.length), random.index(list.length));
                match random.below(6) {
                    0 => drop(kept.remove(one)),
                    1 => kept = vec![one],
                    2 => kept[one] = other,
                    3 => kept.insert(one, other),
                    4 => kept.fill(one),
                    _ => kept.reverse(),
                }
                list.with_items(&kept)
            }
        })
    }
}

pub(super) fn with_number(text: &Text, positions: &[Position], number: i128) -> Text {
    let word = Word::new(&number.to_string());
    text.with(positions, |_| word.clone())
}

/// Groups of numbers that may have the same limits, the likeliest first. The numbers of the first line
/// mostly have limits of their own, so they come alone and before all others.
pub(super) fn groups(text: &Text) -> Vec<Vec<Position>> {
    let width = |line: usize| text[line].words.len();
    let numbers = Vec::from_iter(text.positions().filter(|at| text.number(*at).is_some()).map(|at| vec![at]));
    let (first, rest) = numbers.split_at(numbers.partition_point(|alone| alone[0].0 == 0).min(4));
    let body = text.groups(|(line, _)| (line > 0).then_some(()));
    let wide_lines = text.groups(|(line, _)| (width(line) > 2).then_some(()));
    let lines_after_count = text.groups(|(line, word)| (word > 0 && width(line) > 3).then_some(line));
    let mut parts = [text.columns(4), text.groups(|(line, _)| Some(line)), lines_after_count].concat();
    parts.sort_by_key(|group| group[0]);
    let mut seen = HashSet::new();
    [first, &body, &wide_lines, &parts, rest].concat().into_iter().filter(|group| seen.insert(group.clone())).collect()
}

/// One of the items, if there are any.
pub(super) fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[random.index(items.len())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_is_the_validators_or_else_the_furthest_hint() {
        let (values, text) = (Dictionary::new([300]), Text::parse(b"2\n5 7\n"));
        let bounds = |range: std::ops::RangeInclusive<i128>| {
            let is_valid = |text: &Text| range.contains(&text.number((1, 0)).unwrap().into());
            [false, true].map(|is_upper| values.bound(&text, &[(1, 0), (1, 1)], is_upper, is_valid))
        };
        assert_eq!(bounds(1..=1_000_000_000), [Some(1), Some(1_000_000_000)]);
        assert_eq!(bounds(-999..=300), [Some(-999), Some(300)]);
        assert_eq!(bounds(i128::MIN..=i128::MAX), [Some(1), Some(300)]);
    }
}
