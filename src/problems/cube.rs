//! `cube`: a pursuit along the edges of an n-cube whose vertices vanish behind the pieces.

pub(crate) mod search;

use std::fmt::{self, Display};

use super::games::write_lines;
use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::{cases, shrinking};
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_DIMENSION: u32 = 6;
/// The most vertices left in the largest dimension. Any smaller cube is searched whole.
const MAX_VERTICES_LEFT: u32 = 30;

pub(crate) struct Cube;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Player {
    Pursuer,
    Evader,
}

impl Player {
    pub(crate) fn read(scanner: &mut Scanner) -> Result<Self, ReadError> {
        Ok([Self::Pursuer, Self::Evader][scanner.word(&["PURSUER", "EVADER"])?])
    }
}

impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pursuer => "PURSUER",
            Self::Evader => "EVADER",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) dimension: u32,
    pub(crate) mover: Player,
    pub(crate) evader: u32,
    pub(crate) pursuer: u32,
    /// A bit for each vertex that is not removed, those under the pieces included.
    pub(crate) left: u64,
}

/// The set of a cube's vertices.
pub(crate) fn whole(dimension: u32) -> u64 {
    u64::MAX >> (64 - (1 << dimension))
}

pub(crate) fn vertices(set: u64) -> impl Iterator<Item = u32> {
    (0..64).filter(move |vertex| set >> vertex & 1 == 1)
}

/// The most vertices that a position in this dimension may have left.
pub(crate) fn most_vertices(dimension: u32) -> u32 {
    if dimension == MAX_DIMENSION { MAX_VERTICES_LEFT } else { 1 << dimension }
}

impl Position {
    /// The original question: a whole cube, and the pieces in opposite corners.
    pub(crate) fn opposite_corners(dimension: u32, mover: Player) -> Self {
        Self { dimension, mover, evader: 0, pursuer: (1 << dimension) - 1, left: whole(dimension) }
    }

    /// The same game under a symmetry of the cube: the `flipped` digits of each vertex are
    /// inverted, and all are then put in the order of `axes`.
    pub(crate) fn turned(self, flipped: u32, axes: &[u32]) -> Self {
        self.renamed(|vertex| axes.iter().fold(0, |renamed, axis| renamed << 1 | ((vertex ^ flipped) >> axis & 1)))
    }

    fn renamed(self, rename: impl Fn(u32) -> u32) -> Self {
        let left = vertices(self.left).fold(0, |left, vertex| left | 1 << rename(vertex));
        Self { evader: rename(self.evader), pursuer: rename(self.pursuer), left, ..self }
    }

    fn read(scanner: &mut Scanner) -> Result<Self, ReadError> {
        let dimension = scanner.int(phrase!("the dimension"), 1..=i64::MAX)?;
        if dimension > MAX_DIMENSION.into() {
            let cause = message!(
                "a {dimension}-cube is too large to search; the dimension can be at most {most}",
                dimension,
                most = MAX_DIMENSION
            );
            return Err(scanner.error(cause));
        }
        let (dimension, last) = (dimension as u32, (1 << dimension) - 1);
        let mover = [Player::Evader, Player::Pursuer][scanner.word(&["E", "P"])?];
        let evader = scanner.int(phrase!("the evader's vertex"), 0..=last)? as u32;
        let pursuer = scanner.int(phrase!("the pursuer's vertex"), 0..=last)? as u32;
        if evader == pursuer {
            return Err(
                scanner.error(message!("both pieces stand on vertex {evader}, so the game would be over", evader))
            );
        }
        let removed = scanner.int(phrase!("the number of removed vertices"), 0..=last - 1)?;
        let (remaining, most) = (last + 1 - removed, most_vertices(dimension));
        if remaining > most.into() {
            return Err(scanner.error(message!(
                "a {dimension}-cube with {remaining} vertices left is too large to search; at most {most} can be left",
                dimension,
                remaining,
                most
            )));
        }
        let mut left = whole(dimension);
        for _ in 0..removed {
            let vertex = scanner.int(phrase!("a removed vertex"), 0..=last)? as u32;
            if vertex == evader || vertex == pursuer {
                return Err(scanner.error(message!("vertex {vertex} is removed, but a piece stands on it", vertex)));
            }
            if left >> vertex & 1 == 0 {
                return Err(scanner.error(message!("vertex {vertex} is removed twice", vertex)));
            }
            left ^= 1 << vertex;
        }
        Ok(Self { dimension, mover, evader, pursuer, left })
    }

    fn write(&self, writer: &mut Writer) {
        writer.int(self.dimension).token(if self.mover == Player::Evader { "E" } else { "P" }).end_line();
        writer.int(self.evader).int(self.pursuer).end_line();
        let removed = whole(self.dimension) & !self.left;
        writer.int(removed.count_ones()).ints(vertices(removed)).end_line();
    }

    /// A face of the cube that holds both pieces, or else one vertex less.
    fn shrink(&self) -> impl Iterator<Item = Self> {
        let shared_axes = (0..self.dimension).filter(|axis| (self.evader ^ self.pursuer) >> axis & 1 == 0);
        let faces = shared_axes.map(|axis| {
            let on_face = vertices(self.left).filter(|vertex| (vertex ^ self.evader) >> axis & 1 == 0);
            let face = Self { dimension: self.dimension - 1, left: on_face.map(|vertex| 1 << vertex).sum(), ..*self };
            face.renamed(|vertex| (vertex >> (axis + 1) << axis) | (vertex % (1 << axis)))
        });
        let empty = vertices(self.left & !(1 << self.evader | 1 << self.pursuer));
        faces.chain(empty.map(|vertex| Self { left: self.left ^ 1 << vertex, ..*self }))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) cases: usize,
    pub(crate) dimension: u32,
}

impl Problem for Cube {
    const NAME: &'static str = "cube";
    const STATEMENT: Translated<&'static str> = markdown!("cube");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/cube");
    const SAMPLES: &'static [Sample] = &[Sample {
        input: "4\n3 P\n0 7\n0\n3 E\n0 7\n0\n5 E\n0 31\n0\n2 E\n0 1\n1 2\n",
        answer: "EVADER\nPURSUER\nEVADER\nPURSUER\n",
    }];

    type Input = Vec<Position>;
    type Answer = Vec<Player>;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, Position::read)
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        cases::write(input, writer, Position::write);
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, |_, scanner| Player::read(scanner))
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        write_lines(answer, writer);
    }

    fn check_limits(limits: &Limits, input: &Self::Input) -> Result<(), Message> {
        cases::check_count(input, limits.cases)?;
        input.iter().zip(1..).try_for_each(|(position, number)| {
            at_most(phrase!("the dimension in case {number}", number), position.dimension, limits.dimension)
        })
    }

    fn describe_limits(&Limits { cases, dimension }: &Limits) -> Message {
        match dimension {
            MAX_DIMENSION => message!(
                "T ≤ {cases}, n ≤ {dimension}; for n = {dimension}, at most {most} vertices left",
                most = MAX_VERTICES_LEFT,
                cases,
                dimension
            ),
            _ => format!("T ≤ {cases}, n ≤ {dimension}").into(),
        }
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        shrinking::list(input, Position::shrink)
    }
}
