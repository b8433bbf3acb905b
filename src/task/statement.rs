//! A task's statement, which is its story with the samples and limits added, and its editorial.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use pulldown_cmark::{Event, Parser, Tag};

use super::assembly::Task;
use super::info::TaskInfo;
use super::placeholders::fill_prose;
use crate::base::text::normalize_name;
use crate::base::{Language, Points, Result, decode, message};
use crate::system::file;
use crate::tables::time;

/// The headings from which on a story gives its solution away, in lower case. One that ends in a
/// space may go on with any words.
const SOLUTION_HEADINGS: [&str; 11] = [
    "why the solution works ",
    "editorial",
    "solution",
    "the solution",
    "proč řešení funguje ",
    "proč to funguje ",
    "proč je řešení správné ",
    "řešení",
    "řešení úlohy",
    "vzorové řešení ",
    "autorské řešení ",
];

/// The whole statement.
pub(crate) fn markdown(task: &Task, language: Language) -> Result<String> {
    let info = &task.info;
    let story = story(task, language)?;
    let code = info.code.as_ref().map_or(String::new(), |code| format!(" ({code})"));
    let mut text = format!("# {}{code}\n\n{story}\n", info.title.get(language));
    for sample in task.samples()? {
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
/// where `language` is not to be had.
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
    let subtask = &task.recipe.subtasks[task.info.position(subtask).ok()?];
    subtask
        .description
        .as_ref()
        .map(|own| own.get(language).clone())
        .or_else(|| Some(subtask.limits.as_ref()?.describe().render(language)))
}

/// The story before its solution, and the rest.
fn split_story(task: &Task, language: Language) -> Result<(String, String)> {
    let mut story = whole_story(task, language)?;
    let own = headings(&story);
    let mut hidden = own.iter().find(|(_, is_solution)| *is_solution);
    // A translation may word the heading in any way, but has it in the same place.
    if hidden.is_none() && language != Language::English {
        let english = headings(&whole_story(task, Language::English)?);
        let position = english.iter().position(|(_, is_solution)| *is_solution);
        hidden = position.filter(|_| english.len() == own.len()).map(|position| &own[position]);
    }
    // Even where Markdown sees no heading, as after a fence that is left open.
    let unparsed = story.find("\n## Why the solution works");
    let start = hidden.map(|(start, _)| *start).into_iter().chain(unparsed).min();
    let solution = story.split_off(start.unwrap_or(story.len()));
    Ok((story, solution))
}

fn whole_story(task: &Task, language: Language) -> Result<String> {
    let Some(path) = story_file(task, language) else {
        return Ok(task.recipe.built_in.map_or("", |task| task.statement.get(language)).to_owned());
    };
    let story = file::read_text(&path)?;
    let below_title = story.trim_start().strip_prefix("# ").and_then(|title| Some(title.split_once('\n')?.1));
    Ok(fill_prose(below_title.unwrap_or(&story), &task.recipe.params))
}

/// Where each heading starts, and whether it is one of [`SOLUTION_HEADINGS`].
fn headings(story: &str) -> Vec<(usize, bool)> {
    let is_solution = |heading: &str| {
        let heading = normalize_name(&heading.to_lowercase());
        let words = heading.trim_matches(|c: char| !c.is_alphanumeric());
        SOLUTION_HEADINGS
            .iter()
            .any(|known| words == known.trim_end() || known.ends_with(' ') && words.starts_with(known))
    };
    let found =
        Parser::new(story).into_offset_iter().filter(|(event, _)| matches!(event, Event::Start(Tag::Heading { .. })));
    found.map(|(_, range)| (range.start, is_solution(&story[range]))).collect()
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
