//! The scoring policy: how verdicts and times become points and ranks.
//!
//! `score`, `grade`, `run` and the server all go through it. It judges nothing, and reads no file and no clock.

mod award;
mod deadlines;
mod disclosure;
mod extension;
mod records;
mod score;
mod scoreboard;
mod subtask;

pub(crate) use award::Award;
pub(crate) use deadlines::Deadlines;
pub(crate) use extension::Extension;
pub(crate) use records::Records;
pub(crate) use score::{ByHand, Score, SubtaskScore, Subtotal, TaskScore};
pub(crate) use scoreboard::{Standing, counted_series, rank};
pub(crate) use subtask::{awaits_judge, best_output, if_lost, score_subtask, worst_input};
#[cfg(feature = "server")]
pub(crate) use {
    deadlines::is_in_time,
    disclosure::on_fixed_input,
    scoreboard::{CountedSeries, Ranked, counted_tasks, ranked},
    subtask::{Counted, ScoredOutput, counted_output},
};
