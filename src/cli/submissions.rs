//! The options that `score` and `grade` share, and the inputs that they choose.

use std::path::PathBuf;

use super::common::Common;
use super::log;
use crate::base::{Error, Message, Result, Seed, fail, message};
use crate::config::Contest;
use crate::grading::judging::Hints;
use crate::grading::pipeline::Grading;
use crate::grading::scope::Scope;
use crate::grading::source::{Alternatives, Seeded, Source};
use crate::grading::submission::{Limits, Resubmissions};
use crate::grading::times::Times;
use crate::system::file;
use crate::test_set::Stored;

#[derive(clap::Args)]
pub(super) struct SubmissionArgs {
    /// Judge against this test set [default: the contest's tests/, else inputs made from the seed]
    #[arg(long, value_name = "DIR")]
    pub(super) tests: Option<PathBuf>,
    /// Cover only this task or series; may be repeated
    #[arg(long = "task", value_name = "TASK")]
    task_names: Vec<String>,
    /// When each handed in: Moodle's worksheet, or a table with the columns contestant and time
    #[arg(long, value_name = "FILE")]
    pub(super) times: Option<PathBuf>,
    /// Which of several versions of an output counts
    #[arg(long, value_name = "WHICH", value_enum, default_value_t)]
    resubmissions: Resubmissions,
    /// Go on even if the outputs as a whole answer other inputs
    #[arg(long)]
    keep_inputs: bool,
    /// Also write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub(super) junit: Option<PathBuf>,
    /// The largest output that is judged [default: 64, or 8 times its input and expected output if that is more]
    #[arg(long, value_name = "MIB")]
    max_output_size: Option<u64>,
    /// The most that one submission's archives may unpack to
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    max_zip_size: u64,
    /// One submission's archives must have fewer entries than this
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_zip_entries: usize,
    /// Refuse a submission with folders this many levels deep
    #[arg(long, value_name = "N", default_value_t = 32)]
    max_depth: usize,
}

/// What the contest has handed out, as far as it is stored.
pub(super) struct HandedOut {
    pub(super) contest: Contest,
    /// That of `--tests`.
    pub(super) named_set: Option<Stored>,
    /// That in `tests/`.
    contest_set: Option<Stored>,
    /// Whether the outputs are judged against that one.
    pub(super) uses_contest_set: bool,
    /// Whether the inputs are those of the public practice seed.
    pub(super) is_practice: bool,
    /// The contest's secret, if it is at hand.
    secret: Option<Seed>,
}

impl SubmissionArgs {
    /// Chooses the inputs, and says which. `may_use` tells whether the command's own options allow the contest's set.
    pub(super) fn handed_out(&self, common: &Common, may_use: impl Fn(&Stored) -> bool) -> Result<HandedOut> {
        let contest = common.contest()?;
        let is_path =
            |name: &&String| Contest::is_at(name.as_ref()) && contest.select(std::slice::from_ref(name)).is_err();
        if let Some(path) = self.task_names.iter().find(is_path).map(|name| file::name(name.as_ref())) {
            fail!("--task takes the id of a task or series, and {path} is a path; write `--tasks {path}`");
        }
        let named_set = self.tests.as_ref().map(|folder| Stored::open(folder, common.max_bytes())).transpose()?;
        let (tests, secret) = (contest.tests_folder(), common.secret(&contest)?);
        let contest_set = if named_set.is_none() { Stored::find(&tests, common.max_bytes())? } else { None };
        let is_from_secret = contest_set.as_ref().zip(secret.as_ref()).and_then(|(set, secret)| set.is_from(secret));
        let named_tasks = if self.task_names.is_empty() { Vec::new() } else { contest.select(&self.task_names)? };
        // A flag that names other inputs than the stored ones is obeyed.
        let is_meant = |set: &&Stored| {
            let has_tasks = named_tasks.iter().all(|task| !task.info.is_judged() || set.has_task(&task.info.id));
            let versions = set.generator_versions();
            let has_versions = contest.tasks.iter().all(|task| {
                versions
                    .get(&task.info.id)
                    .is_none_or(|&own| task.latest_version().is_none() || task.version(Some(own)) == own)
            });
            may_use(set)
                && (has_versions || common.generator_version.is_none())
                && (!common.has_seed_flag() || is_from_secret == Some(true) && has_tasks)
        };
        let used_set = contest_set.as_ref().filter(is_meant);
        let tests = file::name(&tests);
        let is_practice = match used_set {
            Some(_) if is_from_secret == Some(false) => fail!(
                "the test set {tests} was made from another seed than the contest has now; if it is what was handed \
                 out, choose it with --tests {tests}, and otherwise run `odjudge generate`"
            ),
            Some(set) => {
                let or_set = |missing: Error| {
                    message!(
                        "{missing}; or choose the stored set with --tests {tests}",
                        missing = Message::from(&missing),
                        tests = &tests
                    )
                };
                common.require_secret(&contest).map_err(or_set)?;
                log::note(message!("judging against the test set in {tests}", tests));
                contest.uses_seed() && set.is_from(&Seed::new(contest.practice_seed.trim())) == Some(true)
            }
            None => named_set.is_none() && common.real_seed(&contest, None)?.is_practice,
        };
        Ok(HandedOut { uses_contest_set: used_set.is_some(), contest, named_set, contest_set, is_practice, secret })
    }

    /// `personal_flag` is the command's option for personal inputs from the seed, with whether it is given.
    pub(super) fn grading<'a>(
        &'a self,
        handed_out: &'a HandedOut,
        common: &Common,
        (personal_flag, is_personal): (&'static str, bool),
        hints: Hints,
    ) -> Result<Grading<'a>> {
        let HandedOut { contest, named_set, contest_set, uses_contest_set, is_practice, secret } = handed_out;
        let (contest_set, max_bytes) = (contest_set.as_ref(), common.max_bytes());
        let stored = named_set.as_ref().or(contest_set.filter(|_| *uses_contest_set));
        let seeded = || {
            let seed = secret.clone().unwrap_or_else(|| Seed::new(contest.practice_seed.trim()));
            Source::Seed(Seeded { seed, is_practice: *is_practice, is_personal, version: None, contest_set })
        };
        let named_set = self.tests.as_deref();
        let alternatives =
            Alternatives { contest, secret: secret.clone(), contest_set, named_set, personal_flag, max_bytes };
        Ok(Grading {
            scope: Scope::new(contest, &self.task_names, stored, named_set.is_some())?,
            source: stored.map_or_else(seeded, Source::of),
            alternatives: Some(alternatives).filter(|_| !self.keep_inputs),
            times: self.times.as_ref().map(|path| Times::read(path, contest)).transpose()?,
            hand_points: None,
            resubmissions: self.resubmissions,
            limits: Limits {
                file_bytes: max_bytes,
                output_bytes: self.max_output_size.map(|size| size.saturating_mul(file::MIB)),
                archive_bytes: self.max_zip_size.saturating_mul(file::MIB),
                archive_entries: self.max_zip_entries,
                depth: self.max_depth,
            },
            hints,
        })
    }
}
