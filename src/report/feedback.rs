//! Private feedback: a page for each pupil, and the zip in which Moodle takes them.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::scoreboard::Scoreboard;
use crate::base::{Context, Language, Result};
use crate::grading::pipeline::Results;
use crate::tables::roster::Roster;

const MOODLE_ZIP: &str = "moodle-feedback.zip";
const MAX_NAME_CHARS: usize = 60;

/// File names with their content. A page is in the language of the roster's column, or else in the `usual` one.
pub(crate) fn files(results: &Results, roster: Option<&Roster>, usual: Language) -> Result<Vec<(String, Vec<u8>)>> {
    let (scoreboard, mut taken) = (Scoreboard::new(results, usual), HashSet::new());
    let (mut files, mut for_moodle) = (Vec::new(), Vec::new());
    // By name, so that a file's name does not depend on the points.
    let mut standings = Vec::from_iter(&results.standings);
    standings.sort_by_key(|standing| &standing.name);
    for standing in standings {
        let name = &standing.name;
        let page = scoreboard.feedback(standing, roster.and_then(|roster| roster.language(name)).unwrap_or(usual))?;
        // Moodle splits a name at underscores.
        let letters =
            name.chars().take(MAX_NAME_CHARS).map(|c| if c.is_alphanumeric() || "-()".contains(c) { c } else { ' ' });
        let stem = String::from_iter(letters).trim().to_owned();
        let mut stems = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
        let stem = stems.find(|stem| !stem.is_empty() && taken.insert(stem.to_lowercase())).unwrap_or_default();
        if let Some(id) = results.moodle_ids.get(name).or_else(|| roster?.moodle_ids.get(name)) {
            for_moodle.push((format!("{stem}_{id}_assignsubmission_file_feedback.html"), files.len()));
        }
        files.push((format!("{stem}.html"), page.into_bytes()));
    }
    if !for_moodle.is_empty() {
        let pages = for_moodle.iter().map(|(name, page)| (name.as_str(), &files[*page].1[..]));
        files.push((MOODLE_ZIP.to_owned(), pack(pages).context(|| "cannot pack the feedback")?));
    }
    Ok(files)
}

fn pack<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
