//! Telling that a file has not changed, without reading it.

use std::fs::Metadata;
use std::path::Path;

/// The file's size and times, which nearly any change alters.
pub(crate) fn of(path: &Path) -> Option<String> {
    path.metadata().ok().map(|file| describe(&file))
}

#[cfg(unix)]
fn describe(file: &Metadata) -> String {
    use std::os::unix::fs::MetadataExt;
    let times = [file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec()];
    format!("{:?}", (file.dev(), file.ino(), file.len(), times))
}

#[cfg(not(unix))]
fn describe(file: &Metadata) -> String {
    format!("{:?}", (file.len(), file.modified().ok(), file.created().ok()))
}

/// A stamp that every later change alters, since no program can set a file's time of change. `None` for a file so
/// new that another change could get the same time.
#[cfg(unix)]
pub(crate) fn certain(path: &Path) -> Option<String> {
    use std::os::unix::fs::MetadataExt;
    use std::time::{Duration, SystemTime};
    let (now, file) = (SystemTime::now(), path.metadata().ok().filter(Metadata::is_file)?);
    let changed = Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?);
    // Some file systems count in whole seconds, or in two.
    let tick = Duration::from_millis(if changed.subsec_nanos() == 0 { 3000 } else { 50 });
    (SystemTime::UNIX_EPOCH + changed + tick < now).then(|| describe(&file))
}

/// The standard library shows no time of change here.
#[cfg(not(unix))]
pub(crate) fn certain(_: &Path) -> Option<String> {
    None
}
