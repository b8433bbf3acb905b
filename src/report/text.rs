//! Scores for people to read.

use super::style::{self, BOLD, DIM, PLAIN, columns, paint};
use crate::base::text::{counted, escape};
use crate::base::{Judgement, Points, Usage};
use crate::scoring::{Score, Standing, SubtaskScore};
use crate::system::file;

pub(crate) fn judgement(judgement: &Judgement) -> String {
    let mut text = style::verdict(judgement.verdict);
    if !judgement.share.is_zero() && judgement.share != Points::whole(1) {
        text += &format!(" ({} % of the points)", &judgement.share * &Points::whole(100));
    }
    let message = judgement.local_message();
    if !message.is_empty() {
        text += &format!(": {message}");
    }
    if let Some(hint) = &judgement.hint {
        text += &format!("\n{}", hint.to_string().trim_end());
    }
    text + "\n"
}

pub(crate) fn score(score: &Score) -> String {
    let has_usage = score.subtasks().any(|subtask| subtask.usage.is_some());
    let mut header = vec!["Task", "Subtask", "Points", "Verdict"];
    header.extend(has_usage.then_some(["Time", "Memory"]).into_iter().flatten());
    header.push("Why");
    let mut rows = vec![header.into_iter().map(|title| paint(DIM, title)).collect()];
    for task in &score.tasks {
        rows.push(vec![
            paint(BOLD, escape(&task.id)),
            String::new(),
            paint(BOLD, out_of(&task.points(), &task.max_points())),
        ]);
        for subtask in &task.subtasks {
            let points = paint(PLAIN, out_of(&subtask.points(), &subtask.max_points));
            let mut row =
                vec![String::new(), subtask.id.to_string(), points, style::verdict(subtask.judgement.verdict)];
            row.extend(has_usage.then(|| usage(subtask.usage)).into_iter().flatten());
            row.push(why(subtask));
            rows.push(row);
        }
    }
    let total = paint(BOLD, format_args!("Total: {} of {} points", score.points(), score.max_points()));
    let mut text = format!("{}\n{total}\n", columns(if has_usage { "<>><>><" } else { "<>><<" }, &rows));
    if score.has_judge_error() {
        text += "The judge failed on some subtasks. That is not your fault, and the total is not final.\n";
    }
    text
}

pub(crate) fn standings(standings: &[Standing]) -> String {
    let tasks = standings.first().map_or(&[][..], |first| &first.score.tasks);
    let titles = ["Rank", "Contestant", "Total"].into_iter().chain(tasks.iter().map(|task| task.id.as_str()));
    let mut rows = vec![titles.map(|title| paint(DIM, escape(title))).collect::<Vec<_>>()];
    for Standing { name, rank, score } in standings {
        let mut row = vec![format!("{rank}."), escape(name), paint(BOLD, out_of(&score.points(), &score.max_points()))];
        row.extend(score.tasks.iter().map(|task| task.points().to_string()));
        let marks = [
            score.has_judge_error().then(|| paint(style::BAD, "not final: the judge failed")),
            score.is_late().then(|| paint(style::MIDDLING, "late")),
            (!score.warnings.is_empty()).then(|| paint(style::MIDDLING, counted(score.warnings.len(), "warning"))),
        ];
        let marks = Vec::from_iter(marks.into_iter().flatten());
        row.extend((!marks.is_empty()).then(|| marks.join(", ")));
        rows.push(row);
    }
    columns(&format!("><>{}<", ">".repeat(tasks.len())), &rows)
}

fn out_of(points: &Points, most: &Points) -> String {
    format!("{points} / {most}")
}

fn usage(usage: Option<Usage>) -> [String; 2] {
    let Some(usage) = usage else { return Default::default() };
    let memory = usage.peak_memory_bytes.map(|bytes| format!("{:.1} MiB", bytes as f64 / file::MIB as f64));
    [format!("{:.2} s", usage.wall.as_secs_f64()), memory.unwrap_or_default()]
}

fn why(subtask: &SubtaskScore) -> String {
    match &subtask.judgement.hint {
        Some(hint) => format!("{}\n{}", subtask.message(), hint.to_string().trim_end()),
        None => subtask.message(),
    }
}
