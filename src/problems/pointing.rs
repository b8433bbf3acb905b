//! `pointing`: the employee gets the pile he points at, unless the boss points at it too.

use super::cases;
use super::number_lists::{self, ListLimits};
use super::problem::{Problem, Sample, markdown};
use super::reals::{Reals, is_close};
use crate::base::{Message, ReadError, Scanner, Translated, Writer, message, phrase};

pub(crate) const MAX_VALUE: i64 = 10_000;
const DECIMALS: usize = 15;

pub(crate) struct Pointing;

/// The game's value, and each player's probability of pointing at each pile.
#[derive(Clone, Debug)]
pub(crate) struct Equilibrium {
    pub(crate) value: f64,
    pub(crate) employee: Reals,
    pub(crate) boss: Reals,
}

impl Equilibrium {
    pub(crate) fn read(piles: usize, scanner: &mut Scanner) -> Result<Self, ReadError> {
        Ok(Self {
            value: scanner.real(phrase!("the game's value"))?,
            employee: Reals::read(scanner, piles, |pile| message!("the employee's probability of pile {pile}", pile))?,
            boss: Reals::read(scanner, piles, |pile| message!("the boss's probability of pile {pile}", pile))?,
        })
    }
}

impl PartialEq for Equilibrium {
    fn eq(&self, other: &Self) -> bool {
        is_close(self.value, other.value) && self.employee == other.employee && self.boss == other.boss
    }
}

impl Problem for Pointing {
    const NAME: &'static str = "pointing";
    const STATEMENT: Translated<&'static str> = markdown!("pointing");
    const EDITORIAL: Translated<&'static str> = markdown!("solutions/pointing");
    const SAMPLES: &'static [Sample] = &[Sample {
        input: "2\n2\n700 300\n3\n6 1 6\n",
        answer: "210.000000000\n0.300000000000000 0.700000000000000\n0.700000000000000 0.300000000000000\n\
                 3.000000000\n0.500000000000000 0.000000000000000 0.500000000000000\n\
                 0.500000000000000 0.000000000000000 0.500000000000000\n",
    }];

    /// For each case, the value of each pile.
    type Input = Vec<Vec<u64>>;
    type Answer = Vec<Equilibrium>;
    type Limits = ListLimits;

    fn read_input(scanner: &mut Scanner) -> Result<Self::Input, ReadError> {
        cases::read(scanner, |scanner| {
            let piles = scanner.count(phrase!("the number of piles"), 2, 2)?;
            (1..=piles)
                .map(|pile| Ok(scanner.int(phrase!("the value of pile {pile}", pile), 1..=MAX_VALUE)? as u64))
                .collect()
        })
    }

    fn write_input(input: &Self::Input, writer: &mut Writer) {
        number_lists::write(input, writer);
    }

    fn read_answer(input: &Self::Input, scanner: &mut Scanner) -> Result<Self::Answer, ReadError> {
        cases::read_answers(input, scanner, |piles, scanner| Equilibrium::read(piles.len(), scanner))
    }

    fn write_answer(answer: &Self::Answer, writer: &mut Writer) {
        for Equilibrium { value, employee, boss } in answer {
            writer.real(*value, 9).end_line();
            employee.write(DECIMALS, writer);
            boss.write(DECIMALS, writer);
        }
    }

    fn check_limits(limits: &ListLimits, input: &Self::Input) -> Result<(), Message> {
        limits.check(
            input,
            phrase!("the number of piles in all cases"),
            |number| message!("the number of piles in case {number}", number),
            |number| message!("a pile's value in case {number}", number),
        )
    }

    fn describe_limits(limits: &ListLimits) -> Message {
        let (sizes, value) = limits.describe("n");
        message!("{sizes}, values ≤ {value}", sizes, value)
    }

    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> {
        number_lists::shrink(input, 1)
    }
}
