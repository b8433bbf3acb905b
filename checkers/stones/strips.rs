//! Replaying moves on a large board that is kept as upright strips of 16 columns.
//!
//! A column move is then a masked copy within one strip, which the compiler vectorises, and a row
//! move takes one number from each strip. A board of 500 × 500 fits the nearest cache.

use super::rings::{append_beginning, wrap};
use crate::problems::bit_board::{BitBoard, low_bits, word_at, word_spans};
use crate::problems::stones::Shape;
use crate::problems::stones::moves::{Axis, Move};

const WIDTH: usize = u16::BITS as usize;
const STRIPS_PER_WORD: usize = 64 / WIDTH;
/// The rows of a strip that fill one cache line.
const BLOCK: usize = 32;

pub(super) struct Strips {
    rows: usize,
    columns: usize,
    /// The strips start at `origin`, on a cache line, and lie `stride` apart. What is beyond the
    /// last row or column means nothing.
    cells: Vec<u16>,
    origin: usize,
    stride: usize,
    /// Room for one strip or row, followed by its own beginning, so that no read has to wrap.
    spare_strip: Vec<u16>,
    spare_row: Vec<u64>,
}

impl Strips {
    /// Whether strips suit the board. A move is linear in the longer side, so a thin one is better as rings.
    pub(super) fn suits([rows, columns]: Shape) -> bool {
        rows >= BLOCK && columns >= 64 && rows.max(columns) / 32 <= rows.min(columns)
    }

    pub(super) fn new(board: &BitBoard) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        // An odd number of lines spreads a row over all the sets of the cache.
        let stride = (rows.div_ceil(BLOCK) | 1) * BLOCK;
        let words = columns.div_ceil(64);
        let mut cells = vec![0u16; words * STRIPS_PER_WORD * stride + BLOCK];
        let origin = cells.as_ptr().addr().wrapping_neg() % 64 / size_of::<u16>();
        for (strip, left) in cells[origin..].chunks_exact_mut(stride).zip((0..columns).step_by(WIDTH)) {
            for (row, cell) in strip[..rows].iter_mut().enumerate() {
                *cell = board.word_at(row * columns + left) as u16;
            }
        }
        Self {
            rows,
            columns,
            cells,
            origin,
            stride,
            spare_strip: vec![0; stride + 2 * BLOCK],
            spare_row: vec![0; words + 2],
        }
    }

    pub(super) fn apply(&mut self, moves: &[Move]) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            #[target_feature(enable = "avx2,bmi2")]
            fn apply_with_avx2(strips: &mut Strips, moves: &[Move]) {
                strips.apply_portably(moves);
            }
            // Replaying is most of the work of checking stones.
            // SAFETY: the processor has both features.
            #[allow(unsafe_code)]
            return unsafe { apply_with_avx2(self, moves) };
        }
        self.apply_portably(moves);
    }

    #[inline(always)]
    pub(super) fn apply_portably(&mut self, moves: &[Move]) {
        for step in moves {
            match step.axis {
                Axis::Row => self.rotate_row(step.line as usize, step.shift(self.columns)),
                Axis::Column => self.rotate_column(step.line as usize, step.shift(self.rows)),
            }
        }
    }

    #[inline(always)]
    fn rotate_column(&mut self, column: usize, shift: usize) {
        let rows = self.rows;
        let strip = &mut self.cells[self.origin + column / WIDTH * self.stride..][..rows.next_multiple_of(BLOCK)];
        let spare = &mut self.spare_strip[..];
        let blocks = strip.as_chunks_mut::<BLOCK>().0;
        for (index, block) in blocks.iter().enumerate() {
            *block_at(spare, index * BLOCK) = *block;
        }
        *block_at(spare, rows) = blocks[0];
        let mask = 1 << (column % WIDTH);
        let mut from = wrap(rows - shift, rows);
        for block in blocks {
            // Copies, so that the compiler need not fear that the two overlap.
            let (mut cells, source) = (*block, *block_at(spare, from));
            for at in 0..BLOCK {
                cells[at] = cells[at] & !mask | source[at] & mask;
            }
            *block = cells;
            from = wrap(from + BLOCK, rows);
        }
    }

    #[inline(always)]
    fn rotate_row(&mut self, row: usize, shift: usize) {
        let (columns, stride) = (self.columns, self.stride);
        let (cells, spare) = (&mut self.cells[self.origin..], &mut self.spare_row[..]);
        // Not a `zip`, which would be set up by a call and a division in every move.
        for (word, strips) in cells.chunks_exact(STRIPS_PER_WORD * stride).enumerate() {
            spare[word] = gather(strips, stride, row);
        }
        append_beginning(spare, columns);
        let mut from = wrap(columns - shift, columns);
        for strips in cells.chunks_exact_mut(STRIPS_PER_WORD * stride) {
            let word = word_at(spare, from);
            for strip in 0..STRIPS_PER_WORD {
                strips[strip * stride + row] = (word >> (strip * WIDTH)) as u16;
            }
            from = wrap(from + 64, columns);
        }
    }

    pub(super) fn finish(&self) -> BitBoard {
        let mut board = BitBoard::new(self.rows, self.columns);
        let groups = self.cells[self.origin..].chunks_exact(STRIPS_PER_WORD * self.stride);
        for (strips, (left, width)) in groups.zip(word_spans(0..self.columns)) {
            for row in 0..self.rows {
                board.add_word(row * self.columns + left, gather(strips, self.stride, row) & low_bits(width));
            }
        }
        board
    }
}

#[inline(always)]
fn block_at(cells: &mut [u16], start: usize) -> &mut [u16; BLOCK] {
    cells[start..].first_chunk_mut().expect("the spare strip has room for a block at every row")
}

/// A row's 64 cells in the first four strips.
#[inline(always)]
fn gather(strips: &[u16], stride: usize, row: usize) -> u64 {
    (0..STRIPS_PER_WORD).fold(0, |word, strip| word | u64::from(strips[strip * stride + row]) << (strip * WIDTH))
}
