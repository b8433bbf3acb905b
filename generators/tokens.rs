//! Inputs of `tokens`.

use super::games::{MIN_CASES, few_cases};
use super::generator::Generator;
use super::number_lists;
use super::small::Scale;
use crate::base::{ParamError, Params, Random, Result};
use crate::problems::number_lists::ListLimits;
use crate::problems::tokens::Tokens;

impl Generator for Tokens {
    const PARAMS: &'static [&'static str] = number_lists::PARAMS;

    fn read_limits(params: &Params) -> Result<ListLimits, ParamError> {
        number_lists::read_limits(params, MIN_CASES, 2..=i64::MAX)
    }

    fn generate(_version: u32, limits: &ListLimits, random: &mut Random) -> Result<Self::Input> {
        let most = limits.value;
        let odd = |random: &mut Random| 2 * random.below(most.div_ceil(2)) + 1;
        let positive_even = |random: &mut Random| 2 * random.below(most / 2) + 2;
        let planted = vec![
            // An even total that is won, a colour that the winning move must leave alone, and the
            // count that a double rounds first.
            vec![odd(random), 0, odd(random)],
            vec![positive_even(random), odd(random)],
            vec![(most - 1) | 1],
            vec![most & !1],
        ];
        Ok(number_lists::generate(limits, 1, planted, random, |colours, spec, random| {
            let mut counts: Vec<_> = (0..colours).map(|_| random.below(most + 1)).collect();
            // Half of the won games have one odd count, which only a look at all of them finds.
            if !spec.first_word || (!spec.is_largest() && random.chance(1, 2)) {
                counts.iter_mut().for_each(|count| *count &= !1);
            }
            let colour = random.index(colours);
            counts[colour] = if spec.first_word { odd(random) } else { positive_even(random) };
            counts
        }))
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
