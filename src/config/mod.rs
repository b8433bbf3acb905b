//! `tasks.toml`: finding it, reading it into a contest, and showing its mistakes at their line.

mod args;
mod attempts;
#[cfg(test)]
mod built_in_tests;
mod checker;
mod contest;
mod folder;
mod generator;
pub(crate) mod handout;
mod mistakes;
mod names;
mod params;
mod programs;
mod recipe;
mod schema;
mod series;
mod source;
mod subtask;
mod task;
mod values;

#[cfg(feature = "server")]
pub(crate) use attempts::AttemptLimits;
pub(crate) use contest::Contest;
