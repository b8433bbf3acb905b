//! `tasks.toml`: finding it, reading it into a contest, and showing its mistakes at their line.

mod args;
#[cfg(test)]
mod built_in_tests;
mod checker;
mod contest;
mod folder;
mod generator;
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

pub(crate) use contest::Contest;
