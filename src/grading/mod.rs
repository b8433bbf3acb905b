//! Grading what contestants handed in. [`pipeline`] has the steps in their order.

pub(crate) mod class;
pub(crate) mod hand_points;
pub(crate) mod judging;
pub(crate) mod pipeline;
pub(crate) mod previous;
pub(crate) mod scope;
pub(crate) mod season;
mod sharing;
pub(crate) mod source;
pub(crate) mod submission;
pub(crate) mod times;
