//! A task written out for another judge.
//!
//! A built-in task has no source to hand over, and a translated checker could disagree with ours.
//! So every program of an export is odjudge itself, bundled with the task and called through a hook.

mod bundle;
pub(crate) mod hook;
mod kattis;
mod latex;
mod pisek;

use std::fs;
use std::path::{self, Path};

use self::bundle::Bundle;
use crate::base::{Context, Language, Points, Result, Seed, fail, file};
use crate::process::interrupt::put;
use crate::process::{TempFolder, interrupt};
use crate::task::{Contest, Origin, Task};

pub(crate) enum Target {
    Pisek,
    /// A package holds its test data, so it needs a seed.
    Kattis(Seed),
}

/// `out` must be new or empty, and gets the whole export or nothing.
pub(crate) fn write(contest: &Contest, task: &dyn Task, target: &Target, out: &Path) -> Result<()> {
    if !task.has_answers() {
        fail!("{} has no reference solution, which both pisek and Kattis need", task.info().id);
    }
    let name = || format!("cannot export to {}", file::name(out));
    let out = path::absolute(out).context(name)?;
    let exists = out.symlink_metadata().is_ok();
    if exists && fs::read_dir(&out).context(name)?.next().is_some() {
        fail!("{}: the folder is not empty, and an export replaces nothing; name a new one", name());
    }
    let beside = if exists { &out } else { out.parent().unwrap_or(&out) };
    fs::create_dir_all(beside).context(name)?;
    let temporary = TempFolder::new_in(beside, ".odjudge-")?;
    let staged = temporary.path().join("export");

    let bundle = Bundle::of(contest, task)?;
    match target {
        Target::Pisek => pisek::write(task, &bundle, &staged)?,
        Target::Kattis(seed) => kattis::write(task, &bundle, seed, &staged)?,
    }
    let _whole_or_nothing = interrupt::hold();
    if !exists {
        return fs::rename(&staged, &out).context(name);
    }
    // The folder itself stays: it may be somebody's current one.
    for entry in fs::read_dir(&staged).context(name)? {
        entry.and_then(|entry| fs::rename(entry.path(), out.join(entry.file_name()))).context(name)?;
    }
    Ok(())
}

/// Each sample's input and answer; the reference supplies an answer that the task leaves out.
fn solved_samples(task: &dyn Task) -> Result<Vec<[Vec<u8>; 2]>> {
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
fn languages(task: &dyn Task) -> Result<Vec<(Language, &'static str)>> {
    let has_czech = task.story(Language::Czech)? != task.story(Language::English)?;
    Ok([(Language::English, "en")].into_iter().chain(has_czech.then_some((Language::Czech, "cs"))).collect())
}

/// Neither judge takes a fraction.
fn decimal(points: &Points) -> String {
    points.rounded(6).to_string()
}
