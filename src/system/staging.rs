//! A hidden folder in which a command prepares what it will put into another, so that a failure changes nothing.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::file;
use super::process::TempFolder;
use crate::base::{Context, Result, fail};

const LOCK: &str = "lock";

/// It lies inside the target, or beside one that does not exist yet. The next run clears away what a kill leaves of it.
pub(crate) struct Staging {
    /// Held while we work: it tells a running command from the remains of a killed one.
    _lock: File,
    folder: TempFolder,
    target: PathBuf,
}

impl Staging {
    pub(crate) fn new(target: &Path, command: &str) -> Result<Self> {
        let cannot_write = || format!("cannot write to {}", file::name(target));
        if target.symlink_metadata().is_ok() && !target.is_dir() {
            fail!("{} is in the way: it is not a folder", file::name(target));
        }
        let target = target.canonicalize().or_else(|_| std::path::absolute(target)).context(cannot_write)?;
        let (parent, prefix) = (target.parent().unwrap_or(&target), prefix_for(&target));
        fs::create_dir_all(parent).context(cannot_write)?;
        let folder = TempFolder::new_in(if target.is_dir() { &target } else { parent }, &prefix)?;
        let lock = File::create(folder.path().join(LOCK)).context(cannot_write)?;
        // Some network file systems have no locks; then only the guard against a second run is lost.
        let _ = lock.try_lock();
        for entry in [&target, parent].into_iter().flat_map(fs::read_dir).flatten().flatten() {
            if !entry.file_name().to_string_lossy().starts_with(&prefix) || entry.path() == folder.path() {
                continue;
            }
            if let Ok(Err(TryLockError::WouldBlock)) = File::open(entry.path().join(LOCK)).map(|lock| lock.try_lock()) {
                fail!("another `odjudge {command}` is writing to {}; wait for it to finish", file::name(&target));
            }
            let _ = fs::remove_dir_all(entry.path());
        }
        Ok(Self { _lock: lock, folder, target })
    }

    /// The hidden folder itself.
    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    /// The folder to write into, which stands for the target. The caller creates it.
    pub(crate) fn root(&self) -> PathBuf {
        self.path().join("new")
    }

    /// The target's absolute path, with links resolved if it exists.
    pub(crate) fn target(&self) -> &Path {
        &self.target
    }

    /// A second hidden folder, beside the target. It is cleared away like the first.
    pub(crate) fn folder_beside(&self) -> Result<TempFolder> {
        TempFolder::new_in(self.target.parent().unwrap_or(&self.target), &prefix_for(&self.target))
    }
}

fn prefix_for(target: &Path) -> String {
    let name_hash = blake3::hash(target.file_name().unwrap_or_default().as_encoded_bytes());
    format!(".odjudge-{}-", &name_hash.to_hex()[..8])
}
