//! Everybody's points, for the scoreboard and for `results`.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::Timestamp;

use super::rules::{Rules, ServedTask};
use super::store::{Person, Store, Submission};
use super::workers::run_blocking;
use crate::base::Result;
use crate::scoring::{Score, Standing, TaskScore, counted_series, rank};

/// The ranked contestants, in the series that are published by `now`. Organizers are left out.
pub(crate) async fn standings(store: &Store, rules: &Arc<Rules>, now: Timestamp) -> Result<Vec<Standing>> {
    rules.read_records(store).await?;
    let (submissions, people, rules) = (store.all_best_candidates().await?, store.people().await?, rules.clone());
    run_blocking(move || {
        let contestants = people.into_iter().filter(|person| !person.is_organizer);
        let mut entries: HashMap<_, _> = contestants.map(|person| (person.id, (person, Vec::new()))).collect();
        let mut started = HashSet::new();
        for submission in submissions {
            if let (Some((_, own)), Some(served)) =
                (entries.get_mut(&submission.person), rules.stored(&submission.task))
            {
                started.insert(served.info().series.id.as_str());
                own.push(submission);
            }
        }
        let mut catalog = rules.catalog(None, now);
        let all = Vec::from_iter(catalog.iter().map(|&(series, _)| series.id.as_str()));
        let counted = counted_series(&all, |id| started.contains(id));
        catalog.retain(|(series, _)| counted.contains(&series.id.as_str()));
        let scores = entries.into_values().map(|(person, own)| {
            let tasks = catalog.iter().flat_map(|(_, tasks)| tasks).map(|task| task_score(&rules, &person, task, &own));
            let score = Score { tasks: tasks.collect(), ..Score::default() };
            (person.name, score)
        });
        Ok(rank(scores.collect()))
    })
    .await
}

pub(crate) fn task_score(rules: &Rules, person: &Person, served: &ServedTask, submissions: &[Submission]) -> TaskScore {
    let subtasks = served.info().subtasks.iter().map(|subtask| rules.progress(person, served, subtask, submissions));
    TaskScore::new(served.info(), subtasks.map(|progress| progress.score).collect())
}
