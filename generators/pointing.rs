//! Inputs of `pointing`.

mod version_1;
mod version_2;
mod version_3;

use super::games::{any_magnitude, few_cases};
use super::generator::Generator;
use super::number_lists;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::number_lists::ListLimits;
use crate::problems::pointing::{MAX_VALUE, Pointing};

impl Generator for Pointing {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = number_lists::PARAMS;

    fn read_limits(params: &Params) -> Result<ListLimits, ParamError> {
        number_lists::read_limits(params, 5, 3..=MAX_VALUE)
    }

    fn generate(version: u32, limits: &ListLimits, random: &mut Random) -> Result<Self::Input> {
        Ok(if version == 1 { version_1::generate(limits, random) } else { version_2::generate(limits, random) })
    }

    fn generate_with_tiny_cases(limits: &ListLimits, room: usize, random: &mut Random) -> Result<Self::Input> {
        Ok(version_3::generate(limits, room, random))
    }

    fn case_limit(limits: &mut ListLimits) -> Option<&mut usize> {
        Some(&mut limits.cases)
    }

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Self::Input {
        few_cases(size, random, |random| {
            let most =
                if is_huge || (size > 4 && random.chance(1, 2)) { MAX_VALUE as u64 } else { 2 * size as u64 + 1 };
            let spread = most.min(any_magnitude(4 * most, random));
            (0..random.size(2..=size + 2)).map(|_| most - random.below(spread)).collect()
        })
    }
}
