//! The pages' addresses, and what happens around every page.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};

use super::visitor::Visitor;
use super::{admin, forms, history, scoreboard, statements, submission, tasks, upload};
use crate::base::message;
use crate::report::markdown;
use crate::server::http::{Peer, Refusal, Reply};
use crate::server::state::LiveState;

pub(crate) fn routes(live: &Arc<LiveState>) -> Router {
    Router::new()
        .route("/", get(tasks::index))
        .route("/help", get(tasks::help))
        .route("/sign-in", get(forms::sign_in_page).post(forms::sign_in))
        .route("/sign-out", post(forms::sign_out))
        .route("/tasks/{task}", get(tasks::task))
        .route("/tasks/{task}/samples/{file}", get(statements::sample))
        .route("/tasks/{task}/{subtask}/generate", post(forms::generate))
        .route("/tasks/{task}/{subtask}/input", get(tasks::input))
        .route("/tasks/{task}/{subtask}/submit", post(upload::submit))
        .route("/submissions", get(history::own))
        .route("/submissions/{id}", get(submission::show))
        .route("/submissions/{id}/input", get(submission::input))
        .route("/submissions/{id}/output", get(submission::output))
        .route("/submissions/{id}/answer", get(submission::answer))
        .route("/submissions/{id}/board", get(submission::board))
        .route("/submissions/{id}/picture", get(submission::picture))
        .route("/scoreboard", get(scoreboard::show))
        .merge(admin::routes())
        .method_not_allowed_fallback(async || Refusal::wrong_method())
        .fallback(async || Refusal::not_found())
        .layer(Extension(Arc::new(statements::Statements::default())))
        .layer(middleware::from_fn_with_state(live.clone(), visit))
        .route(
            "/style.css",
            get(async || asset("text/css; charset=utf-8", include_str!("../../../templates/style.css"))),
        )
        .route("/math.css", get(async || asset("text/css; charset=utf-8", markdown::math_style())))
        .route(
            "/page.js",
            get(async || asset("text/javascript; charset=utf-8", include_str!("../../../templates/server/page.js"))),
        )
}

/// Finds out who asks, and turns any refusal into a page.
async fn visit(
    State(live): State<Arc<LiveState>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let (mut head, body) = request.into_parts();
    let mut visitor = Visitor::new(live.as_it_is(), &head);
    let answer = async {
        visitor.recognize().await?;
        // Signing in is counted by its handler, which alone can tell a right token from a guess.
        let is_signing_in = head.uri.path() == "/sign-in" && head.method == "POST";
        let _permit = if is_signing_in { None } else { visitor.state.admit(visitor.person.as_ref(), peer.0)? };
        let is_organizing = visitor.is_organizer() && head.uri.path().starts_with("/admin");
        visitor.state = if is_organizing { live.settled().await } else { live.current().await };
        visitor.state.refresh_records().await?;
        head.extensions.insert(visitor.clone());
        Reply::Ok(next.run(Request::from_parts(head, body)).await)
    };
    let mut response = answer.await.into_response();
    let unsent = response.extensions_mut().remove::<upload::Unsent>();
    visitor.holds_typed_text |= unsent.is_some();
    if let Some(refusal) = response.extensions().get::<Refusal>()
        && let Ok(page) = (RefusalPage { v: &visitor, refusal, unsent }).render()
    {
        *response.body_mut() = page.into();
        response.headers_mut().remove(header::CONTENT_LENGTH);
        response
            .headers_mut()
            .insert(header::CONTENT_TYPE, header::HeaderValue::from_static("text/html; charset=utf-8"));
    }
    visitor.remember_language(&mut response);
    response
}

#[derive(Template)]
#[template(path = "server/refusal.html")]
struct RefusalPage<'a> {
    v: &'a Visitor,
    refusal: &'a Refusal,
    unsent: Option<upload::Unsent>,
}

impl RefusalPage<'_> {
    fn message(&self) -> String {
        let closed =
            self.refusal.closed_since.map(|time| message!("The task closed at {since}.", since = self.v.time(time)));
        self.v.tell(closed.as_ref().unwrap_or(&self.refusal.message))
    }

    fn needs_sign_in(&self) -> bool {
        self.refusal.status == StatusCode::UNAUTHORIZED
    }
}

fn asset(kind: &'static str, text: impl IntoResponse) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=3600")], text)
}
