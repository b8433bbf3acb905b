//! `odjudge verify`.

use std::path::PathBuf;

use super::common::Common;
use super::outcome::Outcome;
use super::{log, output};
use crate::base::text::escape;
use crate::base::{Result, Seed, fail};
use crate::config::Contest;
use crate::report;
use crate::system::{file, save};
use crate::test_set::Stored;
use crate::verify::lock::Lock;
use crate::verify::{self, Check, TaskReport};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Tasks or series [default: all]
    #[arg(value_name = "TASK")]
    names: Vec<String>,
    /// How many seeds to try
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    seeds: u32,
    /// Also check that this test set still regenerates from the seed
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Write tasks.lock, with which later runs compare the inputs, answers and results
    #[arg(long)]
    update_lock: bool,
    /// Also write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let contest = common.contest()?;
    let tasks = contest.select_judged(&args.names)?;
    if tasks.is_empty() {
        fail!("there is no task to verify");
    }
    let stored = args.tests.as_deref().map(|folder| Stored::open(folder, common.max_bytes())).transpose()?;
    let seed = common.seed(&contest, None)?.seed;

    let lock_path = Lock::path(&contest);
    if args.update_lock && lock_path.is_none() {
        fail!("there is no tasks.toml here for the lock to lie beside; name one with --tasks");
    }
    let mut lock = Lock::beside(&contest)?.or_else(|| args.update_lock.then(Lock::default));

    let progress = log::progress("verifying", tasks.iter().map(|task| verify::steps(task, args.seeds)).sum());
    let mut reports = Vec::new();
    for task in &tasks {
        progress.set_message(escape(&task.info.id));
        let mut report = verify::verify(task, &seed, args.seeds, || progress.inc(1));
        if let Some(stored) = &stored {
            report.check_stored(task, stored, &seed);
        }
        reports.push(report);
    }
    if let Some(lock) = &mut lock {
        // A lock is checked in its own generator versions, and written in those of this run.
        let locked = Contest::load(common.tasks.as_deref())?.with_stored_versions(&lock.generator_versions());
        let written = if args.update_lock { &contest } else { &locked };
        let practice = Seed::new(contest.practice_seed.trim());
        for report in &mut reports {
            lock.check(&*written.find(&report.id)?, &practice, args.update_lock, report);
        }
        let vanished = if args.names.is_empty() { lock.remove_vanished(&reports) } else { Vec::new() };
        reports.extend(vanished.into_iter().filter(|_| !args.update_lock));
    }
    if let Some(stored) = stored.filter(|_| args.names.is_empty()) {
        reports.extend(TaskReport::of_vanished_tasks(&stored, &contest.tasks));
    }
    drop(progress);

    let has_lock_failed = reports.iter().flat_map(TaskReport::failed).any(|failed| failed.check == Check::Lock);
    match (lock.zip(lock_path), args.update_lock, has_lock_failed) {
        (Some((lock, path)), true, false) => {
            lock.write(&path)?;
            log::note(format_args!("wrote {}; commit it", file::name(&path)));
        }
        (_, true, true) => log::warning("tasks.lock is left as it was, because a task does not run"),
        (_, false, true) => log::note("if the tasks were meant to change, run `odjudge verify --update-lock`"),
        _ => {}
    }
    for report in &reports {
        report.warnings.iter().for_each(|warning| log::warning(format_args!("{}: {warning}", escape(&report.id))));
    }
    let (as_json, as_text) = (report::verify::json, report::verify::text);
    let printed = output::result(common, || as_json(&reports, args.seeds), || as_text(&reports, args.seeds));
    if let Some(path) = &args.junit {
        save::whole(path, report::verify::junit(&reports).as_bytes())?;
    }
    printed?;
    Ok(Outcome::of(false, reports.iter().all(|report| report.failed().next().is_none())))
}
