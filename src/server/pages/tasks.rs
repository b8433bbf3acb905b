//! The list of tasks, one task's page, and the help.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::Path;
use axum::http::HeaderMap;

use super::card::Card;
use super::dates::Dates;
use super::history::{self, Row};
use super::page::page;
use super::statements::{Statement, Statements};
use super::visitor::Visitor;
use crate::base::{Points, Verdict, message};
use crate::scoring::TaskScore;
use crate::server::http::{self, Reply};
use crate::server::rules::{OwnWork, ServedTask};
use crate::server::state::SubtaskStatus;
use crate::server::store::{Filter, Submission};
use crate::task::{Series, Subtask, TaskInfo, statement};

const RECENT_SUBMISSIONS: usize = 10;

#[derive(Template)]
#[template(path = "server/index.html")]
struct IndexPage<'a> {
    v: &'a Visitor,
    catalog: Vec<SeriesView<'a>>,
    /// Whether some of the visitor's submissions are to a task or subtask that is gone.
    has_lost_work: bool,
}

struct SeriesView<'a> {
    series: &'a Series,
    dates: Dates,
    /// Its tasks, each with the score of a visitor who has signed in.
    tasks: Vec<(&'a TaskInfo, Option<TaskScore>)>,
}

impl IndexPage<'_> {
    fn scores(&self) -> impl Iterator<Item = &TaskScore> {
        self.catalog.iter().flat_map(|view| &view.tasks).filter_map(|(_, score)| score.as_ref())
    }

    fn total(&self) -> String {
        let sum = |points: fn(&TaskScore) -> Points| self.scores().map(points).sum();
        self.v.out_of(&sum(TaskScore::points), &sum(TaskScore::max_points))
    }

    fn solved_tasks(&self) -> String {
        let count = self.scores().filter(|score| !score.max_points().is_zero()).count();
        let solved = self.scores().filter(|score| self.is_solved(score)).count();
        self.v.tell(&message!("Tasks solved: {solved} of {count}", solved, count))
    }

    /// Whether all of the task is right, even if late.
    fn is_solved(&self, score: &TaskScore) -> bool {
        !score.max_points().is_zero()
            && match &score.by_hand.points {
                Some(points) => *points >= score.max_points(),
                None => score.subtasks.iter().all(|subtask| subtask.verdict() == Verdict::Accepted),
            }
    }

    fn is_final(&self) -> bool {
        self.scores().all(TaskScore::is_final)
    }

    fn has_open_task(&self) -> bool {
        self.catalog.iter().any(|view| !view.dates.is_closed)
    }
}

pub(super) async fn index(Extension(v): Extension<Visitor>) -> Reply {
    let (rules, scorer, person) = (&v.state.rules, v.state.scorer(), v.person.as_ref());
    let work = match person {
        Some(person) => Some(OwnWork::read(&v.state.store, person).await?),
        None => None,
    };
    let catalog = rules.catalog(person, v.now).into_iter().map(|(series, tasks)| {
        let infos = Vec::from_iter(tasks.iter().map(|served| served.info()));
        let scores = tasks.iter().map(|served| work.as_ref().map(|work| work.task_score(&scorer, served)));
        SeriesView { series, dates: Dates::new(&v, series, &infos), tasks: infos.into_iter().zip(scores).collect() }
    });
    let is_kept = |own: &Submission| {
        let task = rules.task_by_id(&own.task).map(|served| served.info());
        task.is_some_and(|task| task.all_subtasks.iter().any(|subtask| subtask.id == own.test.subtask))
    };
    let has_lost_work = work.as_ref().is_some_and(|work| !work.submissions.iter().all(is_kept));
    page(IndexPage { v: &v, catalog: catalog.collect(), has_lost_work })
}

#[derive(Template)]
#[template(path = "server/task.html")]
struct TaskPage<'a> {
    v: &'a Visitor,
    served: &'a ServedTask,
    task: &'a TaskInfo,
    statement: Arc<Statement>,
    dates: Dates,
    score: Option<TaskScore>,
    cards: Vec<Card<'a>>,
    rows: Vec<Row>,
}

impl TaskPage<'_> {
    /// The rule on attempts that holds for this visitor.
    fn attempt_rule(&self) -> String {
        let limits = self.v.state.rules.attempt_limits(self.task, self.v.person.as_ref());
        self.v.tell(&match limits.filter(|limits| !limits.first_wait.is_zero()) {
            Some(limits) => message!(
                "After {count} wrong output on a subtask you have to wait, longer each time."
                    | "After {count} wrong outputs on a subtask you have to wait, longer each time.",
                count = limits.free_attempts
            ),
            None if limits.is_some() => message!("The number of attempts is limited."),
            None => message!("Try as many inputs as you like."),
        })
    }

    fn limits(&self, subtask: &Subtask) -> Option<String> {
        statement::limits(&self.served.task, subtask.id, self.v.language)
    }

    /// The names of the inputs that wait for an output.
    fn open_inputs(&self) -> Vec<String> {
        self.cards.iter().filter_map(|card| Some(card.status.open.as_ref()?.attempt.file_name("in"))).collect()
    }

    /// What the organizers have written beside points, with the subtask if it is on one.
    fn comments(&self) -> Vec<(Option<u32>, &str)> {
        let Some(score) = &self.score else { return Vec::new() };
        let on_subtasks = score.subtasks.iter().map(|subtask| (Some(subtask.id), &*subtask.by_hand.comment));
        [(None, &*score.by_hand.comment)].into_iter().chain(on_subtasks).filter(|(_, text)| !text.is_empty()).collect()
    }
}

pub(super) async fn task(
    Extension(mut v): Extension<Visitor>,
    Extension(statements): Extension<Arc<Statements>>,
    Path(name): Path<String>,
) -> Reply {
    // The form that makes a guest needs a cookie.
    let fresh = v.state.rules.is_practice.then(|| v.new_cookie()).flatten();
    v.task_name = Some(name.clone());
    let served = v.state.rules.find(&name, v.person.as_ref(), v.now)?;
    let mut response = page(task_page(&v, served, statements.get(&v, served).await?).await?)?;
    fresh.inspect(|cookie| v.set_session(&mut response, cookie));
    Ok(response)
}

async fn task_page<'a>(v: &'a Visitor, served: &'a Arc<ServedTask>, statement: Arc<Statement>) -> Reply<TaskPage<'a>> {
    let (state, task) = (&v.state, served.info());
    let dates = Dates::new(v, &task.series, &[task]);
    let mut shown = TaskPage { v, served, task, statement, dates, score: None, cards: Vec::new(), rows: Vec::new() };
    if let Some(person) = &v.person {
        let work = OwnWork::read(&state.store, person).await?;
        for subtask in &task.subtasks {
            let mut card = Card::new(v, served, SubtaskStatus::read(state, &work, served, subtask, v.now).await?);
            if let Some(open) = &card.status.open {
                let earlier = state.store.attempts_before(&open.attempt, 1).await?.pop();
                card.earlier_input =
                    earlier.filter(|it| it.input_hash != open.attempt.input_hash).map(|it| it.file_name("in"));
            }
            shown.cards.push(card);
        }
        shown.score = Some(work.task_score(&state.scorer(), served));
        let filter = Filter { person: Some(person.id), task: Some(&task.id), ..Filter::default() };
        let recent = state.store.submissions(&filter, RECENT_SUBMISSIONS).await?;
        shown.rows = history::rows(v, std::slice::from_ref(person), recent).await?;
    }
    Ok(shown)
}

pub(super) async fn input(Extension(v): Extension<Visitor>, Path((name, subtask)): Path<(String, String)>) -> Reply {
    let person = v.signed_in()?;
    let served = v.state.rules.find(&name, Some(person), v.now)?;
    let attempt =
        v.state.open_attempt(person, served, served.subtask(&subtask)?, v.query.number("input")?, v.now).await?;
    v.state.hand_over(person, served, &attempt).await
}

#[derive(Template)]
#[template(path = "server/help.html")]
struct HelpPage<'a> {
    v: &'a Visitor,
    /// The server's address, as the visitor has reached it.
    origin: String,
}

pub(super) async fn help(Extension(v): Extension<Visitor>, headers: HeaderMap) -> Reply {
    page(HelpPage { v: &v, origin: http::origin(&headers) })
}
