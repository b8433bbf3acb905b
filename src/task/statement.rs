//! A task's whole statement: its story, with the samples and the subtasks' limits added.

use std::fmt::Write;

use super::Task;
use crate::base::{Language, Result, decode};

/// From this heading on, a story gives the solution away.
const SOLUTION_HEADING: &str = "\n## Why the solution works";

pub(crate) fn markdown(task: &dyn Task, language: Language, with_solution: bool) -> Result<String> {
    let info = task.info();
    let (story, solution) = story_and_solution(task, language)?;
    let code = info.code.as_ref().map_or(String::new(), |code| format!(" ({code})"));
    let mut text = format!("# {}{code}\n\n{story}\n", info.title.get(language));
    for sample in task.samples()? {
        let _ = write!(text, "\n## {}\n", language.choose("Sample", "Ukázka"));
        let labels = [language.choose("Input", "Vstup"), language.choose("Output", "Výstup")];
        for (label, bytes) in labels.into_iter().zip([Some(sample.input), sample.answer]) {
            if let Some(bytes) = bytes {
                let _ = write!(text, "\n{label}:\n\n{}", code_block(&bytes));
            }
        }
    }
    Ok(format!("{text}\n{}{}", subtasks(task, language), if with_solution { &solution } else { "" }))
}

/// What a contestant may read, and the account of the solution.
pub(crate) fn story_and_solution(task: &dyn Task, language: Language) -> Result<(String, String)> {
    let mut story = task.story(language)?.unwrap_or_default();
    let solution = story.split_off(story.find(SOLUTION_HEADING).unwrap_or(story.len()));
    Ok((story.trim().to_owned(), solution))
}

/// The section that lists the subtasks' points and limits.
pub(crate) fn subtasks(task: &dyn Task, language: Language) -> String {
    let mut text = format!("## {}\n\n", language.choose("Subtasks", "Podúlohy"));
    for subtask in &task.info().subtasks {
        let limits = task.describe_limits(subtask.id, language).map_or(String::new(), |limits| format!(": {limits}"));
        let points = subtask.max_points.to_string();
        let unit = language.choose(if points == "1" { "point" } else { "points" }, "b.");
        let _ = writeln!(text, "- {} {} ({points} {unit}){limits}", language.choose("Subtask", "Podúloha"), subtask.id);
    }
    text
}

/// Indented, since no content can close such a block.
fn code_block(bytes: &[u8]) -> String {
    let text = decode::to_string(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
    text.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}
