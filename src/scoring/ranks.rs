//! The order of a class.

use super::score::Score;
use crate::base::spelling::plain;

/// One row of a class's results.
pub(crate) struct Standing {
    pub(crate) name: String,
    pub(crate) rank: usize,
    pub(crate) score: Score,
}

/// Ranks the scores, the best first. Equal points share a rank (1, 1, 3) and are listed by name, with `Č` beside `C`.
pub(crate) fn rank(mut scores: Vec<(String, Score)>) -> Vec<Standing> {
    scores.sort_by_cached_key(|(name, score)| (std::cmp::Reverse(score.points()), plain(name), name.clone()));
    let mut standings: Vec<Standing> = Vec::with_capacity(scores.len());
    for (name, score) in scores {
        let tied = standings.last().filter(|above| above.score.points() == score.points());
        let rank = tied.map_or(standings.len() + 1, |above| above.rank);
        standings.push(Standing { name, rank, score });
    }
    standings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Judgement, Points};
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
