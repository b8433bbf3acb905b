//! Version 3 of the inputs of `sprouts`: version 2, with every game of up to three crosses and six ends of each.

use super::version_2::{self, first_wins};
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::number_lists::ListLimits;

pub(super) fn generate(limits: &ListLimits, room: usize, random: &mut Random) -> Vec<Vec<u64>> {
    let (room, longest) = tiny::room_for_lists(limits, room);
    let every = (1..=3).flat_map(|crosses| tiny::lists(crosses, 1..=limits.value.min(6)));
    let draw =
        |random: &mut Random| (0..random.size(1..=longest)).map(|_| 1 + random.below(limits.value.min(12))).collect();
    let cases = tiny::balanced(tiny::choose(room, every, random, draw), |crosses| first_wins(crosses));
    tiny::among_lists(limits, cases, random, version_2::generate)
}
