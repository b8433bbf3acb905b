//! The contest as one person meets it: what is visible, and what is open until when.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::base::text::nearest;
use crate::base::{Context, Judgement, Points, Result, Translated, fail};
use crate::config::{AttemptLimits, Contest};
use crate::scoring::{CountedSeries, Deadlines, counted_tasks, is_in_time, on_fixed_input};
use crate::server::http::{Refusal, Reply};
use crate::server::store::{Attempt, Person, Submission};
use crate::task::group::Combine;
use crate::task::{Series, Subtask, Task, TaskInfo, TestId};

/// The series and tasks that a server offers.
pub(crate) struct Rules {
    pub(crate) title: Option<Translated<String>>,
    pub(crate) is_practice: bool,
    pub(crate) series: Vec<Arc<Series>>,
    pub(crate) tasks: Vec<Arc<ServedTask>>,
    attempt_limits: BTreeMap<String, AttemptLimits>,
}

/// A task with its list of inputs. The list is made once, since that may run the generator.
pub(crate) struct ServedTask {
    pub(crate) task: Arc<Task>,
    inputs: BTreeMap<u32, Vec<TestId>>,
    fixed: BTreeSet<TestId>,
}

/// Until when an input can be answered.
pub(crate) struct Expiry {
    /// The end of its validity or the series' close, whichever is sooner. `None` is for ever.
    pub(crate) end: Option<Timestamp>,
    /// The deadline, if it comes between now and `end`, and missing it costs points.
    pub(crate) full_points_end: Option<Timestamp>,
}

impl ServedTask {
    fn new(task: Arc<Task>) -> Result<Self> {
        let (mut inputs, mut fixed) = (BTreeMap::new(), BTreeSet::new());
        for subtask in &task.info.subtasks {
            let tests = task.tests(subtask.id)?;
            if tests.is_empty() {
                fail!("subtask {} has no input", subtask.id);
            }
            for &test in &tests {
                if !task.is_seeded(test)? {
                    fixed.insert(test);
                } else {
                    task.require_reference_value()?;
                }
            }
            inputs.insert(subtask.id, tests);
        }
        Ok(Self { task, inputs, fixed })
    }

    pub(crate) fn info(&self) -> &TaskInfo {
        &self.task.info
    }

    /// What the API calls the task.
    pub(crate) fn code(&self) -> &str {
        self.info().code.as_ref().unwrap_or(&self.info().id)
    }

    pub(crate) fn subtask(&self, name: &str) -> Reply<&Subtask> {
        name.parse().ok().and_then(|id| self.info().subtask(id).ok()).ok_or_else(|| {
            Refusal::no_subtask(name, &Vec::from_iter(self.inputs.keys().map(u32::to_string)).join(", "))
        })
    }

    pub(crate) fn inputs(&self, subtask: u32) -> &[TestId] {
        self.inputs.get(&subtask).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn input_count(&self, subtask: u32) -> usize {
        self.inputs(subtask).len()
    }

    /// Whether the subtask's points after one submission depend on other submissions too.
    pub(crate) fn depends_on_others(&self, subtask: u32) -> bool {
        self.input_count(subtask) > 1 || self.info().subtask(subtask).is_ok_and(|it| !it.requires.is_empty())
    }

    /// Whether some of the subtask's inputs earn points without the rest, as in a package's group that sums them.
    pub(crate) fn scores_inputs_apart(&self, subtask: u32) -> bool {
        self.info()
            .subtask(subtask)
            .is_ok_and(|it| it.group.as_deref().is_some_and(|(group, _)| group.combine != Combine::Min))
    }

    /// The first input after `last` that `submissions` do not solve in full, going round.
    pub(crate) fn unsolved_after(&self, last: TestId, submissions: &[Submission]) -> Option<TestId> {
        let is_open = |test: &TestId| !submissions.iter().any(|own| own.test == *test && own.judgement.is_accepted());
        let unsolved = self.inputs(last.subtask).iter().copied().filter(is_open);
        unsolved.min_by_key(|&test| (test <= last, test))
    }

    /// How many of the subtask's inputs `submissions` solve.
    pub(crate) fn solved_inputs(&self, subtask: u32, submissions: &[Submission]) -> usize {
        let solving = submissions.iter().filter(|own| own.task == self.info().id && own.judgement.solves());
        self.inputs(subtask).iter().filter(|&&test| solving.clone().any(|own| own.test == test)).count()
    }

    /// Whether the task has this input. One that the database holds may have been dropped since.
    pub(crate) fn has_input(&self, test: TestId) -> bool {
        self.inputs(test.subtask).contains(&test)
    }

    pub(crate) fn is_fixed(&self, test: TestId) -> bool {
        self.fixed.contains(&test)
    }

    /// The judgement as a contestant may see it. Stored judgements go through this too, since old ones may say more.
    pub(crate) fn conceal(&self, test: TestId, judgement: Judgement) -> Judgement {
        if self.is_fixed(test) { on_fixed_input(judgement) } else { judgement }
    }
}

impl Rules {
    pub(crate) fn new(contest: Contest, is_practice: bool) -> Result<Self> {
        let serve = |task: &Arc<Task>| ServedTask::new(task.clone()).map(Arc::new).context(|| &task.info.id);
        let tasks = contest.tasks.iter().map(serve).collect::<Result<_>>()?;
        let Contest { title, series, attempt_limits, .. } = contest;
        Ok(Self { title, is_practice, series, tasks, attempt_limits })
    }

    /// The zone of a page that is about no single task: that of the first series to name one.
    pub(crate) fn time_zone(&self) -> TimeZone {
        self.series
            .iter()
            .map(|series| series.time_zone.clone())
            .find(|zone| *zone != TimeZone::UTC)
            .unwrap_or(TimeZone::UTC)
    }

    /// Whether the person sees the series. Organizers also see one that is not published, to try it out.
    pub(crate) fn is_visible(series: &Series, person: Option<&Person>, now: Timestamp) -> bool {
        series.is_published(now) || person.is_some_and(|person| person.is_organizer)
    }

    pub(crate) fn visible(&self, person: Option<&Person>, now: Timestamp) -> impl Iterator<Item = &Arc<ServedTask>> {
        self.tasks.iter().filter(move |served| Self::is_visible(&served.info().series, person, now))
    }

    /// Each visible series that has tasks, with them.
    pub(crate) fn catalog(&self, person: Option<&Person>, now: Timestamp) -> Vec<(&Series, Vec<&ServedTask>)> {
        let tasks_of = |series: &Series| {
            Vec::from_iter(self.visible(person, now).map(Arc::as_ref).filter(|task| task.info().series.id == series.id))
        };
        self.series.iter().map(|series| (&**series, tasks_of(series))).filter(|(_, tasks)| !tasks.is_empty()).collect()
    }

    /// The task with this id or code. A hidden one is refused as if it did not exist, and is never suggested.
    pub(crate) fn find(&self, name: &str, person: Option<&Person>, now: Timestamp) -> Reply<&Arc<ServedTask>> {
        self.visible(person, now).find(|served| served.info().is_named(name)).ok_or_else(|| {
            Refusal::no_task(name, nearest(name, self.visible(person, now).flat_map(|served| served.info().names())))
        })
    }

    /// The task with an id that the database holds, which `tasks.toml` may have dropped since.
    pub(crate) fn task_by_id(&self, id: &str) -> Option<&Arc<ServedTask>> {
        self.tasks.iter().find(|served| served.info().id == id)
    }

    /// The series' deadlines, with the person's extension.
    pub(crate) fn deadlines(series: &Series, person: Option<&Person>) -> Deadlines {
        Deadlines::new(series, person.and_then(|person| person.extensions.get(&series.id)).copied().unwrap_or_default())
    }

    /// Whether no close, wait or cap holds for the person.
    fn is_exempt(&self, person: Option<&Person>) -> bool {
        self.is_practice || person.is_some_and(|person| person.is_organizer)
    }

    /// The limits on the person's attempts at the task, if there are any.
    pub(crate) fn attempt_limits(&self, task: &TaskInfo, person: Option<&Person>) -> Option<AttemptLimits> {
        let limits = self.attempt_limits.get(&task.id).copied().filter(|_| !self.is_exempt(person));
        limits.filter(|limits| limits.max_attempts.is_some() || !limits.first_wait.is_zero())
    }

    /// Until when the input can be answered. This is not stored, so a later extension also holds for an open input.
    pub(crate) fn expiry(&self, task: &TaskInfo, person: &Person, attempt: &Attempt, now: Timestamp) -> Expiry {
        let Deadlines { deadline, late_deadline } = Self::deadlines(&task.series, Some(person));
        let is_bound = !self.is_exempt(Some(person));
        let end = attempt.valid_until.into_iter().chain(late_deadline.or(deadline).filter(|_| is_bound)).min();
        let is_sooner =
            |&deadline: &Timestamp| is_in_time(now, deadline) && end.is_some_and(|end| !is_in_time(end, deadline));
        let full_points_end = deadline.filter(is_sooner).filter(|_| is_bound && task.late_share < Points::whole(1));
        Expiry { end, full_points_end }
    }

    /// Refuses once the series has closed for this person.
    pub(crate) fn check_open(&self, series: &Series, person: Option<&Person>, time: Timestamp) -> Reply<()> {
        match Self::deadlines(series, person).closed_since(time) {
            Some(end) if !self.is_exempt(person) => Err(Refusal::closed(end, &series.show_time(end))),
            _ => Ok(()),
        }
    }

    /// The share of points left to an output that arrives at `time`, if it is less than all.
    pub(crate) fn late_share(&self, task: &TaskInfo, person: Option<&Person>, time: Timestamp) -> Option<Points> {
        Self::deadlines(&task.series, person).late_share(&task.late_share, time).filter(|_| !self.is_practice)
    }

    /// The inputs that have records: the fixed inputs of optimisation tasks.
    pub(crate) fn inputs_with_records(&self) -> impl Iterator<Item = (&str, TestId)> {
        let optimised = self.tasks.iter().filter(|served| served.info().objective.is_some());
        optimised.flat_map(|served| served.fixed.iter().map(|&test| (served.info().id.as_str(), test)))
    }

    /// The scoreboard's columns at `now`. `is_started` takes an index into [`Self::tasks`].
    pub(crate) fn counted_series(&self, now: Timestamp, is_started: impl Fn(usize) -> bool) -> Vec<CountedSeries> {
        let tasks = Vec::from_iter(self.tasks.iter().map(|served| served.info()));
        counted_tasks(self.series.iter().filter(|series| series.is_published(now)), &tasks, is_started)
    }
}
