//! The statements as HTML, and their samples as files.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use axum::Extension;
use axum::body::Bytes;
use axum::extract::Path;
use tokio::sync::OnceCell;

use super::visitor::Visitor;
use crate::base::Language;
use crate::report::markdown;
use crate::server::http::{self, Refusal, Reply};
use crate::server::rules::ServedTask;
use crate::system::threads::lock;
use crate::task::Task;

pub(super) struct Statement {
    pub(super) html: String,
    /// By names like `sample-1.in` and `statement.pdf`.
    pub(super) files: Vec<(String, Bytes)>,
}

/// The task that it is of, and the statement once it is rendered.
type Rendered = (Weak<Task>, Arc<OnceCell<Arc<Statement>>>);

/// The statements by task and language. Each is rendered once for each reading of its task,
/// since its samples may need a program run.
#[derive(Default)]
pub(super) struct Statements(Mutex<HashMap<(String, Language), Rendered>>);

impl Statements {
    pub(super) async fn get(&self, v: &Visitor, served: &ServedTask) -> Reply<Arc<Statement>> {
        let cell = {
            let (mut all, task) = (lock(&self.0), Arc::downgrade(&served.task));
            let entry = all.entry((served.info().id.clone(), v.language)).or_default();
            if !entry.0.ptr_eq(&task) {
                *entry = (task, Arc::default());
            }
            entry.1.clone()
        };
        let (task, language) = (served.task.clone(), v.language);
        let render = move || {
            let samples = (1..).zip(task.shown_samples()?).flat_map(|(number, sample)| {
                let files = [("in", Some(sample.input)), ("out", sample.answer)].into_iter();
                files.filter_map(move |(kind, bytes)| Some((format!("sample-{number}.{kind}"), bytes?.into())))
            });
            let documents = task.documents()?.into_iter().map(|(name, bytes)| (name, bytes.into()));
            let files = documents.chain(samples).collect();
            Ok(Arc::new(Statement { html: markdown::statement(&task, language)?, files }))
        };
        Ok(cell.get_or_try_init(|| v.state.workers.run(render)).await?.clone())
    }
}

pub(super) async fn sample(
    Extension(v): Extension<Visitor>,
    Extension(statements): Extension<Arc<Statements>>,
    Path((name, file)): Path<(String, String)>,
) -> Reply {
    let served = v.state.rules.find(&name, v.person.as_ref(), v.now)?;
    let statement = statements.get(&v, served).await?;
    let (_, bytes) = statement.files.iter().find(|(own, _)| *own == file).ok_or_else(Refusal::not_found)?;
    let kind = if file.starts_with("sample") { "text/plain; charset=utf-8" } else { "application/octet-stream" };
    Ok(http::attachment(kind, &format!("{}-{file}", served.info().id), bytes.clone().into()))
}
