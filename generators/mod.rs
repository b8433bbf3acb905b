//! Seeded generators, one file a task.
//!
//! The same stream must give the same input on every platform, for ever. So no hash-map order,
//! no transcendental floats and no unstable sort with visible ties. A generator calls no solver, which
//! somebody may want to improve. To improve a generator, raise [`Generator::LATEST_VERSION`] and
//! keep the old code for the old number.

#[cfg(test)]
mod belief_tests;
mod chocolate;
mod comet;
mod cube;
mod dice;
mod games;
mod generator;
mod guards;
mod number_lists;
mod planes;
mod planting;
mod pointing;
mod polynomial;
mod pot;
pub(crate) mod small;
mod sprouts;
mod stones;
#[cfg(test)]
mod testing;
pub(crate) mod tiny;
mod tokens;
mod wolves;

pub(crate) use generator::Generator;
