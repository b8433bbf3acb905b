//! Removing a person, so that nothing of theirs can be read from the database.

use serde_json::Value;
use sqlx::{AnyConnection, query, query_as, query_scalar, raw_sql};

use super::address::Address;
use super::pool::Store;
use crate::base::{Context, Error, Result, fail};

/// The statements that delete a person's rows, in an order that the foreign keys allow.
const DELETIONS: [&str; 9] = [
    "DELETE FROM uploads WHERE submission IN
     (SELECT s.id FROM submissions s JOIN attempts a ON a.id = s.attempt WHERE a.person = $1)",
    "DELETE FROM submissions WHERE attempt IN (SELECT id FROM attempts WHERE person = $1)",
    "DELETE FROM mix_ups WHERE attempt IN (SELECT id FROM attempts WHERE person = $1)",
    "DELETE FROM attempts WHERE person = $1",
    "DELETE FROM sessions WHERE person = $1",
    "DELETE FROM extensions WHERE person = $1",
    "DELETE FROM awards WHERE person = $1",
    "DELETE FROM log WHERE person = $1",
    "DELETE FROM people WHERE id = $1",
];
/// What the log has in place of an erased organizer's name.
const ERASED_AUTHOR: &str = "?";

impl Store {
    /// Rewrites SQLite's files if somebody was erased since they last were. Until then, free pages and the
    /// write-ahead log keep what was deleted.
    pub(crate) async fn wipe_erased(&self) -> Result<()> {
        let pending = query_scalar::<_, String>("SELECT value FROM settings WHERE name = 'unwiped'");
        let Some(mark) = pending.fetch_optional(&self.pool).await? else { return Ok(()) };
        if let Address::Sqlite(_) = self.address {
            self.rewrite().await.context(|| "what was erased is still in the file until the server's next start")?;
        }
        let done = query("DELETE FROM settings WHERE name = 'unwiped' AND value = $1").bind(mark);
        done.execute(&self.pool).await.map(drop).map_err(Into::into)
    }

    async fn rewrite(&self) -> Result<()> {
        raw_sql("VACUUM").execute(&self.pool).await?;
        // It waits for readers, but not for another connection's checkpoint.
        for _ in 0..3 {
            let checkpoint = query_scalar::<_, i64>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&self.pool);
            if checkpoint.await.map_err(Error::from)? == 0 {
                return Ok(());
            }
            tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        }
        fail!("another program keeps reading the database")
    }
}

pub(super) async fn delete_rows(connection: &mut AnyConnection, person: i64) -> Result<()> {
    for deletion in DELETIONS {
        query(deletion).bind(person).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Deletes the person. [`Store::wipe_erased`] must follow the commit.
pub(super) async fn erase(connection: &mut AnyConnection, person: i64) -> Result<()> {
    forget_authorship(connection, person).await?;
    delete_rows(connection, person).await?;
    let highest = highest_erased_id(connection).await?.max(person);
    for (name, value) in [("highest_erased_id", highest), ("unwiped", person)] {
        let set = query("INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2");
        set.bind(name).bind(value.to_string()).execute(&mut *connection).await?;
    }
    Ok(())
}

/// SQLite would give this id to the next person, whom a page left open would then take for the erased one.
pub(super) async fn highest_erased_id(connection: &mut AnyConnection) -> Result<i64> {
    let select = query_scalar::<_, String>("SELECT value FROM settings WHERE name = 'highest_erased_id'");
    Ok(select.fetch_optional(connection).await?.and_then(|id| id.parse().ok()).unwrap_or(0))
}

/// Takes the person's names off the changes that they made to others. A line has the name of its time, which
/// somebody else may have had before or since, so the person's renamings tell which lines are theirs.
async fn forget_authorship(connection: &mut AnyConnection, person: i64) -> Result<()> {
    let select = query_as("SELECT id, message, message_parts FROM log WHERE person = $1 ORDER BY id").bind(person);
    let lines: Vec<(i64, String, String)> = select.fetch_all(&mut *connection).await?;
    let select = query_scalar("SELECT name FROM people WHERE id = $1").bind(person);
    let name: Option<String> = select.fetch_optional(&mut *connection).await?;
    let former = lines.iter().filter_map(|(id, _, parts)| Some((*id, former_name(parts)?)));
    let mut since = lines.first().filter(|line| line.1.starts_with("Added ")).map_or(0, |line| line.0);
    for (until, name) in Vec::from_iter(former.chain(name.map(|name| (i64::MAX, name)))) {
        let update = query("UPDATE log SET author = $1 WHERE author = $2 AND id > $3 AND id <= $4");
        update.bind(ERASED_AUTHOR).bind(name).bind(since).bind(until).execute(&mut *connection).await?;
        since = until;
    }
    Ok(())
}

/// The argument `old` of a stored message, which only that of a renaming has.
fn former_name(parts: &str) -> Option<String> {
    let parts: Vec<Value> = serde_json::from_str(parts).ok()?;
    parts.iter().find(|pair| pair[0] == "old")?[1].as_str().map(str::to_owned)
}
