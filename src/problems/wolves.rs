//! `wolves`: n wolves that only step up hunt one sheep on the dark squares of a 2n × 2n board.

pub(crate) mod search;

use std::fmt::{self, Display};

use super::games::write_lines;
use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::{cases, shrinking};
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_WOLVES: usize = 4;

pub(crate) struct Wolves;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    Wolves,
    Sheep,
}

impl Side {
    pub(crate) fn read(scanner: &mut Scanner) -> Result<Self, ReadError> {
        Ok([Self::Wolves, Self::Sheep][scanner.word(&["WOLVES", "SHEEP"])?])
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Wolves { Self::Sheep } else { Self::Wolves }
    }
}

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wolves => "WOLVES",
            Self::Sheep => "SHEEP",
        })
    }
}

/// Row and column, from 0 at the bottom left.
pub(crate) type Square = (usize, usize);

pub(crate) fn is_dark((row, column): Square) -> bool {
    (row + column) % 2 == 0
}

/// The dark squares of the board for this many wolves, from the bottom row up.
pub(crate) fn dark_squares(wolves: usize) -> impl Iterator<Item = Square> {
    let side = 2 * wolves;
    (0..side).flat_map(move |row| (0..side).map(move |column| (row, column))).filter(|&square| is_dark(square))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) mover: Side,
    /// The wolves' squares, sorted. Their number gives the size of the board.
    pub(crate) wolves: Vec<Square>,
    pub(crate) sheep: Square,
}

impl Position {
    pub(crate) fn new(mover: Side, mut wolves: Vec<Square>, sheep: Square) -> Self {
        wolves.sort_unstable();
        Self { mover, wolves, sheep }
    }

    /// The original question, with the sheep on this dark square of the top row, from 0.
    pub(crate) fn start(wolves: usize, sheep_place: usize) -> Self {
        Self::new(Side::Wolves, dark_squares(wolves).take(wolves).collect(), (2 * wolves - 1, 2 * sheep_place + 1))
    }

    pub(crate) fn side(&self) -> usize {
        2 * self.wolves.len()
    }

    fn read(scanner: &mut Scanner) -> Result<Self, ReadError> {
        let count = scanner.int(phrase!("the number of wolves"), 1..=i64::MAX)?;
        if count > MAX_WOLVES as i64 {
            let cause = message!(
                "a game of {count} wolves is too large to search; there can be at most {most}",
                count,
                most = MAX_WOLVES
            );
            return Err(scanner.error(cause));
        }
        let count = count as usize;
        let mover = [Side::Wolves, Side::Sheep][scanner.word(&["W", "S"])?];
        let (start, side) = (scanner.mark(), 2 * count);
        let (mut wolves, mut sheep) = (Vec::new(), Vec::new());
        for row in (0..side).rev() {
            let row_start = scanner.mark();
            let cells = scanner.token(phrase!("row {row} of the board", row = side - row))?;
            for (column, cell) in cells.iter().enumerate().take(side) {
                let fault = |cause: Message| Err(ReadError::at(scanner.place(row_start + column), cause));
                match cell.to_ascii_uppercase() {
                    b'.' => {}
                    b'W' | b'S' if !is_dark((row, column)) => {
                        return fault(message!("this piece stands on a light square; the bottom left square is dark"));
                    }
                    b'W' => wolves.push((row, column)),
                    b'S' => sheep.push((row, column)),
                    _ => return fault(message!("a row holds only `.`, `W` and `S`, but this is {cells}", cells)),
                }
            }
            if cells.len() != side {
                return Err(scanner.error(message!("a row must have {side} squares, unlike {cells}", side, cells)));
            }
        }
        if wolves.len() != count || sheep.len() != 1 {
            let cause = message!(
                "the board must hold {count} letter `W` and one `S`, but it holds {wolves} and {sheep}"
                    | "the board must hold {count} letters `W` and one `S`, but it holds {wolves} and {sheep}",
                count,
                wolves = wolves.len(),
                sheep = sheep.len()
            );
            return Err(ReadError::at(scanner.place(start), cause));
        }
        Ok(Self::new(mover, wolves, sheep[0]))
    }

    fn write(&self, writer: &mut Writer) {
        writer.int(self.wolves.len()).token(if self.mover == Side::Wolves { "W" } else { "S" }).end_line();
        for row in (0..self.side()).rev() {
            let cell = |column| match (row, column) {
                square if square == self.sheep => b'S',
                square if self.wolves.contains(&square) => b'W',
                _ => b'.',
            };
            writer.token((0..self.side()).map(cell).collect::<Vec<_>>()).end_line();
        }
    }

    /// The game without one wolf, on a window of the board that is two squares smaller.
    fn cropped(&self, dropped: usize, (bottom, left): Square) -> Option<Self> {
        let moved = |&(row, column): &Square| {
            let square = (row.checked_sub(bottom)?, column.checked_sub(left)?);
            (square.0.max(square.1) < self.side() - 2).then_some(square)
        };
        let wolves = shrinking::without(&self.wolves, dropped..dropped + 1);
        Some(Self::new(self.mover, wolves.iter().map(moved).collect::<Option<_>>()?, moved(&self.sheep)?))
    }

    /// The game with one wolf a step higher, and so shorter.
    fn advanced(&self, wolf: usize, sideways: isize) -> Option<Self> {
        let (row, column) = self.wolves[wolf];
        let target = (row + 1, column.checked_add_signed(sideways)?);
        let is_free = target.0.max(target.1) < self.side() && target != self.sheep && !self.wolves.contains(&target);
        let mut wolves = self.wolves.clone();
        wolves[wolf] = target;
        is_free.then(|| Self::new(self.mover, wolves, self.sheep))
    }

    fn shrink(&self) -> impl Iterator<Item = Self> {
        const DARK_CORNERS: [Square; 5] = [(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)];
        let wolves = 0..self.wolves.len();
        let cropped = wolves.clone().flat_map(|wolf| DARK_CORNERS.map(|corner| self.cropped(wolf, corner)));
        cropped.chain(wolves.flat_map(|wolf| [-1, 1].map(|sideways| self.advanced(wolf, sideways)))).flatten()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) cases: usize,
    pub(crate) wolves: usize,
}

impl Problem for Wolves {
    const NAME: &'static str = "wolves";
    const STATEMENT: Translated<&'static str> = markdown!("wolves");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/wolves");
    const SAMPLES: &'static [Sample] = &[Sample {
        input: "3\n1 W\n.S\nW.\n2 S\n....\n..W.\n.S..\nW...\n\
                4 W\n...S....\n........\n........\n........\n........\n........\n........\nW.W.W.W.\n",
        answer: "SHEEP\nSHEEP\nWOLVES\n",
    }];

    type Input = Vec<Position>;
    type Answer = Vec<Side>;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, Position::read)
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        cases::write(input, writer, Position::write);
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, |_, scanner| Side::read(scanner))
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        write_lines(answer, writer);
    }

    fn check_limits(limits: &Limits, input: &Self::Input) -> Result<(), Message> {
        cases::check_count(input, limits.cases)?;
        input.iter().zip(1..).try_for_each(|(position, number)| {
            at_most(phrase!("the number of wolves in case {number}", number), position.wolves.len(), limits.wolves)
        })
    }

    fn describe_limits(limits: &Limits) -> Message {
        format!("T ≤ {}, n ≤ {}", limits.cases, limits.wolves).into()
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        shrinking::list(input, Position::shrink)
    }
}
