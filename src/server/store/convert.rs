//! The database's errors and numbers as our own types.

use jiff::Timestamp;

use crate::base::{Context, Error, Result, fail};
use crate::task::TestId;

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::Database(error) => Self::new(format_args!("the database says: {}", error.message())),
            other => Self::new(other),
        }
    }
}

/// Ids as the list of an `IN`. The driver can bind no list, and numbers cannot change a query's meaning.
pub(super) fn id_list(ids: &[i64]) -> String {
    Vec::from_iter(ids.iter().map(i64::to_string)).join(", ")
}

pub(super) fn time_from(microseconds: i64) -> Result<Timestamp> {
    Timestamp::from_microsecond(microseconds).context(|| "the database holds an impossible time")
}

pub(super) fn test_from(subtask: i64, part: i64) -> Result<TestId> {
    match (subtask.try_into(), part.try_into()) {
        (Ok(subtask), Ok(part)) => Ok(TestId { subtask, part }),
        _ => fail!("the database holds the impossible subtask {subtask}-{part}"),
    }
}
