//! The addresses of the organizers' pages.

use axum::extract::Request;
use axum::middleware::{self, Next};
use axum::routing::{get, post};
use axum::{Extension, Router};

use super::{class_list, downloads, log, overview, people, person, rejudge, slips};
use crate::server::http::Reply;
use crate::server::pages::visitor::Visitor;

pub(in crate::server::pages) fn routes() -> Router {
    Router::new()
        .route("/admin", get(overview::show))
        .route("/admin/errors", get(overview::errors))
        .route("/admin/scoreboard", post(overview::show_scoreboard))
        .route("/admin/people", get(people::list).post(class_list::preview))
        .route("/admin/add", post(class_list::add))
        .route("/admin/slips", get(slips::show))
        .route("/admin/backup.db", get(downloads::backup))
        .route("/admin/tokens", post(people::reset_all))
        .route("/admin/people/{id}", get(person::show).post(person::change))
        .route("/admin/rejudge", get(rejudge::choose).post(rejudge::run))
        .route("/admin/log", get(log::show))
        .route("/admin/results.csv", get(downloads::results_as_csv))
        .route("/admin/results.xlsx", get(downloads::results_as_xlsx))
        .route("/admin/uploads.zip", get(downloads::uploads))
        .route_layer(middleware::from_fn(organizers_only))
}

async fn organizers_only(Extension(v): Extension<Visitor>, request: Request, next: Next) -> Reply {
    v.organizer()?;
    Ok(next.run(request).await)
}
