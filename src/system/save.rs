//! Writing a file so that it is there whole or not at all, and never over somebody's work.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{cache, file};
use crate::base::{Context, Result, fail, message};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// How the files of odjudge begin, which tells them on any machine: results as CSV, JUnit reports, and pages.
const SIGNATURES: [&str; 4] = [
    "rank,contestant,points,max_points,",
    "<testsuites name=\"odjudge\" ",
    "initial-scale=1\">\n<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; ",
    "<meta name=\"generator\" content=\"odjudge",
];
const SIGNATURE_BYTES: usize = 300;

/// Writes a file that the user named, with the folders on the way, if [`check`] allows it.
pub(crate) fn whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let is_same =
        file_behind(path).is_some_and(|old| file::read_file(&old, bytes.len() as u64).is_ok_and(|old| *old == *bytes));
    if is_same {
        return Ok(());
    }
    check(path)?;
    replace(path, bytes)?;
    // Without the receipt, the file is still known by its signature, or else is left alone.
    let _ = receipt_of(path).map(|receipt| write(&receipt, blake3::hash(bytes).as_bytes()));
    Ok(())
}

/// The one rule: no command replaces a file that it has read, or one that odjudge did not write.
pub(crate) fn check(path: &Path) -> Result<()> {
    let Some(old) = file_behind(path).filter(|old| old.metadata().is_ok_and(|found| found.len() > 0)) else {
        return Ok(());
    };
    let name = file::name(path);
    if file::was_read(&old) {
        fail!(message!("{name} is read by this command, so it is not replaced; choose another name", name));
    }
    let old = fs::read(old).context(|| message!("cannot write {name}", name = &name))?;
    let start = String::from_utf8_lossy(&old[..old.len().min(SIGNATURE_BYTES)]).replace('\r', "");
    let is_ours = match receipt_of(path).and_then(|receipt| fs::read(receipt).ok()) {
        Some(hash) => hash == blake3::hash(&old).as_bytes(),
        None => SIGNATURES.iter().any(|signature| start.contains(signature)),
    };
    if !is_ours {
        fail!(message!(
            "{name} was not written by odjudge, or was edited since, so it is not replaced; remove it or choose another name",
            name
        ));
    }
    Ok(())
}

/// The file in the cache that has the hash of what odjudge last wrote to `path`.
fn receipt_of(path: &Path) -> Option<PathBuf> {
    let path = file_behind(path)?.canonicalize().ok()?;
    Some(
        cache::folder()
            .ok()?
            .join("receipts")
            .join(cache::Key::new("receipt").with(path.as_os_str().as_encoded_bytes()).name()),
    )
}

/// Writes one of odjudge's own files, whatever was there. An older file stays if the writing fails, and a link
/// stays a link.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    write(path, bytes).context(|| message!("cannot write {name}", name = file::name(path)))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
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
