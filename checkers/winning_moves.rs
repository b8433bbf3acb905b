//! Judging an answer that is `SECOND`, or `FIRST` with any winning move.

use std::fmt::Display;

use super::cases::Flaw;
use super::rejection::Fault;
use crate::base::message;
use crate::problems::games::Outcome;

/// Judges one case. `verify` says why a move does not win, in the same words whoever wins the game.
pub(super) fn judge<M: Display>(
    expected: &Outcome<M>,
    found: &Outcome<M>,
    verify: impl Fn(&M) -> Result<(), Fault>,
) -> Result<(), Flaw> {
    match (expected, found) {
        (Outcome::Second, Outcome::Second) => Ok(()),
        (Outcome::First(winning_move), Outcome::Second) => Err(match verify(winning_move) {
            Ok(()) => Fault::new(message!("SECOND is not the right answer")).expected(expected.to_string()).into(),
            Err(_) => Flaw::BeatsJury(message!("the move in the expected answer does not win")),
        }),
        (Outcome::Second, Outcome::First(found_move)) => {
            verify(found_move).map_err(|fault| fault.expected(expected.to_string()))?;
            Err(Flaw::BeatsJury(message!("the output has a winning move, but the expected answer is SECOND")))
        }
        (Outcome::First(_), Outcome::First(found_move)) => Ok(verify(found_move)
            .map_err(|fault| fault.expected(message!("for example {answer}", answer = expected.to_string())))?),
    }
}
