//! Building blocks for [`super::Problem::shrink`].

use std::ops::Range;

/// Runs of indices to remove from a list that must keep an item: halves, quarters, …, single ones.
pub(crate) fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length / 2), |width| Some(width / 2)).take_while(|&width| width > 0);
    widths.flat_map(move |width| (0..length).step_by(width).map(move |start| start..length.min(start + width)))
}

pub(crate) fn without<T: Clone>(items: &[T], cut: Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

/// Values between `goal` and `value`: the goal first, and last the neighbour of `value`.
pub(crate) fn towards(goal: i64, value: i64) -> impl Iterator<Item = i64> {
    let steps = std::iter::successors(Some(value - goal), |step| Some(step / 2));
    steps.take_while(|&step| step != 0).map(move |step| value - step)
}

/// The list with fewer items, and then with one item made smaller.
pub(crate) fn list<'a, T: Clone, I: Iterator<Item = T>>(
    items: &'a [T],
    shrink_item: impl Fn(&'a T) -> I,
) -> impl Iterator<Item = Vec<T>> {
    cuts(items.len()).map(|cut| without(items, cut)).chain(each(items, shrink_item))
}

/// The list with one item made smaller.
pub(crate) fn each<'a, T: Clone, I: Iterator<Item = T>>(
    items: &'a [T],
    shrink_item: impl Fn(&'a T) -> I,
) -> impl Iterator<Item = Vec<T>> {
    items.iter().enumerate().flat_map(move |(index, item)| {
        shrink_item(item).map(move |smaller| {
            let mut changed = items.to_vec();
            changed[index] = smaller;
            changed
        })
    })
}
