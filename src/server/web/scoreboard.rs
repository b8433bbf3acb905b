//! The scoreboard, and the organizers' CSV of it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use askama::Template;
use axum::Extension;

use super::page::page;
use super::visitor::Visitor;
use crate::base::Points;
use crate::report;
use crate::scoring::{Standing, TaskScore};
use crate::server::http;
use crate::server::refusal::Reply;
use crate::server::standings::standings;
use crate::server::workers::run_blocking;

/// A table that took longer than this to make is reused for so many times as long, so that
/// onlookers take only a small share of the server.
const COSTLY: Duration = Duration::from_millis(50);
const REUSE_FACTOR: u32 = 10;

/// The last table, and until when it may be shown.
#[derive(Default)]
pub(super) struct CachedTable(tokio::sync::Mutex<Option<(Arc<Table>, Instant)>>);

struct Table {
    task_ids: Vec<String>,
    lines: Vec<Line>,
}

struct Line {
    rank: usize,
    name: String,
    total: Points,
    by_task: Vec<Points>,
}

#[derive(Template)]
#[template(path = "server/scoreboard.html")]
struct ScoreboardPage<'a> {
    v: &'a Visitor,
    table: &'a Table,
}

impl ScoreboardPage<'_> {
    fn is_own(&self, line: &Line) -> bool {
        self.v.person.as_ref().is_some_and(|person| person.name == line.name)
    }

    fn title<'a>(&'a self, id: &'a str) -> &'a str {
        self.v.site.rules.stored(id).map_or(id, |served| self.v.text(&served.info().title))
    }
}

impl Table {
    fn new(standings: Vec<Standing>) -> Self {
        let task_ids =
            standings.iter().take(1).flat_map(|first| &first.score.tasks).map(|task| task.id.clone()).collect();
        let line = |Standing { name, rank, score }| {
            let by_task = Vec::from_iter(score.tasks.iter().map(TaskScore::points));
            Line { rank, name, total: by_task.iter().sum(), by_task }
        };
        Self { task_ids, lines: standings.into_iter().map(line).collect() }
    }
}

pub(super) async fn show(Extension(v): Extension<Visitor>, Extension(cached): Extension<Arc<CachedTable>>) -> Reply {
    let asked_at = Instant::now();
    let mut cached = cached.0.lock().await;
    let table = match &*cached {
        Some((table, until)) if asked_at <= *until => table.clone(),
        _ => {
            let started = Instant::now();
            let standings = standings(&v.site.store, &v.site.rules, v.now).await?;
            let table = Arc::new(run_blocking(move || Ok(Table::new(standings))).await?);
            let reuse = Some(started.elapsed()).filter(|&cost| cost > COSTLY).unwrap_or_default() * REUSE_FACTOR;
            cached.insert((table, started + reuse)).0.clone()
        }
    };
    // Still in turn and off the threads that answer requests, because a long table is slow to print.
    run_blocking(move || Ok(page(ScoreboardPage { v: &v, table: &table }))).await?
}

pub(super) async fn csv(Extension(v): Extension<Visitor>) -> Reply {
    v.organizer()?;
    let standings = standings(&v.site.store, &v.site.rules, v.now).await?;
    let csv = run_blocking(move || Ok(report::csv::standings(&standings, &Default::default()))).await?;
    Ok(http::attachment("text/csv; charset=utf-8", "results.csv", csv.into()))
}
