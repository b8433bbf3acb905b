//! A list of names as a teacher pastes it.

use crate::base::Result;
use crate::base::spelling::plain;
use crate::base::text::normalize_name;
use crate::tables::roster::FORMS;
use crate::tables::table;

/// What may head a single column of pasted names.
const TITLES: [&str; 6] = ["name", "full name", "jmeno", "cele jmeno", "jmeno a prijmeni", "prijmeni a jmeno"];

/// The names in a pasted text: those of a roster if it has one's header, and otherwise one from each line.
pub(super) fn names(text: &str) -> Result<Vec<String>> {
    let rows = match table::has_header(text, &FORMS) {
        true => Vec::from_iter(table::parse(text.as_bytes(), &FORMS)?.rows.iter().map(|row| row.cells[..2].join(" "))),
        false => Vec::from_iter(text.lines().map(|line| table::pasted_cells(line).join(" "))),
    };
    let mut names = rows.iter().map(|row| normalize_name(row)).filter(|name| !name.is_empty()).peekable();
    names.next_if(|first| TITLES.contains(&plain(first).as_str()));
    Ok(names.collect())
}
