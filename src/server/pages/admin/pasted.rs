//! A list of names as a teacher pastes it.

use crate::base::Result;
use crate::base::text::normalize_name;
use crate::tables::table;

/// The names in a pasted text: those of a roster if it has one's header, and otherwise one from each line.
pub(super) fn names(text: &str) -> Result<Vec<String>> {
    let rows = match table::has_header(text) {
        true => Vec::from_iter(table::parse(text.as_bytes(), [])?.rows.into_iter().map(|row| row.person.name)),
        false => Vec::from_iter(text.lines().map(|line| table::pasted_cells(line).join(" "))),
    };
    Ok(rows.iter().map(|row| normalize_name(row)).filter(|name| !name.is_empty()).collect())
}
