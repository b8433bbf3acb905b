//! A task: its description, and the parts that it is assembled from, each built in or a program.

mod assembly;
mod fixed;
pub(crate) mod group;
mod handed_out;
mod identity;
mod info;
mod inputs;
pub(crate) mod mix_up;
pub(crate) mod package;
mod picture;
pub(crate) mod placeholders;
mod plan;
mod programs;
pub(crate) mod protocol;
pub(crate) mod public;
pub(crate) mod recipe;
mod series;
pub(crate) mod statement;
pub(crate) mod tex;
mod throwaway;
mod version;

pub(crate) use assembly::Task;
pub(crate) use fixed::Sample;
pub(crate) use fixed::withhold_other_tasks_inputs;
pub(crate) use identity::DataFolders;
pub(crate) use info::{DEFAULT_INPUT_VALIDITY, Grading, Subtask, TaskInfo, Void};
#[cfg(test)]
pub(crate) use plan::{Plan, Planned};
pub(crate) use series::Series;
pub(crate) use version::WantedVersion;

pub(crate) use crate::parts::{Instance, Origin, Role, Solution, TestId};
