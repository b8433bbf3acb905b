//! The check of a validator: it refuses mutated inputs. Shrinking trusts it, so a lax one would let
//! illegal inputs be reported.
//!
//! Nobody has told us the format, so a mutation is used only where the inputs show that it breaks
//! them, and a warning needs the validator to accept it in each of several inputs.

use std::sync::OnceLock;
use std::time::Duration;

use rayon::prelude::*;

use super::findings::Findings;
use crate::shrink::layout::{Cases, Section, layouts};
use crate::shrink::text::{self, Line, Word};
use crate::task::Task;

/// How many inputs must show the same laxness, where there are so many.
const SPECIMENS: usize = 3;
/// A shorter input shows little of its format.
const TELLING_BYTES: usize = 12;
/// A validator that takes longer has refused.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const HUGE: &str = "1000000000000000000000000000000";
const HUGELY_NEGATIVE: &str = "-1000000000000000000000000000000";
const JUNK: &str = "?!";

#[derive(Clone, Copy)]
enum Mutation {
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

const MUTATIONS: [(Mutation, &str); 11] = [
    (Mutation::Empty, "an empty file"),
    (Mutation::LastLineGone, "an input without its last line"),
    (Mutation::LastWordGone, "an input without its last value"),
    (Mutation::ExtraLine, "a line `?!` after the end"),
    (Mutation::Number(Spot::First, HUGE), "10^30 as the first value"),
    (Mutation::Number(Spot::EndOfFirstLine, HUGE), "10^30 at the end of line 1"),
    (Mutation::Number(Spot::StartOfSecondLine, HUGE), "10^30 at the start of line 2"),
    (Mutation::Number(Spot::Last, HUGE), "10^30 as the last value"),
    (Mutation::Number(Spot::StartOfSecondLine, HUGELY_NEGATIVE), "-10^30 at the start of line 2"),
    (Mutation::Number(Spot::Last, HUGELY_NEGATIVE), "-10^30 as the last value"),
    (Mutation::Number(Spot::Last, JUNK), "`?!` in place of the last number"),
];

/// The smallest valid inputs that were met.
#[derive(Default)]
pub(super) struct Specimens {
    /// With their subtasks.
    inputs: Vec<(Vec<u8>, u32)>,
    /// Whether any input has a number past 64 bits, so that a huge one may be legal.
    has_long_number: bool,
}

impl Specimens {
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
        self.inputs.sort_by_key(|(input, _)| (input.len() < TELLING_BYTES, input.len()));
        self.inputs.dedup_by(|one, other| one.0 == other.0);
        self.inputs.truncate(SPECIMENS);
    }

    pub(super) fn check(&self, task: &Task, findings: &mut Findings) {
        let accepts = |input: &[u8], subtask| task.throwaway(input, [subtask], TIME_LIMIT).is_some();
        if let accepted @ [_, ..] = &self.accepted_mutations(accepts)[..] {
            let accepted = accepted.join("; ");
            findings.warn(format!("the validator is lax, so a shrunk input may be illegal. It accepts: {accepted}"));
        }
    }

    /// Those that every specimen can have, and that are accepted in each.
    fn accepted_mutations(&self, accepts: impl Fn(&[u8], u32) -> bool + Sync) -> Vec<&'static str> {
        // A sound validator refuses all of the first input's mutations, and the others are never made.
        let mutated = Vec::from_iter(self.inputs.iter().map(|_| OnceLock::new()));
        let is_accepted = |&mutation: &usize| {
            let mut specimens = self.inputs.iter().zip(&mutated);
            !self.inputs.is_empty()
                && specimens.all(|((input, subtask), mutated)| {
                    let mutated = &mutated.get_or_init(|| self.mutate(input))[mutation];
                    mutated.as_ref().is_some_and(|mutated| accepts(mutated, *subtask))
                })
        };
        (0..MUTATIONS.len()).into_par_iter().filter(is_accepted).map(|mutation| MUTATIONS[mutation].1).collect()
    }

    /// The input after each mutation, or `None` where that may be legal or repeats an earlier one.
    fn mutate(&self, input: &[u8]) -> Vec<Option<Vec<u8>>> {
        let lines = text::parse(input);
        let Some((last, before)) = lines.split_last() else { return vec![None; MUTATIONS.len()] };
        let is_announced = |length: usize| {
            length > 1 && matches!(before, [header] if header.words.contains(&Word::Number(length as i64)))
        };
        let is_numeric = |line: &Line| line.words.iter().all(|word| word.number().is_some());
        let is_list = is_announced(last.words.len()) && is_numeric(last);
        let is_string = matches!(&last.words[..], [word @ Word::Other(_)] if is_announced(word.letters()));
        let is_counted = ends_in_counted_lines(&lines) || is_list || is_string;
        let mut all = Vec::new();
        for (mutation, _) in MUTATIONS {
            let mutated = match mutation {
                Mutation::Empty => is_counted.then(Vec::new),
                Mutation::LastLineGone => is_counted.then(|| text::print(before)),
                Mutation::LastWordGone => is_list.then(|| {
                    let mut lines = lines.clone();
                    lines[before.len()].words.pop();
                    text::print(&lines)
                }),
                Mutation::ExtraLine => {
                    (is_counted || lines.iter().all(is_numeric)).then(|| [input, JUNK.as_bytes(), b"\n"].concat())
                }
                Mutation::Number(_, word) if self.has_long_number && word != JUNK => None,
                Mutation::Number(spot, word) => with_word(&lines, spot, word),
            };
            all.push(mutated.filter(|mutated| !all.iter().flatten().any(|earlier| earlier == mutated)));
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
fn with_word(lines: &[Line], spot: Spot, new: &str) -> Option<Vec<u8>> {
    let end_of = |line: usize| Some((line, lines[line].words.len().checked_sub(1)?));
    let (line, word) = match spot {
        Spot::First => (0, 0),
        Spot::EndOfFirstLine => end_of(0)?,
        Spot::StartOfSecondLine => (1, 0),
        Spot::Last => end_of(lines.len() - 1)?,
    };
    lines.get(line)?.number(word)?;
    let mut lines = lines.to_vec();
    lines[line].words[word] = Word::new(new);
    Some(text::print(&lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepted(inputs: &[&str], accepts: fn(&str) -> bool) -> Vec<&'static str> {
        assert!(inputs.iter().all(|input| accepts(input)));
        let inputs = inputs.iter().map(|input| (input.as_bytes().to_vec(), 1)).collect();
        Specimens { inputs, has_long_number: false }
            .accepted_mutations(|input, _| accepts(str::from_utf8(input).unwrap()))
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
        assert_eq!(accepted(&LISTS, |_| true).len(), MUTATIONS.len() - 1);
    }

    #[test]
    fn a_format_that_counts_nothing_may_lose_lines() {
        let any_numbers = |input: &str| numbers(input).is_some_and(|all| all.iter().all(is_small));
        // The first looks counted by chance.
        assert_eq!(accepted(&["2\n50\n60\n", "9\n8\n7\n"], any_numbers), [""; 0]);
        assert_eq!(accepted(&["any text\nat all\n", "more\n"], |_| true), [""; 0]);
    }
}
