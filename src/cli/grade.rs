//! `odjudge grade`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::submissions::SubmissionArgs;
use super::{language, log, output};
use crate::base::text::escape;
use crate::base::{Context, Result, message};
use crate::grading::hand_points::HandPoints;
use crate::grading::judging::Hints;
use crate::grading::pipeline::{Grading, Results};
use crate::grading::previous::{Change, Previous};
use crate::report;
use crate::report::csv::Extras;
use crate::report::scoreboard::Scoreboard;
use crate::scoring::Standing;
use crate::system::{file, save};
use crate::tables::roster::Roster;
use crate::test_set::roster;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of contestants, or a platform's zip of them
    folder: PathBuf,
    /// A CSV of the class: columns contestant and, if you like, alias and any others [default: the roster of tests/]
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Make each contestant's own inputs from the seed, as `generate --roster` does
    #[arg(long, conflicts_with = "tests")]
    personal: bool,
    /// A CSV of points given by hand: columns contestant, task, points and, if you like, subtask and comment
    #[arg(long, value_name = "FILE")]
    points: Option<PathBuf>,
    /// Show whose points differ from these earlier results of `grade --json`
    #[arg(long, value_name = "FILE")]
    previous: Option<PathBuf>,
    /// Also write the results as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Give the CSV a column for each subtask too
    #[arg(long, requires = "csv")]
    csv_subtasks: bool,
    /// Also write a scoreboard with a page for each contestant
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    #[command(flatten)]
    shared: SubmissionArgs,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let Args { shared, .. } = &args;
    let handed_out = shared.handed_out(common, |_| !args.personal)?;
    let contest = &handed_out.contest;
    let mut roster_path = args.roster.clone();
    if roster_path.is_none() && handed_out.uses_contest_set {
        roster_path = roster::remembered(&contest.tests_folder(), contest.folder())?;
        roster_path.iter().for_each(|path| log::note(format_args!("the class is that of {}", file::name(path))));
    }
    let roster = roster_path.as_deref().map(Roster::read).transpose()?;
    let previous = args.previous.as_deref().map(Previous::read).transpose()?;
    let hints = if args.html.is_some() { Hints::Public } else { Hints::None };
    let grading = Grading {
        hand_points: args.points.as_ref().map(|path| HandPoints::read(path, contest)).transpose()?,
        ..shared.grading(&handed_out, common, ("--personal", args.personal), hints)?
    };
    let index = args.html.as_ref().map(|folder| folder.join("index.html"));
    [&args.csv, &shared.junit, &index].into_iter().flatten().try_for_each(|path| save::check(path))?;

    let sets = [contest.tests_folder(), contest.handout_folder()].map(Some);
    let own_paths = [
        &shared.tests,
        &shared.junit,
        &shared.times,
        &roster_path,
        &args.points,
        &args.previous,
        &args.csv,
        &args.html,
    ];
    let own_paths = own_paths.into_iter().chain(&sets).filter_map(|path| path.as_ref()?.canonicalize().ok()).collect();
    let people = roster.as_ref().map(Roster::people);
    let results = log::with_progress("grading", |progress| grading.class(&args.folder, people, own_paths, progress))?;

    let changes = previous.map(|previous| previous.changes(&results.people, &results.standings));
    let printed = print(&results, changes.as_deref(), roster.as_ref(), handed_out.is_practice, common);
    write_files(&args, &results, roster.as_ref()).and(printed)?;
    Ok(Outcome::of(results.standings.iter().any(|standing| standing.score.has_judge_error()), true))
}

fn print(
    results: &Results,
    changes: Option<&[Change]>,
    roster: Option<&Roster>,
    is_practice: bool,
    common: &Common,
) -> Result<()> {
    for Standing { name, score, .. } in &results.standings {
        let causes = score.judge_errors().map(|subtask| message!("judge error: {cause}", cause = subtask.message()));
        let mut causes = Vec::from_iter(causes);
        causes.dedup();
        for warning in score.warnings.iter().chain(&causes) {
            log::warning(message!("{name}: {warning}", name = escape(name), warning));
        }
    }
    let language = language::chosen();
    let as_json = || {
        let mut value = report::class::json(results, changes, roster, language);
        value["practice_seed"] = json!(is_practice);
        value
    };
    output::result(common, as_json, || {
        let seed =
            [language.say("Note"), ": ", language.say("the inputs were those of the public practice seed"), "\n"];
        report::class::text(results, changes, language) + &String::from_iter(seed.into_iter().filter(|_| is_practice))
    })
}

/// One file that cannot be written does not keep back the others.
fn write_files(args: &Args, results: &Results, roster: Option<&Roster>) -> Result<()> {
    let Results { standings, remarks, .. } = results;
    let extras = Extras {
        notes: &remarks.notes,
        roster,
        has_subtasks: args.csv_subtasks,
        has_times: args.shared.times.is_some(),
        has_hand_points: args.points.is_some(),
    };
    let written = [
        args.csv.as_deref().map(|path| save::whole(path, &report::csv::standings(standings, &extras))),
        args.shared.junit.as_deref().map(|path| save::whole(path, report::junit::standings(standings).as_bytes())),
        args.html.as_deref().map(|folder| write_scoreboard(folder, results)),
    ];
    written.into_iter().flatten().collect()
}

/// Also removes the pages of people who are gone, which would be published with the rest.
fn write_scoreboard(folder: &Path, results: &Results) -> Result<()> {
    let mut written = BTreeSet::new();
    for (name, html) in Scoreboard::new(results, language::chosen()).pages() {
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
