//! `odjudge strength`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::common::Common;
use super::outcome::Outcome;
use super::{log, output};
use crate::base::text::escape;
use crate::base::{Context, Result, fail};
use crate::report::strength::Summary;
use crate::run::program::stack_warning;
use crate::strength::{self, Options, Step, TaskReport};
use crate::system::{file, save};
use crate::task::Task;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Tasks or series [default: all]
    #[arg(value_name = "TASK")]
    names: Vec<String>,
    /// How many seeds to try
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1000))]
    seeds: u32,
    /// Save each witness in this folder, as a .in file
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Make the mutants from this right solution [default: the task's reference]
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,
    /// Examine only this subtask; may be given several times
    #[arg(long, value_name = "N", value_delimiter = ',')]
    subtask: Vec<u32>,
    /// The most mutants to make [default: 120; 50 in C++, Rust and Java]
    #[arg(long, value_name = "N")]
    mutants: Option<u16>,
    /// How many inputs beside the seeds' to search for witnesses
    #[arg(long, value_name = "N", default_value_t = 200)]
    tries: u16,
    /// The time for each task; if it runs out before anything is found, the exit code is 2
    #[arg(long, value_name = "SECONDS", default_value_t = 180, value_parser = clap::value_parser!(u32).range(1..))]
    budget: u32,
    /// Also write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let contest = common.contest()?;
    let tasks = contest.select_judged(&args.names)?;
    match tasks.len() {
        0 => fail!("there is no task to examine"),
        2.. if args.source.is_some() => fail!("a --source solves one task; name that task"),
        _ => {}
    }
    for task in &tasks {
        args.subtask.iter().try_for_each(|id| task.info.subtask(*id).map(drop))?;
    }
    if let Some(folder) = &args.out {
        std::fs::create_dir_all(folder).context(|| format!("cannot make {}", file::name(folder)))?;
    }
    let chosen = common.seed(&contest, None)?;
    stack_warning().into_iter().for_each(log::warning);

    let progress = log::progress("examining", 0);
    let budget = Duration::from_secs(args.budget.into());
    let examine = |task: &Arc<Task>| {
        let on_progress = |step: Step, done: usize, length: usize| {
            progress.set_message(format!("{}: {}", escape(&task.info.id), step.name()));
            progress.set_length(length as u64);
            progress.set_position(done as u64);
        };
        let options = Options {
            seed: &chosen.seed,
            is_seed_secret: !chosen.is_practice,
            seeds: args.seeds,
            subtasks: &args.subtask,
            source: args.source.as_deref(),
            most_mutants: args.mutants.map(usize::from),
            tries: args.tries.into(),
            budget,
            on_progress: &on_progress,
        };
        strength::examine(task, &options)
    };
    let mut reports = Vec::from_iter(tasks.iter().map(examine));
    drop(progress);
    if let [TaskReport { error: Some(error), .. }] = &reports[..]
        && args.junit.is_none()
    {
        fail!("{error}");
    }

    // The witnesses, the report and the JUnit file are each written even if another cannot be.
    let saved = args.out.as_deref().map_or(Ok(()), |folder| save_witnesses(folder, &mut reports));
    let summary = Summary { reports: &reports, seeds: args.seeds, budget, is_narrowed: !args.subtask.is_empty() };
    let printed = output::result(common, || summary.json(), || summary.text());
    args.junit.map_or(Ok(()), |path| save::whole(&path, summary.junit().as_bytes())).and(saved).and(printed)?;
    let has_error = reports.iter().any(|report| report.error.is_some());
    let has_finding = reports.iter().any(|report| report.uncaught().next().is_some());
    let is_inconclusive = !has_finding && !reports.iter().all(TaskReport::is_finished);
    Ok(Outcome::of(has_error || is_inconclusive, !has_finding))
}

/// Each file is named after its content, so equal witnesses share one and a later run keeps the others.
fn save_witnesses(folder: &Path, reports: &mut [TaskReport]) -> Result<()> {
    let mut written = HashSet::new();
    for TaskReport { id, programs, .. } in reports {
        for witness in programs.iter_mut().filter_map(|program| program.witness.as_mut()) {
            let path = folder.join(format!("{id}-{}.in", &blake3::hash(&witness.input).to_hex()[..10]));
            if written.insert(path.clone()) {
                save::whole(&path, &witness.input)?;
            }
            witness.file = Some(path.display().to_string());
        }
    }
    Ok(())
}
