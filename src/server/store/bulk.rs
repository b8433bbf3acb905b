//! What the scoreboard reads. The database joins many rows into one text, because the driver takes far longer
//! over a row than we take over a line.

use std::collections::HashMap;

use sqlx::{AssertSqlSafe, query_scalar};

use super::convert::{id_list, test_from, time_from};
use super::pool::Store;
use super::submissions::{Submission, measure_from};
use crate::base::{Error, Judgement, Points, Result, Verdict};

/// ASCII's separator of records.
const END: char = '\u{1E}';

impl Store {
    /// The revision of everybody who [is ranked](super::Person::is_ranked), by id.
    pub(crate) async fn revisions(&self) -> Result<HashMap<i64, i64>> {
        let select = query_scalar(
            "SELECT COALESCE(string_agg(id || ' ' || revision, ','), '') FROM people
             WHERE is_organizer = 0 AND is_hidden = 0 AND guest_since IS NULL",
        );
        let text: String = select.fetch_one(&self.pool).await?;
        let pair =
            |pair: &str| pair.split_once(' ').and_then(|(id, revision)| id.parse().ok().zip(revision.parse().ok()));
        text.split_terminator(',').map(pair).collect::<Option<_>>().ok_or_else(unreadable)
    }

    /// All submissions of these people, with only what decides their points.
    pub(crate) async fn bare_submissions(&self, people: &[i64]) -> Result<BareSubmissions> {
        let select = format!(
            "SELECT COALESCE(string_agg(
                 s.id || ',' || a.id || ',' || a.person || ',' || a.subtask || ',' || a.part || ',' || s.received_at || ',' ||
                 s.is_input_changed || ',' || s.verdict || ',' || s.share || ',' || s.measure || ',' || a.task, '{END}'), '')
             FROM attempts a JOIN submissions s ON s.attempt = a.id WHERE a.person IN ({})",
            id_list(people)
        );
        let select = query_scalar(AssertSqlSafe(select)).persistent(false);
        select.fetch_one(&self.pool).await.map(BareSubmissions).map_err(Into::into)
    }
}

/// Submissions without their messages and sizes, as the database sent them. Parsing many takes a while.
pub(crate) struct BareSubmissions(String);

impl BareSubmissions {
    pub(crate) fn parse(&self) -> Result<Vec<Submission>> {
        let mut shares = HashMap::new();
        let parse = |line| {
            let mut fields = str::splitn(line, 11, ',');
            let mut number = || fields.next()?.parse::<i64>().ok();
            let (id, attempt, person) = (number()?, number()?, number()?);
            let (test, received_at) = (test_from(number()?, number()?).ok()?, time_from(number()?).ok()?);
            let is_input_changed = number()? != 0;
            let verdict = Verdict::from_name(fields.next()?)?;
            let share = shares.entry(fields.next()?).or_insert_with_key(|share| Points::parse(share)).clone()?;
            let measure = match fields.next()? {
                "" => None,
                stored => Some(measure_from(stored)?),
            };
            let judgement = Judgement { share, measure, ..Judgement::rejected(verdict, "") };
            let task = fields.next()?.to_owned();
            Some(Submission { id, attempt, person, task, test, received_at, size: 0, judgement, is_input_changed })
        };
        self.0.split_terminator(END).map(parse).collect::<Option<_>>().ok_or_else(unreadable)
    }
}

fn unreadable() -> Error {
    Error::new("the database holds a row that the scoreboard cannot read")
}
