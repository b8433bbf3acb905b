//! The Sprague–Grundy values of pieces of chocolate, for the generator and the checker.
//!
//! Frozen with the generator. The solver has a table of its own, filled by another method.

use std::collections::{BTreeSet, HashMap};

use super::Piece;

/// The value given to a 1 × 1 piece. It marks the breaks that make one, which do not count.
const FORBIDDEN: u8 = 64;

/// The table of values, filled a row at a time. Only 54 of the first 5000 rows differ, and a row
/// follows from the pairs of different rows that it can break into, so most need no work.
pub(crate) struct Grundy {
    distinct: Vec<Row>,
    /// For each number of rows of a piece, less 1, its index in `distinct`.
    index_of: Vec<usize>,
}

/// A row of the table. Both lists are indexed by a piece's number of columns, less 1.
struct Row {
    values: Vec<u8>,
    /// A bit for each value that a break after a column reaches.
    reached: Vec<u64>,
}

/// The value of two parts as a set of bits, which is empty if either is 1 × 1.
fn reach(one: u8, other: u8) -> u64 {
    u64::from(one | other < FORBIDDEN) << ((one ^ other) % FORBIDDEN)
}

fn least_missing(set: u64) -> u8 {
    set.trailing_ones() as u8
}

impl Grundy {
    pub(crate) fn up_to(side: usize) -> Self {
        let mut table = Self { distinct: vec![Row::new(&vec![0; side], true)], index_of: vec![0] };
        let mut known = HashMap::new();
        while table.index_of.len() < side {
            let halves = table.index_of.iter().zip(table.index_of.iter().rev()).take(table.index_of.len().div_ceil(2));
            let pairs: BTreeSet<_> = halves.map(|(&top, &bottom)| (top.min(bottom), top.max(bottom))).collect();
            let index = *known.entry(pairs).or_insert_with_key(|pairs| table.row_breaking_into(pairs));
            table.index_of.push(index);
        }
        table
    }

    /// The value of several pieces side by side: 0 when the player to move loses.
    pub(crate) fn of(&self, pieces: &[Piece]) -> u8 {
        pieces.iter().fold(0, |sum, piece| sum ^ self.distinct[self.index_of[piece.rows - 1]].values[piece.columns - 1])
    }

    /// The index of the row whose breaks after a row give these pairs of rows.
    fn row_breaking_into(&mut self, pairs: &BTreeSet<(usize, usize)>) -> usize {
        let mut by_rows = vec![0; self.distinct[0].values.len()];
        for &(top, bottom) in pairs {
            let parts = self.distinct[top].values.iter().zip(&self.distinct[bottom].values);
            by_rows.iter_mut().zip(parts).for_each(|(set, (&top, &bottom))| *set |= reach(top, bottom));
        }
        let fits =
            |row: &Row| (0..by_rows.len()).all(|at| least_missing(by_rows[at] | row.reached[at]) == row.values[at]);
        self.distinct.iter().position(fits).unwrap_or_else(|| {
            self.distinct.push(Row::new(&by_rows, false));
            self.distinct.len() - 1
        })
    }
}

impl Row {
    /// Works a row out. `by_rows` holds the values that a break after a row reaches.
    fn new(by_rows: &[u64], is_first: bool) -> Self {
        let (mut values, mut reached) = (Vec::new(), Vec::new());
        for &by_rows in by_rows {
            let parts = values.iter().zip(values.iter().rev()).take(values.len().div_ceil(2));
            let by_columns = parts.fold(0, |set, (&left, &right)| set | reach(left, right));
            values.push(if is_first && values.is_empty() { FORBIDDEN } else { least_missing(by_rows | by_columns) });
            reached.push(by_columns);
        }
        Self { values, reached }
    }
}
