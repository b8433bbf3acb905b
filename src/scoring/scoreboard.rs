//! A scoreboard: which tasks are its columns, and in what order its rows come.

use std::cmp::Reverse;

use super::score::Score;
use crate::base::Points;
use crate::base::spelling::plain;
#[cfg(feature = "server")]
use {
    crate::task::{Series, TaskInfo},
    std::sync::Arc,
};

/// A series on a scoreboard.
#[derive(Clone)]
#[cfg(feature = "server")]
pub(crate) struct CountedSeries {
    pub(crate) series: Arc<Series>,
    /// The indexes of its tasks among all tasks.
    pub(crate) tasks: Vec<usize>,
}

/// A row of a scoreboard.
pub(crate) struct Ranked<T> {
    pub(crate) rank: usize,
    pub(crate) total: Points,
    pub(crate) entry: T,
}

/// A row with the whole score, as the reports take it.
#[derive(Clone)]
pub(crate) struct Standing {
    pub(crate) name: String,
    pub(crate) rank: usize,
    pub(crate) score: Score,
}

/// The columns of a scoreboard: those of `series` that count, with their tasks.
/// `is_started` tells by a task's index whether anybody has an output or points in it.
#[cfg(feature = "server")]
pub(crate) fn counted_tasks<'a>(
    series: impl IntoIterator<Item = &'a Arc<Series>>,
    tasks: &[&TaskInfo],
    is_started: impl Fn(usize) -> bool,
) -> Vec<CountedSeries> {
    let with_tasks = |series: &Arc<Series>| CountedSeries {
        series: series.clone(),
        tasks: (0..tasks.len()).filter(|&task| tasks[task].series.id == series.id).collect(),
    };
    let all = Vec::from_iter(series.into_iter().map(with_tasks).filter(|series| !series.tasks.is_empty()));
    counted_series(&Vec::from_iter(&all), |series| series.tasks.iter().any(|&task| is_started(task)))
        .into_iter()
        .cloned()
        .collect()
}

/// The series that count: those that somebody has started, or else the first. So a series that is added later
/// changes no old score.
pub(crate) fn counted_series<'a, S: ?Sized>(all: &[&'a S], is_started: impl Fn(&S) -> bool) -> Vec<&'a S> {
    let started = Vec::from_iter(all.iter().copied().filter(|series| is_started(series)));
    if started.is_empty() { Vec::from_iter(all.first().copied()) } else { started }
}

/// [`ranked`] for whole scores.
pub(crate) fn rank(scores: Vec<(String, Score)>) -> Vec<Standing> {
    let rows = ranked(scores, |(_, score)| score.points(), |(name, _)| name).into_iter();
    rows.map(|Ranked { rank, entry: (name, score), .. }| Standing { name, rank, score }).collect()
}

/// The rows of a scoreboard, the best first. Equal totals share a rank (1, 1, 3) and are listed by name, with `Č` beside `C`.
pub(crate) fn ranked<T>(entries: Vec<T>, total: impl Fn(&T) -> Points, name: impl Fn(&T) -> &str) -> Vec<Ranked<T>> {
    let mut rows = Vec::from_iter(entries.into_iter().map(|entry| Ranked { rank: 0, total: total(&entry), entry }));
    rows.sort_by_cached_key(|row| (Reverse(row.total.clone()), plain(name(&row.entry)), name(&row.entry).to_owned()));
    let mut rank = 1;
    for tied in rows.chunk_by_mut(|above, below| above.total == below.total) {
        tied.iter_mut().for_each(|row| row.rank = rank);
        rank += tied.len();
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Judgement;
    use crate::scoring::score::{SubtaskScore, TaskScore};
    use crate::task::Subtask;

    #[test]
    fn equal_points_share_a_rank() {
        let score = |(name, points): (&str, _)| {
            let subtask = SubtaskScore::new(&Subtask::judged(1, Points::whole(points)), Judgement::accepted());
            let task = TaskScore { id: "t".to_owned(), subtasks: vec![subtask], ..TaskScore::default() };
            (name.to_owned(), Score { tasks: vec![task], ..Score::default() })
        };
        let ranked = rank([("D", 5), ("a", 1), ("Č", 5)].map(score).into());
        assert_eq!(Vec::from_iter(ranked.iter().map(|row| (&*row.name, row.rank))), [("Č", 1), ("D", 1), ("a", 3)]);
    }
}
