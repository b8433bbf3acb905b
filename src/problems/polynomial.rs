//! `polynomial`: do all coefficients but one give away a polynomial's integer roots?

pub(crate) mod puzzle;

use std::fmt::{self, Display};

use num_bigint::BigInt;

use self::puzzle::{MAX_BOUND, Puzzle};
use super::cases;
use super::games::{spaced, write_lines};
use super::limits::at_most;
use super::problem::{Problem, Sample, markdown};
use super::shrinking::{self, towards};
use crate::base::text::{lossy_copy, subscript};
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_DEGREE: usize = 100;
/// The most digits of a coefficient, as in (B + 1)ⁿ. A longer token is not converted at all.
const MAX_DIGITS: usize = 301;

pub(crate) struct Polynomial;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Roots {
    Unique(Vec<i64>),
    Ambiguous(Vec<i64>, Vec<i64>),
}

impl Roots {
    pub(crate) fn read(puzzle: &Puzzle, scanner: &mut Scanner) -> Result<Self, ReadError> {
        let is_unique = scanner.word(&["UNIQUE", "AMBIGUOUS"])? == 0;
        let mut read_tuple = |what: fn(usize) -> Message| -> Result<Vec<_>, _> {
            (1..=puzzle.degree()).map(|number| scanner.int(|| what(number), -puzzle.bound..=puzzle.bound)).collect()
        };
        Ok(if is_unique {
            Self::Unique(read_tuple(|number| message!("root {number}", number))?)
        } else {
            let first = read_tuple(|number| message!("root {number} of the first tuple", number))?;
            Self::Ambiguous(first, read_tuple(|number| message!("root {number} of the second tuple", number))?)
        })
    }
}

impl Display for Roots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unique(roots) => write!(f, "UNIQUE {}", spaced(roots)),
            Self::Ambiguous(first, second) => write!(f, "AMBIGUOUS {} {}", spaced(first), spaced(second)),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub(crate) cases: usize,
    pub(crate) degree: usize,
    pub(crate) bound: i64,
}

impl Problem for Polynomial {
    const NAME: &'static str = "polynomial";
    const STATEMENT: Translated<&'static str> = markdown!("polynomial");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/polynomial");
    const SAMPLES: &'static [Sample] = &[Sample {
        input: "3\n3 5 2\n0 0\n3 5 1\n-6 -6\n2 3 0\n-5\n",
        answer: "AMBIGUOUS 0 0 0 -1 0 0\nUNIQUE 1 2 3\nUNIQUE 2 3\n",
    }];

    type Input = Vec<Puzzle>;
    type Answer = Vec<Roots>;
    type Limits = Limits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, read_puzzle)
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        cases::write(input, writer, |puzzle, writer| {
            writer.int(puzzle.degree()).int(puzzle.bound).int(puzzle.hidden).end_line();
            writer.token(spaced(&puzzle.shown).to_string()).end_line();
        });
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, Roots::read)
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        write_lines(answer, writer);
    }

    fn check_limits(limits: &Limits, input: &Self::Input) -> Result<(), Message> {
        cases::check_count(input, limits.cases)?;
        input.iter().zip(1..).try_for_each(|(puzzle, number)| {
            at_most(phrase!("the number of roots in case {number}", number), puzzle.degree(), limits.degree)?;
            at_most(phrase!("the bound in case {number}", number), puzzle.bound, limits.bound)
        })
    }

    fn describe_limits(limits: &Limits) -> Message {
        format!("T ≤ {}, n ≤ {}, B ≤ {}", limits.cases, limits.degree, limits.bound).into()
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        shrinking::list(input, |puzzle| shrink_puzzle(puzzle).into_iter())
    }
}

fn read_puzzle(scanner: &mut Scanner) -> Result<Puzzle, ReadError> {
    let degree = scanner.size(phrase!("the number of roots"), 2..=MAX_DEGREE)?;
    let bound = scanner.int(phrase!("the bound"), 0..=MAX_BOUND)?;
    let hidden = scanner.size(phrase!("the index of the hidden coefficient"), 0..=degree - 1)?;
    let start = scanner.mark();
    let shown = (0..degree).filter(|&power| power != hidden).map(|power| read_coefficient(scanner, power));
    let puzzle = Puzzle { bound, hidden, shown: shown.collect::<Result<_, _>>()? };
    if puzzle.fitting_tuples().next().is_none() {
        let cause =
            message!("no {degree} integer roots from -{bound} to {bound} give these coefficients", degree, bound);
        return Err(ReadError::at(scanner.place(start), cause));
    }
    Ok(puzzle)
}

fn read_coefficient(scanner: &mut Scanner, power: usize) -> Result<BigInt, ReadError> {
    let token = scanner.token(phrase!("the coefficient a{power}", power = subscript(power)))?;
    let digits = token.strip_prefix(b"-").or(token.strip_prefix(b"+")).unwrap_or(token);
    if digits.iter().all(u8::is_ascii_digit) {
        if digits.iter().skip_while(|&&digit| digit == b'0').count() > MAX_DIGITS {
            return Err(scanner.error(message!(
                "{token} is too large for the coefficient a{power}",
                token,
                power = subscript(power)
            )));
        }
        if let Ok(coefficient) = lossy_copy(token).parse() {
            return Ok(coefficient);
        }
    }
    Err(scanner.error(message!(
        "an integer is expected for the coefficient a{power}, not {token}",
        power = subscript(power),
        token
    )))
}

/// Smaller puzzles. It changes the roots and not the coefficients, so that some tuple still fits. It
/// starts from the tuple nearest to 0, which therefore comes nearer with each step.
fn shrink_puzzle(puzzle: &Puzzle) -> Vec<Puzzle> {
    let distance = |roots: &Vec<i64>| roots.iter().map(|root| root.abs()).sum::<i64>();
    let Some(roots) = puzzle.fitting_tuples().min_by_key(distance) else { return Vec::new() };
    let mut smaller: Vec<_> = towards(0, puzzle.bound).map(|bound| Puzzle { bound, ..puzzle.clone() }).collect();
    for changed in shrinking::list(&roots, |&root| towards(0, root)).filter(|changed| changed.len() >= 2) {
        // The hidden coefficient keeps its distance from either the lowest or the highest one.
        let from_top = puzzle.hidden.saturating_sub(roots.len() - changed.len());
        let from_bottom = puzzle.hidden.min(changed.len() - 1);
        smaller.extend([from_top, from_bottom].map(|hidden| Puzzle::of_roots(&changed, puzzle.bound, hidden)));
    }
    smaller.dedup();
    smaller
}
