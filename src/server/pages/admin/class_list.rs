//! Adding people from a class list: its preview, and then what the organizer has kept of it.

use std::collections::{HashMap, HashSet};

use askama::Template;
use axum::Extension;
use axum::extract::Request;

use super::form::{self, Form};
use super::{people, slips};
use crate::base::{Message, Result, fail, message};
use crate::people::sorted_parts;
use crate::server::http::Reply;
use crate::server::organizer::edits;
use crate::server::pages::page::page;
use crate::server::pages::visitor::Visitor;
use crate::server::store::Person;
use crate::server::workers::run_blocking;
use crate::tables::class_list;

const MAX_ROWS: usize = 10_000;

#[derive(Template)]
#[template(path = "server/admin/class_list.html")]
struct PreviewPage<'a> {
    v: &'a Visitor,
    rows: Vec<Row>,
    /// How many rows held no name.
    nameless: usize,
    are_organizers: bool,
    mistake: Option<Message>,
}

struct Row {
    name: String,
    is_ticked: bool,
    /// Who has that name already, here or higher in the list, in any order, letter case and accents.
    namesake: Option<String>,
}

/// Stores nothing.
pub(super) async fn preview(Extension(v): Extension<Visitor>, request: Request) -> Reply {
    let form = Form::read(&v, request).await?;
    let (pasted, file) = (form.get("names").map(|text| text.as_bytes().to_vec()), form.file.clone());
    let read = move || listed(pasted.as_deref().into_iter().chain(file.as_deref()));
    let (names, nameless) = match run_blocking(read).await {
        Ok(listed) => listed,
        Err(mistake) => return form::refused(people::list_page(&v, &form, Some(mistake.into())).await),
    };
    let rows = proposed(names, &v.state.store.people().await?);
    page(PreviewPage { v: &v, rows, nameless, are_organizers: form.flag("organizer")?, mistake: None })
}

/// The names in the lists, and the number of rows without one.
fn listed<'a>(lists: impl Iterator<Item = &'a [u8]>) -> Result<(Vec<String>, usize)> {
    let mut names = lists.map(class_list::names).collect::<Result<Vec<_>>>()?.concat();
    let nameless = names.extract_if(.., |name| name.is_empty()).count();
    match names.len() {
        0 => fail!(message!("No name was found. Paste the names, or choose a table that has them.")),
        1..=MAX_ROWS => Ok((names, nameless)),
        _ => fail!(message!("Add at most {most} people at a time.", most = MAX_ROWS)),
    }
}

/// A namesake gets a number. They are ticked unless the list has that name no more often than the server has.
fn proposed(names: Vec<String>, known: &[Person]) -> Vec<Row> {
    let mut taken = HashSet::<_>::from_iter(known.iter().map(|person| person.name.clone()));
    // By the parts of a name: its first spelling, and how many who have it are known and not yet met in the list.
    let mut holders = HashMap::<_, (String, usize)>::new();
    for Person { name, .. } in known {
        holders.entry(sorted_parts(without_number(name))).or_insert((name.clone(), 0)).1 += 1;
    }
    let row = |name: String| {
        let parts = sorted_parts(without_number(&name));
        let namesake = holders.get(&parts).map(|(first, _)| first.clone());
        let (_, unmet) = holders.entry(parts).or_insert((name.clone(), 0));
        let is_ticked = *unmet == 0;
        *unmet = unmet.saturating_sub(1);
        let mut choices = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        Row { name: choices.find(|choice| taken.insert(choice.clone())).unwrap_or_default(), is_ticked, namesake }
    };
    names.into_iter().map(row).collect()
}

fn without_number(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    numbered.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(bare, _)| bare)
}

pub(super) async fn add(Extension(v): Extension<Visitor>, request: Request) -> Reply {
    let form = Form::read(&v, request).await?;
    form.once(&v, add_ticked(&v, &form)).await
}

async fn add_ticked(v: &Visitor, form: &Form) -> Reply {
    let row = |number| {
        let field = |name: &str| form.get(&format!("{name}-{number}")).map(str::to_owned);
        Row { name: field("name").unwrap_or_default(), is_ticked: field("add").is_some(), namesake: field("namesake") }
    };
    let rows = Vec::from_iter((0..form.number("rows")?.unwrap_or(0).min(MAX_ROWS as i64)).map(row));
    let names = Vec::from_iter(rows.iter().filter(|row| row.is_ticked).map(|row| row.name.clone()));
    let (known, are_organizers) = (v.state.store.people().await?, form.flag("organizer")?);
    let tokens = match names.iter().find(|name| known.iter().any(|person| person.name == **name)) {
        _ if names.is_empty() => {
            Err(message!("There is no new name. To give somebody a new token, open their page.").into())
        }
        Some(name) => Err(message!("{name} exists already; make the two names differ", name).into()),
        None => edits::add(&names, are_organizers, &known, slips::tokens(v, &form.id)),
    };
    match tokens {
        Ok(tokens) => Ok(slips::hand_out(v, form, tokens).await?),
        Err(mistake) => {
            form::refused(page(PreviewPage { v, rows, nameless: 0, are_organizers, mistake: Some(mistake.into()) }))
        }
    }
}
