//! One file a task: the reference, an independent brute force and the known-wrong solutions.

mod budget;
mod chocolate;
mod comet;
mod cube;
mod dice;
mod guards;
mod planes;
mod pointing;
mod polynomial;
mod pot;
mod solver;
mod sprouts;
mod stones;
mod tokens;
mod wolves;

pub(crate) use budget::Budget;
pub(crate) use solver::Solver;
