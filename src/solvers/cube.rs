//! `cube`: a depth-first search of the game tree, which is [`winner`].
//!
//! The time is exponential in the number of vertices left, so the reader takes at most 32.

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::cube::search::winner;
use crate::problems::cube::{Cube, Player, Position, vertices};

impl Solver for Cube {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "path-suffices",
            mistake: Some(phrase!("the pursuer won whenever a path joins the pieces at the start")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(input.iter().map(|position| pursuer_if(is_joined(position))).collect()),
        },
        KnownWrong {
            name: "by-parity",
            mistake: Some(phrase!("the parity of the distance between the pieces decided the game")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let can_step_on_evader = |position: &Position| {
                    ((position.evader ^ position.pursuer).count_ones() % 2 == 1) == (position.mover == Player::Pursuer)
                };
                Some(input.iter().map(|position| pursuer_if(can_step_on_evader(position))).collect())
            },
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        Ok(input.iter().map(winner).collect())
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        input.iter().map(|&position| play_all_games(position, budget)).collect()
    }
}

fn pursuer_if(is_caught: bool) -> Player {
    if is_caught { Player::Pursuer } else { Player::Evader }
}

fn adjacent(position: &Position, vertex: u32) -> impl Iterator<Item = u32> {
    (0..position.dimension).map(move |axis| vertex ^ 1 << axis).filter(|other| position.left >> other & 1 == 1)
}

fn is_joined(position: &Position) -> bool {
    let (mut seen, mut waiting) = (1u64 << position.evader, vec![position.evader]);
    while let Some(vertex) = waiting.pop() {
        for other in adjacent(position, vertex) {
            if seen >> other & 1 == 0 {
                seen |= 1 << other;
                waiting.push(other);
            }
        }
    }
    vertices(seen).any(|vertex| vertex == position.pursuer)
}

/// The rules word for word.
fn play_all_games(position: Position, budget: &mut Budget) -> Option<Player> {
    budget.spend(200)?;
    let Position { mover, evader, pursuer, .. } = position;
    if evader == pursuer || !is_joined(&position) {
        return Some(pursuer_if(evader == pursuer));
    }
    let (from, rival) = if mover == Player::Evader { (evader, Player::Pursuer) } else { (pursuer, Player::Evader) };
    for to in adjacent(&position, from) {
        let (evader, pursuer) = if mover == Player::Evader { (to, pursuer) } else { (evader, to) };
        let next = Position { mover: rival, evader, pursuer, left: position.left ^ 1 << from, ..position };
        if play_all_games(next, budget)? == mover {
            return Some(mover);
        }
    }
    Some(rival)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::{refusal, solved};
    use crate::problems::cube::search::canonical;

    fn winners_from_opposite_corners(mover: Player) -> [Player; 5] {
        [1, 2, 3, 4, 5].map(|dimension| winner(&Position::opposite_corners(dimension, mover)))
    }

    #[test]
    fn with_the_pursuer_to_move_the_evader_wins_above_dimension_1() {
        use Player::{Evader, Pursuer};
        assert_eq!(winners_from_opposite_corners(Pursuer), [Pursuer, Evader, Evader, Evader, Evader]);
    }

    #[test]
    fn with_the_evader_to_move_the_pursuer_wins_up_to_dimension_4_but_not_5() {
        use Player::{Evader, Pursuer};
        assert_eq!(winners_from_opposite_corners(Evader), [Pursuer, Pursuer, Pursuer, Pursuer, Evader]);
    }

    #[test]
    fn the_search_follows_the_rules_in_every_position_of_the_3_cube() {
        for left in 0..256 {
            for (evader, pursuer) in
                vertices(left).flat_map(|one| vertices(left ^ 1 << one).map(move |other| (one, other)))
            {
                for mover in [Player::Evader, Player::Pursuer] {
                    let position = Position { dimension: 3, mover, evader, pursuer, left };
                    assert_eq!(winner(&canonical(position)), winner(&position), "{position:?}");
                    assert_eq!(Some(winner(&position)), play_all_games(position, &mut Budget::full()), "{position:?}");
                }
            }
        }
    }

    #[test]
    fn all_starts_on_a_whole_cube_come_down_to_one_for_each_distance() {
        let whole = Position::opposite_corners(5, Player::Evader);
        let starts =
            (0..32).flat_map(|evader| (1..32).map(move |apart| Position { evader, pursuer: evader ^ apart, ..whole }));
        assert_eq!(starts.map(canonical).collect::<std::collections::HashSet<_>>().len(), 5);
    }

    #[test]
    fn a_position_too_large_to_search_is_refused_by_name() {
        let six_cube = |removed: u32| {
            let vertices: Vec<_> = (2..2 + removed).map(|vertex| vertex.to_string()).collect();
            format!("1 6 P 0 1 {removed} {}", vertices.join(" "))
        };
        assert_eq!(solved::<Cube>(&six_cube(34)), "PURSUER\n");
        assert!(refusal::<Cube>(&six_cube(33)).contains("a 6-cube with 31 vertices left is too large to search"));
        assert!(refusal::<Cube>("1 64 E 0 1 0").contains("a 64-cube is too large to search"));
    }

    #[test]
    fn an_impossible_position_is_refused() {
        assert!(refusal::<Cube>("1 2 E 1 1 0").contains("both pieces stand on vertex 1"));
        assert!(refusal::<Cube>("1 2 E 0 1 1 1").contains("vertex 1 is removed, but a piece stands on it"));
        assert!(refusal::<Cube>("1 2 E 0 1 2 3 3").contains("vertex 3 is removed twice"));
    }
}
