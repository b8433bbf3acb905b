//! Version 2 of the inputs of `tokens`.

use crate::base::Random;
use crate::generators::games::any_magnitude;
use crate::generators::planting::{assemble_lists, usual_length};
use crate::problems::number_lists::ListLimits;

pub(super) fn generate(limits: &ListLimits, random: &mut Random) -> Vec<Vec<u64>> {
    let (most, usual) = (limits.value, usual_length(limits));
    let (top_odd, top_even) = ((most - 1) | 1, most & !1);
    let (odd, even) = (random.below(most) | 1, 2 * random.below(most / 2) + 2);
    // The highest bit alone, which a narrower integer reads as no token.
    let round = 1 << most.ilog2();
    let one_among = |others: u64, colour: usize, count: u64| {
        Vec::from_iter((0..usual).map(|at| if at == colour { count } else { others }))
    };
    let planted = vec![
        vec![1],
        vec![2],
        vec![top_odd],
        vec![top_even],
        vec![round],
        // An even total that is won, and colours that the winning move must leave alone.
        vec![odd, 0, odd],
        vec![even, odd],
        vec![1, even],
        vec![0, round, 0],
        vec![2, odd, top_even],
        // The rule of Nim gives these to the wrong player.
        vec![1, 2, most.min(3)],
        vec![top_odd, top_odd],
        vec![2, top_even, round],
        vec![top_odd; usual],
        vec![top_even; usual],
        one_among(even, 0, odd),
        one_among(even, usual - 1, odd),
        one_among(0, usual - 1, 1),
    ];
    let is_won = |counts: &Vec<u64>| counts.iter().any(|count| count % 2 == 1);
    assemble_lists(limits, 1, planted, random, is_won, |colours, spec, random| {
        let ceiling = if spec.is_largest() || random.chance(1, 2) { most } else { any_magnitude(most, random).max(2) };
        let mut counts = Vec::from_iter((0..colours).map(|_| random.below(ceiling + 1)));
        if !spec.first_word || (!spec.is_largest() && random.chance(1, 2)) {
            counts.iter_mut().for_each(|count| *count &= !1);
        }
        let colour = if spec.is_largest() { colours - 1 } else { random.index(colours) };
        counts[colour] = if spec.first_word { random.below(ceiling) | 1 } else { 2 * random.below(ceiling / 2) + 2 };
        counts
    })
}
