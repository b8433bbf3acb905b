//! An input's words, and the sets of its numbers that an edit can change together.

use crate::base::Random;
use crate::shrink::lists::{List, lists};
use crate::shrink::text::{self, Line, Word};

#[derive(Clone)]
pub(super) struct Table(Vec<Line>);

/// A line and a word in it, from 0.
pub(super) type Cell = (usize, usize);

impl Table {
    pub(super) fn read(input: &[u8]) -> Self {
        Self(text::parse(input))
    }

    pub(super) fn print(&self) -> Vec<u8> {
        text::print(&self.0)
    }

    pub(super) fn word(&self, (line, word): Cell) -> String {
        self.0[line].words[word].to_string()
    }

    pub(super) fn number(&self, (line, word): Cell) -> Option<i128> {
        self.0[line].number(word).map(i128::from)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().enumerate().flat_map(|(at, line)| (0..line.words.len()).map(move |word| (at, word)))
    }

    pub(super) fn set(&mut self, (line, index): Cell, word: &impl ToString) {
        self.0[line].words[index] = Word::new(&word.to_string());
    }

    /// A copy with one word in all these cells.
    pub(super) fn with(&self, cells: &[Cell], word: impl ToString) -> Self {
        let mut table = self.clone();
        cells.iter().for_each(|&cell| table.set(cell, &word));
        table
    }

    /// Sets of numbers that may share their limits: columns, lines, and then each number alone.
    pub(super) fn groups(&self) -> Vec<Vec<Cell>> {
        let numbers = Vec::from_iter(self.cells().filter(|cell| self.number(*cell).is_some()));
        let those = |keep: &dyn Fn(Cell) -> bool| Vec::from_iter(numbers.iter().copied().filter(|cell| keep(*cell)));
        let width = |line: usize| self.0[line].words.len();
        let mut groups = vec![those(&|(line, _)| line > 0), those(&|(line, _)| width(line) > 2)];
        for &(line, word) in &numbers {
            groups
                .push(those(&|cell| cell.0 > 0 && cell.1 == word && width(cell.0) == width(line) && width(line) <= 4));
            groups.push(those(&|cell| cell.0 == line));
            groups.push(those(&|cell| cell.0 == line && cell.1 > 0 && width(line) > 3));
        }
        groups.retain(|group| group.len() > 1);
        // The first line mostly has parameters, each with limits of its own.
        let (first, rest) = numbers.split_at(numbers.partition_point(|cell| cell.0 == 0).min(4));
        let alone = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|cell| vec![*cell]));
        let mut seen = std::collections::HashSet::new();
        [alone(first), groups, alone(rest)].concat().into_iter().filter(|group| seen.insert(group.clone())).collect()
    }

    pub(super) fn lists(&self) -> Vec<List> {
        lists(&self.0)
    }

    pub(super) fn resized(&self, list: &List, length: usize, most_bytes: usize) -> Option<Self> {
        list.resized(&self.0, length, most_bytes).map(Self)
    }

    pub(super) fn with_items(&self, list: &List, kept: &[usize]) -> Self {
        Self(list.with_items(&self.0, kept))
    }
}

/// One of the items, if there are any.
pub(super) fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[random.index(items.len())])
}
