//! The log of organizers' changes.

use askama::Template;
use axum::Extension;

use crate::server::refusal::Reply;
use crate::server::store::LogEntry;
use crate::server::web::page::page;
use crate::server::web::visitor::Visitor;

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
    let mut log = v.site.store.log(None, v.query.number("before")?, PAGE_LENGTH + 1).await?;
    let older = (log.len() > PAGE_LENGTH).then(|| log[PAGE_LENGTH - 1].id);
    log.truncate(PAGE_LENGTH);
    page(LogPage { v: &v, log, older })
}
