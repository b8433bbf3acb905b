//! One input with the contestants who were given it, and judging their outputs to it.

use rayon::prelude::*;

use super::fingerprint::Fingerprint;
use crate::base::{Error, Judgement, Points, Result, Verdict};
use crate::grading::source::Inputs;
use crate::grading::submission::{Candidate, NoOutput, Submission, Unreadable};
use crate::grading::times::OwnTimes;
use crate::scoring::SubtaskScore;
use crate::system::file::Contents;
use crate::task::{Instance, Subtask, Task, TestId};

/// Contestants who were given the same inputs.
pub(crate) struct Group<'a> {
    pub(crate) inputs: Inputs<'a>,
    /// Whether the inputs were made for its one contestant.
    pub(crate) is_personal: bool,
    pub(crate) entrants: Vec<Entrant<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Entrant<'a> {
    /// The position of the person whose inputs these are, and that of the first of their team.
    pub(crate) person: usize,
    pub(crate) captain: usize,
    /// The position of the hand-in.
    pub(crate) hand_in: usize,
    /// Whether people of several teams have made it. It is then judged on the inputs of each, and fails on most.
    pub(crate) is_joint: bool,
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
    pub(super) file: Option<(Candidate<'a>, Fingerprint)>,
}

/// A unit with what became of its outputs.
pub(super) struct Judged<'a, A = Attempt<'a>> {
    pub(super) unit: Unit<'a>,
    /// Of the expected output, if it was needed.
    pub(super) answer: Option<Fingerprint>,
    /// Whether the test set holds another expected output than the task's programs give now.
    pub(super) has_stale_answer: bool,
    /// For each of the group's entrants.
    pub(super) attempts: Vec<A>,
}

impl Attempt<'_> {
    pub(super) fn output(&self) -> Option<Contents> {
        self.file.as_ref()?.0.read().0.ok()
    }

    pub(super) fn fingerprint(&self) -> Option<Fingerprint> {
        self.file.as_ref().map(|(_, fingerprint)| *fingerprint)
    }

    pub(super) fn is_right(&self) -> bool {
        self.score.judgement.is_accepted() || self.score.judgement.measure.is_some()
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

    /// Whether the outputs may well be for a partner's input.
    pub(super) fn is_joint(&self) -> bool {
        self.group.is_personal && self.group.entrants[0].is_joint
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
        self.group.inputs.load(self.task, self.test)
    }

    /// The fingerprint of the expected output, where judging needs that anyway.
    pub(super) fn answer_fingerprint(&self, instance: &Instance) -> Option<Fingerprint> {
        self.task
            .judging
            .checker
            .needs_answer()
            .then(|| instance.answer().ok())
            .flatten()
            .map(|it| Fingerprint::of(&it))
    }

    /// Judges each entrant's versions, the oldest first: at least one. `on_step` hears of each entrant.
    pub(super) fn judge(
        self,
        check: fn(&Instance, &[u8]) -> Judgement,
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
        let test_bytes = || {
            let answer_bytes = |it: &Instance| {
                self.task.judging.has_answers().then(|| it.answer().ok()).flatten().map_or(0, |it| it.len())
            };
            instance.as_ref().map_or(0, |it| it.input().len() + answer_bytes(it)) as u64
        };
        let judge_one = |entrant: &Entrant<'a>| {
            let attempts = self.attempts(entrant, &check, &test_bytes);
            on_step();
            attempts
        };
        let attempts = match &self.group.entrants[..] {
            [only] => vec![judge_one(only)],
            several => several.par_iter().map(judge_one).collect(),
        };
        let answer =
            instance.as_ref().ok().filter(|_| self.task.judging.checker.needs_answer()).and_then(|it| it.answer().ok());
        let has_stale_answer = match (&self.group.inputs, &answer) {
            (Inputs::Set(set), Some(answer)) => set.has_other_answer(self.task_id(), self.test, answer),
            _ => false,
        };
        Ok(Judged { answer: answer.map(|it| Fingerprint::of(&it)), has_stale_answer, unit: self, attempts })
    }

    fn attempts(
        &self,
        entrant: &Entrant<'a>,
        check: &dyn Fn(&[u8]) -> Judgement,
        test_bytes: &dyn Fn() -> u64,
    ) -> Vec<Attempt<'a>> {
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
        let candidates = match submission.candidates(&info.id, self.test, test_bytes) {
            Ok(candidates) => candidates,
            Err(missing) => {
                let has_started = submission.found().any(|(task, _)| task == info.id);
                return vec![attempt(missing, time_of_task().filter(|_| has_started), None)];
            }
        };
        let judge = |candidate: Candidate<'a>| {
            let version = candidate.name_among_versions();
            let mut attempt = match candidate.read() {
                (Ok(output), time) => attempt(check(&output), time, Some((candidate, Fingerprint::of(&output)))),
                (Err(NoOutput::Unreadable(judgement)), time) => attempt(judgement, time, None),
                (Err(NoOutput::Undecided(names)), time) => {
                    // It does not matter which is the latest of outputs that are all right.
                    let is_right = |judgement: Judgement| judgement.is_accepted() && judgement.measure.is_none();
                    let are_right = candidate.split().all(|one| one.read().0.is_ok_and(|it| is_right(check(&it))));
                    let mut attempt =
                        attempt(if are_right { Judgement::accepted() } else { candidate.undecided(names) }, time, None);
                    attempt.score.is_undecided = !are_right;
                    attempt
                }
            };
            attempt.score.version = version;
            attempt
        };
        candidates.into_iter().map(judge).collect()
    }
}
