//! One file a task: the reference, an independent brute force and the known-wrong solutions.

pub(crate) use self::budget::Budget;
use crate::base::{Expectation, ReadError, Result, Scanner};
use crate::problems::Problem;

automod::dir!(pub(crate) "src/solvers");

pub(crate) trait Solver: Problem + Sized {
    const KNOWN_WRONG: &'static [KnownWrong<Self>];

    /// Fails only on a valid input that is too large to search.
    fn solve(input: &Self::Input) -> Result<Self::Answer>;

    /// Shares no idea with [`Self::solve`]. `None` once the budget is spent.
    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer>;

    /// Reads an input and solves it. A task overrides this if it need not keep the input.
    fn read_and_solve(scanner: &mut Scanner) -> Result<Result<Self::Answer>, ReadError> {
        Ok(Self::solve(&Self::read_input(scanner)?))
    }
}

/// A wrong or slow solution that contestants are likely to write.
pub(crate) struct KnownWrong<P: Problem> {
    pub(crate) name: &'static str,
    /// Completes "this is what you would get if …". `None` for one that is only slow.
    pub(crate) mistake: Option<&'static str>,
    /// What it gets on every input generated with these limits.
    pub(crate) expect: fn(&P::Limits) -> Expectation,
    /// `None` once the budget is spent, which counts as `time-limit`.
    pub(crate) solve: fn(&P::Input, &mut Budget) -> Option<P::Answer>,
}
