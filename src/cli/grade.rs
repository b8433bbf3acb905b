//! `odjudge grade`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;

use super::submissions::SubmissionArgs;
use super::{Common, Outcome, output};
use crate::base::text::escape;
use crate::base::{Result, Verdict, fail, file, save};
use crate::judge::class::Class;
use crate::judge::scope::Scope;
use crate::judge::score::{Standing, rank};
use crate::judge::scoring::{Group, Inputs, Scoring};
use crate::judge::submission::Submission;
use crate::judge::test_set::Stored;
use crate::judge::times::Times;
use crate::report;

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
    standings: Vec<Standing>,
    /// About the class as a whole.
    notes: Vec<String>,
    is_practice: bool,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let results = grade(&args, common)?;
    print(&results, common)?;
    write_files(&args, &results.standings)?;
    Ok(Outcome::of(results.standings.iter().any(|standing| standing.score.has_judge_error()), true))
}

fn grade(args: &Args, common: &Common) -> Result<Results> {
    let contest = common.contest()?;
    let stored = args.shared.stored(common)?;
    let times = args.times.as_ref().map(|path| Times::read(path, &contest)).transpose()?;
    let own_paths = [&args.shared.tests, &args.shared.junit, &args.times, &args.csv, &args.html];
    let Class { paths_by_name, warnings: mut notes } =
        Class::find(&args.folder, &Vec::from_iter(own_paths.into_iter().filter_map(Option::as_deref)))?;
    let scope = Scope::new(&contest, &args.shared.task_names, stored.as_ref())?;
    let (layout, limits) = (scope.layout(), args.shared.limits(common));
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
            notes.extend(absent.map(|name| format!("`{}` has a test set but handed nothing in", escape(name))));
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
    let scores = output::with_progress("grading", |progress| {
        Scoring { tasks: &tasks, is_narrowed: !args.shared.task_names.is_empty(), with_hints: false, progress }
            .score(&groups)
    })?;
    let mut scores: Vec<_> = paths_by_name.keys().cloned().zip(scores).collect();
    notes.extend(times.iter().flat_map(|times| times.apply(&tasks, &mut scores)));
    Ok(Results { standings: rank(scores), notes, is_practice })
}

fn print(Results { standings, notes, is_practice }: &Results, common: &Common) -> Result<()> {
    for Standing { name, score, .. } in standings {
        let failed = score.subtasks().filter(|subtask| subtask.judgement.verdict == Verdict::JudgeError);
        let mut causes: Vec<_> = failed.map(|subtask| format!("judge error: {}", subtask.message())).collect();
        causes.dedup();
        score
            .warnings
            .iter()
            .chain(&causes)
            .for_each(|warning| output::warning(format_args!("{}: {warning}", escape(name))));
    }
    let as_json = || {
        let mut value = report::json::standings(standings);
        value["notes"] = json!(notes);
        value["practice_seed"] = json!(is_practice);
        value
    };
    output::result(common, as_json, || {
        let seed = is_practice.then_some("the inputs were those of the public practice seed");
        let notes = notes.iter().map(String::as_str).chain(seed).flat_map(|note| ["Note: ", note, "\n"]);
        report::text::standings(standings) + &String::from_iter(notes)
    })
}

/// One file that cannot be written does not keep back the others.
fn write_files(args: &Args, standings: &[Standing]) -> Result<()> {
    let scoreboard = |folder: &Path| {
        report::scoreboard::pages(standings)
            .try_for_each(|(name, html)| save::whole(&folder.join(name), html?.as_bytes()))
    };
    let written = [
        args.csv.as_deref().map(|path| save::whole(path, &report::csv::standings(standings))),
        args.shared.junit.as_deref().map(|path| save::whole(path, report::junit::standings(standings).as_bytes())),
        args.html.as_deref().map(scoreboard),
    ];
    written.into_iter().flatten().collect()
}
