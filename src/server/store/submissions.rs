//! Judged uploads.

use jiff::Timestamp;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::attempts;
use super::convert::{test_from, time_from};
use super::pool::Store;
use crate::base::objective::{Measure, Objective};
use crate::base::{Judgement, Message, Points, Result, Verdict, fail};
use crate::task::TestId;

/// An upload with its verdict.
#[derive(Clone)]
pub(crate) struct Submission {
    pub(crate) id: i64,
    pub(crate) attempt: i64,
    pub(crate) person: i64,
    pub(crate) task: String,
    pub(crate) test: TestId,
    /// When the last byte arrived.
    pub(crate) received_at: Timestamp,
    pub(crate) size: u64,
    /// The public part of its judgement. The rest is never stored, so no page can show it.
    pub(crate) judgement: Judgement,
    /// Whether it is a judge error because the task no longer makes its input.
    pub(crate) is_input_changed: bool,
}

impl Submission {
    /// Whether its verdict ends the attempt. Any that says something about the answers does, so that
    /// they cannot be guessed one by one.
    pub(crate) fn uses_up_input(&self) -> bool {
        !matches!(self.judgement.verdict, Verdict::Malformed | Verdict::JudgeError)
    }
}

/// The number of submissions that were made to a subtask while it had `input_count` inputs.
pub(crate) struct SubmittedSubtask {
    pub(crate) task: String,
    pub(crate) subtask: u32,
    /// 0 where it is not known.
    pub(crate) input_count: usize,
    pub(crate) submissions: usize,
}

/// Which submissions to list; `None` matches any. A guest's are listed only if `person` names the guest.
/// `verdict` never matches an upload for a void input, since no judge can ever take it.
#[derive(Default)]
pub(crate) struct Filter<'a> {
    pub(crate) person: Option<i64>,
    pub(crate) task: Option<&'a str>,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) before: Option<i64>,
}

type Row = (i64, i64, i64, String, i64, i64, i64, i64, String, String, String, String, i64, String);

macro_rules! select_submissions {
    ($($rest:literal),*) => {
        query_as::<_, Row>(concat!(
            "SELECT s.id, s.attempt, a.person, a.task, a.subtask, a.part, s.received_at, s.size, s.verdict, s.share,
             s.message, s.message_parts, s.is_input_changed, s.measure
             FROM submissions s JOIN attempts a ON a.id = s.attempt ",
            $($rest),*
        ))
    };
}

/// Selects the candidates for the best submission to each input, which keeps a scoreboard's rows few.
/// Of equal results that is the earliest, since it is the least late, or the latest where there are
/// no points to lose. An upload that was not judged on its merits comes last.
macro_rules! select_best_candidates {
    ($condition:literal) => {
        select_submissions!(
            "WHERE s.id IN (SELECT id FROM (
                SELECT s.id, ROW_NUMBER() OVER (
                    PARTITION BY a.person, a.task, a.subtask, a.part, s.share, s.measure
                    ORDER BY CASE WHEN s.verdict = 'missing' OR s.is_input_changed = 1 THEN 1 ELSE 0 END,
                        CASE WHEN s.share = '0' THEN -s.received_at ELSE s.received_at END, s.id
                ) AS place
                FROM attempts a JOIN submissions s ON s.attempt = a.id ",
            $condition,
            ") AS placed WHERE place = 1)"
        )
    };
}

fn submission_from(row: Row) -> Result<Submission> {
    let (id, attempt, person, task, subtask, part, received_at, size, verdict, share, english, parts, changed, measure) =
        row;
    let measure = if measure.is_empty() { Some(None) } else { measure_from(&measure).map(Some) };
    let (Some(verdict), Some(share), Some(measure)) = (Verdict::from_name(&verdict), Points::parse(&share), measure)
    else {
        fail!("the database holds an unreadable verdict for submission {id}");
    };
    let message = Message::from_stored(english, &parts);
    let judgement = Judgement { verdict, share, message, private: None, hint: None, mistakes: Vec::new(), measure };
    let (test, received_at) = (test_from(subtask, part)?, time_from(received_at)?);
    Ok(Submission {
        id,
        attempt,
        person,
        task,
        test,
        received_at,
        size: size as u64,
        judgement,
        is_input_changed: changed != 0,
    })
}

pub(super) fn measure_from(stored: &str) -> Option<Box<Measure>> {
    let [objective, value, best] = Vec::from_iter(stored.split(' ')).try_into().ok()?;
    let objective = [Objective::Min, Objective::Max].into_iter().find(|known| known.name() == objective)?;
    Some(Box::new(Measure { objective, value: Points::parse(value)?, best: Points::parse(best)? }))
}

fn stored_measure(judgement: &Judgement) -> String {
    let stored = |it: &Measure| format!("{} {} {}", it.objective.name(), it.value.exact(), it.best.exact());
    judgement.measure.as_deref().map(stored).unwrap_or_default()
}

fn submissions_from(rows: Vec<Row>) -> Result<Vec<Submission>> {
    rows.into_iter().map(submission_from).collect()
}

impl Store {
    pub(crate) async fn submission(&self, id: i64) -> Result<Option<Submission>> {
        let row = select_submissions!("WHERE s.id = $1").bind(id).fetch_optional(&self.pool).await?;
        row.map(submission_from).transpose()
    }

    /// The submissions that pass the filter, the newest first.
    pub(crate) async fn submissions(&self, filter: &Filter<'_>, limit: usize) -> Result<Vec<Submission>> {
        // One person's list has a text of its own, so that it is planned with the index.
        let select = match filter.person {
            Some(_) => select_submissions!(
                "WHERE a.person = $1 AND ($2 = '' OR a.task = $2) AND s.id < $4
                 AND ($3 = '' OR s.verdict = $3 AND s.is_input_changed = 0) ORDER BY s.id DESC LIMIT $5"
            ),
            None => select_submissions!(
                "JOIN people p ON p.id = a.person WHERE $1 = 0 AND p.guest_since IS NULL
                 AND ($2 = '' OR a.task = $2) AND s.id < $4
                 AND ($3 = '' OR s.verdict = $3 AND s.is_input_changed = 0) ORDER BY s.id DESC LIMIT $5"
            ),
        };
        let select = select
            .bind(filter.person.unwrap_or(0))
            .bind(filter.task.unwrap_or(""))
            .bind(filter.verdict.map_or("", Verdict::name))
            .bind(filter.before.unwrap_or(i64::MAX))
            .bind(limit as i64);
        submissions_from(select.fetch_all(&self.pool).await?)
    }

    /// The last upload of this size for the attempt, of those that use an input up.
    pub(crate) async fn judged_upload(&self, attempt: i64, size: u64) -> Result<Option<Submission>> {
        let select = select_submissions!(
            "WHERE s.attempt = $1 AND s.size = $2 AND s.verdict NOT IN ('malformed', 'judge-error')
             ORDER BY s.id DESC LIMIT 1"
        );
        let row = select.bind(attempt).bind(size as i64).fetch_optional(&self.pool).await?;
        row.map(submission_from).transpose()
    }

    /// Everybody's submissions that may be the best for their input.
    pub(crate) async fn all_best_candidates(&self) -> Result<Vec<Submission>> {
        submissions_from(select_best_candidates!("").fetch_all(&self.pool).await?)
    }

    pub(crate) async fn best_candidates(&self, person: i64, task: Option<&str>) -> Result<Vec<Submission>> {
        let select = match task {
            Some(task) => select_best_candidates!("WHERE a.person = $1 AND a.task = $2").bind(person).bind(task),
            None => select_best_candidates!("WHERE a.person = $1").bind(person),
        };
        submissions_from(select.fetch_all(&self.pool).await?)
    }

    /// Everybody's submissions to one input that have a value.
    pub(crate) async fn measured(&self, task: &str, test: TestId) -> Result<Vec<Submission>> {
        let select = select_submissions!("WHERE a.task = $1 AND a.subtask = $2 AND a.part = $3 AND s.measure <> ''");
        let select = select.bind(task).bind(i64::from(test.subtask)).bind(i64::from(test.part));
        submissions_from(select.fetch_all(&self.pool).await?)
    }

    /// The subtasks that anybody but a guest has submitted to, in order.
    pub(crate) async fn submitted_subtasks(&self) -> Result<Vec<SubmittedSubtask>> {
        let select = query_as(
            "SELECT a.task, a.subtask, a.input_count, COUNT(*)
             FROM submissions s JOIN attempts a ON a.id = s.attempt JOIN people p ON p.id = a.person
             WHERE p.guest_since IS NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
        );
        let subtask_from = |(task, subtask, inputs, submissions): (String, i64, i64, i64)| SubmittedSubtask {
            task,
            subtask: subtask as u32,
            input_count: inputs as usize,
            submissions: submissions as usize,
        };
        Ok(select.fetch_all(&self.pool).await?.into_iter().map(subtask_from).collect())
    }

    pub(crate) async fn submitted_tasks(&self) -> Result<Vec<String>> {
        let mut ids = Vec::from_iter(self.submitted_subtasks().await?.into_iter().map(|subtask| subtask.task));
        ids.dedup();
        Ok(ids)
    }
}

pub(super) async fn replace_judgements(connection: &mut AnyConnection, submissions: &[Submission]) -> Result<()> {
    for submission in submissions {
        let Judgement { verdict, share, message, .. } = &submission.judgement;
        let update = query(
            "UPDATE submissions SET verdict = $1, share = $2, message = $3, message_parts = $4, is_input_changed = $5,
                 measure = $6 WHERE id = $7",
        );
        let update = update.bind(verdict.name()).bind(share.exact()).bind(message.to_string());
        let update = update.bind(message.stored_parts()).bind(i64::from(submission.is_input_changed));
        let update = update.bind(stored_measure(&submission.judgement)).bind(submission.id);
        update.execute(&mut *connection).await?;
        if submission.uses_up_input() {
            attempts::use_up(connection, submission.attempt).await?;
        }
    }
    Ok(())
}

/// Marks the submission's input as used. False if another upload has used it first, or if the owner's number of
/// spent attempts in the subtask is no longer `spent`, against which the limits were checked.
pub(super) async fn claim(connection: &mut AnyConnection, submission: &Submission, spent: Option<u32>) -> Result<bool> {
    if let Some(spent) = spent {
        let Submission { person, task, test, .. } = submission;
        attempts::lock_person(connection, *person).await?;
        if attempts::failures(connection, *person, task, test.subtask).await?.spent != spent {
            return Ok(false);
        }
    }
    attempts::use_up(connection, submission.attempt).await
}

/// Stores the submission, and returns its id.
pub(super) async fn insert(connection: &mut AnyConnection, submission: &Submission) -> Result<i64> {
    let insert = query_scalar(
        "INSERT INTO submissions
         (attempt, received_at, size, verdict, share, message, message_parts, is_input_changed, measure)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id",
    );
    insert
        .bind(submission.attempt)
        .bind(submission.received_at.as_microsecond())
        .bind(submission.size as i64)
        .bind(submission.judgement.verdict.name())
        .bind(submission.judgement.share.exact())
        .bind(submission.judgement.message.to_string())
        .bind(submission.judgement.message.stored_parts())
        .bind(i64::from(submission.is_input_changed))
        .bind(stored_measure(&submission.judgement))
        .fetch_one(connection)
        .await
        .map_err(Into::into)
}
