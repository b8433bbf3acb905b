//! The contest as one person meets it: what is visible, what is open, and what an output earns.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::refusal::{Refusal, Reply};
use super::store::{Attempt, Person, Store, Submission};
use crate::base::text::nearest;
use crate::base::{Context, Judgement, Points, Result, Translated, fail};
use crate::config::{AttemptLimits, Contest};
use crate::scoring::{
    Counted, Deadlines, Records, ScoredOutput, SubtaskScore, counted_output, is_in_time, on_fixed_input,
};
use crate::system::threads::lock;
use crate::task::{Series, Subtask, Task, TaskInfo, TestId};

/// The series and tasks that a server offers.
pub(crate) struct Rules {
    pub(crate) title: Option<Translated<String>>,
    pub(crate) is_practice: bool,
    pub(crate) series: Vec<Arc<Series>>,
    pub(crate) tasks: Vec<Arc<ServedTask>>,
    attempt_limits: BTreeMap<String, AttemptLimits>,
    /// The contestants' best values on the fixed inputs of optimisation tasks, as last read or handed in.
    records: Mutex<Records>,
}

/// A task with its list of inputs, which an external task must run a program to tell.
pub(crate) struct ServedTask {
    pub(crate) task: Arc<Task>,
    inputs: BTreeMap<u32, Vec<TestId>>,
    fixed: BTreeSet<TestId>,
}

/// Where a person stands in one subtask. Its input is also the one to hand out next.
pub(crate) type Progress<'a> = Counted<&'a Submission>;

/// Until when an input can be answered.
pub(crate) struct Expiry {
    /// Its own end or the series' close, whichever is sooner. `None` is for ever.
    pub(crate) end: Option<Timestamp>,
    /// The deadline, if it is still to come, is sooner than that and costs points.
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

    pub(crate) fn input_count(&self, subtask: u32) -> usize {
        self.inputs.get(&subtask).map_or(0, Vec::len)
    }

    /// Whether the task has this input. One that the database holds may have been dropped since.
    pub(crate) fn has_input(&self, test: TestId) -> bool {
        self.inputs.get(&test.subtask).is_some_and(|tests| tests.contains(&test))
    }

    pub(crate) fn is_fixed(&self, test: TestId) -> bool {
        self.fixed.contains(&test)
    }

    /// The judgement as a contestant may see it. A stored one may hold more, so it passes here too.
    pub(crate) fn conceal(&self, test: TestId, judgement: Judgement) -> Judgement {
        if self.is_fixed(test) { on_fixed_input(judgement) } else { judgement }
    }
}

impl Rules {
    pub(crate) fn new(contest: Contest, is_practice: bool) -> Result<Self> {
        let serve = |task: &Arc<Task>| ServedTask::new(task.clone()).map(Arc::new).context(|| &task.info.id);
        let tasks = contest.tasks.iter().map(serve).collect::<Result<_>>()?;
        let Contest { title, series, attempt_limits, .. } = contest;
        Ok(Self { title, is_practice, series, tasks, attempt_limits, records: Mutex::default() })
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
    pub(crate) fn stored(&self, id: &str) -> Option<&Arc<ServedTask>> {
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

    /// It is worked out when asked for, so that a later extension also holds for an open input.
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
            Some(end) if !self.is_exempt(person) => Err(Refusal::closed(&series.show_time(end))),
            _ => Ok(()),
        }
    }

    /// The share of points left to an output that arrives at `time`, if it is less than all.
    pub(crate) fn late_share(&self, task: &TaskInfo, person: Option<&Person>, time: Timestamp) -> Option<Points> {
        Self::deadlines(&task.series, person).late_share(&task.late_share, time).filter(|_| !self.is_practice)
    }

    /// What one submission earns by itself; `None` if `tasks.toml` no longer has its subtask.
    pub(crate) fn score(&self, person: &Person, submission: &Submission) -> Option<SubtaskScore> {
        let served = self.stored(&submission.task)?;
        let (task, judgement) = (served.info(), served.conceal(submission.test, submission.judgement.clone()));
        let mut score = SubtaskScore::new(task.subtask(submission.test.subtask).ok()?, judgement);
        score.late_share = self.late_share(task, Some(person), submission.received_at);
        if score.judgement.measure.is_some() && served.is_fixed(submission.test) {
            lock(&self.records).rescale(task, submission.test, &mut score);
        }
        Some(score)
    }

    /// The inputs on which contestants are measured against each other.
    pub(crate) fn contested_inputs(&self) -> impl Iterator<Item = (&str, TestId)> {
        let optimised = self.tasks.iter().filter(|served| served.info().objective.is_some());
        optimised.flat_map(|served| served.fixed.iter().map(|&test| (served.info().id.as_str(), test)))
    }

    /// Takes the records anew from the database, where a rejudge may have lowered them too.
    pub(crate) async fn read_records(&self, store: &Store) -> Result<()> {
        let mut submissions = Vec::new();
        for (task, test) in Vec::from_iter(self.contested_inputs()) {
            submissions.extend(store.measured(task, test).await?);
        }
        let people = if submissions.is_empty() { Vec::new() } else { store.people().await? };
        let people = HashMap::<_, _>::from_iter(people.iter().map(|person| (person.id, person)));
        let mut records = Records::default();
        for submission in &submissions {
            people.get(&submission.person).into_iter().for_each(|person| self.enter(&mut records, person, submission));
        }
        *lock(&self.records) = records;
        Ok(())
    }

    /// The same rules with records of their own, which start empty.
    pub(crate) fn without_records(&self) -> Self {
        let Self { title, is_practice, series, tasks, attempt_limits, .. } = self;
        let (title, series, tasks) = (title.clone(), series.clone(), tasks.clone());
        let (is_practice, attempt_limits) = (*is_practice, attempt_limits.clone());
        Self { title, is_practice, series, tasks, attempt_limits, records: Mutex::default() }
    }

    /// Counts a new submission towards the records at once.
    pub(crate) fn add_to_records(&self, person: &Person, submission: &Submission) {
        if submission.judgement.measure.is_some() {
            self.enter(&mut lock(&self.records), person, submission);
        }
    }

    /// Only those in the results set a record.
    fn enter(&self, records: &mut Records, person: &Person, submission: &Submission) {
        let Submission { task, test, judgement, received_at, .. } = submission;
        if let Some(served) = self.stored(task).filter(|served| served.is_fixed(*test) && person.is_ranked()) {
            records.enter(task, *test, judgement, self.late_share(served.info(), Some(person), *received_at).as_ref());
        }
    }

    /// What a submission makes of its subtask: the score with it standing for its input, and the inputs solved
    /// by then. `candidates` are its owner's best, and are needed only where the subtask has several inputs.
    pub(crate) fn outcome(
        &self,
        owner: &Person,
        submission: &Submission,
        candidates: &[Submission],
    ) -> Option<(SubtaskScore, usize)> {
        let served = self.stored(&submission.task)?;
        let subtask = served.info().subtask(submission.test.subtask).ok()?;
        let candidates = if served.input_count(subtask.id) > 1 { candidates } else { &[] };
        let mut by_then = Vec::from_iter(candidates.iter().filter(|other| other.id < submission.id).cloned());
        by_then.push(submission.clone());
        let solved = Self::solved_inputs(served, subtask.id, &by_then);
        by_then.retain(|other| other.test != submission.test || other.id == submission.id);
        Some((self.progress(owner, served, subtask, &by_then).score, solved))
    }

    /// How many of the subtask's inputs `submissions` solve. In an optimisation task, any valid output does.
    pub(crate) fn solved_inputs(served: &ServedTask, subtask: u32, submissions: &[Submission]) -> usize {
        let solving = submissions.iter().filter(|own| own.task == served.info().id && own.test.subtask == subtask);
        let solving = solving.filter(|own| own.judgement.is_accepted() || own.judgement.measure.is_some());
        BTreeSet::from_iter(solving.map(|own| own.test).filter(|&test| served.has_input(test))).len()
    }

    /// Where the person stands in the subtask. `submissions` are their own, to any tasks. An upload for a
    /// void input counts as none.
    pub(crate) fn progress<'a>(
        &self,
        person: &Person,
        served: &ServedTask,
        subtask: &Subtask,
        submissions: &'a [Submission],
    ) -> Progress<'a> {
        let is_meant = |own: &&Submission| own.task == served.info().id && own.test.subtask == subtask.id;
        let mut own = Vec::from_iter(submissions.iter().filter(is_meant).filter(|own| !own.is_input_changed));
        own.sort_by_key(|submission| submission.id);
        let scored = |source: &'a Submission| {
            Some(ScoredOutput { test: source.test, source, score: self.score(person, source)? })
        };
        let tests = served.inputs.get(&subtask.id).map_or(&[][..], Vec::as_slice);
        counted_output(subtask, tests, own.into_iter().filter_map(scored))
    }
}
