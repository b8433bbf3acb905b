//! The slips with new tokens.
//!
//! A form's tokens are derived from its id and from the organizer's cookie, of which the database has only a hash. So
//! that browser can show them again until it signs out, and nobody else can.

use std::collections::HashMap;

use askama::Template;
use axum::Extension;
use axum::http::HeaderMap;
use axum::response::Response;

use super::form::Form;
use crate::base::Result;
use crate::server::http::{self, Reply};
use crate::server::organizer::Slips;
use crate::server::organizer::edits::Tokens;
use crate::server::pages::page::page;
use crate::server::pages::visitor::Visitor;
use crate::server::store::token;

const MAX_SLIPS: i64 = 100_000;

#[derive(Template)]
#[template(path = "server/admin/tokens.html")]
struct TokensPage<'a> {
    v: &'a Visitor,
    slips: Slips<'a>,
}

/// The tokens of the form with this id, by their position.
pub(super) fn tokens(v: &Visitor, form: &str) -> impl Fn(usize) -> String + use<> {
    let key = blake3::derive_key("odjudge slips 1", v.cookie.as_deref().unwrap_or_default().as_bytes());
    let form = form.to_owned();
    move |position| blake3::keyed_hash(&key, format!("{position} {form}").as_bytes()).to_hex()[..32].to_owned()
}

/// Stores the tokens, and leads to their slips.
pub(super) async fn hand_out(v: &Visitor, form: &Form, tokens: Tokens) -> Result<Response> {
    form.store(v, &tokens.edits, &format!("/admin/slips?form={}&count={}", form.id, tokens.shown.len())).await
}

/// Shows those of a form's tokens that are still valid.
pub(super) async fn show(Extension(v): Extension<Visitor>, headers: HeaderMap) -> Reply {
    let (people, address) = (v.state.store.people().await?, http::origin(&headers));
    let names = HashMap::<_, _>::from_iter(people.iter().map(|person| (&person.token_hash, &person.name)));
    let count = v.query.number("count")?.unwrap_or(0).clamp(0, MAX_SLIPS) as usize;
    let named = |token: String| Some(((*names.get(&token::hash(&token))?).clone(), token));
    let valid = Vec::from_iter((0..count).map(tokens(&v, v.query.required("form")?)).filter_map(named));
    page(TokensPage { v: &v, slips: Slips { tokens: &valid, address: &address, language: v.language } })
}
