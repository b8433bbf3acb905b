//! Version 1 of the inputs of `pointing`.

use crate::base::Random;
use crate::generators::games::any_magnitude;
use crate::generators::number_lists;
use crate::problems::number_lists::ListLimits;

pub(super) fn generate(limits: &ListLimits, random: &mut Random) -> Vec<Vec<u64>> {
    let most = limits.value;
    let large = 3 + random.below(most - 2);
    // A pile that nobody points at, three that all matter, and mixes as unlike as they can be.
    let planted = vec![vec![large, 1 + random.below(large / 3), large], vec![1 + random.below(most); 3], vec![1, most]];
    number_lists::generate(limits, 2, planted, random, |count, spec, random| {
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
    })
}
