//! The scoreboard, kept in memory.
//!
//! Whatever changes a person's row raises their revision in the database, whichever process does it. An update
//! compares the revisions and scores only those people again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};

use crate::base::{Points, Result};
use crate::scoring::{CountedSeries, Ranked, ranked};
use crate::server::clock::Clock;
use crate::server::rules::{OwnWork, Rules, Scorer, ServedTask};
use crate::server::store::Store;
use crate::server::workers::run_blocking;
use crate::system::threads::lock;

const UPDATE_EVERY: Duration = Duration::from_millis(400);
/// A scoreboard with at most this many rows is always current. A larger one may be `MAX_AGE` old.
const ALWAYS_CURRENT_ROWS: usize = 500;
const MAX_AGE: Duration = Duration::from_millis(1800);
/// How many people are read with one query, and how many such queries are under way.
const BATCH: usize = 200;
const BATCHES_AT_ONCE: usize = 3;

/// Keeps the tables up to date.
pub(crate) struct LiveScoreboard {
    store: Store,
    rules: Arc<Rules>,
    clock: Clock,
    entries: tokio::sync::Mutex<HashMap<i64, Entry>>,
    /// The tables, and when their update began.
    latest: Mutex<Option<(Arc<Tables>, Instant)>>,
}

/// One person as last read.
#[derive(Clone)]
struct Entry {
    revision: i64,
    line: Arc<Line>,
    /// Their submissions to tasks with records. They are scored again whenever a record may have changed.
    in_record_tasks: Option<Arc<OwnWork>>,
}

/// One person's points.
#[derive(Clone)]
pub(crate) struct Line {
    pub(crate) person: i64,
    pub(crate) name: String,
    /// One for each of the rules' tasks.
    pub(crate) cells: Vec<Cell>,
}

/// One person's points in one task.
#[derive(Clone)]
pub(crate) struct Cell {
    pub(crate) points: Points,
    pub(crate) is_final: bool,
    pub(crate) is_started: bool,
}

/// The ranking over all counted series, and where there are several, that of each.
pub(crate) struct Tables {
    pub(crate) overall: Table,
    pub(crate) by_series: Vec<Table>,
}

pub(crate) struct Table {
    pub(crate) series: Vec<CountedSeries>,
    pub(crate) rows: Vec<Row>,
}

pub(crate) type Row = Ranked<Arc<Line>>;

impl LiveScoreboard {
    /// Reads everybody, and goes on updating for as long as the scoreboard lives. Errors are ignored here,
    /// since [`Self::tables`] tries again and reports them.
    pub(crate) async fn start(store: Store, rules: Arc<Rules>, clock: Clock) -> Arc<Self> {
        let scoreboard = Arc::new(Self { store, rules, clock, entries: Default::default(), latest: Mutex::default() });
        let _ = scoreboard.update(Instant::now()).await;
        let kept = Arc::downgrade(&scoreboard);
        tokio::spawn(async move {
            while let Some(scoreboard) = kept.upgrade() {
                let began = Instant::now();
                let _ = scoreboard.update(began).await;
                drop(scoreboard);
                tokio::time::sleep_until((began + UPDATE_EVERY).into()).await;
            }
        });
        scoreboard
    }

    pub(crate) async fn tables(&self) -> Result<Arc<Tables>> {
        let latest = lock(&self.latest).clone();
        match latest {
            Some((tables, began)) if tables.overall.rows.len() > ALWAYS_CURRENT_ROWS && began.elapsed() < MAX_AGE => {
                Ok(tables)
            }
            _ => self.update(Instant::now()).await,
        }
    }

    /// Tables that hold all that was stored before `since`. Those who wait together share one update.
    async fn update(&self, since: Instant) -> Result<Arc<Tables>> {
        let mut entries = self.entries.lock().await;
        let (began, latest) = (Instant::now(), lock(&self.latest).clone());
        if let Some((tables, _)) = latest.as_ref().filter(|(_, began)| *began > since) {
            return Ok(tables.clone());
        }
        // The changes go into a copy, so that an update that fails or is cancelled loses none.
        let changed = self.with_changes(&entries).await?;
        let series = self.counted_series(changed.as_ref().unwrap_or(&entries));
        let tables = match latest {
            Some((tables, _)) if changed.is_none() && tables.overall.covers(&series) => tables,
            _ => {
                let lines = Vec::from_iter(changed.as_ref().unwrap_or(&entries).values().map(|it| it.line.clone()));
                run_blocking(move || Ok(Arc::new(Tables::new(series, &lines)))).await?
            }
        };
        if let Some(changed) = changed {
            *entries = changed;
        }
        *lock(&self.latest) = Some((tables.clone(), began));
        Ok(tables)
    }

    /// The entries as the database has them, if that differs from `old`.
    async fn with_changes(&self, old: &HashMap<i64, Entry>) -> Result<Option<HashMap<i64, Entry>>> {
        let revisions = Arc::new(self.store.revisions().await?);
        let is_current = |id: &i64| old.get(id).map(|entry| &entry.revision) == revisions.get(id);
        let mut stale = Vec::from_iter(revisions.keys().copied().filter(|id| !is_current(id)));
        if stale.is_empty() && old.len() == revisions.len() {
            return Ok(None);
        }
        stale.sort_unstable();
        let batches = Vec::from_iter(stale.chunks(BATCH).map(|people| self.read(people, revisions.clone())));
        let fresh: Vec<Entry> = stream::iter(batches).buffered(BATCHES_AT_ONCE).try_concat().await?;
        let (kept, dropped): (Vec<_>, Vec<_>) = old.values().partition(|entry| is_current(&entry.line.person));
        let moves_records = dropped.into_iter().chain(&fresh).any(|entry| entry.in_record_tasks.is_some());
        let entries = kept.into_iter().cloned().chain(fresh).map(|entry| (entry.line.person, entry)).collect();
        let rules = self.rules.clone();
        run_blocking(move || Ok(Some(if moves_records { rescaled(entries, rules) } else { entries }))).await
    }

    async fn read(&self, ids: &[i64], revisions: Arc<HashMap<i64, i64>>) -> Result<Vec<Entry>> {
        let (people, awards) = (self.store.people_among(ids).await?, self.store.awards(Some(ids)).await?);
        let (submissions, scorer) = (self.store.bare_submissions(ids).await?, Scorer::new(self.rules.clone()));
        run_blocking(move || {
            let all = OwnWork::of_each(people, submissions.parse()?, awards).into_iter();
            Ok(all.map(|work| Entry::new(&scorer, revisions[&work.person.id], work)).collect())
        })
        .await
    }

    fn counted_series(&self, entries: &HashMap<i64, Entry>) -> Vec<CountedSeries> {
        let is_started = |task: usize| entries.values().any(|entry| entry.line.cells[task].is_started);
        self.rules.counted_series(self.clock.now(), is_started)
    }
}

impl Entry {
    fn new(scorer: &Scorer, revision: i64, mut work: OwnWork) -> Self {
        let cells = scorer.rules.tasks.iter().map(|served| Cell::new(scorer, served, &work)).collect();
        let line = Arc::new(Line { person: work.person.id, name: work.person.name.clone(), cells });
        work.submissions.retain(|own| scorer.rules.inputs_with_records().any(|(task, _)| task == own.task));
        work.submissions.shrink_to_fit();
        Self { revision, line, in_record_tasks: (!work.submissions.is_empty()).then(|| Arc::new(work)) }
    }
}

/// Takes the records from the entries' submissions, and scores those submissions against them.
fn rescaled(mut entries: HashMap<i64, Entry>, rules: Arc<Rules>) -> HashMap<i64, Entry> {
    let mut scorer = Scorer::new(rules);
    for work in entries.values().filter_map(|entry| entry.in_record_tasks.as_deref()) {
        work.submissions.iter().for_each(|submission| scorer.add_to_records(&work.person, submission));
    }
    for Entry { line, in_record_tasks, .. } in entries.values_mut() {
        let Some(work) = in_record_tasks else { continue };
        for (cell, served) in Arc::make_mut(line).cells.iter_mut().zip(&scorer.rules.tasks) {
            if work.submissions.iter().any(|submission| submission.task == served.info().id) {
                *cell = Cell::new(&scorer, served, work);
            }
        }
    }
    entries
}

impl Cell {
    fn new(scorer: &Scorer, served: &ServedTask, work: &OwnWork) -> Self {
        let score = work.task_score(scorer, served);
        Self { points: score.points(), is_final: score.is_final(), is_started: work.has_started(served) }
    }
}

impl Line {
    pub(crate) fn is_final(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_final)
    }

    pub(crate) fn cells_in(&self, series: &CountedSeries) -> impl Iterator<Item = &Cell> {
        series.tasks.iter().map(|&task| &self.cells[task])
    }

    pub(crate) fn subtotal(&self, series: &CountedSeries) -> Points {
        self.cells_in(series).map(|cell| &cell.points).filter(|points| !points.is_zero()).sum()
    }
}

impl Tables {
    fn new(series: Vec<CountedSeries>, lines: &[Arc<Line>]) -> Self {
        let several = series.iter().filter(|_| series.len() > 1);
        let by_series = several.map(|one| Table::new(vec![one.clone()], lines)).collect();
        Self { overall: Table::new(series, lines), by_series }
    }
}

impl Table {
    fn new(series: Vec<CountedSeries>, lines: &[Arc<Line>]) -> Self {
        let total = |line: &Arc<Line>| series.iter().map(|one| line.subtotal(one)).sum();
        Self { rows: ranked(lines.to_vec(), total, |line| &line.name), series }
    }

    fn covers(&self, series: &[CountedSeries]) -> bool {
        self.series.iter().map(|one| &one.tasks).eq(series.iter().map(|one| &one.tasks))
    }

    /// The indexes of its tasks in the rules.
    pub(crate) fn tasks(&self) -> impl Iterator<Item = usize> {
        self.series.iter().flat_map(|one| one.tasks.iter().copied())
    }
}
