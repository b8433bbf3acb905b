//! `sprouts`: by Euler's formula, n crosses with e free ends in all last n + e − 2 moves.
//!
//! The sum takes O(n) time.

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::sprouts::{Ending, Sprouts};

impl Solver for Sprouts {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "four-ends",
            mistake: Some(phrase!("every cross had four free ends")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(endings(input, |crosses| 5 * crosses.len() as i64 - 2)),
        },
        KnownWrong {
            name: "one-cross",
            mistake: Some(phrase!("all free ends belonged to one cross")),
            expect: |_| Expectation::Fails,
            solve: |input, _| Some(endings(input, |crosses| moves(&[crosses.iter().sum()]))),
        },
        KnownWrong {
            name: "32-bit",
            mistake: Some(phrase!("the moves were counted in a 32-bit integer")),
            expect: |limits| Expectation::Fails.when(3 * limits.value >= i32::MAX as u64),
            solve: |input, _| Some(endings(input, |crosses| (moves(crosses) as i32).into())),
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        Ok(endings(input, moves))
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        input.iter().map(|crosses| play_one_game(crosses, budget).map(Ending::after)).collect()
    }
}

fn moves(crosses: &[u64]) -> i64 {
    crosses.len() as i64 + crosses.iter().sum::<u64>() as i64 - 2
}

fn endings(input: &[Vec<u64>], count_moves: impl Fn(&[u64]) -> i64) -> Vec<Ending> {
    input.iter().map(|crosses| Ending::after(count_moves(crosses))).collect()
}

/// Makes moves until none is left. A region is the list of its boundaries, each as its number of
/// free ends.
fn play_one_game(crosses: &[u64], budget: &mut Budget) -> Option<i64> {
    let mut regions = vec![crosses.to_vec()];
    let mut moves = 0;
    while let Some(mut region) = regions.pop() {
        budget.spend(50)?;
        let ends = region.pop()?;
        if let Some(other_ends) = region.last_mut() {
            // The arc uses an end of each boundary and makes them one; the stroke adds two.
            *other_ends += ends;
            regions.push(region);
        } else if ends >= 2 {
            // The arc parts the other ends, and the stroke adds one on each side.
            let inside = (ends - 2) / 2;
            regions.extend([vec![inside + 1], vec![ends - 2 - inside + 1]]);
        } else {
            continue;
        }
        moves += 1;
    }
    Some(moves)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap};

    use super::*;
    use crate::checkers::games_testing::solved;

    type Lengths = BTreeSet<i64>;

    /// The lengths of all games in one region, over every choice of every move.
    fn all_lengths(mut region: Vec<u64>, known: &mut HashMap<Vec<u64>, Lengths>) -> Lengths {
        region.sort_unstable();
        if let Some(lengths) = known.get(&region) {
            return lengths.clone();
        }
        let mut lengths = Lengths::new();
        for first in 0..region.len() {
            let mut others = region.clone();
            let ends = others.remove(first);
            for second in 0..others.len() {
                let mut joined = others.clone();
                joined[second] = (ends - 1) + (joined[second] - 1) + 2;
                lengths.extend(all_lengths(joined, known).iter().map(|length| length + 1));
            }
            for inside in 0..ends - 1 {
                for enclosed in 0..1 << others.len() {
                    let mut sides = [vec![inside + 1], vec![ends - 2 - inside + 1]];
                    others.iter().enumerate().for_each(|(index, &other)| sides[enclosed >> index & 1].push(other));
                    let [inner, outer] = sides.map(|side| all_lengths(side, known));
                    lengths.extend(inner.iter().flat_map(|inner| outer.iter().map(move |outer| inner + outer + 1)));
                }
            }
        }
        if lengths.is_empty() {
            lengths.insert(0);
        }
        known.insert(region, lengths.clone());
        lengths
    }

    #[test]
    fn every_way_to_play_a_small_game_lasts_as_the_formula_says() {
        let mut known = HashMap::new();
        for digits in 1..5u64.pow(4) {
            let crosses: Vec<_> =
                [1, 5, 25, 125].iter().map(|unit| digits / unit % 5).filter(|&ends| ends > 0).collect();
            assert_eq!(all_lengths(crosses.clone(), &mut known), Lengths::from([moves(&crosses)]), "{crosses:?}");
        }
    }

    #[test]
    fn the_original_game_lasts_5n_minus_2_moves_and_the_first_player_wins_for_odd_n() {
        for crosses in 1..=20 {
            let winner = if crosses % 2 == 1 { "FIRST" } else { "SECOND" };
            let input = format!("1 {crosses} {}", "4 ".repeat(crosses));
            assert_eq!(solved::<Sprouts>(&input), format!("{} {winner}\n", 5 * crosses - 2));
        }
    }
}
