//! Writing a task as a pisek folder, and answering that folder's calls.
//!
//! pisek numbers its tests from 1 with no gaps, so a test is a subtask's
//! position, whatever its id; and pisek brings its own seeds.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use crate::base::text::escape;
use crate::base::{Context, Points, Result, Seed, fail};
use crate::interop::content::{Bundle, decimal, languages, solved_samples};
use crate::interop::hook::{Hook, Reply};
use crate::system::process::interrupt::put;
use crate::task::{Origin, Task, TestId, statement};

/// pisek assigns an input to a test by the first two digits of its name.
const MAX_TESTS: usize = 99;
const MAX_MESSAGE_BYTES: usize = 255;

const MAKEFILE: &str =
    "all:\n\tcp -R build run task target/\n\t[ ! -f odjudge ] || cp odjudge target/\n\tcd target && sh build\n";

const PROGRAMS: &str = "
[solution_solve]
primary=yes

# One build of the folder `program` plays every role. It may start threads and the task's own programs.
[run]
build=program
process_limit=0

[run_gen]
args=pisek-generate

[run_validator]
args=pisek-validate

[run_judge]
args=pisek-judge

[run_solution:solve]
args=solve

[limits]
input_max_size=1024
output_max_size=1024
";

pub(crate) fn folder(task: &Task, bundle: &dyn Bundle, folder: &Path) -> Result<()> {
    if task.info.subtasks.len() > MAX_TESTS {
        fail!("{} has more than {MAX_TESTS} subtasks, which a pisek folder cannot name", task.info.id);
    }
    let program = folder.join("program");
    bundle.write(&program, "")?;
    bundle.try_out(&program)?;
    put(&program.join("Makefile"), MAKEFILE)?;

    let samples = solved_samples(task)?;
    for (number, [input, answer]) in (1..).zip(&samples) {
        put(&folder.join(format!("sample-{number}.in")), input)?;
        put(&folder.join(format!("sample-{number}.out")), answer)?;
    }
    for (language, code) in languages(task)? {
        put(&folder.join(format!("statement.{code}.md")), statement::markdown(task, language)?)?;
    }
    put(&folder.join("config"), config(task, !samples.is_empty()))
}

fn config(task: &Task, has_samples: bool) -> String {
    let info = &task.info;
    let points: Vec<_> = info.subtasks.iter().map(|subtask| decimal(&subtask.max_points)).collect();
    let decimals = points.iter().filter_map(|points| Some(points.split_once('.')?.1.len())).max().unwrap_or(0);
    let validity = info.input_validity.map_or("unlimited".to_owned(), |validity| validity.as_secs().to_string());
    let mut config = format!(
        "[task]\nversion=v3\nscore_precision={decimals}\n\n\
         [tests]\nhas_sample_test={}\nopendata.online_validity={validity}\n\
         in_gen=gen\ngen_type=pisek-v1\nvalidator=validate\nvalidator_type=simple-42\n\
         out_check=judge\nout_judge=judge\njudge_type=opendata-v2\n\
         # odjudge decodes the files itself, so that its verdicts stay the same.\n\
         in_format=binary\nout_format=binary\n",
        if has_samples { "yes" } else { "no" },
    );
    for (test, points) in (1..).zip(points) {
        let _ = write!(config, "\n[test{test:02}]\npoints={points}\n");
    }
    config + PROGRAMS
}

/// The id of the subtask that is pisek's test of this number. Test 0 holds the samples.
pub(crate) fn subtask_of(task: &Task, test: &str) -> Result<Option<u32>> {
    let Some(position) = test.parse::<usize>().context(|| "the test's number")?.checked_sub(1) else { return Ok(None) };
    match task.info.subtasks.get(position) {
        Some(subtask) => Ok(Some(subtask.id)),
        None => fail!("{} has no test {test}", task.info.id),
    }
}

pub(crate) fn list_inputs(task: &Task) -> Result<Reply> {
    let mut list = String::new();
    for (number, subtask) in (1..).zip(&task.info.subtasks) {
        for test in task.tests(subtask.id)? {
            let fixed = if task.is_seeded(test)? { "" } else { " seeded=false" };
            let _ = writeln!(list, "{}{fixed}", TestId { subtask: number, ..test });
        }
    }
    Ok(Reply::printing(list))
}

pub(crate) fn generate(task: &Task, name: &str, seed: &str) -> Result<Reply> {
    let Some(named) = TestId::parse(name) else { fail!("there is no input `{}`", escape(name)) };
    let Some(subtask) = subtask_of(task, &named.subtask.to_string())? else { fail!("samples are not generated") };
    Ok(Reply::printing(task.generate(TestId { subtask, ..named }, &Seed::new(seed))?.input()))
}

pub(crate) fn judge(hook: &Hook, test: &str, seed: &str) -> Result<Reply> {
    let path = |name| std::env::var_os(name).map(PathBuf::from).ok_or("it is not set").context(|| name);
    let subtask = subtask_of(hook.task, test)?;
    let input = hook.read(&path("TEST_INPUT")?)?;
    let origin = subtask.map_or(Ok(Origin::default()), |subtask| origin_of(hook.task, subtask, seed, &input))?;
    let judgement = hook.judge(&input, &path("TEST_OUTPUT")?, origin)?;

    let line = |text: &str| text[..text.floor_char_boundary(MAX_MESSAGE_BYTES)].to_owned() + "\n";
    let message = judgement.message.to_string();
    let mut report = line(if message.is_empty() { judgement.verdict.name() } else { &message });
    if !judgement.share.is_zero() && judgement.share != Points::whole(1) {
        report += &format!("POINTS={}\n", hook.points(&judgement.share, subtask)?);
    }
    // Only organizers see a note.
    if let Some(private) = &judgement.private {
        report += &format!("NOTE={}", line(&escape(&private.to_string())));
    }
    Ok(Reply::saying(!judgement.share.is_zero(), report))
}

/// An organizer's judge is told the seed that its generator got, which is not pisek's. pisek does not
/// say which of the test's inputs this is, so they are made again until one matches.
fn origin_of(task: &Task, subtask: u32, seed: &str, input: &[u8]) -> Result<Origin> {
    let is_all_built_in = task.files()?.is_empty();
    if !is_all_built_in {
        for test in task.tests(subtask)? {
            let instance = task.generate(test, &Seed::new(seed))?;
            if *instance.input() == *input {
                return Ok(instance.origin);
            }
        }
    }
    Ok(Origin::of_subtask(Some(subtask)))
}
