//! Teams, whose members share their inputs and points, and work that several people hand in together.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::index::{Index, Match, sorted_parts};

pub(super) struct Teams {
    /// For each person, the first of their team. Somebody with no team is their own.
    captains: Vec<usize>,
    /// By captain.
    members: BTreeMap<usize, Vec<usize>>,
    /// By captain.
    titles: HashMap<usize, String>,
    /// The people whom a team's title or an alias like `A + B` stands for, by its sorted parts.
    by_name: HashMap<Vec<String>, Vec<usize>>,
}

impl Teams {
    /// `titles` has each person's team, which may be empty.
    pub(super) fn new<'a>(titles: impl IntoIterator<Item = &'a str>) -> Self {
        let (captains, members, titles_by_captain, by_name) = Default::default();
        let mut teams = Self { captains, members, titles: titles_by_captain, by_name };
        for (person, title) in titles.into_iter().enumerate() {
            // A dash is how a sheet says "none".
            let (parts, mut captain) = (sorted_parts(title), person);
            if !parts.is_empty() {
                let members = teams.by_name.entry(parts.clone()).or_default();
                members.push(person);
                captain = members[0];
                teams.titles.insert(captain, parts.join(" "));
            }
            teams.captains.push(captain);
            teams.members.entry(captain).or_default().push(person);
        }
        teams
    }

    pub(super) fn add_joint_alias(&mut self, owner: usize, alias: &str) {
        self.by_name.entry(sorted_parts(alias)).or_default().push(owner);
    }

    pub(super) fn captain(&self, person: usize) -> usize {
        self.captains[person]
    }

    pub(super) fn of(&self, person: usize) -> &[usize] {
        &self.members[&self.captains[person]]
    }

    /// The people whom a name like `A + B`, `Alfa` or `homework-4-alfa` stands for together.
    pub(super) fn find(&self, text: &str, index: &Index) -> Option<Vec<usize>> {
        let named = |text: &str| self.by_name.get(&sorted_parts(text)).cloned();
        if text.contains('+') && !index.is_exact(text) {
            let owner = |piece| if let Match::One { owner, .. } = index.find(piece) { Some(owner) } else { None };
            let pieces = text.split('+').map(owner).collect::<Option<BTreeSet<_>>>().filter(|owners| owners.len() > 1);
            return named(text).or(pieces.map(Vec::from_iter));
        }
        if self.by_name.is_empty() || index.find(text) != Match::Nobody {
            return None;
        }
        // After other words, a bare number may be anything.
        let is_title = |start: &str, end: &str| {
            end.contains(char::is_alphabetic)
                || matches!(&sorted_parts(start)[..], [word] if word == "team" || word == "tym")
        };
        let splits = text.match_indices([' ', '-', '_']).map(|(place, _)| text.split_at(place));
        named(text).or_else(|| splits.filter(|(start, end)| is_title(start, end)).find_map(|(_, end)| named(end)))
    }

    /// The name that each person's inputs are made from. A team keeps that which most of its members have `stored`,
    /// and no two teams get the same.
    pub(super) fn seed_names(&self, names: &[String], stored: &[Option<&str>]) -> Vec<String> {
        let mut teams = Vec::from_iter(&self.members);
        teams.sort_by_key(|(_, members)| Reverse(members.len()));
        let (mut taken, mut by_captain) = (HashSet::new(), HashMap::new());
        for (captain, members) in teams {
            let mut own = Vec::from_iter(members.iter().filter_map(|&person| *stored.get(person)?));
            let all = own.clone();
            own.sort_by_key(|name| Reverse(all.iter().filter(|other| *other == name).count()));
            let fresh = self.titles.get(captain).map_or(names[*captain].clone(), |title| format!("team {title}"));
            let numbered = (2..).map(|number| format!("{fresh} {number}"));
            let mut choices = own.into_iter().map(str::to_owned).chain([fresh.clone()]).chain(numbered);
            by_captain.insert(captain, choices.find(|name| taken.insert(name.clone())).unwrap_or_default());
        }
        self.captains.iter().map(|captain| by_captain[captain].clone()).collect()
    }
}
