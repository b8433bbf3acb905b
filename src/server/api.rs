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

use super::http::{self, Fields, Peer, Refusal, Reply};
use super::rules::{OwnWork, Rules, ServedTask};
use super::state::{AppState, Delivery, LiveState, OpenInput, SubtaskChange, SubtaskStatus};
use super::store::{Person, token};
use crate::base::{Language, Message, Points, Verdict, message, phrase};
use crate::report::json::add_measure;
use crate::scoring::{Deadlines, SubtaskScore};
use crate::task::{Series, Subtask, TestId};

const PRACTICE_SET: &str = "cviciste";
const NEVER: &str = "9999-12-31T23:59:59+00:00";

pub(crate) fn routes(live: &Arc<LiveState>) -> Router {
    Router::new()
        .route("/api/tasks/list", get(list))
        .route("/api/tasks/catalog", get(catalog))
        .route("/api/tasks/status", get(task_status))
        .route("/api/tasks/generate", post(generate))
        .route("/api/tasks/input", get(input).post(input))
        .route("/api/tasks/submit", post(submit))
        .route("/api/download", get(download))
        .route("/api/", any(async || Refusal::not_found()))
        .route("/api/{*unknown}", any(async || Refusal::not_found()))
        .method_not_allowed_fallback(async || Refusal::wrong_method())
        .route_layer(middleware::from_fn_with_state(live.clone(), identify))
        .route_layer(middleware::from_fn(translate_refusal))
}

/// One request to the API. Cookies count for nothing here, so no other site can act through a browser.
#[derive(Clone)]
struct ApiRequest {
    state: Arc<AppState>,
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
    State(live): State<Arc<LiveState>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Reply {
    let now = live.as_it_is().options.clock.now();
    let state = live.current().await;
    let person = match bearer_token(request.headers()) {
        Some(token) => state.person_with_token(token).await?,
        None => None,
    };
    let _permit = state.admit(person.as_ref(), peer.0)?;
    state.refresh_records().await?;
    let query = Arc::new(Fields::of(request.uri()));
    let api_request = ApiRequest {
        state,
        person,
        language: language_in(&query),
        query,
        origin: http::origin(request.headers()),
        now,
    };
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
        Ok((person, self.state.rules.find(name, Some(person), self.now)?))
    }

    fn without_set<'a>(&self, name: &'a str) -> Option<&'a str> {
        name.strip_prefix(PRACTICE_SET)?.strip_prefix('/').filter(|_| self.state.rules.is_practice)
    }

    fn subtask(&self) -> Reply<(&Person, &Arc<ServedTask>, &Subtask)> {
        let (person, served) = self.task()?;
        Ok((person, served, served.subtask(self.query.required("subtask")?)?))
    }

    /// The API's `Subtask`.
    fn describe(&self, person: &Person, served: &ServedTask, status: &SubtaskStatus) -> Value {
        let SubtaskStatus { score, counted, test, solved_inputs, is_closed, allowance, open, change } = status;
        let series = &served.info().series;
        let which = which_input(served, *test).filter(|_| score.verdict() != Verdict::Accepted);
        let not_final = (!score.is_final() && score.verdict() != Verdict::JudgeError)
            .then(phrase!("not final, since the judge failed on an output that could raise the points"));
        let void = matches!(change, Some(SubtaskChange::VoidedInput)).then(phrase!(
            "the subtask has changed since this input was made, which is not your fault; generate a new one"
        ));
        let mut value = json!({
            "id": score.id.to_string(),
            "points": score.points(),
            "max_points": score.max_points,
            "input_generated": open.is_some(),
            "verdict": verdict(score, which.into_iter().chain(not_final).chain(void), self.language),
        });
        let mut add = |field: &str, added: Option<Value>| added.into_iter().for_each(|added| value[field] = added);
        let as_time = |moment: Timestamp| json!(time(series, moment));
        if let Some(OpenInput { attempt, expiry, size }) = open {
            let signature = self.state.link_signature(person, attempt);
            add("input_valid_until", Some(expiry.end.map_or(json!(NEVER), as_time)));
            add("full_points_until", expiry.full_points_end.map(as_time));
            add("input_size", size.map(Value::from));
            add("download_url", Some(json!(format!("{}/api/download?input={}-{signature}", self.origin, attempt.id))));
        }
        if served.input_count(score.id) > 1 {
            add("inputs", Some(json!(served.input_count(score.id))));
            add("inputs_solved", Some(json!(solved_inputs)));
        }
        add("wait_until", allowance.wait_until.filter(|_| !is_closed).map(as_time));
        add("attempts_left", allowance.attempts_left.map(Value::from));
        add("submitted_on", counted.as_ref().map(|counted| as_time(counted.received_at)));
        add("not_final", (!score.is_final()).then_some(json!(true)));
        add_measure(&mut value, &score.judgement);
        value
    }
}

/// The API's `verdict`. It starts with the verdict's name, for scripts.
fn verdict(score: &SubtaskScore, remarks: impl IntoIterator<Item = Message>, language: Language) -> String {
    let message = Some(score.message()).filter(|message| !message.is_empty());
    let (name, reasons) = (score.verdict(), Message::clauses(message.into_iter().chain(remarks)));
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
    Extension(ApiRequest { state, person, query, now, .. }): Extension<ApiRequest>,
) -> Reply<Json<Vec<String>>> {
    let (rules, person) = (&state.rules, person.as_ref());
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
    Extension(ApiRequest { state, person, query, language, now, .. }): Extension<ApiRequest>,
) -> Reply<Json<Value>> {
    let with_tasks = query.flag("tasks")?;
    let year = query.number("year")?.map(|year| format!("{year}-"));
    let is_of_year = |(series, tasks): &(&Series, Vec<&ServedTask>)| {
        let mut names = tasks.iter().map(|served| served.code()).chain([series.id.as_str()]);
        year.as_ref().is_none_or(|year| names.any(|name| name.starts_with(year)))
    };
    let describe_task = |served: &ServedTask| {
        let (info, points) = (served.info(), served.info().max_points());
        let kind = if info.is_manual() { "theory" } else { "open-data" };
        let whole = Points::whole(points.rounded(0) as i64);
        let mut value = json!({ "id": served.code(), "name": info.title.get(language), "type": kind, "points": whole });
        if points != whole {
            value["max_points"] = json!(points);
        }
        if !info.is_judged() || state.rules.check_open(&info.series, person.as_ref(), now).is_err() {
            value["enabled"] = json!(false);
        }
        value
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
    Ok(Json(state.rules.catalog(person.as_ref(), now).into_iter().filter(is_of_year).map(describe).collect()))
}

async fn task_status(Extension(request): Extension<ApiRequest>) -> Reply<Json<Value>> {
    let (person, served) = request.task()?;
    let info = served.info();
    let (state, mut subtasks) = (&request.state, Vec::new());
    let work = OwnWork::read(&state.store, person).await?;
    for subtask in &info.subtasks {
        let status = SubtaskStatus::read(state, &work, served, subtask, request.now).await?;
        subtasks.push(request.describe(person, served, &status));
    }
    let set = request.without_set(request.query.required("task")?).map(|_| format!("{PRACTICE_SET}/"));
    Ok(Json(json!({
        "id": set.unwrap_or_default() + served.code(),
        "name": info.title.get(request.language),
        "points": work.task_score(&state.scorer(), served).points(),
        "max_points": info.max_points(),
        "subtasks": subtasks,
    })))
}

async fn generate(Extension(request): Extension<ApiRequest>) -> Reply<Json<Value>> {
    let (state, (person, served, subtask)) = (&request.state, request.subtask()?);
    state.generate(person, served, subtask, Delivery::AtOnce, request.now).await?;
    let work = OwnWork::read(&state.store, person).await?;
    let status = SubtaskStatus::read(state, &work, served, subtask, request.now).await?;
    Ok(Json(request.describe(person, served, &status)))
}

async fn input(Extension(request): Extension<ApiRequest>) -> Reply {
    let (state, (person, served, subtask)) = (&request.state, request.subtask()?);
    if request.query.flag("generate")? {
        let (attempt, text) = state.generate(person, served, subtask, Delivery::AtOnce, request.now).await?;
        return state.send(person, text, &attempt.file_name("in"));
    }
    state.hand_over(person, served, &state.open_attempt(person, served, subtask, None, request.now).await?).await
}

/// Sends an input to whoever has its link, which stands in for the owner's token and counts against their limits.
async fn download(
    Extension(ApiRequest { state, query, now, .. }): Extension<ApiRequest>,
    Extension(peer): Extension<Peer>,
) -> Reply {
    let (id, signature) = query.required("input")?.split_once('-').ok_or_else(Refusal::not_found)?;
    let id = id.parse().map_err(|_| Refusal::not_found())?;
    let attempt = state.store.find_attempt(id).await?.ok_or_else(Refusal::not_found)?;
    let owner = state.store.person(attempt.person).await?;
    let owner = owner.filter(|owner| token::matches(signature, state.link_signature(owner, &attempt)));
    let owner = owner.ok_or_else(Refusal::not_found)?;
    let _permit = state.admit(Some(&owner), peer.0)?;
    let served = state.rules.find(&attempt.task, Some(&owner), now)?;
    state.open_attempt(&owner, served, served.subtask(&attempt.test.subtask.to_string())?, Some(id), now).await?;
    state.hand_over(&owner, served, &attempt).await
}

async fn submit(Extension(request): Extension<ApiRequest>, body: Body) -> Reply<Json<Value>> {
    let (state, (person, served, subtask)) = (&request.state, request.subtask()?);
    let attempt = state.attempt_for_upload(person, served, subtask, None, request.now).await?;
    let mut incoming = state.receive(person, body, 0)?;
    let submission = state.submit(person, served, &attempt, incoming.upload(&state.options.clock).await?).await?;
    if submission.is_input_changed {
        return Err(Refusal::input_changed());
    }
    if submission.judgement.verdict == Verdict::JudgeError {
        return Err(Refusal::judge_failed());
    }
    let scorer = state.scorer();
    let mut own = scorer.score(person, &submission).ok_or_else(Refusal::input_changed)?;
    // Full points on the subtask's only input settle it, so the earlier submissions need not be read.
    let is_settled = !served.depends_on_others(subtask.id) && own.points() >= own.max_points;
    let work = if is_settled { None } else { Some(OwnWork::read(&state.store, person).await?) };
    let others = work.as_ref().map_or(&[][..], |work| &work.submissions);
    let (mut score, solved_inputs) = scorer.outcome(person, &submission, others).ok_or_else(Refusal::input_changed)?;
    own.unmet_requirement = score.unmet_requirement;
    score.awaits_judge = work.is_some_and(|work| !work.subtask_score(&scorer, served, subtask).score.is_final());
    let (now, info) = (submission.received_at.max(request.now), served.info());
    let next = (score.judgement.share < own.judgement.share).then(phrase!("generate the next"));
    let open = (!submission.uses_up_input()).then(|| OpenInput {
        expiry: state.rules.expiry(info, person, &attempt, now),
        size: None,
        attempt,
    });
    let status = SubtaskStatus {
        score,
        test: submission.test,
        solved_inputs,
        is_closed: false,
        allowance: state.allowance(person, info, subtask.id, now).await?,
        open,
        change: None,
        counted: Some(submission),
    };
    let mut value = request.describe(person, served, &status);
    let which = which_input(served, status.test);
    value["verdict"] = json!(verdict(&own, which.into_iter().chain(next), request.language));
    Ok(Json(value))
}
