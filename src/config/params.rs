//! A subtask's `params` as `tasks.toml` has them, with the place of each.

use std::ops::Range;

use toml::Value;

use super::schema::{ParamTable, SubtaskEntry, TaskEntry};
use super::source::Source;
use crate::base::{ParamError, Params, Result};
use crate::task::placeholders::{ParamValues, SEEDS, SUBTASK};

/// Hands the table to a generator's `read_limits`, and shows a refusal at its key, or at `span`
/// if that key is missing.
pub(super) fn read<T>(
    source: &Source,
    table: &ParamTable,
    span: Range<usize>,
    known: &[&str],
    read_limits: impl FnOnce(&Params) -> Result<T, ParamError>,
) -> Result<T> {
    let plain = table.iter().map(|(key, value)| (key.get_ref().clone(), serde_json::json!(value.get_ref())));
    Params::new(plain.collect(), known).and_then(|params| read_limits(&params)).map_err(|error| {
        let entry = table.get_key_value(error.key.as_str());
        let span = entry.map_or(span, |(key, value)| if error.is_unknown { key.span() } else { value.span() });
        source.error(span, error.problem, error.fix)
    })
}

/// A subtask's `params`, with those of its task that it does not give itself.
pub(super) fn of_subtask(task: &TaskEntry, subtask: &SubtaskEntry) -> ParamTable {
    let mut table = subtask.params.as_ref().map_or_else(ParamTable::new, |own| own.get_ref().clone());
    for (key, value) in task.params.iter().flat_map(|shared| shared.get_ref()) {
        table.entry(key.clone()).or_insert_with(|| value.clone());
    }
    table
}

/// The values as placeholders stand for them.
pub(super) fn values(source: &Source, table: &ParamTable) -> Result<ParamValues> {
    if let Some(key) = table.keys().find(|key| key.get_ref() == SUBTASK || SEEDS.contains(&key.get_ref().as_str())) {
        return Err(source.error(key.span(), format!("`{{{key}}}` has a meaning already"), "choose another name"));
    }
    Ok(table.iter().map(|(key, value)| (key.get_ref().clone(), text_of(value.get_ref()))).collect())
}

/// A number has no exponent, so that `1e9` is a whole one. A list has spaces between its items.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Float(number) => number.to_string(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text_of)).join(" "),
        other => other.to_string(),
    }
}

/// The values for the statement, which is about all subtasks: of numbers the one furthest from 0, and
/// of others the last.
pub(super) fn widest<'a>(subtasks: impl Iterator<Item = &'a ParamValues>) -> ParamValues {
    let size = |text: &str| text.parse::<f64>().ok().map(f64::abs);
    let mut widest = ParamValues::new();
    for (key, value) in subtasks.flatten() {
        if widest.get(key).and_then(|old| size(old)).zip(size(value)).is_none_or(|(old, new)| new >= old) {
            widest.insert(key.clone(), value.clone());
        }
    }
    widest
}
