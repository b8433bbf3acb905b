//! The list of a contest's contestants.

use std::collections::HashMap;
use std::path::Path;

use super::person::Platform;
use super::sheet::position;
use super::table::{self, Column};
use crate::base::spelling::plain;
use crate::base::text::{normalize_name, quote};
use crate::base::{Language, Result, fail};
use crate::people::People;
use crate::system::file;

/// What Moodle's worksheet calls the time of a hand-in.
pub(crate) const MOODLE_TIME: [&str; 3] =
    ["last modified (submission)", "posledni zmena (odevzdany ukol)", "posledni zmena (odevzdani)"];

#[derive(Default)]
pub(crate) struct Roster {
    /// Normalised, and in the file's order.
    pub(crate) names: Vec<String>,
    /// Each alias with the index of its owner in `names`.
    aliases: Vec<(usize, String)>,
    /// The titles of the other columns.
    pub(crate) columns: Vec<String>,
    /// Each contestant's cells in the other columns, by name.
    pub(crate) details: HashMap<String, Vec<String>>,
    /// By name, the number that Moodle's worksheet has for a person.
    pub(crate) moodle_ids: HashMap<String, String>,
    /// Whether it is a worksheet that has hand-in times too.
    pub(crate) has_times: bool,
}

impl Roster {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let table = table::read(path, [Column::optional(&["alias"])])?;
        let columns = Vec::from_iter(table.other_columns.into_iter().map(|(_, title)| title));
        let is_from_moodle = table.platform == Some(Platform::Moodle);
        let has_times = is_from_moodle && position(&columns, &MOODLE_TIME).is_some();
        let mut roster = Self { columns, has_times, ..Self::default() };
        // Windows and macOS would give two names that differ only in letter case one folder.
        let mut lines_by_name = HashMap::new();
        for table::Row { line, person, cells: [aliases], others, .. } in table.rows {
            let name = person.name;
            let place = format!("{}: line {line}", file::name(path));
            if name.is_empty() {
                fail!("{place}: the contestant's name is missing");
            }
            if name.chars().any(char::is_control) {
                fail!("{place}: the name {} holds a control character", quote(name.as_bytes()));
            }
            let aliases = aliases
                .split(['|', ';', '\n'])
                .chain([&*person.alias])
                .map(normalize_name)
                .filter(|alias| !alias.is_empty());
            let aliases = Vec::from_iter(aliases);
            // An alias like `A + B` is that of joint work, which several have.
            for name in aliases.iter().filter(|alias| !alias.contains('+')).chain([&name]) {
                if let Some(first) = lines_by_name.insert(name.to_lowercase(), line).filter(|&first| first != line) {
                    fail!("{place}: {} is already on line {first}; make the two names differ", quote(name.as_bytes()));
                }
            }
            roster.aliases.extend(aliases.into_iter().map(|alias| (roster.names.len(), alias)));
            roster.moodle_ids.extend((is_from_moodle && !person.id.is_empty()).then(|| (name.clone(), person.id)));
            roster.details.insert(name.clone(), others);
            roster.names.push(name);
        }
        if roster.names.is_empty() {
            fail!("{}: the column `contestant` holds no name", file::name(path));
        }
        Ok(roster)
    }

    pub(crate) fn people(&self) -> People {
        let column = position(&self.columns, &["team", "teams", "team name", "tym", "group name"]);
        let teams = self.names.iter().filter_map(|name| Some(self.details[name][column?].as_str()));
        People::of_roster(self.names.clone(), self.aliases.iter().map(|(owner, alias)| (*owner, alias.as_str())), teams)
    }

    /// The person's own language, if the roster has that.
    pub(crate) fn language(&self, name: &str) -> Option<Language> {
        let cell = &self.details[name][position(&self.columns, &["language", "lang", "jazyk"])?];
        let is_named = |language: &Language| {
            plain(language.name()) == plain(cell) || format!("{language:?}").eq_ignore_ascii_case(cell)
        };
        Language::of_tag(cell).or_else(|| Language::ALL.into_iter().find(is_named))
    }

    /// The position of one of the other columns.
    pub(crate) fn column(&self, title: &str) -> Result<usize> {
        let Some(column) = position(&self.columns, &[title]) else {
            let others = Vec::from_iter(self.columns.iter().map(|title| quote(title.as_bytes()))).join(", ");
            let others =
                if others.is_empty() { "give a --roster that has it".to_owned() } else { format!("it has {others}") };
            fail!("the roster has no column {}; {others}", quote(title.as_bytes()))
        };
        Ok(column)
    }
}
