//! What `verify` found in one task.

use super::findings::{CheckResult, Status};
use super::solutions::Row;

#[derive(Default)]
pub(crate) struct TaskReport {
    pub(crate) id: String,
    pub(crate) checks: Vec<CheckResult>,
    /// The ids of the columns of `solutions`, after the one for the samples.
    pub(crate) subtasks: Vec<u32>,
    pub(crate) solutions: Vec<Row>,
    pub(crate) warnings: Vec<String>,
}

impl TaskReport {
    pub(crate) fn failed(&self) -> impl Iterator<Item = &CheckResult> {
        self.checks.iter().filter(|check| check.status == Status::Failed)
    }
}
