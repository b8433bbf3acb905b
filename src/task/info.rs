//! A task's names, points and dates, whatever it is made of.

use std::sync::Arc;

use jiff::SignedDuration;

use super::series::Series;
use crate::base::{Points, Result, Translated, fail};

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
    pub(crate) subtasks: Vec<Subtask>,
}

pub(crate) struct Subtask {
    pub(crate) id: u32,
    pub(crate) max_points: Points,
}

impl TaskInfo {
    pub(crate) fn max_points(&self) -> Points {
        self.subtasks.iter().map(|subtask| &subtask.max_points).sum()
    }

    pub(crate) fn subtask(&self, id: u32) -> Result<&Subtask> {
        Ok(&self.subtasks[self.position(id)?])
    }

    /// The subtask's index in [`Self::subtasks`].
    pub(crate) fn position(&self, id: u32) -> Result<usize> {
        match self.subtasks.iter().position(|subtask| subtask.id == id) {
            Some(position) => Ok(position),
            None => {
                let ids: Vec<_> = self.subtasks.iter().map(|subtask| subtask.id.to_string()).collect();
                fail!("{} has no subtask {id}; it has {}", self.id, ids.join(", "))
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
