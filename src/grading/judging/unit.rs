//! One input with the contestants who were given it, and judging their outputs to it.

use rayon::prelude::*;

use super::print::Print;
use crate::base::{Error, Judgement, Points, Result, Seed, Verdict};
use crate::grading::submission::{Candidate, Submission, Unreadable};
use crate::grading::times::OwnTimes;
use crate::scoring::SubtaskScore;
use crate::system::file::Contents;
use crate::task::{Instance, Subtask, Task, TestId};
use crate::test_set::TestSet;

#[derive(Clone)]
pub(crate) enum Inputs<'a> {
    Seed(Seed),
    Set(&'a TestSet),
    /// The organizer's fault, and so a judge error for each output.
    Unavailable(Error),
}

/// Contestants who were given the same inputs.
pub(crate) struct Group<'a> {
    pub(crate) inputs: Inputs<'a>,
    /// Whether the inputs were made for its one contestant.
    pub(crate) is_personal: bool,
    pub(crate) entrants: Vec<Entrant<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Entrant<'a> {
    pub(crate) name: &'a str,
    pub(crate) submission: &'a Result<Submission, Unreadable>,
    /// Without them, nothing is late.
    pub(crate) times: Option<&'a OwnTimes>,
}

/// One input of one group.
pub(super) struct Unit<'a> {
    pub(super) group: &'a Group<'a>,
    pub(super) task: &'a Task,
    pub(super) subtask: &'a Subtask,
    pub(super) test: TestId,
}

/// What one version of an output earns by itself.
pub(super) struct Attempt<'a> {
    pub(super) score: SubtaskScore,
    /// The file, if it reached the checker.
    pub(super) file: Option<(Candidate<'a>, Print)>,
}

/// A unit with what became of its outputs.
pub(super) struct Judged<'a, A = Attempt<'a>> {
    pub(super) unit: Unit<'a>,
    /// Of the expected output, if it was needed.
    pub(super) answer: Option<Print>,
    /// For each of the group's entrants.
    pub(super) attempts: Vec<A>,
}

impl Attempt<'_> {
    pub(super) fn output(&self) -> Option<Contents> {
        Some(self.file.as_ref()?.0.read().ok()?.0)
    }

    pub(super) fn print(&self) -> Option<Print> {
        self.file.as_ref().map(|(_, print)| *print)
    }

    pub(super) fn is_rejected(&self) -> bool {
        self.file.is_some() && matches!(self.score.judgement.verdict, Verdict::Wrong | Verdict::Malformed)
    }
}

impl<'a> Unit<'a> {
    pub(super) fn task_id(&self) -> &'a str {
        &self.task.info.id
    }

    /// Whether nobody else has this input. A fixed one is the same in every personal set.
    pub(super) fn is_personal(&self) -> bool {
        self.group.is_personal && self.task.is_seeded(self.test).unwrap_or(true)
    }

    fn has_outputs(&self) -> bool {
        let mut submissions = self.group.entrants.iter().flat_map(|entrant| entrant.submission);
        submissions.any(|submission| submission.has(self.task_id(), self.test))
    }

    pub(super) fn has_work(&self) -> bool {
        matches!(self.group.inputs, Inputs::Set(_)) || self.has_outputs()
    }

    /// The outer error is a damaged set, which stops all scoring. The inner one is a judge error.
    pub(super) fn load(&self) -> Result<Result<Instance>> {
        match &self.group.inputs {
            Inputs::Seed(seed) => Ok(self.task.generate(self.test, seed)),
            Inputs::Set(set) => set.load(self.task, self.test),
            Inputs::Unavailable(error) => Ok(Err(error.clone())),
        }
    }

    /// The fingerprint of the expected output, where judging needs that anyway.
    pub(super) fn print_answer(&self, instance: &Instance) -> Option<Print> {
        self.task.judging.checker.needs_answer().then(|| instance.answer().ok()).flatten().map(|it| Print::of(&it))
    }

    /// Judges each entrant's versions, the oldest first: at least one. `on_step` hears of each entrant.
    pub(super) fn judge(
        self,
        check: fn(&Instance, &[u8]) -> Judgement,
        wants_answer: bool,
        on_step: &(dyn Fn() + Sync),
    ) -> Result<Judged<'a, Vec<Attempt<'a>>>> {
        let mut instance = if self.has_outputs() { self.load()? } else { Err(Error::new("the input was not loaded")) };
        if let (false, Inputs::Set(set)) = (self.has_outputs(), &self.group.inputs) {
            set.check_files(self.task_id(), self.test)?;
        }
        if self.task.info.objective.is_some() && self.is_personal() {
            instance = self.task.require_reference_value().and(instance);
        }
        let check = |output: &[u8]| instance.as_ref().map_or_else(Judgement::judge_error, |it| check(it, output));
        let judge_one = |entrant: &Entrant<'a>| {
            let attempts = self.attempts(entrant, &check);
            on_step();
            attempts
        };
        let attempts = match &self.group.entrants[..] {
            [only] => vec![judge_one(only)],
            several => several.par_iter().map(judge_one).collect(),
        };
        let answer = instance.ok().filter(|_| wants_answer).and_then(|instance| self.print_answer(&instance));
        Ok(Judged { unit: self, answer, attempts })
    }

    fn attempts(&self, entrant: &Entrant<'a>, check: &dyn Fn(&[u8]) -> Judgement) -> Vec<Attempt<'a>> {
        let info = &self.task.info;
        let late_share = |time| -> Option<Points> { entrant.times?.late_share(info, time?) };
        let attempt = |judgement, time, file| Attempt {
            score: SubtaskScore { late_share: late_share(time), ..SubtaskScore::new(self.subtask, judgement) },
            file,
        };
        let time_of_task = || entrant.times?.of_task(info);
        let submission = match entrant.submission {
            Ok(submission) => submission,
            Err(unreadable) => return vec![attempt(unreadable.judgement(), time_of_task(), None)],
        };
        let candidates = match submission.candidates(&info.id, self.test) {
            Ok(candidates) => candidates,
            Err(missing) => {
                let has_started = submission.found().any(|(task, _)| task == info.id);
                return vec![attempt(missing, time_of_task().filter(|_| has_started), None)];
            }
        };
        let judge = |candidate: Candidate<'a>| {
            let version = candidate.name_among_versions();
            let mut attempt = match candidate.read() {
                Ok((output, time)) => attempt(check(&output), time, Some((candidate, Print::of(&output)))),
                Err(judgement) => attempt(judgement, candidate.time(), None),
            };
            attempt.score.version = version;
            attempt
        };
        candidates.into_iter().map(judge).collect()
    }
}
