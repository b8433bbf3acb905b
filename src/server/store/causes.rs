//! The causes of judge errors. They may hold a seed or an answer, so they stay out of a `Submission`.

use sqlx::{query, query_as, query_scalar};

use super::pool::Store;
use crate::base::{Message, Result};

impl Store {
    pub(crate) async fn keep_cause(&self, submission: i64, cause: &Message) -> Result<()> {
        let update = query("UPDATE submissions SET cause = $1 WHERE id = $2").bind(cause.to_string()).bind(submission);
        update.execute(&self.pool).await.map(drop).map_err(Into::into)
    }

    /// Every cause, with the person whose upload it is about.
    pub(crate) async fn causes(&self) -> Result<Vec<(i64, String)>> {
        let select =
            "SELECT a.person, s.cause FROM submissions s JOIN attempts a ON a.id = s.attempt WHERE s.cause <> ''";
        query_as(select).fetch_all(&self.pool).await.map_err(Into::into)
    }

    /// Why the judge failed when the upload came, if it did.
    pub(crate) async fn cause(&self, submission: i64) -> Result<Option<String>> {
        let select = query_scalar("SELECT cause FROM submissions WHERE id = $1 AND cause <> ''").bind(submission);
        select.fetch_optional(&self.pool).await.map_err(Into::into)
    }
}
