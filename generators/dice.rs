//! Inputs of `dice`.

mod version_1;
mod version_2;
mod version_3;

use self::version_1::{any_dice, circle, shuffled};
use super::games::{MIN_CASES, any_magnitude, check_volume, few_cases, read_case_count};
use super::generator::Generator;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::dice::{Dice, Limits, MAX_DICE, MAX_FACES, MAX_VALUE};

/// The least `value`: one for each of the nine bands of [`circle`], and one above them.
const MIN_VALUE: u32 = 10;

impl Generator for Dice {
    const LATEST_VERSION: u32 = 3;
    const PARAMS: &'static [&'static str] = &["cases", "tiny_cases", "dice", "faces", "value"];

    fn read_limits(params: &Params) -> Result<Limits, ParamError> {
        let cases = read_case_count(params, MIN_CASES)?;
        let (dice, faces) = (params.size("dice", 3..=MAX_DICE)?, params.size("faces", 3..=MAX_FACES)?);
        // Two cases have the full size, and the others at most a sixteenth of it.
        check_volume(params, "faces", &[2 + cases.div_ceil(16), dice, faces])?;
        Ok(Limits { cases, dice, faces, value: params.int("value", MIN_VALUE.into()..=MAX_VALUE)? as u32 })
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
            let (count, faces) = (random.size(1..=2 + size * size / 2), random.size(1..=2 + size / 2));
            let mut dice = if count >= 3 && faces >= 3 && random.chance(1, 3) {
                circle(count, faces, MIN_VALUE + size as u32, random)
            } else {
                any_dice(count, faces, 1 + any_magnitude(10 * size as u64, random) as u32, random)
            };
            if is_huge {
                // Mirrored at the top of the range, faces that are equal or close stay so.
                dice.iter_mut().flatten().for_each(|face| *face = MAX_VALUE as u32 + 1 - *face);
            }
            shuffled(dice, random)
        })
    }
}
