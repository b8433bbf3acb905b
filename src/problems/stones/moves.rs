//! Moves, and reading them without holding them all.

use std::ops::RangeInclusive;

use super::case::Case;
use crate::base::{ReadError, Scanner, message, phrase};

/// The moves in one batch: few enough to share the processor's nearest cache with a board.
const BATCH: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(crate) fn letter(self) -> &'static str {
        ["R", "C"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) axis: Axis,
    /// The row or column: from 0, and on the board.
    pub(crate) line: u32,
    /// How far to the right or down, as it was written.
    pub(crate) amount: i64,
}

impl Move {
    /// The amount within `0..length`, on a line of that length.
    #[inline]
    pub(crate) fn shift(self, length: usize) -> usize {
        self.amount.rem_euclid(length as i64) as usize
    }

    /// The same amount, to the left or up.
    pub(crate) fn reversed(self, case: &Case) -> Self {
        let length = [case.columns(), case.rows()][self.axis as usize];
        Self { amount: -(self.shift(length) as i64), ..self }
    }
}

/// Reads the number of moves: `None` for `-1`.
pub(crate) fn read_count(case: &Case, scanner: &mut Scanner) -> Result<Option<u64>, ReadError> {
    let most = 20 * case.start.cells() as i64 + 1000;
    Ok(scanner.int(phrase!("the number of moves"), -1..=most)?.try_into().ok())
}

/// Hands `count` moves over, a few at a time.
pub(crate) fn read_batches(
    case: &Case,
    count: u64,
    scanner: &mut Scanner,
    mut take: impl FnMut(&[Move]),
) -> Result<(), ReadError> {
    let lines = [case.rows(), case.columns()].map(|lines| 1..=lines as i64);
    let mut batch = Vec::with_capacity(count.min(BATCH as u64) as usize);
    for number in 1..=count {
        let axis = match plain_axis(scanner.rest()) {
            Some((axis, length)) => {
                scanner.advance(length);
                axis
            }
            None => read_axis(scanner, number, count)?,
        };
        batch.push(read_numbers(scanner, axis, number, &lines)?);
        if batch.len() == BATCH || number == count {
            take(&batch);
            batch.clear();
        }
    }
    Ok(())
}

/// A line end, a capital letter and a space, as nearly every move begins; and their length.
#[inline]
fn plain_axis(text: &[u8]) -> Option<(Axis, usize)> {
    let start = usize::from(text.first() == Some(&b'\r'));
    let &[b'\n', letter, b' '] = text.get(start..)?.first_chunk()? else {
        return None;
    };
    // One test for both letters: which of them comes cannot be predicted.
    let is_column = letter == b'C';
    (letter + u8::from(is_column) * (b'R' - b'C') == b'R')
        .then_some(([Axis::Row, Axis::Column][usize::from(is_column)], start + 3))
}

fn read_axis(scanner: &mut Scanner, number: u64, count: u64) -> Result<Axis, ReadError> {
    if scanner.at_end() {
        return Err(scanner.early_end(message!(
            "the file ends after {done} of {count} move" | "the file ends after {done} of {count} moves",
            count,
            done = number - 1
        )));
    }
    match scanner.token(phrase!("a move"))? {
        b"R" | b"r" => Ok(Axis::Row),
        b"C" | b"c" => Ok(Axis::Column),
        other => Err(scanner.error(message!(
            "move {number} of {count} must begin with `R` or `C`, not {other}",
            number,
            count,
            other
        ))),
    }
}

#[inline]
fn read_numbers(
    scanner: &mut Scanner,
    axis: Axis,
    number: u64,
    lines: &[RangeInclusive<i64>; 2],
) -> Result<Move, ReadError> {
    let line_name = || match axis {
        Axis::Row => message!("the row of move {number}", number),
        Axis::Column => message!("the column of move {number}", number),
    };
    let line = scanner.int(line_name, lines[axis as usize].clone())?;
    let amount = scanner.int(phrase!("the amount of move {number}", number), i64::MIN..=i64::MAX)?;
    Ok(Move { axis, line: line as u32 - 1, amount })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_reads_an_axis_as_the_scanner_does() {
        let mut taken = 0;
        for (before, after) in [("\n", " 1"), ("\r\n", " 1"), ("\r", " 1"), ("", " 1"), ("\n", "1 "), ("\n", "")] {
            for letter in 0..=u8::MAX {
                let text = [before.as_bytes(), &[letter], after.as_bytes()].concat();
                let Some((axis, length)) = plain_axis(&text) else { continue };
                let mut scanner = Scanner::new(&text);
                assert_eq!((read_axis(&mut scanner, 1, 1), scanner.mark()), (Ok(axis), length));
                taken += 1;
            }
        }
        assert_eq!(taken, 4);
    }
}
