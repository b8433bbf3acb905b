//! A task's names, points and dates, whatever it is made of.

use std::sync::Arc;

use jiff::SignedDuration;

use super::group::Group;
use super::series::Series;
use crate::base::objective::Objective;
use crate::base::{Message, Points, Result, Translated, fail, message};
use crate::parts::TestId;

pub(crate) const DEFAULT_INPUT_VALIDITY: SignedDuration = SignedDuration::from_hours(1);

pub(crate) struct TaskInfo {
    pub(crate) id: String,
    pub(crate) code: Option<String>,
    pub(crate) title: Translated<String>,
    pub(crate) series: Arc<Series>,
    /// The share of points that an output earns between the series' two deadlines.
    pub(crate) late_share: Points,
    /// How long an input from the server may be answered; `None` is for ever.
    pub(crate) input_validity: Option<SignedDuration>,
    /// A part of every seed that an organizer's generator gets.
    pub(crate) generator_version: u32,
    /// The version of the built-in generator, if `tasks.toml` or the command line names one.
    pub(crate) built_in_version: Option<u32>,
    /// The version of the built-in generator that the contest's test set or lock has.
    pub(crate) stored_version: Option<u32>,
    /// What makes it an optimisation task.
    pub(crate) objective: Option<Objective>,
    /// The subtasks that are judged. Only they have inputs, so the task's parts know no others.
    pub(crate) subtasks: Vec<Subtask>,
    /// Also those that are void or graded by hand, in the file's order.
    pub(crate) all_subtasks: Vec<Subtask>,
}

#[derive(Clone)]
pub(crate) struct Subtask {
    pub(crate) id: u32,
    pub(crate) max_points: Points,
    pub(crate) grading: Grading,
    /// In an optimisation task, the best known value of each of its inputs, or none.
    pub(crate) best: Vec<Points>,
    /// A package's own scoring of the inputs, with the points of it that make a full share. Otherwise the worst counts.
    pub(crate) group: Option<Arc<(Group, Points)>>,
    /// The subtasks that must pass for this one to count.
    pub(crate) requires: Vec<u32>,
}

/// Where a subtask's points come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grading {
    Judged,
    /// An organizer gives them by hand.
    Manual,
    Void(Void),
}

/// What a faulty subtask gives to everybody.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Void {
    FullPoints,
    /// The subtask is worth nothing, so the task's maximum drops too.
    NoPoints,
}

impl Subtask {
    pub(crate) fn judged(id: u32, max_points: Points) -> Self {
        Self { id, max_points, grading: Grading::Judged, best: Vec::new(), group: None, requires: Vec::new() }
    }

    /// Judged subtasks with the ids 1, 2 and so on.
    pub(crate) fn numbered(points: impl IntoIterator<Item = Points>) -> Vec<Self> {
        (1..).zip(points).map(|(id, points)| Self::judged(id, points)).collect()
    }

    pub(crate) fn is_judged(&self) -> bool {
        self.grading == Grading::Judged
    }

    /// What contestants are told, unless [`Self::is_judged`].
    pub(crate) fn why_not_judged(&self) -> Option<Message> {
        match self.grading {
            Grading::Judged => None,
            Grading::Manual => Some(message!("graded by hand")),
            Grading::Void(Void::FullPoints) => Some(message!("the subtask is void, and everybody gets its points")),
            Grading::Void(Void::NoPoints) => Some(message!("the subtask is void, and is worth no points")),
        }
    }
}

impl TaskInfo {
    /// With nothing but its subtasks, of which the caller keeps only the judged ones in [`Self::subtasks`].
    pub(crate) fn new(id: &str, series: &Arc<Series>, subtasks: Vec<Subtask>) -> Self {
        Self {
            id: id.to_owned(),
            code: None,
            title: Translated::english_only(id.to_owned()),
            series: series.clone(),
            late_share: series.late_share.clone(),
            input_validity: None,
            generator_version: 1,
            built_in_version: None,
            stored_version: None,
            objective: None,
            all_subtasks: subtasks.clone(),
            subtasks,
        }
    }

    pub(crate) fn max_points(&self) -> Points {
        self.all_subtasks.iter().map(|subtask| &subtask.max_points).sum()
    }

    /// Whether it has any inputs and outputs: false for a written task, and for one that is void throughout.
    pub(crate) fn is_judged(&self) -> bool {
        !self.subtasks.is_empty()
    }

    /// Whether it is a written task, which is graded by hand.
    pub(crate) fn is_manual(&self) -> bool {
        self.all_subtasks.iter().any(|subtask| subtask.grading == Grading::Manual)
    }

    pub(crate) fn is_void(&self, subtask: u32) -> bool {
        self.all_subtasks.iter().any(|own| own.id == subtask && matches!(own.grading, Grading::Void(_)))
    }

    /// Fails with the reason unless [`Self::is_judged`].
    pub(crate) fn require_judged(&self) -> Result<()> {
        match self.is_judged() {
            true => Ok(()),
            false if self.is_manual() => {
                fail!(message!("{task} is graded by hand, so it has no inputs or outputs", task = &self.id))
            }
            false => {
                fail!(message!("every subtask of {task} is void, so it has no inputs or outputs", task = &self.id))
            }
        }
    }

    pub(crate) fn declared_best(&self, test: TestId) -> Option<&Points> {
        self.subtask(test.subtask).ok()?.best.get((test.part as usize).checked_sub(1)?)
    }

    /// A subtask that is judged.
    pub(crate) fn subtask(&self, id: u32) -> Result<&Subtask> {
        Ok(&self.subtasks[self.position(id)?])
    }

    /// The subtask's index in [`Self::subtasks`].
    pub(crate) fn position(&self, id: u32) -> Result<usize> {
        match self.subtasks.iter().position(|subtask| subtask.id == id) {
            Some(position) => Ok(position),
            None if self.is_void(id) => {
                fail!(message!("subtask {id} of {task} is void, so it has no input", id, task = &self.id))
            }
            None => {
                self.require_judged()?;
                let ids: Vec<_> = self.subtasks.iter().map(|subtask| subtask.id.to_string()).collect();
                fail!(message!("{task} has no subtask {id}; it has {ids}", task = &self.id, id, ids = ids.join(", ")))
            }
        }
    }

    /// The id, and the code if there is one.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.id.as_str()).chain(self.code.as_deref())
    }

    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.names().any(|own| own.eq_ignore_ascii_case(name))
    }
}
