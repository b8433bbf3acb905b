//! Making a set appear whole or not at all.
//!
//! New files are written to a hidden folder. A new set is then renamed into place. For an old
//! one, a single rename to [`COMMIT`] decides the change, and the files are moved from there; if
//! we are killed meanwhile, whoever opens the set next finishes the moving.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::manifest::{self, Manifest};
use super::visible_folders;
use crate::base::{Context, Result, fail, file};
use crate::process::{TempFolder, interrupt};

const COMMIT: &str = ".odjudge-commit";
const LOCK: &str = "lock";

pub(super) struct Staging {
    /// Held while we work: it tells a running `generate` from the remains of a killed one.
    _lock: File,
    folder: TempFolder,
    target: PathBuf,
}

impl Staging {
    pub(super) fn new(target: &Path) -> Result<Self> {
        let cannot_write = || format!("cannot write to {}", file::name(target));
        if target.symlink_metadata().is_ok() && !target.is_dir() {
            fail!("{} is in the way: it is not a folder", file::name(target));
        }
        let target = target.canonicalize().or_else(|_| std::path::absolute(target)).context(cannot_write)?;
        let parent = target.parent().unwrap_or(&target);
        let name_hash = blake3::hash(target.file_name().unwrap_or_default().as_encoded_bytes());
        let prefix = format!(".odjudge-{}-", &name_hash.to_hex()[..8]);
        fs::create_dir_all(parent).context(cannot_write)?;
        let folder = TempFolder::new_in(if target.is_dir() { &target } else { parent }, &prefix)?;
        let lock = File::create(folder.path().join(LOCK)).context(cannot_write)?;
        // Some network file systems have no locks; then only the guard against a second run is lost.
        let _ = lock.try_lock();
        for place in [&target, parent] {
            remove_remains(place, &prefix, folder.path())?;
        }
        Ok(Self { _lock: lock, folder, target })
    }

    /// Stands for the target folder.
    pub(super) fn root(&self) -> PathBuf {
        self.folder.path().join("new")
    }

    pub(super) fn commit(self) -> Result<()> {
        let _hold = interrupt::hold();
        let cannot_write = || format!("cannot write to {}", file::name(&self.target));
        if !self.target.exists() {
            return fs::rename(self.root(), &self.target).context(cannot_write);
        }
        fs::rename(self.root(), self.target.join(COMMIT)).context(cannot_write)?;
        finish_commit(&self.target)
    }
}

fn remove_remains(place: &Path, prefix: &str, own: &Path) -> Result<()> {
    let entries = fs::read_dir(place).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix) && entry.path() != own)
    {
        if let Ok(Err(TryLockError::WouldBlock)) = File::open(entry.path().join(LOCK)).map(|lock| lock.try_lock()) {
            fail!("another `odjudge generate` is writing this test set; wait for it to finish");
        }
        let _ = fs::remove_dir_all(entry.path());
    }
    Ok(())
}

/// Safe to repeat after being cut off at any point.
pub(super) fn finish_commit(target: &Path) -> Result<()> {
    let commit = target.join(COMMIT);
    if !commit.symlink_metadata().is_ok_and(|found| found.is_dir()) {
        return Ok(());
    }
    let finish = || {
        move_set(&commit, target)?;
        for personal in visible_folders(&commit)? {
            move_set(&personal, &target.join(personal.file_name().unwrap_or_default()))?;
        }
        unless_gone(fs::remove_dir_all(&commit)).context(|| file::name(&commit))
    };
    finish()
        .context(|| format!("the new test set in {} is not in place yet; mend this and try again", file::name(target)))
}

/// The manifest moves last: until then the old one tells which files are outdated.
fn move_set(from: &Path, to: &Path) -> Result<()> {
    let Some(new) = Manifest::read(from)? else { return Ok(()) };
    let old = Manifest::read(to)?;
    for outdated in old.iter().flat_map(|old| old.files.keys()).filter(|name| !new.files.contains_key(name)) {
        let path = outdated.path_in(to);
        unless_gone(fs::remove_file(&path)).context(|| file::name(&path))?;
    }
    let files = new.files.keys().map(|name| (name.path_in(from), name.path_in(to)));
    for (staged, path) in files.chain([(from.join(manifest::FILE_NAME), to.join(manifest::FILE_NAME))]) {
        if staged.exists() {
            let moved = fs::create_dir_all(path.parent().unwrap_or(to)).and_then(|()| fs::rename(staged, &path));
            unless_gone(moved).context(|| file::name(&path))?;
        }
    }
    Ok(())
}

/// Another process may be finishing the same commit.
fn unless_gone(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
