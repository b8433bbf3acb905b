//! Version 1 of the inputs of `sprouts`.

use crate::base::Random;
use crate::generators::games::any_magnitude;
use crate::generators::number_lists;
use crate::problems::number_lists::ListLimits;

pub(super) fn generate(limits: &ListLimits, random: &mut Random) -> Vec<Vec<u64>> {
    let most = limits.value;
    // A game with no move, the original crosses, and the sum that overflows first.
    let planted = vec![vec![1], vec![4; random.size(2..=3)], vec![most; 3]];
    number_lists::generate(limits, 1, planted, random, |count, spec, random| {
        let ceiling = if spec.is_largest() || random.chance(1, 2) { most } else { any_magnitude(most, random) };
        let mut crosses: Vec<_> = (0..count).map(|_| 1 + random.below(ceiling)).collect();
        // The crosses and their ends together have the parity of the game's length.
        let first_wins = (count as u64 + crosses.iter().sum::<u64>()) % 2 == 1;
        if first_wins != spec.first_word {
            let ends = &mut crosses[random.index(count)];
            *ends = if *ends == 1 { 2 } else { *ends - 1 };
        }
        crosses
    })
}
