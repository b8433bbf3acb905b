//! Everything that a page can change. Each success redirects, so that reloading repeats nothing.

use askama::Template;
use axum::Extension;
use axum::body::Body;
use axum::extract::{Path, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};

use super::page::page;
use super::visitor::{Visitor, task_path};
use crate::base::message;
use crate::server::http::{Part, Peer, Refusal, Reply, Upload, read_parts};
use crate::server::rules::guests;

/// The boundaries, names and key around an output in the upload form.
const WRAPPING_BYTES: u64 = 16 << 10;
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

pub(super) async fn sign_out(Extension(v): Extension<Visitor>, body: Body) -> Reply {
    v.read_form(body, MAX_FORM_BYTES).await?;
    v.end_session().await?;
    let mut response = Redirect::to("/").into_response();
    v.set_session(&mut response, "");
    Ok(response)
}

/// On a practice site, a visitor's first input also makes a guest of them.
pub(super) async fn generate(
    Extension(v): Extension<Visitor>,
    Path((name, subtask)): Path<(String, String)>,
    body: Body,
) -> Reply {
    if !(v.state.rules.is_practice && v.query.flag("guest")?) {
        v.signed_in()?;
    }
    v.read_form(body, MAX_FORM_BYTES).await?;
    let served = v.state.rules.find(&name, v.person.as_ref(), v.now)?;
    let subtask = served.subtask(&subtask)?;
    let generate = async |person| {
        v.state.generate(person, served, subtask, v.now).await?;
        Reply::Ok(Redirect::to(&format!("{}#subtask-{}", task_path(&served.info().id), subtask.id)))
    };
    if let Some(person) = &v.person {
        return Ok(generate(person).await.into_response());
    }
    let guest = guests::add(&v.state.store, v.now).await?;
    let cookie = v.start_session(&guest).await?;
    let mut response = generate(&guest).await.into_response();
    v.set_session(&mut response, &cookie);
    Ok(response)
}

pub(super) async fn submit(
    Extension(v): Extension<Visitor>,
    Path((name, subtask)): Path<(String, String)>,
    request: Request,
) -> Reply<Redirect> {
    let person = v.signed_in()?;
    let served = v.state.rules.find(&name, Some(person), v.now)?;
    let (subtask, shown) = (served.subtask(&subtask)?, v.query.number("input")?);
    let attempt = v.state.attempt_for_upload(person, served, subtask, shown, v.now).await?;
    let (head, body) = request.into_parts();
    let mut incoming = v.state.receive(person, body, WRAPPING_BYTES)?;
    let upload = upload_among(&v, read_parts(&head.headers, &mut incoming).await?).await?;
    let submission = v.state.submit(person, served, &attempt, upload).await?;
    Ok(Redirect::to(&format!("/submissions/{}", submission.id)))
}

async fn upload_among(v: &Visitor, parts: Vec<Part>) -> Reply<Upload> {
    let (mut key, mut file, mut pasted) = (None, None, None);
    for Part { name, is_blank, bytes } in parts {
        match name.as_str() {
            "key" if bytes.len() <= WRAPPING_BYTES => key = Some(bytes.finish().await?.read_all()?),
            "file" if !is_blank => file = Some(bytes),
            "text" if !is_blank => pasted = Some(bytes),
            _ => {}
        }
    }
    let received_at = v.state.options.clock.now();
    v.check_form(key.as_deref().and_then(|key| str::from_utf8(key).ok()))?;
    let max_bytes = v.state.options.max_upload_bytes;
    match (file, pasted) {
        (Some(output), None) | (None, Some(output)) if output.len() > max_bytes => Err(Refusal::too_large(max_bytes)),
        (Some(output), None) | (None, Some(output)) => Ok(Upload { bytes: output.finish().await?, received_at }),
        (None, None) => Err(Refusal::bad_request(message!(
            "You have not chosen a file or pasted an output, so nothing was judged."
        ))),
        (Some(_), Some(_)) => Err(Refusal::bad_request(message!(
            "Either choose a file or paste the output, but not both. Your input is still valid."
        ))),
    }
}
