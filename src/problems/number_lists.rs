//! Inputs in which a case is a length and that many numbers.

use super::limits::at_most;
use super::{cases, shrinking};
use crate::base::text::pretty_number;
use crate::base::{Message, Writer};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Length {
    /// Of any one list.
    Each(usize),
    /// Of all lists together.
    Total(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct ListLimits {
    pub(crate) cases: usize,
    pub(crate) length: Length,
    pub(crate) value: u64,
}

impl ListLimits {
    /// Checks the lists. The closures name the length of them all, and a case's length and one of its numbers.
    pub(crate) fn check(
        &self,
        lists: &[Vec<u64>],
        total_length: impl Fn() -> Message,
        length: impl Fn(usize) -> Message,
        value: impl Fn(usize) -> Message,
    ) -> Result<(), Message> {
        cases::check_count(lists, self.cases)?;
        if let Length::Total(total) = self.length {
            at_most(total_length, lists.iter().map(Vec::len).sum(), total)?;
        }
        for (list, number) in lists.iter().zip(1..) {
            if let Length::Each(each) = self.length {
                at_most(|| length(number), list.len(), each)?;
            }
            at_most(|| value(number), list.iter().copied().max().unwrap_or(0), self.value)?;
        }
        Ok(())
    }

    /// The formulas for the sizes, as in `T ≤ 30, Σn ≤ 10⁵`, and the largest number. `letter` is the
    /// statement's name for a length.
    pub(crate) fn describe(&self, letter: &str) -> (String, String) {
        let (sum, length) = match self.length {
            Length::Each(each) => ("", each),
            Length::Total(total) => ("Σ", total),
        };
        let [cases, length, value] = [self.cases as u64, length as u64, self.value].map(pretty_number);
        (format!("T ≤ {cases}, {sum}{letter} ≤ {length}"), value)
    }
}

pub(crate) fn write(lists: &[Vec<u64>], writer: &mut Writer) {
    cases::write(lists, writer, |list, writer| {
        writer.int(list.len()).end_line();
        writer.ints(list.iter().copied()).end_line();
    });
}

/// Fewer lists, shorter lists, and numbers nearer to `least`.
pub(crate) fn shrink(lists: &[Vec<u64>], least: i64) -> impl Iterator<Item = Vec<Vec<u64>>> {
    shrinking::list(lists, move |list| {
        shrinking::list(list, move |&value| {
            shrinking::towards(least, i64::try_from(value).unwrap_or(i64::MAX)).map(i64::unsigned_abs)
        })
    })
}
