//! Checkers: one file for each built-in task, and the stock ones for organizers' tasks.

mod cases;
mod checker;
mod chocolate;
mod comet;
mod cube;
pub(crate) mod dice;
#[cfg(test)]
pub(crate) mod games_testing;
mod guards;
mod planes;
pub(crate) mod pointing;
mod polynomial;
mod pot;
mod rejection;
mod sprouts;
pub(crate) mod stock;
pub(crate) mod stones;
mod tokens;
mod winning_moves;
mod wolves;

pub(crate) use checker::Checker;
pub(crate) use rejection::Rejection;
