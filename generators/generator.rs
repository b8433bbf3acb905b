//! The trait of a task's generator.

use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::Problem;

/// Makes a task's inputs from a random stream.
pub(crate) trait Generator: Problem {
    const LATEST_VERSION: u32 = 1;
    /// The keys of a subtask's `params`.
    const PARAMS: &'static [&'static str];

    /// Reads a subtask's sizes, and refuses those with which [`Self::generate`] could not keep its promises.
    fn read_limits(params: &Params) -> Result<Self::Limits, ParamError>;

    /// An input that breaks the task's known-wrong solutions, for every stream.
    fn generate(version: u32, limits: &Self::Limits, random: &mut Random) -> Result<Self::Input>;

    /// From version 3 on, [`Self::generate`] with up to `room` [tiny cases](super::tiny) more.
    fn generate_with_tiny_cases(limits: &Self::Limits, _room: usize, random: &mut Random) -> Result<Self::Input> {
        Self::generate(Self::LATEST_VERSION, limits, random)
    }

    /// The limit on the number of cases, where an input has several.
    fn case_limit(_limits: &mut Self::Limits) -> Option<&mut usize> {
        None
    }

    /// Whether this version makes a known-wrong solution right on purpose, because the input is
    /// given to a corner case in which that mistake cannot show.
    fn spares(_version: u32, _limits: &Self::Limits, _solution: &str) -> bool {
        false
    }

    /// A short valid input, rich in corner cases. These inputs are not frozen.
    fn small(scale: Scale, random: &mut Random) -> Self::Input;
}
