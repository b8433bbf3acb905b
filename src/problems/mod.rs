//! What each built-in task is: its input, its answer, and their text forms.
//!
//! Whatever a generator calls here is frozen with it: its results are part of the released inputs.

pub(crate) mod bit_board;
pub(crate) mod cases;
pub(crate) mod chocolate;
pub(crate) mod comet;
pub(crate) mod cube;
pub(crate) mod dice;
pub(crate) mod games;
pub(crate) mod guards;
mod limits;
pub(crate) mod number_lists;
pub(crate) mod planes;
pub(crate) mod pointing;
pub(crate) mod polynomial;
pub(crate) mod pot;
mod problem;
pub(crate) mod reals;
mod shrinking;
pub(crate) mod sprouts;
pub(crate) mod stones;
pub(crate) mod tokens;
pub(crate) mod wolves;

pub(crate) use problem::{Problem, Sample};
