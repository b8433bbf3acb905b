//! The list of tasks, and one task's page.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use askama::Template;
use axum::Extension;
use axum::extract::Path;
use jiff::Timestamp;
use tokio::sync::OnceCell;

use super::history::{self, Row};
use super::page::page;
use super::visitor::Visitor;
use super::words::time_left;
use crate::base::{Language, Points, Verdict};
use crate::report::markdown;
use crate::server::refusal::Reply;
use crate::server::rules::{Rules, ServedTask};
use crate::server::standings::Work;
use crate::server::store::{Attempt, Filter, Person};
use crate::system::threads::lock;
use crate::task::{Series, TaskInfo, statement};

const RECENT_SUBMISSIONS: usize = 10;

#[derive(Template)]
#[template(path = "server/index.html")]
struct IndexPage<'a> {
    v: &'a Visitor,
    catalog: Vec<SeriesView<'a>>,
}

struct SeriesView<'a> {
    series: &'a Series,
    dates: Dates,
    /// Its tasks, each with its points, as shown.
    tasks: Vec<(&'a TaskInfo, String)>,
}

/// A series' dates for this visitor.
struct Dates {
    is_hidden: bool,
    is_extended: bool,
    is_closed: bool,
    deadline: Option<String>,
    late_deadline: Option<String>,
}

impl Dates {
    fn new(v: &Visitor, series: &Series) -> Self {
        let (rules, person) = (&v.site.rules, v.person.as_ref());
        let shown =
            |time: Option<Timestamp>| time.filter(|_| !rules.is_practice).map(|time| v.time(Some(series), time));
        let deadlines = Rules::deadlines(series, person);
        Self {
            is_hidden: !Rules::is_visible(series, None, v.now),
            is_extended: person.is_some_and(|person| person.extensions.contains_key(&series.id)),
            is_closed: rules.check_open(series, person, v.now).is_err(),
            deadline: shown(deadlines.deadline),
            late_deadline: shown(deadlines.late_deadline),
        }
    }
}

pub(super) async fn index(Extension(v): Extension<Visitor>) -> Reply {
    let work = match &v.person {
        Some(person) => Work::read(&v.site.store, person.id).await?,
        None => Work::default(),
    };
    let points = |served: &ServedTask| match (&v.person, served.info().max_points()) {
        (Some(person), most) => v.out_of(&work.task_score(&v.site.rules, person, served).points(), &most),
        (None, most) => v.points(&most),
    };
    let catalog = v.site.rules.catalog(v.person.as_ref(), v.now).into_iter().map(|(series, tasks)| SeriesView {
        series,
        dates: Dates::new(&v, series),
        tasks: tasks.into_iter().map(|served| (served.info(), points(served))).collect(),
    });
    page(IndexPage { v: &v, catalog: catalog.collect() })
}

#[derive(Template)]
#[template(path = "server/task.html")]
struct TaskPage<'a> {
    v: &'a Visitor,
    task: &'a TaskInfo,
    statement: Arc<str>,
    dates: Dates,
    /// The share of points left, while an output would be late.
    late_share: Option<Points>,
    subtasks: Vec<SubtaskView>,
    rows: Vec<Row>,
}

struct SubtaskView {
    id: u32,
    points: String,
    verdict: Verdict,
    best: Option<i64>,
    limits: Option<String>,
    /// The value beside the best one, in an optimisation task.
    measure: Option<String>,
    input_count: usize,
    /// The open input's number, or else that of the next.
    part: u32,
    open: Option<OpenInput>,
}

struct OpenInput {
    attempt: i64,
    /// The time left, and its end.
    expiry: Option<(String, String)>,
}

pub(super) async fn task(
    Extension(v): Extension<Visitor>,
    Extension(statements): Extension<Arc<Statements>>,
    Path(name): Path<String>,
) -> Reply {
    let served = v.site.rules.find(&name, v.person.as_ref(), v.now)?;
    let task = served.info();
    let mut task_page = TaskPage {
        v: &v,
        task,
        statement: statements.get(&v, served).await?,
        dates: Dates::new(&v, &task.series),
        late_share: v.site.rules.late_share(task, v.person.as_ref(), v.now),
        subtasks: Vec::new(),
        rows: Vec::new(),
    };
    if let Some(person) = &v.person {
        task_page.subtasks = subtasks(&v, person, served).await?;
        let filter = Filter { person: Some(person.id), task: Some(&task.id), ..Filter::default() };
        let recent = v.site.store.submissions(&filter, RECENT_SUBMISSIONS).await?;
        task_page.rows = history::rows(&v, std::slice::from_ref(person), recent);
    }
    page(task_page)
}

async fn subtasks(v: &Visitor, person: &Person, served: &ServedTask) -> Reply<Vec<SubtaskView>> {
    let task = served.info();
    let submissions = v.site.store.best_candidates(person.id, Some(&task.id)).await?;
    let attempts = v.site.store.latest_attempts(person.id, &task.id).await?;
    let open_input = |attempt: &Attempt| OpenInput {
        attempt: attempt.id,
        expiry: attempt.valid_until.map(|end| (time_left(end, v.now), v.time(Some(&task.series), end))),
    };
    let views = task.subtasks.iter().map(|subtask| {
        let progress = v.site.rules.progress(person, served, subtask, &submissions);
        let open = attempts.iter().find(|attempt| attempt.test.subtask == subtask.id && attempt.is_open_at(v.now));
        SubtaskView {
            id: subtask.id,
            points: v.out_of(&progress.score.points(), &subtask.max_points),
            verdict: progress.score.judgement.verdict,
            best: progress.source.map(|best| best.id),
            limits: statement::limits(&served.task, subtask.id, v.language),
            measure: progress.score.judgement.measure.map(|measure| measure.describe().render(v.language)),
            input_count: served.input_count(subtask.id),
            part: open.map_or(progress.test, |attempt| attempt.test).part,
            open: open.map(open_input),
        }
    });
    Ok(views.collect())
}

pub(super) async fn input(Extension(v): Extension<Visitor>, Path((name, subtask)): Path<(String, String)>) -> Reply {
    let person = v.signed_in()?;
    let served = v.site.rules.find(&name, Some(person), v.now)?;
    let attempt = super::forms::attempt_on_page(&v, person, served, &subtask).await?;
    v.site.send(person, v.site.input_of(person, served, &attempt).await?, &attempt.task, attempt.test, "in")
}

type Rendered = Arc<OnceCell<Arc<str>>>;

/// The statements as HTML, by task and language. Each is rendered once, since its samples may need a program run.
#[derive(Default)]
pub(super) struct Statements(Mutex<HashMap<(String, Language), Rendered>>);

impl Statements {
    async fn get(&self, v: &Visitor, served: &ServedTask) -> Reply<Arc<str>> {
        let cell = lock(&self.0).entry((served.info().id.clone(), v.language)).or_default().clone();
        let (task, language) = (served.task.clone(), v.language);
        let render = move || Ok(markdown::statement(&task, language)?.into());
        Ok(cell.get_or_try_init(|| v.site.workers.run(render)).await?.clone())
    }
}
