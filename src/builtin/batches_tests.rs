//! A file that is read in batches gives what it gives when it is read whole.

use super::batches::{LongInput, whole};
use super::{ALL, BuiltIn};
use crate::base::{Judgement, Message, Random, Verdict};
use crate::parts::{Data, Question, Run, Setting, SolverPart};

const CASES: usize = 8400;

/// Small inputs joined into one, with enough spacing to make it long.
fn long_text(task: &BuiltIn) -> String {
    let smalls = Vec::from_iter((0..12).map(|attempt| task.format.small(attempt % 4, &mut Random::for_test(attempt))));
    let (mut count, mut text) = (0, String::new());
    for small in smalls.iter().cycle() {
        let (own, cases) = str::from_utf8(small.text()).unwrap().split_once('\n').unwrap();
        count += own.parse::<usize>().unwrap();
        text += cases;
        text += &" ".repeat((250 * count).saturating_sub(text.len()));
        if count >= CASES {
            break;
        }
    }
    format!("{count}\n{text}")
}

fn parse(task: &BuiltIn, text: &[u8]) -> Result<Data, Message> {
    Data::read(text, None, |text| task.format.parse_input(text))
}

fn answer(solver: &dyn SolverPart, input: &Data) -> Option<Data> {
    match solver.run(input, &Setting::default()).unwrap() {
        Run::Answered(answer) => Some(answer),
        Run::Failed(_) => None,
    }
}

/// The judgement, and the explanation of a wrong output.
fn judge(task: &BuiltIn, input: &Data, expected: &Data, output: &[u8]) -> (Judgement, Option<Message>) {
    let question =
        Question { input, setting: &Setting::default(), answer: Some(expected), output, is_from_solution: false };
    let judgement = task.checker.check(&question).unwrap();
    let explanation = (judgement.verdict == Verdict::Wrong).then(|| stored(task, input, output).unwrap());
    (judgement, explanation.and_then(|found| task.checker.explain(input, expected, &found)))
}

fn stored(task: &BuiltIn, input: &Data, text: &[u8]) -> Result<Data, Message> {
    Data::read(text, None, |text| task.checker.parse_answer(input, text))
}

#[test]
fn answers_verdicts_and_messages_are_those_of_the_whole_file() {
    let mut verdicts = Vec::new();
    for task in ALL.iter().filter(|task| task.params.contains(&"cases")) {
        let text = long_text(task);
        let long = parse(task, text.as_bytes()).unwrap();
        assert!(long.value_if::<LongInput>().is_some(), "{}", task.name);
        let inputs = [&long, whole(&long)];
        assert!(inputs[0].text() == inputs[1].text(), "{}", task.name);
        let expected = inputs.map(|input| answer(&*task.reference, input).unwrap());
        let right = expected[1].text();
        assert!(expected[0].text_once() == right, "{}", task.name);
        assert!(task.reference.read_and_solve(text.as_bytes()).unwrap().unwrap().text() == right, "{}", task.name);

        let mistaken = inputs.map(|input| answer(&*(task.mistakes)()[0].solver, input).unwrap());
        let wrong = mistaken[1].text();
        assert!(mistaken[0].says_the_same_as(&Data::of_text(wrong.to_vec())), "{}", task.name);
        assert!(!expected[0].says_the_same_as(&Data::of_text([right, b"1"].concat())), "{}", task.name);
        assert_eq!(mistaken[0].says_the_same_as(&expected[0]), mistaken[1].says_the_same_as(&expected[1]));

        let late_change = [&right[..right.len() - 2], b"7\n"].concat();
        let with_junk = [wrong, b" x"].concat();
        let mut compare = |expected: [&Data; 2], output: &[u8]| {
            let [in_batches, at_once] = [0, 1].map(|side| judge(task, inputs[side], expected[side], output));
            assert_eq!(in_batches, at_once, "{}", task.name);
            verdicts.push(at_once.0.verdict);
        };
        for output in [right, wrong, &right[..right.len() / 2], &late_change, &with_junk, long.text()] {
            compare(expected.each_ref(), output);
        }
        match inputs.map(|input| stored(task, input, wrong)) {
            [Ok(long), Ok(whole)] => compare([&long, &whole], right),
            [long, whole] => assert_eq!(long.err(), whole.err(), "{}", task.name),
        }
    }
    for verdict in [Verdict::Accepted, Verdict::Wrong, Verdict::Malformed, Verdict::JudgeError] {
        assert!(verdicts.contains(&verdict), "{verdict}");
    }
}

#[test]
fn a_fault_in_a_late_batch_keeps_its_case_and_place() {
    let tokens = ALL.iter().find(|task| task.name == "tokens").unwrap();
    let cases = format!("1 1{}\n", " ".repeat(246)).repeat(CASES);
    for (last, error) in [
        ("1 x", "case 8401, line 8402, column 3: an integer from 0"),
        ("", "case 8401, line 8401, column 4: the file ends where the number of colours is expected"),
        ("1 1 1", "line 8402, column 5: extra `1` after the end of the input"),
    ] {
        let found = parse(tokens, format!("8401\n{cases}{last}").as_bytes()).err().unwrap().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}
