//! `odjudge score`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::common::Common;
use super::outcome::Outcome;
use super::submissions::SubmissionArgs;
use super::{language, log, output};
use crate::base::file_kind::split_archive;
use crate::base::text::normalize_name;
use crate::base::{Context, Points, Result, message};
use crate::grading::judging::{Entrant, Group, Hints, Inputs, Scored, Scoring};
use crate::grading::rejections::Source;
use crate::grading::scope::Scope;
use crate::grading::submission::{Part, Submission};
use crate::people::{Inexact, People, Remarks};
use crate::system::file;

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
    let contest = common.contest()?;
    let stored = args.shared.stored(common)?;
    let scope = Scope::new(&contest, &args.shared.task_names, stored.as_ref())?;
    args.submission.metadata().context(|| message!("cannot read {name}", name = file::name(&args.submission)))?;
    let full_path = args.submission.canonicalize().unwrap_or_default();
    let holds_files = full_path.is_dir() || split_archive(&full_path.to_string_lossy()).is_some();
    let folder = if holds_files { Some(&*full_path) } else { full_path.parent() };
    let layout = scope
        .layout(args.shared.resubmissions)
        .or_in_folder(&folder.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy());
    let mut submission = Submission::open(vec![Part::at(&args.submission)], &layout, args.shared.limits(common));
    if let Err(unreadable) = &submission {
        return Err(unreadable.cause().clone().into());
    }
    let (inputs, is_practice) = match &stored {
        Some(stored) => (Inputs::Set(stored.of(args.contestant.as_deref())?), false),
        None => common
            .seed(&contest, args.contestant.as_deref())
            .map(|chosen| (Inputs::Seed(chosen.seed), chosen.is_practice))?,
    };

    let tasks = scope.tasks(submission.iter(), &[]);
    let name = args.contestant.clone().unwrap_or_else(|| {
        let own = if args.submission.file_name().is_some() { &args.submission } else { &full_path };
        Part::at(if holds_files { own } else { folder.unwrap_or(own) }).folder_name().unwrap_or_default().to_owned()
    });
    let (people, mut notes) = (People::of_folders(vec![normalize_name(&name)]), BTreeSet::new());
    let mut remarks = Remarks::default();
    let mut times = args.shared.times(&contest)?.map(|times| times.distribute(&people, &mut remarks).remove(0));
    // The other remarks are about the rest of the class, which is in the file too.
    notes.extend(remarks.matches.iter().map(Inexact::to_string));
    let warnings = times.as_mut().map(|times| times.stamp(&name, submission.as_mut().ok(), &tasks, &mut notes));
    notes.into_iter().for_each(log::note);

    let entrants = vec![Entrant { name: &name, submission: &submission, times: times.as_ref() }];
    let is_personal = args.contestant.is_some() && stored.is_none()
        || matches!(inputs, Inputs::Set(set) if set.manifest.contestant.is_some());
    let Scored { mut scores, rejections, .. } = log::with_progress(language::chosen().say("scoring"), |progress| {
        Scoring { tasks: &tasks, hints: Hints::Local, progress }.score(&[Group { inputs, is_personal, entrants }])
    })?;
    let mut score = scores.remove(0);
    score.warnings.extend(warnings.unwrap_or_default());
    let source = Source { is_stored: stored.is_some(), is_personal: args.contestant.is_some(), is_practice };
    score.warnings.extend(rejections.warning(source, "--contestant"));
    output::score(common, &score, is_practice, args.shared.junit.as_deref())?;
    Ok(Outcome::of(score.has_judge_error(), args.fail_under.is_none_or(|least| score.points() >= least)))
}
