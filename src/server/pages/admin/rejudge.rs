//! Judging a task's uploads again, with the tasks as they are on the disk.
//!
//! The server keeps no preview. Applying one judges the same uploads once more, and stores the changes only if they
//! are those that were shown.

use askama::Template;
use axum::Extension;
use axum::extract::Request;

use super::form::{self, Form};
use crate::base::{Message, Result, message};

use crate::server::http::Reply;
use crate::server::organizer::rejudge::{self, Rejudged};
use crate::server::pages::page::page;
use crate::server::pages::visitor::Visitor;
use crate::server::workers::run_blocking;

/// The most rows in each list of a preview.
const SHOWN: usize = 500;

#[derive(Template)]
#[template(path = "server/admin/rejudge.html")]
struct RejudgePage<'a> {
    v: &'a Visitor,
    task: &'a str,
    preview: Option<Rejudged>,
    mistake: Option<Message>,
}

impl RejudgePage<'_> {
    fn summary(&self, preview: &Rejudged) -> String {
        let (count, changes, failures) = (preview.count, preview.changes.len(), preview.failures.len());
        self.v.tell(&message!(
            "Uploads: {count}. Changes: {changes}. Judge errors: {failures}.",
            count,
            changes,
            failures
        ))
    }
}

pub(super) async fn choose(Extension(v): Extension<Visitor>) -> Reply {
    page(RejudgePage { v: &v, task: v.query.get("task").unwrap_or_default(), preview: None, mistake: None })
}

pub(super) async fn run(Extension(v): Extension<Visitor>, request: Request) -> Reply {
    let form = Form::read(&v, request).await?;
    form.once(&v, preview_or_store(&v, &form)).await
}

async fn preview_or_store(v: &Visitor, form: &Form) -> Reply {
    let task = form.required("task")?;
    let mut reply = RejudgePage { v, task, preview: None, mistake: None };
    match (judge(v, task, form.number("last")?).await, form.get("shown")) {
        (Err(mistake), _) => reply.mistake = Some(mistake.into()),
        (Ok(preview), None) => reply.preview = Some(preview),
        // Somebody else has stored the changes.
        (Ok(preview), _) if preview.changes.is_empty() => reply.preview = Some(preview),
        (Ok(rejudged), Some(shown)) if shown == rejudged.digest() => {
            return Ok(form.store(v, rejudged.edit().as_slice(), "/admin/rejudge?saved=1").await?);
        }
        (Ok(preview), Some(_)) => {
            reply.mistake = Some(message!(
                "Nothing was stored, because the changes differ from the preview. These are the new ones."
            ));
            reply.preview = Some(preview);
        }
    }
    if reply.mistake.is_some() { form::refused(page(reply)) } else { page(reply) }
}

async fn judge(v: &Visitor, task: &str, last: Option<i64>) -> Result<Rejudged> {
    let (reread, task, is_practice) = (v.state.options.reread.clone(), task.to_owned(), v.state.rules.is_practice);
    let rules = run_blocking(move || rejudge::rules_of(reread()?, &task, is_practice)).await?;
    rejudge::rejudge(&v.state.store, rules, last, |_, _| {}).await
}
