//! `sprouts`: how long a game of Brussels sprouts lasts, and who wins it.

use std::fmt::{self, Display};

use super::cases;
use super::games::write_lines;
use super::number_lists::{self, ListLimits};
use super::problem::{Problem, Sample, markdown};
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_ENDS: i64 = 1_000_000_000;

pub(crate) struct Sprouts;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ending {
    pub(crate) moves: i64,
    pub(crate) first_wins: bool,
}

impl Ending {
    pub(crate) fn after(moves: i64) -> Self {
        Self { moves, first_wins: moves % 2 != 0 }
    }

    pub(crate) fn read(scanner: &mut Scanner) -> Result<Self, ReadError> {
        // A negative number is read, so that an overflow gets its hint.
        let moves = scanner.int(phrase!("the number of moves"), i64::MIN..=i64::MAX)?;
        Ok(Self { moves, first_wins: scanner.word(&["FIRST", "SECOND"])? == 0 })
    }

    pub(crate) fn winner(self) -> &'static str {
        if self.first_wins { "FIRST" } else { "SECOND" }
    }
}

impl Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.moves, self.winner())
    }
}

impl Problem for Sprouts {
    const NAME: &'static str = "sprouts";
    const STATEMENT: Translated<&'static str> = markdown!("sprouts");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/sprouts");
    const SAMPLES: &'static [Sample] =
        &[Sample { input: "4\n1\n4\n2\n4 4\n3\n4 4 4\n2\n1 2\n", answer: "3 FIRST\n8 SECOND\n13 FIRST\n3 FIRST\n" }];

    /// For each case, the number of free ends of each cross.
    type Input = Vec<Vec<u64>>;
    type Answer = Vec<Ending>;
    type Limits = ListLimits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, |scanner| {
            let crosses = scanner.count(phrase!("the number of crosses"), 1, 2)?;
            (1..=crosses)
                .map(|cross| {
                    Ok(scanner.int(phrase!("the number of ends of cross {cross}", cross), 1..=MAX_ENDS)? as u64)
                })
                .collect()
        })
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        number_lists::write(input, writer);
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, |_, scanner| Ending::read(scanner))
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        write_lines(answer, writer);
    }

    fn check_limits(limits: &ListLimits, input: &Self::Input) -> Result<(), Message> {
        limits.check(
            input,
            phrase!("the number of crosses in all cases"),
            |number| message!("the number of crosses in case {number}", number),
            |number| message!("a number of free ends in case {number}", number),
        )
    }

    fn describe_limits(limits: &ListLimits) -> Message {
        let (sizes, value) = limits.describe("n");
        message!("{sizes}, free ends of a cross ≤ {value}", sizes, value)
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        number_lists::shrink(input, 1)
    }
}
