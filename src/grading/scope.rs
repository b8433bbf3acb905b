//! Which tasks a score covers. A series that is added later never changes an old score.

use std::collections::HashSet;
use std::sync::Arc;

use super::submission::{Layout, Resubmissions, Submission};
use crate::base::text::escape;
use crate::base::{Result, fail};
use crate::config::Contest;
use crate::scoring::counted_series;
use crate::task::Task;
use crate::test_set::Stored;

pub(crate) struct Scope<'a> {
    contest: &'a Contest,
    /// `None` where the submissions decide.
    fixed: Option<Vec<Arc<Task>>>,
    /// Whether `--task` has fixed them.
    is_named: bool,
}

impl<'a> Scope<'a> {
    /// `names` are the values of `--task`.
    pub(crate) fn new(contest: &'a Contest, names: &[String], stored: Option<&Stored>) -> Result<Self> {
        let mut tasks = contest.select(names)?;
        let is_named = !names.is_empty();
        let Some(stored) = stored else { return Ok(Self { contest, fixed: is_named.then_some(tasks), is_named }) };
        let sets = stored.sets();
        let stored_ids = || sets.iter().flat_map(|set| set.manifest.generator_versions.keys());
        let has_inputs = |task: &Arc<Task>| stored_ids().any(|id| *id == task.info.id);
        // A task that has no inputs goes with its series.
        let is_stored = |task: &Arc<Task>| match task.info.is_judged() {
            true => has_inputs(task),
            false => is_named || contest.tasks_of(&task.info.series).any(has_inputs),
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
        Ok(Self { contest, fixed: Some(tasks), is_named })
    }

    /// Bare files such as `01.out` count where only one task is in question.
    pub(crate) fn layout(&self, resubmissions: Option<Resubmissions>) -> Layout {
        let tasks = self.fixed.as_ref().unwrap_or(&self.contest.tasks);
        let only = match Vec::from_iter(tasks.iter().filter(|task| task.info.is_judged()))[..] {
            [only] => Some(only.info.id.as_str()),
            _ => None,
        };
        Layout::new(&self.contest.tasks, only, resubmissions)
    }

    /// The tasks to score: the fixed ones, or else those of the series that count for these submissions.
    /// Points that are given by hand start a series too, and bring in a written task that no test set can hold.
    pub(crate) fn tasks<'s>(
        self,
        submissions: impl Iterator<Item = &'s Submission>,
        with_hand_points: &[&'s Arc<Task>],
    ) -> Vec<Arc<Task>> {
        let all = &self.contest.tasks;
        let widened = |fixed: Vec<Arc<Task>>| {
            let written = with_hand_points.iter().copied().filter(|task| !self.is_named && !task.info.is_judged());
            let ids = HashSet::<_>::from_iter(fixed.iter().chain(written).map(|task| &task.info.id));
            all.iter().filter(|task| ids.contains(&task.info.id)).cloned().collect()
        };
        self.fixed.map(widened).unwrap_or_else(|| {
            let answered = submissions.flat_map(Submission::found).filter_map(|(id, test)| {
                all.iter().find(|task| {
                    task.info.id == id && task.info.all_subtasks.iter().any(|subtask| subtask.id == test.subtask)
                })
            });
            let started: HashSet<_> =
                answered.chain(with_hand_points.iter().copied()).map(|task| task.info.series.id.as_str()).collect();
            let with_tasks = self.contest.series.iter().filter(|series| self.contest.tasks_of(series).next().is_some());
            let series =
                counted_series(&Vec::from_iter(with_tasks.map(|series| series.id.as_str())), |id| started.contains(id));
            all.iter().filter(|task| series.contains(&task.info.series.id.as_str())).cloned().collect()
        })
    }
}
