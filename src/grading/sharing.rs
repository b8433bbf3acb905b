//! From the scores of hand-ins to those of people. Teammates share theirs, and joint work counts for each of its authors.

use super::class::HandIn;
use crate::base::Verdict;
use crate::people::People;
use crate::scoring::{Score, SubtaskScore};

/// Each person's score: in each subtask, the best of all that counts for them. `scored` has a hand-in's position
/// with its score, and first the people's own in their order.
pub(super) fn scores_of_people(people: &People, hand_ins: &[HandIn], scored: &[(usize, Score)]) -> Vec<Score> {
    let mut by_captain = vec![Vec::new(); people.names.len()];
    for (hand_in, score) in scored.iter().filter(|(hand_in, _)| hand_ins[*hand_in].has_handed_in) {
        hand_ins[*hand_in].owners.iter().for_each(|&owner| by_captain[people.captain(owner)].push(score));
    }
    let score_of = |person: usize| {
        let mut counted = by_captain[people.captain(person)].iter().copied();
        let mut score = counted.next().unwrap_or(&scored[person].1).clone();
        counted.for_each(|other| add(&mut score, other));
        let is_open = people.team(person).iter().any(|&member| hand_ins[member].may_have_more);
        for subtask in score.tasks.iter_mut().flat_map(|task| &mut task.subtasks) {
            subtask.is_undecided |= is_open && subtask.points() < subtask.max_points;
        }
        score
    };
    (0..people.names.len()).map(score_of).collect()
}

fn add(score: &mut Score, other: &Score) {
    let merit = |it: &SubtaskScore| (it.points(), it.judgement.share.clone(), it.judgement.verdict != Verdict::Missing);
    for (own, other) in score.tasks.iter_mut().flat_map(|task| &mut task.subtasks).zip(other.subtasks()) {
        let is_other_better = merit(other) > merit(own);
        let (best, worse) = if is_other_better { (other, &*own) } else { (&*own, other) };
        // What is not final may still turn out to be the best.
        let is_open = best.is_final() && !worse.is_final() && best.points() < best.max_points;
        *own = SubtaskScore {
            awaits_judge: best.awaits_judge || is_open && worse.awaits_judge,
            is_undecided: best.is_undecided || is_open && worse.is_undecided,
            ..best.clone()
        };
    }
    let new = Vec::from_iter(other.warnings.iter().filter(|it| !score.warnings.contains(it)).cloned());
    score.warnings.extend(new);
}
