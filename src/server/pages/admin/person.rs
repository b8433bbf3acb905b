//! One person's page, and the changes that are made on it.

use std::slice;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, Request};
use axum::response::Response;

use super::form::{self, Form};
use super::slips;
use crate::base::{Message, Result, fail};
use crate::scoring::{Award, Score, TaskScore};
use crate::server::http::{Fields, Refusal, Reply};
use crate::server::organizer::edits::{self, Kept};
use crate::server::organizer::erasure::Evidence;
use crate::server::pages::history::{self, Row};
use crate::server::pages::page::page;
use crate::server::pages::visitor::Visitor;
use crate::server::pages::visitor::encoded;
use crate::server::rules::{OwnWork, Rules};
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

    /// The task that the form for points starts with: the one that was sent last, or else the first that awaits some.
    fn offered_task(&self) -> &str {
        let awaiting = self.score.tasks.iter().find(|task| task.awaits_points()).map(|task| task.id.as_str());
        self.form.get("task").or(self.v.query.get("task")).or(awaiting).unwrap_or_default()
    }

    /// What was typed into a form that was refused, unless that was the form of an award.
    fn typed(&self, field: &str) -> &str {
        self.form.get(field).filter(|_| self.form.get("action") != Some("correct")).unwrap_or_default()
    }

    /// What was typed into this award's form, if that was refused.
    fn corrected(&self, award: &Award, field: &str) -> Option<&str> {
        let place = (self.form.get("task")?, self.form.number("subtask").ok()?);
        let is_meant = self.form.get("action")? == "correct" && place == (&award.task, award.subtask.map(i64::from));
        is_meant.then(|| self.form.get(field).unwrap_or_default())
    }

    fn points_of(&self, award: &Award) -> String {
        award.given.points.as_ref().map(|points| self.v.points(points)).unwrap_or_default()
    }

    /// The deadline that the person's extension gives.
    fn deadline(&self, series: &Series) -> String {
        Rules::deadlines(series, Some(self.owner)).deadline.map(|end| self.v.time(end)).unwrap_or_default()
    }
}

async fn find(v: &Visitor, id: &str) -> Reply<Person> {
    let person = v.state.store.person(id.parse().map_err(|_| Refusal::not_found())?).await?;
    person.filter(|person| !person.is_guest).ok_or_else(Refusal::not_found)
}

pub(super) async fn show(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    person_page(&v, &find(&v, &id).await?, &Fields::default(), None).await
}

async fn person_page(v: &Visitor, owner: &Person, form: &Fields, mistake: Option<Message>) -> Reply {
    let store = &v.state.store;
    let work = OwnWork::read(store, owner).await?;
    let recent = store.submissions(&Filter { person: Some(owner.id), ..Filter::default() }, RECENT).await?;
    let rows = history::rows(v, slice::from_ref(owner), recent).await?;
    let (score, log) = (work.score(&v.state.scorer()), store.log(Some(owner.id), None, RECENT).await?);
    page(PersonPage { v, owner, score, awards: work.awards, rows, log, form, mistake })
}

pub(super) async fn change(Extension(v): Extension<Visitor>, Path(id): Path<String>, request: Request) -> Reply {
    let form = Form::read(&v, request).await?;
    let answer = async {
        let person = find(&v, &id).await?;
        match store(&v, &form, &person).await? {
            Ok(response) => Ok(response),
            Err(mistake) => form::refused(person_page(&v, &person, &form, Some(mistake.into())).await),
        }
    };
    form.once(&v, answer).await
}

/// The inner error is one to show above the form.
async fn store(v: &Visitor, form: &Form, person: &Person) -> Reply<Result<Response>> {
    let (typed, people) = (|field| form.get(field).unwrap_or_default(), slice::from_ref(person));
    let (action, is_own) = (form.required("action")?, v.signed_in()?.id == person.id);
    let mut next = format!("/admin/people/{}?saved=1", person.id);
    let edits = match action {
        "rename" => edits::rename(person, typed("name"), &v.state.store.people().await?).map(|edit| vec![edit]),
        "hide" | "unhide" => Ok(vec![edits::hide(person, action == "hide")]),
        "promote" | "demote" => {
            if is_own {
                next = "/".to_owned();
            }
            Ok(vec![edits::set_organizer(person, action == "promote")])
        }
        "extend" => {
            typed("by").parse().and_then(|by| edits::extend(people, &v.state.rules.series, form.get("series"), by))
        }
        "award" | "correct" | "take-back" => {
            let task = v.state.rules.find(form.required("task")?, v.person.as_ref(), v.now)?.info();
            next += &format!("&task={}", encoded(&task.id));
            let has = v.state.store.awards_of(person.id).await?;
            read_award(form, action, task, &has).and_then(|award| edits::award(person, vec![award], &has))
        }
        "reset" => {
            form.required("sure")?;
            return Ok(slips::hand_out(v, form, edits::reset(people, slips::tokens(v, &form.id))).await);
        }
        "erase" => {
            form.required("sure")?;
            let evidence = Evidence::of(&v.state.store, person).await?;
            let erased =
                form.store(v, &[edits::erase(person)], if is_own { "/" } else { "/admin/people?erased=1" }).await;
            if erased.is_ok() {
                evidence.destroy(&v.state.store).await?;
            }
            return Ok(erased);
        }
        _ => return Err(Refusal::bad_parameter("action")),
    };
    Ok(match edits {
        Ok(edits) => form.store(v, &edits, &next).await,
        Err(mistake) => Err(mistake),
    })
}

/// A field that the organizer has not touched keeps what is stored, which somebody else may have changed meanwhile.
fn read_award(form: &Form, action: &str, task: &TaskInfo, has: &[Award]) -> Result<Award> {
    let typed = |field| form.get(field).filter(|_| action != "take-back").unwrap_or_default();
    let subtask = form.get("subtask").unwrap_or_default();
    let award = Award::read(task, subtask, typed("points"), typed("comment").to_owned())?;
    let kept = match action {
        "correct" => Kept {
            points: typed("points") == typed("shown-points"),
            comment: typed("comment") == typed("shown-comment"),
        },
        "award" if award.given.points.is_none() && award.given.comment.is_empty() => {
            fail!(message!("Give points, a comment, or both."))
        }
        _ => Kept::left_out_of(&award),
    };
    Ok(kept.fill(award, has))
}
