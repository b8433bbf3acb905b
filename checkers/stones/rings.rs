//! Replaying moves with the long lines as rings, each of which rotates by moving its start.
//!
//! A move across the rings is put off until another line across them moves. Then it takes a step for every 64 rings,
//! and one for each that is turned. So this suits a thin board, and any board on which lines are soon turned back:
//! the usual cycle of three cells takes constant time.

use crate::problems::bit_board::{BitBoard, bits_of, low_bits, word_at, word_spans};
use crate::problems::stones::Shape;
use crate::problems::stones::moves::{Axis, Move};

pub(super) struct Rings {
    /// The direction of the long lines.
    axis: Axis,
    /// A column for each ring, so that a line across them is a row. Empty columns make a row fill whole words,
    /// or else lie within one.
    cells: BitBoard,
    starts: Vec<usize>,
    /// A bit for each ring, and one for each whose start is not 0.
    used: Vec<u64>,
    turned: Vec<u64>,
    put_off: PutOff,
    /// Room for one line across the rings, followed by its own beginning, so that no read has to wrap.
    spare: Vec<u64>,
}

/// A line across the rings, whose cells have yet to move this far.
#[derive(Clone, Copy, Default)]
struct PutOff {
    position: usize,
    shift: usize,
}

impl Rings {
    pub(super) fn new(board: &BitBoard) -> Self {
        let count = board.rows().min(board.columns());
        let width = count.next_power_of_two().min(count.next_multiple_of(64));
        let (axis, cells) = match board.rows() == count {
            true => (Axis::Row, board.clone().with_rows(width).transposed()),
            false if width == count => (Axis::Column, board.clone()),
            false => (Axis::Column, board.transposed().with_rows(width).transposed()),
        };
        let (turned, spare) = (vec![0; count.div_ceil(64)], vec![0; count / 64 + 2]);
        let used = word_spans(0..count).map(|(_, rings)| low_bits(rings)).collect();
        Self { axis, cells, starts: vec![0; count], used, turned, put_off: PutOff::default(), spare }
    }

    /// The board's rows and columns.
    pub(super) fn shape(&self) -> Shape {
        let (length, count) = (self.cells.rows(), self.starts.len());
        if self.axis == Axis::Row { [count, length] } else { [length, count] }
    }

    pub(super) fn turned_count(&self) -> usize {
        self.turned.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn apply(&mut self, moves: &[Move]) {
        let (length, count) = (self.cells.rows(), self.starts.len());
        for step in moves {
            let line = step.line as usize;
            if step.axis == self.axis {
                self.turn(line, step.shift(length));
                continue;
            }
            if line != self.put_off.position {
                self.catch_up();
                self.put_off.position = line;
            }
            self.put_off.shift = wrap(self.put_off.shift + step.shift(count), count);
        }
    }

    #[inline]
    fn turn(&mut self, ring: usize, by: usize) {
        let (length, width, count) = (self.cells.rows(), self.cells.columns(), self.starts.len());
        let (old, new) = (self.starts[ring], wrap(self.starts[ring] + length - by, length));
        self.turned[ring / 64] ^= u64::from((old == 0) != (new == 0)) << (ring % 64);
        self.starts[ring] = new;
        let PutOff { position, shift } = self.put_off;
        if shift != 0 && by != 0 {
            // The cell that the turn takes out of that line is still in another ring. The one that it brings
            // takes that place, and the cell that is only waiting in this ring stays in the line.
            let cell = |ring: usize, start: usize| wrap(start + position, length) * width + ring;
            let other = wrap(ring + count - shift, count);
            let (leaving, coming, waiting) = (cell(other, self.starts[other]), cell(ring, new), cell(ring, old));
            self.cells.swap(leaving, waiting);
            self.cells.swap(leaving, coming);
        }
    }

    #[inline]
    fn catch_up(&mut self) {
        if self.put_off.shift != 0 {
            let PutOff { position, shift } = std::mem::take(&mut self.put_off);
            self.rotate_across(position, shift);
        }
    }

    fn rotate_across(&mut self, position: usize, shift: usize) {
        let (length, width, count) = (self.cells.rows(), self.cells.columns(), self.starts.len());
        let (words, starts, turned) = (self.cells.words_mut(), &self.starts[..], &self.turned[..]);
        let cell_of = |ring: usize| wrap(starts[ring] + position, length) * width + ring;
        let (first, offset) = (position * width / 64, position * width % 64);
        let spare = &mut self.spare[..];
        for index in 0..turned.len() {
            let mut word = words[first + index] >> offset & !turned[index];
            for bit in bits_of(turned[index]) {
                let cell = cell_of(64 * index + bit);
                word |= (words[cell / 64] >> (cell % 64) & 1) << bit;
            }
            spare[index] = word;
        }
        append_beginning(spare, count);
        let mut from = wrap(count - shift, count);
        for index in 0..turned.len() {
            let changes = (spare[index] ^ word_at(spare, from)) & self.used[index];
            words[first + index] ^= (changes & !turned[index]) << offset;
            // Which cells change cannot be predicted, so all are written.
            for bit in bits_of(turned[index]) {
                let cell = cell_of(64 * index + bit);
                words[cell / 64] ^= (changes >> bit & 1) << (cell % 64);
            }
            from = wrap(from + 64, count);
        }
    }

    pub(super) fn finish(&mut self) -> BitBoard {
        self.catch_up();
        let (length, count) = (self.cells.rows(), self.starts.len());
        if self.axis == Axis::Column && self.cells.columns() == count && self.turned_count() == 0 {
            return self.cells.clone();
        }
        let (unturned, mut rings) = (self.cells.transposed(), BitBoard::new(count, length));
        for (first, &start) in (0..).step_by(length).zip(&self.starts) {
            for (from, width) in word_spans(start..length).chain(word_spans(0..start)) {
                let bits = unturned.word_at(first + from) & low_bits(width);
                rings.add_word(first + wrap(from + length - start, length), bits);
            }
        }
        if self.axis == Axis::Row { rings } else { rings.transposed() }
    }
}

/// Puts the first word of a line of bits after its end.
#[inline(always)]
pub(super) fn append_beginning(line: &mut [u64], length: usize) {
    let (last, used) = (length / 64, length % 64);
    let beginning = u128::from(line[0]) << used;
    line[last] = line[last] & ((1 << used) - 1) | beginning as u64;
    line[last + 1] = (beginning >> 64) as u64;
}

/// The remainder of a value below twice the length, without a division or a branch.
#[inline]
pub(super) fn wrap(value: usize, length: usize) -> usize {
    value.min(value.wrapping_sub(length))
}
