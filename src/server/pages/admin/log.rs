//! The log of organizers' changes.

use askama::Template;
use axum::Extension;

use crate::server::http::Reply;
use crate::server::pages::page::page;
use crate::server::pages::visitor::Visitor;
use crate::server::store::LogEntry;

const PAGE_LENGTH: usize = 100;

#[derive(Template)]
#[template(path = "server/admin/log.html")]
struct LogPage<'a> {
    v: &'a Visitor,
    log: Vec<LogEntry>,
    /// The id below which the next page starts.
    older: Option<i64>,
}

pub(super) async fn show(Extension(v): Extension<Visitor>) -> Reply {
    let mut log = v.state.store.log(None, v.query.number("before")?, PAGE_LENGTH + 1).await?;
    let older = (log.len() > PAGE_LENGTH).then(|| log[PAGE_LENGTH - 1].id);
    log.truncate(PAGE_LENGTH);
    page(LogPage { v: &v, log, older })
}
