//! A contestant's points: the result that every report is drawn from.

use super::disclosure::on_fixed_input;
use crate::base::message::Style;
use crate::base::{Judgement, Message, Points, Usage, Verdict, message};
use crate::task::{Grading, Subtask, TaskInfo, Void};

/// One contestant's result in all tasks.
#[derive(Clone, Default)]
pub(crate) struct Score {
    pub(crate) tasks: Vec<TaskScore>,
    /// Things that the contestant should know and that belong to no subtask.
    pub(crate) warnings: Vec<Message>,
}

/// The result in one task.
#[derive(Clone, Default)]
pub(crate) struct TaskScore {
    pub(crate) id: String,
    pub(crate) code: Option<String>,
    pub(crate) series: String,
    pub(crate) subtasks: Vec<SubtaskScore>,
    /// For the task as a whole.
    pub(crate) by_hand: ByHand,
    /// Whether it is a series of a season that is not among the person's best, and so is left out of the total.
    pub(crate) is_dropped: bool,
}

/// The result in one subtask. Its points are derived, never stored.
#[derive(Clone)]
pub(crate) struct SubtaskScore {
    pub(crate) id: u32,
    pub(crate) judgement: Judgement,
    pub(crate) max_points: Points,
    pub(crate) grading: Grading,
    /// Whether the judge has failed on an output that could raise the points. It need not be the one that counts.
    pub(crate) awaits_judge: bool,
    /// Whether the organizer has yet to say which file is the contestant's output.
    pub(crate) is_undecided: bool,
    /// Whether the subtasks that require this one count.
    pub(crate) is_passed: bool,
    /// A subtask that this one requires and that is not passed, so that this one earns nothing.
    pub(crate) unmet_requirement: Option<u32>,
    /// The share of points that is left to a late output.
    pub(crate) late_share: Option<Points>,
    /// The most that a program used on one input, under `run`.
    pub(crate) usage: Option<Usage>,
    /// The file that counts, where it is one of several versions.
    pub(crate) version: Option<String>,
    /// The likely mistakes, in words that give no answer away.
    pub(crate) advice: Vec<Message>,
    pub(crate) by_hand: ByHand,
}

/// What an organizer has given. The points are final: they replace the judged ones, and lateness does not lower them.
#[derive(Clone, Default)]
pub(crate) struct ByHand {
    pub(crate) points: Option<Points>,
    pub(crate) comment: String,
}

/// The points in one series.
pub(crate) struct Subtotal<'a> {
    pub(crate) series: &'a str,
    pub(crate) points: Points,
    pub(crate) max_points: Points,
}

impl ByHand {
    /// Takes in more that was given for the same thing. Its comment follows ours.
    pub(super) fn add(&mut self, more: &Self) {
        self.points = more.points.clone().or(self.points.take());
        let comments = [&*self.comment, &more.comment].into_iter().filter(|comment| !comment.is_empty());
        self.comment = Vec::from_iter(comments).join("\n");
    }
}

impl Score {
    pub(crate) fn points(&self) -> Points {
        self.tasks.iter().filter(|task| !task.is_dropped).map(TaskScore::points).sum()
    }

    pub(crate) fn max_points(&self) -> Points {
        self.tasks.iter().filter(|task| !task.is_dropped).map(TaskScore::max_points).sum()
    }

    /// One for each series, or none if there is only one.
    pub(crate) fn subtotals(&self) -> Vec<Subtotal<'_>> {
        let mut series = Vec::new();
        for task in &self.tasks {
            series.extend((!series.contains(&&task.series)).then_some(&task.series));
        }
        series.truncate(if series.len() > 1 { series.len() } else { 0 });
        let tasks = |series| self.tasks.iter().filter(move |task| &task.series == series);
        Vec::from_iter(series.into_iter().map(|series| Subtotal {
            series,
            points: tasks(series).map(TaskScore::points).sum(),
            max_points: tasks(series).map(TaskScore::max_points).sum(),
        }))
    }

    pub(crate) fn subtasks(&self) -> impl Iterator<Item = &SubtaskScore> {
        self.tasks.iter().flat_map(|task| &task.subtasks)
    }

    pub(crate) fn is_late(&self) -> bool {
        self.subtasks().any(|subtask| subtask.late_share.is_some())
    }

    /// The subtasks whose points are not final, because the judge failed.
    pub(crate) fn judge_errors(&self) -> impl Iterator<Item = &SubtaskScore> {
        self.subtasks().filter(|subtask| subtask.awaits_judge && !subtask.is_final())
    }

    pub(crate) fn has_judge_error(&self) -> bool {
        self.judge_errors().next().is_some()
    }

    pub(crate) fn is_final(&self) -> bool {
        self.tasks.iter().all(TaskScore::is_final)
    }

    /// The judged tasks and subtasks whose points were set by hand, like `guards` and `comet/02`.
    pub(crate) fn overridden(&self) -> Vec<String> {
        let of_task = |task: &TaskScore| {
            let subtasks = task.subtasks.iter().filter(|subtask| subtask.is_overridden());
            let subtasks = subtasks.map(|subtask| format!("{}/{:02}", task.id, subtask.id));
            Vec::from_iter(task.is_overridden().then(|| task.id.clone()).into_iter().chain(subtasks))
        };
        self.tasks.iter().flat_map(of_task).collect()
    }
}

impl TaskScore {
    /// Where the `subtasks` are all that are judged, the task's other subtasks join them.
    pub(crate) fn new(task: &TaskInfo, mut subtasks: Vec<SubtaskScore>) -> Self {
        for subtask in task.subtasks.iter().filter(|subtask| !subtask.requires.is_empty()) {
            let has_failed = |id: &u32| subtasks.iter().any(|it| it.id == *id && !it.is_passed && it.is_final());
            let unmet = subtask.requires.iter().copied().find(has_failed);
            if let Some(own) = subtasks.iter_mut().find(|own| own.id == subtask.id && unmet.is_some()) {
                (own.unmet_requirement, own.is_passed) = (unmet, false);
            }
        }
        if subtasks.len() == task.subtasks.len() {
            for (position, subtask) in task.all_subtasks.iter().enumerate() {
                let Some(reason) = subtask.why_not_judged() else { continue };
                let judgement = match subtask.grading {
                    Grading::Manual => {
                        Judgement::rejected(Verdict::Missing, message!("this is graded by hand, and has no points yet"))
                    }
                    _ => Judgement::scored(Points::whole(1), reason),
                };
                subtasks.insert(position, SubtaskScore::new(subtask, judgement));
            }
        }
        let (id, code, series) = (task.id.clone(), task.code.clone(), task.series.id.clone());
        Self { id, code, series, subtasks, ..Self::default() }
    }

    pub(crate) fn points(&self) -> Points {
        self.by_hand.points.clone().unwrap_or_else(|| self.judged_points())
    }

    /// The sum of the subtasks.
    pub(crate) fn judged_points(&self) -> Points {
        self.subtasks.iter().map(SubtaskScore::points).sum()
    }

    pub(crate) fn max_points(&self) -> Points {
        self.subtasks.iter().map(|subtask| &subtask.max_points).sum()
    }

    /// Whether no judge error and no undecided file leaves its points open. Points given by hand settle both.
    pub(crate) fn is_final(&self) -> bool {
        self.subtasks.iter().all(SubtaskScore::is_final)
    }

    /// Adds what was given by hand for a subtask, or for the task as a whole. A subtask that it lacks gets nothing.
    pub(crate) fn give(&mut self, subtask: Option<u32>, given: &ByHand) {
        let own = match self.subtasks.iter_mut().find(|own| Some(own.id) == subtask) {
            Some(subtask) => &mut subtask.by_hand,
            None if subtask.is_some() => return,
            None => &mut self.by_hand,
        };
        own.add(given);
        for subtask in self.subtasks.iter_mut().filter(|_| self.by_hand.points.is_some()) {
            (subtask.awaits_judge, subtask.is_undecided) = (false, false);
            if subtask.is_manual() {
                subtask.judgement.message = message!("the points are given for the task as a whole");
            }
        }
    }

    pub(crate) fn is_manual(&self) -> bool {
        self.subtasks.iter().any(SubtaskScore::is_manual)
    }

    /// Whether points that were given for the whole task replace judged ones.
    pub(crate) fn is_overridden(&self) -> bool {
        self.by_hand.points.is_some() && !self.is_manual()
    }

    /// Whether it is a written task that lacks some of its points.
    pub(crate) fn awaits_points(&self) -> bool {
        self.by_hand.points.is_none() && self.subtasks.iter().any(|it| it.is_manual() && it.by_hand.points.is_none())
    }

    /// What to say of points that were given for the whole task.
    pub(crate) fn message(&self) -> Option<Message> {
        self.by_hand.points.as_ref().map(|_| by_hand(self.is_overridden().then(|| self.judged_points())))
    }
}

impl SubtaskScore {
    pub(crate) fn new(subtask: &Subtask, judgement: Judgement) -> Self {
        Self {
            id: subtask.id,
            awaits_judge: judgement.verdict == Verdict::JudgeError,
            is_passed: judgement.verdict.passes(),
            unmet_requirement: None,
            judgement,
            max_points: subtask.max_points.clone(),
            grading: subtask.grading,
            is_undecided: false,
            late_share: None,
            usage: None,
            version: None,
            advice: Vec::new(),
            by_hand: ByHand::default(),
        }
    }

    pub(crate) fn points(&self) -> Points {
        self.by_hand.points.clone().unwrap_or_else(|| self.judged_points())
    }

    pub(crate) fn judged_points(&self) -> Points {
        if self.unmet_requirement.is_some() { Points::zero() } else { &self.max_points * &self.share_after_lateness() }
    }

    pub(super) fn share_after_lateness(&self) -> Points {
        self.late_share.iter().fold(self.judgement.share.clone(), |share, late| &share * late)
    }

    /// As [`TaskScore::is_final`].
    pub(crate) fn is_final(&self) -> bool {
        self.by_hand.points.is_some() || !(self.awaits_judge || self.is_undecided)
    }

    /// The judge's verdict, or the one that points which were given by hand amount to.
    pub(crate) fn verdict(&self) -> Verdict {
        let share = |points: &Points| points.share_of(&self.max_points).unwrap_or(Points::whole(1));
        self.by_hand.points.as_ref().map_or(self.judgement.verdict, |points| Verdict::of_share(&share(points)))
    }

    fn is_manual(&self) -> bool {
        self.grading == Grading::Manual
    }

    pub(crate) fn void(&self) -> Option<Void> {
        if let Grading::Void(void) = self.grading { Some(void) } else { None }
    }

    /// Whether points that were given by hand replace others.
    pub(crate) fn is_overridden(&self) -> bool {
        self.by_hand.points.is_some() && !self.is_manual()
    }

    /// The reason for any loss of points, for local commands and organizers.
    pub(crate) fn message(&self) -> Message {
        self.in_context(self.judgement.full_message())
    }

    /// [`Self::message`] without anything that gives an answer away.
    pub(crate) fn public_message(&self, has_fixed_input: bool) -> Message {
        if has_fixed_input {
            return self.in_context(on_fixed_input(self.judgement.clone()).public_message());
        }
        let reasons = [self.in_context(self.judgement.public_message())].into_iter().chain(self.advice.clone());
        Message::clauses(reasons.filter(|reason| !reason.is_empty()))
    }

    /// Whether the verdict says something about the answers.
    pub(crate) fn has_mistake(&self) -> bool {
        matches!(self.judgement.verdict, Verdict::Wrong | Verdict::Partial) || !self.advice.is_empty()
    }

    /// The judge's `reason`, after whatever else has decided the points.
    fn in_context(&self, reason: Message) -> Message {
        let by_hand = match self.by_hand.points {
            Some(_) if self.is_manual() => return by_hand(None),
            Some(_) => Some(by_hand(Some(self.judged_points()))),
            None => None,
        };
        let late = match &self.late_share {
            Some(share) if self.judgement.share.is_zero() || *share == Points::whole(1) => None,
            Some(share) if share.is_zero() => Some(message!("handed in too late for points")),
            Some(share) => Some(message!("handed in late, so it earns {share} of the points", share = share.exact())),
            None => None,
        };
        let unmet = self.unmet_requirement.filter(|_| !self.judgement.share.is_zero());
        let late = unmet.map(|id| message!("it counts only together with subtask {id}", id)).or(late);
        let version = self.version.as_ref().map(|name| message!("the version {name} counts", name));
        if by_hand.is_none() && late.is_none() && version.is_none() {
            return reason;
        }
        let is_whole = self.judgement.verdict == Verdict::JudgeError;
        let clauses = [by_hand, late, Some(reason).filter(|reason| !reason.is_empty()), version];
        Message::clauses(clauses.into_iter().flatten()).styled(if is_whole { Style::Lines } else { Style::OneLine })
    }
}

/// Says that points were given by hand, and which ones they have `replaced`.
fn by_hand(replaced: Option<Points>) -> Message {
    match replaced {
        Some(points) => message!("the points were set by hand, in place of {points}", points = &points),
        None => message!("graded by hand"),
    }
}
