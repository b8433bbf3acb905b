//! The trait of a task's checker.

use super::rejection::Rejection;
use crate::base::{Message, Scanner};
use crate::problems::Problem;

/// Judges a task's outputs. It calls no solver, so that it cannot share a solver's bug.
pub(crate) trait Checker: Problem {
    /// Judges a whole output. It reads to the very end before it compares anything: `malformed`
    /// leaves a server's input open, so neither that verdict nor its time may tell what is right.
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection>;

    /// More help with a wrong output, for local commands: a marked excerpt, or a mistake that
    /// shows without equalling a known-wrong solution's answer.
    fn explain(_input: &Self::Input, _expected: &Self::Answer, _found: &Self::Answer) -> Option<Message> {
        None
    }
}
