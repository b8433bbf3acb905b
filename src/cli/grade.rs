//! `odjudge grade`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::sheets::SheetArgs;
use super::submissions::SubmissionArgs;
use super::{language, log, output};
use crate::base::text::escape;
use crate::base::{Context, Result, message};
use crate::grading::hand_points::HandPoints;
use crate::grading::judging::Hints;
use crate::grading::pipeline::{Grading, Results};
use crate::grading::previous::{Change, Previous};
use crate::grading::times::Times;
use crate::report;
use crate::report::gradebook::Gradebook;
use crate::report::scoreboard::Scoreboard;
use crate::report::sheet::Extras;
use crate::scoring::Standing;
use crate::system::{file, save};
use crate::tables::roster::Roster;
use crate::test_set::roster;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of contestants, or a platform's zip of them
    folder: PathBuf,
    /// The class, as CSV, .xlsx or .ods: a platform's table, or columns contestant and, if you like, alias, team and any others [default: the test set's roster]
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Make each contestant's own inputs from the seed, as `generate --roster` does
    #[arg(long, conflicts_with = "tests")]
    personal: bool,
    /// Points by hand: a table with the columns contestant, task, points and perhaps comment
    #[arg(long, value_name = "FILE")]
    points: Option<PathBuf>,
    /// Show whose points differ from these earlier results of `grade --json`
    #[arg(long, value_name = "FILE")]
    previous: Option<PathBuf>,
    #[command(flatten)]
    sheets: SheetArgs,
    /// Give the CSV and the .xlsx a column for each subtask too
    #[arg(long)]
    csv_subtasks: bool,
    /// Also write the platform's table of --roster or --times with the marks filled in
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The column for the marks, where the table has several assignments
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    gradebook_column: Option<String>,
    /// Also write a private page for each pupil, with your comments, and a zip of them for Moodle
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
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
    if let (None, Some(set)) =
        (&roster_path, shared.tests.clone().or(handed_out.uses_contest_set.then(|| contest.tests_folder())))
    {
        roster_path = roster::remembered(&set, contest.folder())?;
        roster_path.iter().for_each(|path| log::note(format_args!("the class is that of {}", file::name(path))));
    }
    let roster = roster_path.as_deref().map(Roster::read).transpose()?;
    let previous = args.previous.as_deref().map(Previous::read).transpose()?;
    let hints = if args.html.is_some() || args.feedback.is_some() { Hints::Public } else { Hints::None };
    let mut grading = Grading {
        hand_points: args.points.as_ref().map(|path| HandPoints::read(path, contest)).transpose()?,
        ..shared.grading(&handed_out, common, ("--personal", args.personal), hints)?
    };
    // A remembered worksheet is of an earlier day.
    if let (None, Some(path), Some(Roster { has_times: true, .. })) = (&grading.times, &args.roster, &roster) {
        log::note(format_args!("the hand-in times are those of {}", file::name(path)));
        grading.times = Some(Times::read(path, contest)?);
    }
    let tables = Vec::from_iter([&roster_path, &shared.times].into_iter().filter_map(Option::as_deref));
    let gradebook =
        args.gradebook.as_ref().map(|_| Gradebook::read(&tables, args.gradebook_column.as_deref())).transpose()?;
    let has_times = grading.times.is_some();
    let index = args.html.as_ref().map(|folder| folder.join("index.html"));
    [&args.sheets.csv, &args.sheets.xlsx, &args.gradebook, &shared.junit, &index]
        .into_iter()
        .flatten()
        .try_for_each(|path| save::check(path))?;

    let sets = [contest.tests_folder(), contest.handout_folder()].map(Some);
    let own_paths = [
        &shared.tests,
        &shared.junit,
        &shared.times,
        &roster_path,
        &args.points,
        &args.previous,
        &args.sheets.csv,
        &args.sheets.xlsx,
        &args.gradebook,
        &args.html,
        &args.feedback,
        // The file of `> results.json`, where the system tells it.
        &Some("/dev/stdout".into()),
    ];
    let own_paths = own_paths.into_iter().chain(&sets).flatten().map(|path| file::real(path)).collect();
    let people = roster.as_ref().map(Roster::people);
    let results = log::with_progress("grading", |progress| grading.class(&args.folder, people, own_paths, progress))?;

    let changes = previous.map(|previous| previous.changes(&results.people, &results.standings));
    let printed = print(&results, changes.as_deref(), roster.as_ref(), handed_out.is_practice, common);
    write_files(&args, &results, roster.as_ref(), gradebook, has_times).and(printed)?;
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
fn write_files(
    args: &Args,
    results: &Results,
    roster: Option<&Roster>,
    gradebook: Option<Gradebook>,
    has_times: bool,
) -> Result<()> {
    let Results { standings, remarks, .. } = results;
    let extras = Extras {
        notes: &remarks.notes,
        roster,
        has_subtasks: args.csv_subtasks,
        has_times,
        has_hand_points: args.points.is_some(),
    };
    let written = [
        Some(args.sheets.save(|| report::sheet::standings(standings, &extras))),
        args.gradebook.as_deref().zip(gradebook).map(|(path, gradebook)| {
            let (table, warnings) = gradebook.fill(results);
            warnings.into_iter().for_each(log::warning);
            save::whole(path, &table)
        }),
        args.feedback.as_deref().map(|folder| {
            let files = report::feedback::files(results, roster, language::chosen())?;
            files.iter().try_for_each(|(name, bytes)| save::whole(&folder.join(name), bytes))
        }),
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
