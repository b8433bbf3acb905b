//! The people of a class, and which of them a name in a folder or a file stands for.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::index::{Index, Match};
use crate::base::Message;
use crate::base::file_kind::split_archive;
use crate::base::spelling::split_copy_number;
use crate::base::text::{escape, nearest};

/// How many names may be compared for all "did you mean" together, since each compares with every name.
const MAX_COMPARISONS: usize = 20_000;

pub(crate) struct People {
    pub(crate) names: Vec<String>,
    index: Index,
    /// Whether the names are a roster's. Otherwise they are folders', with whatever a platform has added.
    pub(crate) is_roster: bool,
    comparisons_left: Cell<usize>,
}

/// What a report says about a class as a whole.
#[derive(Default)]
pub(crate) struct Remarks {
    pub(crate) notes: Vec<Message>,
    pub(crate) matches: Vec<Inexact>,
}

/// A match that was not exact.
#[derive(serde::Serialize)]
pub(crate) struct Inexact {
    /// Where the name was, such as `times file`.
    pub(crate) source: &'static str,
    pub(crate) written: String,
    pub(crate) name: String,
}

impl fmt::Display for Inexact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` in the {} is `{}`", escape(&self.written), self.source, escape(&self.name))
    }
}

/// Whose the names in one file are.
#[derive(Default)]
pub(crate) struct Assignment<'a> {
    pub(crate) owners: BTreeMap<&'a str, usize>,
    /// The names that fit nobody or several people, with those people.
    pub(crate) unassigned: BTreeMap<&'a str, Vec<usize>>,
}

impl People {
    /// `aliases` come with their owners' positions in `names`.
    pub(crate) fn of_roster<'a>(names: Vec<String>, aliases: impl IntoIterator<Item = (usize, &'a str)>) -> Self {
        let mut people = Self { is_roster: true, ..Self::of_folders(names) };
        aliases.into_iter().for_each(|(owner, alias)| people.index.add(owner, alias));
        people
    }

    pub(crate) fn of_folders(names: Vec<String>) -> Self {
        let index = Index::of(names.iter().map(String::as_str));
        Self { names, index, is_roster: false, comparisons_left: MAX_COMPARISONS.into() }
    }

    /// Whose name the text holds.
    pub(crate) fn find(&self, text: &str) -> Match {
        self.index.find(text)
    }

    /// Whether a name from Moodle or Canvas gives the account of any of the people. `None` for a name of another form.
    pub(crate) fn has_account(&self, text: &str) -> Option<bool> {
        self.index.find_account(text).map(|found| found != Match::Nobody || self.index.is_exact(text))
    }

    /// Finds the owners of the `written` names, which are normalised.
    pub(crate) fn assign<'a>(&self, written: impl IntoIterator<Item = &'a str>) -> Assignment<'a> {
        let written = Vec::from_iter(BTreeSet::from_iter(written));
        let mut assignment = Assignment::default();
        for &name in &written {
            let stem = split_archive(name).map_or(name, |(stem, _)| stem);
            let found = match self.find(if self.index.is_exact(name) { name } else { stem }) {
                // A folder `Jan` need not be that of `Jan Novák`.
                Match::One { rest, .. } if !self.is_roster && !is_mere_version(&rest) => Match::Nobody,
                found => found,
            };
            match found {
                Match::One { owner, .. } => drop(assignment.owners.insert(name, owner)),
                Match::Several(owners) => drop(assignment.unassigned.insert(name, owners)),
                Match::Nobody => drop(assignment.unassigned.insert(name, Vec::new())),
            }
        }
        if !self.is_roster && !assignment.unassigned.is_empty() {
            self.assign_to_holders(&written, &mut assignment);
        }
        assignment
    }

    /// Gives each name that is left to the one folder that holds it.
    fn assign_to_holders<'a>(&self, written: &[&'a str], assignment: &mut Assignment<'a>) {
        let index = Index::of(written.iter().copied());
        let mut holders = BTreeMap::<_, Vec<_>>::new();
        for (holder, folder) in self.names.iter().enumerate() {
            if let Match::One { owner, .. } = index.find(folder) {
                holders.entry(written[owner]).or_default().push(holder);
            }
        }
        for (name, holders) in holders {
            match (assignment.unassigned.get_mut(name).filter(|fitting| fitting.is_empty()), &holders[..]) {
                (Some(_), &[holder]) => {
                    assignment.unassigned.remove(name);
                    assignment.owners.insert(name, holder);
                }
                (Some(fitting), _) => *fitting = holders,
                (None, _) => {}
            }
        }
    }

    /// Hands the rows of a file, the `source`, to their owners. Also returns the names that are nobody's.
    pub(crate) fn distribute<T>(
        &self,
        by_name: BTreeMap<String, Vec<T>>,
        source: &'static str,
        remarks: &mut Remarks,
    ) -> (Vec<Vec<T>>, Vec<String>) {
        let written = Vec::from_iter(by_name.keys().cloned());
        let Assignment { owners, unassigned } = self.assign(written.iter().map(String::as_str));
        let mut own = Vec::from_iter(self.names.iter().map(|_| Vec::new()));
        for (written, rows) in by_name {
            let Some(&owner) = owners.get(written.as_str()) else { continue };
            own[owner].extend(rows);
            let name = self.names[owner].clone();
            remarks.matches.extend((written != name).then_some(Inexact { source, written, name }));
        }
        for (name, fitting) in &unassigned {
            let note = format!("`{}` is in the {source} but {}", escape(name), self.why_nobodys(name, fitting));
            remarks.notes.push(note.into());
        }
        (own, unassigned.into_keys().map(str::to_owned).collect())
    }

    /// Why a name that fits the `fitting` people, who are none or several, is nobody's. It follows the name.
    pub(crate) fn why_nobodys(&self, written: &str, fitting: &[usize]) -> String {
        if !fitting.is_empty() {
            return format!("fits several people ({}), so it is nobody's", self.listed(fitting));
        }
        let meant = self.nearest(written, &self.names).map_or(String::new(), |meant| format!(" (is it `{meant}`?)"));
        format!("{}{meant}", if self.is_roster { "fits nobody in the roster" } else { "handed nothing in" })
    }

    /// The first few of these people, for a message.
    pub(crate) fn listed(&self, people: &[usize]) -> String {
        const SHOWN: usize = 5;
        let shown = people.iter().take(SHOWN).map(|&owner| format!("`{}`", escape(&self.names[owner])));
        Vec::from_iter(shown.chain((people.len() > SHOWN).then(|| "…".to_owned()))).join(", ")
    }

    /// The candidate that `typed` may be a slip for, escaped. In a large class only the first few get an answer.
    pub(crate) fn nearest(&self, typed: &str, candidates: &[String]) -> Option<String> {
        self.comparisons_left.set(self.comparisons_left.get().checked_sub(candidates.len())?);
        nearest(typed, candidates.iter().map(String::as_str)).map(escape)
    }
}

/// Whether what stands beside a folder's name only tells one of its versions.
fn is_mere_version(rest: &str) -> bool {
    rest.starts_with('/') || split_copy_number(rest).map_or(rest, |(rest, _)| rest).is_empty()
}
