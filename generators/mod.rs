//! Seeded generators, one file a task.
//!
//! The same stream must give the same input on every platform, for ever. So no hash-map order,
//! no transcendental floats and no unstable sort with visible ties. To improve a generator, raise
//! [`Generator::LATEST_VERSION`] and keep the old code for the old number.

use crate::base::{ParamError, Params, Random, Result};
use crate::problems::Problem;

automod::dir!(pub(crate) "generators");

pub(crate) trait Generator: Problem {
    const LATEST_VERSION: u32 = 1;
    /// The keys of a subtask's `params`.
    const PARAMS: &'static [&'static str];

    /// Refuses sizes with which [`Self::generate`] could not keep its promises.
    fn read_limits(params: &Params) -> Result<Self::Limits, ParamError>;

    /// An input that breaks the task's known-wrong solutions, for every stream.
    fn generate(version: u32, limits: &Self::Limits, random: &mut Random) -> Result<Self::Input>;

    /// A short valid input, rich in corner cases. These inputs are not frozen.
    fn small(scale: small::Scale, random: &mut Random) -> Self::Input;
}
