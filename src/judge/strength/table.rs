//! An input as lines of words, and the places in it that an edit can change together.

use crate::base::Random;

#[derive(Clone, PartialEq)]
pub(super) struct Table(pub(super) Vec<Vec<String>>);

/// A line and a word in it, from 0.
pub(super) type Cell = (usize, usize);

/// Items whose number an earlier word may state.
#[derive(Clone)]
pub(super) struct List {
    count: Cell,
    pub(super) length: usize,
    items: Items,
}

#[derive(Clone)]
enum Items {
    /// The last words of each of these lines.
    Words(Vec<usize>),
    /// The characters of each of these words.
    Characters(Vec<Cell>),
    /// The lines from this one on.
    Lines(usize),
}

impl Table {
    pub(super) fn read(input: &[u8]) -> Option<Self> {
        let words = |line: &str| line.split_ascii_whitespace().map(String::from).collect();
        Some(Self(str::from_utf8(input).ok()?.lines().map(words).collect()))
    }

    pub(super) fn print(&self) -> Vec<u8> {
        self.0.iter().flat_map(|words| (words.join(" ") + "\n").into_bytes()).collect()
    }

    pub(super) fn word(&self, (line, word): Cell) -> &str {
        &self.0[line][word]
    }

    pub(super) fn number(&self, cell: Cell) -> Option<i128> {
        self.word(cell).parse::<i64>().ok().map(i128::from)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().enumerate().flat_map(|(line, words)| (0..words.len()).map(move |word| (line, word)))
    }

    /// A copy with one word in all these cells.
    pub(super) fn with(&self, cells: &[Cell], word: impl ToString) -> Self {
        let mut table = self.clone();
        cells.iter().for_each(|&(line, index)| table.0[line][index] = word.to_string());
        table
    }

    /// Sets of numbers that may share their limits: columns, lines, and then each number alone.
    pub(super) fn groups(&self) -> Vec<Vec<Cell>> {
        let numbers = Vec::from_iter(self.cells().filter(|cell| self.number(*cell).is_some()));
        let those = |keep: &dyn Fn(Cell) -> bool| Vec::from_iter(numbers.iter().copied().filter(|cell| keep(*cell)));
        let width = |line: usize| self.0[line].len();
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

    /// Every way in which a number could be the length of a list that follows it.
    pub(super) fn lists(&self) -> Vec<List> {
        const NEAR: usize = 3;
        let mut lists = Vec::new();
        for count @ (line, word) in self.cells().filter(|&(line, word)| word == 0 || self.0[line].len() <= 4) {
            let Some(length @ 1..=10_000) = self.number(count).and_then(|n| usize::try_from(n).ok()) else { continue };
            let mut add = |items| lists.push(List { count, length, items });
            let below = line + 1..self.0.len();
            if self.0[line].len() == word + 1 + length {
                add(Items::Words(vec![line]));
            }
            let run = |fits: &dyn Fn(&[String]) -> bool| {
                let start = below.clone().take(NEAR).find(|line| fits(&self.0[*line]))?;
                Some(Vec::from_iter((start..self.0.len()).take_while(|line| fits(&self.0[*line]))))
            };
            run(&|words| words.len() == length).into_iter().for_each(|lines| add(Items::Words(lines)));
            let strings = run(&|words| matches!(words, [only] if only.len() == length && only.is_ascii()));
            strings.into_iter().for_each(|lines| add(Items::Characters(lines.iter().map(|line| (*line, 0)).collect())));
            let is_block = |start: &usize| {
                let lines = self.0.get(*start..start + length);
                lines.is_some_and(|lines| lines.iter().all(|words| words.len() == lines[0].len()))
            };
            let starts =
                below.clone().take(NEAR).chain(self.0.len().checked_sub(length).filter(|at| *at > line + NEAR));
            starts.filter(is_block).for_each(|start| add(Items::Lines(start)));
        }
        lists
    }

    /// A copy whose list has only the items at these positions, which may repeat.
    pub(super) fn with_items(&self, list: &List, kept: &[usize]) -> Self {
        fn choose<T: Clone>(items: &mut Vec<T>, start: usize, length: usize, kept: &[usize]) {
            let chosen = Vec::from_iter(kept.iter().map(|index| items[start + index].clone()));
            items.splice(start..start + length, chosen);
        }
        let mut table = self.with(&[list.count], kept.len());
        match &list.items {
            Items::Lines(start) => choose(&mut table.0, *start, list.length, kept),
            Items::Words(lines) => {
                lines.iter().for_each(|&at| choose(&mut table.0[at], self.0[at].len() - list.length, list.length, kept))
            }
            Items::Characters(cells) => {
                for &cell @ (line, word) in cells {
                    table.0[line][word] = kept.iter().map(|index| self.word(cell).as_bytes()[*index] as char).collect();
                }
            }
        }
        table
    }
}

/// One of the items, if there are any.
pub(super) fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[random.index(items.len())])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without_first_item(input: &str) -> Vec<String> {
        let table = Table::read(input.as_bytes()).unwrap();
        let shorter = |list: &List| table.with_items(list, &Vec::from_iter(1..list.length)).print();
        table.lists().iter().map(|list| String::from_utf8(shorter(list)).unwrap()).collect()
    }

    #[test]
    fn a_list_loses_an_item_together_with_its_count() {
        for (input, shorter) in [
            ("3\n70 80 90\n10 20 30\n", "2\n80 90\n20 30\n"),
            ("2 99\n50 60\n70 80\n", "1 99\n70 80\n"),
            ("2 3\n.#.\n#..\n", "2 2\n#.\n..\n"),
            ("3 70 80 90\n", "2 80 90\n"),
        ] {
            assert!(without_first_item(input).contains(&shorter.to_owned()), "{input}");
        }
    }
}
