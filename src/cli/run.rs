//! `odjudge run`, and the options that it shares with `stress`.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, log, output};
use crate::base::{Context, Result, fail, message};
use crate::config::Contest;
use crate::report;
use crate::run::outputs::{Attempts, Runner};
use crate::run::program::{FixedFiles, Program, stack_warning};
use crate::run::score::{samples, score};
use crate::system::file::{MIB, plain};
use crate::system::process::Limits;
use crate::system::save;
use crate::task::Task;
use crate::test_set::handout;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    #[arg(required_unless_present = "inputs")]
    task: Option<String>,
    /// With no task: run on each .in file of this folder, and save each .out beside it
    #[arg(long, value_name = "DIR", conflicts_with_all = ["task", "subtask", "contestant", "seeds"])]
    inputs: Option<PathBuf>,
    /// Run only this subtask, and no samples; may be repeated
    #[arg(long, value_name = "N")]
    subtask: Vec<u32>,
    /// Use this contestant's own inputs
    #[arg(long, value_name = "NAME")]
    contestant: Option<String>,
    /// Try this many seeds; a subtask gets its worst result
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000), conflicts_with = "contestant")]
    seeds: u32,
    /// Also write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    program: ProgramArgs,
}

#[derive(clap::Args)]
pub(super) struct ProgramArgs {
    /// Stop the program after this much time on one input, by the clock or on the CPU
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    /// Stop the program when it uses more memory [default: no limit]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=1 << 30))]
    memory_limit: Option<u64>,
    /// Stop the program when it has written more
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u64).range(1..=1 << 30))]
    output_limit: u64,
    /// The program reads its input from a file of this name
    #[arg(long, value_name = "NAME", value_parser = name_in_folder)]
    input_file: Option<PathBuf>,
    /// The program writes its answer to a file of this name
    #[arg(long, value_name = "NAME", value_parser = name_in_folder)]
    output_file: Option<PathBuf>,
    /// A source file, which on Linux runs in the sandbox, or a command, which runs as typed
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl ProgramArgs {
    pub(super) fn resolve(self, common: &Common, contest: &Contest, task: &Task) -> Result<Program> {
        self.resolve_among(common, Some(task), &contest.tasks)
    }

    fn resolve_among(self, common: &Common, task: Option<&Task>, all_tasks: &[Arc<Task>]) -> Result<Program> {
        let files = FixedFiles { input: self.input_file, output: self.output_file };
        let here = std::env::current_dir().context(|| "cannot find the current folder")?;
        let limits = Limits {
            cpu: Some(self.time_limit),
            memory: self.memory_limit.map(|limit| limit * MIB),
            ..Limits::new(self.time_limit, common.max_bytes().min(self.output_limit * MIB))
        };
        Program::new(&self.command, &here, files, limits, task, all_tasks)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.replace(',', ".").parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 1000000")
}

fn name_in_folder(text: &str) -> Result<PathBuf, &'static str> {
    let name = plain(Path::new(text));
    let stays_inside = name.file_name().is_some() && name.components().all(|part| matches!(part, Component::Normal(_)));
    stays_inside.then_some(name).ok_or("give a name such as data.txt: the program runs in a fresh folder")
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    if let Some(folder) = &args.inputs {
        // No task is needed, but the sandbox is to guard the secrets of a contest that is here.
        let tasks = Contest::load(common.tasks.as_deref()).map_or(Vec::new(), |contest| contest.tasks);
        let program = args.program.resolve_among(common, None, &tasks)?;
        return save_outputs(common, None, (&program, folder), args.junit, |runner| runner.loose_inputs());
    }
    let (contest, handout) = handout::open(common.contest()?, common.max_bytes())?;
    let task = contest.find(args.task.as_deref().unwrap_or_default())?;
    for &id in &args.subtask {
        task.info.subtask(id)?;
    }
    if let Some(set) = handout {
        if args.contestant.is_some() || args.seeds > 1 || common.has_seed_flag() {
            fail!(message!("a handout has its own inputs, so no seed or contestant can be chosen here"));
        }
        let program = args.program.resolve(common, &contest, &task)?;
        if handout::is_organizers_own(&set) {
            log::warning("this is the handout that the class gets; remove the saved outputs before you hand it out");
        }
        let run = |runner: &Runner| runner.task(&task, &set, &args.subtask);
        return save_outputs(common, Some(&task.info.id), (&program, &set.folder), args.junit, run);
    }
    let all = task.info.subtasks.iter();
    let subtasks: Vec<_> =
        all.filter(|subtask| args.subtask.is_empty() || args.subtask.contains(&subtask.id)).collect();
    let program = args.program.resolve(common, &contest, &task)?;
    let chosen = common.seed(&contest, args.contestant.as_deref())?;
    // Made-up contestants, so that `odjudge input` can print any of their inputs.
    let others = (2..=args.seeds).map(|number| format!("seed-{number}"));
    let others = others.map(|name| (Some(name.clone()), chosen.seed.for_contestant(&name)));
    let seeds = Vec::from_iter([(None, chosen.seed.clone())].into_iter().chain(others));

    let language = language::chosen();
    let progress = log::progress(language.say("running"), subtasks.len());
    // A sample need not keep the limits of the subtasks that were asked for.
    let samples = if args.subtask.is_empty() { samples(&task, &program)? } else { Vec::new() };
    let mut score = score(&task, &subtasks, &seeds, args.contestant.is_some(), &program, |subtask| {
        progress.set_message(format!("{} {}", language.say("subtask"), subtask.id));
        progress.inc(1);
    })?;
    drop(progress);

    let is_full = score.subtasks().all(|subtask| subtask.judgement.is_accepted());
    score.warnings.extend(stack_warning());
    if let Some((failed, id)) = samples.iter().zip(1..).find(|(run, _)| is_full && !run.judgement.is_accepted()) {
        let verdict = failed.judgement.verdict.word();
        score.warnings.push(message!(
            "the program has full points, but sample {id}, which carries none, is `{verdict}`",
            id,
            verdict
        ));
    }
    score.warnings.iter().for_each(log::warning);
    let saved = args.junit.map_or(Ok(()), |path| save::whole(&path, report::run::junit(&samples, &score).as_bytes()));
    let as_json = || {
        let mut value = report::run::json(&samples, &score, language);
        value["seeds"] = json!(args.seeds);
        value["practice_seed"] = json!(chosen.is_practice);
        value
    };
    let seed = output::seed_line(chosen.is_practice);
    saved.and(output::result(common, as_json, || report::run::text(&samples, &score, language) + &seed))?;
    Ok(Outcome::of(score.has_judge_error(), is_full))
}

/// Runs a program on the inputs in a folder, and reports what it has saved there.
fn save_outputs(
    common: &Common,
    task: Option<&str>,
    (program, folder): (&Program, &Path),
    junit: Option<PathBuf>,
    run: impl FnOnce(&Runner) -> Result<Attempts>,
) -> Result<Outcome> {
    let language = language::chosen();
    let progress = log::progress(language.say("running"), 0);
    let on_start = |name: &str, count: usize| {
        progress.set_length(count as u64);
        progress.set_message(name.to_owned());
        progress.inc(1);
    };
    let attempts = run(&Runner { program, folder, max_bytes: common.max_bytes(), on_start: &on_start })?;
    drop(progress);
    stack_warning().into_iter().for_each(log::warning);
    let saved = junit.map_or(Ok(()), |path| save::whole(&path, report::outputs::junit(task, &attempts).as_bytes()));
    let as_json = || report::outputs::json(task, &attempts, language);
    saved.and(output::result(common, as_json, || report::outputs::text(&attempts, language)))?;
    Ok(Outcome::of(attempts.has_judge_error(), attempts.is_positive()))
}
