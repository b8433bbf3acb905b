//! `odjudge admin`: what else the pages under `/admin` can do.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use super::common::Common;
use super::outcome::Outcome;
use super::serve::Database;
use super::{language, log, output};
use crate::base::text::{counted, escape};
use crate::base::{Context, Result, Verdict, fail};
use crate::grading::hand_points::HandPoints;
use crate::people::{People, Remarks};
use crate::report;
use crate::report::style::{DIM, columns, paint};
use crate::scoring::Award;
use crate::server::edits::{self, Kept};
use crate::server::{Admin, Audience, Edit, IfMissing, LogEntry};
use crate::system::file;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Give points by hand, for a written task or in place of judged ones; what you leave out stays, and with neither points nor a comment both are taken back
    Points {
        #[arg(required_unless_present = "file", requires = "task")]
        name: Option<String>,
        task: Option<String>,
        points: Option<String>,
        /// [default: the task as a whole]
        #[arg(long, value_name = "N")]
        subtask: Option<String>,
        /// The contestant sees it
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        comment: Option<String>,
        /// Give all those of a CSV file, as `grade --points` reads it
        #[arg(long, value_name = "FILE", conflicts_with_all = ["name", "subtask", "comment"])]
        file: Option<PathBuf>,
    },
    /// Show or set who can see the scoreboard
    Scoreboard {
        #[arg(value_name = "WHO", value_parser = audience_parser())]
        audience: Option<Audience>,
    },
    /// Show a submission with the expected value, the judge's note and the cause of a judge error
    Submission { id: i64 },
    /// Save all uploads as one zip
    Uploads {
        /// It must not exist yet
        file: PathBuf,
    },
    /// Save a copy of the database that only you can read, also while the server runs
    Backup {
        /// It must not exist yet
        file: PathBuf,
    },
    /// Fill a new database, of either kind, from a backup
    Restore { file: PathBuf },
    /// List the organizers' changes, the oldest first
    Log,
}

fn audience_parser() -> impl TypedValueParser<Value = Audience> {
    PossibleValuesParser::new(Audience::ALL.map(Audience::name)).try_map(|name| Audience::from_name(&name).ok_or(name))
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let address = args.database.address()?;
    let open = || Admin::open(&address, IfMissing::Fail);
    match args.action {
        Action::Points { file: Some(path), .. } => {
            let admin = open()?;
            give(common, &admin, &awards_in(common, &admin, &path)?)
        }
        Action::Points { name, task, points, subtask, comment, .. } => {
            let kept =
                Kept { points: points.is_none() && comment.is_some(), comment: points.is_some() && comment.is_none() };
            let [name, task, points, subtask, comment] =
                [name, task, points, subtask, comment].map(Option::unwrap_or_default);
            let admin = open()?;
            let award = Award::read(&common.contest_as_written()?.find_any(&task)?.info, &subtask, &points, comment)?;
            let person = admin.find_one(&name)?;
            let has = admin.awards(&person)?;
            give(common, &admin, &edits::award(&person, vec![kept.fill(award, &has)], &has)?)
        }
        Action::Backup { file } => {
            Admin::back_up(&address, &file)?;
            let name = file::name(&file);
            output::result(common, || json!({ "file": name }), || format!("Saved a backup in {name}.\n"))
        }
        Action::Restore { file } => {
            Admin::restore(&file, &address)?;
            let name = file::name(&file);
            output::result(common, || json!({ "file": name }), || format!("Restored {address} from {name}.\n"))
        }
        Action::Scoreboard { audience } => {
            let admin = open()?;
            admin.apply(audience.map(edits::show_scoreboard).as_slice())?;
            let audience = admin.audience()?;
            let as_text = || audience.describe().render(language::chosen()) + "\n";
            output::result(common, || json!({ "audience": audience.name() }), as_text)
        }
        Action::Submission { id } => return print_submission(common, &open()?, id),
        Action::Uploads { file } => save_uploads(common, &open()?, &file),
        Action::Log => print_log(common, &open()?.log()?),
    }?;
    Ok(Outcome::Done)
}

/// The edits that a points file asks for. A name that is nobody's stops them all.
fn awards_in(common: &Common, admin: &Admin, path: &Path) -> Result<Vec<Edit>> {
    let (people, mut remarks) = (admin.people()?, Remarks::default());
    let names = People::of_roster(people.iter().map(|person| person.name.clone()).collect(), [], []);
    let awards = HandPoints::read(path, &common.contest_as_written()?)?.distribute(&names, &mut remarks)?;
    remarks.matches.iter().for_each(|inexact| log::note(format_args!("{inexact}")));
    remarks.notes.iter().for_each(log::warning);
    if !remarks.notes.is_empty() {
        fail!("no points were given; mend the names in {}", file::name(path));
    }
    let mut all = Vec::new();
    for (person, awards) in people.iter().zip(awards).filter(|(_, awards)| !awards.is_empty()) {
        let has = admin.awards(person)?;
        let awards = Award::joined(awards).into_iter().map(|award| Kept::left_out_of(&award).fill(award, &has));
        all.extend(edits::award(person, awards.collect(), &has)?);
    }
    Ok(all)
}

fn give(common: &Common, admin: &Admin, edits: &[Edit]) -> Result<()> {
    admin.apply(edits)?;
    let told = || edits.iter().map(|edit| edit.description.render(language::chosen()));
    output::result(common, || json!({ "changes": Value::from_iter(told()) }), || told().map(|it| it + "\n").collect())
}

fn print_submission(common: &Common, admin: &Admin, id: i64) -> Result<Outcome> {
    let (found, language) = (admin.inspect(common.contest_as_written()?, id)?, language::chosen());
    let (stored, name) = (&found.submission, &found.owner.name);
    let as_json = || {
        json!({
            "contestant": name,
            "task": stored.task,
            "subtask": stored.test.subtask,
            "time": format!("{:.0}", stored.received_at),
            "stored": report::json::judgement(&stored.judgement, language),
            "cause": found.cause,
            "now": report::json::judgement(&found.now, language),
        })
    };
    let as_text = || {
        let head = format!("{}, {} {}, {:.0}", escape(name), escape(&stored.task), stored.test, stored.received_at);
        let cause = found.cause.as_ref().map(|cause| format!("Cause: {cause}\n")).unwrap_or_default();
        let [stored, now] = [&stored.judgement, &found.now].map(|it| report::text::judgement(it, language));
        format!("{head}\nStored: {stored}{cause}Judged now: {now}")
    };
    output::result(common, as_json, as_text)?;
    Ok(Outcome::of(found.now.verdict == Verdict::JudgeError, true))
}

fn save_uploads(common: &Common, admin: &Admin, path: &Path) -> Result<()> {
    let failure = || format!("cannot write {}", file::name(path));
    let mut archive = File::create_new(path).context(failure)?;
    let written = admin.archive(|piece| archive.write_all(piece).context(failure));
    drop(archive);
    let count = written.inspect_err(|_| drop(fs::remove_file(path)))?;
    let as_text = || format!("Saved {} in {}.\n", counted(count, "upload"), file::name(path));
    output::result(common, || json!({ "file": file::name(path), "uploads": count }), as_text)
}

fn print_log(common: &Common, entries: &[LogEntry]) -> Result<()> {
    let lines = || {
        let entries = entries.iter().rev();
        entries.map(|it| (format!("{:.0}", it.made_at), &it.author, it.description.render(language::chosen())))
    };
    let as_json = || {
        let changes =
            lines().map(|(time, author, message)| json!({ "time": time, "author": author, "message": message }));
        json!({ "changes": Value::from_iter(changes) })
    };
    let as_text = || {
        let header = Vec::from(["Time", "By", "Change"].map(|title| paint(DIM, title)));
        let rows = lines()
            .map(|(time, author, message)| vec![time, escape(author.as_deref().unwrap_or("a command")), message]);
        columns("<<<", &Vec::from_iter(std::iter::once(header).chain(rows)))
    };
    output::result(common, as_json, as_text)
}
