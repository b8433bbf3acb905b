//! `odjudge tasks`.

use serde_json::{Value, json};

use super::common::Common;
use super::outcome::Outcome;
use super::output;
use crate::base::text::escape;
use crate::base::{Points, Result};
use crate::config::Contest;
use crate::report::style::{BOLD, DIM, columns, paint};
use crate::task::Series;
use crate::task::TaskInfo;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args, common: &Common) -> Result<Outcome> {
    let contest = common.contest()?;
    let as_text = || Vec::from_iter(contest.series.iter().map(|series| series_text(&contest, series))).join("\n");
    output::result(common, || as_json(&contest), as_text)?;
    Ok(Outcome::Done)
}

fn as_json(contest: &Contest) -> Value {
    let tasks = contest.tasks.iter().map(|task| &task.info).map(|task| {
        let subtasks =
            task.all_subtasks.iter().map(|subtask| json!({ "id": subtask.id, "max_points": subtask.max_points }));
        json!({
            "id": task.id,
            "code": task.code,
            "title": task.title.english,
            "series": task.series.id,
            "max_points": task.max_points(),
            "subtasks": Value::from_iter(subtasks),
        })
    });
    let series = contest.series.iter().map(|series| {
        let [deadline, late_deadline] =
            [series.deadline, series.late_deadline].map(|time| time.map(|time| time.to_string()));
        json!({ "id": series.id, "title": series.title.english, "deadline": deadline, "late_deadline": late_deadline })
    });
    json!({ "tasks": Value::from_iter(tasks), "series": Value::from_iter(series) })
}

fn series_text(contest: &Contest, series: &Series) -> String {
    let tasks: Vec<_> = contest.tasks_of(series).map(|task| &task.info).collect();
    let points: Points = tasks.iter().map(|task| task.max_points()).sum();
    let title = if series.title.english == series.id { String::new() } else { format!(": {}", series.title.english) };
    let mut text = format!("{} ({points} points)\n", paint(BOLD, escape(&format!("Series {}{title}", series.id))));
    if let Some(deadline) = series.deadline {
        let late = series.late_deadline.map(|late| format!("; late outputs until {}", series.show_time(late)));
        text += &format!("Deadline {}{}\n", series.show_time(deadline), late.unwrap_or_default());
    }
    let late_title = if series.late_deadline.is_some() { "Late share" } else { "" };
    let titles = ["", "Task", "Code", "Title", "Points", "Subtasks", late_title].into_iter();
    let header = titles.map(|title| if title.is_empty() { String::new() } else { paint(DIM, title) }).collect();
    text + &columns("<<<<><<", &Vec::from_iter(std::iter::once(header).chain(tasks.into_iter().map(task_row))))
}

fn task_row(task: &TaskInfo) -> Vec<String> {
    vec![
        String::new(),
        escape(&task.id),
        task.code.clone().unwrap_or_default(),
        escape(&task.title.english),
        task.max_points().to_string(),
        Vec::from_iter(task.all_subtasks.iter().map(|subtask| subtask.max_points.to_string())).join(" + "),
        task.series.late_deadline.map(|_| task.late_share.exact()).unwrap_or_default(),
    ]
}
