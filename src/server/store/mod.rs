//! All lasting state, in SQLite or PostgreSQL through the same SQL.

mod address;
mod attempts;
mod people;
mod schema;
mod submissions;
mod uploads;
mod writer;

use jiff::Timestamp;
use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Transaction, query, query_scalar, raw_sql};

pub(crate) use address::Address;
pub(crate) use attempts::{Attempt, GeneratorFailure};
pub(crate) use people::Person;
pub(crate) use submissions::{Filter, Submission};
pub(crate) use uploads::Packed;
pub(crate) use writer::Writer;

use crate::base::{Context, Error, Result, fail};
use crate::task::TestId;

const CONNECTIONS: u32 = 8;

#[derive(Clone)]
pub(crate) struct Store {
    pool: AnyPool,
    address: Address,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfMissing {
    Create,
    Fail,
}

impl Store {
    pub(crate) async fn open(address: &Address, if_missing: IfMissing) -> Result<Self> {
        if address.is_missing_file() {
            match if_missing {
                IfMissing::Create => address.create_file()?,
                IfMissing::Fail => fail!("{address} does not exist; name the server's own with --database"),
            }
        }
        Self::connect(address).await.context(|| format!("cannot open {address}"))
    }

    async fn connect(address: &Address) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let durability = address.durability();
        // The pool would retry a failing connection for half a minute, and then hide the cause.
        let mut first = AnyConnection::connect(&address.url()).await.map_err(failed)?;
        raw_sql(durability).execute(&mut first).await.map_err(failed)?;
        first.close().await.map_err(failed)?;
        let pool = AnyPoolOptions::new()
            .max_connections(CONNECTIONS)
            .test_before_acquire(matches!(address, Address::Postgres(_)))
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::Executor::execute(connection, raw_sql(durability)).await.map(drop) })
            })
            .connect_lazy(&address.url())
            .map_err(failed)?;
        let store = Self { pool, address: address.clone() };
        store.migrate().await?;
        Ok(store)
    }

    /// Leaves a SQLite database as one whole file.
    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    pub(crate) async fn secret(&self) -> Result<String> {
        self.setting("secret").await
    }

    /// As the server was last started, so that `results` agrees with the scoreboard.
    pub(crate) async fn is_practice(&self) -> Result<bool> {
        Ok(self.setting("mode").await? == "practice")
    }

    pub(crate) async fn set_practice(&self, is_practice: bool) -> Result<()> {
        let mode = if is_practice { "practice" } else { "contest" };
        query("UPDATE settings SET value = $1 WHERE name = 'mode'")
            .bind(mode)
            .execute(&self.pool)
            .await
            .map_err(failed)?;
        Ok(())
    }

    async fn setting(&self, name: &str) -> Result<String> {
        query_scalar("SELECT value FROM settings WHERE name = $1")
            .bind(name)
            .fetch_one(&self.pool)
            .await
            .map_err(failed)
    }

    async fn begin(&self) -> Result<Transaction<'static, Any>> {
        self.pool.begin_with(self.address.begin()).await.map_err(failed)
    }
}

fn failed(error: sqlx::Error) -> Error {
    match error {
        sqlx::Error::Database(error) => Error::new(format_args!("the database says: {}", error.message())),
        other => Error::new(other),
    }
}

fn time_from(microseconds: i64) -> Result<Timestamp> {
    Timestamp::from_microsecond(microseconds).context(|| "the database holds an impossible time")
}

fn test_from(subtask: i64, part: i64) -> Result<TestId> {
    match (subtask.try_into(), part.try_into()) {
        (Ok(subtask), Ok(part)) => Ok(TestId { subtask, part }),
        _ => fail!("the database holds the impossible subtask {subtask}-{part}"),
    }
}
