//! The KSP API, as its official client expects it.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{any, get, post};
use axum::{Extension, Json, Router};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::http::{self, Fields, Peer};
use super::refusal::{Refusal, Reply};
use super::rules::{Progress, Rules, ServedTask};
use super::site::Site;
use super::store::{Attempt, Person, Submission};
use super::token;
use crate::base::{Language, Message, Verdict, message, phrase};
use crate::report::json::add_measure;
use crate::scoring::{Deadlines, SubtaskScore, TaskScore};
use crate::task::Series;
use crate::task::{Subtask, TestId};

const PRACTICE_SET: &str = "cviciste";
const NEVER: &str = "9999-12-31T23:59:59+00:00";

pub(crate) fn routes(site: &Arc<Site>) -> Router {
    Router::new()
        .route("/api/tasks/list", get(list))
        .route("/api/tasks/catalog", get(catalog))
        .route("/api/tasks/status", get(status))
        .route("/api/tasks/generate", post(generate))
        .route("/api/tasks/input", get(input).post(input))
        .route("/api/tasks/submit", post(submit))
        .route("/api/download", get(download))
        .route("/api/", any(async || Refusal::not_found()))
        .route("/api/{*unknown}", any(async || Refusal::not_found()))
        .method_not_allowed_fallback(async || Refusal::wrong_method())
        .route_layer(middleware::from_fn_with_state(site.clone(), identify))
        .route_layer(middleware::from_fn(translate_refusal))
        .with_state(site.clone())
}

/// One request to the API. Cookies count for nothing here, so no other site can act through a browser.
#[derive(Clone)]
struct ApiRequest {
    site: Arc<Site>,
    person: Option<Person>,
    query: Arc<Fields>,
    origin: String,
    /// English, unless the query has `lang`. No header counts, since a client may send one unasked.
    language: Language,
    /// When it arrived.
    now: Timestamp,
}

/// Words a refusal in the language that was asked for.
async fn translate_refusal(request: Request, next: Next) -> Response {
    let language = language_in(&Fields::of(request.uri()));
    let mut response = next.run(request).await;
    if let Some(refusal) = response.extensions().get::<Refusal>() {
        *response.body_mut() = refusal.as_json(language).to_string().into();
        response.headers_mut().remove(header::CONTENT_LENGTH);
    }
    response
}

fn language_in(query: &Fields) -> Language {
    query.get("lang").and_then(Language::of_tag).unwrap_or_default()
}

async fn identify(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Reply {
    let now = site.options.clock.now();
    let person = match bearer_token(request.headers()) {
        Some(token) => site.person_with_token(token).await?,
        None => None,
    };
    let _permit = site.admit(person.as_ref(), peer.0)?;
    site.refresh_records().await?;
    let query = Arc::new(Fields::of(request.uri()));
    let api_request =
        ApiRequest { site, person, language: language_in(&query), query, origin: http::origin(request.headers()), now };
    request.extensions_mut().insert(api_request);
    Ok(next.run(request).await)
}

fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = http::header_text(headers, "authorization")?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token)
}

impl ApiRequest {
    fn task(&self) -> Reply<(&Person, &Arc<ServedTask>)> {
        let person = self.person.as_ref().ok_or_else(Refusal::unauthorized)?;
        let name = self.query.required("task")?;
        let name = self.without_set(name).unwrap_or(name);
        Ok((person, self.site.rules.find(name, Some(person), self.now)?))
    }

    fn without_set<'a>(&self, name: &'a str) -> Option<&'a str> {
        name.strip_prefix(PRACTICE_SET)?.strip_prefix('/').filter(|_| self.site.rules.is_practice)
    }

    fn subtask(&self) -> Reply<(&Person, &Arc<ServedTask>, &Subtask)> {
        let (person, served) = self.task()?;
        Ok((person, served, served.subtask(self.query.required("subtask")?)?))
    }

    /// The API's `Subtask`. `attempt` is the latest, open or not.
    fn describe(&self, person: &Person, served: &ServedTask, progress: &Progress, attempt: Option<&Attempt>) -> Value {
        let (series, now) = (&served.info().series, self.now);
        let is_open = self.site.rules.check_open(series, Some(person), now).is_ok();
        let attempt = attempt.filter(|attempt| is_open && attempt.is_open_at(now));
        let which = which_input(served, progress.test).filter(|_| !progress.score.judgement.is_accepted());
        let mut value = json!({
            "id": progress.score.id.to_string(),
            "points": progress.score.points(),
            "max_points": progress.score.max_points,
            "input_generated": attempt.is_some(),
            "verdict": verdict(&progress.score, which, self.language),
        });
        if let Some(attempt) = attempt {
            let signature = self.site.link_signature(person, attempt);
            value["input_valid_until"] = json!(attempt.valid_until.map_or(NEVER.to_owned(), |end| time(series, end)));
            value["download_url"] = json!(format!("{}/api/download?input={}-{signature}", self.origin, attempt.id));
        }
        add_measure(&mut value, &progress.score.judgement);
        if let Some(best) = progress.source {
            value["submitted_on"] = json!(time(series, best.received_at));
        }
        value
    }

    async fn best_candidates(&self, person: &Person, served: &ServedTask) -> Reply<Vec<Submission>> {
        Ok(self.site.store.best_candidates(person.id, Some(&served.info().id)).await?)
    }
}

/// The API's `verdict`. It starts with the verdict's name, for scripts.
fn verdict(score: &SubtaskScore, which_input: Option<Message>, language: Language) -> String {
    let message = Some(score.message()).filter(|message| !message.is_empty());
    let (name, reasons) = (score.judgement.verdict, Message::clauses(message.into_iter().chain(which_input)));
    if reasons.is_empty() { name.to_string() } else { format!("{name}: {}", reasons.render(language)) }
}

/// "input 2 of 3", where a subtask has several.
fn which_input(served: &ServedTask, test: TestId) -> Option<Message> {
    let count = served.input_count(test.subtask);
    (count > 1).then(|| message!("input {part} of {count}", part = test.part, count))
}

/// A time for the API. It has a numeric offset, since Python before 3.11 cannot read `Z`.
fn time(series: &Series, time: Timestamp) -> String {
    time.to_zoned_datetime(series.time_zone.clone()).strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
}

async fn list(
    Extension(ApiRequest { site, person, query, now, .. }): Extension<ApiRequest>,
) -> Reply<Json<Vec<String>>> {
    let (rules, person) = (&site.rules, person.as_ref());
    let open = rules.visible(person, now).filter(|served| rules.check_open(&served.info().series, person, now).is_ok());
    let open = open.filter(|served| served.info().is_judged());
    Ok(Json(match query.get("set") {
        None => open.map(|served| served.code().to_owned()).collect(),
        Some(PRACTICE_SET) if rules.is_practice => open.map(|task| format!("{PRACTICE_SET}/{}", task.code())).collect(),
        Some(PRACTICE_SET) => Vec::new(),
        Some(_) => return Err(Refusal::no_set()),
    }))
}

async fn catalog(
    Extension(ApiRequest { site, person, query, language, now, .. }): Extension<ApiRequest>,
) -> Reply<Json<Value>> {
    let with_tasks = query.flag("tasks")?;
    let describe_task = |served: &ServedTask| {
        let info = served.info();
        let kind = if info.is_manual() { "theory" } else { "open-data" };
        json!({ "id": served.code(), "name": info.title.get(language), "type": kind, "points": info.max_points() })
    };
    let describe = |(series, tasks): (&Series, Vec<&ServedTask>)| {
        let published = time(series, series.published.unwrap_or(Timestamp::UNIX_EPOCH));
        let mut value = json!({ "id": series.id, "tasks_published": published });
        let Deadlines { deadline, late_deadline } = Rules::deadlines(series, person.as_ref());
        for (field, deadline) in [("deadline", deadline), ("deadline2", late_deadline)] {
            if let Some(deadline) = deadline {
                value[field] = json!(time(series, deadline));
            }
        }
        if with_tasks {
            value["tasks"] = tasks.into_iter().map(describe_task).collect();
        }
        value
    };
    Ok(Json(site.rules.catalog(person.as_ref(), now).into_iter().map(describe).collect()))
}

async fn status(Extension(request): Extension<ApiRequest>) -> Reply<Json<Value>> {
    let (person, served) = request.task()?;
    let info = served.info();
    let submissions = request.best_candidates(person, served).await?;
    let attempts = request.site.store.latest_attempts(person.id, &info.id).await?;
    let all = info.subtasks.iter().map(|subtask| request.site.rules.progress(person, served, subtask, &submissions));
    let all = Vec::from_iter(all);
    let subtasks = all.iter().map(|progress| {
        let attempt = attempts.iter().find(|attempt| attempt.test.subtask == progress.score.id);
        request.describe(person, served, progress, attempt)
    });
    let set = request.without_set(request.query.required("task")?).map(|_| format!("{PRACTICE_SET}/"));
    Ok(Json(json!({
        "id": set.unwrap_or_default() + served.code(),
        "name": info.title.get(request.language),
        "points": TaskScore::new(info, all.iter().map(|progress| progress.score.clone()).collect()).points(),
        "max_points": info.max_points(),
        "subtasks": Value::from_iter(subtasks),
    })))
}

async fn generate(Extension(request): Extension<ApiRequest>) -> Reply<Json<Value>> {
    let (person, served, subtask) = request.subtask()?;
    let (attempt, _) = request.site.generate(person, served, subtask, request.now).await?;
    let submissions = request.best_candidates(person, served).await?;
    let progress = request.site.rules.progress(person, served, subtask, &submissions);
    Ok(Json(request.describe(person, served, &progress, Some(&attempt))))
}

async fn input(Extension(request): Extension<ApiRequest>) -> Reply {
    let (site, (person, served, subtask)) = (&request.site, request.subtask()?);
    let (attempt, text) = if request.query.flag("generate")? {
        site.generate(person, served, subtask, request.now).await?
    } else {
        let attempt = site.open_attempt(person, served, subtask, request.now).await?;
        let text = site.input_of(person, served, &attempt).await?;
        (attempt, text)
    };
    site.send(person, text, &attempt.task, attempt.test, "in")
}

/// Sends an input to whoever has its link, which stands in for the owner's token and counts against their limits.
async fn download(
    Extension(ApiRequest { site, query, now, .. }): Extension<ApiRequest>,
    Extension(peer): Extension<Peer>,
) -> Reply {
    let (id, signature) = query.required("input")?.split_once('-').ok_or_else(Refusal::not_found)?;
    let id = id.parse().map_err(|_| Refusal::not_found())?;
    let attempt = site.store.find_attempt(id).await?.ok_or_else(Refusal::not_found)?;
    let owner = site.store.person(attempt.person).await?;
    let owner = owner.filter(|owner| token::matches(signature, site.link_signature(owner, &attempt)));
    let owner = owner.ok_or_else(Refusal::not_found)?;
    let _permit = site.admit(Some(&owner), peer.0)?;
    let served = site.rules.find(&attempt.task, Some(&owner), now)?;
    if site.open_attempt(&owner, served, served.subtask(&attempt.test.subtask.to_string())?, now).await?.id != id {
        return Err(Refusal::replaced());
    }
    site.send(&owner, site.input_of(&owner, served, &attempt).await?, &attempt.task, attempt.test, "in")
}

async fn submit(Extension(request): Extension<ApiRequest>, body: Body) -> Reply<Json<Value>> {
    let (site, (person, served, subtask)) = (&request.site, request.subtask()?);
    let attempt = site.open_attempt(person, served, subtask, request.now).await?;
    let mut incoming = site.receive(person, body, 0)?;
    let submission = site.submit(person, served, attempt.clone(), incoming.upload(&site.options.clock).await?).await?;
    if submission.is_input_changed {
        return Err(Refusal::input_changed());
    }
    if submission.judgement.verdict == Verdict::JudgeError {
        return Err(Refusal::judge_failed());
    }
    // The points are those of the subtask with this submission, not the best, for its input.
    let mut counted = match served.input_count(subtask.id) {
        1 => Vec::new(),
        _ => request.best_candidates(person, served).await?,
    };
    counted.retain(|other| other.test != submission.test);
    counted.push(submission.clone());
    let progress = site.rules.progress(person, served, subtask, &counted);
    let request = ApiRequest { now: submission.received_at, ..request.clone() };
    let mut value = request.describe(person, served, &progress, Some(&attempt).filter(|_| !submission.uses_up_input()));
    if let Some(own) = site.rules.score(person, &submission) {
        let next = (progress.score.judgement.share < own.judgement.share).then(phrase!("generate the next"));
        let which = which_input(served, submission.test).map(|which| Message::clauses([which].into_iter().chain(next)));
        value["verdict"] = json!(verdict(&own, which, request.language));
        value["submitted_on"] = json!(time(&served.info().series, submission.received_at));
    }
    Ok(Json(value))
}
