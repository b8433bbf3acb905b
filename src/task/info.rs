//! What `tasks.toml` says of a task, whoever implements it.

use std::fmt;
use std::sync::Arc;

use jiff::SignedDuration;
use toml::Spanned;

use crate::base::{Points, Result, Translated, fail};
use crate::config::{Config, Series, Source, SubtaskEntry, TaskEntry, values};

pub(crate) const DEFAULT_INPUT_VALIDITY: SignedDuration = SignedDuration::from_hours(1);
const MAX_SUBTASK_ID: u32 = 9999;

pub(crate) struct TaskInfo {
    pub(crate) id: String,
    pub(crate) code: Option<String>,
    pub(crate) title: Translated<String>,
    pub(crate) series: Arc<Series>,
    /// The share of points that an output earns between the series' two deadlines.
    pub(crate) late_share: Points,
    /// How long an input from the server may be answered; `None` is for ever.
    pub(crate) input_validity: Option<SignedDuration>,
    pub(crate) generator_version: u32,
    pub(crate) subtasks: Vec<Subtask>,
}

pub(crate) struct Subtask {
    pub(crate) id: u32,
    pub(crate) max_points: Points,
}

impl TaskInfo {
    pub(crate) fn read(config: &Config, entry: &Spanned<TaskEntry>) -> Result<Self> {
        let (source, task) = (&config.source, entry.get_ref());
        if task.subtask.is_empty() {
            let fix = "add a `[[task.subtask]]` block with its `points`";
            return Err(source.error(task.id.span(), "the task has no subtask", fix));
        }
        Ok(Self {
            id: task.id.get_ref().clone(),
            code: task.code.clone().map(Spanned::into_inner),
            title: values::title(source, task.title.as_ref(), task.id.get_ref())?,
            series: config.series_of(entry)?,
            late_share: task.late_share.as_ref().map_or(Ok(Points::zero()), |share| values::share(source, share))?,
            input_validity: match &task.input_validity {
                Some(validity) => values::validity(source, validity)?,
                None => Some(DEFAULT_INPUT_VALIDITY),
            },
            // Never the latest: a file that names no version must give the same inputs for ever.
            generator_version: task.generator_version.as_ref().map_or(1, |version| *version.get_ref()),
            subtasks: read_subtasks(source, &task.subtask)?,
        })
    }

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

fn read_subtasks(source: &Source, entries: &[Spanned<SubtaskEntry>]) -> Result<Vec<Subtask>> {
    let mut subtasks: Vec<Subtask> = Vec::new();
    for entry in entries {
        let next = subtasks.last().map_or(1, |last| last.id + 1);
        let (id, span) = entry.get_ref().id.as_ref().map_or((next, entry.span()), |id| (*id.get_ref(), id.span()));
        if !(1..=MAX_SUBTASK_ID).contains(&id) {
            return Err(source.error(span, "impossible subtask id", format!("give 1 to {MAX_SUBTASK_ID}")));
        }
        if subtasks.iter().any(|subtask| subtask.id == id) {
            let free = subtasks.iter().map(|subtask| subtask.id + 1).max().unwrap_or(1);
            return Err(source.error(
                span,
                format!("duplicate subtask id {id}"),
                format!("the next free id is {free}"),
            ));
        }
        subtasks.push(Subtask { id, max_points: values::points(source, &entry.get_ref().points)? });
    }
    Ok(subtasks)
}

/// One input of a task. It displays as its file's stem: `03`, or `03-2` for a subtask's second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TestId {
    pub(crate) subtask: u32,
    /// From 1.
    pub(crate) part: u32,
}

impl TestId {
    pub(crate) fn first_of(subtask: u32) -> Self {
        Self { subtask, part: 1 }
    }

    /// Reads `3`, `03` or `03-2`.
    pub(crate) fn parse(stem: &str) -> Option<Self> {
        let (subtask, part) = stem.split_once('-').unwrap_or((stem, "1"));
        Some(Self { subtask: subtask.parse().ok()?, part: part.parse().ok()? })
    }
}

impl fmt::Display for TestId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.part {
            1 => write!(f, "{:02}", self.subtask),
            part => write!(f, "{:02}-{part}", self.subtask),
        }
    }
}
