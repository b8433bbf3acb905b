//! Noticing that nearly all outputs are rejected. Right work scores nothing against other inputs than it answers,
//! and the points alone do not show that.

use std::collections::BTreeMap;

use crate::base::{Message, Verdict, message};
use crate::task::TestId;

/// By task id and input, how the outputs that reached a checker fared.
#[derive(Default)]
pub(crate) struct Rejections(BTreeMap<(String, TestId), Tally>);

#[derive(Clone, Copy, Default)]
struct Tally {
    checked: usize,
    rejected: usize,
}

/// Where the inputs came from.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    pub(crate) is_stored: bool,
    pub(crate) is_personal: bool,
    pub(crate) is_practice: bool,
}

impl Tally {
    fn describe(self) -> Message {
        message!("{part} of {whole}", part = self.rejected, whole = self.checked)
    }

    fn is_nearly_all(self, least_checked: usize) -> bool {
        self.checked >= least_checked && 5 * self.rejected >= 4 * self.checked
    }
}

impl Rejections {
    /// `malformed` counts, because another input often has another number of answers.
    pub(super) fn count(&mut self, task: &str, test: TestId, verdict: Verdict) {
        let tally = self.0.entry((task.to_owned(), test)).or_default();
        tally.checked += usize::from(verdict != Verdict::JudgeError);
        tally.rejected += usize::from(matches!(verdict, Verdict::Wrong | Verdict::Malformed));
    }

    /// What may have happened. `personal_flag` is the command's option for personal inputs.
    pub(crate) fn warning(&self, source: Source, personal_flag: &str) -> Option<Message> {
        let inputs = self.0.iter().filter(|(_, tally)| tally.is_nearly_all(2));
        let mut counts = Vec::from_iter(inputs.map(|((task, test), tally)| {
            message!("{count} for {input}", count = tally.describe(), input = format!("{task}/{test}"))
        }));
        let sum = |count: fn(&Tally) -> usize| self.0.values().map(count).sum();
        let all = Tally { checked: sum(|tally| tally.checked), rejected: sum(|tally| tally.rejected) };
        if counts.is_empty() && all.is_nearly_all(3) {
            counts.push(all.describe());
        }
        let inputs = match source {
            Source { is_stored: true, .. } => {
                message!(
                    "--tests may not be the set that was handed out, or was made again with another seed or generator"
                )
            }
            Source { is_practice: true, .. } => {
                message!(
                    "they may be for a secret seed (--seed, --seed-file) or a stored set (--tests) or another \
                 --generator-version, or the generator or its parameters may have changed"
                )
            }
            _ => {
                message!(
                    "the seed may be another, or the generator (--generator-version) or its parameters may have changed \
                 since the inputs were handed out (--tests judges against the stored ones)"
                )
            }
        };
        let people = match source {
            Source { is_personal: true, .. } => {
                message!("names may be spelled otherwise than in the roster, or everybody got the same inputs")
            }
            Source { is_stored: true, .. } => message!("each contestant may have a set of their own"),
            _ => message!("each contestant may have inputs of their own ({personal_flag})", personal_flag),
        };
        (!counts.is_empty()).then(|| {
            let counts = Message::list(counts);
            message!(
                "nearly all outputs are wrong ({counts}); if they answer other inputs, {inputs}; or {people}",
                counts,
                inputs,
                people
            )
        })
    }
}
