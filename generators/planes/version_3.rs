//! Version 3 of the inputs of `planes`: version 2, with every case of up to three planes with values up to four.

use super::{fill, value, version_2};
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::planes::{Case, Limits, Size};

pub(super) fn generate(limits: &Limits, room: usize, random: &mut Random) -> Vec<Case> {
    let (room, longest) = match limits.size {
        Size::EachAtMost(planes) => (room, planes.min(tiny::MAX_LENGTH)),
        Size::Total(total) => (tiny::room_within(total, room), tiny::MAX_LENGTH),
    };
    let pairs = (1..=longest.min(3)).flat_map(|planes| tiny::lists(2, tiny::multisets(planes, 1..=4)));
    let every = pairs.map(|pair| Case { distances: pair[0].clone(), ranges: pair[1].clone() });
    let draw = |random: &mut Random| {
        let (mut case, planes, top) = (Case::default(), random.size(longest.min(3)..=longest), value(2..=9, random));
        fill(&mut case, planes, 1..=top, random);
        // This may leave a destination unreached.
        case.ranges[0] = value(1..=top, random);
        case
    };
    let mut cases = tiny::balanced(tiny::choose(room, every, random, draw), has_a_way);
    cases.iter_mut().flat_map(|case| [&mut case.distances, &mut case.ranges]).for_each(|list| random.shuffle(list));
    let size = match limits.size {
        Size::Total(total) => Size::Total(total - cases.iter().map(|case| case.ranges.len()).sum::<usize>()),
        each => each,
    };
    tiny::among(version_2::generate(&Limits { size, ..*limits }, random), cases, random)
}

fn has_a_way(case: &Case) -> bool {
    let at_least = |list: &[u32], least: u32| list.iter().filter(|&&value| value >= least).count();
    case.distances.iter().all(|&far| at_least(&case.distances, far) <= at_least(&case.ranges, far))
}
