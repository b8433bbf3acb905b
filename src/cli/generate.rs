//! `odjudge generate`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, log, output};
use crate::base::text::{counted, escape};
use crate::base::{Language, Result, fail};
use crate::config::Contest;
use crate::people::People;
use crate::system::file;
use crate::tables::roster::Roster;
use crate::task::{Task, statement, withhold_other_tasks_inputs};
use crate::test_set::generate::{Generation, Written};
use crate::test_set::handout::{HandedOut, Handout};
use crate::test_set::{Stored, roster};

/// The text names this many inputs of each kind of change, and JSON all.
const SHOWN_INPUTS: usize = 8;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Tasks or series [default: all]
    #[arg(value_name = "TASK")]
    names: Vec<String>,
    /// Give each person or team of this table inputs of their own [default: the roster of tests/]
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Write only a test set, into this folder [default: tests/ for you and handout/ for the class]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Leave the expected outputs out of that set
    #[arg(long, requires = "out")]
    inputs_only: bool,
    /// Keep no copy of a set whose inputs change [default: keep it in DIR.replaced]
    #[arg(long)]
    no_backup: bool,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let (mut contest, now) = (common.contest()?, Timestamp::now());
    if contest.is_handout {
        fail!("this folder is a handout; generate in the contest's own folder");
    }
    withhold_other_tasks_inputs(&mut contest.tasks);
    let chosen = common.real_seed(&contest, None)?;
    let (tests, handout_folder) = (contest.tests_folder(), contest.handout_folder());
    let folder = args.out.as_ref().unwrap_or(&tests);
    let contest_set = Stored::find(&tests, common.max_bytes())?;
    let people = people(&args, &contest, contest_set.as_ref())?;

    let is_published = |task: &Arc<Task>| task.info.series.is_published(now);
    let mut tasks = contest.select_judged(&args.names)?;
    let has_handout = args.out.is_none();
    if has_handout || args.inputs_only && args.names.is_empty() {
        note_unpublished(tasks.iter().filter(|task| !is_published(task)));
        tasks.retain(|task| has_handout || is_published(task));
    }
    if tasks.is_empty() {
        fail!("no task is published yet; to hand one out all the same, name it");
    }
    // First, so that a faulty judge or statement changes nothing.
    tasks.iter().try_for_each(|task| task.require_package_judges())?;
    let handed_out = contest.tasks.iter().filter(|task| has_handout && is_published(task));
    let handed_out = handed_out.map(|task| HandedOut::new(task, statements(task)?, &contest.tasks));
    let handed_out = handed_out.collect::<Result<Vec<_>>>()?;
    for HandedOut { task, tools, .. } in handed_out.iter().filter(|own| !own.tools.is_empty()) {
        task.require_seedless_judge(&chosen.seed)?;
        log::note(format_args!("{} gives contestants these files: {}", task.info.id, escape(&tools.join(", "))));
    }

    let generation = Generation {
        folder,
        tasks: &tasks,
        seed: &chosen.seed,
        is_practice: chosen.is_practice,
        roster: people.as_ref(),
        contest_set: contest_set.as_ref(),
        replaces_shared: has_handout,
        inputs_only: args.inputs_only,
        keeps_backup: !args.no_backup,
        contest_folder: contest.folder(),
        max_bytes: common.max_bytes(),
    };
    let mut written = log::with_progress("generating", |progress| generation.write(progress, log::note))?;
    if let Some(path) = args.roster.as_ref().filter(|_| folder.canonicalize().ok() == tests.canonicalize().ok()) {
        roster::remember(path, &tests, contest.folder())?;
    }
    if has_handout {
        let handout = Handout {
            folder: &handout_folder,
            tasks: handed_out,
            keeps_backup: !args.no_backup && written.backup.is_none(),
            contest_folder: contest.folder(),
            max_bytes: common.max_bytes(),
        };
        written.backup = handout.write(&Stored::open(&tests, common.max_bytes())?)?.or(written.backup);
    }

    if !written.changes.is_empty() {
        log::warning("the set's inputs have changed; outputs for the old ones can be graded only against the old set");
    }
    if args.inputs_only && written.holds_answers {
        log::warning("the folder still holds the expected outputs of other tasks or contestants; do not hand it out");
    }
    if tasks.iter().any(|task| task.recipe.built_in.is_some()) {
        log::note("anybody with odjudge can solve a built-in task, with `odjudge solve`");
    }
    for task in tasks.iter().filter(|task| task.recipe.package.is_some()) {
        log::note(format_args!(
            "{} has the same inputs for everybody; if its package is public, so are the answers",
            task.info.id
        ));
    }
    let handout = Some(&handout_folder).filter(|folder| has_handout && folder.is_dir());
    let names = people.map(|people| people.names);
    let as_json = || {
        json!({
            "out": folder.to_string_lossy(),
            "handout": handout.map(|folder| folder.to_string_lossy()),
            "tasks": Vec::from_iter(tasks.iter().map(|task| &task.info.id)),
            "contestants": names,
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
        let owners = names.as_ref().map_or(String::new(), |all| format!(" for {}", counted(all.len(), "contestant")));
        let seed = if chosen.is_practice { ", from the public practice seed" } else { "" };
        let (inputs, tasks) = (counted(written.inputs, "input"), counted(tasks.len(), "task"));
        let size = written.bytes as f64 / file::MIB as f64;
        let (out, changes) = (file::name(folder), describe_changes(&written));
        let whom = if names.is_some() { "each contestant their folder in" } else { "the class" };
        let next = handout.map(|handout| format!("Keep {out} to yourself, and give {whom} {}.\n", file::name(handout)));
        let next = next.unwrap_or_default();
        format!("Wrote {inputs}{answers} of {tasks}{owners} to {out} ({size:.1} MiB){seed}.\n{changes}{next}")
    })?;
    Ok(Outcome::Done)
}

/// Those who get inputs of their own: the people of `--roster`, or of the contest's personal sets.
fn people(args: &Args, contest: &Contest, contest_set: Option<&Stored>) -> Result<Option<People>> {
    let read = |path: &PathBuf| Ok(Some(Roster::read(path)?.people()));
    match (&args.roster, contest_set) {
        (Some(path), _) => read(path),
        (None, Some(sets @ Stored::Personal(_))) if args.out.is_none() => {
            roster::remembered(&contest.tests_folder(), contest.folder())?
                .as_ref()
                .map_or(Ok(Some(sets.owners())), read)
        }
        (None, _) => Ok(None),
    }
}

fn note_unpublished<'a>(tasks: impl Iterator<Item = &'a Arc<Task>>) {
    for (id, series) in BTreeMap::from_iter(tasks.map(|task| (&task.info.series.id, &task.info.series))) {
        let time = series.published.map(|time| series.show_time(time)).unwrap_or_default();
        log::note(format_args!("the series {id} is not published until {time}; generate again then to hand it out"));
    }
}

/// The statement in the chosen language and in each other that it is written in, by its file's ending.
fn statements(task: &Arc<Task>) -> Result<Vec<(String, String)>> {
    let (mut files, chosen) = (Vec::new(), language::chosen());
    for language in Language::ALL {
        if language == chosen || statement::story(task, language)? != statement::story(task, chosen)? {
            let code = if language == chosen { String::new() } else { format!("{}.", language.code()) };
            files.push((format!("{code}md"), statement::markdown(task, language)?));
            #[cfg(feature = "site")]
            files.push((format!("{code}html"), crate::site::leaflet::page(std::slice::from_ref(task), language)?));
        }
    }
    Ok(files)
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
