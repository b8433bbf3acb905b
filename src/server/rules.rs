//! The contest as one person meets it: what is visible, what is open, and what an output earns.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;

use super::refusal::{Refusal, Reply};
use super::store::{Person, Store, Submission};
use crate::base::text::nearest;
use crate::base::{Context, Judgement, Points, Result, fail};
use crate::config::Contest;
use crate::scoring::{Counted, Deadlines, Records, ScoredOutput, SubtaskScore, counted_output, on_fixed_input};
use crate::system::threads::lock;
use crate::task::Series;
use crate::task::{Subtask, Task, TaskInfo, TestId};

/// The series and tasks that a server offers.
pub(crate) struct Rules {
    pub(crate) is_practice: bool,
    pub(crate) series: Vec<Arc<Series>>,
    pub(crate) tasks: Vec<Arc<ServedTask>>,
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
        Ok(Self { is_practice, series: contest.series, tasks, records: Mutex::default() })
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

    /// Refuses once the series has closed for this person.
    pub(crate) fn check_open(&self, series: &Series, person: Option<&Person>, time: Timestamp) -> Reply<()> {
        let is_exempt = self.is_practice || person.is_some_and(|person| person.is_organizer);
        match Self::deadlines(series, person).closed_since(time) {
            Some(end) if !is_exempt => Err(Refusal::closed(&series.show_time(end))),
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

    /// Counts a new submission towards the records at once.
    pub(crate) fn add_to_records(&self, person: &Person, submission: &Submission) {
        if submission.judgement.measure.is_some() {
            self.enter(&mut lock(&self.records), person, submission);
        }
    }

    /// An organizer who tries a task out sets no record.
    fn enter(&self, records: &mut Records, person: &Person, submission: &Submission) {
        let Submission { task, test, judgement, received_at, .. } = submission;
        if let Some(served) = self.stored(task).filter(|served| served.is_fixed(*test) && !person.is_organizer) {
            records.enter(task, *test, judgement, self.late_share(served.info(), Some(person), *received_at).as_ref());
        }
    }

    /// Where the person stands in the subtask. `submissions` are their own, to any tasks.
    pub(crate) fn progress<'a>(
        &self,
        person: &Person,
        served: &ServedTask,
        subtask: &Subtask,
        submissions: &'a [Submission],
    ) -> Progress<'a> {
        let is_meant = |own: &&Submission| own.task == served.info().id && own.test.subtask == subtask.id;
        let mut own = Vec::from_iter(submissions.iter().filter(is_meant));
        own.sort_by_key(|submission| submission.id);
        let scored = |source: &'a Submission| {
            Some(ScoredOutput { test: source.test, source, score: self.score(person, source)? })
        };
        let tests = served.inputs.get(&subtask.id).map_or(&[][..], Vec::as_slice);
        counted_output(subtask, tests, own.into_iter().filter_map(scored))
    }
}
