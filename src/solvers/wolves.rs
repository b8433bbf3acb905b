//! `wolves`: a memoised search of the game tree, which is [`Search`], shared by all cases of a file.
//!
//! The time is linear in the number of positions, of which the largest board has two million.

use std::collections::HashMap;

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::wolves::search::Search;
use crate::problems::wolves::{Position, Side, Square, Wolves, dark_squares};

impl Solver for Wolves {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "wolves-start",
            mistake: Some(phrase!("the wolves always moved first")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let mut search = Search::default();
                let wolves_first = |position: &Position| Position { mover: Side::Wolves, ..position.clone() };
                Some(input.iter().map(|position| search.winner(&wolves_first(position))).collect())
            },
        },
        KnownWrong {
            name: "past-the-wolves",
            mistake: Some(phrase!("a sheep with no wolf below it had already won")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let mut search = Search::default();
                let is_past = |position: &Position| position.wolves.iter().all(|wolf| wolf.0 >= position.sheep.0);
                let winner = |position| if is_past(position) { Side::Sheep } else { search.winner(position) };
                Some(input.iter().map(winner).collect())
            },
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        let mut search = Search::default();
        Ok(input.iter().map(|position| search.winner(position)).collect())
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        let mut winners = HashMap::new();
        input.iter().map(|position| play_all_games(position, &mut winners, budget)).collect()
    }
}

/// Every position one move on, by the rules word for word.
fn successors(position: &Position) -> Vec<Position> {
    let Position { mover, wolves, sheep } = position;
    let is_free = |square: &Square| square != sheep && !wolves.contains(square);
    let mut next = Vec::new();
    for to in dark_squares(wolves.len()).filter(is_free) {
        let touches = |from: Square| from.0.abs_diff(to.0) == 1 && from.1.abs_diff(to.1) == 1;
        if *mover == Side::Sheep && touches(*sheep) {
            next.push(Position::new(Side::Wolves, wolves.clone(), to));
        }
        for &from in wolves.iter().filter(|&&from| *mover == Side::Wolves && touches(from) && from.0 < to.0) {
            let moved = wolves.iter().map(|&wolf| if wolf == from { to } else { wolf });
            next.push(Position::new(Side::Sheep, moved.collect(), *sheep));
        }
    }
    next
}

/// Settles every position that can arise, even after a winning move is found.
fn play_all_games(position: &Position, winners: &mut HashMap<Position, Side>, budget: &mut Budget) -> Option<Side> {
    if let Some(&winner) = winners.get(position) {
        return Some(winner);
    }
    budget.spend(500)?;
    let mut winner = position.mover.other();
    for next in successors(position) {
        if play_all_games(&next, winners, budget)? == position.mover {
            winner = position.mover;
        }
    }
    winners.insert(position.clone(), winner);
    Some(winner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::{refusal, solved};

    #[test]
    fn from_the_original_start_the_wolves_win_unless_there_is_only_one() {
        let mut search = Search::default();
        for (wolves, winner) in [(1, Side::Sheep), (2, Side::Wolves), (3, Side::Wolves), (4, Side::Wolves)] {
            for sheep_place in 0..wolves {
                assert_eq!(search.winner(&Position::start(wolves, sheep_place)), winner, "{wolves} {sheep_place}");
            }
        }
    }

    #[test]
    fn a_board_is_read_in_either_letter_case() {
        assert_eq!(solved::<Wolves>("1 1 s .s w."), "WOLVES\n");
    }

    #[test]
    fn a_bad_board_is_refused_at_its_place() {
        assert!(refusal::<Wolves>("1\n5 W").contains("line 2, column 1: a game of 5 wolves is too large to search"));
        assert!(refusal::<Wolves>("1\n1 W\n.S\n.W").contains("line 4, column 2: this piece stands on a light square"));
        assert!(refusal::<Wolves>("1\n1 W\n.S\nW#").contains("line 4, column 2: a row holds only"));
        assert!(refusal::<Wolves>("1\n1 W\n.S.\nW.").contains("line 3, column 1: a row must have 2 squares"));
        assert!(refusal::<Wolves>("1\n1 W\n.W\nW.").contains("1 letter `W` and one `S`, but it holds 2 and 0"));
    }
}
