//! Planes has one right answer for each case.

use super::cases;
use super::checker::Checker;
use super::rejection::Rejection;
use crate::base::Scanner;
use crate::problems::planes::{Case, Planes, read_ways};

impl Checker for Planes {
    fn check(input: &Vec<Case>, expected: &Vec<u64>, output: &mut Scanner) -> Result<(), Rejection> {
        cases::check(input, expected, output, |_, output| read_ways(output), cases::only_answer)
    }
}
