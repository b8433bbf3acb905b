//! Version 1 of the inputs of `tokens`.

use crate::base::Random;
use crate::generators::number_lists;
use crate::problems::number_lists::ListLimits;

pub(super) fn generate(limits: &ListLimits, random: &mut Random) -> Vec<Vec<u64>> {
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
    number_lists::generate(limits, 1, planted, random, |colours, spec, random| {
        let mut counts: Vec<_> = (0..colours).map(|_| random.below(most + 1)).collect();
        // Half of the won games have one odd count, which only a look at all of them finds.
        if !spec.first_word || (!spec.is_largest() && random.chance(1, 2)) {
            counts.iter_mut().for_each(|count| *count &= !1);
        }
        let colour = random.index(colours);
        counts[colour] = if spec.first_word { odd(random) } else { positive_even(random) };
        counts
    })
}
