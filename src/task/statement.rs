//! A task's whole statement: its story, with the samples and the subtasks' limits added.

use std::fmt::Write;

use super::Task;
use crate::base::{Language, Result, decode};

/// From this heading on, a story gives the solution away.
const SOLUTION_HEADING: &str = "\n## Why the solution works";

pub(crate) fn markdown(task: &dyn Task, language: Language, with_solution: bool) -> Result<String> {
    let word = |english, czech| if language == Language::Czech { czech } else { english };
    let info = task.info();
    let story = task.story(language)?.unwrap_or_default();
    let (story, solution) = story.split_at(story.find(SOLUTION_HEADING).unwrap_or(story.len()));

    let code = info.code.as_ref().map_or(String::new(), |code| format!(" ({code})"));
    let mut text = format!("# {}{code}\n\n{}\n", info.title.get(language), story.trim());
    for sample in task.samples()? {
        let _ = write!(text, "\n## {}\n", word("Sample", "Ukázka"));
        let parts = [(word("Input", "Vstup"), Some(sample.input)), (word("Output", "Výstup"), sample.answer)];
        for (label, bytes) in parts {
            if let Some(bytes) = bytes {
                let _ = write!(text, "\n{label}:\n\n{}", code_block(&bytes));
            }
        }
    }
    let _ = write!(text, "\n## {}\n\n", word("Subtasks", "Podúlohy"));
    for subtask in &info.subtasks {
        let limits = task.describe_limits(subtask.id, language).map_or(String::new(), |limits| format!(": {limits}"));
        let points = subtask.max_points.to_string();
        let unit = word(if points == "1" { "point" } else { "points" }, "b.");
        let _ = writeln!(text, "- {} {} ({points} {unit}){limits}", word("Subtask", "Podúloha"), subtask.id);
    }
    if with_solution {
        text.push_str(solution);
    }
    Ok(text)
}

/// Indented, since no content can close such a block.
fn code_block(bytes: &[u8]) -> String {
    let text = decode::to_string(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
    text.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}
