//! Writing a file so that it is there whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::file;
use crate::base::{Context, Result, message};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes a file, with the folders on the way. An older file stays if the writing fails, and a link stays a link.
pub(crate) fn whole(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).context(|| message!("cannot write {name}", name = file::name(path)))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Some(path) = file_behind(path) else { return fs::write(path, bytes) };
    let folder = folder_of(&path);
    fs::create_dir_all(folder)?;
    // Created like any file, since a temporary file's private permissions would outlive the rename.
    let mut temporary =
        tempfile::Builder::new().prefix(".odjudge-").make_in(folder, |path| fs::File::create_new(path))?;
    temporary.as_file_mut().write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// The ordinary file, perhaps a new one, that the path leads to. `None` for a device, a pipe, or an open stream
/// such as `/dev/stdout`, which a rename would replace and not write to.
fn file_behind(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = folder_of(&path);
        if folder.canonicalize().is_ok_and(|folder| folder.starts_with("/proc") || folder.starts_with("/dev/fd")) {
            return None;
        }
        match path.symlink_metadata() {
            Ok(found) if found.is_symlink() => path = folder.join(path.read_link().ok()?),
            Ok(found) if !found.is_file() => return None,
            _ => return Some(path),
        }
    }
    None
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
