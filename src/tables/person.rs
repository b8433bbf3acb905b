//! Whom a table's row is about, whether a teacher, Moodle, Canvas or GitHub Classroom wrote the table.

use std::collections::{HashMap, HashSet};

use super::sheet::position;
use crate::base::text::normalize_name;

/// The titles of a name's one column, or of its two. The first that a header has counts.
const NAME_COLUMNS: [&[&[&str]]; 4] = [
    &[&["contestant"]],
    // GitHub Classroom's `name` is that of the profile, and often empty.
    &[&["identifier"], &["github username"]],
    &[&["first name", "given name", "krestni jmeno", "jmeno"], &["last name", "surname", "family name", "prijmeni"]],
    &[&[
        "full name",
        "cely nazev",
        "cele jmeno",
        "jmeno a prijmeni",
        "prijmeni a jmeno",
        "student",
        "student name",
        "name",
        "jmeno",
        "soutezici",
        "zak",
    ]],
];
pub(super) const NAME_FORMS: usize = NAME_COLUMNS.len();
const GITHUB: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Platform {
    Moodle,
    Canvas,
}

#[derive(Default)]
pub(crate) struct Person {
    /// Normalised. Namesakes on a platform have their login or number in brackets after it.
    pub(crate) name: String,
    /// What to look for among people who are known already: the name, or a namesake's account as a download has it.
    pub(crate) as_written: String,
    /// The platform's number for them.
    pub(crate) id: String,
    /// What the platform's downloads call them.
    pub(crate) alias: String,
    email: String,
}

/// Where a header has what tells the person.
pub(super) struct PersonColumns {
    name: Vec<usize>,
    login: Option<usize>,
    id: Option<usize>,
    email: Option<usize>,
    pub(super) platform: Option<Platform>,
}

impl PersonColumns {
    /// `None` unless the header has the name in this `form`, which is below [`NAME_FORMS`].
    pub(super) fn find(header: &[String], form: usize) -> Option<Self> {
        let at = |titles: &[&str]| position(header, titles);
        let mut name = NAME_COLUMNS[form].iter().map(|titles| at(titles)).collect::<Option<Vec<_>>>()?;
        let login = name.pop_if(|_| form == GITHUB);
        let moodle =
            at(&["last modified (grade)", "posledni zmena (hodnoceni)"]).and(at(&["identifier", "identifikator"]));
        let canvas = at(&["sis login id", "section"]).and(at(&["student", "lastname"])).and(at(&["id"]));
        let platform = moodle.map(|_| Platform::Moodle).or(canvas.map(|_| Platform::Canvas));
        let email = at(&["email address", "e-mailova adresa", "sis login id"]);
        Some(Self { name, login, id: moodle.or(canvas), email, platform })
    }

    pub(super) fn of_name(&self) -> &[usize] {
        &self.name
    }

    /// `None` for the rows of Canvas that are about no pupil: its points possible, its settings and its test student.
    pub(super) fn read(&self, cells: &[String]) -> Option<Person> {
        let cell = |column: Option<usize>| column.and_then(|column| cells.get(column)).map_or("", String::as_str);
        let mut name = Vec::from_iter(self.name.iter().map(|&column| cell(Some(column)))).join(" ");
        // Moodle writes `Participant 101`.
        let id = cell(self.id).trim_start_matches(|c: char| !c.is_ascii_digit()).to_owned();
        if self.platform == Some(Platform::Canvas) {
            name = name.split_once(", ").map_or(name.clone(), |(family, given)| format!("{given} {family}"));
            if id.is_empty() || name == "Test Student" {
                return None;
            }
        }
        let name = normalize_name(if name.trim().is_empty() { cell(self.login) } else { &name });
        let alias = match self.platform.filter(|_| !id.is_empty()) {
            Some(Platform::Moodle) => format!("{name}_{id}"),
            Some(Platform::Canvas) => id.clone(),
            None => cell(self.login).to_owned(),
        };
        Some(Person { as_written: name.clone(), name, id, alias, email: cell(self.email).to_owned() })
    }

    /// Gives different names to those of one name and different accounts.
    pub(super) fn tell_namesakes_apart<'a>(&self, people: impl Iterator<Item = &'a mut Person>) {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        people
            .filter(|person| !person.id.is_empty())
            .for_each(|it| by_name.entry(it.name.to_lowercase()).or_default().push(it));
        let count =
            |all: &[&mut Person], key: fn(&Person) -> &str| HashSet::<_>::from_iter(all.iter().map(|it| key(it))).len();
        for namesakes in by_name.into_values().filter(|all| count(all, |it| &it.id) > 1) {
            // Moodle's number changes with each assignment, and a person's inputs go by their name.
            let has_logins =
                count(&namesakes, login) == namesakes.len() && namesakes.iter().all(|it| !login(it).is_empty());
            for person in namesakes {
                let Person { name, id, .. } = &*person;
                let (as_written, mark) = match self.platform {
                    Some(Platform::Moodle) => {
                        (format!("{name}_{id}_assignsubmission_file"), if has_logins { login(person) } else { id })
                    }
                    _ => (format!("{name}_{id}_0_"), id.as_str()),
                };
                (person.name, person.as_written) = (format!("{name} ({mark})"), as_written);
            }
        }
    }
}

fn login(person: &Person) -> &str {
    person.email.split('@').next().unwrap_or_default()
}
