//! Inputs of `wolves`.

mod version_1;
mod version_2;
mod version_3;

use self::version_1::place;
use super::games::{MIN_CASES, few_cases, read_case_count};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::wolves::{Limits, MAX_WOLVES, Wolves};

impl Generator for Wolves {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["cases", "tiny_cases", "wolves"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        Ok(Limits { cases: read_case_count(params, MIN_CASES)?, wolves: params.size("wolves", 2..=MAX_WOLVES)? })
    }

    fn generate(version: u32, limits: &Limits, random: &mut Random) -> Result<Self::Input> {
        Ok(if version == 1 { version_1::generate(limits, random) } else { version_2::generate(limits, random) })
    }

    fn generate_with_tiny_cases(limits: &Limits, room: usize, random: &mut Random) -> Result<Self::Input> {
        Ok(version_3::generate(limits, room, random))
    }

    fn case_limit(limits: &mut Limits) -> Option<&mut usize> {
        Some(&mut limits.cases)
    }

    fn small(Scale { size, .. }: Scale, random: &mut Random) -> Self::Input {
        few_cases(size, random, |random| {
            let count = random.size(1..=(2 + size / 4).min(MAX_WOLVES));
            // Four wolves stay near the top, so that the brute force reaches few positions.
            let top = 2 * count - 1;
            let lowest = if count == MAX_WOLVES { top - 2 } else { random.size(0..=top - 1) };
            let lowest_for_sheep = random.pick(&[0, lowest + 1]);
            place(count, lowest..=top, lowest_for_sheep, random)
        })
    }
}
