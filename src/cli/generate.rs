//! `odjudge generate`.

use std::path::PathBuf;

use serde_json::json;

use super::{Common, Outcome, output};
use crate::base::text::counted;
use crate::base::{Result, file};
use crate::judge::roster;
use crate::judge::test_set::write::Order;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Tasks or series [default: all]
    #[arg(value_name = "TASK")]
    names: Vec<String>,
    /// The set's folder; tasks that are not named stay in it
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Leave out the expected outputs, for handing the set out
    #[arg(long)]
    inputs_only: bool,
    /// Write one set for each name in this CSV's `contestant` column
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let contest = common.contest()?;
    let tasks = contest.select(&args.names)?;
    let roster = args.roster.as_deref().map(roster::read).transpose()?;
    let chosen = common.seed(&contest, None)?;
    let order = Order {
        folder: &args.out,
        tasks: &tasks,
        seed: &chosen.seed,
        roster: roster.as_deref(),
        inputs_only: args.inputs_only,
        max_bytes: common.max_bytes(),
    };
    let written = output::with_progress("generating", |progress| order.write(progress))?;
    if args.inputs_only && written.holds_answers {
        output::warning(
            "the folder still holds the expected outputs of other tasks or contestants; do not hand it out",
        );
    }

    let as_json = || {
        json!({
            "out": args.out.to_string_lossy(),
            "tasks": Vec::from_iter(tasks.iter().map(|task| &task.info().id)),
            "contestants": roster,
            "inputs": written.inputs,
            "answers": written.answers,
            "bytes": written.bytes,
            "practice_seed": chosen.is_practice,
        })
    };
    output::result(common, as_json, || {
        let answers = if written.answers == 0 {
            String::new()
        } else {
            format!(" and {}", counted(written.answers, "expected output"))
        };
        let owners =
            roster.as_ref().map_or(String::new(), |names| format!(" for {}", counted(names.len(), "contestant")));
        let seed = if chosen.is_practice { ", from the public practice seed" } else { "" };
        let (inputs, tasks) = (counted(written.inputs, "input"), counted(tasks.len(), "task"));
        let size = written.bytes as f64 / file::MIB as f64;
        format!("Wrote {inputs}{answers} of {tasks}{owners} to {} ({size:.1} MiB){seed}.\n", file::name(&args.out))
    })?;
    Ok(Outcome::Done)
}
