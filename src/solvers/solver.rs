//! The trait of a task's solutions.

use super::budget::Budget;
use crate::base::message::Phrase;
use crate::base::{Expectation, ReadError, Result, Scanner};
use crate::problems::Problem;

/// A task's reference, brute force and known-wrong solutions.
pub(crate) trait Solver: Problem + Sized {
    const KNOWN_WRONG: &'static [KnownWrong<Self>];

    /// The reference. It fails only on a valid input that is too large to search.
    fn solve(input: &Self::Input) -> Result<Self::Answer>;

    /// A plain solution that shares no idea with [`Self::solve`]. `None` once the budget is spent.
    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer>;

    /// Reads an input and solves it. A task overrides this if it need not keep the input.
    fn read_and_solve(scanner: &mut Scanner) -> Result<Result<Self::Answer>, ReadError> {
        Ok(Self::solve(&Self::read_input(scanner)?))
    }
}

/// A wrong or slow solution that contestants are likely to write.
pub(crate) struct KnownWrong<P: Problem> {
    pub(crate) name: &'static str,
    /// The mistake, as a clause that completes "this is what you would get if …".
    /// `None` for a solution that is only slow.
    pub(crate) mistake: Option<Phrase>,
    /// What it gets on every input generated with these limits.
    pub(crate) expect: fn(&P::Limits) -> Expectation,
    /// Its answer. `None` once the budget is spent, which counts as `time-limit`.
    pub(crate) solve: fn(&P::Input, &mut Budget) -> Option<P::Answer>,
}
