//! One person's page, and the changes that are made on it.

use std::slice;

use askama::Template;
use axum::Extension;
use axum::body::Body;
use axum::extract::Path;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect};

use super::{form, people};
use crate::base::Message;
use crate::scoring::{Award, Score, TaskScore};
use crate::server::http::{Fields, Refusal, Reply};
use crate::server::organizer::edits;
use crate::server::pages::history::{self, Row};
use crate::server::pages::page::page;
use crate::server::pages::visitor::Visitor;
use crate::server::rules::OwnWork;
use crate::server::store::{Filter, LogEntry, Person};
use crate::task::{Series, TaskInfo};

const RECENT: usize = 20;

#[derive(Template)]
#[template(path = "server/admin/person.html")]
struct PersonPage<'a> {
    v: &'a Visitor,
    owner: &'a Person,
    score: Score,
    awards: Vec<Award>,
    rows: Vec<Row>,
    log: Vec<LogEntry>,
    /// The form that was refused, and why.
    form: &'a Fields,
    mistake: Option<Message>,
}

impl PersonPage<'_> {
    fn tasks(&self) -> impl Iterator<Item = (&TaskInfo, &TaskScore)> {
        self.v.state.rules.tasks.iter().map(|served| served.info()).zip(&self.score.tasks)
    }

    fn series_with_deadlines(&self) -> Vec<&Series> {
        self.v.state.rules.series.iter().map(|series| &**series).filter(|series| series.deadline.is_some()).collect()
    }

    /// The task that the form for points starts with: the one that was sent, or else the first that awaits some.
    fn offered_task(&self) -> &str {
        let awaiting = self.score.tasks.iter().find(|task| task.awaits_points()).map(|task| task.id.as_str());
        self.form.get("task").or(awaiting).unwrap_or_default()
    }

    fn typed(&self, field: &str) -> &str {
        self.form.get(field).unwrap_or_default()
    }
}

async fn find(v: &Visitor, id: &str) -> Reply<Person> {
    let person = v.state.store.person(id.parse().map_err(|_| Refusal::not_found())?).await?;
    person.filter(|person| !person.is_guest).ok_or_else(Refusal::not_found)
}

pub(super) async fn show(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    person_page(&v, &find(&v, &id).await?, &Fields::parse(b""), None).await
}

async fn person_page(v: &Visitor, owner: &Person, form: &Fields, mistake: Option<Message>) -> Reply {
    let store = &v.state.store;
    let work = OwnWork::read(store, owner).await?;
    let recent = store.submissions(&Filter { person: Some(owner.id), ..Filter::default() }, RECENT).await?;
    let rows = history::rows(v, slice::from_ref(owner), recent).await?;
    let (score, log) = (work.score(&v.state.scorer()), store.log(Some(owner.id), None, RECENT).await?);
    page(PersonPage { v, owner, score, awards: work.awards, rows, log, form, mistake })
}

pub(super) async fn change(
    Extension(v): Extension<Visitor>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Reply {
    let (form, person) = (form::read(&v, body).await?, find(&v, &id).await?);
    let (typed, people) = (|field| form.get(field).unwrap_or_default(), slice::from_ref(&person));
    let edits = match form.required("action")? {
        "rename" => edits::rename(&person, typed("name"), &v.state.store.people().await?).map(|edit| vec![edit]),
        "hide" => Ok(vec![edits::hide(&person, true)]),
        "unhide" => Ok(vec![edits::hide(&person, false)]),
        "extend" => {
            typed("by").parse().and_then(|by| edits::extend(people, &v.state.rules.series, form.get("series"), by))
        }
        "award" => {
            let task = v.state.rules.find(form.required("task")?, v.person.as_ref(), v.now)?.info();
            let has = v.state.store.awards_of(person.id).await?;
            Award::read(task, typed("subtask"), typed("points"), typed("comment").to_owned())
                .and_then(|award| edits::award(&person, vec![award], &has))
        }
        "reset" => {
            form.required("sure")?;
            return people::hand_out(&v, &headers, edits::reset(people), None).await;
        }
        _ => return Err(Refusal::bad_parameter("action")),
    };
    match edits {
        Ok(edits) => form::store(&v, &edits).await?,
        Err(mistake) => return form::refused(person_page(&v, &person, &form, Some(mistake.into())).await),
    }
    Ok(Redirect::to(&format!("/admin/people/{}?saved=1", person.id)).into_response())
}
