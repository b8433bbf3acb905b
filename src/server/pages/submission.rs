//! One submission: its verdict, the next step, its files, and what may be revealed of the right answer.

use askama::Template;
use axum::Extension;
use axum::extract::Path;
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse};

use super::card::Card;
use super::dates::percent;
use super::history::{self, Row};
use super::page::page;
use super::visitor::{Visitor, task_path};
use crate::base::decode::decode;
use crate::base::{Result, Verdict, message};
use crate::drawings::page::{self as drawn, Heading};
use crate::server::http::{Refusal, Reply, Spool};
use crate::server::rules::{OwnWork, ServedTask};
use crate::server::state::{Explained, SubtaskStatus};
use crate::server::store::{Person, Submission};

/// The policy of a page that frames a board.
const FRAMING_POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:; frame-src 'self'; \
                              form-action 'self'; frame-ancestors 'none'; base-uri 'none'";
/// The policy of a board. Its script runs in a sandbox, which has neither the site's cookies nor a network.
const BOARD_POLICY: &str = "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; \
                            style-src 'unsafe-inline'; frame-ancestors 'self'; base-uri 'none'";
/// The policy of a task's picture, under which no script in it runs even if it is opened by itself.
const PICTURE_POLICY: &str =
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
/// The longest right output that is shown on the page. Any can be downloaded.
const SHOWN_ANSWER_BYTES: usize = 600;

#[derive(Template)]
#[template(path = "server/submission.html")]
struct SubmissionPage<'a> {
    v: &'a Visitor,
    row: Row,
    /// Its subtask as it stands now, for its owner.
    card: Option<Card<'a>>,
    /// Why the judge failed, for organizers.
    cause: Option<String>,
    review: Option<Review>,
    has_picture: bool,
}

/// What is revealed of the right answer.
struct Review {
    /// The judge's whole message, with the expected value and the likely mistake.
    message: String,
    hint: Option<String>,
    /// The right output, if the task has one: whole, or empty where it is too long to show.
    answer: Option<String>,
    has_board: bool,
}

impl SubmissionPage<'_> {
    fn is_input_open(&self, card: &Card) -> bool {
        card.status.open.as_ref().is_some_and(|open| open.attempt.id == self.row.submission.attempt)
    }

    fn scores_the_worst(&self) -> bool {
        let Submission { task, test, .. } = &self.row.submission;
        self.v.state.rules.task_by_id(task).is_none_or(|served| !served.scores_inputs_apart(test.subtask))
    }

    fn lateness(&self) -> Option<String> {
        Some(self.v.tell(&match self.row.late_share.as_ref()? {
            share if share.is_zero() => message!("It came after the deadline, so it earns no points."),
            share => {
                message!("It came after the deadline, so it earns {percent} % of the points.", percent = percent(share))
            }
        }))
    }

    /// The card of its subtask, or the task's page if that has none.
    fn task_link(&self) -> Option<String> {
        Some(format!("{}#subtask-{}", task_path(&self.v.task()?.id), self.row.submission.test.subtask))
    }

    /// The subtask that follows its own.
    fn next_subtask(&self) -> Option<u32> {
        let ids = self.v.task()?.subtasks.iter().map(|subtask| subtask.id);
        ids.skip_while(|&id| id != self.row.submission.test.subtask).nth(1)
    }
}

pub(super) async fn show(Extension(mut v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (_, submission) = readable(&v, &id).await?;
    v.task_name = Some(submission.task.clone());
    let (state, reader) = (&v.state, v.signed_in()?);
    let served = state.rules.task_by_id(&submission.task).filter(|_| v.task().is_some());
    let mut card = None;
    if let Some(served) = served.filter(|_| submission.person == reader.id)
        && let Ok(subtask) = served.info().subtask(submission.test.subtask)
    {
        let work = OwnWork::read(&state.store, reader).await?;
        card = Some(Card::new(&v, served, SubtaskStatus::read(state, &work, served, subtask, v.now).await?));
    }
    let cause = if reader.is_organizer { state.store.cause(submission.id).await? } else { None };
    // The verdict is shown even where the task fails to give the rest.
    let review = review(&v, &submission).await.ok();
    let has_board = review.as_ref().is_some_and(|review| review.has_board);
    let owner = state.store.person(submission.person).await?;
    let row = history::rows(&v, owner.as_slice(), vec![submission]).await?.pop().ok_or_else(Refusal::not_found)?;
    let has_picture = served.is_some_and(|served| served.task.has_picture()) && !row.submission.is_input_changed;
    let mut response = page(SubmissionPage { v: &v, row, card, cause, review, has_picture })?;
    if has_board {
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(FRAMING_POLICY));
    }
    Ok(response)
}

async fn review(v: &Visitor, submission: &Submission) -> Reply<Review> {
    let language = v.language;
    reveal(v, submission, move |served, Explained { judgement, instance }, _| {
        let answer = (judgement.verdict != Verdict::JudgeError).then(|| instance.answer().ok()).flatten();
        let shown = |answer: &[u8]| match answer.len() {
            ..=SHOWN_ANSWER_BYTES => String::from_utf8_lossy(answer).into_owned(),
            _ => String::new(),
        };
        Ok(Review {
            message: judgement.full_message().render(language),
            hint: judgement.hint.map(|hint| hint.render(language)),
            answer: answer.as_deref().map(shown),
            has_board: served.task.recipe.built_in.is_some_and(|task| task.drawing.is_some()),
        })
    })
    .await
}

/// Judges the upload again, and gives `job` all that the reader may know, with the upload. That is everything for an
/// organizer. Others get it on a practice site, once the input is used up; a fixed one never is, since it comes again.
async fn reveal<T: Send + 'static>(
    v: &Visitor,
    submission: &Submission,
    job: impl FnOnce(&ServedTask, Explained, &[u8]) -> Result<T> + Send + 'static,
) -> Reply<T> {
    let (state, reader) = (&v.state, v.signed_in()?);
    let served = state.rules.find(&submission.task, Some(reader), v.now)?.clone();
    let attempt = state.store.attempt(submission.attempt).await?;
    let is_organizer = reader.is_organizer;
    if !(is_organizer || state.rules.is_practice && attempt.is_used && !served.is_fixed(attempt.test)) {
        return Err(Refusal::not_found());
    }
    let revealed = state.with_upload(reader, submission.clone(), move |inputs, output| {
        let Some(mut explained) = inputs.explain(&served, &attempt, &output)? else { return Ok(None) };
        // A judge program's notes, and the cause of a judge error, are for organizers alone.
        if !is_organizer && (served.task.recipe.has_judge() || explained.judgement.verdict == Verdict::JudgeError) {
            explained.judgement.private = None;
        }
        job(&served, explained, &output).map(Some)
    });
    revealed.await?.ok_or_else(Refusal::input_changed)
}

pub(super) async fn input(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (reader, submission) = readable(&v, &id).await?;
    let served = v.state.rules.find(&submission.task, Some(reader), v.now)?;
    let attempt = v.state.store.attempt(submission.attempt).await?;
    v.state.send(reader, v.state.input_of(reader, served, &attempt).await?, &attempt.file_name("in"))
}

pub(super) async fn output(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (reader, submission) = readable(&v, &id).await?;
    let name = v.state.store.attempt(submission.attempt).await?.file_name("out");
    v.state.send(reader, v.state.with_upload(reader, submission, |_, output| Spool::of(output)).await?, &name)
}

pub(super) async fn answer(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (reader, submission) = readable(&v, &id).await?;
    let answer =
        reveal(&v, &submission, |_, explained, _| Spool::of(explained.instance.answer()?.into_owned())).await?;
    v.state.send(reader, answer, &v.state.store.attempt(submission.attempt).await?.file_name("ans"))
}

/// The page that `odjudge view` makes of the input and the upload.
pub(super) async fn board(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (_, submission) = readable(&v, &id).await?;
    let (files, language) = (v.state.store.attempt(submission.attempt).await?.file_name("in"), v.language);
    let drawn = reveal(&v, &submission, move |served, Explained { judgement, instance }, output| {
        let heading =
            Heading { title: served.info().title.get(language), files: &files, judgement: Some(&judgement), language };
        let (input, output) = (instance.input(), decode(output).unwrap_or_default());
        let drawing = served.task.recipe.built_in.and_then(|task| task.drawing.as_ref());
        drawing.map(|drawing| drawn::render(drawing, &heading, &input, Some(&output))).transpose()
    });
    let html = drawn.await?.ok_or_else(Refusal::not_found)?;
    Ok(([(header::CONTENT_SECURITY_POLICY, BOARD_POLICY)], Html(html)).into_response())
}

/// What the task's own program draws of the input and the upload.
pub(super) async fn picture(Extension(v): Extension<Visitor>, Path(id): Path<String>) -> Reply {
    let (reader, submission) = readable(&v, &id).await?;
    let served = v.state.rules.find(&submission.task, Some(reader), v.now)?.clone();
    if !served.task.has_picture() {
        return Err(Refusal::not_found());
    }
    let attempt = v.state.store.attempt(submission.attempt).await?;
    let drawn = v.state.with_upload(reader, submission, move |inputs, output| {
        inputs.instance(&served, &attempt)?.map_or(Ok(None), |instance| served.task.picture(&instance, &output))
    });
    let headers = [(header::CONTENT_TYPE, "image/svg+xml"), (header::CONTENT_SECURITY_POLICY, PICTURE_POLICY)];
    Ok((headers, drawn.await?.ok_or_else(Refusal::not_found)?).into_response())
}

/// The reader, and a submission that they may see. Another's is refused as if it did not exist.
async fn readable<'a>(v: &'a Visitor, id: &str) -> Reply<(&'a Person, Submission)> {
    let reader = v.signed_in()?;
    let submission = v.state.store.submission(id.parse().map_err(|_| Refusal::not_found())?).await?;
    let submission = submission.filter(|submission| reader.is_organizer || submission.person == reader.id);
    Ok((reader, submission.ok_or_else(Refusal::not_found)?))
}
