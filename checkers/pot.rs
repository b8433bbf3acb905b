//! Checks `pot`: each amount, within the tolerance.

use super::cases;
use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use crate::base::{Scanner, message};
use crate::problems::pot::{Game, Pot};
use crate::problems::reals::{is_close, shown};

impl Checker for Pot {
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection> {
        cases::check(input, expected, output, Game::read_amounts, |_, expected, found| {
            expected.0.iter().zip(&found.0).zip(1..).try_for_each(|((&expected, &found), player)| {
                if is_close(expected, found) {
                    return Ok(());
                }
                let reason = message!(
                    "the amount {amount} of player {player} is off by more than 10⁻⁶",
                    amount = shown(found),
                    player
                );
                Err(Fault::new(reason).expected(shown(expected)).into())
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::Fixture;

    #[test]
    fn amounts_count_in_any_spelling() {
        let fixture = Fixture::<Pot>::new("1 3 5 60 3 2 1");
        fixture.accepts("37.119342 16.049383 6.831276");
        fixture.accepts("37,119342 1.6049383e1 +6.831276");
        fixture.calls_wrong("37.119342 16.0494 6.831276", "the amount 16.0494 of player 2 is off");
        fixture.calls_wrong("1e300 0 0", "the amount 1e300 of player 1");
        fixture.calls_malformed("37.119342 nan 6.831276", "not a finite number");
    }

    #[test]
    fn the_tolerance_is_relative_for_large_amounts_and_absolute_for_small_ones() {
        let fixture = Fixture::<Pot>::new("1 2 200 1000000000 199 0");
        fixture.accepts("1000001000 0.000001");
        fixture.accepts("999999000 -0.0");
        fixture.calls_wrong("1000001010 0", "player 1");
        fixture.calls_wrong("1000000000 0.00000101", "player 2");
    }
}
