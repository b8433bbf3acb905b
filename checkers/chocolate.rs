//! Checks `chocolate` by making the break and valuing what is left.

use super::checker::Checker;
use super::rejection::{Fault, Rejection};
use super::{cases, winning_moves};
use crate::base::{Scanner, message};
use crate::problems::chocolate::grundy::Grundy;
use crate::problems::chocolate::{Break, Chocolate, Piece, Tables, read_outcome};

impl Checker for Chocolate {
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection> {
        static TABLES: Tables<Grundy> = Tables::new();
        let values = TABLES.covering(input, Grundy::up_to);
        let read = |pieces: &Vec<Piece>, output: &mut Scanner| read_outcome(pieces, output);
        cases::check(input, expected, output, read, |pieces, expected, found| {
            winning_moves::judge(expected, found, |&found| verify(values, pieces, found))
        })
    }
}

fn verify(values: &Grundy, pieces: &[Piece], Break { piece, groove }: Break) -> Result<(), Fault> {
    let number = piece + 1;
    let parts = pieces[piece].parts(groove);
    if parts.contains(&Piece::SQUARE) {
        return Err(Fault::new(message!("this break of piece {number} makes a 1 × 1 piece, and so loses", number)));
    }
    if values.of(&[&pieces[..piece], &parts, &pieces[piece + 1..]].concat()) != 0 {
        let [one, other] = parts.map(|part| format!("{} × {}", part.rows, part.columns));
        let reason = message!(
            "after piece {number} breaks into {one} and {other}, the second player can force a win",
            number,
            one,
            other
        );
        return Err(Fault::new(reason));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checkers::games_testing::Fixture;

    #[test]
    fn any_winning_break_counts() {
        let fixture = Fixture::<Chocolate>::new("1 2  2 2  1 3");
        fixture.accepts("FIRST 1 R 1");
        fixture.accepts("first 1 c 1");
        fixture.calls_wrong("FIRST 2 C 1", "makes a 1 × 1 piece");
        fixture.calls_wrong("SECOND", "not the right answer");
        fixture.calls_malformed("FIRST 2 R 1", "piece 2 has one row");
        fixture.calls_malformed("FIRST 1 R 2", "too large for the row after which piece 1 breaks");
        let bar = Fixture::<Chocolate>::new("1 1 1 6");
        bar.calls_wrong("FIRST 1 C 2", "into 1 × 2 and 1 × 4, the second player can");
    }

    #[test]
    fn a_wrong_expected_answer_is_the_jurys_fault() {
        Fixture::<Chocolate>::new("1 1 5 16").expecting("SECOND").blames_jury("FIRST 1 C 8");
    }
}
