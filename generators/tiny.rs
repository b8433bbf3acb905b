//! The tiny cases that version 3 adds to a file of many cases.
//!
//! A contestant may believe something false about small sizes. No choice of special cases foresees every such belief,
//! so a subtask with room for them gets them all.

use crate::base::Random;
use crate::problems::number_lists::{Length, ListLimits};

/// The parameter that gives the most tiny cases in a file.
pub(crate) const PARAM: &str = "tiny_cases";
pub(crate) const MAX_CASES: usize = 20_000;
/// The most numbers in a list of a tiny case.
pub(super) const MAX_LENGTH: usize = 6;

/// At most `room` cases: those of `every` from the front, and for each three of them one that is drawn and a little
/// larger.
pub(super) fn choose<C>(
    room: usize,
    every: impl IntoIterator<Item = C>,
    random: &mut Random,
    mut draw: impl FnMut(&mut Random) -> C,
) -> Vec<C> {
    let mut every = every.into_iter();
    let listed = |index| (index % 4 < 3).then(|| every.next()).flatten();
    (0..room).map(listed).map(|case| case.unwrap_or_else(|| draw(random))).collect()
}

/// As many cases from the front as leave room to repeat those of the rarer answer, until both are equally common.
pub(super) fn balanced<C: Clone>(cases: Vec<C>, mut has_first_word: impl FnMut(&C) -> bool) -> Vec<C> {
    let (half, mut by_word) = (cases.len() / 2, [Vec::new(), Vec::new()]);
    for case in cases {
        let alike = &mut by_word[usize::from(has_first_word(&case))];
        if alike.len() == half {
            break;
        }
        alike.push(case);
    }
    by_word.iter().flat_map(|alike| alike.iter().cycle().take(half).cloned()).collect()
}

/// The `tiny` cases in the middle of the others, whose first and last are there for a purpose.
pub(super) fn among<C>(mut cases: Vec<C>, mut tiny: Vec<C>, random: &mut Random) -> Vec<C> {
    random.shuffle(&mut tiny);
    let middle = cases.len() / 2;
    cases.splice(middle..middle, tiny);
    cases
}

/// Every list of `length` of these items.
pub(super) fn lists<T: Clone>(length: usize, items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
    let items = Vec::from_iter(items);
    let longer = |list: &Vec<T>| Vec::from_iter(items.iter().map(|item| [list, std::slice::from_ref(item)].concat()));
    (0..length).fold(vec![Vec::new()], |lists, _| lists.iter().flat_map(longer).collect())
}

/// Those of the [`lists`] that are sorted.
pub(super) fn multisets<T: Clone + Ord>(length: usize, items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
    lists(length, items).into_iter().filter(|list| list.is_sorted()).collect()
}

/// The room within a limit on all lengths together. Tiny cases take at most a fiftieth of that.
pub(super) fn room_within(total: usize, room: usize) -> usize {
    room.min(total / 50 / MAX_LENGTH)
}

/// The room for tiny lists, and their greatest length.
pub(super) fn room_for_lists(limits: &ListLimits, room: usize) -> (usize, usize) {
    match limits.length {
        Length::Each(each) => (room, each.min(MAX_LENGTH)),
        Length::Total(total) => (room_within(total, room), MAX_LENGTH),
    }
}

/// The `tiny` lists [`among`] those that `generate` makes of what they leave.
pub(super) fn among_lists(
    limits: &ListLimits,
    tiny: Vec<Vec<u64>>,
    random: &mut Random,
    generate: fn(&ListLimits, &mut Random) -> Vec<Vec<u64>>,
) -> Vec<Vec<u64>> {
    let length = match limits.length {
        Length::Total(total) => Length::Total(total - tiny.iter().map(Vec::len).sum::<usize>()),
        each => each,
    };
    among(generate(&ListLimits { length, ..*limits }, random), tiny, random)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_cases_come_between_the_listed_ones_and_after_them() {
        assert_eq!(choose(8, 1..=4, &mut Random::for_test(0), |_| 0), [1, 2, 3, 0, 4, 0, 0, 0]);
    }

    #[test]
    fn the_rarer_answer_is_repeated() {
        assert_eq!(balanced(vec![1, 3, 2, 5, 7, 4, 9], |number| number % 2 == 1), [2, 2, 2, 1, 3, 5]);
    }
}
