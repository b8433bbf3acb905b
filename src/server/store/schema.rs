//! Numbered migrations. One that was released is never edited: add the next.

use std::time::Duration;

use sqlx::{AnyPool, AssertSqlSafe, query, query_scalar, raw_sql};

use super::address::Address;
use crate::base::{Result, Seed, fail};

const MIGRATIONS: [&str; 5] = [
    include_str!("migrations/0001.sql"),
    include_str!("migrations/0002.sql"),
    include_str!("migrations/0003.sql"),
    include_str!("migrations/0004.sql"),
    include_str!("migrations/0005.sql"),
];

/// The lock for migrating. Its key is any number that is ours alone: `odjudge` in ASCII.
const LOCK_ON_POSTGRES: &str = "DO $$ BEGIN PERFORM pg_advisory_xact_lock(31353931049559909); END $$";

/// Brings the tables up to date. Safe when several processes start at once; the first makes the secret.
pub(super) async fn migrate(pool: &AnyPool, address: &Address) -> Result<()> {
    if let Address::Sqlite(_) = address {
        use_write_ahead_log(pool).await?;
    }
    let mut transaction = pool.begin_with(address.begin()).await?;
    if let Address::Postgres(_) = address {
        raw_sql(LOCK_ON_POSTGRES).execute(&mut *transaction).await?;
    }
    raw_sql("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)").execute(&mut *transaction).await?;
    let version: i64 =
        query_scalar("SELECT COALESCE(MAX(number), 0) FROM migrations").fetch_one(&mut *transaction).await?;
    if version > MIGRATIONS.len() as i64 {
        fail!("its format is {version}, and this odjudge knows formats up to {}; upgrade odjudge", MIGRATIONS.len());
    }
    for (number, migration) in (1i64..).zip(MIGRATIONS).filter(|&(number, _)| number > version) {
        raw_sql(AssertSqlSafe(address.with_types(migration))).execute(&mut *transaction).await?;
        query("INSERT INTO migrations VALUES ($1)").bind(number).execute(&mut *transaction).await?;
    }
    if version == 0 {
        query("INSERT INTO settings VALUES ('secret', $1), ('mode', 'contest')")
            .bind(Seed::fresh_text())
            .execute(&mut *transaction)
            .await?;
    }
    transaction.commit().await.map_err(Into::into)
}

/// Lets readers work beside the writer. SQLite does not wait for the lock that the change
/// needs, so we do.
async fn use_write_ahead_log(pool: &AnyPool) -> Result<()> {
    const BUSY: &str = "5";
    let mut tries_left = 100;
    loop {
        match raw_sql("PRAGMA journal_mode = WAL").execute(pool).await {
            Err(sqlx::Error::Database(error)) if tries_left > 0 && error.code().as_deref() == Some(BUSY) => {
                tries_left -= 1;
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            result => return result.map(drop).map_err(Into::into),
        }
    }
}
