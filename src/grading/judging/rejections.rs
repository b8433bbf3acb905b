//! Noticing that nearly all outputs are rejected, though they fit no other inputs that are known. They may still
//! answer some, and the points alone do not show that.

use std::collections::BTreeMap;

use super::unit::Judged;
use crate::base::{Message, Verdict, message};
use crate::grading::source::Source;

/// How the outputs that reached a checker fared.
#[derive(Clone, Copy, Default)]
struct Tally {
    checked: usize,
    /// `malformed` counts, because another input often has another number of answers.
    rejected: usize,
}

impl Tally {
    fn describe(self) -> Message {
        message!("{part} of {whole}", part = self.rejected, whole = self.checked)
    }

    fn is_nearly_all(self, least_checked: usize) -> bool {
        self.checked >= least_checked && 5 * self.rejected >= 4 * self.checked
    }
}

pub(super) fn warning(judged: &[Judged], source: &Source) -> Option<Message> {
    let (mut by_input, mut all) = (BTreeMap::<_, Tally>::new(), Tally::default());
    for Judged { unit, attempts, .. } in judged.iter().filter(|one| !one.unit.is_joint()) {
        for attempt in
            attempts.iter().filter(|it| it.file.is_some() && it.score.judgement.verdict != Verdict::JudgeError)
        {
            for tally in [by_input.entry((unit.task_id(), unit.test)).or_default(), &mut all] {
                tally.checked += 1;
                tally.rejected += usize::from(attempt.is_rejected());
            }
        }
    }
    let inputs = by_input.iter().filter(|(_, tally)| tally.is_nearly_all(2));
    let mut counts = Vec::from_iter(inputs.map(|((task, test), tally)| {
        message!("{count} for {input}", count = tally.describe(), input = format!("{task}/{test}"))
    }));
    if counts.is_empty() && all.is_nearly_all(3) {
        counts.push(all.describe());
    }
    let cause = match source {
        Source::Set(_) | Source::Sets(_) => message!("the test set may not be the one that was handed out (--tests)"),
        Source::Seed(seeded) if seeded.is_practice => {
            message!("they may be for a secret seed (--seed, --seed-file) or a stored set (--tests)")
        }
        Source::Seed(_) => {
            message!("the seed may be another, or the generator may have changed since the inputs were handed out")
        }
    };
    (!counts.is_empty()).then(|| {
        message!(
            "nearly all outputs are wrong ({counts}); if they answer other inputs, {cause}",
            counts = Message::list(counts),
            cause
        )
    })
}
