//! The scoreboard's page.

use askama::Template;
use axum::Extension;

use super::page::page;
use super::paging::Paging;
use super::visitor::Visitor;
use crate::server::http::{Refusal, Reply};
use crate::server::organizer::NameFilter;
use crate::server::state::{Row, Table, Tables};
use crate::server::store::Audience;
use crate::task::TaskInfo;

#[derive(Template)]
#[template(path = "server/scoreboard.html")]
struct ScoreboardPage<'a> {
    v: &'a Visitor,
    audience: Audience,
    tables: &'a Tables,
    /// The series that `table` ranks, unless it is the overall one.
    series: Option<&'a str>,
    table: &'a Table,
    rows: Vec<&'a Row>,
    paging: Paging,
}

impl ScoreboardPage<'_> {
    fn is_own(&self, row: &Row) -> bool {
        self.v.person.as_ref().is_some_and(|person| person.id == row.entry.person)
    }

    /// Whether the visitor's row is too far down to be seen at once.
    fn shows_own_row(&self) -> bool {
        self.rows.iter().skip(5).any(|row| self.is_own(row))
    }

    fn task(&self, index: &usize) -> &TaskInfo {
        self.v.state.rules.tasks[*index].info()
    }

    fn is_final(&self, row: &Row) -> bool {
        self.table.tasks().all(|task| row.entry.cells[task].is_final)
    }

    fn are_all_final(&self) -> bool {
        self.table.rows.iter().all(|row| self.is_final(row))
    }
}

pub(super) async fn show(Extension(v): Extension<Visitor>) -> Reply {
    let audience = v.state.store.audience().await?;
    if !audience.includes(v.person.as_ref()) {
        let mut refusal = if v.person.is_some() { Refusal::organizers_only() } else { Refusal::signed_out() };
        refusal.message = audience.describe();
        return Err(refusal);
    }
    let tables = v.state.scoreboard.tables().await?;
    let chosen = tables.by_series.iter().find(|table| Some(&*table.series[0].series.id) == v.query.get("series"));
    let (table, filter) = (chosen.unwrap_or(&tables.overall), NameFilter::new(v.query.get("name")));
    let found = Vec::from_iter(table.rows.iter().filter(|row| filter.matches(&row.entry.name)));
    let (paging, shown) = Paging::of(&v, &found, &["series", "name"])?;
    let series = chosen.map(|table| &*table.series[0].series.id);
    let mut reply = ScoreboardPage { v: &v, audience, tables: &tables, series, table, rows: shown.to_vec(), paging };
    // The visitor's own row heads any page that lacks it.
    if let Some(own) = found.iter().find(|row| reply.is_own(row)).filter(|_| !shown.iter().any(|row| reply.is_own(row)))
    {
        reply.rows.insert(0, own);
    }
    page(reply)
}
