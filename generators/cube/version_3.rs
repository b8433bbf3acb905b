//! Version 3 of the inputs of `cube`: version 2, with every game up to the 3-cube, apart from symmetry.

use super::version_2::{self, is_caught};
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::cube::{Limits, Position};

pub(super) fn generate(limits: &Limits, room: usize, random: &mut Random) -> Vec<Position> {
    let (mut every, larger): (Vec<_>, Vec<_>) =
        version_2::pool(limits, random).into_iter().partition(|position| position.dimension <= 3);
    every.sort_by_key(|position| position.dimension);
    let drawn = if larger.is_empty() { every.clone() } else { larger };
    let cases = tiny::balanced(tiny::choose(room, every, random, |random| random.pick(&drawn)), is_caught);
    tiny::among(version_2::generate(limits, random), cases, random)
}
