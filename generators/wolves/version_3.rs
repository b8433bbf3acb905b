//! Version 3 of the inputs of `wolves`: version 2, with every position of one or two wolves.

use super::version_1::place;
use super::version_2;
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::wolves::search::Search;
use crate::problems::wolves::{Limits, Position, Side};

pub(super) fn generate(limits: &Limits, room: usize, random: &mut Random) -> Vec<Position> {
    let lone =
        |mover| [((0, 0), (1, 1)), ((1, 1), (0, 0))].map(|(wolf, sheep)| Position::new(mover, vec![wolf], sheep));
    let mut pairs = version_2::small_positions();
    random.shuffle(&mut pairs);
    let every = [Side::Wolves, Side::Sheep].into_iter().flat_map(lone).chain(pairs);
    // Wolves in the top four rows have short games.
    let draw = |random: &mut Random| {
        let count = random.size(limits.wolves.min(3)..=limits.wolves);
        place(count, 2 * count - 4..=2 * count - 1, 2 * count - 4, random)
    };
    let mut search = Search::default();
    let cases = tiny::balanced(tiny::choose(room, every, random, draw), |it| search.winner(it) == Side::Wolves);
    tiny::among(version_2::generate(limits, random), cases, random)
}
