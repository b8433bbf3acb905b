//! What must hold for every built-in task's own parts.

use super::{ALL, BuiltIn};
use crate::base::message::COSTLY_CALLS;
use crate::base::{Random, Verdict};
use crate::generators::small::size_of_attempt;
use crate::parts::{Data, Mistake, Question, Run, Setting};

fn small(task: &BuiltIn, attempt: u64) -> Data {
    task.format.small(attempt, &mut Random::for_test(attempt))
}

fn output_of(mistake: &Mistake, input: &Data) -> Option<Vec<u8>> {
    match mistake.solver.run(input, &Setting::default()).unwrap() {
        Run::Answered(answer) => Some(answer.text().to_vec()),
        Run::Failed(_) => None,
    }
}

fn verdict(task: &BuiltIn, input: &Data, expected: &Data, output: &[u8]) -> Verdict {
    let setting = &Setting::default();
    task.checker
        .check(&Question { input, setting, answer: Some(expected), output, is_from_solution: false })
        .unwrap()
        .verdict
}

fn costly_calls<T>(work: impl FnOnce() -> T) -> (usize, T) {
    COSTLY_CALLS.set(0);
    let result = work();
    (COSTLY_CALLS.get(), result)
}

#[test]
fn a_malformed_output_costs_the_same_whether_its_guess_is_right_or_wrong() {
    for task in ALL.iter() {
        let mut wrong_guesses = 0;
        for input in (0..40).map(|attempt| small(task, attempt)) {
            let expected = task.reference.solve(&input, &Setting::default()).unwrap();
            let (reading, _) = costly_calls(|| task.format.parse_input(input.text()).unwrap());
            let (checking, _) = costly_calls(|| verdict(task, &input, &expected, expected.text()));
            assert_eq!(reading + checking, 0, "{}: a valid input and a right output cost no message", task.name);
            let cost_with_junk = |guess: &[u8]| {
                let padded = [guess, b" x"].concat();
                // A malformed output is also tried as an input, which looks at no answer.
                let (as_input, _) = costly_calls(|| task.format.parse_input(&padded));
                let (cost, verdict) = costly_calls(|| verdict(task, &input, &expected, &padded));
                assert_eq!(verdict, Verdict::Malformed, "{}", task.name);
                cost - as_input
            };
            for guess in (task.mistakes)().iter().filter_map(|mistake| output_of(mistake, &input)) {
                let verdict = verdict(task, &input, &expected, &guess);
                wrong_guesses += usize::from(verdict == Verdict::Wrong);
                // One that is unreadable by itself fails for a cause of its own.
                if verdict != Verdict::Malformed {
                    assert_eq!(cost_with_junk(&guess), cost_with_junk(expected.text()), "{}", task.name);
                }
            }
        }
        assert!(wrong_guesses > 0, "{}", task.name);
    }
}

#[test]
fn small_inputs_catch_every_known_mistake_overflow_and_rounding_included() {
    for task in ALL.iter() {
        for mistake in (task.mistakes)() {
            let is_caught = (0..400).map(|attempt| small(task, attempt)).any(|input| {
                let expected = task.reference.solve(&input, &Setting::default()).unwrap();
                verdict(task, &input, &expected, &output_of(&mistake, &input).unwrap()) != Verdict::Accepted
            });
            assert!(is_caught, "{}: {}", task.name, mistake.description);
        }
    }
}

#[test]
fn small_inputs_with_huge_values_are_valid_and_shrink() {
    for task in ALL.iter() {
        for attempt in (0..100).filter(|&attempt| size_of_attempt(attempt).is_huge) {
            let mut input = small(task, attempt);
            let reread = Data::read(input.text(), None, |text| task.format.parse_input(text)).unwrap();
            assert!(reread.says_the_same_as(&input), "{}", task.name);
            while let Some(smaller) = { task.format.shrink(&input).next() } {
                input = smaller;
            }
            assert!(input.text().len() <= 100, "{} stops at {}", task.name, input.text().escape_ascii());
        }
    }
}
