//! Checks `wolves`, which has one right answer.

use super::cases;
use super::checker::Checker;
use super::rejection::Rejection;
use crate::base::Scanner;
use crate::problems::wolves::{Side, Wolves};

impl Checker for Wolves {
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection> {
        cases::check(input, expected, output, |_, output| Side::read(output), cases::only_answer)
    }
}
