//! `chocolate`: forbid the breaks that lose at once, and it is a sum of impartial games. The first
//! player wins when the xor of the pieces' Sprague–Grundy values is not 0.
//!
//! The table of values takes O(side²) time, and a case then O(n + side).

mod values;

use std::collections::HashMap;

use self::values::Values;
use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::chocolate::{Break, Chocolate, Groove, Piece};
use crate::problems::games::Outcome;

/// The most squares for the brute force. It recurses once a break, and runs out of budget long before.
const MAX_SEARCHED_SQUARES: u64 = 200;

impl Solver for Chocolate {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "last-break-wins",
            mistake: Some(phrase!("play went on until every piece was 1 × 1")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let outcome = |pieces: &Vec<Piece>| {
                    let is_odd = pieces.iter().filter(|piece| piece.rows * piece.columns % 2 == 0).count() % 2 == 1;
                    pieces[0].grooves().next().filter(|_| is_odd).map(|groove| Break { piece: 0, groove }).into()
                };
                Some(input.iter().map(outcome).collect())
            },
        },
        KnownWrong {
            name: "won-pieces-cancel",
            mistake: Some(phrase!("any two pieces that the first player wins alone cancelled out")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let values = Values::covering(input);
                let outcome = |pieces: &Vec<Piece>| {
                    let won: Vec<_> = (0..pieces.len()).filter(|&piece| values.of(&[pieces[piece]]) != 0).collect();
                    let piece = *won.first().filter(|_| won.len() % 2 == 1)?;
                    Some(Break { piece, groove: groove_to(values, pieces[piece], 0)? })
                };
                Some(input.iter().map(|pieces| outcome(pieces).into()).collect())
            },
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        let values = Values::covering(input);
        Ok(input.iter().map(|pieces| winning_break(values, pieces).into()).collect())
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        let mut is_won = HashMap::new();
        let outcome = |pieces: &Vec<Piece>| {
            let squares: u64 = pieces.iter().map(|piece| (piece.rows * piece.columns) as u64).sum();
            (squares <= MAX_SEARCHED_SQUARES).then(|| search(pieces, &mut is_won, budget))?
        };
        input.iter().map(outcome).collect()
    }
}

fn winning_break(values: &Values, pieces: &[Piece]) -> Option<Break> {
    let total = values.of(pieces);
    let wanted = |piece: Piece| values.of(&[piece]) ^ total;
    // Every value below a piece's own is one break away.
    let piece = pieces.iter().position(|&piece| wanted(piece) < values.of(&[piece]))?;
    Some(Break { piece, groove: groove_to(values, pieces[piece], wanted(pieces[piece]))? })
}

/// A break that leaves this value. Halving comes first, since a reader sees why it works.
fn groove_to(values: &Values, piece: Piece, value: u8) -> Option<Groove> {
    let is_halving = |&groove: &Groove| matches!(piece.parts(groove), [one, other] if one == other);
    piece.grooves().filter(is_halving).chain(piece.grooves()).find(|&groove| {
        let parts = piece.parts(groove);
        !parts.contains(&Piece::SQUARE) && values.of(&parts) == value
    })
}

/// Plays the whole table of pieces as one game.
fn search(pieces: &[Piece], is_won: &mut HashMap<Vec<Piece>, bool>, budget: &mut Budget) -> Option<Outcome<Break>> {
    for (index, piece) in pieces.iter().enumerate() {
        for groove in piece.grooves().filter(|&groove| !piece.parts(groove).contains(&Piece::SQUARE)) {
            budget.spend(30 + 5 * pieces.len() as u64)?;
            let mut next = [&pieces[..index], &pieces[index + 1..], &piece.parts(groove)].concat();
            // Nobody will touch a piece of two or three squares, and a turned piece is the same.
            next.retain(|piece| piece.rows * piece.columns > 3);
            for piece in &mut next {
                *piece = Piece { rows: piece.rows.min(piece.columns), columns: piece.longer_side() };
            }
            next.sort_unstable();
            if !is_won.contains_key(&next) {
                let outcome = search(&next, is_won, budget)?;
                is_won.insert(next.clone(), outcome != Outcome::Second);
            }
            if !is_won[&next] {
                return Some(Outcome::First(Break { piece: index, groove }));
            }
        }
    }
    Some(Outcome::Second)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::{refusal, solved};

    #[test]
    fn the_original_bar_is_won_by_two_pieces_of_5_by_8() {
        assert_eq!(solved::<Chocolate>("2  1 5 16  2 5 8 5 8"), "FIRST 1 C 8\nSECOND\n");
    }

    #[test]
    fn a_single_square_and_an_endless_bar_are_refused() {
        assert!(refusal::<Chocolate>("1 2 2 2 1 1").contains("piece 2 is 1 × 1"));
        assert!(refusal::<Chocolate>("1 1 2 5001").contains("too large for the number of columns of piece 1"));
    }
}
