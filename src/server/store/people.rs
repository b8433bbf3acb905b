//! Contestants and organizers, with their tokens, sessions and extensions.

use std::collections::BTreeMap;

use jiff::Timestamp;
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as, query_scalar};

use super::convert::id_list;
use super::erasure;
use super::pool::Store;
use crate::base::{Error, Result, fail};
use crate::scoring::Extension;

const SESSIONS_KEPT: i64 = 20;

/// A contestant or an organizer.
#[derive(Clone)]
pub(crate) struct Person {
    pub(crate) id: i64,
    pub(crate) name: String,
    pub(crate) is_organizer: bool,
    /// Whether it is a visitor of a practice site, who came without a token.
    pub(crate) is_guest: bool,
    /// Whether an organizer has taken this person out of the results.
    pub(crate) is_hidden: bool,
    pub(crate) token_hash: String,
    /// What this person's uploads take in the database.
    pub(crate) stored_bytes: u64,
    /// How much later this person's deadlines are, by series.
    pub(crate) extensions: BTreeMap<String, Extension>,
}

impl Person {
    /// Whether the person is in the results, and sets records.
    pub(crate) fn is_ranked(&self) -> bool {
        !(self.is_organizer || self.is_guest || self.is_hidden)
    }
}

type Row = (i64, String, i64, String, i64, Option<String>, Option<i64>, Option<i64>, Option<i64>, i64);

/// The text of a query for people, which `$rest` narrows.
macro_rules! people_query {
    ($rest:literal) => {
        concat!(
            "SELECT p.id, p.name, p.is_organizer, p.token_hash, p.stored_bytes, e.series, e.days, e.seconds,
             p.guest_since, p.is_hidden FROM people p LEFT JOIN extensions e ON e.person = p.id ",
            $rest
        )
    };
}

macro_rules! select_people {
    ($rest:literal) => {
        query_as::<_, Row>(people_query!($rest))
    };
}

/// Joins rows into people. One person's rows, one for each extension, must be next to each other.
fn people_from(rows: Vec<Row>) -> Vec<Person> {
    let person_from = |rows: &[Row]| {
        let (id, name, is_organizer, token_hash, stored_bytes, .., guest_since, is_hidden) = rows[0].clone();
        let extensions =
            rows.iter().filter_map(|row| Some((row.5.clone()?, Extension { days: row.6?, seconds: row.7? }))).collect();
        Person {
            id,
            name,
            is_organizer: is_organizer != 0,
            is_guest: guest_since.is_some(),
            is_hidden: is_hidden != 0,
            token_hash,
            stored_bytes: stored_bytes as u64,
            extensions,
        }
    };
    rows.chunk_by(|first, second| first.0 == second.0).map(person_from).collect()
}

impl Store {
    /// Everybody but guests, in the order of their ids.
    pub(crate) async fn people(&self) -> Result<Vec<Person>> {
        Ok(people_from(select_people!("WHERE p.guest_since IS NULL ORDER BY p.id").fetch_all(&self.pool).await?))
    }

    /// Those with these ids, which must be at least one.
    pub(crate) async fn people_among(&self, ids: &[i64]) -> Result<Vec<Person>> {
        let select = AssertSqlSafe(format!(people_query!("WHERE p.id IN ({}) ORDER BY p.id"), id_list(ids)));
        Ok(people_from(query_as(select).persistent(false).fetch_all(&self.pool).await?))
    }

    pub(crate) async fn person(&self, id: i64) -> Result<Option<Person>> {
        Ok(people_from(select_people!("WHERE p.id = $1").bind(id).fetch_all(&self.pool).await?).pop())
    }

    pub(crate) async fn person_with_token(&self, token_hash: &str) -> Result<Option<Person>> {
        Ok(people_from(select_people!("WHERE p.token_hash = $1").bind(token_hash).fetch_all(&self.pool).await?).pop())
    }

    pub(crate) async fn person_with_session(&self, cookie_hash: &str, now: Timestamp) -> Result<Option<Person>> {
        let select =
            select_people!("JOIN sessions s ON s.person = p.id WHERE s.cookie_hash = $1 AND s.expires_at > $2");
        let rows = select.bind(cookie_hash).bind(now.as_microsecond()).fetch_all(&self.pool).await?;
        Ok(people_from(rows).pop())
    }

    /// Starts a session, unless the token has been reset since `person` was read.
    pub(crate) async fn start_session(&self, person: &Person, cookie_hash: &str, expires_at: Timestamp) -> Result<()> {
        let mut transaction = self.begin().await?;
        // The update changes nothing, but holds off a reset until this session is there to end.
        let lock = query("UPDATE people SET token_hash = $1 WHERE token_hash = $1").bind(person.token_hash.as_str());
        if lock.execute(&mut *transaction).await?.rows_affected() == 1 {
            let insert = query(
                "INSERT INTO sessions VALUES ($1, $2, $3) ON CONFLICT (cookie_hash) DO UPDATE SET person = $2, expires_at = $3",
            );
            insert
                .bind(cookie_hash)
                .bind(person.id)
                .bind(expires_at.as_microsecond())
                .execute(&mut *transaction)
                .await?;
            let trim = query(
                "DELETE FROM sessions WHERE person = $1 AND cookie_hash NOT IN
                 (SELECT cookie_hash FROM sessions WHERE person = $1 ORDER BY expires_at DESC LIMIT $2)",
            );
            trim.bind(person.id).bind(SESSIONS_KEPT).execute(&mut *transaction).await?;
        }
        transaction.commit().await.map_err(Into::into)
    }

    pub(crate) async fn end_session(&self, cookie_hash: &str) -> Result<()> {
        query("DELETE FROM sessions WHERE cookie_hash = $1").bind(cookie_hash).execute(&self.pool).await?;
        Ok(())
    }
}

/// Marks the person's row of the scoreboard as changed.
pub(super) async fn revise(connection: &mut AnyConnection, person: i64) -> Result<()> {
    let update = query("UPDATE people SET revision = revision + 1 WHERE id = $1").bind(person);
    update.execute(connection).await.map(drop).map_err(Into::into)
}

/// Stores a person, and returns their id.
pub(super) async fn insert(
    connection: &mut AnyConnection,
    name: &str,
    token_hash: &str,
    is_organizer: bool,
) -> Result<i64> {
    let insert = query_scalar(
        "INSERT INTO people (name, is_organizer, token_hash) VALUES ($1, $2, $3) ON CONFLICT (name) DO NOTHING RETURNING id",
    );
    let id = insert.bind(name).bind(i64::from(is_organizer)).bind(token_hash).fetch_optional(&mut *connection).await;
    let id: i64 = id?.ok_or_else(|| Error::new(format_args!("{name} exists already, so nobody was added")))?;
    let unused = id.max(erasure::highest_erased_id(connection).await? + 1);
    if unused != id {
        query("UPDATE people SET id = $1 WHERE id = $2").bind(unused).bind(id).execute(connection).await?;
    }
    Ok(unused)
}

/// Stores the new token's hash, and ends the person's sessions but for the `kept` one.
pub(super) async fn replace_token(
    connection: &mut AnyConnection,
    person: i64,
    token_hash: &str,
    kept: &str,
) -> Result<()> {
    let update = query("UPDATE people SET token_hash = $1 WHERE id = $2").bind(token_hash).bind(person);
    update.execute(&mut *connection).await?;
    let sign_out = query("DELETE FROM sessions WHERE person = $1 AND cookie_hash <> $2").bind(person).bind(kept);
    sign_out.execute(connection).await.map(drop).map_err(Into::into)
}

pub(super) async fn set_organizer(connection: &mut AnyConnection, person: i64, is_organizer: bool) -> Result<()> {
    let update = query("UPDATE people SET is_organizer = $1 WHERE id = $2").bind(i64::from(is_organizer)).bind(person);
    update.execute(connection).await.map(drop).map_err(Into::into)
}

/// Fails if the person is the only organizer.
pub(super) async fn keep_an_organizer(connection: &mut AnyConnection, leaving: i64) -> Result<()> {
    let select = query_as::<_, (i64, String)>("SELECT id, name FROM people WHERE is_organizer = 1 LIMIT 2");
    match &select.fetch_all(connection).await?[..] {
        [(id, name)] if *id == leaving => {
            fail!(message!("{name} is the last organizer; make somebody else one first", name))
        }
        _ => Ok(()),
    }
}

pub(super) async fn rename(connection: &mut AnyConnection, person: i64, name: &str) -> Result<()> {
    let update = query("UPDATE people SET name = $1 WHERE id = $2").bind(name).bind(person);
    update.execute(connection).await.map(drop).map_err(Into::into)
}

pub(super) async fn hide(connection: &mut AnyConnection, person: i64, is_hidden: bool) -> Result<()> {
    let update = query("UPDATE people SET is_hidden = $1 WHERE id = $2").bind(i64::from(is_hidden)).bind(person);
    update.execute(connection).await.map(drop).map_err(Into::into)
}

/// Sets the extension in the series, in place of any earlier one.
pub(super) async fn extend(connection: &mut AnyConnection, person: i64, series: &str, by: Extension) -> Result<()> {
    let delete = query("DELETE FROM extensions WHERE person = $1 AND series = $2").bind(person).bind(series);
    delete.execute(&mut *connection).await?;
    if by != Extension::default() {
        let insert = query("INSERT INTO extensions (person, series, days, seconds) VALUES ($1, $2, $3, $4)");
        insert.bind(person).bind(series).bind(by.days).bind(by.seconds).execute(connection).await?;
    }
    Ok(())
}
