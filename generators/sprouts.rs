//! Inputs of `sprouts`.

mod version_1;
mod version_2;
mod version_3;

use super::games::{MIN_CASES, few_cases};
use super::generator::Generator;
use super::number_lists;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::number_lists::ListLimits;
use crate::problems::sprouts::{MAX_ENDS, Sprouts};

impl Generator for Sprouts {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = number_lists::PARAMS;

    fn read_limits(params: &Params) -> Result<ListLimits, ParamError> {
        number_lists::read_limits(params, MIN_CASES, 4..=MAX_ENDS)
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
            let most = if is_huge { MAX_ENDS as u64 } else { 3 + size as u64 };
            (0..random.size(1..=size)).map(|_| 1 + random.below(most)).collect()
        })
    }
}
