//! Writing a file so that it is there whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Context, Result, file};

/// Creates the folders on the way. An older file stays if the writing fails.
pub(crate) fn whole(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).context(|| format!("cannot write {}", file::name(path)))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device such as /dev/stdout would replace it, not write to it.
    if path.symlink_metadata().is_ok_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Created like any file, since a temporary file's private permissions would outlive the rename.
    let mut temporary =
        tempfile::Builder::new().prefix(".odjudge-").make_in(folder, |path| fs::File::create_new(path))?;
    temporary.as_file_mut().write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.persist(path).map(drop).map_err(|failure| failure.error)
}
