//! What an organizer can change. Each function checks one request and gives its edits, for a command or a form to store.

use std::collections::HashSet;
use std::sync::Arc;

use crate::base::text::{escape, normalize_name, quote};
use crate::base::{Result, fail, message};
use crate::scoring::{Award, Extension};
use crate::server::store::{Action, Audience, Edit, Person, Submission, token};
use crate::task::Series;

const MAX_NAME_CHARS: usize = 100;

/// A name with its token. Only a hash is stored, so it can be shown only once.
pub(crate) type NewToken = (String, String);

/// New tokens, and the edits that make them valid.
pub(crate) struct Tokens {
    pub(crate) shown: Vec<NewToken>,
    pub(crate) edits: Vec<Edit>,
}

impl FromIterator<(NewToken, Edit)> for Tokens {
    fn from_iter<I: IntoIterator<Item = (NewToken, Edit)>>(pairs: I) -> Self {
        let (shown, edits) = pairs.into_iter().unzip();
        Self { shown, edits }
    }
}

/// The source of tokens for a command, which shows them once.
pub(crate) fn random_token(_position: usize) -> String {
    token::fresh()
}

fn valid_name(typed: &str) -> Result<String> {
    let name = normalize_name(typed);
    if name.is_empty() || name.chars().count() > MAX_NAME_CHARS || escape(&name) != name {
        fail!(message!(
            "{name} cannot be a name; give 1 to {most} characters, and no control characters",
            name = quote(name.as_bytes()),
            most = MAX_NAME_CHARS
        ));
    }
    Ok(name)
}

/// Drops the `names` that the `known` people have, and returns how many.
pub(crate) fn drop_known(names: &mut Vec<String>, known: &[Person]) -> usize {
    let (known, all) = (HashSet::<_>::from_iter(known.iter().map(|person| &person.name)), names.len());
    names.retain(|name| !known.contains(&normalize_name(name)));
    all - names.len()
}

/// Adds all or none. `token_at` gives the token for each position.
pub(crate) fn add(
    names: &[String],
    is_organizer: bool,
    known: &[Person],
    token_at: impl Fn(usize) -> String,
) -> Result<Tokens> {
    let (known, mut seen) = (HashSet::<_>::from_iter(known.iter().map(|person| &person.name)), HashSet::new());
    let add = |(position, typed): (usize, &String)| {
        let (name, token) = (valid_name(typed)?, token_at(position));
        if !seen.insert(name.clone()) {
            fail!(message!("{name} is given twice, so nobody was added", name));
        }
        if known.contains(&name) {
            fail!("{name} exists already, so nobody was added; `odjudge contestant reset` gives a new token");
        }
        let description = match is_organizer {
            true => message!("Added the organizer {name}.", name = &name),
            false => message!("Added the contestant {name}.", name = &name),
        };
        let action = Action::Add { name: name.clone(), token_hash: token::hash(&token), is_organizer };
        Ok(((name, token), Edit { action, description }))
    };
    names.iter().enumerate().map(add).collect()
}

/// Replaces the people's tokens, which ends their sessions and links.
pub(crate) fn reset(people: &[Person], token_at: impl Fn(usize) -> String) -> Tokens {
    let reset = |(position, Person { id, name, .. }): (usize, &Person)| {
        let token = token_at(position);
        let action = Action::Reset { person: *id, token_hash: token::hash(&token) };
        ((name.clone(), token), Edit { action, description: message!("{name} has a new token.", name) })
    };
    people.iter().enumerate().map(reset).collect()
}

pub(crate) fn rename(person: &Person, typed: &str, known: &[Person]) -> Result<Edit> {
    let name = valid_name(typed)?;
    if known.iter().any(|other| other.name == name && other.id != person.id) {
        fail!(message!("{name} exists already; make the two names differ", name));
    }
    let description = message!("Renamed {old} to {name}.", old = &person.name, name = &name);
    Ok(Edit { action: Action::Rename { person: person.id, name }, description })
}

pub(crate) fn hide(Person { id, name, .. }: &Person, is_hidden: bool) -> Edit {
    let description = match is_hidden {
        true => message!("{name} is hidden from the results.", name),
        false => message!("{name} is back in the results.", name),
    };
    Edit { action: Action::Hide { person: *id, is_hidden }, description }
}

pub(crate) fn set_organizer(Person { id, name, .. }: &Person, is_organizer: bool) -> Edit {
    let description = match is_organizer {
        true => message!("{name} is an organizer now.", name),
        false => message!("{name} is no longer an organizer.", name),
    };
    Edit { action: Action::SetOrganizer { person: *id, is_organizer }, description }
}

pub(crate) fn erase(person: &Person) -> Edit {
    Edit { action: Action::Erase { person: person.id }, description: message!("A person was erased.") }
}

/// Which parts of an earlier award a new one for the same thing leaves as they are.
#[derive(Clone, Copy)]
pub(crate) struct Kept {
    pub(crate) points: bool,
    pub(crate) comment: bool,
}

impl Kept {
    /// The part that the award leaves empty, if it has the other.
    pub(crate) fn left_out_of(Award { given, .. }: &Award) -> Self {
        let (has_points, has_comment) = (given.points.is_some(), !given.comment.is_empty());
        Self { points: !has_points && has_comment, comment: has_points && !has_comment }
    }

    /// The award with the kept parts of the one that the person `has`.
    pub(crate) fn fill(self, mut award: Award, has: &[Award]) -> Award {
        if let Some(old) = has.iter().find(|old| (&old.task, old.subtask) == (&award.task, award.subtask)) {
            if self.points {
                award.given.points.clone_from(&old.given.points);
            }
            if self.comment {
                award.given.comment.clone_from(&old.given.comment);
            }
        }
        award
    }
}

/// Sets the people's extension in one of `all` series, or in each that has a deadline. Zero takes it back.
pub(crate) fn extend(people: &[Person], all: &[Arc<Series>], only: Option<&str>, by: Extension) -> Result<Vec<Edit>> {
    let timed = Vec::from_iter(all.iter().filter(|series| series.deadline.is_some()).map(|series| series.id.as_str()));
    let chosen = Vec::from_iter(timed.iter().filter(|id| only.is_none_or(|only| id.eq_ignore_ascii_case(only))));
    match only {
        _ if timed.is_empty() => fail!("no series has a deadline; does --tasks name the server's tasks?"),
        Some(only) if chosen.is_empty() => {
            fail!("there is no series `{}` with a deadline; choose from {}", escape(only), timed.join(", "))
        }
        _ => {}
    }
    let extend = |Person { id, name, .. }: &Person, series: &str| {
        let description = match by == Extension::default() {
            true => message!("{name} has no extension in {series}.", name, series),
            false => message!("{name} has an extension of {by} in {series}.", name, by = by.to_string(), series),
        };
        Edit { action: Action::Extend { person: *id, series: series.to_owned(), by }, description }
    };
    Ok(people.iter().flat_map(|person| chosen.iter().map(move |series| extend(person, series))).collect())
}

/// Gives the `awards`, each in place of the one for the same thing among those that the person `has`.
/// One with neither points nor a comment takes that back.
pub(crate) fn award(person: &Person, awards: Vec<Award>, has: &[Award]) -> Result<Vec<Edit>> {
    let is_replaced = |old: &Award| awards.iter().any(|new| (&new.task, new.subtask) == (&old.task, old.subtask));
    let mut kept = has.iter().filter(|old| !is_replaced(old));
    if let Some(old) = kept.find(|old| awards.iter().any(|new| new.clashes_with(old))) {
        fail!(message!(
            "{name} has points by hand for {place}; a task gets them as a whole or by subtask, so take those back first",
            name = &person.name,
            place = old.place()
        ));
    }
    let give = |mut award: Award| {
        // PostgreSQL takes no zero byte in a text, and a browser sends line ends as CRLF.
        award.given.comment.retain(|c| c != '\0' && c != '\r');
        let (name, place) = (&person.name, award.place());
        let description = match &award.given.points {
            Some(points) => message!("{name} has {points} points by hand for {place}.", name, points, place),
            None if award.given.comment.is_empty() => message!("{name} has nothing by hand for {place}.", name, place),
            None => message!("{name} has only a comment for {place}.", name, place),
        };
        Edit { action: Action::Award { person: person.id, award }, description }
    };
    Ok(awards.into_iter().map(give).collect())
}

pub(crate) fn rejudge(task: &str, changed: Vec<Submission>) -> Edit {
    let description = message!(
        "{count} submission to {task} has a new judgement." | "{count} submissions to {task} have new judgements.",
        count = changed.len(),
        task
    );
    Edit { action: Action::Rejudge(changed), description }
}

pub(crate) fn show_scoreboard(audience: Audience) -> Edit {
    Edit { action: Action::ShowScoreboard(audience), description: audience.describe() }
}
