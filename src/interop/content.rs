//! What an export for any judge takes from a task.

use std::path::Path;

use crate::base::{Language, Points, Result};
use crate::task::{Origin, Task, statement};

/// A folder that runs one task anywhere, and so can be any program of an export.
pub(crate) trait Bundle {
    /// `role` is the hook that its `run` calls. If it is empty, the caller names one.
    fn write(&self, folder: &Path, role: &str) -> Result<()>;

    /// The same with the task's files in one archive, for a judge that allows only some names.
    fn write_packed(&self, folder: &Path, role: &str) -> Result<()>;

    /// A packed one that solves an input and starts as a program in Python, for a judge that allows no scripts.
    fn write_solver(&self, folder: &Path) -> Result<()>;

    /// Runs the copy in `folder`, so that a file left behind shows now and not on the other machine.
    fn try_out(&self, folder: &Path) -> Result<()>;
}

/// Each sample's input and answer; the reference supplies an answer that the task leaves out.
pub(crate) fn solved_samples(task: &Task) -> Result<Vec<[Vec<u8>; 2]>> {
    let mut solved = Vec::new();
    for sample in task.shown_samples()? {
        let answer = match sample.answer {
            Some(answer) => answer,
            None => task.open(&sample.input, Origin::default())?.answer()?.into_owned(),
        };
        solved.push([sample.input, answer]);
    }
    Ok(solved)
}

/// The languages that the task has a statement in, with their codes. English always counts.
pub(crate) fn languages(task: &Task) -> Result<Vec<(Language, &'static str)>> {
    let mut languages = Vec::new();
    for language in Language::ALL {
        if language == Language::English
            || statement::story(task, language)? != statement::story(task, Language::English)?
        {
            languages.push((language, language.code()));
        }
    }
    Ok(languages)
}

/// Points as a decimal number, since neither judge takes a fraction.
pub(crate) fn decimal(points: &Points) -> String {
    points.rounded(6).to_string()
}
