//! Numbered migrations. One that was released is never edited: add the next.

use std::time::Duration;

use sqlx::{AssertSqlSafe, query, query_scalar, raw_sql};

use super::{Address, Store, failed};
use crate::base::{Result, Seed, fail};

const MIGRATIONS: [&str; 1] = [include_str!("migrations/0001.sql")];

/// Any number that is ours alone: `odjudge` in ASCII.
const LOCK_ON_POSTGRES: &str = "DO $$ BEGIN PERFORM pg_advisory_xact_lock(31353931049559909); END $$";

impl Store {
    /// Safe when several processes start at once. The first makes the secret.
    pub(super) async fn migrate(&self) -> Result<()> {
        if let Address::Sqlite(_) = self.address {
            self.use_write_ahead_log().await?;
        }
        let mut transaction = self.begin().await?;
        if let Address::Postgres(_) = self.address {
            raw_sql(LOCK_ON_POSTGRES).execute(&mut *transaction).await.map_err(failed)?;
        }
        raw_sql("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")
            .execute(&mut *transaction)
            .await
            .map_err(failed)?;
        let version: i64 = query_scalar("SELECT COALESCE(MAX(number), 0) FROM migrations")
            .fetch_one(&mut *transaction)
            .await
            .map_err(failed)?;
        if version > MIGRATIONS.len() as i64 {
            fail!(
                "its format is {version}, and this odjudge knows formats up to {}; upgrade odjudge",
                MIGRATIONS.len()
            );
        }
        for (number, migration) in (1i64..).zip(MIGRATIONS).filter(|&(number, _)| number > version) {
            raw_sql(AssertSqlSafe(self.address.with_types(migration)))
                .execute(&mut *transaction)
                .await
                .map_err(failed)?;
            query("INSERT INTO migrations VALUES ($1)")
                .bind(number)
                .execute(&mut *transaction)
                .await
                .map_err(failed)?;
        }
        if version == 0 {
            query("INSERT INTO settings VALUES ('secret', $1), ('mode', 'contest')")
                .bind(Seed::fresh_text())
                .execute(&mut *transaction)
                .await
                .map_err(failed)?;
        }
        transaction.commit().await.map_err(failed)
    }

    /// Lets readers work beside the writer. SQLite does not wait for the lock that the change
    /// needs, so we do.
    async fn use_write_ahead_log(&self) -> Result<()> {
        const BUSY: &str = "5";
        let mut tries_left = 100;
        loop {
            match raw_sql("PRAGMA journal_mode = WAL").execute(&self.pool).await {
                Err(sqlx::Error::Database(error)) if tries_left > 0 && error.code().as_deref() == Some(BUSY) => {
                    tries_left -= 1;
                    tokio::time::sleep(Duration::from_millis(50)).await;
                }
                result => return result.map(drop).map_err(failed),
            }
        }
    }
}
