//! Checks `polynomial` by multiplying out the tuples given.

use super::cases::{self, Flaw};
use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use crate::base::text::subscript;
use crate::base::{Message, Scanner, message, phrase};
use crate::problems::polynomial::puzzle::Puzzle;
use crate::problems::polynomial::{Polynomial, Roots};

impl Checker for Polynomial {
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection> {
        cases::check(input, expected, output, Roots::read, judge)
    }
}

fn judge(puzzle: &Puzzle, expected: &Roots, found: &Roots) -> Result<(), Flaw> {
    let with_expected = |fault: Fault| match expected {
        Roots::Unique(_) => fault.expected(expected.to_string()),
        Roots::Ambiguous(..) => fault.expected(message!("for example {answer}", answer = expected.to_string())),
    };
    verify(puzzle, found).map_err(with_expected)?;
    match (expected, found) {
        (Roots::Unique(_), _) if expected != found => {
            Err(Flaw::BeatsJury(message!("the output has a tuple that fits, and is not the expected unique one")))
        }
        (Roots::Ambiguous(..), Roots::Unique(_)) => Err(match verify(puzzle, expected) {
            Ok(()) => with_expected(Fault::new(message!("these roots fit, but they are not the only ones"))).into(),
            Err(_) => Flaw::BeatsJury(message!("the expected answer has no two different tuples that fit")),
        }),
        _ => Ok(()),
    }
}

/// Everything that an answer claims, except that no other tuple fits.
fn verify(puzzle: &Puzzle, answer: &Roots) -> Result<(), Fault> {
    match answer {
        Roots::Unique(roots) => verify_tuple(puzzle, phrase!("the tuple"), roots),
        Roots::Ambiguous(first, second) if first == second => Err(Fault::new(message!("the two tuples are the same"))),
        Roots::Ambiguous(first, second) => {
            verify_tuple(puzzle, phrase!("the first tuple"), first)?;
            verify_tuple(puzzle, phrase!("the second tuple"), second)
        }
    }
}

fn verify_tuple(puzzle: &Puzzle, name: impl Fn() -> Message, roots: &[i64]) -> Result<(), Fault> {
    if let Some(pair) = roots.windows(2).find(|pair| pair[0] > pair[1]) {
        return Err(Fault::new(message!(
            "{tuple} is not sorted: {larger} comes before {smaller}",
            tuple = name(),
            larger = pair[0],
            smaller = pair[1]
        )));
    }
    let theirs = Puzzle::of_roots(roots, puzzle.bound, puzzle.hidden).shown;
    let Some(index) = theirs.iter().zip(&puzzle.shown).position(|(theirs, shown)| theirs != shown) else {
        return Ok(());
    };
    let power = index + usize::from(index >= puzzle.hidden);
    Err(Fault::new(message!(
        "{tuple} does not fit: it gives a{power} = {theirs}, not {shown}",
        tuple = name(),
        power = subscript(power),
        theirs = theirs[index].to_string(),
        shown = puzzle.shown[index].to_string()
    )))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::Fixture;

    /// Two roots from −3 to 3 whose sum is 2.
    const SUM_OF_TWO: &str = "1 2 3 0 -2";

    #[test]
    fn any_two_fitting_tuples_count() {
        let fixture = Fixture::<Polynomial>::new(SUM_OF_TWO);
        fixture.accepts("AMBIGUOUS 1 1 0 2");
        fixture.accepts("ambiguous -1 3 1 1");
        fixture.calls_wrong("AMBIGUOUS 0 2 0 2", "the two tuples are the same");
        fixture.calls_wrong("AMBIGUOUS 0 2 2 0", "the second tuple is not sorted: 2 comes before 0");
        fixture.calls_wrong("AMBIGUOUS 0 1 0 2", "the first tuple does not fit: it gives a₁ = -1, not -2");
        fixture.calls_wrong("UNIQUE 1 1", "not the only ones");
        fixture.calls_malformed("AMBIGUOUS 1 1 -2 4", "too large for root 2 of the second tuple");
    }

    #[test]
    fn a_wrong_expected_answer_is_the_jurys_fault() {
        let fixture = Fixture::<Polynomial>::new(SUM_OF_TWO).expecting("UNIQUE 1 1");
        fixture.blames_jury("AMBIGUOUS 1 1 0 2");
        fixture.blames_jury("UNIQUE 0 2");
        Fixture::<Polynomial>::new("1 2 3 0 -6").expecting("AMBIGUOUS 3 3 2 3").blames_jury("UNIQUE 3 3");
    }
}
