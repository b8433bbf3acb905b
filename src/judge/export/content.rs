//! What both judges' formats take from a task.

use crate::base::{Language, Points, Result};
use crate::task::{Origin, Task};

/// Each sample's input and answer; the reference supplies an answer that the task leaves out.
pub(super) fn solved_samples(task: &dyn Task) -> Result<Vec<[Vec<u8>; 2]>> {
    let mut solved = Vec::new();
    for sample in task.samples()? {
        let answer = match sample.answer {
            Some(answer) => answer,
            None => task.open(&sample.input, Origin::default())?.answer()?.into_owned(),
        };
        solved.push([sample.input, answer]);
    }
    Ok(solved)
}

/// The languages that the task has a statement in, with their codes. English always counts.
pub(super) fn languages(task: &dyn Task) -> Result<Vec<(Language, &'static str)>> {
    let has_czech = task.story(Language::Czech)? != task.story(Language::English)?;
    Ok([(Language::English, "en")].into_iter().chain(has_czech.then_some((Language::Czech, "cs"))).collect())
}

/// Points as a decimal number, since neither judge takes a fraction.
pub(super) fn decimal(points: &Points) -> String {
    points.rounded(6).to_string()
}
