//! One suite over every built-in task, so that a new task needs no test wiring.

use std::fmt::Write;
use std::path::Path;

use rayon::prelude::*;

use super::Contest;
use super::source::Source;
use crate::base::message::MAX_MESSAGE_CHARS;
use crate::base::{Language, Random, Seed, Verdict};
use crate::builtin;
use crate::generators::small::size_of_attempt;
use crate::parts::Validity;
use crate::task::{Instance, Origin, Role, Task, TestId, WantedVersion, statement};

const SMALL_INPUTS: u64 = 200;

fn contest() -> Contest {
    Contest::read(Source::built_in()).unwrap()
}

/// `ODJUDGE_TEST_TASK=guards` narrows the suite while one task is being written.
fn for_each_task(test: impl Fn(&Task, &str) + Sync) {
    let tasks = contest().select(&Vec::from_iter(std::env::var("ODJUDGE_TEST_TASK"))).unwrap();
    tasks.par_iter().with_max_len(1).for_each(|task| test(task, &task.info.id));
}

/// The task with each version of its generator, and the name of that version's file of hashes.
fn for_each_version(test: impl Fn(&Task, &str) + Sync) {
    for_each_task(|task, id| {
        for version in 1..=task.recipe.built_in.unwrap().latest_version {
            let task = contest().with_version(WantedVersion::Number(version)).unwrap().find(id).unwrap();
            test(&task, &if version == 1 { id.to_owned() } else { format!("{id}-{version}") });
        }
    });
}

fn small_inputs(task: &Task, count: u64) -> impl Iterator<Item = Instance> {
    (0..count).map(|attempt| task.small(&Seed::new("suite"), attempt).unwrap())
}

fn shown(instance: &Instance) -> String {
    String::from_utf8_lossy(&instance.input()).into_owned()
}

#[test]
fn every_registered_task_is_in_tasks_toml() {
    let contest = contest();
    for name in builtin::ALL.iter().map(|task| task.name) {
        assert_eq!(contest.find(name).unwrap().info.id, name);
    }
}

#[test]
fn samples_hold() {
    for_each_task(|task, id| {
        let samples = task.samples().unwrap();
        assert!(!samples.is_empty(), "{id} has no sample");
        for sample in samples {
            let instance = task.open(&sample.input, Origin::default()).unwrap();
            for output in [sample.answer.unwrap(), task.solve(&sample.input).unwrap()] {
                let judgement = instance.check(&output);
                assert!(judgement.is_accepted(), "{id}: {judgement:?}");
            }
        }
    });
}

#[test]
fn statements_give_every_subtasks_limits() {
    for_each_task(|task, id| {
        let statement = statement::markdown(task, Language::English).unwrap();
        for subtask in &task.info.subtasks {
            let limits = statement::limits(task, subtask.id, Language::English).unwrap();
            assert!(!limits.is_empty() && statement.contains(&limits), "{id} {}", subtask.id);
        }
        assert!(!statement.contains("Why the solution works"), "{id}");
    });
}

#[test]
fn the_reference_equals_the_brute_force() {
    for_each_task(|task, id| {
        for (instance, attempt) in small_inputs(task, SMALL_INPUTS).zip(0..) {
            for solution in task.judging.solutions.iter().filter(|solution| solution.role != Role::Other) {
                let judgement = instance.try_solution(solution);
                if judgement.verdict == Verdict::TimeLimit && size_of_attempt(attempt).is_huge {
                    continue;
                }
                assert!(judgement.is_accepted(), "{id}, {}: {judgement:?} on\n{}", solution.name, shown(&instance));
            }
            // `solve` may take a path of its own that never builds the input.
            assert_eq!(task.solve(&instance.input()).unwrap(), *instance.answer().unwrap(), "{id}");
        }
    });
}

#[test]
fn shrinking_ends_in_a_few_lines() {
    for_each_task(|task, id| {
        for mut instance in small_inputs(task, 40).step_by(13) {
            for step in 0.. {
                assert!(step < 10_000, "{id} shrinks for ever at\n{}", shown(&instance));
                let Some(smaller) = task.shrink(&instance).next() else { break };
                instance = smaller;
            }
            assert!(shown(&instance).lines().count() <= 10, "{id} stops at\n{}", shown(&instance));
        }
    });
}

#[test]
fn windows_forms_of_a_file_change_nothing() {
    let as_powershell_saves = |text: &[u8]| -> Vec<u8> {
        let text = format!("\u{FEFF}{}", String::from_utf8_lossy(text).replace('\n', " \r\n"));
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    for_each_task(|task, id| {
        for instance in small_inputs(task, 40) {
            let answer = instance.answer().unwrap();
            assert_eq!(task.solve(&as_powershell_saves(&instance.input())).unwrap(), *answer, "{id}");
            for saved in
                [as_powershell_saves(&answer), answer.to_ascii_lowercase(), [answer.trim_ascii_end(), b"\x1A"].concat()]
            {
                assert!(instance.check(&saved).is_accepted(), "{id}: {:?}", instance.check(&saved));
            }
        }
    });
}

fn mutated(text: &[u8], random: &mut Random) -> Vec<u8> {
    const PIECES: [&str; 14] = [
        "",
        " ",
        "\n",
        "-",
        "0",
        "1",
        "7",
        "\0",
        "\u{A0}",
        "é",
        "1e999",
        "999999999999",
        "-9223372036854775808",
        "18446744073709551620",
    ];
    let mut text = text.to_vec();
    for _ in 0..random.size(1..=3) {
        let start = random.size(0..=text.len());
        let end = text.len().min(start + random.pick(&[0, 1, 1, 2, 1000]));
        let piece = match random.index(4) {
            0 => vec![random.word() as u8],
            1 if !text.is_empty() => vec![random.pick(&text)],
            _ => random.pick(&PIECES).into(),
        };
        text.splice(start..end, piece);
    }
    text
}

#[test]
fn no_reader_panics_on_mutated_bytes() {
    for_each_task(|task, id| {
        let random = &mut Random::for_test(0);
        let (mut invalid, mut rejected) = (0, 0);
        for instance in small_inputs(task, 40) {
            for _ in 0..50 {
                let input = mutated(&instance.input(), random);
                invalid += usize::from(task.validate(&input, None).unwrap() != Validity::Valid);
                let output = mutated(&instance.answer().unwrap(), random);
                let judgement = instance.check(&output);
                let message = judgement.local_message();
                assert_ne!(judgement.verdict, Verdict::JudgeError, "{id}: {message} on {output:?}");
                assert!(message.chars().count() <= MAX_MESSAGE_CHARS && !message.contains(char::is_control), "{id}");
                rejected += usize::from(!judgement.is_accepted());
            }
        }
        assert!(invalid > 500 && rejected > 500, "{id}: only {invalid} invalid inputs, {rejected} rejected outputs");
    });
}

#[test]
fn extra_text_makes_even_a_wrong_answer_malformed() {
    for_each_task(|task, id| {
        let instances: Vec<_> = small_inputs(task, 40).collect();
        for (instance, other) in instances.iter().zip(instances.iter().cycle().skip(1)) {
            for answer in [instance.answer().unwrap(), other.answer().unwrap()] {
                assert_eq!(instance.check(&[&answer, &b"done\n"[..]].concat()).verdict, Verdict::Malformed, "{id}");
            }
        }
    });
}

/// At full size: limits, the reference, the known-wrong solutions, and the promise of the same bytes.
#[test]
fn generated_inputs_are_sound_and_never_change() {
    for_each_version(|task, id| {
        let solutions = &task.judging.solutions;
        assert!(solutions.iter().filter(|solution| solution.role == Role::Other).count() >= 2, "{id}");
        let mut hashes = String::new();
        for (position, subtask) in task.info.subtasks.iter().enumerate() {
            let test = TestId::first_of(subtask.id);
            let instance = task.generate(test, &Seed::new("practice")).unwrap();
            let input = instance.input();
            assert_eq!(task.validate(&input, Some(subtask.id)).unwrap(), Validity::Valid, "{id} {test}");
            for solution in solutions.iter().filter(|solution| solution.role != Role::BruteForce) {
                let (judgement, expected) = (instance.try_solution(solution), solution.on_subtasks[position]);
                assert!(
                    expected.is_met_by(&judgement),
                    "{id} {test}, {}: {judgement:?}, not {expected:?}",
                    solution.name
                );
            }
            writeln!(hashes, "{}  {}/{test}.in", blake3::hash(&input), task.info.id).unwrap();
        }
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/hashes/{id}.txt"));
        let Ok(committed) = std::fs::read_to_string(&path) else {
            std::fs::write(&path, hashes).unwrap();
            panic!("{} was missing and is now written; commit it", path.display());
        };
        assert_eq!(
            hashes,
            committed.replace('\r', ""),
            "{id}: released inputs must not change; add a generator version"
        );
    });
}
