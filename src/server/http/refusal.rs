//! Every way in which the server says no.

use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::limits::QuotaFull;
use crate::base::text::quote;
use crate::base::{Error, Language, Message, message};
use crate::server::clock::span;
use crate::system::file::MIB;

pub(crate) type Reply<T = Response> = Result<T, Refusal>;

/// Why a request is refused. Its response has the API's JSON as the body, and carries the refusal as an
/// extension, so that the pages and the log can word it their own way.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub(crate) status: StatusCode,
    code: &'static str,
    pub(crate) message: Message,
    retry_seconds: Option<u64>,
    /// The close that it is about, which a page words as it does its other times.
    pub(crate) closed_since: Option<Timestamp>,
    /// The fault behind it, for the log alone.
    pub(crate) cause: Option<Error>,
}

fn refusal(status: u16, code: &'static str, message: Message) -> Refusal {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    Refusal { status, code, message, retry_seconds: None, closed_since: None, cause: None }
}

impl Refusal {
    pub(crate) fn bad_request(message: Message) -> Self {
        refusal(400, "bad-params", message)
    }

    pub(crate) fn bad_parameter(name: &str) -> Self {
        Self::bad_request(message!("The parameter `{name}` is missing or has an impossible value.", name))
    }

    pub(crate) fn not_found() -> Self {
        refusal(404, "bad-params", message!("There is nothing at this address."))
    }

    pub(crate) fn wrong_method() -> Self {
        refusal(405, "bad-params", message!("This address takes another HTTP method."))
    }

    pub(crate) fn unauthorized() -> Self {
        refusal(
            401,
            "unauthorized",
            message!("The token is missing or not valid. Your organizer can give you a new one."),
        )
    }

    pub(crate) fn signed_out() -> Self {
        refusal(401, "unauthorized", message!("Sign in first."))
    }

    pub(crate) fn organizers_only() -> Self {
        refusal(403, "unauthorized", message!("This page is for organizers."))
    }

    pub(crate) fn foreign_form() -> Self {
        refusal(
            403,
            "unauthorized",
            message!(
                "The form is out of date or came from another site. Allow cookies, reload the page and try again."
            ),
        )
    }

    pub(crate) fn no_task(name: &str, meant: Option<&str>) -> Self {
        let name = quote(name.as_bytes());
        let text = match meant {
            Some(meant) => message!("There is no task {name}. Did you mean `{meant}`?", name, meant),
            None => message!("There is no task {name}.", name),
        };
        refusal(404, "no-task", text)
    }

    pub(crate) fn no_subtask(name: &str, ids: &str) -> Self {
        let name = quote(name.as_bytes());
        refusal(404, "no-subtask", message!("The task has no subtask {name}; it has {ids}.", name, ids))
    }

    pub(crate) fn no_set() -> Self {
        refusal(404, "no-set", message!("The only set is `cviciste`."))
    }

    pub(crate) fn closed(time: Timestamp, since: &str) -> Self {
        let text = message!("The task closed at {since}.", since);
        Self { closed_since: Some(time), ..refusal(403, "not-submittable", text) }
    }

    /// For an output that is not judged until its sender confirms which input it is for.
    pub(crate) fn doubtful(doubt: Message, input: &str) -> Self {
        let text = message!(
            "{doubt} This card takes the output for `{input}`. Nothing was judged, and it cost you nothing.",
            doubt,
            input
        );
        refusal(409, "submit-failed", text)
    }

    fn no_input(cause: Message) -> Self {
        refusal(409, "opendata-not-generated", message!("{cause} Generate a new input.", cause))
    }

    pub(crate) fn not_generated() -> Self {
        Self::no_input(message!("You have no input for this subtask."))
    }

    pub(crate) fn used_up() -> Self {
        Self::no_input(message!("An output for this input has been judged already."))
    }

    pub(crate) fn expired() -> Self {
        Self::no_input(message!("The time for this input has run out."))
    }

    pub(crate) fn input_changed() -> Self {
        Self::no_input(message!(
            "The organizers have changed this subtask since your input was made, which is not your fault."
        ))
    }

    pub(crate) fn replaced() -> Self {
        refusal(
            409,
            "opendata-not-generated",
            message!("You have generated a newer input since. Reload the task's page and use that one."),
        )
    }

    pub(crate) fn mixed_up(earlier: &str, current: &str) -> Self {
        let text = message!(
            "This is the right output for your earlier input `{earlier}`, so it has cost you nothing. Your input is \
             now `{current}`: solve that one, and send its output.",
            earlier,
            current
        );
        refusal(409, "submit-failed", text)
    }

    pub(crate) fn must_wait(seconds: i64) -> Self {
        let text = message!(
            "After several wrong outputs on this subtask you have to wait. Try again in {wait}.",
            wait = span(seconds)
        );
        Self { retry_seconds: Some(seconds as u64), ..refusal(429, "submit-failed", text) }
    }

    pub(crate) fn no_attempts_left() -> Self {
        refusal(
            403,
            "not-submittable",
            message!("You have no attempts left for this subtask. Your best result counts."),
        )
    }

    pub(crate) fn too_many_guests() -> Self {
        let text = message!("There is no room for another guest just now. Try again later, or sign in.");
        refusal(503, "submit-failed", text)
    }

    pub(crate) fn guest_full() -> Self {
        let text = message!("You have used all the room kept for one guest. Sign out, and start again as a new one.");
        refusal(413, "submit-failed", text)
    }

    pub(crate) fn too_large_for_guest() -> Self {
        refusal(413, "submit-failed", message!("The output is too large for a guest. Sign in to send it."))
    }

    pub(crate) fn too_large(max_bytes: u64) -> Self {
        let limit = if max_bytes < MIB { format!("{max_bytes} B") } else { format!("{} MiB", max_bytes / MIB) };
        refusal(413, "submit-failed", message!("The upload is larger than the limit of {limit}.", limit))
    }

    pub(crate) fn storage_full(max_bytes: u64) -> Self {
        let limit = max_bytes / MIB;
        refusal(
            413,
            "submit-failed",
            message!("Your uploads fill the {limit} MiB kept for one contestant. Ask the organizers for more.", limit),
        )
    }

    pub(crate) fn too_slow() -> Self {
        refusal(408, "submit-failed", message!("The request was arriving too slowly. Nothing was judged; try again."))
    }

    pub(crate) fn cut_off() -> Self {
        refusal(400, "submit-failed", message!("The upload did not arrive whole. Nothing was judged; try again."))
    }

    pub(crate) fn too_often(wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        let message = message!("Too many requests. Try again in {seconds} s.", seconds);
        Self { retry_seconds: Some(seconds), ..refusal(429, "submit-failed", message) }
    }

    pub(crate) fn judge_failed() -> Self {
        refusal(
            500,
            "internal-error",
            message!(
                "judge-error: The judge failed, which is not your fault. Your output is kept, and your input is still valid."
            ),
        )
    }

    pub(crate) fn as_json(&self, language: Language) -> Value {
        json!({ "errorCode": self.code, "errorMsg": self.message.render(language) })
    }
}

impl From<QuotaFull> for Refusal {
    fn from(full: QuotaFull) -> Self {
        let (status, message) = match full {
            QuotaFull::ForThisKey => (429, message!("You have too much under way at once. Let some requests finish.")),
            QuotaFull::ForAll => (503, message!("The server is busy. Try again shortly.")),
        };
        Self { retry_seconds: Some(5), ..refusal(status, "submit-failed", message) }
    }
}

impl From<Error> for Refusal {
    fn from(cause: Error) -> Self {
        let message = message!("The server failed, which is not your fault. Try again, or tell the organizers.");
        Self { cause: Some(cause), ..refusal(500, "internal-error", message) }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let challenge = (self.status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        let body = Json(self.as_json(Language::English));
        (self.status, retry, challenge, Extension(self), body).into_response()
    }
}
