//! The points of one person and of everybody, from what is stored.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use jiff::Timestamp;

use super::rules::{Rules, ServedTask};
use super::store::{Filter, Person, Store, Submission};
use super::workers::run_blocking;
use crate::base::{Message, Points, Result, Verdict, message};
use crate::scoring::{Award, Score, Standing, SubtaskScore, TaskScore, counted_series, rank};
use crate::task::{Series, Subtask};

/// All that one person's points follow from.
#[derive(Clone, Default)]
pub(crate) struct OwnWork {
    /// At least the best one for each input, and those on which the judge failed.
    pub(crate) submissions: Vec<Submission>,
    pub(crate) awards: Vec<Award>,
}

impl OwnWork {
    pub(crate) async fn read(store: &Store, person: i64) -> Result<Self> {
        let best = store.best_candidates(person, None).await?;
        Ok(Self::gather(store, Some(person), best).await?.remove(&person).unwrap_or_default())
    }

    /// Adds the rest to the `best` submissions of one person or of everybody.
    async fn gather(store: &Store, person: Option<i64>, mut best: Vec<Submission>) -> Result<HashMap<i64, Self>> {
        let filter = Filter { person, verdict: Some(Verdict::JudgeError), ..Filter::default() };
        best.extend(store.submissions(&filter, i64::MAX as usize).await?);
        Ok(Self::by_person(best, store.awards(person.as_ref().map(std::slice::from_ref)).await?))
    }

    /// Each award comes with its person's id.
    pub(crate) fn by_person(submissions: Vec<Submission>, awards: Vec<(i64, Award)>) -> HashMap<i64, Self> {
        let mut all = HashMap::<_, Self>::new();
        for submission in submissions {
            all.entry(submission.person).or_default().submissions.push(submission);
        }
        for (person, award) in awards {
            all.entry(person).or_default().awards.push(award);
        }
        all
    }

    /// The ids of the tasks that it touches, with repetitions.
    pub(crate) fn tasks(&self) -> impl Iterator<Item = &str> {
        self.submissions.iter().map(|it| it.task.as_str()).chain(self.awards.iter().map(|it| it.task.as_str()))
    }

    /// The result in every task of the rules, published or not.
    pub(crate) fn score(&self, rules: &Rules, person: &Person) -> Score {
        Score {
            tasks: rules.tasks.iter().map(|served| self.task_score(rules, person, served)).collect(),
            ..Score::default()
        }
    }

    pub(crate) fn task_score(&self, rules: &Rules, person: &Person, served: &ServedTask) -> TaskScore {
        let task = served.info();
        let subtasks = task.subtasks.iter().map(|subtask| self.subtask_score(rules, person, served, subtask));
        let mut score = TaskScore::new(task, subtasks.collect());
        for award in self.awards.iter().filter(|award| award.task == task.id) {
            score.give(award.subtask, &award.given);
        }
        score
    }

    fn subtask_score(&self, rules: &Rules, person: &Person, served: &ServedTask, subtask: &Subtask) -> SubtaskScore {
        let task = served.info();
        let own = || self.submissions.iter().filter(|it| it.test.subtask == subtask.id && it.task == task.id);
        // An output whose input is gone waits for no judge.
        let failed = own().filter(|it| it.judgement.verdict == Verdict::JudgeError && !it.is_input_changed);
        let mut failed = Vec::from_iter(failed.map(|it| (it.test, it.received_at)));
        failed.sort_unstable();
        failed.dedup_by_key(|(test, _)| *test);
        let awaits_judge = failed.into_iter().any(|(test, earliest)| {
            let share = rules.late_share(task, Some(person), earliest).unwrap_or(Points::whole(1));
            let earned = own().filter(|it| it.test == test).filter_map(|it| rules.score(person, it));
            earned.map(|score| score.points()).max().unwrap_or_default() < &subtask.max_points * &share
        });
        SubtaskScore { awaits_judge, ..rules.progress(person, served, subtask, &self.submissions).score }
    }
}

/// A warning for each task or subtask that has points by hand, and that the rules no longer have.
pub(crate) async fn lost_awards(store: &Store, rules: &Rules) -> Result<Vec<Message>> {
    let is_lost = |award: &Award| match (rules.stored(&award.task), award.subtask) {
        (Some(served), Some(id)) => served.info().all_subtasks.iter().all(|subtask| subtask.id != id),
        (served, _) => served.is_none(),
    };
    let lost = store.awards(None).await?.into_iter().filter(|(_, award)| is_lost(award)).map(|(_, it)| it.place());
    let warning = |place: String| {
        message!("`{place}` is not in tasks.toml, so the points given there by hand do not count.", place)
    };
    Ok(BTreeSet::from_iter(lost).into_iter().map(warning).collect())
}

/// The series that the results cover at `now`, with their tasks. `started` are the ids of tasks that somebody has work in.
pub(crate) fn counted_tasks<'a>(
    rules: &'a Rules,
    started: &HashSet<&str>,
    now: Timestamp,
) -> Vec<(&'a Series, Vec<&'a ServedTask>)> {
    let started = HashSet::<_>::from_iter(started.iter().filter_map(|id| Some(&*rules.stored(id)?.info().series.id)));
    let mut catalog = rules.catalog(None, now);
    let all = Vec::from_iter(catalog.iter().map(|&(series, _)| series.id.as_str()));
    let counted = counted_series(&all, |id| started.contains(id));
    catalog.retain(|(series, _)| counted.contains(&series.id.as_str()));
    catalog
}

/// The ranked contestants, in the series that are published by `now`.
pub(crate) async fn standings(store: &Store, rules: &Arc<Rules>, now: Timestamp) -> Result<Vec<Standing>> {
    rules.read_records(store).await?;
    let mut work = OwnWork::gather(store, None, store.all_best_candidates().await?).await?;
    let (people, rules) = (store.people().await?.into_iter().filter(Person::is_ranked), rules.clone());
    let entries = Vec::from_iter(people.map(|person| (work.remove(&person.id).unwrap_or_default(), person)));
    run_blocking(move || {
        let catalog = counted_tasks(&rules, &entries.iter().flat_map(|(work, _)| work.tasks()).collect(), now);
        let scores = entries.into_iter().map(|(work, person)| {
            let tasks = catalog.iter().flat_map(|(_, tasks)| tasks).map(|task| work.task_score(&rules, &person, task));
            let score = Score { tasks: tasks.collect(), ..Score::default() };
            (person.name, score)
        });
        Ok(rank(scores.collect()))
    })
    .await
}
