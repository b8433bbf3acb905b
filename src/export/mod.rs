//! A task written out for another judge.
//!
//! A built-in task has no source to hand over, and a translated checker could disagree with ours.
//! So every program of an export is odjudge itself, bundled with the task and called through a hook.

mod bundle;
pub(crate) mod roles;

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use self::bundle::TaskFiles;
use crate::base::{Context, Result, Seed, fail};
use crate::config::Contest;
use crate::interop::{kattis, pisek};
use crate::system::file;
use crate::system::process::interrupt;
use crate::system::staging::Staging;
use crate::task::Task;

/// A file that lies in the folder while an export is moved in. One that is left over tells of a killed `export`.
const UNFINISHED: &str = ".odjudge-export";

pub(crate) enum Target {
    Pisek,
    /// A package holds its test data, so it needs a seed.
    Kattis(Seed),
}

/// Exports to `out`, which must be new or empty, or hold what a killed run of the same export left.
pub(crate) fn write(contest: &Contest, task: &Task, target: &Target, out: &Path) -> Result<()> {
    if task.recipe.package.is_some() {
        fail!("{} is a Kattis package already, and no export could keep its scoring", task.info.id);
    }
    if contest.source.folder.as_ref().is_some_and(|own| *own != task.recipe.folders.contest) {
        fail!("{} is taken from another contest; export it there", task.info.id);
    }
    if !task.judging.has_answers() {
        fail!("{} has no reference solution, which both pisek and Kattis need", task.info.id);
    }
    let name = || format!("cannot export to {}", file::name(out));
    let not_empty = || fail!("{}: the folder is not empty, and an export replaces nothing; name a new one", name());
    let exists = out.symlink_metadata().is_ok();
    if exists && !out.join(UNFINISHED).exists() && !entries(out).context(name)?.is_empty() {
        return not_empty();
    }
    let staging = Staging::new(out, "export")?;
    let staged = staging.root();

    let bundle = TaskFiles::of(contest, task)?;
    match target {
        Target::Pisek => pisek::write::folder(task, &bundle, &staged)?,
        Target::Kattis(seed) => kattis::write::package(task, &bundle, seed, &staged)?,
    }
    let _whole_or_nothing = interrupt::hold();
    if !exists {
        return fs::rename(&staged, staging.target()).context(name);
    }
    let present = entries(out).context(name)?;
    if !present.iter().all(|entry| contents(&out.join(entry)).eq(contents(&staged.join(entry)))) {
        return not_empty();
    }
    // The folder itself stays: it may be somebody's current one.
    let move_in = || {
        fs::write(out.join(UNFINISHED), "")?;
        for entry in entries(&staged)?.iter().filter(|entry| !present.contains(entry)) {
            fs::rename(staged.join(entry), out.join(entry))?;
        }
        fs::remove_file(out.join(UNFINISHED))
    };
    move_in().context(name)
}

/// The names in a folder, without our own hidden ones.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().into())).collect::<io::Result<_>>()?;
    names.retain(|name| !name.to_string_lossy().starts_with(".odjudge-"));
    Ok(names)
}

/// Each name and file's content under `path`, for telling whether two trees are the same.
fn contents(path: &Path) -> impl Iterator<Item = (PathBuf, Option<Vec<u8>>)> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| (entry.file_name().into(), fs::read(entry.path()).ok()))
}
