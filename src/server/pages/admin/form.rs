//! An organizer's form: reading it, storing what it asks for, and answering a mistake in it.

use axum::body::Body;
use axum::http::StatusCode;
use axum::response::IntoResponse;

use crate::base::Result;
use crate::server::http::{Fields, Reply};
use crate::server::pages::visitor::Visitor;
use crate::server::store::Edit;
use crate::system::file::MIB;

/// Room for thousands of names, or for a long comment.
const MAX_FORM_BYTES: u64 = MIB;

pub(super) async fn read(v: &Visitor, body: Body) -> Reply<Fields> {
    v.read_form(body, MAX_FORM_BYTES).await
}

pub(super) async fn store(v: &Visitor, edits: &[Edit]) -> Result<()> {
    v.state.store.apply(edits, v.person.as_ref(), v.now).await
}

/// Marks a page that shows a form's mistake as a bad request.
pub(super) fn refused(page: Reply) -> Reply {
    Ok((StatusCode::BAD_REQUEST, page?).into_response())
}
