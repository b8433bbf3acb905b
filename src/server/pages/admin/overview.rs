//! What needs an organizer's attention, and everybody's submissions.

use askama::Template;
use axum::Extension;
use axum::extract::Request;

use super::form::Form;
use crate::base::text::normalize_name;
use crate::base::{Message, Verdict, message};
use crate::server::http::{Refusal, Reply};
use crate::server::organizer::{NameFilter, edits};
use crate::server::pages::history::{self, Row};
use crate::server::pages::page::page;
use crate::server::pages::visitor::Visitor;
use crate::server::store::{Audience, GeneratorFailure, Person};

/// How many people are offered where a search finds several.
const NAMESAKES_SHOWN: usize = 30;

#[derive(Template)]
#[template(path = "server/admin/overview.html")]
struct OverviewPage<'a> {
    v: &'a Visitor,
    /// The ids of the tasks in which some points are not final, each with its notice.
    not_final: Vec<(&'a str, Message)>,
    audience: Audience,
    /// Those whom the search has found, if it is more than one.
    namesakes: Vec<&'a Person>,
    rows: Vec<Row>,
    older: Option<String>,
}

impl OverviewPage<'_> {
    fn label(&self, audience: &Audience) -> &'static str {
        match audience {
            Audience::Everybody => self.v.say("everybody"),
            Audience::Contestants => self.v.say("contestants"),
            Audience::Organizers => self.v.say("only organizers"),
        }
    }
}

pub(super) async fn show(Extension(v): Extension<Visitor>) -> Reply {
    let (people, typed) = (v.state.store.people().await?, v.query.get("contestant"));
    let (filter, whole_name) = (NameFilter::new(typed), typed.map(normalize_name));
    let mut found = match people.iter().find(|person| Some(&person.name) == whole_name.as_ref()) {
        Some(person) => vec![person],
        None => Vec::from_iter(people.iter().filter(|person| filter.matches(&person.name)).take(NAMESAKES_SHOWN)),
    };
    let (rows, older) = match (typed, &found[..]) {
        (None, _) => history::listed(&v, &people, None, None).await?,
        (_, [only]) => history::listed(&v, &people, Some(only.id), None).await?,
        _ => Default::default(),
    };
    found.truncate(if typed.is_some() && found.len() > 1 { found.len() } else { 0 });
    let (not_final, audience) = (not_final(&v).await?, v.state.store.audience().await?);
    page(OverviewPage { v: &v, not_final, audience, namesakes: found, rows, older })
}

async fn not_final(v: &Visitor) -> Reply<Vec<(&str, Message)>> {
    let tables = v.state.scoreboard.tables().await?;
    let notices = v.state.rules.tasks.iter().enumerate().filter_map(|(index, served)| {
        let count = tables.overall.rows.iter().filter(|row| !row.entry.cells[index].is_final).count();
        let task = served.info().id.as_str();
        let notice = message!(
            "Not final: in {task}, the judge failed on uploads that could raise the points of {count} contestant."
                | "Not final: in {task}, the judge failed on uploads that could raise the points of {count} contestants.",
            count, task = v.text(&served.info().title) ); (count > 0).then_some((task, notice))
    });
    Ok(notices.collect())
}

#[derive(Template)]
#[template(path = "server/admin/errors.html")]
struct ErrorsPage<'a> {
    v: &'a Visitor,
    failures: Vec<GeneratorFailure>,
    rows: Vec<Row>,
    older: Option<String>,
}

pub(super) async fn errors(Extension(v): Extension<Visitor>) -> Reply {
    let (rows, older) = history::listed(&v, &v.state.store.people().await?, None, Some(Verdict::JudgeError)).await?;
    page(ErrorsPage { v: &v, failures: v.state.store.generator_failures().await?, rows, older })
}

pub(super) async fn show_scoreboard(Extension(v): Extension<Visitor>, request: Request) -> Reply {
    let form = Form::read(&v, request).await?;
    let audience =
        form.get("audience").and_then(Audience::from_name).ok_or_else(|| Refusal::bad_parameter("audience"))?;
    Ok(form.store(&v, &[edits::show_scoreboard(audience)], "/admin").await?)
}
