//! Points and comments that were given by hand.

use sqlx::query_as;

use super::convert::failed;
use super::pool::Store;
use crate::base::{Points, Result, fail};
use crate::scoring::{Award, ByHand};

type Row = (i64, String, i64, String, String);

/// The person's id with the award. A negative subtask is the task as a whole.
fn award_from((person, task, subtask, points, comment): Row) -> Result<(i64, Award)> {
    let parsed = Points::parse(&points);
    if parsed.is_none() && !points.is_empty() {
        fail!("the database holds unreadable points of person {person}");
    }
    Ok((person, Award { task, subtask: subtask.try_into().ok(), given: ByHand { points: parsed, comment } }))
}

impl Store {
    /// The awards of one person or of everybody, each with its person's id.
    pub(crate) async fn awards(&self, person: Option<i64>) -> Result<Vec<(i64, Award)>> {
        let select = query_as(
            "SELECT person, task, subtask, points, comment FROM awards WHERE person BETWEEN $1 AND $2
             ORDER BY person, task, subtask",
        );
        let select = select.bind(person.unwrap_or(0)).bind(person.unwrap_or(i64::MAX));
        select.fetch_all(&self.pool).await.map_err(failed)?.into_iter().map(award_from).collect()
    }
}
