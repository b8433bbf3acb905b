//! The list of a contest's contestants.

use std::collections::HashMap;
use std::path::Path;

use crate::base::text::{normalize_name, quote};
use crate::base::{Result, fail};
use crate::people::People;
use crate::system::file;
use crate::tables::table;

/// A name in one column, or in two as school systems and platforms export it.
pub(crate) const FORMS: [table::Form<3>; 6] = [
    (["contestant", "", "alias"], 1),
    (["first name", "last name", "alias"], 2),
    (["first name", "surname", "alias"], 2),
    (["given name", "family name", "alias"], 2),
    (["krestni jmeno", "prijmeni", "alias"], 2),
    (["jmeno", "prijmeni", "alias"], 2),
];

pub(crate) struct Roster {
    /// At least one, normalised, and in the file's order.
    pub(crate) names: Vec<String>,
    /// Each alias with the index of its owner in `names`.
    aliases: Vec<(usize, String)>,
    /// The titles of the other columns.
    pub(crate) columns: Vec<String>,
    /// Each contestant's cells in the other columns, by name.
    pub(crate) details: HashMap<String, Vec<String>>,
}

impl Roster {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let table = table::read_any(path, &FORMS)?;
        let mut roster =
            Self { names: Vec::new(), aliases: Vec::new(), columns: table.other_columns, details: HashMap::new() };
        // Windows and macOS would give two names that differ only in letter case one folder.
        let mut lines_by_name = HashMap::new();
        for table::Row { line, cells: [name, family_name, aliases], others } in table.rows {
            let name = normalize_name(&format!("{name} {family_name}"));
            let place = format!("{}: line {line}", file::name(path));
            if name.is_empty() {
                fail!("{place}: the contestant's name is missing");
            }
            if name.chars().any(char::is_control) {
                fail!("{place}: the name {} holds a control character", quote(name.as_bytes()));
            }
            let aliases = aliases.split(['|', ';', '\n']).map(normalize_name).filter(|alias| !alias.is_empty());
            let aliases = Vec::from_iter(aliases);
            for name in aliases.iter().chain([&name]) {
                if let Some(first) = lines_by_name.insert(name.to_lowercase(), line).filter(|&first| first != line) {
                    fail!("{place}: {} is already on line {first}; make the two names differ", quote(name.as_bytes()));
                }
            }
            roster.aliases.extend(aliases.into_iter().map(|alias| (roster.names.len(), alias)));
            roster.details.insert(name.clone(), others);
            roster.names.push(name);
        }
        if roster.names.is_empty() {
            fail!("{}: the column `contestant` holds no name", file::name(path));
        }
        Ok(roster)
    }

    pub(crate) fn people(&self) -> People {
        People::of_roster(self.names.clone(), self.aliases.iter().map(|(owner, alias)| (*owner, alias.as_str())))
    }
}
