//! Opening the database, and its settings.

use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Transaction, query, query_scalar, raw_sql};

use super::address::Address;
use super::{schema, sqlite};
use crate::base::{Context, Result, fail};

const CONNECTIONS: u32 = 8;

/// The connections to one database. Each table's file adds its queries.
#[derive(Clone)]
pub(crate) struct Store {
    pub(super) pool: AnyPool,
    pub(super) address: Address,
}

/// What opening does where there is no SQLite file yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfMissing {
    Create,
    Fail,
}

impl Store {
    pub(crate) async fn open(address: &Address, if_missing: IfMissing) -> Result<Self> {
        let store = Self::open_as_it_is(address, if_missing).await?;
        store.migrate().await.map(|()| store)
    }

    pub(super) async fn migrate(&self) -> Result<()> {
        schema::migrate(&self.pool, &self.address).await.context(|| format!("cannot open {}", self.address))
    }

    /// Opens the database and leaves it in its format, which only a backup can work with.
    pub(crate) async fn open_as_it_is(address: &Address, if_missing: IfMissing) -> Result<Self> {
        if address.is_missing_file() {
            match if_missing {
                IfMissing::Create => address.create_file()?,
                IfMissing::Fail => fail!("{address} does not exist; name the server's own with --database"),
            }
        }
        Self::connect(address).await.context(|| format!("cannot open {address}"))
    }

    async fn connect(address: &Address) -> Result<Self> {
        address.check_writable()?;
        sqlite::configure();
        sqlx::any::install_default_drivers();
        let durability = address.durability();
        // The pool would retry a failing connection for half a minute, and then hide the cause.
        let mut first = AnyConnection::connect(&address.url()).await?;
        raw_sql(durability).execute(&mut first).await?;
        first.close().await?;
        let pool = AnyPoolOptions::new()
            .max_connections(CONNECTIONS)
            .test_before_acquire(matches!(address, Address::Postgres(_)))
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::Executor::execute(connection, raw_sql(durability)).await.map(drop) })
            })
            .connect_lazy(&address.url())?;

        Ok(Self { pool, address: address.clone() })
    }

    /// Closes the connections, which leaves a SQLite database as one whole file.
    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    pub(crate) async fn secret(&self) -> Result<String> {
        self.setting("secret").await
    }

    /// Whether the server last ran as a practice site, so that `results` agrees with the scoreboard.
    pub(crate) async fn is_practice(&self) -> Result<bool> {
        Ok(self.setting("mode").await? == "practice")
    }

    pub(crate) async fn set_practice(&self, is_practice: bool) -> Result<()> {
        let mode = if is_practice { "practice" } else { "contest" };
        query("UPDATE settings SET value = $1 WHERE name = 'mode'").bind(mode).execute(&self.pool).await?;
        Ok(())
    }

    pub(super) async fn setting(&self, name: &str) -> Result<String> {
        query_scalar("SELECT value FROM settings WHERE name = $1")
            .bind(name)
            .fetch_one(&self.pool)
            .await
            .map_err(Into::into)
    }

    pub(super) async fn begin(&self) -> Result<Transaction<'static, Any>> {
        self.pool.begin_with(self.address.begin()).await.map_err(Into::into)
    }
}

/// Makes other transactions that call this wait until this one ends, on any server. The update changes nothing.
pub(super) async fn take_turn(connection: &mut AnyConnection) -> Result<()> {
    query("UPDATE settings SET value = value WHERE name = 'mode'")
        .execute(connection)
        .await
        .map(drop)
        .map_err(Into::into)
}
