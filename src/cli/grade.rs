//! `odjudge grade`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::submissions::SubmissionArgs;
use super::{language, log, output};
use crate::base::text::escape;
use crate::base::{Context, Message, Result, Verdict, fail, message};
use crate::judge::class::{Class, Ungraded};
use crate::judge::rejections::Source;
use crate::judge::scope::Scope;
use crate::judge::scoring::{Group, Inputs, Scoring};
use crate::judge::submission::Submission;
use crate::judge::test_set::Stored;
use crate::judge::times::Times;
use crate::report;
use crate::report::scoreboard::Scoreboard;
use crate::scoring::{Standing, rank};
use crate::system::{file, save};
use crate::task::Task;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of contestants
    folder: PathBuf,
    /// A CSV of when each handed in: columns contestant, time and, if you like, task
    #[arg(long, value_name = "FILE")]
    times: Option<PathBuf>,
    /// Make each contestant's own inputs from the seed, as `generate --roster` does
    #[arg(long, conflicts_with = "tests")]
    personal: bool,
    /// Also write the results as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a scoreboard with a page for each contestant
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    #[command(flatten)]
    shared: SubmissionArgs,
}

struct Results {
    tasks: Vec<Arc<Task>>,
    standings: Vec<Standing>,
    ungraded: Vec<Ungraded>,
    /// About the class as a whole, the ungraded files included.
    notes: Vec<Message>,
    is_practice: bool,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let results = grade(&args, common)?;
    let printed = print(&results, common);
    write_files(&args, &results).and(printed)?;
    Ok(Outcome::of(results.standings.iter().any(|standing| standing.score.has_judge_error()), true))
}

fn grade(args: &Args, common: &Common) -> Result<Results> {
    let contest = common.contest()?;
    let stored = args.shared.stored(common)?;
    let times = args.times.as_ref().map(|path| Times::read(path, &contest)).transpose()?;
    let own_paths = [&args.shared.tests, &args.shared.junit, &args.times, &args.csv, &args.html];
    let own_paths = Vec::from_iter(own_paths.into_iter().filter_map(Option::as_deref));
    let scope = Scope::new(&contest, &args.shared.task_names, stored.as_ref())?;
    let (layout, limits) = (scope.layout(), args.shared.limits(common));
    let class = Class::find(&args.folder, &own_paths, &layout)?;
    let paths_by_name = &class.paths_by_name;
    let mut notes = Vec::from_iter(class.ungraded.iter().map(|file| file.warning.clone()));
    let submissions: Vec<_> = Vec::from_iter(paths_by_name.values())
        .par_iter()
        .map(|paths| Submission::open(paths, &layout, limits))
        .collect();
    let tasks = scope.tasks(submissions.iter().flatten());

    let together = |inputs| vec![Group { inputs, submissions: submissions.iter().collect() }];
    let named = || paths_by_name.keys().zip(&submissions);
    let mut is_practice = false;
    let groups = match &stored {
        Some(Stored::Shared(set)) if set.manifest.contestant.is_some() => {
            fail!("{} is one contestant's test set; give --tests the folder above it", file::name(&set.folder))
        }
        Some(Stored::Shared(set)) => together(Inputs::Set(set)),
        Some(stored @ Stored::Personal(sets)) => {
            let absent = sets.keys().filter(|name| !paths_by_name.contains_key(*name));
            notes.extend(
                absent.map(|name| message!("`{name}` has a test set but handed nothing in", name = escape(name))),
            );
            let own_set = |name: &str| stored.of(Some(name)).map_or_else(Inputs::Unavailable, Inputs::Set);
            named().map(|(name, submission)| Group { inputs: own_set(name), submissions: vec![submission] }).collect()
        }
        None => {
            let chosen = common.seed(&contest, None)?;
            is_practice = chosen.is_practice;
            let own_seed = |name: &str| Inputs::Seed(chosen.seed.for_contestant(name));
            if args.personal {
                named()
                    .map(|(name, submission)| Group { inputs: own_seed(name), submissions: vec![submission] })
                    .collect()
            } else {
                together(Inputs::Seed(chosen.seed))
            }
        }
    };
    let (mut scores, rejections) = log::with_progress("grading", |progress| {
        Scoring { tasks: &tasks, with_hints: false, progress }.score(&groups)
    })?;
    for ((name, submission), score) in named().zip(&mut scores) {
        score.warnings.extend(class.doubts_about(name, submission.as_ref().ok(), &layout));
    }
    let is_personal = args.personal || matches!(stored, Some(Stored::Personal(_)));
    notes.extend(rejections.warning(Source { is_stored: stored.is_some(), is_personal, is_practice }, "--personal"));
    let mut scores: Vec<_> = paths_by_name.keys().cloned().zip(scores).collect();
    notes.extend(times.iter().flat_map(|times| times.apply(&tasks, &mut scores)).map(Message::from));
    Ok(Results { tasks, standings: rank(scores), ungraded: class.ungraded, notes, is_practice })
}

fn print(Results { standings, notes, is_practice, .. }: &Results, common: &Common) -> Result<()> {
    for Standing { name, score, .. } in standings {
        let failed = score.subtasks().filter(|subtask| subtask.judgement.verdict == Verdict::JudgeError);
        let mut causes: Vec<_> =
            failed.map(|subtask| message!("judge error: {cause}", cause = subtask.message())).collect();
        causes.dedup();
        score
            .warnings
            .iter()
            .chain(&causes)
            .for_each(|warning| log::warning(message!("{name}: {warning}", name = escape(name), warning)));
    }
    let language = language::chosen();
    let notes = Vec::from_iter(notes.iter().map(|note| note.render(language)));
    let as_json = || {
        let mut value = report::json::standings(standings, language);
        value["notes"] = json!(notes);
        value["practice_seed"] = json!(is_practice);
        value
    };
    output::result(common, as_json, || {
        let seed = is_practice.then_some(language.say("the inputs were those of the public practice seed"));
        let notes =
            notes.iter().map(String::as_str).chain(seed).flat_map(|note| [language.say("Note"), ": ", note, "\n"]);
        report::text::standings(standings, language) + &String::from_iter(notes)
    })
}

/// One file that cannot be written does not keep back the others.
fn write_files(args: &Args, results: &Results) -> Result<()> {
    let Results { standings, notes, .. } = results;
    let written = [
        args.csv.as_deref().map(|path| save::whole(path, &report::csv::standings_with_notes(standings, notes))),
        args.shared.junit.as_deref().map(|path| save::whole(path, report::junit::standings(standings).as_bytes())),
        args.html.as_deref().map(|folder| write_scoreboard(folder, results)),
    ];
    written.into_iter().flatten().collect()
}

/// Also removes the pages of people who are gone, which would be published with the rest.
fn write_scoreboard(folder: &Path, Results { tasks, standings, ungraded, .. }: &Results) -> Result<()> {
    let mut written = BTreeSet::new();
    for (name, html) in Scoreboard::new(standings, tasks, ungraded, language::chosen()).pages() {
        save::whole(&folder.join(&name), html?.as_bytes())?;
        written.insert(name);
    }
    for found in fs::read_dir(folder).context(|| format!("cannot read {}", file::name(folder)))?.flatten() {
        let (name, path) = (found.file_name().to_string_lossy().into_owned(), found.path());
        if !written.contains(&name) && report::scoreboard::is_contestant_page(&name, || fs::read_to_string(&path).ok())
        {
            fs::remove_file(&path).context(|| format!("cannot remove the old page {}", file::name(&path)))?;
        }
    }
    Ok(())
}
