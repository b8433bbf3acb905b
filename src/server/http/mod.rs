//! HTTP itself: connections, request bodies, and what every response carries.

mod connection;
mod incoming;
mod stream;

use std::collections::HashMap;
use std::net::IpAddr;

use axum::body::Body;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::response::{IntoResponse, Response};

pub(crate) use connection::{serve, stop};
pub(crate) use incoming::Incoming;

use super::limits::Held;
use super::refusal::{Refusal, Reply};
use super::spool::Spool;
use crate::base::Error;

/// In every request's extensions.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

/// A query or a small form. Reading one never fails, so that each refusal can name its parameter.
pub(crate) struct Fields(HashMap<String, String>);

impl Fields {
    pub(crate) fn parse(encoded: &[u8]) -> Self {
        Self(serde_urlencoded::from_bytes(encoded).unwrap_or_default())
    }

    pub(crate) fn of(uri: &Uri) -> Self {
        Self::parse(uri.query().unwrap_or_default().as_bytes())
    }

    /// An empty value counts as none.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub(crate) fn required(&self, name: &str) -> Reply<&str> {
        self.get(name).ok_or_else(|| Refusal::bad_parameter(name))
    }

    pub(crate) fn number(&self, name: &str) -> Reply<Option<i64>> {
        self.get(name).map(|value| value.parse().map_err(|_| Refusal::bad_parameter(name))).transpose()
    }

    pub(crate) fn flag(&self, name: &str) -> Reply<bool> {
        match self.get(name).map(str::to_ascii_lowercase).as_deref() {
            None | Some("false" | "0") => Ok(false),
            Some("true" | "1") => Ok(true),
            Some(_) => Err(Refusal::bad_parameter(name)),
        }
    }
}

pub(crate) fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// A client that lies here misleads only itself.
pub(crate) fn is_behind_tls(headers: &HeaderMap) -> bool {
    header_text(headers, "x-forwarded-proto").is_some_and(|scheme| scheme.starts_with("https"))
}

/// `https://host`, as the client reached us. Empty if it named no host.
pub(crate) fn origin(headers: &HeaderMap) -> String {
    let host = header_text(headers, "host").and_then(|host| host.parse::<Authority>().ok());
    let scheme = if is_behind_tls(headers) { "https" } else { "http" };
    host.map(|host| format!("{scheme}://{host}")).unwrap_or_default()
}

/// `held` is let go when the last byte is sent or the client has gone.
pub(crate) fn download(bytes: Spool, held: Held<i64>, file_name: &str) -> Response {
    let length = bytes.len();
    let pieces = futures_util::stream::try_unfold((bytes, held, 0), move |(bytes, held, offset)| async move {
        if offset == length {
            return Ok::<_, Error>(None);
        }
        let piece = bytes.piece_at(offset).await?;
        let offset = offset + piece.len() as u64;
        Ok(Some((piece, (bytes, held, offset))))
    });
    let headers = [(header::CONTENT_LENGTH, length.to_string())];
    (headers, attachment("text/plain; charset=utf-8", file_name, Body::from_stream(pieces))).into_response()
}

pub(crate) fn attachment(content_type: &'static str, file_name: &str, body: Body) -> Response {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    let disposition = format!("attachment; filename=\"{}\"", file_name.replace(|c| !is_plain(c), "_"));
    ([(header::CONTENT_TYPE, content_type)], [(header::CONTENT_DISPOSITION, disposition)], body).into_response()
}

/// No script runs on any page, whatever text reaches it.
fn protect(response: &mut Response) {
    const POLICY: &str = "default-src 'none'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; \
                          form-action 'self'; frame-ancestors 'none'; base-uri 'none'";
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
}
