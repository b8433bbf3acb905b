//! What must hold for every built-in task's own parts.

use super::{BuiltIn, Visitor, visit_all};
use crate::base::message::COSTLY_CALLS;
use crate::base::{Random, Scanner, Writer};
use crate::checkers::Rejection;
use crate::checkers::games_testing::{parse, text_of};
use crate::generators::small::size_of_attempt;
use crate::solvers::Budget;

/// Defines a test that runs its body for each task `P`.
macro_rules! for_each_task {
    (fn $name:ident<$task:ident>() $body:block) => {
        #[test]
        fn $name() {
            struct Test;
            impl Visitor for Test {
                fn visit<$task: BuiltIn>(&mut self) $body
            }
            visit_all(&mut Test);
        }
    };
}

fn small<P: BuiltIn>(attempt: u64) -> P::Input {
    P::small(size_of_attempt(attempt), &mut Random::for_test(attempt))
}

fn check<P: BuiltIn>(input: &P::Input, expected: &P::Answer, found: &P::Answer, end: &str) -> Result<(), Rejection> {
    let output = Writer::text_of(|writer| P::write_answer(found, writer));
    P::check(input, expected, &mut Scanner::new(&[&output, end.as_bytes()].concat()))
}

for_each_task! {
    fn a_malformed_output_costs_the_same_whether_its_guess_is_right_or_wrong<P>() {
        let mut wrong_guesses = 0;
        for input in (0..40).map(small::<P>) {
            let expected = P::solve(&input).unwrap();
            let mistakes = P::KNOWN_WRONG.iter().filter(|wrong| wrong.mistake.is_some());
            let guesses: Vec<_> = mistakes.filter_map(|wrong| (wrong.solve)(&input, &mut Budget::full())).collect();
            COSTLY_CALLS.set(0);
            check::<P>(&parse::<P>(&text_of::<P>(&input)), &expected, &expected, "").unwrap();
            assert_eq!(COSTLY_CALLS.get(), 0, "{}: a valid input and a right output cost no message", P::NAME);
            check::<P>(&input, &expected, &expected, " x").unwrap_err();
            let cost_when_right = COSTLY_CALLS.get();
            for guess in &guesses {
                let ending_in = |end| check::<P>(&input, &expected, guess, end);
                wrong_guesses += usize::from(matches!(ending_in(""), Err(Rejection::Wrong(..))));
                COSTLY_CALLS.set(0);
                assert!(matches!(ending_in(" x"), Err(Rejection::Malformed(_))), "{}", P::NAME);
                assert_eq!(COSTLY_CALLS.get(), cost_when_right, "{}", P::NAME);
            }
        }
        assert!(wrong_guesses > 0, "{}", P::NAME);
    }
}

for_each_task! {
    fn small_inputs_catch_every_known_mistake_overflow_and_rounding_included<P>() {
        for wrong in P::KNOWN_WRONG.iter().filter(|wrong| wrong.mistake.is_some()) {
            let is_caught = (0..400).map(small::<P>).any(|input| {
                let found = (wrong.solve)(&input, &mut Budget::full()).unwrap();
                check::<P>(&input, &P::solve(&input).unwrap(), &found, "").is_err()
            });
            assert!(is_caught, "{} {}", P::NAME, wrong.name);
        }
    }
}

for_each_task! {
    fn small_inputs_with_huge_values_are_valid_and_shrink<P>() {
        let is_valid = |input: &P::Input| P::read_input(&mut Scanner::new(text_of::<P>(input).as_bytes())).is_ok();
        for mut input in (0..100).filter(|&attempt| size_of_attempt(attempt).is_huge).map(small::<P>) {
            assert_eq!(parse::<P>(&text_of::<P>(&input)), input);
            while let Some(smaller) = { P::shrink(&input).find(is_valid) } {
                input = smaller;
            }
            assert!(text_of::<P>(&input).len() <= 100, "{} stops at {input:?}", P::NAME);
        }
    }
}
