//! `odjudge tasks`.

use serde_json::{Value, json};

use super::common::Common;
use super::outcome::Outcome;
use super::{language, output};
use crate::base::text::escape;
use crate::base::{Language, Message, Points, Result, message};
use crate::config::Contest;
use crate::report::style::{BOLD, DIM, columns, paint};
use crate::task::Series;
use crate::task::TaskInfo;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args, common: &Common) -> Result<Outcome> {
    let (contest, language) = (common.contest()?, language::chosen());
    let as_text =
        || Vec::from_iter(contest.series.iter().map(|series| series_text(&contest, series, language))).join("\n");
    output::result(common, || as_json(&contest, language), as_text)?;
    Ok(Outcome::Done)
}

fn as_json(contest: &Contest, language: Language) -> Value {
    let tasks = contest.tasks.iter().map(|task| &task.info).map(|task| {
        let subtasks =
            task.all_subtasks.iter().map(|subtask| json!({ "id": subtask.id, "max_points": subtask.max_points }));
        json!({
            "id": task.id,
            "code": task.code,
            "title": task.title.get(language),
            "series": task.series.id,
            "max_points": task.max_points(),
            "subtasks": Value::from_iter(subtasks),
        })
    });
    let series = contest.series.iter().map(|series| {
        let [deadline, late_deadline] =
            [series.deadline, series.late_deadline].map(|time| time.map(|time| time.to_string()));
        json!({ "id": series.id, "title": series.title.get(language), "deadline": deadline, "late_deadline": late_deadline })
    });
    json!({ "tasks": Value::from_iter(tasks), "series": Value::from_iter(series) })
}

fn series_text(contest: &Contest, series: &Series, language: Language) -> String {
    let tasks: Vec<_> = contest.tasks_of(series).map(|task| &task.info).collect();
    let points: Points = tasks.iter().map(|task| task.max_points()).sum();
    let title = series.title.get(language);
    let title = if *title == series.id { String::new() } else { format!(": {title}") };
    let heading = paint(BOLD, escape(&format!("{} {}{title}", language.say("Series"), series.id)));
    let mut text = format!("{heading} ({})\n", message!("{points} points", points = &points).render(language));
    if let Some(deadline) = series.deadline.map(|time| series.show_time(time)) {
        let dates = match series.late_deadline.map(|time| series.show_time(time)) {
            Some(late) => message!("Deadline {deadline}; late outputs until {late}", deadline, late),
            None => message!("Deadline {deadline}", deadline),
        };
        text += &(dates.render(language) + "\n");
    }
    let late_title = if series.late_deadline.is_some() { language.say("Late share") } else { "" };
    let names = [language.say("Task"), language.say("Code"), language.say("Title")];
    let titles = [""].into_iter().chain(names).chain([language.say("Points"), language.say("Subtasks"), late_title]);
    let header = titles.map(|title| if title.is_empty() { String::new() } else { paint(DIM, title) }).collect();
    let rows = tasks.into_iter().map(|task| task_row(task, language));
    text + &columns("<<<<><<", &Vec::from_iter(std::iter::once(header).chain(rows)))
}

fn task_row(task: &TaskInfo, language: Language) -> Vec<String> {
    let shown = |points: &Points| Message::from(points).render(language);
    vec![
        String::new(),
        escape(&task.id),
        task.code.clone().unwrap_or_default(),
        escape(task.title.get(language)),
        shown(&task.max_points()),
        Vec::from_iter(task.all_subtasks.iter().map(|subtask| shown(&subtask.max_points))).join(" + "),
        task.series.late_deadline.map(|_| task.late_share.exact()).unwrap_or_default(),
    ]
}
