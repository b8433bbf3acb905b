//! Version 3 of the inputs of `pot`: version 2, with every game of up to three players with a goal of up to four.

use super::version_2;
use crate::base::Random;
use crate::generators::tiny;
use crate::problems::pot::{Game, Limits};

pub(super) fn generate(limits: &Limits, room: usize, random: &mut Random) -> Vec<Game> {
    let pot = limits.pot;
    let of_size =
        |players, goal| tiny::lists(players, 0..goal).into_iter().map(move |scores| Game { goal, pot, scores });
    let goals = |players| (1..=limits.goal.min(4)).flat_map(move |goal| of_size(players, goal));
    let draw = |random: &mut Random| {
        let (players, goal) = (random.size(2..=limits.players.min(5)), random.range(2..=limits.goal.min(7)));
        Game { goal, pot: random.range(1..=pot), scores: (0..players).map(|_| random.range(0..=goal - 1)).collect() }
    };
    let cases = tiny::choose(room, (2..=limits.players.min(3)).flat_map(goals), random, draw);
    tiny::among(version_2::generate(limits, random), cases, random)
}
