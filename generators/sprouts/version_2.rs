//! Version 2 of the inputs of `sprouts`.

use crate::base::Random;
use crate::generators::games::any_magnitude;
use crate::generators::planting::{assemble_lists, usual_length};
use crate::problems::number_lists::ListLimits;

pub(super) fn generate(limits: &ListLimits, random: &mut Random) -> Vec<Vec<u64>> {
    let (most, usual) = (limits.value, usual_length(limits));
    let mut planted = Vec::from_iter([1, 2, 3, 4, most].map(|ends| vec![ends]));
    planted.extend([vec![1, 1], vec![1, 2], vec![4, 4], vec![most, 1], vec![1, most, 1], vec![most; 3]]);
    planted.extend([1, 4, most].map(|ends| vec![ends; usual]));
    assemble_lists(
        limits,
        1,
        planted,
        random,
        |crosses| first_wins(crosses),
        |count, spec, random| {
            let ceiling = if spec.is_largest() || random.chance(1, 2) { most } else { any_magnitude(most, random) };
            // The largest sums are near the most that the limits allow.
            let spread = if spec.is_largest() { ceiling / 16 + 2 } else { ceiling };
            let mut crosses = Vec::from_iter((0..count).map(|_| ceiling - random.below(spread)));
            if first_wins(&crosses) != spec.first_word {
                let ends = &mut crosses[random.index(count)];
                *ends = if *ends == 1 { 2 } else { *ends - 1 };
            }
            crosses
        },
    )
}

pub(super) fn first_wins(crosses: &[u64]) -> bool {
    (crosses.len() as u64 + crosses.iter().sum::<u64>()) % 2 == 1
}
