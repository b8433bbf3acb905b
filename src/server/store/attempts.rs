//! The inputs that were handed out.

use std::collections::HashMap;

use jiff::Timestamp;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::convert::{test_from, time_from};
use super::pool::Store;
use crate::base::{Context, Error, Result};
use crate::scoring::is_in_time;
use crate::task::TestId;

/// One input that one person was given.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub(crate) id: i64,
    pub(crate) person: i64,
    pub(crate) task: String,
    pub(crate) test: TestId,
    /// What the input is made from. It is random, so that a database restored from a backup repeats no input.
    pub(crate) nonce: i64,
    /// The version of the built-in generator that made the input, if one did.
    pub(crate) generator_version: u32,
    pub(crate) input_hash: String,
    /// How many inputs its subtask had then; 0 in a row from before database version 4.
    pub(crate) input_count: usize,
    pub(crate) created_at: Timestamp,
    /// The end of its validity; `None` is for ever.
    pub(crate) valid_until: Option<Timestamp>,
    pub(crate) is_used: bool,
    /// Whether it was generated on a page, and has not been downloaded yet.
    pub(crate) awaits_download: bool,
}

impl Attempt {
    /// Whether it may be answered. As with a deadline, all of the last second counts.
    pub(crate) fn is_open_at(&self, time: Timestamp) -> bool {
        !self.is_used && self.valid_until.is_none_or(|end| is_in_time(time, end))
    }

    /// Like `guards-03_17.in`. It has the id, so that no download takes the place of another.
    pub(crate) fn file_name(&self, extension: &str) -> String {
        format!("{}-{}_{}.{extension}", self.task, self.test, self.id)
    }
}

/// What one person has spent on one subtask. A malformed output and a judge error spend nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Failures {
    /// The attempts that were wrong, or partly right outside an optimisation task.
    pub(crate) wrong: u32,
    pub(crate) last_wrong_at: Option<Timestamp>,
    /// Those, and the valid outputs of an optimisation task.
    pub(crate) spent: u32,
}

/// How often a subtask's generator has failed.
pub(crate) struct GeneratorFailure {
    pub(crate) task: String,
    pub(crate) subtask: i64,
    pub(crate) count: i64,
    pub(crate) last_at: Timestamp,
}

type Row = (i64, i64, String, i64, i64, i64, String, i64, Option<i64>, i64, i64, i64, i64);

macro_rules! select_attempts {
    ($rest:literal) => {
        query_as::<_, Row>(concat!(
            "SELECT id, person, task, subtask, part, nonce, input_hash, created_at, valid_until, is_used, ",
            "generator_version, input_count, awaits_download FROM attempts ",
            $rest
        ))
    };
}

fn attempt_from(row: Row) -> Result<Attempt> {
    let (id, person, task, subtask, part, nonce, input_hash, created_at, valid_until, is_used, version, inputs, awaits) =
        row;
    let generator_version = u32::try_from(version).context(|| format!("the generator's version of attempt {id}"))?;
    let created_at = time_from(created_at)?;
    let (test, valid_until) = (test_from(subtask, part)?, valid_until.map(time_from).transpose()?);
    Ok(Attempt {
        id,
        person,
        task,
        test,
        nonce,
        generator_version,
        input_hash,
        input_count: inputs as usize,
        created_at,
        valid_until,
        is_used: is_used != 0,
        awaits_download: awaits != 0,
    })
}

impl Store {
    pub(crate) async fn attempt(&self, id: i64) -> Result<Attempt> {
        self.find_attempt(id).await?.ok_or_else(|| Error::new(format_args!("the database has lost attempt {id}")))
    }

    pub(crate) async fn find_attempt(&self, id: i64) -> Result<Option<Attempt>> {
        select_attempts!("WHERE id = $1").bind(id).fetch_optional(&self.pool).await?.map(attempt_from).transpose()
    }

    pub(crate) async fn latest_attempt(&self, person: i64, task: &str, subtask: u32) -> Result<Option<Attempt>> {
        let select = select_attempts!("WHERE person = $1 AND task = $2 AND subtask = $3 ORDER BY id DESC LIMIT 1");
        let row = select.bind(person).bind(task).bind(i64::from(subtask)).fetch_optional(&self.pool).await?;
        row.map(attempt_from).transpose()
    }

    /// The `count` attempts that the person had in the subtask before this one, the latest first.
    pub(crate) async fn attempts_before(&self, attempt: &Attempt, count: i64) -> Result<Vec<Attempt>> {
        let select =
            select_attempts!("WHERE person = $1 AND task = $2 AND subtask = $3 AND id < $4 ORDER BY id DESC LIMIT $5");
        let select = select.bind(attempt.person).bind(attempt.task.as_str()).bind(i64::from(attempt.test.subtask));
        let rows = select.bind(attempt.id).bind(count).fetch_all(&self.pool).await?;
        rows.into_iter().map(attempt_from).collect()
    }

    /// The attempts to make again, to find a changed generator. For each input of each task, they are the latest attempt
    /// and the earliest that is still open.
    pub(crate) async fn attempts_to_recheck(&self, now: Timestamp) -> Result<Vec<Attempt>> {
        let select = select_attempts!(
            "WHERE id IN (
                SELECT MAX(id) FROM attempts GROUP BY task, subtask, part
                UNION SELECT MIN(id) FROM attempts WHERE is_used = 0 AND (valid_until IS NULL OR valid_until >= $1)
                    AND id IN (SELECT MAX(id) FROM attempts GROUP BY person, task, subtask)
                    GROUP BY task, subtask, part
            )"
        );
        let rows = select.bind(now.as_microsecond()).fetch_all(&self.pool).await?;
        rows.into_iter().map(attempt_from).collect()
    }

    /// By task id, the generator version of the task's latest attempt.
    pub(crate) async fn generator_versions(&self) -> Result<HashMap<String, u32>> {
        let select = select_attempts!("WHERE id IN (SELECT MAX(id) FROM attempts GROUP BY task)");
        let attempts = select.fetch_all(&self.pool).await?.into_iter().map(attempt_from);
        attempts.map(|attempt| attempt.map(|attempt| (attempt.task, attempt.generator_version))).collect()
    }

    pub(crate) async fn note_download(&self, attempt: &Attempt) -> Result<()> {
        if attempt.awaits_download {
            query("UPDATE attempts SET awaits_download = 0 WHERE id = $1").bind(attempt.id).execute(&self.pool).await?;
        }
        Ok(())
    }

    pub(crate) async fn failures(&self, person: i64, task: &str, subtask: u32) -> Result<Failures> {
        failures(&mut *self.pool.acquire().await?, person, task, subtask).await
    }

    pub(crate) async fn note_generator_failure(&self, task: &str, subtask: u32, now: Timestamp) -> Result<()> {
        let upsert = query(
            "INSERT INTO generator_failures VALUES ($1, $2, 1, $3)
             ON CONFLICT (task, subtask) DO UPDATE SET failures = generator_failures.failures + 1, last_at = $3",
        );
        upsert.bind(task).bind(i64::from(subtask)).bind(now.as_microsecond()).execute(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn generator_failures(&self) -> Result<Vec<GeneratorFailure>> {
        let select = query_as("SELECT task, subtask, failures, last_at FROM generator_failures ORDER BY last_at DESC");
        let failure_from = |(task, subtask, count, last_at): (String, i64, i64, i64)| {
            Ok(GeneratorFailure { task, subtask, count, last_at: time_from(last_at)? })
        };
        select.fetch_all(&self.pool).await?.into_iter().map(failure_from).collect()
    }
}

/// Stores the attempt, and returns its id.
pub(super) async fn insert(connection: &mut AnyConnection, attempt: &Attempt) -> Result<i64> {
    let insert = query_scalar(
        "INSERT INTO attempts
         (person, task, subtask, part, nonce, input_hash, created_at, valid_until, generator_version, input_count,
          awaits_download)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id",
    );
    insert
        .bind(attempt.person)
        .bind(attempt.task.as_str())
        .bind(i64::from(attempt.test.subtask))
        .bind(i64::from(attempt.test.part))
        .bind(attempt.nonce)
        .bind(attempt.input_hash.as_str())
        .bind(attempt.created_at.as_microsecond())
        .bind(attempt.valid_until.map(Timestamp::as_microsecond))
        .bind(i64::from(attempt.generator_version))
        .bind(attempt.input_count as i64)
        .bind(i64::from(attempt.awaits_download))
        .fetch_one(connection)
        .await
        .map_err(Into::into)
}

pub(super) async fn failures(
    connection: &mut AnyConnection,
    person: i64,
    task: &str,
    subtask: u32,
) -> Result<Failures> {
    let select = query_as(
        "SELECT COUNT(DISTINCT CASE WHEN s.measure = '' THEN a.id END),
                MAX(CASE WHEN s.measure = '' THEN s.received_at END), COUNT(DISTINCT a.id)
         FROM attempts a JOIN submissions s ON s.attempt = a.id
         WHERE a.person = $1 AND a.task = $2 AND a.subtask = $3
           AND (s.verdict IN ('wrong', 'partial') OR s.measure <> '')",
    );
    let select = select.bind(person).bind(task).bind(i64::from(subtask));
    let (wrong, last, spent): (i64, Option<i64>, i64) = select.fetch_one(connection).await?;
    Ok(Failures { wrong: wrong as u32, last_wrong_at: last.map(time_from).transpose()?, spent: spent as u32 })
}

/// Makes other servers' writes for this person wait until the transaction ends.
pub(super) async fn lock_person(connection: &mut AnyConnection, person: i64) -> Result<()> {
    let lock = query("UPDATE people SET stored_bytes = stored_bytes WHERE id = $1").bind(person);
    lock.execute(connection).await.map(drop).map_err(Into::into)
}

/// Marks the attempt as used. True for exactly one caller, however many servers race.
pub(super) async fn use_up(connection: &mut AnyConnection, id: i64) -> Result<bool> {
    let update = query("UPDATE attempts SET is_used = 1 WHERE id = $1 AND is_used = 0");
    Ok(update.bind(id).execute(connection).await?.rows_affected() == 1)
}
