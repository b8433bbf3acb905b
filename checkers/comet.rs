//! Comet has one right answer.

use super::cases;
use super::checker::Checker;
use super::rejection::Rejection;
use crate::base::Scanner;
use crate::base::scanner::THE_ANSWER;
use crate::problems::Problem;
use crate::problems::comet::{Comet, Input};

impl Checker for Comet {
    fn check(input: &Input, expected: &u64, output: &mut Scanner) -> Result<(), Rejection> {
        let start = output.mark();
        let found = Self::read_answer(input, output)?;
        output.finish(THE_ANSWER)?;
        cases::same(expected, &found).map_err(|fault| Rejection::Wrong(output.place(start), fault))
    }
}
