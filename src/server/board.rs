//! The scoreboard, kept in memory.
//!
//! Whatever changes a person's row raises their revision in the database, whichever process does it. An update
//! compares the revisions and scores only those people again.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};

use super::clock::Clock;
use super::rules::{Rules, ServedTask};
use super::standings::{OwnWork, counted_tasks};
use super::store::{Person, Store};
use super::workers::run_blocking;
use crate::base::{Points, Result};
use crate::scoring::ranked;
use crate::system::threads::lock;
use crate::task::Series;

const UPDATE_EVERY: Duration = Duration::from_millis(400);
/// Up to so many rows, each reader waits for an update. Above it, one waits only if the last is older than `MAX_AGE`.
const SMALL: usize = 500;
const MAX_AGE: Duration = Duration::from_millis(1800);
/// How many people are read with one query, and how many such queries are under way.
const BATCH: usize = 200;
const BATCHES_AT_ONCE: usize = 3;

/// The keeper of the latest tables.
pub(crate) struct Board {
    store: Store,
    rules: Arc<Rules>,
    clock: Clock,
    entries: tokio::sync::Mutex<HashMap<i64, Entry>>,
    /// With the time at which their update began.
    latest: Mutex<Option<(Arc<Tables>, Instant)>>,
}

/// One person as last read.
#[derive(Clone)]
struct Entry {
    revision: i64,
    line: Arc<Line>,
    /// Their work in tasks where others' records change its points.
    contested: Option<Arc<(Person, OwnWork)>>,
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
    pub(crate) groups: Vec<Group>,
    pub(crate) rows: Vec<Row>,
}

/// A series with the positions of its tasks in the rules.
#[derive(Clone)]
pub(crate) struct Group {
    pub(crate) series: Arc<Series>,
    pub(crate) tasks: Vec<usize>,
}

pub(crate) struct Row {
    pub(crate) rank: usize,
    pub(crate) total: Points,
    pub(crate) line: Arc<Line>,
}

impl Board {
    /// Reads everybody, and goes on updating for as long as the board lives. A failure is left for a reader to meet.
    pub(crate) async fn start(store: Store, rules: Arc<Rules>, clock: Clock) -> Arc<Self> {
        let board = Arc::new(Self { store, rules, clock, entries: Default::default(), latest: Mutex::default() });
        let _ = board.update(Instant::now()).await;
        let kept = Arc::downgrade(&board);
        tokio::spawn(async move {
            while let Some(board) = kept.upgrade() {
                let began = Instant::now();
                let _ = board.update(began).await;
                drop(board);
                tokio::time::sleep_until((began + UPDATE_EVERY).into()).await;
            }
        });
        board
    }

    pub(crate) async fn tables(&self) -> Result<Arc<Tables>> {
        let latest = lock(&self.latest).clone();
        match latest {
            Some((tables, began)) if tables.overall.rows.len() > SMALL && began.elapsed() < MAX_AGE => Ok(tables),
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
        // On a copy, so that a failure or a reader who leaves loses nothing.
        let changed = self.with_changes(&entries).await?;
        let groups = self.groups(changed.as_ref().unwrap_or(&entries));
        let tables = match latest {
            Some((tables, _)) if changed.is_none() && tables.overall.covers(&groups) => tables,
            _ => {
                let lines = Vec::from_iter(changed.as_ref().unwrap_or(&entries).values().map(|it| it.line.clone()));
                run_blocking(move || Ok(Arc::new(Tables::new(groups, &lines)))).await?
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
        let moves_records = dropped.into_iter().chain(&fresh).any(|entry| entry.contested.is_some());
        let entries = kept.into_iter().cloned().chain(fresh).map(|entry| (entry.line.person, entry)).collect();
        let rules = self.rules.clone();
        run_blocking(move || Ok(Some(if moves_records { rescaled(entries, &rules) } else { entries }))).await
    }

    async fn read(&self, ids: &[i64], revisions: Arc<HashMap<i64, i64>>) -> Result<Vec<Entry>> {
        let (people, awards) = (self.store.people_among(ids).await?, self.store.awards(Some(ids)).await?);
        let (submissions, rules) = (self.store.bare_submissions(ids).await?, self.rules.clone());
        run_blocking(move || {
            let mut work = OwnWork::by_person(submissions.parse()?, awards);
            let entry = |person: Person| {
                Entry::new(&rules, revisions[&person.id], work.remove(&person.id).unwrap_or_default(), person)
            };
            Ok(people.into_iter().map(entry).collect())
        })
        .await
    }

    fn groups(&self, entries: &HashMap<i64, Entry>) -> Vec<Group> {
        let tasks = || self.rules.tasks.iter().map(|served| served.info()).enumerate();
        let started = tasks().filter(|&(index, _)| entries.values().any(|entry| entry.line.cells[index].is_started));
        let started = HashSet::from_iter(started.map(|(_, task)| task.id.as_str()));
        let group = |(series, own): (&Series, Vec<&ServedTask>)| Group {
            series: own[0].info().series.clone(),
            tasks: tasks().filter(|(_, task)| task.series.id == series.id).map(|(index, _)| index).collect(),
        };
        counted_tasks(&self.rules, &started, self.clock.now()).into_iter().map(group).collect()
    }
}

impl Entry {
    fn new(rules: &Rules, revision: i64, mut work: OwnWork, person: Person) -> Self {
        let cells = rules.tasks.iter().map(|served| Cell::new(rules, &person, served, &work)).collect();
        let line = Arc::new(Line { person: person.id, name: person.name.clone(), cells });
        work.submissions.retain(|submission| rules.contested_inputs().any(|(task, _)| task == submission.task));
        work.submissions.shrink_to_fit();
        Self { revision, line, contested: (!work.submissions.is_empty()).then(|| Arc::new((person, work))) }
    }
}

/// The entries with their optimisation tasks measured against the records that they hold themselves.
fn rescaled(mut entries: HashMap<i64, Entry>, rules: &Rules) -> HashMap<i64, Entry> {
    let rules = rules.without_records();
    for (person, work) in entries.values().filter_map(|entry| entry.contested.as_deref()) {
        work.submissions.iter().for_each(|submission| rules.add_to_records(person, submission));
    }
    for Entry { line, contested, .. } in entries.values_mut() {
        let Some((person, work)) = contested.as_deref() else { continue };
        for (cell, served) in Arc::make_mut(line).cells.iter_mut().zip(&rules.tasks) {
            if work.submissions.iter().any(|submission| submission.task == served.info().id) {
                *cell = Cell::new(&rules, person, served, work);
            }
        }
    }
    entries
}

impl Cell {
    fn new(rules: &Rules, person: &Person, served: &ServedTask, work: &OwnWork) -> Self {
        let (score, id) = (work.task_score(rules, person, served), &served.info().id);
        Self { points: score.points(), is_final: score.is_final(), is_started: work.tasks().any(|task| task == id) }
    }
}

impl Line {
    pub(crate) fn is_final(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_final)
    }

    pub(crate) fn cells_in(&self, group: &Group) -> impl Iterator<Item = &Cell> {
        group.tasks.iter().map(|&task| &self.cells[task])
    }

    pub(crate) fn subtotal(&self, group: &Group) -> Points {
        self.cells_in(group).map(|cell| &cell.points).filter(|points| !points.is_zero()).sum()
    }
}

impl Tables {
    fn new(groups: Vec<Group>, lines: &[Arc<Line>]) -> Self {
        let several = groups.iter().filter(|_| groups.len() > 1);
        let by_series = several.map(|group| Table::new(vec![group.clone()], lines)).collect();
        Self { overall: Table::new(groups, lines), by_series }
    }
}

impl Table {
    fn new(groups: Vec<Group>, lines: &[Arc<Line>]) -> Self {
        let totals = lines.iter().map(|line| (groups.iter().map(|group| line.subtotal(group)).sum(), line.clone()));
        let rows = ranked(totals.collect(), |line| &line.name).map(|(rank, total, line)| Row { rank, total, line });
        Self { rows: rows.collect(), groups }
    }

    fn covers(&self, groups: &[Group]) -> bool {
        self.groups.iter().map(|group| &group.tasks).eq(groups.iter().map(|group| &group.tasks))
    }

    /// The positions of its tasks in the rules.
    pub(crate) fn tasks(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().flat_map(|group| group.tasks.iter().copied())
    }
}
