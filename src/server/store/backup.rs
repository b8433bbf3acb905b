//! A copy of the whole database as of one moment, and bringing it back. A backup is always a SQLite file.

use std::fs::{self, File};
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_scalar, raw_sql};
use tempfile::TempDir;

use super::address::Address;
use super::pool::{IfMissing, Store};
use crate::base::{Context, Error, Result, fail};
use crate::system::file;

/// Every table but that of the migrations, in an order that the foreign keys allow.
const TABLES: [&str; 14] = [
    "settings",
    "people",
    "sessions",
    "extensions",
    "attempts",
    "submissions",
    "uploads",
    "generator_failures",
    "awards",
    "log",
    "mix_ups",
    "large_uploads",
    "large_pieces",
    "sent_forms",
];
/// Those whose ids the database counts.
const NUMBERED: [&str; 4] = ["people", "attempts", "submissions", "log"];

impl Store {
    /// Writes a backup that only its owner can read. It appears whole or not at all, and replaces no file.
    pub(crate) async fn back_up(&self, path: &Path) -> Result<()> {
        let failure = || format!("cannot write {}", file::name(path));
        if path.symlink_metadata().is_ok() {
            fail!("{} exists already; give the backup a new name", file::name(path));
        }
        let path = std::path::absolute(path).context(failure)?;
        let folder = path.parent().unwrap_or(&path);
        let aside = tempfile::Builder::new().prefix(".odjudge-").tempfile_in(folder).map_err(|error| error.kind());
        let aside = aside.context(failure)?.into_temp_path();
        if let Address::Sqlite(_) = self.address {
            // It reads in one transaction, so writers neither wait for it nor make it start again.
            query("VACUUM INTO $1")
                .bind(as_text(&aside)?)
                .execute(&self.pool)
                .await
                .map_err(Error::from)
                .context(failure)?;
        } else {
            self.migrate().await?;
            let backup = Self::open(&Address::Sqlite(as_text(&aside)?), IfMissing::Fail).await?;
            let copied = self.copy_to(&backup).await;
            backup.close().await;
            copied?;
        }
        File::options().write(true).open(&aside).and_then(|file| file.sync_all()).context(failure)?;
        aside.persist_noclobber(&path).map_err(|failed| failed.error).context(failure)
    }

    /// A backup in a temporary folder, with its size.
    pub(crate) async fn temporary_backup(&self) -> Result<(File, u64)> {
        let folder = temporary_folder()?;
        let path = folder.path().join("backup.db");
        self.back_up(&path).await?;
        File::open(&path)
            .and_then(|file| file.metadata().map(|it| (file, it.len())))
            .context(|| "cannot read the backup")
    }

    /// Fills a database in which there is nobody yet. The backup itself stays as it is.
    pub(crate) async fn restore(backup: &Path, address: &Address) -> Result<()> {
        let folder = temporary_folder()?;
        let copy = folder.path().join("backup.db");
        let copied = File::open(backup).and_then(|mut from| std::io::copy(&mut from, &mut File::create(&copy)?));
        copied.context(|| format!("cannot read {}", file::name(backup)))?;
        if fs::metadata(format!("{}-wal", backup.display())).is_ok_and(|log| log.len() > 0) {
            fail!("{} is a database in use; make a backup of it with `admin backup`", file::name(backup));
        }
        let open = async {
            let source = Self::open_as_it_is(&Address::Sqlite(as_text(&copy)?), IfMissing::Fail).await?;
            source.secret().await.map(|_| source)
        };
        let Ok(source) = open.await else { fail!("{} is no backup of a server", file::name(backup)) };
        source.migrate().await?;
        let target = Self::open(address, IfMissing::Create).await?;
        let copied = source.copy_to(&target).await;
        source.close().await;
        target.close().await;
        copied
    }

    async fn copy_to(&self, target: &Self) -> Result<()> {
        let is_postgres = |store: &Self| matches!(store.address, Address::Postgres(_));
        let begin = if is_postgres(self) { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
        let (mut from, mut to) = (self.pool.begin_with(begin).await?, target.begin().await?);
        if query_scalar::<_, i64>("SELECT COUNT(*) FROM people").fetch_one(&mut *to).await? > 0 {
            fail!("{} has people in it; restore into a new one, with --database", target.address);
        }
        for table in TABLES.iter().rev() {
            raw_sql(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *to).await?;
        }
        for table in TABLES {
            copy_table(table, &mut from, &mut to).await?;
        }
        for table in NUMBERED.iter().filter(|_| is_postgres(target)) {
            let count_on = format!("SELECT setval(pg_get_serial_sequence('{table}', 'id'), MAX(id)) FROM {table}");
            raw_sql(AssertSqlSafe(count_on)).execute(&mut *to).await?;
        }
        from.rollback().await?;
        to.commit().await.map_err(Into::into)
    }
}

/// A value is a number, a text or bytes, and only a number can be NULL.
async fn copy_table(table: &str, from: &mut AnyConnection, to: &mut AnyConnection) -> Result<()> {
    let mut rows = query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(from);
    while let Some(row) = rows.try_next().await? {
        let places = Vec::from_iter((1..=row.len()).map(|number| format!("${number}"))).join(", ");
        let mut insert = query(AssertSqlSafe(format!("INSERT INTO {table} VALUES ({places})")));
        for column in 0..row.len() {
            insert = if let Ok(number) = row.try_get::<Option<i64>, _>(column) {
                insert.bind(number)
            } else if let Ok(text) = row.try_get::<String, _>(column) {
                insert.bind(text)
            } else {
                insert.bind(row.try_get::<Vec<u8>, _>(column)?)
            };
        }
        insert.execute(&mut *to).await?;
    }
    Ok(())
}

fn temporary_folder() -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("odjudge-").tempdir().context(|| "cannot make a temporary folder")
}

fn as_text(path: &Path) -> Result<String> {
    path.to_str()
        .map(str::to_owned)
        .ok_or_else(|| Error::new(format_args!("{} is not named in UTF-8", file::name(path))))
}
