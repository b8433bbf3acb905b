//! `tokens`: a position is lost exactly when all counts are even, so the winning move takes a token
//! of each odd colour.
//!
//! The time is O(C).

use super::budget::Budget;
use super::solver::{KnownWrong, Solver};
use crate::base::{Expectation, Result, phrase};
use crate::problems::games::Outcome;
use crate::problems::tokens::{Take, Tokens};

/// The number above which doubles hold no odd one.
const EXACT_IN_DOUBLES: u64 = 1 << 53;

impl Solver for Tokens {
    const KNOWN_WRONG: &'static [KnownWrong<Self>] = &[
        KnownWrong {
            name: "parity-of-sum",
            mistake: Some(phrase!("only the parity of the total number of tokens mattered")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let total_is_odd = |counts: &[u64]| counts.iter().filter(|count| is_odd(**count)).count() % 2 == 1;
                let outcome = |counts| if total_is_odd(counts) { take_where(counts, is_odd) } else { Outcome::Second };
                Some(input.iter().map(|counts| outcome(counts)).collect())
            },
        },
        KnownWrong {
            name: "every-colour",
            mistake: Some(phrase!("the winning move took a token of every colour that is left")),
            expect: |_| Expectation::Fails,
            solve: |input, _| {
                let outcome = |counts| match take_where(counts, is_odd) {
                    Outcome::First(_) => take_where(counts, |count| count > 0),
                    Outcome::Second => Outcome::Second,
                };
                Some(input.iter().map(|counts| outcome(counts)).collect())
            },
        },
        KnownWrong {
            name: "doubles",
            mistake: Some(phrase!("the counts were kept as floating-point numbers")),
            expect: |limits| if limits.value > EXACT_IN_DOUBLES { Expectation::Fails } else { Expectation::PASSES },
            solve: |input, _| {
                Some(input.iter().map(|counts| take_where(counts, |count| is_odd(count as f64 as u64))).collect())
            },
        },
    ];

    fn solve(input: &Self::Input) -> Result<Self::Answer> {
        Ok(input.iter().map(|counts| take_where(counts, is_odd)).collect())
    }

    fn brute_force(input: &Self::Input, budget: &mut Budget) -> Option<Self::Answer> {
        input.iter().map(|counts| search(counts, budget)).collect()
    }
}

fn is_odd(count: u64) -> bool {
    count % 2 == 1
}

/// Takes one token of each chosen colour, and gives up if there is none.
fn take_where(counts: &[u64], is_chosen: impl Fn(u64) -> bool) -> Outcome<Take> {
    let colours: Vec<_> = (0..counts.len()).filter(|&colour| is_chosen(counts[colour])).collect();
    (!colours.is_empty()).then_some(Take(colours)).into()
}

/// Tries every move in every smaller position. A position's index has the counts as its digits.
fn search(counts: &[u64], budget: &mut Budget) -> Option<Outcome<Take>> {
    let positions = counts.iter().try_fold(1u64, |product, count| product.checked_mul(count + 1))?;
    let moves = 1u64.checked_shl(u32::try_from(counts.len()).ok()?)?;
    budget.spend(positions.checked_mul(moves)?.checked_mul(counts.len() as u64)?)?;

    let takes = |colours: u64, colour: usize| colours >> colour & 1 == 1;
    let after = |position: u64, colours: u64| {
        let (mut next, mut unit) = (position, 1);
        for (colour, count) in counts.iter().enumerate() {
            if takes(colours, colour) {
                (position / unit % (count + 1)).checked_sub(1)?;
                next -= unit;
            }
            unit *= count + 1;
        }
        Some(next as usize)
    };
    let (mut is_lost, mut winning_move) = (Vec::new(), None);
    for position in 0..positions {
        winning_move = (1..moves).find(|&colours| after(position, colours).is_some_and(|next| is_lost[next]));
        is_lost.push(winning_move.is_none());
    }
    Some(winning_move.map(|colours| Take((0..counts.len()).filter(|&colour| takes(colours, colour)).collect())).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::{refusal, solved};

    #[test]
    fn the_original_game_is_lost_for_the_first_player() {
        assert_eq!(solved::<Tokens>("1 3 2020 2020 2020"), "SECOND\n");
    }

    #[test]
    fn search_finds_a_position_lost_exactly_when_all_counts_are_even() {
        for digits in 1..5u64.pow(4) {
            let counts = [1, 5, 25, 125].map(|unit| digits / unit % 5);
            let searched = search(&counts, &mut Budget::full()).unwrap();
            assert_eq!(searched == Outcome::Second, counts.iter().all(|count| count % 2 == 0), "{counts:?}");
            assert_eq!(searched, take_where(&counts, is_odd), "{counts:?}");
        }
    }

    #[test]
    fn counts_reach_past_signed_64_bits() {
        assert_eq!(solved::<Tokens>("1 2 10000000000000000000 +9999999999999999999"), "FIRST 1 2\n");
        assert!(refusal::<Tokens>("1 1 10000000000000000001").contains("from 0 to 10¹⁹"));
        assert!(refusal::<Tokens>("1 1 -1").contains("colour 1, not `-1`"));
    }

    #[test]
    fn a_game_without_tokens_is_refused() {
        assert!(refusal::<Tokens>("1 2 0 0").contains("at least one token"));
    }
}
