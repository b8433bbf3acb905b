//! Submissions: one's own, and for organizers everybody's.

use askama::Template;
use axum::Extension;
use axum::extract::Path;

use super::page::page;
use super::visitor::Visitor;
use crate::base::text::{escape, normalize_name};
use crate::base::{Context, Judgement, Points, Verdict};
use crate::scoring::SubtaskScore;
use crate::server::refusal::{Refusal, Reply};
use crate::server::store::{Filter, GeneratorFailure, Person, Submission};

const PAGE_LENGTH: usize = 100;

/// A submission as it is shown.
pub(super) struct Row {
    pub(super) submission: Submission,
    pub(super) owner: String,
    pub(super) title: String,
    pub(super) time: String,
    pub(super) points: String,
    pub(super) late_share: Option<Points>,
}

/// The submissions as they are shown. `people` hold the owners, in the order of their ids.
pub(super) fn rows(v: &Visitor, people: &[Person], submissions: Vec<Submission>) -> Vec<Row> {
    let rules = &v.site.rules;
    let row = |mut submission: Submission| {
        let owner = &people[people.binary_search_by_key(&submission.person, |person| person.id).ok()?];
        let served = rules.stored(&submission.task);
        if let Some(served) = served {
            submission.judgement = served.conceal(submission.test, submission.judgement);
        }
        let task = served.map(|served| served.info());
        let score = rules.score(owner, &submission);
        if let Some(SubtaskScore { judgement, .. }) = &score {
            submission.judgement = Judgement { message: judgement.public_message(), ..judgement.clone() };
        }
        Some(Row {
            owner: owner.name.clone(),
            title: task.map_or(submission.task.as_str(), |task| v.text(&task.title)).to_owned(),
            time: v.time(task.map(|task| &*task.series), submission.received_at),
            points: score.as_ref().map(|score| v.out_of(&score.points(), &score.max_points)).unwrap_or_default(),
            late_share: score.and_then(|score| score.late_share),
            submission,
        })
    };
    submissions.into_iter().filter_map(row).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Own,
    All,
    Errors,
}

#[derive(Template)]
#[template(path = "server/submissions.html")]
struct ListPage<'a> {
    v: &'a Visitor,
    list: List,
    rows: Vec<Row>,
    /// The query that leads to the next page.
    older: Option<String>,
    failures: Vec<GeneratorFailure>,
}

impl ListPage<'_> {
    fn asked(&self, name: &str) -> &str {
        self.v.query.get(name).unwrap_or_default()
    }
}

pub(super) async fn own(Extension(v): Extension<Visitor>) -> Reply {
    let person = v.signed_in()?;
    list(&v, List::Own, std::slice::from_ref(person), Some(person.id)).await
}

pub(super) async fn all(Extension(v): Extension<Visitor>) -> Reply {
    v.organizer()?;
    let people = v.site.store.people().await?;
    const NOBODY: i64 = -1;
    let id_of = |name: String| people.iter().find(|person| person.name == name).map_or(NOBODY, |person| person.id);
    list(&v, List::All, &people, v.query.get("contestant").map(normalize_name).map(id_of)).await
}

pub(super) async fn errors(Extension(v): Extension<Visitor>) -> Reply {
    v.organizer()?;
    list(&v, List::Errors, &v.site.store.people().await?, None).await
}

async fn list(v: &Visitor, list: List, people: &[Person], person: Option<i64>) -> Reply {
    // PostgreSQL takes no zero byte in a text.
    let task = v.query.get("task").map(escape);
    let verdict = (list == List::Errors).then_some(Verdict::JudgeError);
    let filter = Filter { person, task: task.as_deref(), verdict, before: v.query.number("before")? };
    let mut submissions = v.site.store.submissions(&filter, PAGE_LENGTH + 1).await?;
    let before = (submissions.len() > PAGE_LENGTH).then(|| submissions[PAGE_LENGTH - 1].id.to_string());
    submissions.truncate(PAGE_LENGTH);
    let older = before.map(|before| {
        let kept = ["task", "contestant"].map(|name| (name, v.query.get(name)));
        serde_urlencoded::to_string([kept[0], kept[1], ("before", Some(&before))]).context(|| "cannot write a link")
    });
    let failures = if list == List::Errors { v.site.store.generator_failures().await? } else { Vec::new() };
    page(ListPage { v, list, rows: rows(v, people, submissions), older: older.transpose()?, failures })
}

#[derive(Template)]
#[template(path = "server/submission.html")]
struct SubmissionPage<'a> {
    v: &'a Visitor,
    row: Row,
    input_count: usize,
}

pub(super) async fn submission(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (_, submission) = readable(&v, &id).await?;
    let owner = v.site.store.person(submission.person).await?;
    let input_count = v.site.rules.stored(&submission.task).map_or(1, |task| task.input_count(submission.test.subtask));
    let row = rows(&v, owner.as_slice(), vec![submission]).pop().ok_or_else(Refusal::not_found)?;
    page(SubmissionPage { v: &v, row, input_count })
}

pub(super) async fn input(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (reader, submission) = readable(&v, &id).await?;
    let served = v.site.rules.find(&submission.task, Some(reader), v.now)?;
    let attempt = v.site.store.attempt(submission.attempt).await?;
    v.site.send(reader, v.site.input_of(reader, served, &attempt).await?, &attempt.task, attempt.test, "in")
}

pub(super) async fn output(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (reader, submission) = readable(&v, &id).await?;
    let (task, test) = (submission.task.clone(), submission.test);
    v.site.send(reader, v.site.upload_of(reader, submission).await?, &task, test, "out")
}

/// The reader, and a submission that they may see. Another's is refused as if it did not exist.
async fn readable<'a>(v: &'a Visitor, id: &str) -> Reply<(&'a Person, Submission)> {
    let reader = v.signed_in()?;
    let submission = v.site.store.submission(id.parse().map_err(|_| Refusal::not_found())?).await?;
    let submission = submission.filter(|submission| reader.is_organizer || submission.person == reader.id);
    Ok((reader, submission.ok_or_else(Refusal::not_found)?))
}
