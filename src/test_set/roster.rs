//! The roster that a set was generated for, remembered so that `grade` need not be told again.

use std::fs;
use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::base::{Context, Result, fail};
use crate::system::{file, save};

const FOLDER: &str = ".roster";
const ORIGIN: &str = "origin.toml";
const COPY: &str = "copy";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Origin {
    format: u32,
    /// From the contest's folder, if the roster lies in that.
    path: String,
}

/// Keeps the roster's path, and a copy for when that file is gone.
pub(crate) fn remember(roster: &Path, set: &Path, contest_folder: &Path) -> Result<()> {
    let folder = set.join(FOLDER);
    if roster.starts_with(&folder) || !roster.is_file() {
        return Ok(());
    }
    let full = |path: &Path| path::absolute(Path::new(".").join(path)).context(|| file::name(path));
    let (roster, contest_folder) = (file::tidy(&full(roster)?), file::tidy(&full(contest_folder)?));
    let path = roster.strip_prefix(contest_folder).unwrap_or(&roster).to_string_lossy().into_owned();
    let origin = toml::to_string(&Origin { format: FORMAT, path }).context(|| ORIGIN)?;
    save::replace(&folder.join(COPY), &fs::read(&roster).context(|| file::name(&roster))?)?;
    save::replace(&folder.join(ORIGIN), origin.as_bytes())
}

/// The files in which a set remembers its roster, from the set's folder.
pub(super) fn paths() -> [PathBuf; 2] {
    [ORIGIN, COPY].map(|name| Path::new(FOLDER).join(name))
}

/// The file to read the set's roster from: the organizer's own, so that an edit counts, or else the copy.
pub(crate) fn remembered(set: &Path, contest_folder: &Path) -> Result<Option<PathBuf>> {
    let [origin, copy] = paths().map(|path| set.join(path));
    if !origin.exists() {
        return Ok(None);
    }
    let Origin { format, path } = toml::from_str(&file::read_text(&origin)?).context(|| file::name(&origin))?;
    if format != FORMAT {
        fail!("{} has format {format}; install a newer odjudge", file::name(&origin));
    }
    Ok(Some(Some(contest_folder.join(path)).filter(|own| own.is_file()).unwrap_or(copy)))
}
