//! `tokens`: a move takes at most one token of each colour, and the last token wins.

use std::fmt::{self, Display};

use super::cases;
use super::games::{Outcome, spaced, write_lines};
use super::number_lists::{self, ListLimits};
use super::problem::{Problem, Sample, markdown};
use crate::base::scanner::parse_int;
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

const MAX_COUNT: u64 = 10u64.pow(19);

pub(crate) struct Tokens;

/// The colours of the tokens taken, from 0. They are kept sorted, since their order means nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Take(pub(crate) Vec<usize>);

impl Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.len(), spaced(self.0.iter().map(|colour| colour + 1)))
    }
}

impl Problem for Tokens {
    const NAME: &'static str = "tokens";
    const STATEMENT: Translated<&'static str> = markdown!("tokens");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/tokens");
    const SAMPLES: &'static [Sample] =
        &[Sample { input: "3\n3\n2020 2020 2020\n3\n1 2 3\n2\n0 5\n", answer: "SECOND\nFIRST 2 1 3\nFIRST 1 2\n" }];

    /// For each case, the number of tokens of each colour.
    type Input = Vec<Vec<u64>>;
    type Answer = Vec<Outcome<Take>>;
    type Limits = ListLimits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, |scanner| {
            let colours = scanner.count(phrase!("the number of colours"), 1, 2)?;
            let counts: Vec<_> = (1..=colours).map(|colour| read_count(scanner, colour)).collect::<Result<_, _>>()?;
            if counts.iter().all(|&count| count == 0) {
                return Err(scanner.error(message!("every count is 0, but a game starts with at least one token")));
            }
            Ok(counts)
        })
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        number_lists::write(input, writer);
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, |counts, scanner| read_outcome(counts, scanner))
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        write_lines(answer, writer);
    }

    fn check_limits(limits: &ListLimits, input: &Self::Input) -> Result<(), Message> {
        limits.check(
            input,
            phrase!("the number of colours in all cases"),
            |number| message!("the number of colours in case {number}", number),
            |number| message!("a count in case {number}", number),
        )
    }

    fn describe_limits(limits: &ListLimits) -> Message {
        let (sizes, value) = limits.describe("C");
        message!("{sizes}, counts ≤ {value}", sizes, value)
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        number_lists::shrink(input, 0)
    }
}

/// Reads a count, which may pass the scanner's signed 64 bits.
fn read_count(scanner: &mut Scanner, colour: usize) -> Result<u64, ReadError> {
    let token = scanner.token(phrase!("the count of colour {colour}", colour))?;
    parse_int(token).and_then(|number| u64::try_from(number).ok()).filter(|&count| count <= MAX_COUNT).ok_or_else(
        || {
            scanner.error(message!(
                "an integer from 0 to 10¹⁹ is expected for the count of colour {colour}, not {token}",
                colour,
                token
            ))
        },
    )
}

pub(crate) fn read_outcome(counts: &[u64], scanner: &mut Scanner) -> Result<Outcome<Take>, ReadError> {
    Outcome::read(scanner, |scanner| {
        let taken = scanner.size(phrase!("the number of tokens taken"), 1..=counts.len())?;
        let colours = (0..taken).map(|_| Ok(scanner.size(phrase!("a colour"), 1..=counts.len())? - 1));
        let mut colours = colours.collect::<Result<Vec<_>, ReadError>>()?;
        colours.sort_unstable();
        Ok(Take(colours))
    })
}
