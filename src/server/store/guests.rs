//! The guests of a practice site. Each is a person whose token nobody knows.

use jiff::Timestamp;
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::erasure;
use super::pool::{Store, take_turn};
use crate::base::Result;

/// What one guest takes in the database.
pub(crate) struct GuestUse {
    pub(crate) attempts: i64,
    pub(crate) submissions: i64,
    pub(crate) stored_bytes: u64,
}

/// How many guests there is room for, and who must give way.
pub(crate) struct GuestRoom {
    pub(crate) in_all: i64,
    pub(crate) for_one_address: i64,
    /// A guest whose last input is older than this is idle.
    pub(crate) idle_before: Timestamp,
    /// So is one who came before this, and has downloaded no input.
    pub(crate) unused_before: Timestamp,
}

impl Store {
    /// Adds a guest, unless one has this token. With no room, an idle guest is deleted, or else nothing changes.
    pub(crate) async fn add_guest(
        &self,
        token_hash: &str,
        address: i64,
        now: Timestamp,
        room: &GuestRoom,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        take_turn(&mut transaction).await?;
        let counts = query_as(
            "SELECT COUNT(*), COUNT(CASE WHEN guest_address = $1 THEN 1 END), COUNT(CASE WHEN token_hash = $2 THEN 1 END)
             FROM people WHERE guest_since IS NOT NULL",
        );
        let (all, neighbours, same): (i64, i64, i64) =
            counts.bind(address).bind(token_hash).fetch_one(&mut *transaction).await?;
        let crowded = (neighbours >= room.for_one_address).then_some(address);
        if same == 0
            && (all < room.in_all && crowded.is_none() || delete_idlest(&mut transaction, crowded, room).await?)
        {
            let insert = query(
                "INSERT INTO people (name, is_organizer, token_hash, guest_since, guest_address) VALUES ($1, 0, $2, $3, $4)",
            );
            let insert = insert.bind(format!("guest-{token_hash:.16}")).bind(token_hash).bind(now.as_microsecond());
            insert.bind(address).execute(&mut *transaction).await?;
        }
        transaction.commit().await.map_err(Into::into)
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

/// Deletes the idlest guest of all, or of one `address`. False if none is idle.
async fn delete_idlest(connection: &mut AnyConnection, address: Option<i64>, room: &GuestRoom) -> Result<bool> {
    let idlest = query_scalar::<_, i64>(
        "SELECT id FROM (
             SELECT id, COALESCE((SELECT MAX(created_at) FROM attempts WHERE person = p.id), guest_since) AS seen_at,
                 (SELECT COUNT(*) FROM attempts WHERE person = p.id AND (awaits_download = 0 OR is_used = 1)) AS used
             FROM people p WHERE guest_since IS NOT NULL AND ($1 IS NULL OR guest_address = $1)
         ) AS guests WHERE seen_at < $2 OR used = 0 AND seen_at < $3 ORDER BY used > 0, seen_at LIMIT 1",
    );
    let idlest = idlest.bind(address).bind(room.idle_before.as_microsecond()).bind(room.unused_before.as_microsecond());
    let Some(guest) = idlest.fetch_optional(&mut *connection).await? else { return Ok(false) };
    erasure::delete_rows(connection, guest).await.map(|()| true)
}
