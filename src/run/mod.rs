//! Testing a contestant's program: `run` scores it, and `stress` looks for a small input that breaks it.

pub(crate) mod program;
pub(crate) mod score;
pub(crate) mod stress;
