//! A rectangle of the board, and filling one 64 cells at a time.

use std::ops::Range;

use crate::base::Random;
use crate::problems::bit_board::{low_bits, word_spans};
use crate::problems::guards::Maze;

#[derive(Clone, Debug)]
pub(super) struct Area {
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

/// A word in which each bit is set with a chance of one in 2^`halvings`.
pub(super) fn sparse_word(halvings: u32, random: &mut Random) -> u64 {
    (0..halvings).fold(u64::MAX, |word, _| word & random.word())
}

impl Area {
    pub(super) fn contains(&self, row: usize, column: usize) -> bool {
        self.rows.contains(&row) && self.columns.contains(&column)
    }

    /// For each word: its row within the area, its first cell, and the bits that lie in the area.
    fn words(&self, board_columns: usize) -> impl Iterator<Item = (usize, usize, u64)> {
        self.rows.clone().enumerate().flat_map(move |(own_row, row)| {
            let spans = word_spans(self.columns.clone());
            spans.map(move |(column, width)| (own_row, row * board_columns + column, low_bits(width)))
        })
    }

    /// `pattern` gets the row within the area. The area must hold no guards yet.
    pub(super) fn add_walls(&self, maze: &mut Maze, mut pattern: impl FnMut(usize) -> u64) {
        for (row, cell, inside) in self.words(maze.walls.columns()) {
            maze.walls.add_word(cell, pattern(row) & inside);
        }
    }

    /// Puts a guard with a random heading on about one in 2^`halvings` of the empty cells.
    pub(super) fn add_guards(&self, maze: &mut Maze, halvings: u32, random: &mut Random) {
        for (_, cell, inside) in self.words(maze.walls.columns()) {
            let taken = maze.facing.iter().fold(maze.walls.word_at(cell), |taken, layer| taken | layer.word_at(cell));
            let new = sparse_word(halvings, random) & inside & !taken;
            let (first, second) = (random.word(), random.word());
            let headings = [first & second, first & !second, !first & second, !first & !second];
            for (layer, chosen) in maze.facing.iter_mut().zip(headings) {
                layer.add_word(cell, new & chosen);
            }
        }
    }
}
