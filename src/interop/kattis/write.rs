//! A Kattis problem package, in the format version `legacy`: the one with scored test groups that
//! judges take today.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::files::extension;
use super::latex;
use crate::base::{Context, Points, Result, Seed, fail};
use crate::interop::content::{Bundle, decimal, languages, solved_samples};
use crate::interop::hook::{Hook, Reply};
use crate::program::{Code, build};
use crate::system::file::{self, MIB};
use crate::system::process::TempFolder;
use crate::system::process::interrupt::put;
use crate::task::{Origin, Subtask, Task, TestId, statement};

const VALIDATORS: [(&str, &str); 2] =
    [("input_validators/odjudge", "kattis-validate"), ("output_validators/odjudge", "kattis-judge")];

pub(crate) fn package(task: &Task, bundle: &dyn Bundle, seed: &Seed, folder: &Path) -> Result<()> {
    let trial = TempFolder::new()?;
    bundle.write(trial.path(), "solve").and_then(|()| bundle.try_out(trial.path()))?;
    drop(trial);
    for (program, role) in VALIDATORS {
        bundle.write_packed(&folder.join(program), role)?;
    }
    let reference = folder.join("submissions").join("accepted");
    match plain_reference(task) {
        Some((name, source)) => put(&reference.join(name), &*file::read(&source, 16 * MIB)?)?,
        None => bundle.write_solver(&reference.join("reference"))?,
    }

    let info = &task.info;
    for (language, code) in languages(task)? {
        let text = format!("{}\n\n{}", statement::story(task, language)?, statement::subtasks(task, language));
        put(&folder.join(format!("problem_statement/problem.{code}.tex")), latex::of(info.title.get(language), &text))?;
    }

    let data = folder.join("data");
    let total = info.subtasks.iter().map(|subtask| rounded(&subtask.max_points)).sum();
    put(&data.join("testdata.yaml"), group("continue", "ignore_sample", &total))?;
    put(&data.join("secret/testdata.yaml"), group("continue", "first_error accept_if_any_accepted", &total))?;
    for (number, [input, answer]) in (1..).zip(solved_samples(task)?) {
        put(&data.join("sample/testdata.yaml"), group("continue", "first_error", &Points::zero()))?;
        put(&data.join(format!("sample/{number}.in")), input)?;
        put(&data.join(format!("sample/{number}.ans")), answer)?;
    }
    for subtask in &info.subtasks {
        write_subtask(task, subtask, seed, &data.join(format!("secret/subtask{:02}", subtask.id)))?;
    }

    let largest_answer = file_sizes(&data, |path| path.extension().is_some_and(|end| end == "ans")).max();
    // A valid output may be much longer than the reference's, as in stones.
    let output_mib = (8 * largest_answer.unwrap_or(0)).div_ceil(MIB).max(128);
    // The reference may be a bundle, and Kattis counts all of it as source code.
    let code_kib = 128 + file_sizes(&reference, |_| true).sum::<u64>() / 1024;
    let problem = format!(
        "name: {}\nuuid: {}\nsource: {}\ntype: scoring\nvalidation: custom score\n\
         grading:\n  show_test_data_groups: true\nlimits:\n  output: {output_mib}\n  code: {code_kib}\n",
        json!(info.title.english),
        uuid(&format!("{} {}", info.series.id, info.id)),
        json!(info.series.title.english),
    );
    put(&folder.join("problem.yaml"), problem)
}

/// The name and the source of a reference that Kattis can build as it is: one file that needs no flag or argument.
fn plain_reference(task: &Task) -> Option<(String, PathBuf)> {
    let program = task.recipe.reference.as_ref().filter(|it| it.template.is_none() && it.args.is_empty())?;
    let Code::Source(own) = &program.code else { return None };
    let [source]: [PathBuf; 1] = build::files(&task.recipe.folder, &program.code).ok()?.try_into().ok()?;
    let is_plain = own.flags.iter().all(|flag| flag.starts_with("-I"))
        && ["c", "cpp", "cc", "py", "rs"].contains(&extension(&source));
    is_plain.then(|| (format!("reference.{}", extension(&source)), source.clone()))
}

fn write_subtask(task: &Task, subtask: &Subtask, seed: &Seed, folder: &Path) -> Result<()> {
    let mut flags = subtask.id.to_string();
    for test in task.tests(subtask.id)? {
        let instance = task.generate(test, seed)?;
        let (input, origin) = (instance.input(), instance.origin);
        put(&folder.join(format!("{test}.in")), &input)?;
        put(&folder.join(format!("{test}.ans")), instance.answer()?)?;
        // Flags belong to a whole group, and a judge may rename the files: the content finds its flag.
        let generator_seed = origin.generator_seed.map_or(String::new(), |seed| seed.to_string());
        flags += &format!(" {}:{}:{generator_seed}", fingerprint(&input), test.part);
    }
    let settings = group("break", "min", &subtask.max_points);
    let validators = format!("input_validator_flags: \"{}\"\noutput_validator_flags: \"{flags}\"\n", subtask.id);
    put(&folder.join("testdata.yaml"), settings + &validators)
}

fn group(on_reject: &str, grader_flags: &str, most: &Points) -> String {
    format!("on_reject: {on_reject}\ngrader_flags: {grader_flags}\nrange: 0 {}\n", decimal(most))
}

/// As the package states them, so that the stated parts add up to the stated whole.
fn rounded(points: &Points) -> Points {
    Points::parse(&decimal(points)).unwrap_or_else(|| points.clone())
}

fn fingerprint(input: &[u8]) -> String {
    blake3::hash(input).to_hex()[..16].to_owned()
}

/// Made from the name, so that a second export is the same problem to Kattis.
fn uuid(name: &str) -> String {
    let hex = blake3::hash(name.as_bytes()).to_hex();
    format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[12..15], &hex[15..18], &hex[18..30])
}

fn file_sizes(folder: &Path, counts: impl Fn(&Path) -> bool) -> impl Iterator<Item = u64> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten().filter(move |entry| counts(entry.path()));
    entries.filter_map(|entry| entry.metadata().ok()).filter(|about| about.is_file()).map(|about| about.len())
}

/// `flags` are those that [`write_subtask`] gave the group; the samples have none.
pub(crate) fn judge(hook: &Hook, [input, answer, feedback]: [&Path; 3], flags: &[&str]) -> Result<Reply> {
    let input = hook.read(input)?;
    let origin =
        flags.split_first().map_or(Ok(Origin::default()), |(subtask, tests)| origin_of(subtask, tests, &input))?;
    let judgement = hook.judge(&input, answer, origin)?;
    put(&feedback.join("teammessage.txt"), judgement.message.to_string())?;
    put(&feedback.join("judgemessage.txt"), judgement.local_message())?;
    let scores = !judgement.share.is_zero();
    if scores {
        // A score above the group's range is an error to Kattis.
        let share = judgement.share.min(Points::whole(1));
        put(&feedback.join("score.txt"), hook.points(&share, origin.subtask)?)?;
    }
    Ok(Reply::saying(scores, String::new()))
}

fn origin_of(subtask: &str, tests: &[&str], input: &[u8]) -> Result<Origin> {
    let subtask = subtask.parse().context(|| "the subtask in output_validator_flags")?;
    let own = fingerprint(input) + ":";
    let Some(flag) = tests.iter().find_map(|flag| flag.strip_prefix(&own)) else {
        // An input that somebody has added to the package.
        return Ok(Origin::of_subtask(Some(subtask)));
    };
    match flag.split_once(':').and_then(|(part, seed)| Some((part.parse().ok()?, seed.parse().ok()))) {
        Some((part, generator_seed)) => Ok(Origin::of_test(TestId { subtask, part }, generator_seed)),
        None => fail!("output_validator_flags is damaged at `{own}{flag}`"),
    }
}
