//! Who asks for a page, in which language, and whether a form is really theirs.

use std::sync::Arc;

use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::response::Response;
use jiff::{SignedDuration, Timestamp};

use crate::base::{Language, Result};
use crate::server::http::{self, Fields, header_text};
use crate::server::refusal::{Refusal, Reply};
use crate::server::site::Site;
use crate::server::store::Person;
use crate::server::token;

pub(super) const SESSION_LENGTH: SignedDuration = SignedDuration::from_hours(30 * 24);
const SESSION_COOKIE: &str = "odjudge_session";
const LANGUAGE_COOKIE: &str = "odjudge_language";

/// One request for a page.
#[derive(Clone)]
pub(super) struct Visitor {
    pub(super) site: Arc<Site>,
    pub(super) person: Option<Person>,
    /// When the request arrived.
    pub(super) now: Timestamp,
    pub(super) language: Language,
    pub(super) query: Arc<Fields>,
    /// The session cookie. Before signing in it is in no database, and only ties the form to this browser.
    pub(super) cookie: Option<String>,
    /// The task that the address names, if it is visible: where a refusal leads back to.
    task_name: Option<String>,
    is_get: bool,
    is_behind_tls: bool,
    is_from_elsewhere: bool,
}

impl Visitor {
    pub(super) fn new(site: Arc<Site>, head: &Parts) -> Self {
        let (headers, query) = (&head.headers, Fields::of(&head.uri));
        let accepted = header_text(headers, "accept-language").unwrap_or_default().split(',');
        let mut wishes = query.get("lang").into_iter().chain(cookie(headers, LANGUAGE_COOKIE)).chain(accepted);
        let task_name = head.uri.path().strip_prefix("/tasks/").and_then(|rest| rest.split('/').next());
        Self {
            now: site.options.clock.now(),
            site,
            person: None,
            language: wishes.find_map(Language::of_tag).unwrap_or_default(),
            cookie: cookie(headers, SESSION_COOKIE).map(str::to_owned),
            task_name: task_name.map(str::to_owned),
            is_get: head.method == Method::GET,
            is_behind_tls: http::is_behind_tls(headers),
            is_from_elsewhere: is_from_elsewhere(headers),
            query: Arc::new(query),
        }
    }

    pub(super) async fn recognize(&mut self) -> Result<()> {
        if let Some(cookie) = &self.cookie {
            self.person = self.site.store.person_with_session(&token::hash(cookie), self.now).await?;
        }
        Ok(())
    }

    pub(super) fn signed_in(&self) -> Reply<&Person> {
        self.person.as_ref().ok_or_else(Refusal::signed_out)
    }

    pub(super) fn is_organizer(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.is_organizer)
    }

    pub(super) fn organizer(&self) -> Reply<&Person> {
        Some(self.signed_in()?).filter(|person| person.is_organizer).ok_or_else(Refusal::organizers_only)
    }

    pub(super) fn task_id(&self) -> Option<&str> {
        Some(&self.site.rules.find(self.task_name.as_ref()?, self.person.as_ref(), self.now).ok()?.info().id)
    }

    /// What the language links start with: nothing, unless this address cannot be visited again.
    pub(super) fn here(&self) -> &'static str {
        if self.is_get { "" } else { "/" }
    }

    /// The key that every form carries. Another site can send the cookie, but can read neither.
    pub(super) fn form_key(&self) -> blake3::Hash {
        blake3::derive_key("odjudge form key 1", self.cookie.as_deref().unwrap_or_default().as_bytes()).into()
    }

    pub(super) fn check_form(&self, form_key: Option<&str>) -> Reply<()> {
        let has_key = self.cookie.is_some() && form_key.is_some_and(|key| token::matches(key, self.form_key()));
        if has_key && !self.is_from_elsewhere { Ok(()) } else { Err(Refusal::foreign_form()) }
    }

    /// Sets the session cookie; an empty value removes it.
    pub(super) fn set_session(&self, response: &mut Response, value: &str) {
        self.set_cookie(response, SESSION_COOKIE, value);
    }

    pub(super) fn remember_language(&self, response: &mut Response) {
        if self.query.get("lang").is_some() {
            self.set_cookie(response, LANGUAGE_COOKIE, self.language.code());
        }
    }

    fn set_cookie(&self, response: &mut Response, name: &str, value: &str) {
        let seconds = if value.is_empty() { 0 } else { SESSION_LENGTH.as_secs() };
        let secure = if self.is_behind_tls { "; Secure" } else { "" };
        let cookie = format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
        if let Ok(cookie) = HeaderValue::try_from(cookie) {
            response.headers_mut().append(header::SET_COOKIE, cookie);
        }
    }
}

/// A cookie's value. It reads bytes, since another program's cookie on this host need not be ASCII.
fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let pairs = headers.get_all(header::COOKIE).iter().flat_map(|value| value.as_bytes().split(|&byte| byte == b';'));
    let mut values = pairs.filter_map(|pair| str::from_utf8(pair).ok()?.trim().strip_prefix(name)?.strip_prefix('='));
    values.find(|value| !value.is_empty())
}

/// Whether the browser says that another site sent the request. This also stops a neighbouring
/// host, which could plant a cookie.
fn is_from_elsewhere(headers: &HeaderMap) -> bool {
    match (header_text(headers, "sec-fetch-site"), header_text(headers, "origin")) {
        (Some(site), _) => !matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => origin.split_once("://").map(|(_, host)| host) != header_text(headers, "host"),
        (None, None) => false,
    }
}
