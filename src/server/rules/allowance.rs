//! The growing wait and the cap on attempts, which keep a subtask from being won by guessing.

use jiff::{SignedDuration, Timestamp};

use crate::config::AttemptLimits;
use crate::server::http::{Refusal, Reply};
use crate::server::store::{Attempt, Failures};

/// The wait stops doubling here, unless the first is longer.
const LONGEST_WAIT: SignedDuration = SignedDuration::from_hours(24);

/// What one person may still try in one subtask, at one moment. The default has no limit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Allowance {
    pub(crate) attempts_left: Option<u32>,
    /// The end of a wait that is under way. It is a whole second, as the pages and the API show it.
    pub(crate) wait_until: Option<Timestamp>,
    /// The attempts spent, where anything is limited.
    pub(crate) spent: Option<u32>,
}

impl Allowance {
    pub(crate) fn new(limits: AttemptLimits, failures: Failures, now: Timestamp) -> Self {
        let attempts_left = limits.max_attempts.map(|most| most.saturating_sub(failures.spent));
        let wait_until = wait_after(limits, failures.wrong)
            .and_then(|wait| Timestamp::from_second(failures.last_wrong_at?.checked_add(wait).ok()?.as_second()).ok());
        let wait_until = wait_until.filter(|&end| now < end && attempts_left != Some(0));
        Self { attempts_left, wait_until, spent: Some(failures.spent) }
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        self.attempts_left == Some(0)
    }

    /// The allowance for answering this attempt. An attempt from before database version 4 is exempt from the wait.
    pub(crate) fn for_answering(self, attempt: &Attempt) -> Self {
        Self { wait_until: self.wait_until.filter(|_| attempt.input_count > 0), ..self }
    }

    /// Refuses a new input or an upload during a wait, or with no attempt left. `now` is as in [`Self::new`].
    pub(crate) fn check(&self, now: Timestamp) -> Reply<()> {
        match self.wait_until {
            _ if self.is_exhausted() => Err(Refusal::no_attempts_left()),
            Some(end) => Err(Refusal::must_wait(end.as_second() - now.as_second())),
            None => Ok(()),
        }
    }
}

fn wait_after(limits: AttemptLimits, wrong_outputs: u32) -> Option<SignedDuration> {
    let doublings = wrong_outputs.checked_sub(limits.free_attempts).filter(|_| !limits.first_wait.is_zero())?;
    Some(limits.first_wait.saturating_mul(1 << doublings.min(30)).min(LONGEST_WAIT.max(limits.first_wait)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_up_to_a_day() {
        let limits = AttemptLimits { free_attempts: 3, first_wait: SignedDuration::from_mins(1), max_attempts: None };
        let minutes = [2, 3, 4, 5, 13, 14, u32::MAX].map(|wrong| wait_after(limits, wrong).map(|wait| wait.as_mins()));
        assert_eq!(minutes, [None, Some(1), Some(2), Some(4), Some(1024), Some(1440), Some(1440)]);
    }
}
