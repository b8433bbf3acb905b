//! Planes has one right answer for each case.

use super::{Checker, Rejection, cases};
use crate::base::Scanner;
use crate::problems::planes::{Case, Planes, read_ways};

impl Checker for Planes {
    fn check(input: &Vec<Case>, expected: &Vec<u64>, output: &mut Scanner) -> Result<(), Rejection> {
        cases::check(input, expected, output, |_, expected, output| {
            Ok(cases::same(expected, &read_ways(output)?).map_err(Into::into))
        })
    }
}
