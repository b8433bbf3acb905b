//! Uploads that cost nothing, because each was the right output for an earlier input.

use sqlx::{query, query_scalar};

use super::attempts::{self, Attempt};
use super::pool::Store;
use crate::base::Result;

impl Store {
    /// Counts a mix-up, once for each output. False if the person has had `most` others in the subtask.
    pub(crate) async fn excuse_mix_up(&self, attempt: &Attempt, output_hash: &str, most: i64) -> Result<bool> {
        let mut transaction = self.begin().await?;
        attempts::lock_person(&mut transaction, attempt.person).await?;
        let others = query_scalar(
            "SELECT COUNT(*) FROM mix_ups m JOIN attempts a ON a.id = m.attempt
             WHERE a.person = $1 AND a.task = $2 AND a.subtask = $3 AND NOT (m.attempt = $4 AND m.output_hash = $5)",
        );
        let others = others.bind(attempt.person).bind(attempt.task.as_str()).bind(i64::from(attempt.test.subtask));
        let others: i64 = others.bind(attempt.id).bind(output_hash).fetch_one(&mut *transaction).await?;
        if others < most {
            let insert = query("INSERT INTO mix_ups VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(attempt.id).bind(output_hash).execute(&mut *transaction).await?;
        }
        transaction.commit().await.map(|()| others < most).map_err(Into::into)
    }
}
