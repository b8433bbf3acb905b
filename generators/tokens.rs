//! Inputs of `tokens`.

mod version_1;
mod version_2;
mod version_3;

use super::games::{MIN_CASES, few_cases};
use super::generator::Generator;
use super::number_lists;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::number_lists::ListLimits;
use crate::problems::tokens::Tokens;

impl Generator for Tokens {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = number_lists::PARAMS;

    fn read_limits(params: &Params) -> Result<ListLimits, ParamError> {
        number_lists::read_limits(params, MIN_CASES, 2..=i64::MAX)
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
            let colours = random.size(1..=1 + size / 3);
            let most = if is_huge { 10u64.pow(18) } else { 2 + size as u64 / 2 };
            let step = 1 + random.below(2);
            let mut counts: Vec<_> = (0..colours).map(|_| random.below(most / step + 1) * step).collect();
            counts[random.index(colours)] = 1 + random.below(most);
            counts
        })
    }
}
