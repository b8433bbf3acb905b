//! Comet has one right answer.

use super::{Checker, Rejection, cases};
use crate::base::Scanner;
use crate::problems::Problem;
use crate::problems::comet::{Comet, Input};

impl Checker for Comet {
    fn check(input: &Input, expected: &usize, output: &mut Scanner) -> Result<(), Rejection> {
        let start = output.mark();
        let found = Self::read_answer(input, output)?;
        cases::same(expected, &found).map_err(|fault| Rejection::Wrong(output.place(start), fault))
    }

    fn explain(input: &Input, expected: &usize, found: &usize) -> Option<String> {
        (input.lives.len().checked_sub(*expected) == Some(*found))
            .then(|| "this is how many people could see the comet; the task asks how many could not".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_the_other_people_is_pointed_out() {
        let input = Comet::read_input(&mut Scanner::new(Comet::SAMPLES[0].input.as_bytes())).unwrap();
        assert!(Comet::explain(&input, &1, &2).unwrap().contains("how many could not"));
        assert_eq!(Comet::explain(&input, &1, &3), None);
    }
}
