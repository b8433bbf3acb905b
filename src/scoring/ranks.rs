//! The order of a class.

use std::cmp::Reverse;
use std::iter::repeat_n;

use super::score::Score;
use crate::base::Points;
use crate::base::spelling::plain;

/// One row of a class's results.
pub(crate) struct Standing {
    pub(crate) name: String,
    pub(crate) rank: usize,
    pub(crate) score: Score,
}

/// The scores in [`ranked`] order.
pub(crate) fn rank(scores: Vec<(String, Score)>) -> Vec<Standing> {
    let totals = scores.into_iter().map(|named| (named.1.points(), named)).collect();
    ranked(totals, |(name, _)| name).map(|(rank, _, (name, score))| Standing { name, rank, score }).collect()
}

/// Gives each row its rank, the best first. Equal points share a rank (1, 1, 3) and are listed by name, with `Č` beside `C`.
pub(crate) fn ranked<T>(
    mut rows: Vec<(Points, T)>,
    name: impl Fn(&T) -> &str,
) -> impl Iterator<Item = (usize, Points, T)> {
    rows.sort_by_cached_key(|(points, row)| (Reverse(points.clone()), plain(name(row)), name(row).to_owned()));
    let mut ranks = Vec::with_capacity(rows.len());
    for tied in rows.chunk_by(|above, below| above.0 == below.0) {
        ranks.extend(repeat_n(ranks.len() + 1, tied.len()));
    }
    ranks.into_iter().zip(rows).map(|(rank, (points, row))| (rank, points, row))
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
