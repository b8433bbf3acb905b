//! The Sprague–Grundy value of every piece of chocolate up to a given side.

use std::collections::HashMap;

use crate::problems::chocolate::{Piece, Tables};

/// The table of values.
///
/// Filling it cell by cell takes cubic time. But the values that breaks across the columns
/// can reach depend only on the piece's own row of the table, and few rows differ: 54 of the first
/// 5000. So equal rows share one [`Row`] until they part, and the time is quadratic.
pub(super) struct Values {
    rows: Vec<Row>,
    /// For each number of rows of a piece, less 1, its index in `rows`.
    row_of: Vec<usize>,
    /// Where to go from a row that has another value at some index: (row, index, value).
    forks: HashMap<(usize, usize, u8), usize>,
}

/// A row of the table. Both lists are indexed by a piece's number of columns, less 1.
struct Row {
    values: Vec<u8>,
    /// A bit for each value that a break after a column reaches. It is one longer than `values`.
    options: Vec<u64>,
    /// The fewest columns that a break may leave on either side.
    margin: usize,
}

impl Row {
    fn empty(margin: usize) -> Self {
        Self { values: Vec::new(), options: vec![0], margin }
    }

    fn push(&mut self, value: u8) {
        self.values.push(value);
        let parts = self.values.iter().zip(self.values.iter().rev()).take(self.values.len().div_ceil(2));
        self.options.push(parts.skip(self.margin - 1).fold(0, |options, (left, right)| options | 1 << (left ^ right)));
    }
}

impl Values {
    pub(super) fn covering(cases: &[Vec<Piece>]) -> &'static Self {
        static TABLES: Tables<Values> = Tables::new();
        TABLES.covering(cases, Self::up_to)
    }

    fn up_to(side: usize) -> Self {
        // A piece of one row keeps two squares in each part; all others start out alike.
        let row_of = (0..side).map(|index| index.min(1)).collect();
        let mut table = Self { rows: vec![Row::empty(2), Row::empty(1)], row_of, forks: HashMap::new() };
        for long in 0..side {
            for short in 0..=long {
                let options = table.options(short, long) | table.options(long, short);
                let value = options.trailing_ones() as u8;
                table.set(short, long, value);
                if short != long {
                    table.set(long, short, value);
                }
            }
        }
        table
    }

    /// The value of several pieces side by side: 0 when the player to move loses.
    pub(super) fn of(&self, pieces: &[Piece]) -> u8 {
        pieces.iter().fold(0, |sum, piece| sum ^ self.rows[self.row_of[piece.rows - 1]].values[piece.columns - 1])
    }

    fn options(&self, row: usize, index: usize) -> u64 {
        self.rows[self.row_of[row]].options[index]
    }

    /// Sets a value. Each row is set in the order of its indices.
    fn set(&mut self, row: usize, index: usize, value: u8) {
        loop {
            let shared = self.row_of[row];
            match self.rows[shared].values.get(index) {
                None => return self.rows[shared].push(value),
                Some(&known) if known == value => return,
                Some(_) => {}
            }
            self.row_of[row] = *self.forks.entry((shared, index, value)).or_insert_with(|| {
                let Row { values, options, margin } = &self.rows[shared];
                let fork =
                    Row { values: values[..index].to_vec(), options: options[..=index].to_vec(), margin: *margin };
                self.rows.push(fork);
                self.rows.len() - 1
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::chocolate::MAX_SIDE;
    use crate::problems::chocolate::grundy::Grundy;

    #[test]
    fn the_checkers_table_has_the_same_values() {
        for side in (1..=40).chain([1700]) {
            let (ours, theirs) = (Values::up_to(side), Grundy::up_to(side));
            for piece in (1..=side).flat_map(|rows| (1..=side).map(move |columns| Piece { rows, columns })).skip(1) {
                assert_eq!(ours.of(&[piece]), theirs.of(&[piece]), "{piece:?}");
            }
        }
    }

    #[test]
    fn each_value_is_the_least_that_no_safe_break_reaches() {
        let values = Values::up_to(MAX_SIDE);
        assert_eq!(values.rows.len(), 54);
        let sides = || (1..=70).chain([111, 499, 500, 1693, MAX_SIDE - 1, MAX_SIDE]);
        for piece in sides().flat_map(|rows| sides().map(move |columns| Piece { rows, columns })) {
            let safe =
                piece.grooves().map(|groove| piece.parts(groove)).filter(|parts| !parts.contains(&Piece::SQUARE));
            let reached: Vec<_> = safe.map(|parts| values.of(&parts)).collect();
            assert_eq!(Some(values.of(&[piece])), (0..64).find(|value| !reached.contains(value)), "{piece:?}");
        }
    }
}
