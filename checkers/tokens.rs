//! Checks `tokens` by making the move.

use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use super::{cases, winning_moves};
use crate::base::{Scanner, message};
use crate::problems::tokens::{Take, Tokens, read_outcome};

impl Checker for Tokens {
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection> {
        let read = |counts: &Vec<u64>, output: &mut Scanner| read_outcome(counts, output);
        cases::check(input, expected, output, read, |counts, expected, found| {
            winning_moves::judge(expected, found, |take| verify(counts, take))
        })
    }
}

fn verify(counts: &[u64], Take(colours): &Take) -> Result<(), Fault> {
    if let Some(pair) = colours.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Fault::new(message!("the move takes colour {colour} twice", colour = pair[0] + 1)));
    }
    let mut left = counts.to_vec();
    for &colour in colours {
        let no_token =
            || Fault::new(message!("the move takes colour {colour}, which has no token", colour = colour + 1));
        left[colour] = left[colour].checked_sub(1).ok_or_else(no_token)?;
    }
    if left.iter().any(|count| count % 2 == 1) {
        return Err(Fault::new(message!("after this move the second player can force a win")));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::Fixture;

    #[test]
    fn a_move_counts_in_any_order_if_it_is_legal_and_wins() {
        let fixture = Fixture::<Tokens>::new("1 4 1 2 3 0");
        fixture.accepts("first 2 3 1");
        fixture.calls_wrong("FIRST 1 1", "the second player can force a win");
        fixture.calls_wrong("FIRST 4 1 3 2 2", "takes colour 2 twice");
        fixture.calls_wrong("FIRST 3 1 3 4", "colour 4, which has no token");
        fixture.calls_wrong("SECOND", "SECOND is not the right answer");
        fixture.calls_malformed("FIRST 0", "too small for the number of tokens taken");
        fixture.calls_malformed("FIRST 2 1 5", "too large for a colour");
    }

    #[test]
    fn a_wrong_expected_answer_is_the_jurys_fault() {
        Fixture::<Tokens>::new("1 2 1 2").expecting("SECOND").blames_jury("FIRST 1 1");
        Fixture::<Tokens>::new("1 2 2 2").expecting("FIRST 1 1").blames_jury("SECOND");
    }
}
