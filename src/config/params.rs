//! A subtask's `params` as `tasks.toml` has them, with the place of each.

use std::ops::Range;

use super::schema::ParamTable;
use super::source::Source;
use crate::base::{ParamError, Params, Result};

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
