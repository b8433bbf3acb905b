//! Grading what contestants handed in.

pub(crate) mod class;
pub(crate) mod hand_points;
pub(crate) mod judging;
pub(crate) mod pipeline;
pub(crate) mod previous;
pub(crate) mod rejections;
pub(crate) mod scope;
pub(crate) mod submission;
pub(crate) mod times;
