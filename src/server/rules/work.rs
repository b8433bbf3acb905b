//! One person's submissions and awards, and the points of one person and of everybody.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;

use super::contest::{Rules, ServedTask};
use super::scorer::{Progress, Scorer};
use crate::base::{Result, Verdict};
use crate::scoring::{Award, Score, Standing, TaskScore, rank};
use crate::server::store::{Filter, Person, Store, Submission};
use crate::server::workers::run_blocking;
use crate::task::Subtask;

/// All that one person's points follow from.
pub(crate) struct OwnWork {
    pub(crate) person: Person,
    /// At least the best one for each input, and those on which the judge failed.
    pub(crate) submissions: Vec<Submission>,
    pub(crate) awards: Vec<Award>,
}

impl OwnWork {
    pub(crate) async fn read(store: &Store, person: &Person) -> Result<Self> {
        let mut submissions = store.best_candidates(person.id, None).await?;
        submissions.extend(judge_errors(store, Some(person.id)).await?);
        Ok(Self { person: person.clone(), submissions, awards: store.awards_of(person.id).await? })
    }

    /// Deals the submissions and awards out to the `people`. Each award comes with its person's id.
    pub(crate) fn of_each(people: Vec<Person>, submissions: Vec<Submission>, awards: Vec<(i64, Award)>) -> Vec<Self> {
        let empty = |person: Person| (person.id, Self { person, submissions: Vec::new(), awards: Vec::new() });
        let mut all = HashMap::<_, _>::from_iter(people.into_iter().map(empty));
        for submission in submissions {
            all.entry(submission.person).and_modify(|work| work.submissions.push(submission));
        }
        for (person, award) in awards {
            all.entry(person).and_modify(|work| work.awards.push(award));
        }
        all.into_values().collect()
    }

    pub(crate) fn has_started(&self, served: &ServedTask) -> bool {
        let id = &served.info().id;
        self.submissions.iter().any(|own| own.task == *id) || self.awards.iter().any(|own| own.task == *id)
    }

    /// The result in every task of the rules, published or not.
    pub(crate) fn score(&self, scorer: &Scorer) -> Score {
        let tasks = scorer.rules.tasks.iter().map(|served| self.task_score(scorer, served));
        Score { tasks: tasks.collect(), ..Score::default() }
    }

    pub(crate) fn task_score(&self, scorer: &Scorer, served: &ServedTask) -> TaskScore {
        let judged = |subtask| scorer.progress(&self.person, served, subtask, &self.submissions).score;
        self.with_awards(served, TaskScore::new(served.info(), served.info().subtasks.iter().map(judged).collect()))
    }

    /// The result in one subtask, with any points given by hand.
    pub(crate) fn subtask_score(&self, scorer: &Scorer, served: &ServedTask, subtask: &Subtask) -> Progress<'_> {
        let progress = scorer.progress(&self.person, served, subtask, &self.submissions);
        let whole = (!subtask.requires.is_empty()).then(|| self.task_score(scorer, served));
        if let Some(score) = whole.and_then(|whole| whole.subtasks.into_iter().find(|own| own.id == subtask.id)) {
            return Progress { score, ..progress };
        }
        let alone = TaskScore { subtasks: vec![progress.score], ..TaskScore::default() };
        Progress { score: self.with_awards(served, alone).subtasks.remove(0), ..progress }
    }

    fn with_awards(&self, served: &ServedTask, mut score: TaskScore) -> TaskScore {
        for award in self.awards.iter().filter(|award| award.task == served.info().id) {
            score.give(award.subtask, &award.given);
        }
        score
    }
}

/// The submissions of one person, or of everybody, on which the judge failed.
async fn judge_errors(store: &Store, person: Option<i64>) -> Result<Vec<Submission>> {
    store
        .submissions(&Filter { person, verdict: Some(Verdict::JudgeError), ..Filter::default() }, i64::MAX as usize)
        .await
}

/// The scoreboard at `now` with each contestant's whole score, read anew from the database.
pub(crate) async fn standings(store: &Store, rules: Arc<Rules>, now: Timestamp) -> Result<Vec<Standing>> {
    let (scorer, mut submissions) = (Scorer::read(rules, store).await?, store.all_best_candidates().await?);
    submissions.extend(judge_errors(store, None).await?);
    let (people, awards) = (store.people().await?.into_iter().filter(Person::is_ranked), store.awards(None).await?);
    run_blocking(move || {
        let (all, rules) = (OwnWork::of_each(people.collect(), submissions, awards), &scorer.rules);
        let counted = rules.counted_series(now, |task| all.iter().any(|work| work.has_started(&rules.tasks[task])));
        let scores = all.into_iter().map(|work| {
            let tasks = counted.iter().flat_map(|series| &series.tasks);
            let tasks = tasks.map(|&task| work.task_score(&scorer, &rules.tasks[task])).collect();
            (work.person.name, Score { tasks, ..Score::default() })
        });
        Ok(rank(scores.collect()))
    })
    .await
}
