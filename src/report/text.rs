//! Scores for people to read.

use super::style::{self, BOLD, DIM, PLAIN, columns, paint};
use crate::base::objective::{Measure, shown};
use crate::base::text::escape;
use crate::base::{Judgement, Language, Message, Points, Usage, message};
use crate::scoring::{Score, Standing, SubtaskScore, Subtotal, TaskScore};
use crate::system::file;

pub(crate) fn judgement(judgement: &Judgement, language: Language) -> String {
    let mut text = style::verdict_in(judgement.verdict, language);
    if !judgement.share.is_zero() && judgement.share != Points::whole(1) {
        let share = message!("{percent} % of the points", percent = &(&judgement.share * &Points::whole(100)));
        text += &format!(" ({})", share.render(language));
    }
    let message = judgement.full_message().render(language);
    if !message.is_empty() {
        text += &format!(": {message}");
    }
    if let Some(hint) = &judgement.hint {
        text += &format!("\n{}", hint.render(language).trim_end());
    }
    text + "\n"
}

pub(crate) fn score(score: &Score, language: Language) -> String {
    let has_usage = score.subtasks().any(|subtask| subtask.usage.is_some());
    let mut header =
        vec![language.say("Task"), language.say("Subtask"), language.say("Points"), language.say("Verdict")];
    header.extend(has_usage.then_some([language.say("Time"), language.say("Memory")]).into_iter().flatten());
    header.push(language.say("Why"));
    let mut rows = vec![header.into_iter().map(|title| paint(DIM, title)).collect()];
    for task in &score.tasks {
        rows.push(vec![
            paint(BOLD, escape(&task.id)),
            String::new(),
            paint(BOLD, out_of(&task.points(), &task.max_points(), language)),
        ]);
        for subtask in &task.subtasks {
            let points = paint(PLAIN, out_of(&subtask.points(), &subtask.max_points, language));
            let mut row = vec![
                String::new(),
                subtask.id.to_string(),
                points,
                match subtask.void() {
                    Some(_) => paint(DIM, language.say("void")),
                    None => style::verdict_in(subtask.verdict(), language),
                },
            ];
            row.extend(has_usage.then(|| usage(subtask.usage, language)).into_iter().flatten());
            row.push(why(subtask, language));
            rows.push(row);
        }
    }
    let total = message!("Total: {points} of {most} points", points = &score.points(), most = &score.max_points());
    let total = paint(BOLD, total.render(language));
    let subtotals = String::from_iter(score.subtotals().iter().map(|it| subtotal(it).render(language) + "\n"));
    let mut text = format!("{}\n{subtotals}{total}\n", columns(if has_usage { "<>><>><" } else { "<>><<" }, &rows));
    if score.has_judge_error() {
        text += language.say("The judge failed on some subtasks. That is not your fault, and the total is not final.");
        text += "\n";
    } else if !score.is_final() {
        text += language.say("It is not clear which files count, so the total is not final.");
        text += "\n";
    }
    text
}

pub(crate) fn standings(standings: &[Standing], language: Language) -> String {
    let tasks = standings.first().map_or(&[][..], |first| &first.score.tasks);
    let titles = [language.say("Rank"), language.say("Contestant"), language.say("Total")];
    let series = standings.first().map_or(Vec::new(), |first| first.score.subtotals());
    let titles = titles
        .into_iter()
        .chain(series.iter().map(|subtotal| subtotal.series))
        .chain(tasks.iter().map(|task| task.id.as_str()));
    let mut rows = vec![titles.map(|title| paint(DIM, escape(title))).collect::<Vec<_>>()];
    for Standing { name, rank, score } in standings {
        let mut row =
            vec![format!("{rank}."), escape(name), paint(BOLD, out_of(&score.points(), &score.max_points(), language))];
        row.extend(score.subtotals().iter().map(|it| paint(BOLD, out_of(&it.points, &it.max_points, language))));
        row.extend(score.tasks.iter().map(|task| task_points(task, language)));
        let marks = [
            (!score.is_final()).then(|| match score.has_judge_error() {
                true => paint(style::BAD, language.say("not final: the judge failed")),
                false => paint(style::BAD, language.say("not final")),
            }),
            score.is_late().then(|| paint(style::MIDDLING, language.say("late"))),
            overridden(score).map(|mark| paint(style::MIDDLING, mark.render(language))),
            (!score.warnings.is_empty()).then(|| paint(style::MIDDLING, warning_count(score).render(language))),
        ];
        let marks = Vec::from_iter(marks.into_iter().flatten());
        row.extend((!marks.is_empty()).then(|| marks.join(", ")));
        rows.push(row);
    }
    columns(&format!("><>{}<", ">".repeat(series.len() + tasks.len())), &rows) + &values(standings, language)
}

/// A table of everybody's values beside the best ones, if there is an optimisation task.
fn values(standings: &[Standing], language: Language) -> String {
    let measures = |score: &Score| Vec::from_iter(score.subtasks().map(|subtask| subtask.judgement.measure.clone()));
    let all = Vec::from_iter(standings.iter().map(|standing| measures(&standing.score)));
    let tasks = standings.first().into_iter().flat_map(|first| &first.score.tasks);
    let titles = tasks.flat_map(|task| task.subtasks.iter().map(|it| format!("{}/{:02}", escape(&task.id), it.id)));
    let titles = Vec::from_iter(titles.enumerate().filter(|&(index, _)| all.iter().any(|own| own[index].is_some())));
    if titles.is_empty() {
        return String::new();
    }
    let header = [language.say("Value (best)")].into_iter().chain(titles.iter().map(|(_, title)| title.as_str()));
    let mut rows = vec![Vec::from_iter(header.map(|title| paint(DIM, title)))];
    for (standing, own) in standings.iter().zip(&all) {
        let cell = |it: &Measure| format!("{} ({})", shown(&it.value), shown(&it.best));
        let cells = titles.iter().map(|&(index, _)| own[index].as_deref().map_or("-".to_owned(), cell));
        rows.push([escape(&standing.name)].into_iter().chain(cells).collect());
    }
    format!("\n{}", columns(&format!("<{}", ">".repeat(titles.len())), &rows))
}

/// In brackets if they do not count.
pub(super) fn task_points(task: &TaskScore, language: Language) -> String {
    let points = Message::from(&task.points()).render(language);
    if task.is_dropped { format!("({points})") } else { points }
}

pub(super) fn subtotal(Subtotal { series, points, max_points }: &Subtotal) -> Message {
    message!("Series {series}: {points} of {most} points", series = *series, points, most = max_points)
}

/// The mark of one whose judged points were replaced.
pub(super) fn overridden(score: &Score) -> Option<Message> {
    let places = Some(score.overridden()).filter(|places| !places.is_empty())?;
    Some(message!("set by hand: {places}", places = escape(&places.join(" "))))
}

pub(super) fn warning_count(score: &Score) -> Message {
    message!("{count} warning" | "{count} warnings", count = score.warnings.len())
}

fn out_of(points: &Points, most: &Points, language: Language) -> String {
    message!("{points} / {most}", points, most).render(language)
}

fn usage(usage: Option<Usage>, language: Language) -> [String; 2] {
    let Some(usage) = usage else { return Default::default() };
    let memory = usage.peak_memory_bytes.map(|bytes| format!("{:.1} MiB", bytes as f64 / file::MIB as f64));
    [format!("{:.2} s", usage.wall.as_secs_f64()), memory.unwrap_or_default()]
        .map(|amount| Message::decimal(amount).render(language))
}

fn why(subtask: &SubtaskScore, language: Language) -> String {
    let message = subtask.message().render(language);
    match &subtask.judgement.hint {
        Some(hint) => format!("{message}\n{}", hint.render(language).trim_end()),
        None => message,
    }
}
