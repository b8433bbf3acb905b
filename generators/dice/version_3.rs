//! Version 3 of the inputs of `dice`: version 2, with every set of up to three dice with up to two faces, and every duel with three.

use super::version_1::{is_each_beaten, shuffled};
use super::version_2;
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::dice::{Die, Limits};

pub(super) fn generate(limits: &Limits, room: usize, random: &mut Random) -> Vec<Vec<Die>> {
    let sizes = [(1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (2, 3), (3, 2)];
    let every = sizes.into_iter().flat_map(|(dice, faces)| tiny::lists(dice, tiny::multisets(faces, 1..=3)));
    // The maker never wins those, so every other drawn game is his, and the rest are close.
    let (makers, choosers): (Vec<_>, Vec<_>) =
        version_2::pool(limits, random).into_iter().partition(|dice| is_each_beaten(dice));
    let draw = |random: &mut Random| {
        let pool = if makers.is_empty() || random.chance(1, 2) { &choosers } else { &makers };
        pool[random.index(pool.len())].clone()
    };
    let cases = tiny::balanced(tiny::choose(room, every, random, draw), |dice| is_each_beaten(dice));
    // A repeated game comes in another order each time.
    let reordered = |dice: Vec<Die>| if is_each_beaten(&dice) { shuffled(dice, random) } else { dice };
    let cases = cases.into_iter().map(reordered).collect();
    tiny::among(version_2::generate(limits, random), cases, random)
}
