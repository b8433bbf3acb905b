//! `odjudge score`.

use std::path::PathBuf;

use super::submissions::SubmissionArgs;
use super::{Common, Outcome, output};
use crate::base::{Points, Result, Verdict, fail};
use crate::judge::scope::Scope;
use crate::judge::score::Score;
use crate::judge::scoring::{Group, Inputs, Scoring};
use crate::judge::submission::Submission;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A folder or zip with files like guards/01.out, or one such file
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
    let contest = common.contest()?;
    let stored = args.shared.stored(common)?;
    let scope = Scope::new(&contest, &args.shared.task_names, stored.as_ref())?;
    let full_path = args.submission.canonicalize().unwrap_or_default();
    let named_path = if full_path.is_dir() || full_path.extension().is_some_and(|end| end == "zip") {
        Some(&*full_path)
    } else {
        full_path.parent()
    };
    let layout = scope
        .layout()
        .or_in_folder(&named_path.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy());
    let submission = Submission::open(std::slice::from_ref(&args.submission), &layout, args.shared.limits(common));
    if let Err(unreadable) = &submission {
        fail!("{}", unreadable.cause());
    }
    let (inputs, is_practice) = match &stored {
        Some(stored) => (Inputs::Set(stored.of(args.contestant.as_deref())?), false),
        None => common
            .seed(&contest, args.contestant.as_deref())
            .map(|chosen| (Inputs::Seed(chosen.seed), chosen.is_practice))?,
    };

    let tasks = scope.tasks(submission.iter());
    let mut score = output::with_progress("scoring", |progress| {
        let scoring =
            Scoring { tasks: &tasks, is_narrowed: !args.shared.task_names.is_empty(), with_hints: true, progress };
        scoring.score(&[Group { inputs, submissions: vec![&submission] }])
    })?
    .remove(0);
    score.warnings.extend(other_inputs_warning(&score));
    output::score(common, &score, is_practice, args.shared.junit.as_deref())?;
    Ok(Outcome::of(score.has_judge_error(), args.fail_under.is_none_or(|least| score.points() >= least)))
}

/// A right program scores nothing against the wrong seed, and the table alone does not show that.
fn other_inputs_warning(score: &Score) -> Option<String> {
    let judged =
        || score.subtasks().map(|subtask| subtask.judgement.verdict).filter(|&verdict| verdict != Verdict::Missing);
    (judged().count() >= 3 && judged().all(|verdict| verdict == Verdict::Wrong))
        .then(|| "no output is right; if they answer other inputs, check --seed, --tests and --contestant".to_owned())
}
