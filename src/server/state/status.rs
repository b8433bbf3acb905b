//! Where one person stands in one subtask, and what they can do next. A page's card and the API both show it.

use std::sync::Arc;

use jiff::Timestamp;

use super::app_state::AppState;
use super::inputs::InputState;
use crate::base::Result;
use crate::scoring::SubtaskScore;
use crate::server::rules::{Allowance, Expiry, OwnWork, ServedTask};
use crate::server::store::{Attempt, Submission};
use crate::task::{Subtask, TestId};

pub(crate) struct SubtaskStatus {
    /// The result that counts, with any points given by hand.
    pub(crate) score: SubtaskScore,
    /// The submission that it comes from.
    pub(crate) counted: Option<Submission>,
    /// The input that decides the result, which is also the next to be handed out.
    pub(crate) test: TestId,
    pub(crate) solved_inputs: usize,
    pub(crate) is_closed: bool,
    pub(crate) allowance: Allowance,
    pub(crate) open: Option<OpenInput>,
    pub(crate) change: Option<SubtaskChange>,
}

/// An input that waits for an output.
pub(crate) struct OpenInput {
    pub(crate) attempt: Attempt,
    pub(crate) expiry: Expiry,
    /// Unknown while its generator fails.
    pub(crate) size: Option<u64>,
}

/// What the organizers have done to the subtask since the person's latest input was made.
#[derive(Clone, Copy)]
pub(crate) enum SubtaskChange {
    VoidedInput,
    InputCount,
}

impl SubtaskStatus {
    pub(crate) async fn read(
        state: &AppState,
        work: &OwnWork,
        served: &Arc<ServedTask>,
        subtask: &Subtask,
        now: Timestamp,
    ) -> Result<Self> {
        let (rules, person, task) = (&state.rules, &work.person, served.info());
        let is_closed = rules.check_open(&task.series, Some(person), now).is_err();
        let allowance = state.allowance(person, task, subtask.id, now).await?;
        let latest = state.store.latest_attempt(person.id, &task.id, subtask.id).await?;
        let is_recounted = |attempt: &Attempt| ![0, served.input_count(subtask.id)].contains(&attempt.input_count);
        let mut change = latest.as_ref().is_some_and(is_recounted).then_some(SubtaskChange::InputCount);
        let mut open = None;
        if let Some(attempt) = latest.filter(|it| it.is_open_at(now) && !is_closed && !allowance.is_exhausted()) {
            let expiry = rules.expiry(task, person, &attempt, now);
            match state.input_state(served, &attempt).await {
                Some(InputState::Void) => change = Some(SubtaskChange::VoidedInput),
                Some(InputState::Ready { size }) => open = Some(OpenInput { attempt, expiry, size: Some(size) }),
                None => open = Some(OpenInput { attempt, expiry, size: None }),
            }
        }
        let progress = work.subtask_score(&state.scorer(), served, subtask);
        Ok(Self {
            score: progress.score,
            counted: progress.source.cloned(),
            test: progress.test,
            solved_inputs: served.solved_inputs(subtask.id, &work.submissions),
            is_closed,
            allowance,
            open,
            change,
        })
    }
}
