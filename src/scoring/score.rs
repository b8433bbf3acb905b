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
#[derive(Clone)]
pub(crate) struct TaskScore {
    pub(crate) id: String,
    pub(crate) code: Option<String>,
    pub(crate) subtasks: Vec<SubtaskScore>,
}

/// The result in one subtask. Its points are derived, never stored.
#[derive(Clone)]
pub(crate) struct SubtaskScore {
    pub(crate) id: u32,
    pub(crate) judgement: Judgement,
    pub(crate) max_points: Points,
    pub(crate) grading: Grading,
    /// The share of points that is left to a late output.
    pub(crate) late_share: Option<Points>,
    /// The most that a program used on one input, under `run`.
    pub(crate) usage: Option<Usage>,
}

impl Score {
    pub(crate) fn points(&self) -> Points {
        self.tasks.iter().map(TaskScore::points).sum()
    }

    pub(crate) fn max_points(&self) -> Points {
        self.tasks.iter().map(TaskScore::max_points).sum()
    }

    pub(crate) fn subtasks(&self) -> impl Iterator<Item = &SubtaskScore> {
        self.tasks.iter().flat_map(|task| &task.subtasks)
    }

    pub(crate) fn is_late(&self) -> bool {
        self.subtasks().any(|subtask| subtask.late_share.is_some())
    }

    pub(crate) fn has_judge_error(&self) -> bool {
        self.subtasks().any(|subtask| subtask.judgement.verdict == Verdict::JudgeError)
    }
}

impl TaskScore {
    /// Where the `subtasks` are all that are judged, the task's other subtasks join them.
    pub(crate) fn new(task: &TaskInfo, mut subtasks: Vec<SubtaskScore>) -> Self {
        if subtasks.len() == task.subtasks.len() {
            for (position, subtask) in task.all_subtasks.iter().enumerate() {
                let judgement = match subtask.grading {
                    Grading::Judged => continue,
                    Grading::Manual => {
                        Judgement::rejected(Verdict::Missing, message!("this is graded by hand, and has no points yet"))
                    }
                    Grading::Void(Void::FullPoints) => Judgement::scored(
                        Points::whole(1),
                        message!("the subtask is void, and everybody gets its points"),
                    ),
                    Grading::Void(Void::NoPoints) => {
                        Judgement::scored(Points::whole(1), message!("the subtask is void, and is worth no points"))
                    }
                };
                subtasks.insert(position, SubtaskScore::new(subtask, judgement));
            }
        }
        Self { id: task.id.clone(), code: task.code.clone(), subtasks }
    }

    pub(crate) fn points(&self) -> Points {
        self.subtasks.iter().map(SubtaskScore::points).sum()
    }

    pub(crate) fn max_points(&self) -> Points {
        self.subtasks.iter().map(|subtask| &subtask.max_points).sum()
    }
}

impl SubtaskScore {
    pub(crate) fn new(subtask: &Subtask, judgement: Judgement) -> Self {
        let &Subtask { id, ref max_points, grading, .. } = subtask;
        Self { id, judgement, max_points: max_points.clone(), grading, late_share: None, usage: None }
    }

    pub(crate) fn points(&self) -> Points {
        let earned = &self.max_points * &self.judgement.share;
        self.late_share.as_ref().map_or(earned.clone(), |share| &earned * share)
    }

    /// The reason for any loss of points, for local commands and organizers.
    pub(crate) fn message(&self) -> Message {
        self.with_lateness(self.judgement.full_message())
    }

    /// [`Self::message`] without anything that gives an answer away.
    pub(crate) fn public_message(&self, has_fixed_input: bool) -> Message {
        let judgement = self.judgement.clone();
        self.with_lateness(if has_fixed_input { on_fixed_input(judgement) } else { judgement }.message)
    }

    /// Whether the verdict says something about the answers.
    pub(crate) fn has_mistake(&self) -> bool {
        matches!(self.judgement.verdict, Verdict::Wrong | Verdict::Partial)
    }

    fn with_lateness(&self, reason: Message) -> Message {
        let late = match &self.late_share {
            Some(share) if self.judgement.share.is_zero() || *share == Points::whole(1) => return reason,
            Some(share) if share.is_zero() => message!("handed in too late for points"),
            Some(share) => message!("handed in late, so it earns {share} of the points", share = share.exact()),
            None => return reason,
        };
        if reason.is_empty() { late } else { Message::clauses([late, reason]).styled(Style::OneLine) }
    }
}
