//! Checks `dice` by rolling the dice that the answer names against each other.

use super::cases::{self, Flaw};
use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use crate::base::{Scanner, message};
use crate::problems::dice::{Dice, Die, Winner, pairs_won};

impl Checker for Dice {
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection> {
        let read = |dice: &Vec<Die>, output: &mut Scanner| Winner::read(dice.len(), output);
        cases::check(input, expected, output, read, |dice, expected, found| judge(dice, expected, found))
    }
}

fn judge(dice: &[Die], expected: &Winner, found: &Winner) -> Result<(), Flaw> {
    verify(dice, found)?;
    match (expected, found) {
        (Winner::Maker(_), Winner::Maker(_)) | (Winner::Chooser(_), Winner::Chooser(_)) => Ok(()),
        _ => Err(Flaw::BeatsJury(message!("the output proves that the other player wins than expected"))),
    }
}

pub(crate) fn verify(dice: &[Die], winner: &Winner) -> Result<(), Fault> {
    let mut dice = dice.to_vec();
    dice.iter_mut().for_each(|die| die.sort_unstable());
    let record = |one: usize, other: usize| (pairs_won(&dice[one], &dice[other]), pairs_won(&dice[other], &dice[one]));
    match *winner {
        Winner::Maker(ref replies) => {
            replies.iter().enumerate().try_for_each(|(die, &reply)| match record(reply, die) {
                (won, lost) if won > lost => Ok(()),
                (won, lost) => {
                    let (reply, die) = (reply + 1, die + 1);
                    let reason = message!(
                        "die {reply} does not beat die {die}: of the face pairs it wins {won} and loses {lost}",
                        reply,
                        die,
                        won,
                        lost
                    );
                    Err(Fault::new(reason))
                }
            })
        }
        Winner::Chooser(die) => (0..dice.len()).try_for_each(|rival| match record(rival, die) {
            (won, lost) if won <= lost => Ok(()),
            // Naming the rival would hand out a part of a `MAKER` answer.
            (won, lost) => Err(Fault::new(message!("another die beats die {die}", die = die + 1)).expected(message!(
                "a die that none beats, but against this one die {rival} wins {won} face pairs and loses {lost}",
                won,
                lost,
                rival = rival + 1
            ))),
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::Fixture;

    const CIRCLE_WITH_A_TWIN: &str = "1 4 3  2 4 9  1 6 8  3 5 7  7 5 3";

    #[test]
    fn any_beating_die_counts() {
        let fixture = Fixture::<Dice>::new(CIRCLE_WITH_A_TWIN);
        fixture.accepts("MAKER 3 1 2 2");
        fixture.accepts("maker 4 1 2 2");
        fixture.calls_wrong("MAKER 2 1 2 2", "die 2 does not beat die 1: of the face pairs it wins 4 and loses 5");
        fixture.calls_wrong("MAKER 3 1 4 2", "die 4 does not beat die 3: of the face pairs it wins 3 and loses 3");
        fixture.calls_wrong("CHOOSER 1", "another die beats die 1");
        fixture.calls_malformed("MAKER 3 1 2", "the die that beats die 4");
    }

    #[test]
    fn any_unbeaten_die_counts() {
        let fixture = Fixture::<Dice>::new("1 3 2  2 2  1 3  1 1");
        fixture.accepts("CHOOSER 1");
        fixture.accepts("CHOOSER 2");
        fixture.calls_wrong("CHOOSER 3", "another die beats die 3");
        fixture.calls_wrong("MAKER 1 2 3", "die 1 does not beat die 1");
    }

    #[test]
    fn a_wrong_expected_answer_is_the_jurys_fault() {
        Fixture::<Dice>::new(CIRCLE_WITH_A_TWIN).expecting("CHOOSER 1").blames_jury("MAKER 3 1 2 2");
        Fixture::<Dice>::new("1 2 1 1 2").expecting("MAKER 2 1").blames_jury("CHOOSER 2");
    }
}
