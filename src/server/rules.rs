//! The contest as one person meets it: what is visible, what is open, and what an output earns.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;

use super::refusal::{Refusal, Reply};
use super::store::{Person, Submission};
use crate::base::text::nearest;
use crate::base::{Context, Judgement, Points, Result, Verdict, fail};
use crate::config::Series;
use crate::judge::score::SubtaskScore;
use crate::task::{Contest, Subtask, Task, TaskInfo, TestId};

/// The series and tasks that a server offers.
pub(crate) struct Rules {
    pub(crate) is_practice: bool,
    pub(crate) series: Vec<Arc<Series>>,
    pub(crate) tasks: Vec<Arc<ServedTask>>,
}

/// A task with its list of inputs, which an external task must run a program to tell.
pub(crate) struct ServedTask {
    pub(crate) task: Arc<dyn Task>,
    inputs: BTreeMap<u32, Vec<TestId>>,
    fixed: BTreeSet<TestId>,
}

/// Where a person stands in one subtask: with the worst of its inputs, each at its best.
pub(crate) struct Progress<'a> {
    /// That worst input, which is also the one to hand out next.
    pub(crate) test: TestId,
    pub(crate) best: Option<&'a Submission>,
    pub(crate) score: SubtaskScore,
}

impl ServedTask {
    fn new(task: Arc<dyn Task>) -> Result<Self> {
        let (mut inputs, mut fixed) = (BTreeMap::new(), BTreeSet::new());
        for subtask in &task.info().subtasks {
            let tests = task.tests(subtask.id)?;
            if tests.is_empty() {
                fail!("subtask {} has no input", subtask.id);
            }
            for &test in &tests {
                if !task.is_seeded(test)? {
                    fixed.insert(test);
                }
            }
            inputs.insert(subtask.id, tests);
        }
        Ok(Self { task, inputs, fixed })
    }

    pub(crate) fn info(&self) -> &TaskInfo {
        self.task.info()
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

    /// The judgement as a contestant may see it. A fixed input comes again, so whatever is said of
    /// the answers to it would give them away. A stored judgement may hold more, so it passes here too.
    pub(crate) fn conceal(&self, test: TestId, judgement: Judgement) -> Judgement {
        let message = match judgement.verdict {
            _ if !self.is_fixed(test) => return judgement,
            Verdict::Malformed | Verdict::JudgeError => return judgement,
            Verdict::Accepted => "",
            _ => "the place is not told, because this input never changes",
        };
        Judgement { share: judgement.share, ..Judgement::rejected(judgement.verdict, message) }
    }
}

impl Rules {
    pub(crate) fn new(contest: Contest, is_practice: bool) -> Result<Self> {
        let serve = |task: &Arc<dyn Task>| ServedTask::new(task.clone()).map(Arc::new).context(|| &task.info().id);
        let tasks = contest.tasks.iter().map(serve).collect::<Result<_>>()?;
        Ok(Self { is_practice, series: contest.series, tasks })
    }

    /// Whether the person sees the series. Organizers also see one that is not published, to try it out.
    pub(crate) fn is_visible(series: &Series, person: Option<&Person>, now: Timestamp) -> bool {
        series.published.is_none_or(|published| published <= now) || person.is_some_and(|person| person.is_organizer)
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

    /// The deadline and the late deadline, both moved by the person's extension.
    pub(crate) fn deadlines(series: &Series, person: Option<&Person>) -> [Option<Timestamp>; 2] {
        let extension = person.and_then(|person| person.extensions.get(&series.id)).copied().unwrap_or_default();
        [series.deadline, series.late_deadline].map(|time| Some(time?.checked_add(extension).unwrap_or(Timestamp::MAX)))
    }

    pub(crate) fn check_open(&self, series: &Series, person: Option<&Person>, time: Timestamp) -> Reply<()> {
        let [deadline, late_deadline] = Self::deadlines(series, person);
        let is_exempt = self.is_practice || person.is_some_and(|person| person.is_organizer);
        match late_deadline.or(deadline) {
            Some(end) if !is_exempt && time.as_second() > end.as_second() => {
                Err(Refusal::closed(&series.show_time(end)))
            }
            _ => Ok(()),
        }
    }

    /// The share of points left to an output that arrives at `time`, if it is less than all.
    pub(crate) fn late_share(&self, task: &TaskInfo, person: Option<&Person>, time: Timestamp) -> Option<Points> {
        let extension = person.and_then(|person| person.extensions.get(&task.series.id)).copied().unwrap_or_default();
        let share = task.share_at(time.checked_sub(extension).unwrap_or(Timestamp::MIN));
        (!self.is_practice && share != Points::whole(1)).then_some(share)
    }

    /// What one submission earns by itself; `None` if `tasks.toml` no longer has its subtask.
    pub(crate) fn score(&self, person: &Person, submission: &Submission) -> Option<SubtaskScore> {
        let served = self.stored(&submission.task)?;
        let (task, judgement) = (served.info(), served.conceal(submission.test, submission.judgement.clone()));
        let mut score = SubtaskScore::new(task.subtask(submission.test.subtask).ok()?, judgement);
        score.late_share = self.late_share(task, Some(person), submission.received_at);
        Some(score)
    }

    /// Where the person stands in the subtask. `submissions` are their own, to any tasks.
    pub(crate) fn progress<'a>(
        &self,
        person: &Person,
        served: &ServedTask,
        subtask: &Subtask,
        submissions: &'a [Submission],
    ) -> Progress<'a> {
        let missing = |test| {
            let score = SubtaskScore::new(subtask, Judgement::rejected(Verdict::Missing, ""));
            Progress { test, best: None, score }
        };
        let best_for = |&test: &TestId| {
            let own = submissions.iter().filter(|own| own.test == test && own.task == served.info().id);
            let scored =
                own.filter_map(|own| Some(Progress { test, best: Some(own), score: self.score(person, own)? }));
            let merit =
                |it: &Progress| (it.score.points(), it.score.judgement.share.clone(), it.best.map(|best| best.id));
            scored.max_by_key(merit).unwrap_or_else(|| missing(test))
        };
        let inputs = served.inputs.get(&subtask.id).map_or(&[][..], Vec::as_slice);
        let worst = inputs.iter().map(best_for).min_by_key(|Progress { score, .. }| {
            (score.points(), score.judgement.share.clone(), score.judgement.verdict != Verdict::JudgeError)
        });
        worst.unwrap_or_else(|| missing(TestId::first_of(subtask.id)))
    }
}
