//! Version 3 of the inputs of `tokens`: version 2, with every game of up to four colours and four tokens of each.

use super::version_2;
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::number_lists::ListLimits;

pub(super) fn generate(limits: &ListLimits, room: usize, random: &mut Random) -> Vec<Vec<u64>> {
    let (room, longest) = tiny::room_for_lists(limits, room);
    let every = (1..=longest.min(4)).flat_map(|colours| tiny::lists(colours, 0..=limits.value.min(4)));
    let draw = |random: &mut Random| {
        let step = 1 + random.below(2);
        (0..random.size(1..=longest)).map(|_| step * (1 + random.below(limits.value.min(12) / step))).collect()
    };
    let cases = tiny::choose(room, every.filter(|counts| counts.iter().any(|&count| count > 0)), random, draw);
    let cases = tiny::balanced(cases, |counts| counts.iter().any(|count| count % 2 == 1));
    tiny::among_lists(limits, cases, random, version_2::generate)
}
