//! Which output decides a subtask: each input counts at its best, and the subtask at its worst input.

use super::score::SubtaskScore;
use crate::base::{Judgement, Points, Verdict, message};
use crate::task::group::{Group, GroupScore};
use crate::task::{Subtask, TestId};

/// One output for one input, with what the subtask would earn by it alone, lateness included.
pub(crate) struct ScoredOutput<S> {
    pub(crate) test: TestId,
    /// What the caller knows it by, such as a submission.
    #[cfg_attr(not(feature = "server"), allow(dead_code, reason = "only the server reads it"))]
    pub(crate) source: S,
    pub(crate) score: SubtaskScore,
}

/// The output that decides a subtask. It has no source where an input has no output at all.
pub(crate) type Counted<S> = ScoredOutput<Option<S>>;

/// Finds the output that decides the subtask with the inputs `tests`. `outputs` come oldest first.
///
/// Of equal inputs the first decides. A judge error is the worst of inputs, so that it is never hidden behind a
/// contestant's mistake.
#[cfg(any(feature = "server", test))]
pub(crate) fn counted_output<S>(
    subtask: &Subtask,
    tests: &[TestId],
    outputs: impl IntoIterator<Item = ScoredOutput<S>>,
) -> Counted<S> {
    let mut outputs = Vec::from_iter(outputs);
    let inputs = tests.iter().map(|&test| {
        let mut own = Vec::from_iter(outputs.extract_if(.., |output| output.test == test));
        if own.is_empty() {
            return without_output(subtask, test, Judgement::rejected(Verdict::Missing, ""));
        }
        let scores = own.iter().map(|output| &output.score);
        let (best, awaits_judge) = (best_output(scores.clone()), awaits_judge(scores));
        let ScoredOutput { source, score, .. } = own.swap_remove(best);
        ScoredOutput { test, source: Some(source), score: SubtaskScore { awaits_judge, ..score } }
    });
    worst(subtask, inputs)
}

/// Whether the judge has failed on one of an input's outputs that could earn more than all the others do.
pub(crate) fn awaits_judge<'a>(outputs: impl Iterator<Item = &'a SubtaskScore> + Clone) -> bool {
    let failed = outputs.clone().filter(|score| score.judgement.verdict == Verdict::JudgeError);
    let reachable = failed.map(|score| &score.max_points * score.late_share.as_ref().unwrap_or(&Points::whole(1)));
    reachable.max().is_some_and(|reachable| outputs.into_iter().all(|score| score.points() < reachable))
}

/// The worst of a subtask's inputs, with the points of them all. It awaits the judge if any of them does.
fn worst<S>(subtask: &Subtask, inputs: impl Iterator<Item = Counted<S>>) -> Counted<S> {
    let mut inputs = Vec::from_iter(inputs);
    let rank = |input: &Counted<S>| (input.score.judgement.verdict != Verdict::JudgeError, merit(&input.score));
    let Some(worst) = (0..inputs.len()).min_by_key(|&position| rank(&inputs[position])) else {
        let judgement = Judgement::judge_error("the subtask has no input");
        return without_output(subtask, TestId::first_of(subtask.id), judgement);
    };
    let scores = Vec::from_iter(inputs.iter().map(|input| &input.score));
    let awaits_judge = scores.iter().any(|score| score.awaits_judge);
    let score = match subtask.group.as_deref() {
        Some((group, _)) if group.input_count() != scores.len() => {
            SubtaskScore::new(subtask, Judgement::judge_error("the package has other inputs now; generate again"))
        }
        Some((group, full)) if scores[worst].judgement.verdict != Verdict::JudgeError => {
            SubtaskScore { awaits_judge, ..by_group(group, full, &scores, scores[worst].clone()) }
        }
        _ => SubtaskScore { awaits_judge, ..scores[worst].clone() },
    };
    ScoredOutput { score, ..inputs.swap_remove(worst) }
}

/// The score of the `worst` input, with the share that a package's own rules give to all the `inputs`.
fn by_group(group: &Group, full: &Points, inputs: &[&SubtaskScore], mut worst: SubtaskScore) -> SubtaskScore {
    let score = |share_of: fn(&SubtaskScore) -> Points| {
        group.score(&mut inputs.iter().map(|input| (input.judgement.verdict, share_of(input))))
    };
    let GroupScore { is_passed, points } = score(|input| input.judgement.share.clone());
    let is_late = inputs.iter().any(|input| input.late_share.is_some());
    let after_lateness = is_late.then(|| score(SubtaskScore::share_after_lateness).points);
    worst.late_share = after_lateness.and_then(|left| left.share_of(&points)).or(worst.late_share);
    let share = points.share_of(full).unwrap_or(Points::whole(is_passed.into()));
    if share >= Points::whole(1) {
        worst.judgement = Judgement::scored(share, "");
    } else if !share.is_zero() || worst.judgement.verdict.passes() {
        worst.judgement = Judgement { verdict: Verdict::Partial, share, ..worst.judgement };
    }
    SubtaskScore { is_passed, is_undecided: inputs.iter().any(|input| input.is_undecided), ..worst }
}

fn without_output<S>(subtask: &Subtask, test: TestId, judgement: Judgement) -> Counted<S> {
    ScoredOutput { test, source: None, score: SubtaskScore::new(subtask, judgement) }
}

/// Orders scores by their points. The share breaks ties, as between two outputs that are too late for any points.
fn merit(score: &SubtaskScore) -> (Points, Points) {
    (score.points(), score.judgement.share.clone())
}

/// The position of the best of one input's outputs, which come oldest first. Of equal ones the latest counts.
pub(crate) fn best_output<'a>(outputs: impl Iterator<Item = &'a SubtaskScore>) -> usize {
    outputs.enumerate().max_by_key(|(_, score)| merit(score)).map_or(0, |(position, _)| position)
}

/// [`worst_input`] for outputs that are all on time.
pub(crate) fn score_subtask(subtask: &Subtask, judged: Vec<(TestId, Judgement)>) -> SubtaskScore {
    let scored = judged.into_iter().map(|(test, judgement)| (test, SubtaskScore::new(subtask, judgement)));
    worst_input(subtask, scored.collect())
}

/// The score of a subtask of which only the first inputs are `judged`, if the others cannot earn it any points.
pub(crate) fn if_lost(subtask: &Subtask, tests: &[TestId], judged: &[(TestId, Judgement)]) -> Option<SubtaskScore> {
    judged.last().filter(|(_, last)| last.share.is_zero())?;
    let untried = tests[judged.len()..].iter().map(|&test| (test, Judgement::accepted()));
    let score = score_subtask(subtask, judged.iter().cloned().chain(untried).collect());
    score.judgement.share.is_zero().then_some(score)
}

/// The score of a subtask that has one output for each input. Where there are several, a loss names its input.
pub(crate) fn worst_input(subtask: &Subtask, scored: Vec<(TestId, SubtaskScore)>) -> SubtaskScore {
    let has_several = scored.len() > 1;
    let inputs = scored.into_iter().map(|(test, score)| ScoredOutput { test, source: Some(()), score });
    let ScoredOutput { test, mut score, .. } = worst(subtask, inputs);
    if has_several && !score.judgement.is_accepted() {
        let named = match (format!("{test}.in"), &score.judgement.message) {
            (input, cause) if cause.is_empty() && score.judgement.measure.is_some() => {
                message!("the worst input is {input}", input)
            }
            (input, cause) => message!("{input}: {cause}", input, cause),
        };
        score.judgement.message = Judgement::rejected(score.judgement.verdict, named).message;
    }
    score
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The deciding input and output among two inputs. An output is its input, share and late share;
    /// a share that is no number stands for a judge error.
    fn counted(outputs: &[(u32, &str, &str)]) -> (u32, Option<usize>) {
        let (subtask, test) = (Subtask::judged(1, Points::whole(6)), |part| TestId { subtask: 1, part });
        let outputs = outputs.iter().enumerate().map(|(source, &(part, share, late))| {
            let judgement =
                Points::parse(share).map_or(Judgement::judge_error(""), |share| Judgement::scored(share, ""));
            let score = SubtaskScore { late_share: Points::parse(late), ..SubtaskScore::new(&subtask, judgement) };
            ScoredOutput { test: test(part), source, score }
        });
        let counted = counted_output(&subtask, &[test(1), test(2)], outputs);
        (counted.test.part, counted.source)
    }

    #[test]
    fn the_worst_input_counts_at_its_best() {
        assert_eq!(counted(&[]), (1, None));
        assert_eq!(counted(&[(1, "1", "")]), (2, None));
        assert_eq!(counted(&[(1, "1", ""), (2, "1/2", ""), (2, "0", "")]), (2, Some(1)));
        assert_eq!(counted(&[(1, "0", ""), (1, "0", ""), (2, "0", "")]), (1, Some(1)));
    }

    #[test]
    fn a_late_output_counts_only_if_it_earns_more() {
        assert_eq!(counted(&[(1, "1", ""), (2, "1/2", ""), (2, "1", "1/3")]), (2, Some(1)));
        assert_eq!(counted(&[(1, "1", ""), (2, "1/4", ""), (2, "1", "1/3")]), (2, Some(2)));
    }

    #[test]
    fn points_await_the_judge_only_if_the_failed_output_could_raise_them() {
        let subtask = Subtask::judged(1, Points::whole(6));
        let awaits = |share, late_share| {
            let judged = SubtaskScore::new(&subtask, Judgement::scored(Points::parse(share).unwrap(), ""));
            let failed = SubtaskScore::new(&subtask, Judgement::judge_error(""));
            awaits_judge([judged, SubtaskScore { late_share: Points::parse(late_share), ..failed }].iter())
        };
        assert_eq!(
            [awaits("1/2", ""), awaits("1", ""), awaits("1/2", "1/2"), awaits("1/3", "1/2")],
            [true, false, false, true]
        );
    }

    #[test]
    fn a_judge_error_is_not_hidden_behind_another_inputs_mistake() {
        assert_eq!(counted(&[(1, "0", ""), (2, "error", "")]), (2, Some(1)));
    }
}
