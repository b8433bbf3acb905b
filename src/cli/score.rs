//! `odjudge score`.

use std::path::PathBuf;

use super::common::Common;
use super::outcome::Outcome;
use super::submissions::SubmissionArgs;
use super::{language, log, output};
use crate::base::{Points, Result, fail};
use crate::grading::judging::Hints;
use crate::grading::pipeline::Results;
use crate::test_set::Stored;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A folder, zip or tar with files like guards/01.out, or one such file
    submission: PathBuf,
    /// Judge against this contestant's own inputs
    #[arg(long, value_name = "NAME")]
    contestant: Option<String>,
    /// Exit with 1 below this many points
    #[arg(long, value_name = "POINTS", value_parser = |text: &str| Points::parse(text).ok_or("give a number of points"))]
    fail_under: Option<Points>,
    #[command(flatten)]
    shared: SubmissionArgs,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let contestant = args.contestant.as_deref();
    if contestant.is_some_and(|name| name.trim().is_empty()) {
        fail!("the contestant's name is empty");
    }
    // A contestant's own inputs are not in a shared set.
    let handed_out =
        args.shared.handed_out(common, |set| contestant.is_none() || matches!(set, Stored::Personal(_)))?;
    if let Some(set @ Stored::Shared(_)) = &handed_out.named_set {
        set.of(contestant)?;
    }
    let grading = args.shared.grading(&handed_out, common, ("--contestant", contestant.is_some()), Hints::Local)?;
    let Results { standings, remarks, .. } = log::with_progress(language::chosen().say("scoring"), |progress| {
        grading.one(&args.submission, contestant, progress)
    })?;
    remarks.matches.iter().for_each(|inexact| log::note(inexact.to_string()));
    remarks.notes.into_iter().for_each(log::note);
    let score = &standings[0].score;
    output::score(common, score, handed_out.is_practice, args.shared.junit.as_deref())?;
    Ok(Outcome::of(score.has_judge_error(), args.fail_under.is_none_or(|least| score.points() >= least)))
}
