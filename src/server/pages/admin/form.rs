//! An organizer's form: reading it, storing what it asks for once, and answering a mistake in it.

use std::ops::Deref;

use axum::body::Bytes;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use crate::base::Result;
use crate::server::http::{self, Fields, Incoming, Part, Reply};
use crate::server::pages::visitor::Visitor;
use crate::server::store::{Edit, SentForm, token};
use crate::system::file::MIB;

/// Room for a table of thousands of names, or for a long comment.
const MAX_FORM_BYTES: u64 = 4 * MIB;

/// A form whose key is right.
pub(super) struct Form {
    fields: Fields,
    pub(super) file: Option<Bytes>,
    /// The same when one page's form is sent again with the same values, as by a double click or a reload.
    pub(super) id: String,
}

impl Deref for Form {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.fields
    }
}

impl Form {
    pub(super) async fn read(v: &Visitor, request: Request) -> Reply<Self> {
        let ((head, body), mut file) = (request.into_parts(), None);
        let mut incoming = Incoming::new(body, MAX_FORM_BYTES, v.state.options.client_timeout)?;
        let fields = if http::header_text(&head.headers, "content-type").is_some_and(|it| it.starts_with("multipart/"))
        {
            let mut fields = Vec::new();
            for Part { name, is_blank, bytes, .. } in http::read_parts(&head.headers, &mut incoming).await? {
                let bytes = bytes.finish().await?.read_all()?;
                match &*name {
                    "file" => file = Some(bytes).filter(|_| !is_blank),
                    _ => fields.push((name, String::from_utf8_lossy(&bytes).into_owned())),
                }
            }
            Fields::from_iter(fields)
        } else {
            incoming.form().await?
        };
        v.check_form(fields.get("key"))?;
        let id =
            fields.get("once").map_or_else(token::fresh, |_| blake3::hash(fields.encoded().as_bytes()).to_string());
        Ok(Self { fields, file, id })
    }

    /// Gives the `answer`, unless the form has been stored, before it or meanwhile. It then leads where it first did.
    pub(super) async fn once(&self, v: &Visitor, answer: impl Future<Output = Reply>) -> Reply {
        let led_to = || v.state.store.page_after(&self.id);
        let redirect = |next: String| Ok(Redirect::to(&next).into_response());
        if let Some(next) = led_to().await? {
            return redirect(next);
        }
        match answer.await? {
            refused if refused.status().is_client_error() => led_to().await?.map_or(Ok(refused), redirect),
            answer => Ok(answer),
        }
    }

    /// Stores the edits, and leads to the `next` page.
    pub(super) async fn store(&self, v: &Visitor, edits: &[Edit], next: &str) -> Result<Response> {
        let session = token::hash(v.cookie.as_deref().unwrap_or_default());
        let form = v.person.as_ref().map(|author| SentForm { id: &self.id, author, session: &session, next });
        v.state.store.apply(edits, form.as_ref(), v.now).await?;
        Ok(Redirect::to(next).into_response())
    }
}

/// Marks a page that shows a form's mistake as a bad request.
pub(super) fn refused(page: Reply) -> Reply {
    Ok((StatusCode::BAD_REQUEST, page?).into_response())
}
