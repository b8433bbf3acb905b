//! Replaying moves on a small or thin board, each in time linear in the *shorter* side.

use crate::problems::bit_board::BitBoard;
use crate::problems::stones::moves::{Axis, Move};

/// A board whose long lines are rings, each of which rotates by moving its start. Only a move across
/// the rings touches cells: one in each.
pub(super) struct Rings {
    /// The direction of the long lines.
    axis: Axis,
    length: usize,
    /// A byte to a cell, ring after ring.
    cells: Vec<u8>,
    starts: Vec<usize>,
    /// Room for one line across the rings.
    spare: Vec<u8>,
}

impl Rings {
    pub(super) fn new(board: &BitBoard) -> Self {
        let (count, length) = (board.rows().min(board.columns()), board.rows().max(board.columns()));
        let (axis, cells) = if board.rows() == count {
            (Axis::Row, board.to_bytes())
        } else {
            (Axis::Column, board.transposed().to_bytes())
        };
        Self { axis, length, cells, starts: vec![0; count], spare: vec![0; count] }
    }

    pub(super) fn apply(&mut self, moves: &[Move]) {
        let (count, length) = (self.starts.len(), self.length);
        for step in moves {
            let line = step.line as usize;
            if step.axis == self.axis {
                self.starts[line] = wrap(self.starts[line] + length - step.shift(length), length);
                continue;
            }
            let shift = step.shift(count);
            for ring in 0..count {
                self.spare[wrap(ring + shift, count)] = self.cells[self.index(ring, line)];
            }
            for ring in 0..count {
                let index = self.index(ring, line);
                self.cells[index] = self.spare[ring];
            }
        }
    }

    pub(super) fn finish(&self) -> BitBoard {
        let is_stone = |cell| self.cells[self.index(cell / self.length, cell % self.length)] == 1;
        let board = BitBoard::from_fn(self.starts.len(), self.length, is_stone);
        if self.axis == Axis::Row { board } else { board.transposed() }
    }

    #[inline]
    fn index(&self, ring: usize, position: usize) -> usize {
        ring * self.length + wrap(self.starts[ring] + position, self.length)
    }
}

/// The remainder of a value below twice the length, without a division or a branch.
#[inline]
pub(super) fn wrap(value: usize, length: usize) -> usize {
    value.min(value.wrapping_sub(length))
}
