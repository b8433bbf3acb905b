//! `chocolate`: players break pieces in turns, and whoever first makes a 1 × 1 piece loses.

pub(crate) mod grundy;

use std::fmt::{self, Display};
use std::sync::OnceLock;

use super::cases;
use super::games::{Outcome, write_lines};
use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::shrinking::{self, towards};
use crate::base::text::pretty_number;
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_SIDE: usize = 5000;

pub(crate) struct Chocolate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

/// Where a piece breaks: after this many rows, or columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Groove {
    Row(usize),
    Column(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Break {
    /// The piece's index, from 0.
    pub(crate) piece: usize,
    pub(crate) groove: Groove,
}

impl Piece {
    pub(crate) const SQUARE: Self = Self { rows: 1, columns: 1 };

    pub(crate) fn grooves(self) -> impl Iterator<Item = Groove> {
        (1..self.rows).map(Groove::Row).chain((1..self.columns).map(Groove::Column))
    }

    pub(crate) fn parts(self, groove: Groove) -> [Self; 2] {
        match groove {
            Groove::Row(after) => [after, self.rows - after].map(|rows| Self { rows, ..self }),
            Groove::Column(after) => [after, self.columns - after].map(|columns| Self { columns, ..self }),
        }
    }

    pub(crate) fn longer_side(self) -> usize {
        self.rows.max(self.columns)
    }

    fn shrink(&self) -> impl Iterator<Item = Self> {
        let rows = towards(1, self.rows as i64).map(|rows| Self { rows: rows as usize, ..*self });
        rows.chain(towards(1, self.columns as i64).map(|columns| Self { columns: columns as usize, ..*self }))
    }
}

impl Display for Break {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.groove {
            Groove::Row(after) => write!(f, "{} R {after}", self.piece + 1),
            Groove::Column(after) => write!(f, "{} C {after}", self.piece + 1),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) cases: usize,
    pub(crate) pieces: usize,
    pub(crate) side: usize,
}

impl Problem for Chocolate {
    const NAME: &'static str = "chocolate";
    const STATEMENT: Translated<&'static str> = markdown!("chocolate");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/chocolate");
    const SAMPLES: &'static [Sample] =
        &[Sample { input: "3\n1\n5 16\n1\n1 3\n2\n1 2\n4 1\n", answer: "FIRST 1 C 8\nSECOND\nFIRST 2 R 2\n" }];

    type Input = Vec<Vec<Piece>>;
    type Answer = Vec<Outcome<Break>>;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, |scanner| {
            let pieces = scanner.count(phrase!("the number of pieces"), 1, 4)?;
            (1..=pieces).map(|number| read_piece(scanner, number)).collect()
        })
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        cases::write(input, writer, |pieces, writer| {
            writer.int(pieces.len()).end_line();
            pieces.iter().for_each(|piece| writer.int(piece.rows).int(piece.columns).end_line());
        });
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, |pieces, scanner| read_outcome(pieces, scanner))
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        write_lines(answer, writer);
    }

    fn check_limits(limits: &Limits, input: &Self::Input) -> Result<(), Message> {
        cases::check_count(input, limits.cases)?;
        input.iter().zip(1..).try_for_each(|(pieces, number)| {
            at_most(phrase!("the number of pieces in case {number}", number), pieces.len(), limits.pieces)?;
            let side = pieces.iter().map(|piece| piece.longer_side()).max().unwrap_or(0);
            at_most(phrase!("a side in case {number}", number), side, limits.side)
        })
    }

    fn describe_limits(limits: &Limits) -> Message {
        let [cases, pieces, side] = [limits.cases, limits.pieces, limits.side].map(|size| pretty_number(size as u64));
        message!("T ≤ {cases}, n ≤ {pieces}, sides ≤ {side}", cases, pieces, side)
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        shrinking::list(input, |pieces| shrinking::list(pieces, Piece::shrink))
    }
}

/// The longest side in any case.
pub(crate) fn longest_side(cases: &[Vec<Piece>]) -> usize {
    cases.iter().flatten().map(|piece| piece.longer_side()).max().unwrap_or(1)
}

/// Tables of values in a few sizes. Each is filled once, since that takes longer than solving or checking a file.
pub(crate) struct Tables<T>([OnceLock<T>; MAX_SIDE.ilog2() as usize + 2]);

impl<T> Tables<T> {
    pub(crate) const fn new() -> Self {
        Self([const { OnceLock::new() }; _])
    }

    /// One that has every piece of these cases. `fill` makes the table up to a side.
    pub(crate) fn covering(&self, cases: &[Vec<Piece>], fill: fn(usize) -> T) -> &T {
        let side = longest_side(cases).next_power_of_two();
        self.0[side.ilog2() as usize].get_or_init(|| fill(side.min(MAX_SIDE)))
    }
}

fn read_piece(scanner: &mut Scanner, number: usize) -> Result<Piece, ReadError> {
    let rows = scanner.size(phrase!("the number of rows of piece {number}", number), 1..=MAX_SIDE)?;
    let columns = scanner.size(phrase!("the number of columns of piece {number}", number), 1..=MAX_SIDE)?;
    match (Piece { rows, columns }) {
        Piece::SQUARE => Err(scanner.error(message!("piece {number} is 1 × 1, so the game would be over", number))),
        piece => Ok(piece),
    }
}

pub(crate) fn read_outcome(pieces: &[Piece], scanner: &mut Scanner) -> Result<Outcome<Break>, ReadError> {
    Outcome::read(scanner, |scanner| {
        let number = scanner.size(phrase!("the piece to break"), 1..=pieces.len())?;
        let Piece { rows, columns } = pieces[number - 1];
        let groove = match scanner.word(&["R", "C"])? {
            0 if rows == 1 => {
                return Err(
                    scanner.error(message!("piece {number} has one row, so it cannot break after a row", number))
                );
            }
            0 => Groove::Row(scanner.size(phrase!("the row after which piece {number} breaks", number), 1..=rows - 1)?),
            _ if columns == 1 => {
                let cause = message!("piece {number} has one column, so it cannot break after a column", number);
                return Err(scanner.error(cause));
            }
            _ => {
                let what = phrase!("the column after which piece {number} breaks", number);
                Groove::Column(scanner.size(what, 1..=columns - 1)?)
            }
        };
        Ok(Break { piece: number - 1, groove })
    })
}
