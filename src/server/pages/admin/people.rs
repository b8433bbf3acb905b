//! The list of people, and new tokens for them all.

use std::collections::HashMap;

use askama::Template;
use axum::Extension;
use axum::extract::Request;

use super::form::Form;
use super::slips;
use crate::base::Message;
use crate::base::spelling::plain;
use crate::server::http::{Fields, Reply};
use crate::server::organizer::{NameFilter, edits};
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
    list_page(&v, &Fields::default(), None).await
}

pub(super) async fn list_page(v: &Visitor, form: &Fields, mistake: Option<Message>) -> Reply {
    let (mut people, filter) = (v.state.store.people().await?, NameFilter::new(v.query.get("name")));
    people.retain(|person| filter.matches(&person.name));
    people.sort_by_cached_key(|person| plain(&person.name));
    let tables = v.state.scoreboard.tables().await?;
    let rows = HashMap::<_, _>::from_iter(tables.overall.rows.iter().map(|row| (row.entry.person, row)));
    let (paging, shown) = Paging::of(v, &people, &["name"])?;
    let people = shown.iter().map(|person| (person, rows.get(&person.id).copied())).collect();
    page(PeoplePage { v, people, paging, form, mistake })
}

/// Gives every contestant a new token, as when the slips are lost.
pub(super) async fn reset_all(Extension(v): Extension<Visitor>, request: Request) -> Reply {
    let form = Form::read(&v, request).await?;
    form.required("sure")?;
    let mut people = v.state.store.people().await?;
    people.retain(|person| !person.is_organizer);
    let tokens = edits::reset(&people, slips::tokens(&v, &form.id));
    form.once(&v, async { Ok(slips::hand_out(&v, &form, tokens).await?) }).await
}
