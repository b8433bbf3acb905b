//! The settings of the SQLite library that no `PRAGMA` reaches.

#![allow(unsafe_code, reason = "only the C interface has these settings")]

use std::ffi::{c_char, c_int};
use std::ptr::null_mut;
use std::sync::Once;

use libsqlite3_sys as ffi;

/// Call it before any connection is opened. Both settings concern only speed, so a refusal is ignored.
pub(super) fn configure() {
    static ONCE: Once = Once::new();
    // SAFETY: no other thread is in SQLite before this has returned, and the option takes one `int`.
    ONCE.call_once(|| unsafe {
        // Counting memory makes all connections share one lock.
        ffi::sqlite3_config(ffi::SQLITE_CONFIG_MEMSTATUS, 0 as c_int);
        ffi::sqlite3_auto_extension(Some(keep_plans));
    });
}

/// Makes a new connection plan each statement once. SQLite would do it anew for each set of bound values.
unsafe extern "C" fn keep_plans(
    db: *mut ffi::sqlite3,
    _: *mut *mut c_char,
    _: *const ffi::sqlite3_api_routines,
) -> c_int {
    // SAFETY: SQLite passes an open connection, and the option takes an `int` and a pointer that may be null.
    unsafe { ffi::sqlite3_db_config(db, ffi::SQLITE_DBCONFIG_ENABLE_QPSG, 1 as c_int, null_mut::<c_int>()) };
    ffi::SQLITE_OK
}

#[cfg(test)]
mod tests {
    use sqlx::{Connection, SqliteConnection, query};

    use super::*;

    #[tokio::test]
    async fn a_statement_is_planned_once_whatever_is_bound() {
        configure();
        let mut connection = SqliteConnection::connect("sqlite::memory:").await.unwrap();
        sqlx::raw_sql("CREATE TABLE awards (person INTEGER, task TEXT)").execute(&mut connection).await.unwrap();
        for person in 0..5 {
            // Only a join or an order makes the planner look at a bound value.
            let select = query("SELECT * FROM awards WHERE person = $1 ORDER BY task");
            select.bind(person).execute(&mut connection).await.unwrap();
        }
        let mut handle = connection.lock_handle().await.unwrap();
        // SAFETY: the connection is locked, and keeps that statement.
        let replanned = unsafe {
            let statement = ffi::sqlite3_next_stmt(handle.as_raw_handle().as_ptr(), null_mut());
            assert!(!statement.is_null());
            ffi::sqlite3_stmt_status(statement, ffi::SQLITE_STMTSTATUS_REPREPARE, 0)
        };
        assert_eq!(replanned, 0);
    }
}
