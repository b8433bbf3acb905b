//! One case of `stones`, and when it can be solved.

use crate::problems::bit_board::BitBoard;
use crate::problems::shrinking::cuts;

/// Two boards of one size.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    pub(crate) start: BitBoard,
    pub(crate) target: BitBoard,
}

impl Case {
    pub(crate) fn rows(&self) -> usize {
        self.start.rows()
    }

    pub(crate) fn columns(&self) -> usize {
        self.start.columns()
    }

    pub(crate) fn is_line(&self) -> bool {
        self.rows() == 1 || self.columns() == 1
    }

    /// The least amount that rotates a single line into its target, found in linear time.
    /// Frozen: the generator calls it.
    pub(crate) fn rotation(&self) -> Option<usize> {
        memchr::memmem::find(&self.target.to_bytes().repeat(2), &self.start.to_bytes())
    }

    pub(crate) fn has_equal_counts(&self) -> bool {
        self.start.count() == self.target.count()
    }

    pub(crate) fn is_solvable(&self) -> bool {
        self.has_equal_counts() && (!self.is_line() || self.rotation().is_some())
    }

    fn map(&self, change: impl Fn(&BitBoard) -> BitBoard) -> Self {
        Self { start: change(&self.start), target: change(&self.target) }
    }

    pub(super) fn shrink(&self) -> impl Iterator<Item = Self> {
        let fewer_rows = cuts(self.rows()).map(|cut| self.map(|board| board.without_rows(&cut)));
        let fewer_columns = cuts(self.columns()).map(|cut| self.map(|board| board.without_columns(&cut)));
        // Stones go in pairs, so that a solvable case may stay solvable.
        let [starts, targets] = [&self.start, &self.target].map(|board| Vec::from_iter(board.ones()));
        let pairs = starts.len().min(targets.len());
        let fewer_pairs = (pairs > 0).then_some(0..pairs).into_iter().chain(cuts(pairs)).map(move |cut| Self {
            start: self.start.without_cells(&starts[cut.clone()]),
            target: self.target.without_cells(&targets[cut]),
        });
        let lighter_start =
            self.start.ones().map(|cell| Self { start: self.start.without_cells(&[cell]), ..self.clone() });
        let lighter_target =
            self.target.ones().map(|cell| Self { target: self.target.without_cells(&[cell]), ..self.clone() });
        fewer_rows.chain(fewer_columns).chain(fewer_pairs).chain(lighter_start).chain(lighter_target)
    }
}
