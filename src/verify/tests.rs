use std::sync::atomic::{AtomicU64, Ordering};

use super::toy::{Toy, ToyInput, lines, numbers, verdict};
use super::*;
use crate::base::{Error, Expectation, Judgement, Points, Verdict};
use crate::task::TestId;

fn report(toy: &Toy) -> TaskReport {
    verify(&toy.assemble().0, &Seed::new("test"), 3, || {})
}

/// The fault fails this check alone, with these words.
#[track_caller]
fn assert_caught(toy: Toy, check: Check, words: &str) {
    let report = report(&toy);
    let failed: Vec<_> = report.failed().collect();
    assert_eq!(failed.iter().map(|result| result.check).collect::<Vec<_>>(), [check], "{failed:#?}");
    assert!(failed[0].messages.iter().any(|message| message.contains(words)), "{failed:#?}");
}

#[track_caller]
fn assert_sound(toy: Toy) {
    for seed in 0..10 {
        let report = verify(&toy.assemble().0, &Seed::new(&seed.to_string()), 1 + seed % 3, || {});
        assert!(report.checks.iter().all(|result| result.status == Status::Passed), "{:#?}", report.checks);
    }
}

/// With no wrong solution, which would give a lax judge away by itself.
fn judged_by(judge: fn(&ToyInput, &str) -> Judgement) -> Toy {
    let sound = Toy::sound();
    Toy { judge, other: (sound.reference, Expectation::PASSES), ..sound }
}

#[test]
fn a_sound_task_passes_every_check() {
    assert_sound(Toy::sound());
}

#[test]
fn a_generator_that_fails() {
    let generate =
        |subtask, random| if subtask == 3 { Err(Error::new("exit 1")) } else { Ok(lines([random % 999 + 1])) };
    assert_caught(Toy { generate, ..Toy::sound() }, Check::GeneratorRuns, "input 03 of --contestant verify-2: exit 1");
}

#[test]
fn a_generator_that_does_not_repeat_itself() {
    static CALLS: AtomicU64 = AtomicU64::new(1);
    let generate = |_, _| Ok(lines([5, CALLS.fetch_add(1, Ordering::Relaxed)]));
    assert_caught(Toy { generate, ..Toy::sound() }, Check::GeneratorRepeats, "differ from line 2");
}

#[test]
fn a_generator_that_ignores_its_seed() {
    let generate = |subtask, random| Ok(lines([4, if subtask == 2 { 7 } else { random % 999 + 1 }]));
    assert_caught(Toy { generate, ..Toy::sound() }, Check::GeneratorHeedsSeed, "input 02: 23 seeds all gave the same");
}

#[test]
fn a_generator_with_two_inputs_heeds_its_seed() {
    assert_sound(Toy { generate: |_, random| Ok(lines([4, random % 2 + 1])), ..Toy::sound() });
}

#[test]
fn an_input_beyond_its_limits() {
    let generate = |subtask, random| Ok(lines([u64::from(subtask) * 300, random % 999]));
    assert_caught(Toy { generate, ..Toy::sound() }, Check::InputsValid, "input 04: a number is above 1000");
}

#[test]
fn an_input_that_is_not_clean() {
    let generate = |_, random| Ok(format!("3\r\n{}\r\n", random % 999));
    assert_caught(Toy { generate, ..Toy::sound() }, Check::InputsClean, "line 1, column 2: the control byte 0x0D");
    let generate = |_, random| Ok(format!("3\n{}", random % 999));
    assert_caught(Toy { generate, ..Toy::sound() }, Check::InputsClean, "no line break");
}

#[test]
fn a_sample_that_does_not_hold() {
    assert_caught(Toy { sample: ("1\n", "3\n"), ..Toy::sound() }, Check::Samples, "its answer is not accepted");
    assert_caught(Toy { sample: ("1001\n", "2002\n"), ..Toy::sound() }, Check::Samples, "the input is invalid");
    let at_least = judged_by(|case, output| {
        let (found, expected) = (numbers::<i64>(output).unwrap_or_default(), numbers::<i64>(&case.answer).unwrap());
        verdict(found.len() == expected.len() && found.iter().zip(&expected).all(|(found, expected)| found >= expected))
    });
    assert_caught(Toy { sample: ("1\n", "3\n"), ..at_least }, Check::Samples, "the reference disagrees");
}

#[test]
fn a_reference_that_the_brute_force_refutes() {
    let reference = |input: &[i64]| Some(lines(input.iter().map(|&number| if number == 217 { 0 } else { 2 * number })));
    assert_caught(Toy { reference, ..Toy::sound() }, Check::BruteForce, "the input `217\\n`: brute disagrees");
}

#[test]
fn a_brute_force_that_never_finishes() {
    assert_caught(Toy { brute_force: |_| None, ..Toy::sound() }, Check::BruteForce, "confirms nothing");
}

#[test]
fn a_checker_that_rejects_the_reference() {
    let toy = judged_by(|case, output| verdict(output == case.answer && case.test != Some(TestId::first_of(2))));
    // The brute force is rejected there too, and would be named beside it.
    let toy = Toy { brute_force: |input| (input.len() < 3).then(|| lines(input.iter().map(|n| 2 * n))), ..toy };
    assert_caught(toy, Check::CheckerAccepts, "input 02: the reference's own output is not accepted");
}

#[test]
fn a_checker_that_accepts_garbage() {
    fn words(text: &str) -> Vec<&str> {
        text.split_whitespace().collect()
    }
    let caught = |words, judge| assert_caught(judged_by(judge), Check::CheckerRejects, words);
    caught("nonsense in the shape", |case, output| verdict(output.lines().count() == case.answer.lines().count()));
    caught("nonsense after it", |case, output| verdict(words(output).starts_with(&words(&case.answer))));
    caught("an empty output", |case, output| verdict(output.is_empty() || output == case.answer));
    caught("cut short", |case, output| verdict(!output.is_empty() && case.answer.starts_with(output)));
    caught("any values in place", |case, output| {
        verdict(numbers::<i64>(output).is_some_and(|found| found.len() == case.input.len()))
    });
    caught("any values at the end", |case, output| {
        let (found, expected) = (words(output), words(&case.answer));
        verdict(found.len() == expected.len() && found[0] == expected[0])
    });
    caught("subtask 3: the checker always accepts nonsense", |case, output| {
        verdict(output == case.answer || case.test == Some(TestId::first_of(3)))
    });
}

#[test]
fn a_checker_that_takes_anything_is_shown_up_in_every_kind_without_more_inputs() {
    let report = report(&judged_by(|_, _| verdict(true)));
    let always = report.failed().flat_map(|result| &result.messages).filter(|message| message.contains("always"));
    // Of the sample and four subtasks, nonsense is tried under all three seeds.
    let counts = Vec::from_iter(always.map(|message| message.split(['(', ')']).nth(1).unwrap()));
    assert_eq!(counts, ["13 inputs tried", "5 inputs tried", "5 inputs tried", "5 inputs tried", "5 inputs tried"]);
}

#[test]
fn a_sound_checker_is_not_failed_for_what_is_right_by_chance() {
    fn each(case: &ToyInput, output: &str, is_right: fn(f64, f64) -> bool) -> Judgement {
        let found = numbers::<f64>(output).filter(|found| found.len() == case.input.len());
        verdict(found.is_some_and(|found| found.iter().zip(&case.input).all(|(&found, &n)| is_right(found, n as f64))))
    }
    assert_sound(judged_by(|case, output| each(case, output, |found, number| (found - 2.0 * number).abs() < 500.0)));
    assert_sound(judged_by(|case, output| each(case, output, |found, number| found > number)));
    assert_sound(judged_by(|case, output| each(case, output, |found, number| found != number)));
    // An empty output is right too where the first number is even.
    assert_sound(judged_by(|case, output| {
        verdict(output == case.answer || (output.is_empty() && case.input[0] % 2 == 0))
    }));
    // Points for each right line.
    assert_sound(judged_by(|case, output| {
        let right = output.lines().zip(case.answer.lines()).filter(|(found, expected)| found == expected).count();
        let out_of = output.lines().count().max(case.input.len());
        let right = if numbers::<i64>(output).is_some() { right } else { 0 };
        Judgement::scored(Points::parse(&format!("{right}/{out_of}")).unwrap(), "")
    }));
}

fn half_if(is_half_right: bool) -> Judgement {
    Judgement::scored(Points::parse(if is_half_right { "1/2" } else { "0" }).unwrap(), "")
}

#[test]
fn garbage_must_not_earn_even_partial_points() {
    let caught = |words, judge| assert_caught(judged_by(judge), Check::CheckerRejects, words);
    caught("gives 50% of the points to the answer with a line of nonsense", |case, output| {
        if output == case.answer { verdict(true) } else { half_if(output.starts_with(&case.answer)) }
    });
    caught("for 50% of the points", |case, output| {
        if output == case.answer { verdict(true) } else { half_if(output.lines().count() == case.input.len()) }
    });
    // One input is enough: this judge stops reading early on the sample alone.
    caught("sample 1: the checker gives 100%", |case, output| {
        verdict(output == case.answer || (case.input == [1, 5] && output.starts_with(&case.answer)))
    });
}

#[test]
fn a_checker_that_is_fooled_on_too_few_inputs_gets_a_warning() {
    let toy = judged_by(|case, output| {
        verdict(output == case.answer || (case.test == Some(TestId::first_of(3)) && output.lines().count() == 3))
    });
    let report = verify(&toy.assemble().0, &Seed::new("test"), 1, || {});
    assert_eq!(report.failed().count(), 0);
    assert!(report.warnings[0].starts_with("subtask 3: the checker always accepts nonsense"), "{:?}", report.warnings);
}

#[test]
fn a_reference_above_full_points() {
    let toy = judged_by(|case, output| Judgement::scored(Points::whole(2 * i64::from(output == case.answer)), ""));
    assert_caught(toy, Check::CheckerAccepts, "input 01: the reference's own output gets 200% of the points");
}

#[test]
fn another_solution_above_full_points_gets_a_warning_unless_declared() {
    let judge = |case: &ToyInput, output: &str| match output {
        "better" => Judgement::scored(Points::whole(2), ""),
        _ => verdict(output == case.answer),
    };
    let warnings =
        |declared| report(&Toy { judge, other: (|_| Some("better".into()), declared), ..Toy::sound() }).warnings;
    assert_eq!(
        warnings(Expectation::PASSES)[0],
        "input 01: other gets 200% of the points, and is not declared `above-full`"
    );
    assert!(warnings(Expectation::AboveFull).is_empty());
}

#[test]
fn a_task_may_allow_text_after_the_answer() {
    let lenient = judged_by(|case, output| verdict(output.starts_with(&case.answer)));
    assert_sound(Toy { waives_trailing_text: true, ..lenient });
}

#[test]
fn a_checker_that_crashes() {
    let toy = judged_by(|case, output| match output.contains("nan") {
        true => Judgement::judge_error("ValueError"),
        false => verdict(output == case.answer),
    });
    assert_caught(toy, Check::CheckerSurvives, "with `nan` as word");
}

#[test]
fn a_solution_that_does_not_get_what_is_declared() {
    let sound = Toy::sound();
    let with = |other| Toy { other, ..Toy::sound() };
    assert_caught(with((sound.reference, Expectation::Fails)), Check::Solutions, "declared `fails` but gets accepted");
    assert_caught(with((sound.other.0, Expectation::TOO_SLOW)), Check::Solutions, "`time-limit` but gets wrong");
    assert_caught(with((|_| None, Expectation::PASSES)), Check::Solutions, "`accepted` but gets time-limit");

    let greedy = Toy { most_points_of_other: Some(Points::whole(4)), ..with((sound.reference, Expectation::Anything)) };
    assert_caught(greedy, Check::Solutions, "it scores 8, but at most 4");
}

#[test]
fn a_wrong_solution_must_fail_under_every_seed() {
    let lucky = |input: &[i64]| Some(lines(input.iter().map(|n| if input[0] % 2 == 0 { 2 * n } else { 0 })));
    let report = report(&Toy { other: (lucky, Expectation::Fails), ..Toy::sound() });
    let cells = &report.solutions[2].cells[1..];
    assert!(cells.iter().any(|cell| cell.verdicts.len() == 2));
    assert!(cells.iter().all(|cell| cell.is_as_declared == (cell.verdicts == [Verdict::Wrong])));
}
