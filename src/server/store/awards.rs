//! Points and comments that were given by hand.

use sqlx::{AnyConnection, AssertSqlSafe, query, query_as};

use super::convert::id_list;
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
    pub(crate) async fn awards_of(&self, person: i64) -> Result<Vec<Award>> {
        let select =
            query_as("SELECT person, task, subtask, points, comment FROM awards WHERE person = $1 ORDER BY 2, 3");
        select.bind(person).fetch_all(&self.pool).await?.into_iter().map(|row| Ok(award_from(row)?.1)).collect()
    }

    /// The awards of everybody or of some `people`, who must be at least one, each with its person's id.
    pub(crate) async fn awards(&self, people: Option<&[i64]>) -> Result<Vec<(i64, Award)>> {
        let condition = people.map(|people| format!("WHERE person IN ({})", id_list(people))).unwrap_or_default();
        let select = format!("SELECT person, task, subtask, points, comment FROM awards {condition} ORDER BY 1, 2, 3");
        let rows = query_as(AssertSqlSafe(select)).persistent(false).fetch_all(&self.pool).await?;
        rows.into_iter().map(award_from).collect()
    }
}

/// Stores the award in place of the one for the same thing. An empty one only removes that.
pub(super) async fn replace(connection: &mut AnyConnection, person: i64, award: &Award) -> Result<()> {
    let (task, subtask) = (award.task.as_str(), award.subtask.map_or(-1, i64::from));
    let ByHand { points, comment } = &award.given;
    let delete = query("DELETE FROM awards WHERE person = $1 AND task = $2 AND subtask = $3");
    delete.bind(person).bind(task).bind(subtask).execute(&mut *connection).await?;
    if points.is_some() || !comment.is_empty() {
        let insert = query("INSERT INTO awards VALUES ($1, $2, $3, $4, $5)").bind(person).bind(task).bind(subtask);
        let insert = insert.bind(points.as_ref().map(Points::exact).unwrap_or_default()).bind(comment.as_str());
        insert.execute(connection).await?;
    }
    Ok(())
}
