//! The list of people, adding some, and the slips with their tokens.

use std::collections::HashMap;

use askama::Template;
use axum::Extension;
use axum::body::Body;
use axum::http::HeaderMap;

use super::{form, pasted};
use crate::base::spelling::plain;
use crate::base::{Message, message};
use crate::server::http::{self, Fields, Reply};
use crate::server::organizer::edits::{self, Tokens};
use crate::server::organizer::{NameFilter, Slips};
use crate::server::pages::page::page;
use crate::server::pages::paging::Paging;
use crate::server::pages::visitor::Visitor;
use crate::server::state::Row;
use crate::server::store::Person;

#[derive(Template)]
#[template(path = "server/admin/people.html")]
struct PeoplePage<'a> {
    v: &'a Visitor,
    /// Each with their row of the scoreboard, if they have one.
    people: Vec<(&'a Person, Option<&'a Row>)>,
    paging: Paging,
    /// The form that was refused, and why.
    form: &'a Fields,
    mistake: Option<Message>,
}

pub(super) async fn list(Extension(v): Extension<Visitor>) -> Reply {
    list_page(&v, &Fields::parse(b""), None).await
}

async fn list_page(v: &Visitor, form: &Fields, mistake: Option<Message>) -> Reply {
    let (mut people, filter) = (v.state.store.people().await?, NameFilter::new(v.query.get("name")));
    people.retain(|person| filter.matches(&person.name));
    people.sort_by_cached_key(|person| plain(&person.name));
    let tables = v.state.scoreboard.tables().await?;
    let rows = HashMap::<_, _>::from_iter(tables.overall.rows.iter().map(|row| (row.entry.person, row)));
    let (paging, shown) = Paging::of(v, &people, &["name"])?;
    let people = shown.iter().map(|person| (person, rows.get(&person.id).copied())).collect();
    page(PeoplePage { v, people, paging, form, mistake })
}

pub(super) async fn add(Extension(v): Extension<Visitor>, headers: HeaderMap, body: Body) -> Reply {
    let (form, known) = (form::read(&v, body).await?, v.state.store.people().await?);
    let mut names = match pasted::names(form.get("names").unwrap_or_default()) {
        Ok(names) => names,
        Err(mistake) => return form::refused(list_page(&v, &form, Some(mistake.into())).await),
    };
    let count = edits::drop_known(&mut names, &known);
    let tokens = match names.is_empty() {
        true => Err(message!("There is no new name. To give somebody a new token, open their page.").into()),
        false => edits::add(&names, form.flag("organizer")?, &known),
    };
    let note = message!("{count} name was there already." | "{count} names were there already.", count);
    match tokens {
        Ok(tokens) => hand_out(&v, &headers, tokens, (count > 0).then_some(note)).await,
        Err(mistake) => form::refused(list_page(&v, &form, Some(mistake.into())).await),
    }
}

/// Gives every contestant a new token, as when the slips are lost.
pub(super) async fn reset_all(Extension(v): Extension<Visitor>, headers: HeaderMap, body: Body) -> Reply {
    form::read(&v, body).await?.required("sure")?;
    let mut people = v.state.store.people().await?;
    people.retain(|person| !person.is_organizer);
    hand_out(&v, &headers, edits::reset(&people), None).await
}

#[derive(Template)]
#[template(path = "server/admin/tokens.html")]
struct TokensPage<'a> {
    v: &'a Visitor,
    slips: Slips<'a>,
    note: Option<Message>,
}

/// Stores the tokens, and answers with their slips. It does not redirect, since no later request could know them.
pub(super) async fn hand_out(v: &Visitor, headers: &HeaderMap, tokens: Tokens, note: Option<Message>) -> Reply {
    let address = http::origin(headers);
    let slips = Slips { tokens: &tokens.shown, address: &address, language: v.language };
    let response = page(TokensPage { v, slips, note })?;
    form::store(v, &tokens.edits).await?;
    Ok(response)
}
