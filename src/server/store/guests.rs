//! The guests of a practice site. Each is a person whose token nobody knows.

use jiff::Timestamp;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::pool::Store;
use crate::base::Result;

/// What one guest takes in the database.
pub(crate) struct GuestUse {
    pub(crate) attempts: i64,
    pub(crate) submissions: i64,
    pub(crate) stored_bytes: u64,
}

/// The statements that delete a guest's rows, in an order that the foreign keys allow.
const DELETIONS: [&str; 6] = [
    "DELETE FROM uploads WHERE submission IN
     (SELECT s.id FROM submissions s JOIN attempts a ON a.id = s.attempt WHERE a.person = $1)",
    "DELETE FROM submissions WHERE attempt IN (SELECT id FROM attempts WHERE person = $1)",
    "DELETE FROM mix_ups WHERE attempt IN (SELECT id FROM attempts WHERE person = $1)",
    "DELETE FROM attempts WHERE person = $1",
    "DELETE FROM sessions WHERE person = $1",
    "DELETE FROM people WHERE id = $1",
];

impl Store {
    /// Adds a guest. Where there are `most` already, the one who has gone longest without a new input is
    /// deleted, if that was before `idle_before`. Otherwise nothing changes, and the result is false.
    pub(crate) async fn add_guest(
        &self,
        token_hash: &str,
        now: Timestamp,
        most: i64,
        idle_before: Timestamp,
    ) -> Result<bool> {
        let mut transaction = self.begin().await?;
        // The update changes nothing, but makes several servers count in turn.
        query("UPDATE settings SET value = value WHERE name = 'mode'").execute(&mut *transaction).await?;
        let count = query_scalar("SELECT COUNT(*) FROM people WHERE guest_since IS NOT NULL");
        let count: i64 = count.fetch_one(&mut *transaction).await?;
        let has_room = count < most || delete_idlest(&mut transaction, idle_before).await?;
        if has_room {
            let insert =
                query("INSERT INTO people (name, is_organizer, token_hash, guest_since) VALUES ($1, 0, $2, $3)");
            let insert = insert.bind(format!("guest-{token_hash:.16}")).bind(token_hash).bind(now.as_microsecond());
            insert.execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| has_room).map_err(Into::into)
    }

    pub(crate) async fn guest_use(&self, person: i64) -> Result<GuestUse> {
        let select = query_as(
            "SELECT (SELECT COUNT(*) FROM attempts WHERE person = $1),
                    (SELECT COUNT(*) FROM attempts a JOIN submissions s ON s.attempt = a.id WHERE a.person = $1),
                    stored_bytes
             FROM people WHERE id = $1",
        );
        let (attempts, submissions, bytes): (i64, i64, i64) = select.bind(person).fetch_one(&self.pool).await?;
        Ok(GuestUse { attempts, submissions, stored_bytes: bytes as u64 })
    }
}

async fn delete_idlest(connection: &mut AnyConnection, idle_before: Timestamp) -> Result<bool> {
    let idlest = query_scalar::<_, i64>(
        "SELECT id FROM (
            SELECT id, COALESCE((SELECT MAX(created_at) FROM attempts WHERE person = p.id), guest_since) AS seen_at
            FROM people p WHERE guest_since IS NOT NULL
         ) AS guests WHERE seen_at < $1 ORDER BY seen_at LIMIT 1",
    );
    let idlest = idlest.bind(idle_before.as_microsecond()).fetch_optional(&mut *connection).await?;
    let Some(guest) = idlest else { return Ok(false) };
    for deletion in DELETIONS {
        query(deletion).bind(guest).execute(&mut *connection).await?;
    }
    Ok(true)
}
