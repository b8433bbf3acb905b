//! `odjudge verify`.

use std::path::PathBuf;

use super::common::Common;
use super::outcome::Outcome;
use super::{log, output};
use crate::base::text::escape;
use crate::base::{Result, fail};
use crate::judge::test_set::Stored;
use crate::judge::verify::{self, TaskReport};
use crate::report;
use crate::system::save;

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
    /// Also write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let contest = common.contest()?;
    let tasks = contest.select(&args.names)?;
    if tasks.is_empty() {
        fail!("there is no task to verify");
    }
    let stored = args.tests.as_deref().map(|folder| Stored::open(folder, common.max_bytes())).transpose()?;
    let seed = common.seed(&contest, None)?.seed;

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
    if let Some(stored) = stored.filter(|_| args.names.is_empty()) {
        reports.extend(TaskReport::of_vanished_tasks(&stored, &reports));
    }
    drop(progress);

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
