//! `odjudge site`.

use std::path::PathBuf;

use jiff::Timestamp;
use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, log, output};
use crate::base::text::counted;
use crate::base::{Result, fail};
use crate::site::{self, Site};
use crate::system::file;
use crate::task::withhold_other_tasks_inputs;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Task or series ids [default: all that are published]
    #[arg(value_name = "TASK")]
    names: Vec<String>,
    /// The folder to write into; an older site in it is replaced
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// How many practice inputs each subtask of your own tasks gets
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=100))]
    inputs: u8,
    /// Publish the inputs of Kattis packages with their answers, for a site that no graded round shares them with
    #[arg(long)]
    package_inputs: bool,
    /// Pyodide's npm package, as a folder or a .tgz, for a judge or a picture in Python [default: npm fetches it once]
    #[arg(long, value_name = "PATH", env = "ODJUDGE_PYODIDE")]
    pyodide: Option<PathBuf>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let now = Timestamp::now();
    let mut contest = common.contest()?;
    let sample_counts = Vec::from_iter(contest.tasks.iter().map(|task| task.recipe.samples.len()));
    withhold_other_tasks_inputs(&mut contest.tasks);
    let selected = contest.select(&args.names)?;
    let (tasks, hidden): (Vec<_>, Vec<_>) = selected.into_iter().partition(|task| task.info.series.is_published(now));
    for task in &hidden {
        let series = &task.info.series;
        let time = series.published.map(|time| series.show_time(time)).unwrap_or_default();
        log::note(format_args!("{} is left out, since its series is not published until {time}", task.info.id));
    }
    if tasks.is_empty() {
        fail!("no task is published yet, and anybody can read a site");
    }
    for (task, count) in contest.tasks.iter().zip(sample_counts) {
        let id = &task.info.id;
        if tasks.iter().any(|shipped| shipped.info.id == *id) && task.shown_samples()?.len() < count {
            log::note(format_args!("{id} has samples that are also a subtask's fixed files; those are left out"));
        }
    }

    let site = Site {
        title: contest.title.as_ref(),
        pyodide: args.pyodide.as_deref(),
        tasks: &tasks,
        all_tasks: &contest.tasks,
        inputs: args.inputs.into(),
        has_package_inputs: args.package_inputs,
        language: language::chosen(),
    };
    let bar = log::progress("Writing", tasks.len());
    let notes = site::write(&site, &args.out, || bar.inc(1))?;
    drop(bar);
    notes.iter().for_each(log::note);

    let page = args.out.join("index.html");
    let ids = Vec::from_iter(tasks.iter().map(|task| &task.info.id));
    let as_json = || json!({ "file": page.to_string_lossy(), "tasks": ids, "notes": notes });
    let as_text = || {
        let (tasks, page) = (counted(tasks.len(), "task"), file::name(&page));
        let look = match site.needs_server() {
            true => format!("Its Python needs a web server: try `python -m http.server` in {}", file::name(&args.out)),
            false => format!("Open {page} in a browser"),
        };
        format!("Wrote a practice site with {tasks}. {look}, or put its folder on any web host.\n")
    };
    output::result(common, as_json, as_text)?;
    Ok(Outcome::Done)
}
