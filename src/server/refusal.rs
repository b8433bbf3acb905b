//! Every way in which the server says no, in both languages.

use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::{Value, json};

use super::limits::QuotaFull;
use crate::base::text::quote;
use crate::base::{Error, Translated};
use crate::system::file::MIB;

pub(crate) type Reply<T = Response> = Result<T, Refusal>;

/// Why a request is refused. As a response it is the API's JSON, with itself in the extensions for
/// the pages and the log.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub(crate) status: StatusCode,
    code: &'static str,
    pub(crate) message: Translated<String>,
    retry_seconds: Option<u64>,
    /// The fault behind it, for the log alone.
    pub(crate) cause: Option<Error>,
}

fn refusal(status: u16, code: &'static str, english: impl Into<String>, czech: impl Into<String>) -> Refusal {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let message = Translated { english: english.into(), czech: Some(czech.into()) };
    Refusal { status, code, message, retry_seconds: None, cause: None }
}

impl Refusal {
    pub(crate) fn bad_request(english: impl Into<String>, czech: impl Into<String>) -> Self {
        refusal(400, "bad-params", english, czech)
    }

    pub(crate) fn bad_parameter(name: &str) -> Self {
        Self::bad_request(
            format!("The parameter `{name}` is missing or has an impossible value."),
            format!("Parametr `{name}` chybí nebo má nepovolenou hodnotu."),
        )
    }

    pub(crate) fn not_found() -> Self {
        refusal(404, "bad-params", "There is nothing at this address.", "Na této adrese nic není.")
    }

    pub(crate) fn wrong_method() -> Self {
        refusal(405, "bad-params", "This address takes another HTTP method.", "Tato adresa chce jinou metodu HTTP.")
    }

    pub(crate) fn unauthorized() -> Self {
        refusal(
            401,
            "unauthorized",
            "The token is missing or not valid. Your organizer can give you a new one.",
            "Token chybí nebo neplatí. Nový ti dá organizátor.",
        )
    }

    pub(crate) fn signed_out() -> Self {
        refusal(401, "unauthorized", "Sign in first.", "Nejdřív se přihlas.")
    }

    pub(crate) fn organizers_only() -> Self {
        refusal(403, "unauthorized", "This page is for organizers.", "Tato stránka je jen pro organizátory.")
    }

    pub(crate) fn foreign_form() -> Self {
        refusal(
            403,
            "unauthorized",
            "The form is out of date or came from another site. Allow cookies, reload the page and try again.",
            "Formulář je zastaralý nebo přišel z jiného webu. Povol cookies, načti stránku znovu a zkus to ještě jednou.",
        )
    }

    pub(crate) fn no_task(name: &str, meant: Option<&str>) -> Self {
        let name = quote(name.as_bytes());
        let english = meant.map(|meant| format!(" Did you mean `{meant}`?")).unwrap_or_default();
        let czech = meant.map(|meant| format!(" Nemá to být `{meant}`?")).unwrap_or_default();
        refusal(
            404,
            "no-task",
            format!("There is no task {name}.{english}"),
            format!("Úloha {name} neexistuje.{czech}"),
        )
    }

    pub(crate) fn no_subtask(name: &str, ids: &str) -> Self {
        let name = quote(name.as_bytes());
        refusal(
            404,
            "no-subtask",
            format!("The task has no subtask {name}; it has {ids}."),
            format!("Úloha nemá podúlohu {name}; má {ids}."),
        )
    }

    pub(crate) fn no_set() -> Self {
        refusal(404, "no-set", "The only set is `cviciste`.", "Jediná sada je `cviciste`.")
    }

    pub(crate) fn closed(since: &str) -> Self {
        refusal(
            403,
            "not-submittable",
            format!("The task closed at {since}."),
            format!("Odevzdávání úlohy skončilo {since}."),
        )
    }

    fn no_input(english: &str, czech: &str) -> Self {
        let (english, czech) =
            (format!("{english} Generate a new input."), format!("{czech} Vygeneruj si nový vstup."));
        refusal(409, "opendata-not-generated", english, czech)
    }

    pub(crate) fn not_generated() -> Self {
        Self::no_input("You have no input for this subtask.", "K této podúloze nemáš žádný vstup.")
    }

    pub(crate) fn used_up() -> Self {
        Self::no_input("An output for this input has been judged already.", "Výstup k tomuto vstupu už je vyhodnocený.")
    }

    pub(crate) fn expired() -> Self {
        Self::no_input("The time for this input has run out.", "Čas na tento vstup vypršel.")
    }

    pub(crate) fn input_changed() -> Self {
        Self::no_input(
            "The organizers have changed this subtask since your input was made, which is not your fault.",
            "Organizátoři od vygenerování tvého vstupu podúlohu změnili; není to tvoje chyba.",
        )
    }

    pub(crate) fn replaced() -> Self {
        refusal(
            409,
            "opendata-not-generated",
            "You have generated a newer input since. Reload the task's page and use that one.",
            "Mezitím máš novější vstup. Načti stránku úlohy znovu a použij ten.",
        )
    }

    pub(crate) fn too_large(max_bytes: u64) -> Self {
        let limit = if max_bytes < MIB { format!("{max_bytes} B") } else { format!("{} MiB", max_bytes / MIB) };
        refusal(
            413,
            "submit-failed",
            format!("The upload is larger than the limit of {limit}."),
            format!("Odeslaná data jsou větší než limit {limit}."),
        )
    }

    pub(crate) fn storage_full(max_bytes: u64) -> Self {
        let limit = max_bytes / MIB;
        refusal(
            413,
            "submit-failed",
            format!("Your uploads fill the {limit} MiB kept for one contestant. Ask the organizers for more."),
            format!("Tvoje výstupy zaplnily {limit} MiB určených pro jednoho řešitele. Požádej organizátory o víc."),
        )
    }

    pub(crate) fn too_slow() -> Self {
        refusal(
            408,
            "submit-failed",
            "The request was arriving too slowly. Nothing was judged; try again.",
            "Požadavek přicházel příliš pomalu. Nic se nevyhodnotilo; zkus to znovu.",
        )
    }

    pub(crate) fn cut_off() -> Self {
        refusal(
            400,
            "submit-failed",
            "The upload did not arrive whole. Nothing was judged; try again.",
            "Data nedorazila celá. Nic se nevyhodnotilo; zkus to znovu.",
        )
    }

    pub(crate) fn too_often(wait: Duration) -> Self {
        let seconds = wait.as_secs() + 1;
        let english = format!("Too many requests. Try again in {seconds} s.");
        let czech = format!("Příliš mnoho požadavků. Zkus to znovu za {seconds} s.");
        Self { retry_seconds: Some(seconds), ..refusal(429, "submit-failed", english, czech) }
    }

    pub(crate) fn judge_failed() -> Self {
        refusal(
            500,
            "internal-error",
            "judge-error: The judge failed, which is not your fault. Your output is kept, and your input is still valid.",
            "judge-error: Vyhodnocení selhalo; není to tvoje chyba. Výstup je uložený a vstup stále platí.",
        )
    }

    pub(crate) fn as_json(&self) -> Value {
        json!({ "errorCode": self.code, "errorMsg": self.message.english })
    }
}

impl From<QuotaFull> for Refusal {
    fn from(full: QuotaFull) -> Self {
        let (status, english, czech) = match full {
            QuotaFull::ForThisKey => (
                429,
                "You have too much under way at once. Let some requests finish.",
                "Máš rozpracováno příliš mnoho požadavků najednou. Počkej, až některé skončí.",
            ),
            QuotaFull::ForAll => {
                (503, "The server is busy. Try again shortly.", "Server je přetížený. Zkus to za chvíli.")
            }
        };
        Self { retry_seconds: Some(5), ..refusal(status, "submit-failed", english, czech) }
    }
}

impl From<Error> for Refusal {
    fn from(cause: Error) -> Self {
        let english = "The server failed, which is not your fault. Try again, or tell the organizers.";
        let czech = "Server selhal; není to tvoje chyba. Zkus to znovu nebo dej vědět organizátorům.";
        Self { cause: Some(cause), ..refusal(500, "internal-error", english, czech) }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let challenge = (self.status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        let body = Json(self.as_json());
        (self.status, retry, challenge, Extension(self), body).into_response()
    }
}
