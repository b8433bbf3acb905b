//! Lowering an input's values, once little is left to cut.

use std::collections::BTreeSet;

use super::reducer::Reducer;
use crate::shape::layout::WIDEST_HEADER;
use crate::shape::text::{Position, Text, Word};

/// Lowers whole columns and lines, then equal numbers together, then each word alone.
pub(super) fn lower<F: Send>(reducer: &mut Reducer<F>) {
    let text = Text::parse(&reducer.best.input);
    let groups =
        [text.groups(|(line, _)| Some(line > 0)), text.columns(usize::MAX), text.groups(|(line, _)| Some(line))];
    let mut lowering = Lowering { reducer, text };
    for group in groups.concat() {
        lowering.lower_alike(&group);
    }
    for group in lowering.text.groups(|position| lowering.text.number(position)) {
        lowering.lower_equal(&group);
    }
    for position in Vec::from_iter(lowering.text.positions()) {
        lowering.lower_equal(&[position]);
        lowering.simplify_word(position);
    }
}

/// Tries far lower values in the first line, where one such as "print K paths" can make every run slow.
pub(super) fn lower_header<F: Send>(reducer: &mut Reducer<F>) {
    let text = Text::parse(&reducer.best.input);
    let width = text.first().map_or(0, |line| line.words.len());
    let mut lowering = Lowering { reducer, text };
    for at in (0..width).filter(|_| width <= WIDEST_HEADER).map(|word| (0, word)) {
        while lowering.text.number(at).is_some_and(|number| number >= 100) && lowering.change(&[at], |it| it / 10) {}
    }
}

/// The numbers below `limit` with at most two digits before their zeros. They are easy to read, and
/// so few that two values that must stay close do not take thousands of small steps down.
fn round_numbers(limit: i64) -> Vec<i64> {
    let larger = (0..18).flat_map(|zeros| (10..100_i64).map(move |digits| digits.saturating_mul(10_i64.pow(zeros))));
    (0..10).chain(larger).take_while(|&number| number < limit).collect()
}

struct Lowering<'a, 'b, F> {
    reducer: &'a mut Reducer<'b, F>,
    /// The reducer's best input.
    text: Text,
}

impl<F: Send> Lowering<'_, '_, F> {
    /// Keeps the new words if the input still fails with them.
    fn replace(&mut self, positions: &[Position], new: impl Fn(&Word) -> Word) -> bool {
        if self.reducer.is_over() || positions.iter().map(|&at| self.text.word(at)).all(|word| new(word) == *word) {
            return false;
        }
        let text = self.text.with(positions, new);
        let is_better = self.reducer.improves(text.print());
        if is_better {
            self.text = text;
        }
        is_better
    }

    fn change(&mut self, positions: &[Position], new: impl Fn(i64) -> i64) -> bool {
        self.replace(positions, |word| word.number().map_or_else(|| word.clone(), |number| Word::Number(new(number))))
    }

    /// Lowers numbers in ways that keep their order, their differences or their ratios.
    fn lower_alike(&mut self, positions: &[Position]) {
        let distinct = BTreeSet::from_iter(positions.iter().filter_map(|&position| self.text.number(position)));
        let distinct = Vec::from_iter(distinct);
        let (Some(&least), Some(&greatest)) = (distinct.first(), distinct.last()) else { return };
        let rank = |number| distinct.partition_point(|&other| other < number) as i64;
        if least >= 0 && greatest < 10
            || [0, 1].into_iter().any(|to| self.change(positions, |_| to))
            || self.change(positions, |number| rank(number) + 1)
            || self.change(positions, |number| rank(number) - rank(0) + i64::from(least > 0))
        {
            return;
        }
        if least > 1 {
            self.change(positions, |number| number - least + 1);
        }
        while self.change(positions, |number| if number.unsigned_abs() < 10 { number } else { number / 10 }) {}
    }

    /// Lowers equal numbers together, by bisection.
    fn lower_equal(&mut self, positions: &[Position]) {
        let Some(number) = self.text.number(positions[0]) else { return };
        let sign = if number < 0 && !self.change(positions, i64::saturating_abs) { -1 } else { 1 };
        let lower = round_numbers(number.saturating_abs());
        let (least, mut rest) = lower.split_at(lower.len().min(3));
        if least.iter().any(|&to| self.change(positions, |_| sign * to)) {
            return;
        }
        while let Some(&middle) = rest.get(rest.len() / 2) {
            let (below, above) = rest.split_at(rest.len() / 2);
            rest = if self.change(positions, |_| sign * middle) { below } else { &above[1..] };
        }
    }

    /// Shortens a decimal or a number past 64 bits, and turns letters into the first of the alphabet.
    fn simplify_word(&mut self, position: Position) {
        let Word::Other(old) = self.text.word(position).clone() else { return };
        let simpler = match old.split_once('.').filter(|_| old.parse::<f64>().is_ok()) {
            Some((whole, decimals)) => {
                let zeros = "0".repeat(decimals.len());
                let short = ["0", "1", whole].map(str::to_owned);
                [short, ["0", "1", whole].map(|whole| format!("{whole}.{zeros}"))].concat()
            }
            None => vec![old.replace(char::is_lowercase, "a").replace(char::is_uppercase, "A")],
        };
        let _ = simpler.iter().any(|new| self.replace(&[position], |_| Word::new(new)));
    }
}
