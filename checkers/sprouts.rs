//! Checks `sprouts`, which has one right answer.

use super::cases;
use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use crate::base::{Scanner, message};
use crate::problems::sprouts::{Ending, Sprouts};

impl Checker for Sprouts {
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection> {
        let read = |_: &Vec<u64>, output: &mut Scanner| Ending::read(output);
        cases::check(input, expected, output, read, |_, expected, found| {
            let reason = if found.moves != expected.moves {
                message!("{moves} is not the right number of moves", moves = found.moves)
            } else if found != expected {
                message!("the number of moves is right, but the winner is not {winner}", winner = found.winner())
            } else {
                return Ok(());
            };
            Err(Fault::new(reason).expected(expected.to_string()).into())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::Fixture;

    #[test]
    fn both_the_moves_and_the_winner_must_be_right() {
        let fixture = Fixture::<Sprouts>::new("1 2 4 4");
        fixture.accepts("08 second");
        fixture.calls_wrong("10 SECOND", "10 is not the right number of moves");
        fixture.calls_wrong("8 FIRST", "the winner is not FIRST");
        fixture.calls_malformed("SECOND 8", "the number of moves");
    }
}
