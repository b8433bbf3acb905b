//! The keys of `tasks.toml`, as written. An unknown key is an error.

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::base::params::ParamTable;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub(super) format: Option<i64>,
    pub(super) practice_seed: Option<String>,
    #[serde(default)]
    pub(super) series: Vec<SeriesEntry>,
    #[serde(default)]
    pub(super) task: Vec<Spanned<TaskEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SeriesEntry {
    pub(super) id: Spanned<String>,
    pub(super) title: Option<Spanned<Value>>,
    pub(super) time_zone: Option<Spanned<String>>,
    pub(super) published: Option<Spanned<Value>>,
    pub(super) deadline: Option<Spanned<Value>>,
    pub(super) late_deadline: Option<Spanned<Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TaskEntry {
    pub(crate) id: Spanned<String>,
    pub(crate) code: Option<Spanned<String>>,
    pub(crate) series: Option<Spanned<String>>,
    pub(crate) title: Option<Spanned<Value>>,
    pub(crate) late_share: Option<Spanned<Value>>,
    pub(crate) input_validity: Option<Spanned<Value>>,
    /// The built-in task behind it; by default the one named like its id.
    pub(crate) builtin: Option<Spanned<String>>,
    pub(crate) generator_version: Option<Spanned<u32>>,
    #[serde(default)]
    pub(crate) subtask: Vec<Spanned<SubtaskEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SubtaskEntry {
    /// By default, one more than the subtask before it.
    pub(crate) id: Option<Spanned<u32>>,
    pub(crate) points: Spanned<Value>,
    /// How many inputs it has.
    pub(crate) inputs: Option<Spanned<u32>>,
    pub(crate) params: Option<Spanned<ParamTable>>,
}
