//! Inputs of `pointing`.

use super::games::{any_magnitude, few_cases};
use super::generator::Generator;
use super::number_lists;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::number_lists::ListLimits;
use crate::problems::pointing::{MAX_VALUE, Pointing};

impl Generator for Pointing {
    const PARAMS: &'static [&'static str] = number_lists::PARAMS;

    fn read_limits(params: &Params) -> Result<ListLimits, ParamError> {
        number_lists::read_limits(params, 5, 3..=MAX_VALUE)
    }

    fn generate(_version: u32, limits: &ListLimits, random: &mut Random) -> Result<Self::Input> {
        let most = limits.value;
        let large = 3 + random.below(most - 2);
        // A pile that nobody points at, three that all matter, and mixes as unlike as they can be.
        let planted =
            vec![vec![large, 1 + random.below(large / 3), large], vec![1 + random.below(most); 3], vec![1, most]];
        Ok(number_lists::generate(limits, 2, planted, random, |count, spec, random| {
            let spread = if spec.is_largest() { most } else { any_magnitude(most, random) };
            let mut piles: Vec<_> = (0..count).map(|_| most - random.below(spread)).collect();
            // The players use many piles only where these are all but equal.
            if spec.is_largest() && spec.first_word {
                piles[count / 4..].fill(most - 1);
                piles[..count / 4].iter_mut().for_each(|pile| *pile = (most - 1).min(*pile));
                piles[0] = most;
                random.shuffle(&mut piles);
            }
            piles
        }))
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
