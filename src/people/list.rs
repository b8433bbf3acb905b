//! The people of a class, and which of them a name in a folder or a file stands for.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::index::{Index, Match, sorted_parts};
use super::platform::Download;
use super::teams::Teams;
use crate::base::Message;
use crate::base::file_kind::split_archive;
use crate::base::spelling::{plain, split_copy_number};
use crate::base::text::{escape, nearest};

/// How many names may be compared for all "did you mean" together, since each compares with every name.
const MAX_COMPARISONS: usize = 20_000;

pub(crate) struct People {
    pub(crate) names: Vec<String>,
    index: Index,
    teams: Teams,
    /// Whether the names are a roster's. Otherwise they are folders', with whatever a platform has added.
    pub(crate) is_roster: bool,
    comparisons: AtomicUsize,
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
    /// `aliases` come with their owners' positions in `names`, and `teams` in the order of those.
    pub(crate) fn of_roster<'a>(
        names: Vec<String>,
        aliases: impl IntoIterator<Item = (usize, &'a str)>,
        teams: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let mut people = Self { is_roster: true, ..Self::of_folders(names) };
        people.teams = Teams::new(teams.into_iter().chain(std::iter::repeat("")).take(people.names.len()));
        for (owner, alias) in aliases {
            if alias.contains('+') {
                people.teams.add_joint_alias(owner, alias)
            } else {
                people.index.add(owner, alias)
            }
        }
        people
    }

    pub(crate) fn of_folders(names: Vec<String>) -> Self {
        let index = Index::of(names.iter().map(String::as_str));
        Self { teams: Teams::new(names.iter().map(|_| "")), names, index, is_roster: false, comparisons: 0.into() }
    }

    /// Whose name the text holds.
    pub(crate) fn find(&self, text: &str) -> Match {
        self.index.find(text)
    }

    /// The first of the person's team, or the person.
    pub(crate) fn captain(&self, person: usize) -> usize {
        self.teams.captain(person)
    }

    /// The person and their teammates.
    pub(crate) fn team(&self, person: usize) -> &[usize] {
        self.teams.of(person)
    }

    /// The people whom a team's title, or a name like `A + B`, stands for together.
    pub(crate) fn find_together(&self, text: &str) -> Option<Vec<usize>> {
        self.teams.find(text, &self.index).filter(|_| self.is_roster && Download::read(text).is_none())
    }

    /// The name that each person's inputs are made from, given those that they have `stored`.
    pub(crate) fn seed_names(&self, stored: &[Option<&str>]) -> Vec<String> {
        let own = |name: &String| Download::of_moodle(name).map_or(&**name, |account| account.person).to_owned();
        let names = Vec::from_iter(self.names.iter().map(own));
        if self.is_roster {
            return self.teams.seed_names(&names, stored);
        }
        let stored = stored.iter().copied().chain(std::iter::repeat(None));
        names.into_iter().zip(stored).map(|(name, stored)| stored.map_or(name, str::to_owned)).collect()
    }

    /// Whose each of the `texts` is, which lie side by side. `is_known` tells the words that are no part of a name.
    pub(crate) fn find_all(&self, texts: &[&str], is_known: &dyn Fn(&str) -> bool) -> Vec<Match> {
        self.index.find_all(texts, is_known)
    }

    /// Whether a name from Moodle or Canvas gives the account of any of the people. `None` for a name of another form.
    pub(crate) fn has_account(&self, text: &str) -> Option<bool> {
        self.index.has_account(text).map(|has_account| has_account || self.index.is_exact(text))
    }

    pub(crate) fn is_alias_of_account(&self, text: &str) -> bool {
        self.index.is_alias_of_account(text)
    }

    /// Finds the owners of the `written` names, which are normalised.
    pub(crate) fn assign<'a>(&self, written: impl IntoIterator<Item = &'a str>) -> Assignment<'a> {
        let written = Vec::from_iter(BTreeSet::from_iter(written));
        let mut assignment = Assignment::default();
        let stem = |&name: &&'a str| split_archive(name).filter(|_| !self.index.is_exact(name)).map_or(name, |it| it.0);
        let found = self.find_all(&Vec::from_iter(written.iter().map(stem)), &|_| false);
        for (&name, found) in written.iter().zip(found) {
            let found = match found {
                // A folder `Jan` need not be that of `Jan Novák`.
                Match::One { rest, .. } if !self.is_roster && !is_mere_version(&rest) => Match::Nobody,
                found => found,
            };
            match found {
                Match::One { owner, .. } => drop(assignment.owners.insert(name, owner)),
                Match::Several(owners) => drop(assignment.unassigned.insert(name, owners)),
                Match::Nobody | Match::Perhaps(_) => drop(assignment.unassigned.insert(name, Vec::new())),
            }
        }
        if !self.is_roster && !assignment.unassigned.is_empty() {
            self.assign_to_holders(&written, &mut assignment);
        }
        assignment
    }

    /// As [`Self::assign`], for names that an earlier roster had. One that is gone belongs to a new one that is like
    /// it, if neither is like any other.
    pub(crate) fn assign_respelled<'a>(&self, former: &'a [String]) -> Assignment<'a> {
        let mut assignment = self.assign(former.iter().map(String::as_str));
        // A leaver's name is not handed to somebody who has kept their own.
        let kept = BTreeSet::from_iter(
            assignment.owners.iter().filter(|(name, it)| self.names[**it] == **name).map(|it| *it.1),
        );
        for (name, _) in assignment.owners.extract_if(.., |name, it| kept.contains(it) && self.names[*it] != *name) {
            assignment.unassigned.insert(name, Vec::new());
        }
        let taken = BTreeSet::from_iter(assignment.owners.values().copied());
        let new = Vec::from_iter((0..self.names.len()).filter(|person| self.is_roster && !taken.contains(person)));
        let gone = Vec::from_iter(assignment.unassigned.keys().copied());
        // So many changes make another class.
        if new.len() * gone.len() > MAX_COMPARISONS {
            return assignment;
        }
        let pairs = gone.iter().flat_map(|&name| new.iter().map(move |&person| (name, person)));
        let alike = Vec::from_iter(pairs.filter(|&(name, person)| is_respelling(name, &self.names[person])));
        for &(name, person) in &alike {
            if alike.iter().filter(|other| other.0 == name || other.1 == person).count() == 1 {
                assignment.unassigned.remove(name);
                assignment.owners.insert(name, person);
            }
        }
        assignment
    }

    /// Gives each name that is left to the one folder that holds it.
    fn assign_to_holders<'a>(&self, written: &[&'a str], assignment: &mut Assignment<'a>) {
        let index = Index::of(written.iter().copied());
        let mut holders = BTreeMap::<_, Vec<_>>::new();
        let folders = Vec::from_iter(self.names.iter().map(String::as_str));
        for (holder, found) in index.find_all(&folders, &|_| false).into_iter().enumerate() {
            if let Match::One { owner, .. } = found {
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
    pub(crate) fn distribute<T: Clone>(
        &self,
        mut by_name: BTreeMap<String, Vec<T>>,
        source: &'static str,
        remarks: &mut Remarks,
    ) -> (Vec<Vec<T>>, Vec<String>) {
        let mut own = vec![Vec::new(); self.names.len()];
        by_name.retain(|name, rows| {
            let together = self.find_together(name);
            together.iter().flatten().for_each(|&owner| own[owner].extend(rows.iter().cloned()));
            together.is_none()
        });
        let written = Vec::from_iter(by_name.keys().cloned());
        let Assignment { owners, unassigned } = self.assign(written.iter().map(String::as_str));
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
        if self.comparisons.fetch_add(candidates.len(), Ordering::Relaxed) + candidates.len() > MAX_COMPARISONS {
            return None;
        }
        nearest(typed, candidates.iter().map(String::as_str)).map(escape)
    }
}

/// Whether two names differ by a slip or two, or by parts that only one of them has. Numbers are never slips.
fn is_respelling(one: &str, other: &str) -> bool {
    let (one_parts, other_parts) = (sorted_parts(one), sorted_parts(other));
    let shared = one_parts.iter().filter(|part| other_parts.contains(part)).count();
    let digits = |name: &str| String::from_iter(name.chars().filter(char::is_ascii_digit));
    let slips = |one: &str, other: &str| strsim::damerau_levenshtein(one, other);
    let slips = slips(&plain(one), &plain(other)).min(slips(&one_parts.join(" "), &other_parts.join(" ")));
    shared >= 2 && shared == one_parts.len().min(other_parts.len())
        || digits(one) == digits(other) && slips <= (one.chars().count() / 4).min(2)
}

/// Whether what stands beside a folder's name only tells one of its versions.
fn is_mere_version(rest: &str) -> bool {
    rest.starts_with('/') || split_copy_number(rest).map_or(rest, |(rest, _)| rest).is_empty()
}
