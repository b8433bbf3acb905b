//! Edits of small inputs, aimed at what generators tend to leave out: values at their bounds, equal
//! values, and the shortest and longest lists. They know no format, so the validator decides.

use std::collections::BTreeSet;

use super::table::{Cell, Table, pick};
use crate::base::Random;

/// The longest list that an edit makes.
const LONGEST_LIST: i128 = 200_000;

/// The numbers that edits put into inputs.
pub(super) struct Values {
    /// Those that the task's `params`, its inputs and the source mention.
    hinted: Vec<i128>,
    /// In ascending order, the hinted ones and all that a limit is likely to be.
    ladder: Vec<i128>,
}

impl Values {
    pub(super) fn new(hints: impl IntoIterator<Item = i128>) -> Self {
        let hinted =
            BTreeSet::from_iter(hints.into_iter().filter(|hint| hint.abs() <= i64::MAX.into()).chain([0, 1, 2]));
        let round = (0..=18).flat_map(|exponent| [1, 2, 5].map(|digit| digit * 10_i128.pow(exponent)));
        let likely = round.chain([(1 << 30) - 1, i32::MAX.into(), u32::MAX.into(), i64::MAX.into()]);
        let ladder = BTreeSet::from_iter(hinted.iter().copied().chain(likely).flat_map(|value| [value, -value]));
        Self { hinted: hinted.into_iter().collect(), ladder: ladder.into_iter().collect() }
    }

    /// The value furthest up or down that `is_valid` takes in all the cells. Where it takes any value, it
    /// only fails to check this one, so the hints are the bound.
    pub(super) fn bound(
        &self,
        table: &Table,
        cells: &[Cell],
        is_upper: bool,
        is_valid: impl Fn(&Table) -> bool,
    ) -> Option<i128> {
        let sign = if is_upper { 1 } else { -1 };
        let furthest = cells.iter().filter_map(|cell| table.number(*cell)).map(|value| value * sign).max()?;
        let beyond = self.ladder.iter().filter(|value| **value > furthest).map(|value| value * sign);
        let own = (cells.len() > 1).then_some(furthest * sign);
        let steps = Vec::from_iter(own.into_iter().chain(beyond));
        let takes = |value: &i128| is_valid(&table.with(cells, value));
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
    pub(super) fn resized(&self, table: &Table, most_bytes: usize) -> Vec<Vec<u8>> {
        const MOST_LISTS: usize = 4;
        let longer = self.hinted.iter().rev().filter(|length| (100..=LONGEST_LIST).contains(*length)).take(2);
        let lengths =
            BTreeSet::from_iter([0, 1, 2, 1000, 100_000].into_iter().chain(longer.map(|length| *length as usize)));
        let lists = table.lists();
        let all = lists.iter().take(MOST_LISTS).flat_map(|list| lengths.iter().map(move |length| (list, *length)));
        all.filter_map(|(list, length)| Some(table.resized(list, length, most_bytes)?.print())).collect()
    }

    /// One random edit; `None` if the kind that was drawn does not fit the input.
    pub(super) fn edit(&self, table: &Table, random: &mut Random) -> Option<Table> {
        let cells = Vec::from_iter(table.cells());
        let cell = *pick(random, &cells)?;
        let mut edited = table.clone();
        match random.below(10) {
            0..=3 if table.number(cell).is_some() => {
                let (own, groups) = (table.number(cell)?, table.groups());
                let other = table.number(*pick(random, &cells)?).unwrap_or(own);
                let hinted = *pick(random, &self.hinted)?;
                let choices = [0, 1, 2, own - 1, own + 1, -own, other, other, other + 1, hinted, hinted, hinted - 1];
                let group = if random.chance(1, 4) { pick(random, &groups)?.clone() } else { vec![cell] };
                edited = table.with(&group, random.pick(&choices));
            }
            0..=3 => {
                let mut own = Vec::from_iter(table.word(cell).chars());
                let alike = cells.iter().filter(|other| table.number(**other).is_none());
                let letters = String::from_iter(alike.map(|other| table.word(*other)));
                let letter = *pick(random, &Vec::from_iter(letters.chars()))?;
                let (length, at) = (own.len(), random.index(own.len()));
                let (from, to) = random.pick(&[(at, at + 1), (0, 1), (length - 1, length), (0, length)]);
                own[from..to].fill(letter);
                edited = table.with(&[cell], String::from_iter(own));
            }
            4 | 5 => {
                // Few different values, so that ties and exact fits are likely.
                let (least, spread) = (random.range(0..=1), random.range(1..=3));
                let groups = Vec::from_iter(table.groups().into_iter().filter(|group| group.len() > 1));
                for &cell in pick(random, &groups)? {
                    edited.set(cell, &random.range(least..=least + spread));
                }
            }
            6 => {
                let groups = Vec::from_iter(table.groups().into_iter().filter(|group| group.len() > 1));
                let group = pick(random, &groups)?;
                let mut values = Vec::from_iter(group.iter().filter_map(|cell| table.number(*cell)));
                let sign = random.pick(&[1, -1]);
                if random.chance(1, 3) {
                    values.iter_mut().for_each(|value| *value = sign * value.abs());
                } else {
                    values.sort_by_key(|value| sign * value);
                }
                group.iter().zip(values).for_each(|(&cell, value)| edited.set(cell, &value));
            }
            _ => {
                let lists = table.lists();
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
                edited = table.with_items(list, &kept);
            }
        }
        Some(edited)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_is_the_validators_or_else_the_furthest_hint() {
        let (values, table) = (Values::new([300]), Table::read(b"2\n5 7\n"));
        let bounds = |range: std::ops::RangeInclusive<i128>| {
            let is_valid = |table: &Table| range.contains(&table.number((1, 0)).unwrap());
            [false, true].map(|is_upper| values.bound(&table, &[(1, 0), (1, 1)], is_upper, is_valid))
        };
        assert_eq!(bounds(1..=1_000_000_000), [Some(1), Some(1_000_000_000)]);
        assert_eq!(bounds(-999..=300), [Some(-999), Some(300)]);
        assert_eq!(bounds(i128::MIN..=i128::MAX), [Some(1), Some(300)]);
    }
}
