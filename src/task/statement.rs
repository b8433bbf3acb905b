//! A task's statement, which is its story with the samples and limits added, and its editorial.

mod html;
mod of_package;
mod story;
mod wording;

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use self::story::{Story, without_comments};
use super::assembly::Task;
use super::info::TaskInfo;
use super::placeholders::fill_prose;
use crate::base::{Language, Points, Result, decode, message};
use crate::system::file;
use crate::tables::time;

/// The whole statement, as contestants may see it.
pub(crate) fn markdown(task: &Task, language: Language) -> Result<String> {
    if let Some(path) = story_file(task, language).filter(|_| task.recipe.is_handed_out) {
        return file::read_text(&path);
    }
    let info = &task.info;
    let story = story(task, language)?;
    let code = info.code.as_ref().map_or(String::new(), |code| format!(" ({code})"));
    let mut text = format!("# {}{code}\n\n{story}\n", info.title.get(language));
    // A package's statement may have its samples in their places.
    let is_shown = |input: &[u8]| story.contains(&format!("```\n{}\n```", String::from_utf8_lossy(input).trim_end()));
    for sample in task.shown_samples()?.into_iter().filter(|it| task.recipe.package.is_none() || !is_shown(&it.input)) {
        let _ = write!(text, "\n## {}\n", language.say("Sample"));
        let labels = [language.say("Input"), language.say("Output")];
        for (label, bytes) in labels.into_iter().zip([Some(sample.input), sample.answer]) {
            if let Some(bytes) = bytes {
                let _ = write!(text, "\n{label}:\n\n{}", code_block(&bytes));
            }
        }
    }
    Ok(format!("{text}\n{}", subtasks(task, language)))
}

/// A sentence or two on the deadlines of these tasks, which are of one series.
pub(crate) fn deadlines(tasks: &[Arc<Task>], language: Language) -> Option<String> {
    let TaskInfo { series, late_share, .. } = &tasks.first()?.info;
    let time = |time| time::in_words(time, &series.time_zone, language);
    let deadline = message!("Deadline: {time}.", time = time(series.deadline?)).render(language);
    let late = series.late_deadline.map(time).map(|time| match late_share {
        share if tasks.iter().any(|task| task.info.late_share != *share) => {
            message!("Late outputs are taken until {time}.", time)
        }
        share => {
            let percent = &(share * &Points::whole(100));
            message!("Late outputs are taken until {time}, for {percent} % of the points.", time, percent)
        }
    });
    Some(late.into_iter().fold(deadline, |deadline, late| format!("{deadline} {}", late.render(language))))
}

/// What a contestant may read: Markdown without the title, samples and limits. It is in English
/// if there is no translation into `language`.
pub(crate) fn story(task: &Task, language: Language) -> Result<String> {
    Ok(split_story(task, language)?.0.trim().to_owned())
}

/// How the task is solved, if that is written anywhere.
pub(crate) fn editorial(task: &Task, language: Language) -> Result<Option<String>> {
    let recipe = &task.recipe;
    let text = match &recipe.editorial {
        Some(path) => fill_prose(&file::read_text(&recipe.folder.join(path.get(language)))?, &recipe.params),
        None => split_story(task, language)?.1,
    };
    let built_in = recipe.built_in.map(|task| (*task.editorial.get(language)).to_owned());
    Ok(Some(text).filter(|text| !text.trim().is_empty()).or(built_in))
}

/// The file that the story comes from, beside which its pictures lie.
pub(crate) fn story_file(task: &Task, language: Language) -> Option<PathBuf> {
    Some(task.recipe.folder.join(task.recipe.statement.as_ref()?.get(language)))
}

/// A subtask's limits in words.
pub(crate) fn limits(task: &Task, subtask: u32, language: Language) -> Option<String> {
    let position = task.info.position(subtask).ok()?;
    if let ids @ [_, ..] = &task.info.subtasks[position].requires[..] {
        let (count, ids) = (ids.len(), Vec::from_iter(ids.iter().map(u32::to_string)).join(", "));
        let text = message!(
            "counts only if {count} other subtask is solved too: {ids}"
                | "counts only if {count} other subtasks are solved too: {ids}",
            count,
            ids
        );
        return Some(text.render(language));
    }
    let subtask = &task.recipe.subtasks[position];
    subtask
        .description
        .as_ref()
        .map(|own| without_comments(own.get(language)))
        .or_else(|| Some(subtask.limits.as_ref()?.describe().render(language)))
}

/// The story without its solution, and the solution.
fn split_story(task: &Task, language: Language) -> Result<(String, String)> {
    let read = |path: PathBuf| file::read_text(&path).map(|text| Story::new(&fill_prose(&text, &task.recipe.params)));
    let Some(path) = story_file(task, language) else {
        return Ok((task.recipe.built_in.map_or("", |task| task.statement.get(language)).to_owned(), String::new()));
    };
    if task.recipe.package.is_some() && task.recipe.statement.iter().all(|own| own.english.is_relative()) {
        return Ok((of_package::story(&path, language)?, String::new()));
    }
    let mut story = read(path)?;
    for other in Language::ALL.into_iter().filter(|&other| other != language) {
        if let Some(path) = story_file(task, other).filter(|_| !story.has_solution()) {
            story.hide_as_in(&read(path)?);
        }
    }
    Ok(story.split())
}

/// The section that lists the subtasks' points and limits.
pub(crate) fn subtasks(task: &Task, language: Language) -> String {
    let mut text = format!("## {}\n\n", language.say("Subtasks"));
    for subtask in &task.info.all_subtasks {
        let limits = subtask.why_not_judged().map(|why| why.render(language)).or(limits(task, subtask.id, language));
        let limits = limits.map_or(String::new(), |limits| format!(": {limits}"));
        let points = match &subtask.max_points {
            points if *points == Points::whole(1) => message!("1 point"),
            points => message!("{points} points", points),
        };
        let _ = writeln!(text, "- {} {} ({}){limits}", language.say("Subtask"), subtask.id, points.render(language));
    }
    text
}

/// Indented, since no content can close such a block.
fn code_block(bytes: &[u8]) -> String {
    let text = decode::to_string(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
    text.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}
