//! `odjudge results`.

use serde_json::json;

use super::common::Common;
use super::language;
use super::outcome::Outcome;
use super::serve::Database;
use super::sheets::SheetArgs;
use super::{log, output};
use crate::base::text::{counted, escape};
use crate::base::{Result, fail};
use crate::report;
use crate::server::{Admin, IfMissing};
use crate::system::file;

#[derive(clap::Args)]
#[command(mut_arg("csv", |csv| csv.help("Also write the results as CSV, or with `-` print only that")))]
pub(super) struct Args {
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    sheets: SheetArgs,
}

pub(super) fn run(mut args: Args, common: &Common) -> Result<Outcome> {
    let prints_csv = args.sheets.csv.take_if(|path| file::is_stdin(path)).is_some();
    if prints_csv && common.json {
        fail!("--json and `--csv -` both print; give the CSV a file");
    }
    let (contest, admin) = (common.contest_as_written()?, Admin::open(&args.database.address()?, IfMissing::Fail)?);
    let missing = escape(&admin.tasks_missing_from(&contest)?.join(", "));
    if !missing.is_empty() {
        log::warning(format_args!("submissions to {missing} are left out; does --tasks name the server's tasks?"));
    }
    let (standings, is_practice) = (admin.standings(contest)?, admin.is_practice()?);
    if is_practice {
        log::note("deadlines are ignored, because the server last ran as a practice site");
    }
    let hidden = admin.people()?.iter().filter(|person| person.is_hidden && !person.is_organizer).count();
    if hidden > 0 {
        log::note(format_args!(
            "left out {}; `odjudge contestant list` marks them",
            counted(hidden, "hidden contestant")
        ));
    }
    // Neither a file nor the report is lost when the other cannot be written.
    let sheet = || report::sheet::standings(&standings, &Default::default());
    let saved = args.sheets.save(sheet);
    if prints_csv {
        saved.and(output::bytes(&report::csv::sheet(&sheet())))?;
    } else {
        let as_json = || {
            let mut value = report::json::standings(&standings, language::chosen());
            value["practice"] = json!(is_practice);
            value
        };
        saved.and(output::result(common, as_json, || report::text::standings(&standings, language::chosen())))?;
    }
    let has_judge_error = standings.iter().any(|standing| standing.score.has_judge_error());
    if has_judge_error {
        log::warning(
            "not final: the judge failed on uploads that could raise points; mend the task, then run `odjudge rejudge TASK`",
        );
    }
    Ok(Outcome::of(has_judge_error, true))
}
