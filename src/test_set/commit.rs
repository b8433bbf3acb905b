//! Putting a staged set in place, so that no kill leaves old and new files mixed.
//!
//! A new folder is renamed into place. An old one trades places with a twin that has the new files and hard links
//! to all that stays. Where that cannot be done, one rename to [`COMMIT`] decides the change, and all old files
//! go before the first new one comes; if we are killed meanwhile, whoever opens the set next finishes it.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::manifest::{self, Document, Manifest, visible_folders};
use crate::base::{Context, Result, fail};
use crate::system::process::interrupt;
use crate::system::staging::Staging;
use crate::system::{disk, file};

const COMMIT: &str = ".odjudge-commit";
/// In a staged set, the folder that takes the old manifest.
const OLD: &str = ".old";
/// A folder with more files that are not of a set is mainly something else, and is left where it is.
const MAX_OTHER_FILES: usize = 1000;

pub(super) fn commit(staging: Staging) -> Result<()> {
    let _hold = interrupt::hold();
    let target = staging.target();
    let cannot_write = || format!("cannot write to {}", file::name(target));
    if !target.exists() {
        return fs::rename(staging.root(), target).context(cannot_write);
    }
    // Exchanging the current folder would leave the user's shell in a removed one.
    let is_current = Path::new(".").canonicalize().is_ok_and(|current| current.starts_with(target));
    if !is_current && exchange(&staging).is_ok() {
        return Ok(());
    }
    fs::rename(staging.root(), target.join(COMMIT)).context(cannot_write)?;
    finish(target)
}

/// Fails if a file that the `old` manifest does not list lies where one of the `new` paths belongs.
pub(super) fn check_obstacles(folder: &Path, old: Option<&Manifest>, new: impl Iterator<Item = PathBuf>) -> Result<()> {
    if folder.symlink_metadata().is_err() {
        return Ok(());
    }
    let listed = HashSet::<_>::from_iter(old.into_iter().flat_map(Manifest::paths));
    for name in new {
        let path = folder.join(&name);
        let is_taken = path.symlink_metadata().is_ok_and(|found| !listed.contains(&name) || found.is_dir());
        let mut folders = path.ancestors().skip(1).take(2);
        let blocked = folders.find(|folder| folder.symlink_metadata().is_ok() && !folder.is_dir());
        if let Some(path) = blocked.or(is_taken.then_some(&path)) {
            fail!("{} is in the way and no manifest lists it; move it, or give another folder", file::name(path));
        }
    }
    Ok(())
}

/// Removes a set: what its manifest lists, the manifest, and the folders that this leaves empty.
pub(super) fn remove(folder: &Path, set: &Manifest) -> Result<()> {
    for path in set.paths().chain([manifest::FILE_NAME.into()]).map(|path| folder.join(path)) {
        unless_gone(fs::remove_file(&path)).context(|| format!("cannot remove {}", file::name(&path)))?;
    }
    remove_empty_folders(folder, set);
    Ok(())
}

/// Of those that the `old` manifest had files in.
pub(super) fn remove_empty_folders(folder: &Path, old: &Manifest) {
    let paths = Vec::from_iter(old.paths());
    let inner = paths.iter().flat_map(|path| path.ancestors().skip(1)).filter(|it| !it.as_os_str().is_empty());
    for task in BTreeSet::from_iter(inner).into_iter().rev().map(|inner| folder.join(inner)) {
        let _ = fs::remove_dir(task);
    }
}

/// A staged set, and the folder that it goes to.
struct Move {
    from: PathBuf,
    to: PathBuf,
    new: Manifest,
}

impl Move {
    /// One for each set under `root` that still has its manifest.
    fn all(root: &Path, target: &Path) -> Result<Vec<Self>> {
        let mut moves = Vec::new();
        for from in [root.to_owned()].into_iter().chain(visible_folders(root)?) {
            let to = target.join(from.strip_prefix(root).unwrap_or(&from));
            moves.extend(Manifest::read(&from)?.map(|new| Self { from, to, new }));
        }
        Ok(moves)
    }

    /// The files that wait to be moved, each with its destination. The manifest is last.
    fn incoming(&self) -> impl Iterator<Item = (PathBuf, PathBuf)> {
        let files = self.new.paths().map(|path| (self.from.join(&path), self.to.join(path)));
        let manifests = (self.from.join(manifest::FILE_NAME), self.to.join(manifest::FILE_NAME));
        files.chain([manifests]).filter(|(staged, _)| staged.exists())
    }

    /// The old files that are to be replaced, or that only the `old` manifest lists.
    fn outgoing(&self, old: Option<Manifest>) -> impl Iterator<Item = PathBuf> {
        let kept = HashSet::<_>::from_iter(self.new.paths());
        let dropped = Vec::from_iter(old.iter().flat_map(Manifest::paths).filter(|path| !kept.contains(path)));
        dropped.into_iter().map(|path| self.to.join(path)).chain(self.incoming().map(|(_, path)| path))
    }
}

/// Replaces the target in one step. After an error, nothing has changed.
fn exchange(staging: &Staging) -> Result<()> {
    let target = staging.target();
    let mut left_out = HashSet::from([staging.path().to_owned()]);
    for set in Move::all(&staging.root(), target)? {
        left_out.extend(set.outgoing(Manifest::read(&set.to)?));
    }
    let beside = staging.folder_beside()?;
    let twin = beside.path().join("set");
    let is_left_out = |relative: &Path| left_out.contains(&target.join(relative));
    link_missing(target, &twin, is_left_out)
        .and_then(|()| link_missing(&staging.root(), &twin, |_| false))
        .and_then(|()| disk::exchange(&twin, target))
        .context(|| file::name(target))?;
    // Whatever somebody saved into the old folder meanwhile.
    let _ = link_missing(&twin, target, is_left_out);
    Ok(())
}

/// Gives `to` each folder of `from` that it lacks, and a hard link to each such file.
fn link_missing(from: &Path, to: &Path, is_left_out: impl Fn(&Path) -> bool) -> io::Result<()> {
    let relative = |path: &Path| path.strip_prefix(from).unwrap_or(path).to_owned();
    let mut other_files = 0;
    for entry in WalkDir::new(from).into_iter().filter_entry(|entry| !is_left_out(&relative(entry.path()))) {
        let entry = entry?;
        let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
        let is_of_a_set = path.ends_with(manifest::FILE_NAME)
            || path.extension().is_some_and(|e| e == "in" || e == "ans" || e == "md" || e == "toml")
            || entry.file_name().to_str().is_some_and(Document::is_its_name);
        other_files += usize::from(!is_folder && !is_of_a_set);
        let link = if entry.depth() == 0 { to.to_owned() } else { to.join(relative(path)) };
        match link.symlink_metadata() {
            _ if other_files > MAX_OTHER_FILES => return Err(io::ErrorKind::Unsupported.into()),
            Ok(found) if found.is_dir() == is_folder => {}
            // As where a task's folder is a link, which would take the new files past the exchange.
            Ok(_) => return Err(io::ErrorKind::AlreadyExists.into()),
            Err(_) if is_folder => disk::create_folder_like(path, &link)?,
            Err(_) => fs::hard_link(path, &link)?,
        }
    }
    Ok(())
}

/// Completes a change that was decided, if there is one. Safe to repeat after being cut off at any point.
pub(super) fn finish(target: &Path) -> Result<()> {
    let commit = target.join(COMMIT);
    let is_pending = || commit.symlink_metadata().is_ok_and(|found| found.is_dir());
    if !is_pending() {
        return Ok(());
    }
    // Without it, a second process could remove as old a file that the first has just put in place.
    let lock = File::create(commit.join(".lock")).inspect(|lock| _ = lock.lock());
    let moved = move_files(&commit, target);
    drop(lock);
    if moved.is_ok() || !is_pending() {
        let _ = fs::remove_dir_all(&commit);
        return Ok(());
    }
    moved.context(|| format!("the new test set in {} is not in place yet; mend this and try again", file::name(target)))
}

/// The manifest goes first and comes last, so a folder that has one is whole.
fn move_files(commit: &Path, target: &Path) -> Result<()> {
    let moves = Move::all(commit, target)?;
    for Move { from, to, .. } in &moves {
        let old = to.join(manifest::FILE_NAME);
        unless_gone(rename(&old, &from.join(OLD).join(manifest::FILE_NAME))).context(|| file::name(&old))?;
    }
    for set in &moves {
        for path in set.outgoing(Manifest::read(&set.from.join(OLD))?) {
            unless_gone(fs::remove_file(&path)).context(|| file::name(&path))?;
        }
    }
    for (staged, path) in moves.iter().flat_map(Move::incoming) {
        rename(&staged, &path).context(|| file::name(&path))?;
    }
    Ok(())
}

/// Moves a file, even where a task's folder is a link to another disk.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    match to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to)) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            fs::copy(from, to).and_then(|_| fs::remove_file(from))
        }
        renamed => renamed,
    }
}

fn unless_gone(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
