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
    pub(super) contest: &'a Contest,
    /// The tasks that can be scored.
    tasks: Vec<Arc<Task>>,
    /// Whether `--task` has chosen them.
    is_named: bool,
    /// Whether only those count whose series somebody has started.
    goes_by_submissions: bool,
}

impl<'a> Scope<'a> {
    /// `names` are the values of `--task`. All of a `stored` set counts if it `is_set_named`, by `--tests`.
    pub(crate) fn new(
        contest: &'a Contest,
        names: &[String],
        stored: Option<&Stored>,
        is_set_named: bool,
    ) -> Result<Self> {
        let (mut tasks, is_named) = (contest.select(names)?, !names.is_empty());
        if let Some(stored) = stored {
            let stored_ids = stored.generator_versions();
            let has_inputs = |task: &Arc<Task>| stored_ids.contains_key(&task.info.id);
            // A task that has no inputs goes with its series.
            let is_stored = |task: &Arc<Task>| match task.info.is_judged() {
                true => has_inputs(task),
                false => is_named || contest.tasks_of(&task.info.series).any(has_inputs),
            };
            let is_unknown = |id: &&String| contest.tasks.iter().all(|task| task.info.id != **id);
            if let Some(id) = stored_ids.keys().find(is_unknown).filter(|_| is_set_named && !is_named) {
                fail!("the test set has the unknown task `{}`; give the --tasks that it was made with", escape(id));
            }
            for name in names {
                if !contest.select(std::slice::from_ref(name))?.iter().any(is_stored) {
                    fail!("the test set has no inputs of `{}`", escape(name));
                }
            }
            tasks.retain(is_stored);
        }
        Ok(Self { contest, tasks, is_named, goes_by_submissions: !is_named && !is_set_named })
    }

    /// Bare files such as `01.out` count where only one task is in question.
    pub(super) fn layout(&self, resubmissions: Resubmissions) -> Layout {
        let only = match Vec::from_iter(self.tasks.iter().filter(|task| task.info.is_judged()))[..] {
            [only] => Some(only.info.id.as_str()),
            _ => None,
        };
        Layout::new(&self.contest.tasks, only, resubmissions)
    }

    /// The tasks to score. Points that are given by hand start a series too, and bring in a written task that no
    /// test set can hold. Fails if most outputs are for tasks that the contest's set lacks.
    pub(super) fn tasks<'s>(
        &self,
        submissions: impl Iterator<Item = &'s Submission>,
        with_hand_points: &[&Arc<Task>],
    ) -> Result<Vec<Arc<Task>>> {
        let all = &self.contest.tasks;
        let written = with_hand_points.iter().copied().filter(|task| !self.is_named && !task.info.is_judged());
        let ids = HashSet::<_>::from_iter(self.tasks.iter().chain(written).map(|task| &task.info.id));
        let mut tasks = Vec::from_iter(all.iter().filter(|task| ids.contains(&task.info.id)).cloned());
        if !self.goes_by_submissions {
            return Ok(tasks);
        }
        let answered = submissions.flat_map(Submission::found).filter_map(|(id, test)| {
            all.iter().find(|task| task.info.id == id && task.info.all_subtasks.iter().any(|it| it.id == test.subtask))
        });
        let (answered, unstored): (Vec<_>, Vec<_>) = answered.partition(|task| ids.contains(&task.info.id));
        if unstored.len() > answered.len() || tasks.is_empty() {
            let tests = self.contest.tests_folder();
            let lacking = unstored.first().map_or("these tasks", |task| &task.info.id);
            fail!(
                "{} has no inputs of {lacking}; `odjudge generate` adds them, and --tests names another set",
                tests.display()
            );
        }
        let started = answered.iter().chain(with_hand_points).map(|task| task.info.series.id.as_str());
        let started = HashSet::<_>::from_iter(started);
        let series = self.contest.series.iter().map(|series| series.id.as_str());
        let series = Vec::from_iter(series.filter(|id| tasks.iter().any(|task| task.info.series.id == *id)));
        let counted = counted_series(&series, |id| started.contains(id));
        tasks.retain(|task| counted.contains(&task.info.series.id.as_str()));
        Ok(tasks)
    }
}
