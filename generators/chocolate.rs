//! Inputs of `chocolate`.

mod version_1;
mod version_2;
mod version_3;

use self::version_1::{any_piece, turned};
use super::games::{MIN_CASES, check_volume, few_cases, read_case_count};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::chocolate::{Chocolate, Limits, MAX_SIDE};

impl Generator for Chocolate {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["cases", "tiny_cases", "pieces", "side"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let (cases, pieces) = (read_case_count(params, MIN_CASES)?, params.size("pieces", 2..=1_000_000)?);
        check_volume(params, "pieces", &[cases, pieces, 2])?;
        Ok(Limits { cases, pieces, side: params.size("side", 3..=MAX_SIDE)? })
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

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Self::Input {
        few_cases(size, random, |random| {
            let count = random.size(1..=1 + size / 4);
            if is_huge {
                return (0..count).map(|_| any_piece(50 * size, random)).collect();
            }
            let squares = (4 + 3 * size) / count;
            let piece = |_| {
                let short = random.size(1..=squares.isqrt());
                turned(short, random.size(2..=squares / short), random)
            };
            (0..count).map(piece).collect()
        })
    }
}
