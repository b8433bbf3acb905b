//! Who asks for a page, in which language, and whether a form is really theirs.

use std::sync::Arc;

use axum::body::Body;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, Uri, header};
use axum::response::Response;
use jiff::{SignedDuration, Timestamp};

use crate::base::{Context, Language, Result};
use crate::server::http::{self, Fields, Incoming, Refusal, Reply, header_text};
use crate::server::state::AppState;
use crate::server::store::{Person, token};
use crate::task::TaskInfo;

const SESSION_LENGTH: SignedDuration = SignedDuration::from_hours(30 * 24);
const LANGUAGE_COOKIE: &str = "odjudge_language";

/// One request for a page.
#[derive(Clone)]
pub(super) struct Visitor {
    pub(super) state: Arc<AppState>,
    pub(super) person: Option<Person>,
    /// When the request arrived.
    pub(super) now: Timestamp,
    pub(super) language: Language,
    pub(super) query: Arc<Fields>,
    /// The session cookie. Before signing in it is in no database, and only ties the form to this browser.
    pub(super) cookie: Option<String>,
    /// The task that the page is about: where a refusal leads back to.
    pub(super) task_name: Option<String>,
    /// The address, unless it cannot be visited again.
    address: Option<Uri>,
    is_behind_tls: bool,
    pub(super) is_from_elsewhere: bool,
    /// Whether the page holds what was typed, which a link to another language would lose.
    pub(super) holds_typed_text: bool,
}

impl Visitor {
    pub(super) fn new(state: Arc<AppState>, head: &Parts) -> Self {
        let (headers, query) = (&head.headers, Fields::of(&head.uri));
        let accepted = header_text(headers, "accept-language").unwrap_or_default().split(',');
        let mut wishes = query.get("lang").into_iter().chain(cookie(headers, LANGUAGE_COOKIE)).chain(accepted);
        let task_name = head.uri.path().strip_prefix("/tasks/").and_then(|rest| rest.split('/').next());
        Self {
            now: state.options.clock.now(),
            cookie: cookie(headers, &state.session_cookie).map(str::to_owned),
            state,
            person: None,
            language: wishes.find_map(Language::of_tag).unwrap_or_default(),
            task_name: task_name.map(str::to_owned),
            address: (head.method == Method::GET || head.uri.path() == "/sign-in").then(|| head.uri.clone()),
            is_behind_tls: http::is_behind_tls(headers),
            is_from_elsewhere: is_from_elsewhere(headers),
            holds_typed_text: head.method == Method::POST && head.uri.path().starts_with("/admin"),
            query: Arc::new(query),
        }
    }

    pub(super) async fn recognize(&mut self) -> Result<()> {
        if let Some(cookie) = &self.cookie {
            let person = self.state.store.person_with_session(&token::hash(cookie), self.now).await?;
            self.person = person.filter(|person| !person.is_guest || self.state.rules.is_practice);
        }
        Ok(())
    }

    pub(super) fn signed_in(&self) -> Reply<&Person> {
        self.person.as_ref().ok_or_else(Refusal::signed_out)
    }

    pub(super) fn is_organizer(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.is_organizer)
    }

    pub(super) fn is_guest(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.is_guest)
    }

    pub(super) fn organizer(&self) -> Reply<&Person> {
        Some(self.signed_in()?).filter(|person| person.is_organizer).ok_or_else(Refusal::organizers_only)
    }

    /// The task that the page is about, if it is visible.
    pub(super) fn task(&self) -> Option<&TaskInfo> {
        Some(self.state.rules.find(self.task_name.as_ref()?, self.person.as_ref(), self.now).ok()?.info())
    }

    /// The page to come back to, without its `lang`: this one, or the nearest that can be visited again.
    fn place(&self) -> String {
        let Some(address) = self.address.as_ref().filter(|address| is_own_path(address.path())) else {
            return self.task().map_or("/".to_owned(), |task| task_path(&task.id));
        };
        let kept =
            address.query().unwrap_or_default().split('&').filter(|it| !it.is_empty() && !it.starts_with("lang="));
        match Vec::from_iter(kept).join("&") {
            query if query.is_empty() => address.path().to_owned(),
            query => format!("{}?{query}", address.path()),
        }
    }

    pub(super) fn language_link(&self, language: &Language) -> String {
        let place = self.place();
        format!("{place}{}lang={}", if place.contains('?') { '&' } else { '?' }, language.code())
    }

    /// The address of signing in, which leads back to this page, or to its part `fragment`.
    pub(super) fn sign_in_link(&self, fragment: &str) -> String {
        match self.place() {
            place if place.split('?').next() == Some("/sign-in") => place,
            place if place == "/" => "/sign-in".to_owned(),
            place => format!("/sign-in?next={}", encoded(&(place + fragment))),
        }
    }

    /// Where signing in leads. It is never another site.
    pub(super) fn next_place(&self) -> &str {
        self.query.get("next").filter(|next| is_own_path(next)).unwrap_or("/")
    }

    /// The key that every form carries. Another site can send the cookie, but can read neither.
    pub(super) fn form_key(&self) -> blake3::Hash {
        blake3::derive_key("odjudge form key 1", self.cookie.as_deref().unwrap_or_default().as_bytes()).into()
    }

    /// What tells one showing of a form from another.
    pub(super) fn form_number(&self) -> String {
        token::fresh()
    }

    pub(super) fn check_form(&self, form_key: Option<&str>) -> Reply<()> {
        let has_key = self.cookie.is_some() && form_key.is_some_and(|key| token::matches(key, self.form_key()));
        if has_key && !self.is_from_elsewhere { Ok(()) } else { Err(Refusal::foreign_form()) }
    }

    /// Reads a form with no files, and checks its key.
    pub(super) async fn read_form(&self, body: Body, max_bytes: u64) -> Reply<Fields> {
        let form = Incoming::new(body, max_bytes, self.state.options.client_timeout)?.form().await?;
        self.check_form(form.get("key")).map(|()| form)
    }

    /// Gives a browser that has no cookie one for its forms. The result must go to [`Self::set_session`].
    pub(super) fn new_cookie(&mut self) -> Option<String> {
        self.cookie.is_none().then(|| self.cookie.insert(token::fresh()).clone())
    }

    /// Starts a session in place of the present one, and returns its cookie. That is never the one that the
    /// browser came with, which somebody else may have planted.
    pub(super) async fn start_session(&self, person: &Person) -> Result<String> {
        let cookie = token::fresh();
        self.keep_session(person, &cookie).await?;
        self.end_session().await.map(|()| cookie)
    }

    /// Makes the cookie that of the person's session.
    pub(super) async fn keep_session(&self, person: &Person, cookie: &str) -> Result<()> {
        let expires_at = self.now.checked_add(SESSION_LENGTH).context(|| "the clock is wrong")?;
        self.state.store.start_session(person, &token::hash(cookie), expires_at).await
    }

    pub(super) async fn end_session(&self) -> Result<()> {
        match (&self.person, &self.cookie) {
            (Some(_), Some(cookie)) => self.state.store.end_session(&token::hash(cookie)).await,
            _ => Ok(()),
        }
    }

    /// Sets the session cookie; an empty value removes it.
    pub(super) fn set_session(&self, response: &mut Response, value: &str) {
        self.set_cookie(response, &self.state.session_cookie, value);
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

/// The address of a task's page. A task that is named after its folder may have any id.
pub(super) fn task_path(id: &str) -> String {
    format!("/tasks/{}", encoded(id))
}

pub(super) fn encoded(text: &str) -> String {
    let Ok(encoded) = askama::filters::urlencode_strict(text);
    encoded.to_string()
}

/// Whether a browser stays on this site at that address. It takes `//host` and `/\host` for another.
fn is_own_path(address: &str) -> bool {
    address.starts_with('/')
        && !address.starts_with("//")
        && address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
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
        (Some(state), _) => !matches!(state, "same-origin" | "none"),
        (None, Some(origin)) => origin.split_once("://").map(|(_, host)| host) != header_text(headers, "host"),
        (None, None) => false,
    }
}
