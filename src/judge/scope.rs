//! Which tasks a score covers. A series that is added later never changes an old score.

use std::collections::HashSet;
use std::sync::Arc;

use super::submission::{Layout, Submission};
use super::test_set::Stored;
use crate::base::text::escape;
use crate::base::{Result, fail};
use crate::config::Contest;
use crate::scoring::counted_series;
use crate::task::Task;

pub(crate) struct Scope<'a> {
    contest: &'a Contest,
    /// `None` where the submissions decide.
    fixed: Option<Vec<Arc<Task>>>,
}

impl<'a> Scope<'a> {
    /// `names` are the values of `--task`.
    pub(crate) fn new(contest: &'a Contest, names: &[String], stored: Option<&Stored>) -> Result<Self> {
        let mut tasks = contest.select(names)?;
        let Some(stored) = stored else { return Ok(Self { contest, fixed: (!names.is_empty()).then_some(tasks) }) };
        let sets = stored.sets();
        let stored_ids = || sets.iter().flat_map(|set| set.manifest.generator_versions.keys());
        let has_inputs = |task: &Arc<Task>| stored_ids().any(|id| *id == task.info.id);
        // A task that has no inputs goes with its series.
        let is_stored = |task: &Arc<Task>| match task.info.is_judged() {
            true => has_inputs(task),
            false => !names.is_empty() || contest.tasks_of(&task.info.series).any(has_inputs),
        };
        let is_unknown = |id: &&String| contest.tasks.iter().all(|task| task.info.id != **id);
        if let Some(id) = stored_ids().find(is_unknown).filter(|_| names.is_empty()) {
            fail!("the test set has the unknown task `{}`; give the --tasks that it was made with", escape(id));
        }
        for name in names {
            if !contest.select(std::slice::from_ref(name))?.iter().any(is_stored) {
                fail!("the test set has no inputs of `{}`", escape(name));
            }
        }
        tasks.retain(is_stored);
        Ok(Self { contest, fixed: Some(tasks) })
    }

    /// Bare files such as `01.out` count where only one task is in question.
    pub(crate) fn layout(&self) -> Layout {
        let tasks = self.fixed.as_ref().unwrap_or(&self.contest.tasks);
        let only = match Vec::from_iter(tasks.iter().filter(|task| task.info.is_judged()))[..] {
            [only] => Some(only.info.id.as_str()),
            _ => None,
        };
        Layout::new(self.contest.tasks.iter().map(|task| &task.info), only)
    }

    /// The tasks to score: the fixed ones, or else those of the series that count for these submissions.
    pub(crate) fn tasks<'s>(self, submissions: impl Iterator<Item = &'s Submission>) -> Vec<Arc<Task>> {
        self.fixed.unwrap_or_else(|| {
            let all = &self.contest.tasks;
            let answered = submissions.flat_map(Submission::found).filter_map(|(id, test)| {
                all.iter().find(|task| {
                    task.info.id == id && task.info.all_subtasks.iter().any(|subtask| subtask.id == test.subtask)
                })
            });
            let started: HashSet<_> = answered.map(|task| task.info.series.id.as_str()).collect();
            let with_tasks = self.contest.series.iter().filter(|series| self.contest.tasks_of(series).next().is_some());
            let series =
                counted_series(&Vec::from_iter(with_tasks.map(|series| series.id.as_str())), |id| started.contains(id));
            all.iter().filter(|task| series.contains(&task.info.series.id.as_str())).cloned().collect()
        })
    }
}
