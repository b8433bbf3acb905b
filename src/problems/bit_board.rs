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

/// Byte i of an entry is bit i of its index.
static BITS_AS_BYTES: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | (bits % 2) as u64;
        bits += 1;
    }
    table
};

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

/// The positions of a word's set bits.
#[inline]
pub(crate) fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// The positions of the set bits of consecutive words.
#[inline]
pub(crate) fn ones_of(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, word)| bits_of(word).map(move |bit| index * 64 + bit))
}

/// The 64 bits from this one on.
#[inline]
pub(crate) fn word_at(words: &[u64], bit: usize) -> u64 {
    words[bit / 64 + 1] << 1 << (63 - bit % 64) | words[bit / 64] >> (bit % 64)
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

    /// The caller must set no bit past the last cell.
    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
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

    #[inline]
    pub(crate) fn swap(&mut self, one: usize, other: usize) {
        let differ = u64::from(self.get(one) != self.get(other));
        self.words[one / 64] ^= differ << (one % 64);
        self.words[other / 64] ^= differ << (other % 64);
    }

    /// The 64 cells from `cell` on, which may run into the next rows.
    #[inline]
    pub(crate) fn word_at(&self, cell: usize) -> u64 {
        word_at(&self.words, cell)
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

    /// The cells of either of two boards of one size.
    pub(crate) fn union(mut self, other: &Self) -> Self {
        self.words.iter_mut().zip(&other.words).for_each(|(own, others)| *own |= others);
        self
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
        let mut bytes = Vec::with_capacity(64 * self.words.len());
        for eight in self.words.iter().flat_map(|word| word.to_le_bytes()) {
            bytes.extend_from_slice(&BITS_AS_BYTES[usize::from(eight)].to_le_bytes());
        }
        bytes.truncate(self.cells());
        bytes
    }

    pub(crate) fn transposed(&self) -> Self {
        if self.rows == 1 || self.columns == 1 {
            return Self { rows: self.columns, columns: self.rows, words: self.words.clone() };
        }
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

    /// The board with empty rows added, to make this many.
    pub(crate) fn with_rows(mut self, rows: usize) -> Self {
        self.words.resize(rows * self.columns / 64 + 2, 0);
        Self { rows, ..self }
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
        for pair in 0..32 {
            let upper = pair / SIDE * 2 * SIDE + pair % SIDE;
            let change = (block[upper] >> SIDE ^ block[upper + SIDE]) & low_halves;
            block[upper] ^= change << SIDE;
            block[upper + SIDE] ^= change;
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
