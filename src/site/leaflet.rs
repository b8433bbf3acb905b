//! Statements as one page to print, with no script and no other file.

use std::sync::Arc;

use askama::Template;

use crate::base::{Context, Language, Result};
use crate::report::markdown;
use crate::task::{Task, statement};

#[derive(Template)]
#[template(path = "site/leaflet.html")]
struct Leaflet<'a> {
    language: Language,
    title: &'a str,
    deadlines: Option<String>,
    /// As HTML.
    statements: Vec<String>,
    math_style: String,
}

/// The statements of one or more tasks of a series, under its title and deadlines.
pub(crate) fn page(tasks: &[Arc<Task>], language: Language) -> Result<String> {
    let statements: Vec<_> = tasks.iter().map(|task| markdown::statement(task, language)).collect::<Result<_>>()?;
    let (title, deadlines) = (tasks[0].info.series.title.get(language), statement::deadlines(tasks, language));
    let math_style = markdown::math_style_of(&statements.concat());
    let leaflet = Leaflet { language, title, deadlines, statements, math_style };
    leaflet.render().context(|| "cannot draw the leaflet")
}
