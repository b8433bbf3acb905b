//! The list of a contest's contestants.

use std::collections::HashMap;
use std::path::Path;

use crate::base::text::{normalize_name, quote};
use crate::base::{Result, fail};
use crate::system::{file, table};

/// The names in a CSV's `contestant` column: at least one, normalised, and in the file's order.
pub(crate) fn read(path: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    // Windows and macOS would give two names that differ only in letter case one folder.
    let mut lines_by_name = HashMap::new();
    for table::Row { line, cells: [name] } in table::read(path, ["contestant"], 1)? {
        let name = normalize_name(&name);
        let place = format!("{}: line {line}", file::name(path));
        if name.chars().any(char::is_control) {
            fail!("{place}: the name {} holds a control character", quote(name.as_bytes()));
        }
        if let Some(first) = lines_by_name.insert(name.to_lowercase(), line) {
            fail!("{place}: {} is already on line {first}; make the two names differ", quote(name.as_bytes()));
        }
        names.push(name);
    }
    if names.is_empty() {
        fail!("{}: the column `contestant` holds no name", file::name(path));
    }
    Ok(names)
}
