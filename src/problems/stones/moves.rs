//! Moves, and reading them without holding them all.

use std::ops::RangeInclusive;

use super::case::Case;
use crate::base::scanner::leading_pair;
use crate::base::{ReadError, Scanner, message, phrase};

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
        // A division would be a good part of a move's time.
        let amount = self.amount.wrapping_add(self.amount >> 63 & length as i64);
        if (amount as u64) < length as u64 { amount as usize } else { self.amount.rem_euclid(length as i64) as usize }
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

/// Appends the moves with these `numbers`, counted from 1, of a case that has `count`.
pub(crate) fn read(
    case: &Case,
    numbers: RangeInclusive<u64>,
    count: u64,
    scanner: &mut Scanner,
    moves: &mut Vec<Move>,
) -> Result<(), ReadError> {
    let lines = [case.rows(), case.columns()].map(|lines| 1..=lines as i64);
    let mut rest = scanner.rest();
    for number in *numbers.start()..numbers.end() + 1 {
        if let Some((step, after)) = plain_move(rest, &lines) {
            moves.push(step);
            rest = after;
        } else {
            scanner.advance(scanner.rest().len() - rest.len());
            let axis = read_axis(scanner, number, count)?;
            moves.push(read_numbers(scanner, axis, number, &lines)?);
            rest = scanner.rest();
        }
    }
    scanner.advance(scanner.rest().len() - rest.len());
    Ok(())
}

/// A move as nearly all are written: after a line end, with a capital letter and single spaces. Also the text after it.
#[inline(always)]
fn plain_move<'a>(text: &'a [u8], lines: &[RangeInclusive<i64>; 2]) -> Option<(Move, &'a [u8])> {
    let ([b'\n', letter, b' ', text @ ..] | [b'\r', b'\n', letter, b' ', text @ ..]) = text else { return None };
    // One test for both letters: which of them comes cannot be predicted.
    let is_column = *letter == b'C';
    if letter + u8::from(is_column) * (b'R' - b'C') != b'R' {
        return None;
    }
    let axis = [Axis::Row, Axis::Column][usize::from(is_column)];
    let ([line, amount], length) = leading_pair(text)?;
    let is_on_board = (1..=*lines[axis as usize].end()).contains(&line);
    is_on_board.then(|| (Move { axis, line: line as u32 - 1, amount }, &text[length..]))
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

    use crate::base::Random;

    #[test]
    fn the_shortcut_reads_a_move_as_the_scanner_does() {
        let (mut random, lines, mut taken) = (Random::for_test(0), [1..=9, 1..=120], 0);
        for _ in 0..20_000 {
            let (end, letter) = (random.pick(&["\n", "\r\n"]), random.pick(&["R", "C"]));
            let amount = [random.word() as i64 >> random.below(64), random.range(0..=2000)][random.index(2)];
            let mut text = format!("{end}{letter} {} {amount}{end}{:30}", random.range(-1..=14), "").into_bytes();
            let any_byte = random.word() as u8;
            let byte = [any_byte, random.pick(b" \r\n\t+-0rc")][random.index(2)];
            let at = random.index(20);
            text.splice(at..at + random.index(2), [byte]);
            let Some((step, after)) = plain_move(&text, &lines) else { continue };
            let mut scanner = Scanner::new(&text);
            let plain = read_axis(&mut scanner, 1, 1).and_then(|axis| read_numbers(&mut scanner, axis, 1, &lines));
            assert_eq!((plain, scanner.rest()), (Ok(step), after), "{}", text.escape_ascii());
            taken += 1;
        }
        assert!((3000..15_000).contains(&taken), "{taken}");
    }
}
