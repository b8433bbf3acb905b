//! One input with the contestants who were given it, and judging their outputs to it.

use rayon::prelude::*;

use super::fingerprint::Fingerprint;
use super::input::{Answer, Input};
use super::memory::Memory;
use crate::base::{Judgement, Points, Result, Verdict};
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
    pub(super) memory: &'a Memory,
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

    /// What its file would get on another input.
    pub(super) fn judgement_on(&self, other: &Input) -> Option<Judgement> {
        other.check(&self.file.as_ref()?.0, false).0.ok().map(|(judgement, _)| judgement)
    }

    pub(super) fn is_right_for(&self, other: &Input) -> bool {
        self.judgement_on(other).is_some_and(|judgement| judgement.solves())
    }

    pub(super) fn fingerprint(&self) -> Option<Fingerprint> {
        self.file.as_ref().map(|(_, fingerprint)| *fingerprint)
    }

    pub(super) fn is_right(&self) -> bool {
        self.score.judgement.solves()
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

    pub(super) fn input(&self) -> Input<'a> {
        Input::new(&self.group.inputs, self.task, self.test, self.memory)
    }

    /// Judges each entrant's versions, the oldest first: at least one. `on_step` hears of each entrant.
    pub(super) fn judge(self, wants_hints: bool, on_step: &(dyn Fn() + Sync)) -> Result<Judged<'a, Vec<Attempt<'a>>>> {
        let input = self.input();
        let judge_one = |entrant: &Entrant<'a>| {
            let attempts = self.attempts(entrant, &input, wants_hints);
            on_step();
            attempts
        };
        let (attempts, answer) = input.if_intact(|| {
            // First, so that no thread waits while the input is solved.
            let answer = if self.has_outputs() { input.answer() } else { Answer::default() };
            match &self.group.entrants[..] {
                [only] => (vec![judge_one(only)], answer),
                several => (several.par_iter().map(judge_one).collect(), answer),
            }
        })?;
        Ok(Judged { answer: answer.fingerprint, has_stale_answer: answer.is_stale, unit: self, attempts })
    }

    fn attempts(&self, entrant: &Entrant<'a>, input: &Input, wants_hints: bool) -> Vec<Attempt<'a>> {
        let needs_reference = self.task.info.objective.is_some() && self.is_personal();
        let fault = needs_reference.then(|| self.task.require_reference_value().err()).flatten();
        let check = |candidate: &Candidate| {
            let (mut checked, time) = input.check(candidate, wants_hints);
            if let (Ok((judgement, _)), Some(fault)) = (&mut checked, &fault) {
                *judgement = Judgement::judge_error(fault);
            }
            (checked, time)
        };
        let test_bytes = &|| {
            let answer_bytes = |it: &Instance| {
                self.task.judging.has_answers().then(|| it.answer().ok()).flatten().map_or(0, |it| it.len())
            };
            input.instance().map_or(0, |it| it.input().len() + answer_bytes(it)) as u64
        };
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
            let mut attempt = match check(&candidate) {
                (Ok((judgement, fingerprint)), time) => attempt(judgement, time, Some((candidate, fingerprint))),
                (Err(NoOutput::Unreadable(judgement)), time) => attempt(judgement, time, None),
                (Err(NoOutput::Undecided(names)), time) => {
                    // It does not matter which is the latest of outputs that are all right.
                    let is_right = |judgement: Judgement| judgement.is_accepted() && judgement.measure.is_none();
                    let are_right =
                        candidate.split().all(|one| check(&one).0.is_ok_and(|(judgement, _)| is_right(judgement)));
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
