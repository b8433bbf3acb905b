//! The check of a validator: it refuses damaged inputs. Shrinking trusts it, so a lax one would let
//! illegal inputs be reported.
//!
//! The format is unknown, so an input is damaged only in ways that its shape shows to be illegal.
//! A warning needs the validator to accept the same damage in each of several inputs.

use std::sync::OnceLock;
use std::time::Duration;

use rayon::prelude::*;

use super::findings::Findings;
use crate::shape::layout::{Cases, Section, layouts};
use crate::shape::text::{self, Line, Text, Word};
use crate::task::Task;

/// How many inputs are damaged.
const MOST_INPUTS: usize = 3;
/// A shorter input shows little of its format.
const SHORT_BYTES: usize = 12;
/// A validator that takes longer is taken to refuse the input.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const HUGE: &str = "1000000000000000000000000000000";
const HUGELY_NEGATIVE: &str = "-1000000000000000000000000000000";
const JUNK: &str = "?!";

#[derive(Clone, Copy)]
enum Damage {
    Empty,
    LastLineGone,
    LastWordGone,
    ExtraLine,
    Number(Spot, &'static str),
}

#[derive(Clone, Copy)]
enum Spot {
    First,
    EndOfFirstLine,
    StartOfSecondLine,
    Last,
}

const DAMAGES: [(Damage, &str); 11] = [
    (Damage::Empty, "an empty file"),
    (Damage::LastLineGone, "an input without its last line"),
    (Damage::LastWordGone, "an input without its last value"),
    (Damage::ExtraLine, "a line `?!` after the end"),
    (Damage::Number(Spot::First, HUGE), "10^30 as the first value"),
    (Damage::Number(Spot::EndOfFirstLine, HUGE), "10^30 at the end of line 1"),
    (Damage::Number(Spot::StartOfSecondLine, HUGE), "10^30 at the start of line 2"),
    (Damage::Number(Spot::Last, HUGE), "10^30 as the last value"),
    (Damage::Number(Spot::StartOfSecondLine, HUGELY_NEGATIVE), "-10^30 at the start of line 2"),
    (Damage::Number(Spot::Last, HUGELY_NEGATIVE), "-10^30 as the last value"),
    (Damage::Number(Spot::Last, JUNK), "`?!` in place of the last number"),
];

/// The smallest valid inputs that were met.
#[derive(Default)]
pub(super) struct ValidatorInputs {
    /// Each input with its subtask.
    inputs: Vec<(Vec<u8>, u32)>,
    /// Whether any input has a number past 64 bits, so that a huge one may be legal.
    has_long_number: bool,
}

impl ValidatorInputs {
    pub(super) fn add(&mut self, task: &Task, input: &[u8], subtask: u32) {
        // A built-in format reads every input before the organizer's validator does.
        if task.format.is_none() && task.has_validator(Some(subtask)) {
            let has_long_number = input.split(|byte| !byte.is_ascii_digit()).any(|digits| digits.len() > 20);
            self.absorb(Self { inputs: vec![(input.to_vec(), subtask)], has_long_number });
        }
    }

    pub(super) fn absorb(&mut self, more: Self) {
        self.has_long_number |= more.has_long_number;
        self.inputs.extend(more.inputs);
        self.inputs.sort_by_key(|(input, _)| (input.len() < SHORT_BYTES, input.len()));
        self.inputs.dedup_by(|one, other| one.0 == other.0);
        self.inputs.truncate(MOST_INPUTS);
    }

    pub(super) fn check(&self, task: &Task, findings: &mut Findings) {
        let accepts = |input: &[u8], subtask| task.throwaway(input, [subtask], TIME_LIMIT).is_some();
        if let accepted @ [_, ..] = &self.accepted_damages(accepts)[..] {
            let accepted = accepted.join("; ");
            findings.warn(format!("the validator is lax, so a shrunk input may be illegal. It accepts: {accepted}"));
        }
    }

    /// The kinds of damage that apply to every input, and that the validator accepts in each.
    fn accepted_damages(&self, accepts: impl Fn(&[u8], u32) -> bool + Sync) -> Vec<&'static str> {
        // Made on demand: a sound validator refuses all damage to the first input, so the others are not needed.
        let damaged = Vec::from_iter(self.inputs.iter().map(|_| OnceLock::new()));
        let is_accepted = |&damage: &usize| {
            let mut inputs = self.inputs.iter().zip(&damaged);
            !self.inputs.is_empty()
                && inputs.all(|((input, subtask), damaged)| {
                    let damaged = &damaged.get_or_init(|| self.damage(input))[damage];
                    damaged.as_ref().is_some_and(|damaged| accepts(damaged, *subtask))
                })
        };
        (0..DAMAGES.len()).into_par_iter().filter(is_accepted).map(|damage| DAMAGES[damage].1).collect()
    }

    /// The input after each damage, or `None` where that may be legal or repeats an earlier one.
    fn damage(&self, input: &[u8]) -> Vec<Option<Vec<u8>>> {
        let lines = Text::parse(input);
        let Some((last, before)) = lines.split_last() else { return vec![None; DAMAGES.len()] };
        let is_announced = |length: usize| {
            length > 1 && matches!(before, [header] if header.words.contains(&Word::Number(length as i64)))
        };
        let is_numeric = |line: &Line| line.words.iter().all(|word| word.number().is_some());
        let is_list = is_announced(last.words.len()) && is_numeric(last);
        let is_string = matches!(&last.words[..], [word @ Word::Other(_)] if is_announced(word.letters()));
        let is_counted = ends_in_counted_lines(&lines) || is_list || is_string;
        let mut all = Vec::new();
        for (damage, _) in DAMAGES {
            let damaged = match damage {
                Damage::Empty => is_counted.then(Vec::new),
                Damage::LastLineGone => is_counted.then(|| text::print(before)),
                Damage::LastWordGone => is_list.then(|| {
                    let mut lines = lines.clone();
                    lines[before.len()].words.pop();
                    lines.print()
                }),
                Damage::ExtraLine => {
                    (is_counted || lines.iter().all(is_numeric)).then(|| [input, JUNK.as_bytes(), b"\n"].concat())
                }
                Damage::Number(_, word) if self.has_long_number && word != JUNK => None,
                Damage::Number(spot, word) => with_word(&lines, spot, word),
            };
            all.push(damaged.filter(|damaged| !all.iter().flatten().any(|earlier| earlier == damaged)));
        }
        all
    }
}

fn ends_in_counted_lines(lines: &[Line]) -> bool {
    layouts(lines).first().is_some_and(|likeliest| match (likeliest.value.cases, &likeliest.value.sections[..]) {
        (Cases::Counted(_), _) => true,
        (Cases::One, [.., Section::Block(..)]) => lines.len() > 2,
        _ => false,
    })
}

/// The input with this word in place of a number.
fn with_word(lines: &Text, spot: Spot, new: &str) -> Option<Vec<u8>> {
    let end_of = |line: usize| Some((line, lines[line].words.len().checked_sub(1)?));
    let position = match spot {
        Spot::First => (0, 0),
        Spot::EndOfFirstLine => end_of(0)?,
        Spot::StartOfSecondLine => (1, 0),
        Spot::Last => end_of(lines.len() - 1)?,
    };
    lines.number(position).map(|_| lines.with(&[position], |_| Word::new(new)).print())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepted(inputs: &[&str], accepts: fn(&str) -> bool) -> Vec<&'static str> {
        assert!(inputs.iter().all(|input| accepts(input)));
        let inputs = inputs.iter().map(|input| (input.as_bytes().to_vec(), 1)).collect();
        ValidatorInputs { inputs, has_long_number: false }
            .accepted_damages(|input, _| accepts(str::from_utf8(input).unwrap()))
    }

    fn numbers(input: &str) -> Option<Vec<i128>> {
        input.split_whitespace().map(|word| word.parse().ok()).collect()
    }

    fn is_small(number: &i128) -> bool {
        (0..100).contains(number)
    }

    const LISTS: [&str; 2] = ["3\n10 20 30\n", "4\n7 8 9 10\n"];

    #[test]
    fn each_missing_check_is_named() {
        let no_count = |input: &str| numbers(input).is_some_and(|all| !all.is_empty() && all.iter().all(is_small));
        assert_eq!(accepted(&LISTS, no_count), ["an input without its last line", "an input without its last value"]);
        let no_floor = |input: &str| {
            numbers(input)
                .is_some_and(|all| all.first() == Some(&(all.len() as i128 - 1)) && all.iter().all(|&it| it < 100))
        };
        assert_eq!(accepted(&LISTS, no_floor), ["-10^30 at the start of line 2", "-10^30 as the last value"]);
        assert_eq!(accepted(&LISTS, |_| true).len(), DAMAGES.len() - 1);
    }

    #[test]
    fn a_format_that_counts_nothing_may_lose_lines() {
        let any_numbers = |input: &str| numbers(input).is_some_and(|all| all.iter().all(is_small));
        // The first looks counted by chance.
        assert_eq!(accepted(&["2\n50\n60\n", "9\n8\n7\n"], any_numbers), [""; 0]);
        assert_eq!(accepted(&["any text\nat all\n", "more\n"], |_| true), [""; 0]);
    }
}
