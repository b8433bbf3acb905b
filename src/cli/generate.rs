//! `odjudge generate`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{log, output};
use crate::base::Result;
use crate::base::text::{counted, escape};
use crate::system::file;
use crate::tables::roster::Roster;
use crate::test_set::write::{Generation, Written};

/// The text names this many inputs of each kind of change, and JSON all.
const SHOWN_INPUTS: usize = 8;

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
    /// Keep no copy of a set whose inputs change [default: keep it in DIR.replaced]
    #[arg(long)]
    no_backup: bool,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let contest = common.contest()?;
    let tasks = contest.select_judged(&args.names)?;
    let roster = args.roster.as_deref().map(Roster::read).transpose()?.map(|roster| roster.names);
    let chosen = common.seed(&contest, None)?;
    let contest_folder =
        common.tasks.as_deref().and_then(|path| if path.is_dir() { Some(path) } else { path.parent() });
    let generation = Generation {
        folder: &args.out,
        tasks: &tasks,
        seed: &chosen.seed,
        missing_secret: contest.seed_file.as_deref().filter(|_| chosen.is_practice),
        roster: roster.as_deref(),
        inputs_only: args.inputs_only,
        keeps_backup: !args.no_backup,
        contest_folder: &Path::new(".").join(contest_folder.unwrap_or(Path::new(""))),
        max_bytes: common.max_bytes(),
    };
    let written = log::with_progress("generating", |progress| generation.write(progress, log::note))?;
    if !written.changes.is_empty() {
        log::warning("the set's inputs have changed; outputs for the old ones can be graded only against the old set");
    }
    if args.inputs_only && written.holds_answers {
        log::warning("the folder still holds the expected outputs of other tasks or contestants; do not hand it out");
    }

    let as_json = || {
        json!({
            "out": args.out.to_string_lossy(),
            "tasks": Vec::from_iter(tasks.iter().map(|task| &task.info.id)),
            "contestants": roster,
            "inputs": written.inputs,
            "answers": written.answers,
            "bytes": written.bytes,
            "practice_seed": chosen.is_practice,
            "changed": written.changes.changed,
            "removed": written.changes.removed,
            "backup": written.backup.as_deref().map(Path::to_string_lossy),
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
        let (out, changes) = (file::name(&args.out), describe_changes(&written));
        format!("Wrote {inputs}{answers} of {tasks}{owners} to {out} ({size:.1} MiB){seed}.\n{changes}")
    })?;
    Ok(Outcome::Done)
}

fn describe_changes(Written { changes, backup, .. }: &Written) -> String {
    let mut text = String::new();
    for (verb, names) in [("Changed", &changes.changed), ("Removed", &changes.removed)] {
        let shown = Vec::from_iter(names.iter().take(SHOWN_INPUTS).map(|name| escape(name))).join(", ");
        let more = if names.len() > SHOWN_INPUTS {
            format!(" and {} more", names.len() - SHOWN_INPUTS)
        } else {
            String::new()
        };
        if !names.is_empty() {
            text += &format!("{verb} {}: {shown}{more}.\n", counted(names.len(), "input"));
        }
    }
    text + &backup
        .as_deref()
        .map_or(String::new(), |copy| format!("The replaced set is kept in {}.\n", file::name(copy)))
}
