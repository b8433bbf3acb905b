//! Inputs of `cube`.

mod version_1;
mod version_2;
mod version_3;

use self::version_1::{MIN_DIMENSION, grow, place_pieces};
use super::games::{MIN_CASES, few_cases, read_case_count};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::cube::{Cube, Limits, MAX_DIMENSION, vertices};

impl Generator for Cube {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["cases", "tiny_cases", "dimension"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let dimension = params.int("dimension", MIN_DIMENSION.into()..=MAX_DIMENSION.into())? as u32;
        Ok(Limits { cases: read_case_count(params, MIN_CASES)?, dimension })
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
            let dimension = random.size(1..=(2 + size / 2).min(MAX_DIMENSION as usize)) as u32;
            let count = random.size(2..=(4 + size + size / 2).min(1 << dimension)) as u32;
            let mut left = grow(dimension, count, random);
            if count > 2 && random.chance(1, 3) {
                left ^= 1 << random.pick(&Vec::from_iter(vertices(left)));
            }
            place_pieces(dimension, left, random)
        })
    }
}
