//! Version 3 of the inputs of `pointing`: version 2, with every game of up to three piles worth up to six.

use super::version_2;
use crate::base::Random;
use crate::generators::games::any_magnitude;
use crate::generators::tiny;
use crate::problems::number_lists::ListLimits;

pub(super) fn generate(limits: &ListLimits, room: usize, random: &mut Random) -> Vec<Vec<u64>> {
    let (room, longest) = tiny::room_for_lists(limits, room);
    let every = (2..=3).flat_map(|piles| tiny::lists(piles, 1..=limits.value.min(6)));
    let draw = |random: &mut Random| {
        let most = any_magnitude(limits.value, random).max(3);
        (0..random.size(3..=longest)).map(|_| 1 + random.below(most)).collect()
    };
    tiny::among_lists(limits, tiny::choose(room, every, random, draw), random, version_2::generate)
}
