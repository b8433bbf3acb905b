//! Lowering an input's values, once little is left to cut.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::WIDEST_HEADER;
use super::search::Search;
use super::text::{self, Line, Word};

/// A line and a word.
type Cell = (usize, usize);

/// Lowers whole columns, then equal numbers together, then each word alone.
pub(super) fn lower<F: Send>(search: &mut Search<F>) {
    let lines = text::parse(&search.best.input);
    let mut values = Values { search, lines };
    let numbers = Vec::from_iter(values.cells().filter(|&cell| values.number(cell).is_some()));
    let width = |(line, _): Cell| values.lines[line].words.len();
    let body = groups(&numbers, |(line, _)| line > 0);
    let columns = groups(&numbers, |cell| (cell.0 > 0, width(cell), cell.1));
    let rows = groups(&numbers, |(line, _)| line);
    for group in [body, columns, rows].concat() {
        values.lower_alike(&group);
    }
    for group in groups(&numbers, |cell| values.number(cell)) {
        values.lower_equal(&group);
    }
    for cell in Vec::from_iter(values.cells()) {
        values.lower_equal(&[cell]);
        values.simplify_word(cell);
    }
}

/// Tries far lower values in the first line, where one such as "print K paths" can make every run slow.
pub(super) fn lower_header<F: Send>(search: &mut Search<F>) {
    let lines = text::parse(&search.best.input);
    let width = lines.first().map_or(0, |line| line.words.len());
    let mut values = Values { search, lines };
    for cell in (0..width).filter(|_| width <= WIDEST_HEADER).map(|word| (0, word)) {
        while values.number(cell).is_some_and(|number| number >= 100) && values.change(&[cell], |number| number / 10) {}
    }
}

/// The groups of several cells that have the same key.
fn groups<K: Ord>(cells: &[Cell], key: impl Fn(Cell) -> K) -> Vec<Vec<Cell>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    cells.iter().for_each(|&cell| groups.entry(key(cell)).or_default().push(cell));
    groups.into_values().filter(|group| group.len() > 1).collect()
}

/// The numbers below `limit` with at most two digits before their zeros. They read well, and two
/// values that must stay close cannot creep down by turns.
fn round_numbers(limit: i64) -> Vec<i64> {
    let larger = (0..18).flat_map(|zeros| (10..100_i64).map(move |digits| digits.saturating_mul(10_i64.pow(zeros))));
    (0..10).chain(larger).take_while(|&number| number < limit).collect()
}

struct Values<'a, 'b, F> {
    search: &'a mut Search<'b, F>,
    /// Those of the best input.
    lines: Vec<Line>,
}

impl<F: Send> Values<'_, '_, F> {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.lines.iter().enumerate().flat_map(|(at, line)| (0..line.words.len()).map(move |word| (at, word)))
    }

    fn number(&self, (line, word): Cell) -> Option<i64> {
        self.lines[line].number(word)
    }

    /// Keeps the new words if the input still fails with them.
    fn replace(&mut self, cells: &[Cell], new: impl Fn(&Word) -> Word) -> bool {
        if self.search.is_over()
            || cells.iter().map(|&(line, word)| &self.lines[line].words[word]).all(|it| new(it) == *it)
        {
            return false;
        }
        let mut lines = self.lines.clone();
        cells.iter().for_each(|&(line, word)| lines[line].words[word] = new(&lines[line].words[word]));
        let is_better = self.search.improves(text::print(&lines));
        if is_better {
            self.lines = lines;
        }
        is_better
    }

    fn change(&mut self, cells: &[Cell], new: impl Fn(i64) -> i64) -> bool {
        self.replace(cells, |word| word.number().map_or_else(|| word.clone(), |number| Word::Number(new(number))))
    }

    /// Lowers numbers in ways that keep their order, their differences or their ratios.
    fn lower_alike(&mut self, cells: &[Cell]) {
        let distinct = BTreeSet::from_iter(cells.iter().filter_map(|&cell| self.number(cell)));
        let distinct = Vec::from_iter(distinct);
        let (Some(&least), Some(&greatest)) = (distinct.first(), distinct.last()) else { return };
        let rank = |number| distinct.partition_point(|&other| other < number) as i64;
        if least >= 0 && greatest < 10
            || [0, 1].into_iter().any(|to| self.change(cells, |_| to))
            || self.change(cells, |number| rank(number) + 1)
            || self.change(cells, |number| rank(number) - rank(0) + i64::from(least > 0))
        {
            return;
        }
        if least > 1 {
            self.change(cells, |number| number - least + 1);
        }
        while self.change(cells, |number| if number.unsigned_abs() < 10 { number } else { number / 10 }) {}
    }

    /// Lowers cells that hold the same number, by bisection.
    fn lower_equal(&mut self, cells: &[Cell]) {
        let Some(number) = self.number(cells[0]) else { return };
        let sign = if number < 0 && !self.change(cells, i64::saturating_abs) { -1 } else { 1 };
        let lower = round_numbers(number.saturating_abs());
        let (least, mut rest) = lower.split_at(lower.len().min(3));
        if least.iter().any(|&to| self.change(cells, |_| sign * to)) {
            return;
        }
        while let Some(&middle) = rest.get(rest.len() / 2) {
            let (below, above) = rest.split_at(rest.len() / 2);
            rest = if self.change(cells, |_| sign * middle) { below } else { &above[1..] };
        }
    }

    /// Shortens a decimal or a number past 64 bits, and turns letters into the first of the alphabet.
    fn simplify_word(&mut self, (line, word): Cell) {
        let Word::Other(old) = self.lines[line].words[word].clone() else { return };
        let simpler = match old.split_once('.').filter(|_| old.parse::<f64>().is_ok()) {
            Some((whole, decimals)) => {
                let zeros = "0".repeat(decimals.len());
                let short = ["0", "1", whole].map(str::to_owned);
                [short, ["0", "1", whole].map(|whole| format!("{whole}.{zeros}"))].concat()
            }
            None => vec![old.replace(char::is_lowercase, "a").replace(char::is_uppercase, "A")],
        };
        let _ = simpler.iter().any(|new| self.replace(&[(line, word)], |_| Word::new(new)));
    }
}
