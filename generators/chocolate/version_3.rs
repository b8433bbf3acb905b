//! Version 3 of the inputs of `chocolate`: version 2, with every lone piece up to 12 × 12 and every pair up to 5 × 5.

use super::version_1::any_piece;
use super::version_2;
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::chocolate::grundy::Grundy;
use crate::problems::chocolate::{Limits, Piece};

/// The longest side in a drawn case. A pattern that is guessed from smaller pieces breaks by then.
const DRAWN_SIDE: usize = 60;

pub(super) fn generate(limits: &Limits, room: usize, random: &mut Random) -> Vec<Vec<Piece>> {
    let side = limits.side.min(DRAWN_SIDE);
    let pieces = |longest: usize| {
        let sides = tiny::lists(2, 1..=side.min(longest)).into_iter().skip(1);
        sides.map(|sides| Piece { rows: sides[0], columns: sides[1] })
    };
    let every = [tiny::lists(1, pieces(12)), tiny::lists(2, pieces(5))].concat();
    let draw =
        |random: &mut Random| (0..random.size(1..=limits.pieces.min(3))).map(|_| any_piece(side, random)).collect();
    let values = Grundy::up_to(side);
    let cases = tiny::balanced(tiny::choose(room, every, random, draw), |pieces| values.of(pieces) != 0);
    tiny::among(version_2::generate(limits, random), cases, random)
}
