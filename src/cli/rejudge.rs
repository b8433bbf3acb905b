//! `odjudge rejudge`.

use serde_json::{Value, json};

use super::common::Common;
use super::outcome::Outcome;
use super::serve::Database;
use super::{log, output};
use crate::base::Result;
use crate::base::text::{counted, escape};
use crate::report::style::{self, DIM, columns, paint};
use crate::server::{Admin, Change, IfMissing, Rejudged};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    #[command(flatten)]
    database: Database,
    /// Store the changes
    #[arg(long)]
    apply: bool,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let (contest, admin) = (common.contest_as_written()?, Admin::open(&args.database.address()?, IfMissing::Fail)?);
    let bar = log::progress("Judging", 0);
    let rejudged = admin.rejudge(contest, &args.task, |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })?;
    drop(bar);
    for Change { contestant, submission, .. } in &rejudged.failures {
        let (id, cause) = (submission.id, submission.judgement.local_message());
        log::warning(format_args!("submission {id} of {} keeps its verdict: {cause}", escape(contestant)));
    }
    if args.apply {
        admin.apply(rejudged.edit().as_slice())?;
    }
    output::result(common, || as_json(&rejudged, args.apply), || as_text(&rejudged, args.apply))?;
    Ok(Outcome::of(!rejudged.failures.is_empty(), true))
}

fn as_json(rejudged: &Rejudged, is_applied: bool) -> Value {
    let describe = |Change { contestant, submission, old, old_points, new_points }: &Change| {
        let new = &submission.judgement;
        json!({
            "submission": submission.id,
            "contestant": contestant,
            "subtask": submission.test.subtask,
            "old": { "verdict": old.verdict, "points": old_points, "message": old.message.to_string() },
            "new": { "verdict": new.verdict, "points": new_points, "message": new.local_message() },
        })
    };
    json!({
        "submissions": rejudged.count,
        "applied": is_applied,
        "changes": Value::from_iter(rejudged.changes.iter().map(describe)),
        "failures": Value::from_iter(rejudged.failures.iter().map(describe)),
    })
}

fn as_text(rejudged: &Rejudged, is_applied: bool) -> String {
    let header = ["Submission", "Contestant", "Subtask", "Verdict", "Points", "Why"].map(|title| paint(DIM, title));
    let rows = rejudged.changes.iter().map(|Change { contestant, submission, old, old_points, new_points }| {
        vec![
            submission.id.to_string(),
            escape(contestant),
            submission.test.subtask.to_string(),
            format!("{} -> {}", style::verdict(old.verdict), style::verdict(submission.judgement.verdict)),
            format!("{old_points} -> {new_points}"),
            submission.judgement.local_message(),
        ]
    });
    let table = columns("><><<<", &Vec::from_iter(std::iter::once(header.to_vec()).chain(rows)));
    let mut summary = format!("{} judged again", counted(rejudged.count - rejudged.failures.len(), "submission"));
    if !rejudged.failures.is_empty() {
        summary += &format!(", and the judge failed on {} more", rejudged.failures.len());
    }
    match counted(rejudged.changes.len(), "change") {
        _ if rejudged.changes.is_empty() => format!("{summary}; nothing changes.\n"),
        changes if is_applied => format!("{table}\n{summary}; {changes} stored.\n"),
        changes => format!("{table}\n{summary}; add --apply to store the {changes}.\n"),
    }
}
