//! Signing in and out, and asking for an input. Each success redirects, so that reloading repeats nothing.

use askama::Template;
use axum::Extension;
use axum::body::Body;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};

use super::page::page;
use super::visitor::{Visitor, task_path};

use crate::server::http::{Peer, Reply};
use crate::server::rules::{OwnWork, guests};
use crate::server::state::{Delivery, SubtaskStatus};

const MAX_FORM_BYTES: u64 = 4096;

#[derive(Template)]
#[template(path = "server/sign_in.html")]
struct SignInPage<'a> {
    v: &'a Visitor,
    is_refused: bool,
}

pub(super) async fn sign_in_page(Extension(mut v): Extension<Visitor>) -> Reply {
    let fresh = v.new_cookie();
    let mut response = page(SignInPage { v: &v, is_refused: false })?;
    fresh.inspect(|cookie| v.set_session(&mut response, cookie));
    Ok(response)
}

pub(super) async fn sign_in(Extension(v): Extension<Visitor>, Extension(peer): Extension<Peer>, body: Body) -> Reply {
    let person = match v.read_form(body, MAX_FORM_BYTES).await {
        Ok(form) => Ok(v.state.person_with_token(form.get("token").unwrap_or_default()).await?),
        Err(refusal) => Err(refusal),
    };
    let _permit = v.state.admit(person.as_ref().ok().and_then(Option::as_ref), peer.0)?;
    let Some(person) = person? else {
        return Ok((StatusCode::UNAUTHORIZED, page(SignInPage { v: &v, is_refused: true })?).into_response());
    };
    let mut response = Redirect::to(v.next_place()).into_response();
    v.set_session(&mut response, &v.start_session(&person).await?);
    Ok(response)
}

#[derive(Template)]
#[template(path = "server/sign_out.html")]
struct SignOutPage<'a> {
    v: &'a Visitor,
}

/// A guest cannot come back, and so is asked first.
pub(super) async fn sign_out(Extension(v): Extension<Visitor>, body: Body) -> Reply {
    if v.person.is_none() {
        return Ok(Redirect::to("/").into_response());
    }
    if v.read_form(body, MAX_FORM_BYTES).await?.get("sure").is_none() && v.is_guest() {
        return page(SignOutPage { v: &v });
    }
    v.end_session().await?;
    let mut response = Redirect::to("/").into_response();
    v.set_session(&mut response, "");
    Ok(response)
}

/// An open input stays, unless the form names it as the one to throw away. On a practice site, a visitor's first input
/// also makes a guest of them.
pub(super) async fn generate(
    Extension(v): Extension<Visitor>,
    Extension(peer): Extension<Peer>,
    Path((name, subtask)): Path<(String, String)>,
    body: Body,
) -> Reply {
    if !(v.state.rules.is_practice && v.query.flag("guest")?) {
        v.signed_in()?;
    }
    let thrown_away = v.read_form(body, MAX_FORM_BYTES).await?.number("replace")?;
    let served = v.state.rules.find(&name, v.person.as_ref(), v.now)?;
    let subtask = served.subtask(&subtask)?;
    let (state, cookie) = (&v.state, v.cookie.as_deref().unwrap_or_default());
    let person = match &v.person {
        Some(person) => person.clone(),
        // A guest has no rights to steal, and keeps the browser's cookie so that its other tabs go on working.
        None => {
            let guest = guests::add(&state.store, cookie, state.address_code(peer.0), v.now).await?;
            v.keep_session(&guest, cookie).await.map(|()| guest)?
        }
    };
    let _turn = state.page_locks.lock(person.id).await;
    let work = OwnWork::read(&state.store, &person).await?;
    let open = SubtaskStatus::read(state, &work, served, subtask, v.now).await?.open;
    let mut place = task_path(&served.info().id);
    match open.filter(|open| Some(open.attempt.id) != thrown_away) {
        Some(kept) => place += &format!("?kept={}", kept.attempt.id),
        None => drop(state.generate(&person, served, subtask, Delivery::Offered, v.now).await?),
    }
    let mut response = Redirect::to(&format!("{place}#subtask-{}", subtask.id)).into_response();
    if v.person.is_none() {
        v.set_session(&mut response, cookie);
    }
    Ok(response)
}
