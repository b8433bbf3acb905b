//! The scoring policy: how verdicts and times become points and ranks.
//!
//! `score`, `grade`, `run` and the server all go through it. It judges nothing, and reads no file and no clock.

mod award;
mod deadlines;
mod disclosure;
mod ranks;
mod records;
mod score;
mod series;
mod subtask;

pub(crate) use award::Award;
pub(crate) use deadlines::Deadlines;
pub(crate) use ranks::{Standing, rank};
pub(crate) use records::Records;
pub(crate) use score::{ByHand, Score, SubtaskScore, Subtotal, TaskScore};
pub(crate) use series::counted_series;
pub(crate) use subtask::{best_output, score_subtask, worst_input};
#[cfg(feature = "server")]
pub(crate) use {
    deadlines::is_in_time,
    disclosure::on_fixed_input,
    ranks::ranked,
    subtask::{Counted, ScoredOutput, counted_output},
};
