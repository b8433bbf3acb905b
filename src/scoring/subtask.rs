//! Which output decides a subtask: each input counts at its best, and the subtask at its worst input.

use std::collections::BTreeMap;

use super::score::SubtaskScore;
use crate::base::{Judgement, Points, Verdict, message};
use crate::task::{Subtask, TestId};

/// One output for one input, with what the subtask would earn by it alone, lateness included.
pub(crate) struct ScoredOutput<S> {
    pub(crate) test: TestId,
    /// What the caller knows it by, such as a submission.
    pub(crate) source: S,
    pub(crate) score: SubtaskScore,
}

/// The output that decides a subtask. It has no source where an input has no output at all.
pub(crate) type Counted<S> = ScoredOutput<Option<S>>;

/// Finds the output that decides the subtask with the inputs `tests`. `outputs` come oldest first.
///
/// Of equal outputs for one input the latest counts, and of equal inputs the first. A judge error is
/// the worst of inputs, so that it is never hidden behind a contestant's mistake.
pub(crate) fn counted_output<S>(
    subtask: &Subtask,
    tests: &[TestId],
    outputs: impl IntoIterator<Item = ScoredOutput<S>>,
) -> Counted<S> {
    let mut best = BTreeMap::<_, Counted<S>>::new();
    for ScoredOutput { test, source, score } in outputs {
        if best.get(&test).is_none_or(|best| merit(&best.score) <= merit(&score)) {
            best.insert(test, ScoredOutput { test, source: Some(source), score });
        }
    }
    let without_output =
        |test, judgement| ScoredOutput { test, source: None, score: SubtaskScore::new(subtask, judgement) };
    let missing = |test| without_output(test, Judgement::rejected(Verdict::Missing, ""));
    let inputs = tests.iter().map(|test| best.remove(test).unwrap_or_else(|| missing(*test)));
    let worst = inputs.min_by_key(|input| (input.score.judgement.verdict != Verdict::JudgeError, merit(&input.score)));
    worst.unwrap_or_else(|| {
        without_output(TestId::first_of(subtask.id), Judgement::judge_error("the subtask has no input"))
    })
}

/// The order of scores: by points, and then by the share, which still tells where lateness leaves none.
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

/// The score of a subtask that has one output for each input. Where there are several, a loss names its input.
pub(crate) fn worst_input(subtask: &Subtask, scored: Vec<(TestId, SubtaskScore)>) -> SubtaskScore {
    let tests = Vec::from_iter(scored.iter().map(|(test, _)| *test));
    let output = |(test, score)| ScoredOutput { test, source: (), score };
    let ScoredOutput { test, mut score, .. } = counted_output(subtask, &tests, scored.into_iter().map(output));
    if tests.len() > 1 && !score.judgement.is_accepted() {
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
    fn a_judge_error_is_not_hidden_behind_another_inputs_mistake() {
        assert_eq!(counted(&[(1, "0", ""), (2, "error", "")]), (2, Some(1)));
    }
}
