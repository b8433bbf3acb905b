//! One subtask as its card shows it. A verdict's page also uses it, to offer the next step.

use jiff::Timestamp;

use super::dates::percent;
use super::visitor::Visitor;
use crate::base::{Verdict, message};
use crate::server::http::Refusal;
use crate::server::rules::{Rules, ServedTask};
use crate::server::state::{OpenInput, SubtaskChange, SubtaskStatus};
use crate::task::statement;

pub(super) struct Card<'a> {
    v: &'a Visitor,
    served: &'a ServedTask,
    pub(super) status: SubtaskStatus,
    /// The name of the input before the open one.
    pub(super) earlier_input: Option<String>,
}

impl<'a> Card<'a> {
    pub(super) fn new(v: &'a Visitor, served: &'a ServedTask, status: SubtaskStatus) -> Self {
        Self { v, served, status, earlier_input: None }
    }

    pub(super) fn id(&self) -> u32 {
        self.status.score.id
    }

    pub(super) fn is_solved(&self) -> bool {
        self.status.score.verdict() == Verdict::Accepted
    }

    pub(super) fn limits(&self) -> Option<String> {
        statement::limits(&self.served.task, self.id(), self.v.language)
    }

    /// The value beside the best one, in an optimisation task.
    pub(super) fn measure(&self) -> Option<String> {
        Some(self.v.tell(&self.status.score.judgement.measure.as_ref()?.describe()))
    }

    pub(super) fn solved_inputs(&self) -> Option<String> {
        self.v.solved_inputs(self.status.solved_inputs, self.served.input_count(self.id()))
    }

    pub(super) fn scores_the_worst(&self) -> bool {
        !self.served.scores_inputs_apart(self.id())
    }

    pub(super) fn requirement(&self) -> Option<String> {
        let id = self.status.score.unmet_requirement?;
        Some(self.v.tell(&message!("This subtask earns points only once you have passed subtask {id}.", id)))
    }

    /// Whether a new input was asked for just now, and this one was kept instead.
    pub(super) fn was_kept(&self, open: &OpenInput) -> bool {
        self.v.query.number("kept").is_ok_and(|kept| kept == Some(open.attempt.id))
    }

    /// The seconds left of each span of time that the card tells, for the script that counts them down.
    pub(super) fn countdowns(&self) -> String {
        let expiry = self.status.open.iter().flat_map(|open| [open.expiry.end, open.expiry.full_points_end]);
        let ends = expiry.chain([self.status.allowance.wait_until]).flatten();
        Vec::from_iter(ends.map(|end| self.v.seconds_left(end).to_string())).join(" ")
    }

    pub(super) fn change(&self) -> Option<String> {
        Some(self.v.tell(&match self.status.change? {
            SubtaskChange::VoidedInput => Refusal::input_changed().message,
            SubtaskChange::InputCount => message!(
                "The organizers have changed how many inputs this subtask has, and its points go by the new number."
            ),
        }))
    }

    /// Whether the button for a new input is of use, now or after the wait.
    pub(super) fn offers_input(&self) -> bool {
        let SubtaskStatus { is_closed, allowance, .. } = &self.status;
        !is_closed && !allowance.is_exhausted() && !allowance.wait_until.is_some_and(|end| self.is_closed_by(end))
    }

    /// What keeps the contestant from a new input, or from answering the open one.
    pub(super) fn obstacle(&self) -> Option<String> {
        let (v, allowance) = (self.v, &self.status.allowance);
        let holds_up = |open: &OpenInput| allowance.for_answering(&open.attempt).wait_until.is_some();
        Some(v.tell(&match allowance.wait_until {
            _ if self.status.is_closed => return None,
            _ if allowance.is_exhausted() => Refusal::no_attempts_left().message,
            Some(end) if self.is_closed_by(end) => {
                message!("After several wrong outputs you have to wait, and submitting closes before the wait ends.")
            }
            Some(end) if self.loses_points_by(end) => message!(
                "After several wrong outputs you have to wait until {time}. That is after the deadline for full points.",
                time = v.time(end)
            ),
            Some(end) if self.status.open.as_ref().is_some_and(holds_up) => message!(
                "After several wrong outputs you have to wait. You can submit again in {wait}, at {time}.",
                wait = v.time_left(end),
                time = v.time(end)
            ),
            Some(end) => message!(
                "After several wrong outputs you have to wait. You can generate the next input in {wait}, at {time}.",
                wait = v.time_left(end),
                time = v.time(end)
            ),
            None => return None,
        }))
    }

    pub(super) fn attempts_left(&self) -> Option<u32> {
        self.status.allowance.attempts_left.filter(|_| self.offers_input())
    }

    /// The warning that the input outlasts the full points.
    pub(super) fn full_points(&self, open: &OpenInput) -> Option<String> {
        let (v, end) = (self.v, open.expiry.full_points_end?);
        let (left, time) = (v.time_left(end), v.time(end));
        Some(v.tell(&match &self.served.info().late_share {
            share if share.is_zero() => {
                message!("Full points end sooner: in {left}, at {time}. After that an output earns none.", left, time)
            }
            share => message!(
                "Full points end sooner: in {left}, at {time}. After that an output earns {percent} % of them.",
                left,
                time,
                percent = percent(share)
            ),
        }))
    }

    /// Whether an output earns full points now, and no longer at `time`.
    fn loses_points_by(&self, time: Timestamp) -> bool {
        let share = |time| self.v.state.rules.late_share(self.served.info(), self.v.person.as_ref(), time);
        share(self.v.now).is_none() && share(time).is_some()
    }

    fn is_closed_by(&self, time: Timestamp) -> bool {
        Rules::deadlines(&self.served.info().series, self.v.person.as_ref()).closed_since(time).is_some()
    }
}
