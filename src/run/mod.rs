//! Testing a contestant's program: `run` scores it or saves its outputs, `pack` zips those, and `stress` looks for a
//! small input that breaks it.

pub(crate) mod outputs;
pub(crate) mod pack;
pub(crate) mod program;
mod saved;
pub(crate) mod score;
pub(crate) mod stress;
