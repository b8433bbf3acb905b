//! A rectangle of bits, the form in which guards and stones keep their boards.

mod pack;
pub(crate) mod text;

use std::ops::Range;

/// The most cells of any board: four states for each of them still fit in 32 bits.
pub(crate) const MAX_CELLS: usize = 1_000_000_000;

/// A bit for each cell, numbered row by row from 0. Rows are not padded, so a thin board wastes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BitBoard {
    rows: usize,
    columns: usize,
    /// Bits past the last cell are 0, and reach far enough for a whole word at any cell.
    words: Vec<u64>,
}

/// A word whose lowest `count` bits are set. `count` runs from 1 to 64.
#[inline]
pub(crate) fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// Splits a range into pieces that fit a word: each one's start and length.
#[inline]
pub(crate) fn word_spans(range: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    let end = range.end;
    range.step_by(64).map(move |start| (start, (end - start).min(64)))
}

/// The positions of the set bits of consecutive words.
#[inline]
pub(crate) fn ones_of(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, mut word)| {
        std::iter::from_fn(move || {
            let position = (word != 0).then(|| index * 64 + word.trailing_zeros() as usize);
            word &= word.wrapping_sub(1);
            position
        })
    })
}

impl BitBoard {
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns, words: vec![0; rows * columns / 64 + 2] }
    }

    /// The board for which `is_set` gives each cell by its number, in order.
    pub(crate) fn from_fn(rows: usize, columns: usize, mut is_set: impl FnMut(usize) -> bool) -> Self {
        let mut board = Self::new(rows, columns);
        for cell in 0..rows * columns {
            board.words[cell / 64] |= u64::from(is_set(cell)) << (cell % 64);
        }
        board
    }

    #[inline]
    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    #[inline]
    pub(crate) fn cells(&self) -> usize {
        self.rows * self.columns
    }

    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(crate) fn get(&self, cell: usize) -> bool {
        self.words[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: usize, value: bool) {
        let word = &mut self.words[cell / 64];
        *word = *word & !(1 << (cell % 64)) | u64::from(value) << (cell % 64);
    }

    /// The 64 cells from `cell` on, which may run into the next rows.
    #[inline]
    pub(crate) fn word_at(&self, cell: usize) -> u64 {
        let pair = u128::from(self.words[cell / 64 + 1]) << 64 | u128::from(self.words[cell / 64]);
        (pair >> (cell % 64)) as u64
    }

    /// Sets the cells from `cell` on whose bits are set. None may lie past the last cell.
    #[inline]
    pub(crate) fn add_word(&mut self, cell: usize, bits: u64) {
        let pair = u128::from(bits) << (cell % 64);
        self.words[cell / 64 + 1] |= (pair >> 64) as u64;
        self.words[cell / 64] |= pair as u64;
    }

    /// [`Self::add_word`] where all later cells are empty. It writes each word before it reads it,
    /// which halves the page faults of a fresh board.
    #[inline]
    fn append_word(&mut self, cell: usize, bits: u64) {
        let pair = &mut self.words[cell / 64..cell / 64 + 2];
        pair[1] = bits >> 1 >> (63 - cell % 64);
        pair[0] |= bits << (cell % 64);
    }

    pub(crate) fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn ones(&self) -> impl Iterator<Item = usize> {
        ones_of(self.words.iter().copied())
    }

    /// The cells in which two boards of one size differ.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = usize> {
        ones_of(self.words.iter().zip(&other.words).map(|(own, others)| own ^ others))
    }

    /// A byte for each cell, 0 or 1.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        (0..self.cells()).map(|cell| u8::from(self.get(cell))).collect()
    }

    pub(crate) fn transposed(&self) -> Self {
        let mut turned = Self::new(self.columns, self.rows);
        for (top, height) in word_spans(0..self.rows) {
            for (left, width) in word_spans(0..self.columns) {
                let mut block = [0; 64];
                for (row, word) in block[..height].iter_mut().enumerate() {
                    *word = self.word_at((top + row) * self.columns + left);
                }
                transpose_block(&mut block);
                for (column, &word) in block[..width].iter().enumerate() {
                    turned.add_word((left + column) * self.rows + top, word);
                }
            }
        }
        turned
    }

    pub(crate) fn without_rows(&self, cut: &Range<usize>) -> Self {
        let (first, removed) = (cut.start * self.columns, cut.len() * self.columns);
        let source = |cell| if cell < first { cell } else { cell + removed };
        Self::from_fn(self.rows - cut.len(), self.columns, |cell| self.get(source(cell)))
    }

    pub(crate) fn without_columns(&self, cut: &Range<usize>) -> Self {
        self.transposed().without_rows(cut).transposed()
    }

    pub(crate) fn without_cells(&self, cells: &[usize]) -> Self {
        let mut board = self.clone();
        cells.iter().for_each(|&cell| board.set(cell, false));
        board
    }
}

/// Swaps the off-diagonal quarters, then those of each quarter, and so on.
fn transpose_block(block: &mut [u64; 64]) {
    #[inline(always)]
    fn swap_quarters<const SIDE: usize>(block: &mut [u64; 64]) {
        let low_halves = u64::MAX / ((1 << SIDE) + 1);
        for square in block.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = square.split_at_mut(SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change = (*upper >> SIDE ^ *lower) & low_halves;
                *upper ^= change << SIDE;
                *lower ^= change;
            }
        }
    }
    swap_quarters::<32>(block);
    swap_quarters::<16>(block);
    swap_quarters::<8>(block);
    swap_quarters::<4>(block);
    swap_quarters::<2>(block);
    swap_quarters::<1>(block);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn transposing_by_blocks_equals_transposing_by_cells() {
        let mut random = Random::for_test(0);
        for (rows, columns) in [(1, 1), (1, 200), (3, 64), (64, 64), (65, 63), (130, 7), (129, 191)] {
            let board = BitBoard::from_fn(rows, columns, |_| random.chance(1, 2));
            let plain = BitBoard::from_fn(columns, rows, |cell| board.get(cell % rows * columns + cell / rows));
            assert_eq!(board.transposed(), plain, "{rows} × {columns}");
        }
    }

    #[test]
    fn cutting_lines_keeps_the_other_cells() {
        let diagonal = BitBoard::from_fn(3, 3, |cell| cell % 4 == 0);
        assert_eq!(diagonal.without_rows(&(1..2)).to_bytes(), [1, 0, 0, 0, 0, 1]);
        assert_eq!(diagonal.without_columns(&(0..1)).to_bytes(), [0, 0, 1, 0, 0, 1]);
    }
}
