//! The form that sends an output. When it is refused, the refusal's page gets the pasted text back.

use std::collections::HashMap;

use axum::Extension;
use axum::extract::{Path, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::visitor::Visitor;
use crate::base::message;
use crate::server::http::{Incoming, Part, Refusal, Reply, Spool, Upload, read_parts};
use crate::server::state::Claim;
use crate::system::file::MIB;

/// The boundaries, names and key around an output in the form.
const WRAPPING_BYTES: u64 = 16 << 10;
/// The longest output that a refusal gives back.
const KEPT_BYTES: u64 = 2 * MIB;

/// A form that was refused, in the extensions of the response.
#[derive(Clone, Default)]
pub(super) struct Unsent {
    pub(super) text: String,
    /// Where to send it again, if that may work.
    pub(super) action: Option<String>,
    /// Whether it only needs its sender's word that it is for this input.
    pub(super) is_doubtful: bool,
}

#[derive(Default)]
struct Sent {
    /// The short ones.
    fields: HashMap<String, String>,
    /// With its name.
    file: Option<(String, Spool)>,
    pasted: Option<Spool>,
}

pub(super) async fn submit(
    Extension(v): Extension<Visitor>,
    Path(place): Path<(String, String)>,
    request: Request,
) -> Response {
    let (mut unsent, action) = (Unsent::default(), request.uri().to_string());
    let refusal = match judge(&v, place, request, &mut unsent).await {
        Ok(id) => return Redirect::to(&format!("/submissions/{id}")).into_response(),
        Err(refusal) => refusal,
    };
    let is_passing = matches!(refusal.status, StatusCode::BAD_REQUEST | StatusCode::TOO_MANY_REQUESTS)
        || refusal.status.is_server_error();
    unsent.action = (unsent.is_doubtful || is_passing && !unsent.text.is_empty()).then_some(action);
    let is_shown = !v.is_from_elsewhere && (unsent.is_doubtful || !unsent.text.is_empty());
    (is_shown.then_some(Extension(unsent)), refusal).into_response()
}

/// Returns the submission's id.
async fn judge(v: &Visitor, (name, subtask): (String, String), request: Request, unsent: &mut Unsent) -> Reply<i64> {
    let target = async {
        let person = v.signed_in()?;
        let served = v.state.rules.find(&name, Some(person), v.now)?;
        let (subtask, shown) = (served.subtask(&subtask)?, v.query.number("input")?);
        Reply::Ok((person, served, v.state.attempt_for_upload(person, served, subtask, shown, v.now).await?))
    };
    let (target, (head, body)) = (target.await, request.into_parts());
    // A form that is refused already is read only for its text.
    let incoming = match &target {
        Ok((person, ..)) => v.state.receive(person, body, WRAPPING_BYTES),
        Err(_) => Incoming::new(body, KEPT_BYTES + WRAPPING_BYTES, v.state.options.client_timeout),
    };
    let first_refusal = |later: Refusal| target.as_ref().err().cloned().unwrap_or(later);
    let mut incoming = incoming.map_err(first_refusal)?;
    let parts = read_parts(&head.headers, &mut incoming).await.map_err(first_refusal)?;
    let received_at = v.state.options.clock.now();
    let Sent { fields, file, pasted } = Sent::of(parts).await?;
    unsent.text = pasted.as_ref().and_then(as_text).unwrap_or_default();

    let ((person, served, attempt), field) = (target?, |name: &str| fields.get(name).map(String::as_str));
    v.check_form(field("key"))?;
    let (file_name, bytes) = match (file, pasted) {
        (Some(file), None) => file,
        (None, Some(pasted)) => (String::new(), pasted),
        (None, None) => {
            return Err(Refusal::bad_request(message!(
                "You have not chosen a file or pasted an output, so nothing was judged."
            )));
        }
        (Some(_), Some(_)) => {
            return Err(Refusal::bad_request(message!(
                "Either choose a file or paste the output, but not both. Your input is still valid."
            )));
        }
    };
    if bytes.len() > v.state.options.max_upload_bytes {
        return Err(Refusal::too_large(v.state.options.max_upload_bytes));
    }
    if field("sure").is_none()
        && !attempt.is_used
        && let Some(doubt) =
            v.state.doubt(served, &attempt, Claim { file_name: &file_name, input: field("meant") }, &bytes).await?
    {
        (unsent.text, unsent.is_doubtful) = (as_text(&bytes).unwrap_or_default(), true);
        return Err(Refusal::doubtful(doubt, &attempt.file_name("in")));
    }
    Ok(v.state.submit(person, served, &attempt, Upload { bytes, received_at }).await?.id)
}

impl Sent {
    async fn of(parts: Vec<Part>) -> Reply<Self> {
        let mut sent = Self::default();
        for Part { name, file_name, bytes, .. } in parts.into_iter().filter(|part| !part.is_blank) {
            let bytes = bytes.finish().await?;
            match &*name {
                "file" => sent.file = Some((file_name, bytes)),
                "text" => sent.pasted = Some(bytes),
                _ if bytes.len() <= WRAPPING_BYTES => sent.fields.extend(as_text(&bytes).map(|text| (name, text))),
                _ => {}
            }
        }
        Ok(sent)
    }
}

/// The bytes, if a text field can hold them.
fn as_text(bytes: &Spool) -> Option<String> {
    let bytes = Some(bytes).filter(|bytes| bytes.len() <= KEPT_BYTES)?.read_all().ok()?;
    String::from_utf8(bytes.into()).ok().filter(|text| !text.contains('\0'))
}
