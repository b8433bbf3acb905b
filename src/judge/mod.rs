//! The work behind the commands: test sets, submissions, scoring, running and verifying.

pub(crate) mod class;
pub(crate) mod grading;
pub(crate) mod hand_points;
pub(crate) mod mix_up;
pub(crate) mod names;
pub(crate) mod previous;
pub(crate) mod program;
pub(crate) mod rejections;
pub(crate) mod roster;
pub(crate) mod run;
pub(crate) mod scope;
pub(crate) mod scoring;
pub(crate) mod shrink;
pub(crate) mod strength;
pub(crate) mod stress;
pub(crate) mod submission;
pub(crate) mod test_set;
pub(crate) mod times;
pub(crate) mod verify;
