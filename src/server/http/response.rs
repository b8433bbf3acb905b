//! Downloads, and the headers that every response carries.

use axum::body::Body;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};

use super::limits::Permit;
use super::spool::Spool;
use crate::base::Error;

/// A file to save. `permit` is released when the last byte is sent or the client has gone.
pub(crate) fn download(bytes: Spool, permit: Permit<i64>, file_name: &str) -> Response {
    let length = bytes.len();
    let pieces = futures_util::stream::try_unfold((bytes, permit, 0), move |(bytes, permit, offset)| async move {
        if offset == length {
            return Ok::<_, Error>(None);
        }
        let piece = bytes.piece_at(offset).await?;
        let offset = offset + piece.len() as u64;
        Ok(Some((piece, (bytes, permit, offset))))
    });
    let headers = [(header::CONTENT_LENGTH, length.to_string())];
    (headers, attachment("text/plain; charset=utf-8", file_name, Body::from_stream(pieces))).into_response()
}

pub(crate) fn attachment(content_type: &'static str, file_name: &str, body: Body) -> Response {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let disposition = format!("attachment; filename=\"{}\"", file_name.replace(|c| !is_plain(c), "_"));
    ([(header::CONTENT_TYPE, content_type)], [(header::CONTENT_DISPOSITION, disposition)], body).into_response()
}

/// Adds the headers under which a page runs no script but our own file, whatever text reaches it.
pub(super) fn add_security_headers(response: &mut Response) {
    const POLICY: &str = "default-src 'none'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; \
                          font-src data:; script-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
}
