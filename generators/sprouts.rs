//! Inputs of `sprouts`.

use super::games::{MIN_CASES, any_magnitude, few_cases};
use super::generator::Generator;
use super::number_lists;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::number_lists::ListLimits;
use crate::problems::sprouts::{MAX_ENDS, Sprouts};

impl Generator for Sprouts {
    const PARAMS: &'static [&'static str] = number_lists::PARAMS;

    fn read_limits(params: &Params) -> Result<ListLimits, ParamError> {
        number_lists::read_limits(params, MIN_CASES, 4..=MAX_ENDS)
    }

    fn generate(_version: u32, limits: &ListLimits, random: &mut Random) -> Result<Self::Input> {
        let most = limits.value;
        // A game with no move, the original crosses, and the sum that overflows first.
        let planted = vec![vec![1], vec![4; random.size(2..=3)], vec![most; 3]];
        Ok(number_lists::generate(limits, 1, planted, random, |count, spec, random| {
            let ceiling = if spec.is_largest() || random.chance(1, 2) { most } else { any_magnitude(most, random) };
            let mut crosses: Vec<_> = (0..count).map(|_| 1 + random.below(ceiling)).collect();
            // The crosses and their ends together have the parity of the game's length.
            let first_wins = (count as u64 + crosses.iter().sum::<u64>()) % 2 == 1;
            if first_wins != spec.first_word {
                let ends = &mut crosses[random.index(count)];
                *ends = if *ends == 1 { 2 } else { *ends - 1 };
            }
            crosses
        }))
    }

    fn small(Scale { size, is_huge }: Scale, random: &mut Random) -> Self::Input {
        few_cases(size, random, |random| {
            let most = if is_huge { MAX_ENDS as u64 } else { 3 + size as u64 };
            (0..random.size(1..=size)).map(|_| 1 + random.below(most)).collect()
        })
    }
}
