//! Reading a whole file within the size limit, and the forms of its path.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;

use super::threads::lock;
use crate::base::{Context, Message, Result, decode, io_error, message};

pub(crate) const MIB: u64 = 1 << 20;

/// A file's raw bytes.
pub(crate) enum Contents {
    Copied(Vec<u8>),
    /// Made by `mapped`.
    Mapped(memmap2::Mmap),
}

impl Deref for Contents {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Copied(bytes) => bytes,
            Self::Mapped(bytes) => bytes,
        }
    }
}

impl From<Vec<u8>> for Contents {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Copied(bytes)
    }
}

/// The files that this command has read by their names, so that it writes over none of them. Canonical.
static READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub(super) fn note_reading(path: &Path) {
    let path = path.canonicalize();
    lock(&READ).extend(path);
}

pub(super) fn was_read(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| lock(&READ).contains(&path))
}

/// Reads the file, or stdin for `-`. The error names the file.
pub(crate) fn read(path: &Path, max_bytes: u64) -> Result<Contents> {
    note_reading(path);
    let contents =
        if is_stdin(path) { read_stream(io::stdin().lock(), 0, max_bytes) } else { read_file(path, max_bytes) };
    contents.context(|| message!("cannot read {name}", name = told_name(path)))
}

/// Fails with [`io::ErrorKind::FileTooLarge`], without reading, on a file above the limit.
pub(crate) fn read_file(path: &Path, max_bytes: u64) -> io::Result<Contents> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io_error(io::ErrorKind::IsADirectory, message!("it is a folder, not a file")));
    }
    read_stream(file, metadata.len(), max_bytes)
}

/// `expected_bytes` may be 0, or a lie: the limit holds for what really comes.
pub(crate) fn read_stream(stream: impl Read, expected_bytes: u64, max_bytes: u64) -> io::Result<Contents> {
    if expected_bytes > max_bytes {
        return Err(too_large(max_bytes));
    }
    let mut bytes = Vec::with_capacity(expected_bytes.min(64 * MIB) as usize);
    stream.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        return Err(too_large(max_bytes));
    }
    Ok(bytes.into())
}

/// Reads a configuration or a statement, in whichever encoding it was saved.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    decode::to_string(&read(path, 16 * MIB)?).context(|| name(path))
}

/// The files directly in `folder/inner`, sorted, as paths from `folder`.
pub(crate) fn files_in(folder: &Path, inner: &Path) -> Result<Vec<PathBuf>> {
    let inner = if inner == Path::new(".") { Path::new("") } else { inner };
    let listed = folder.join(inner);
    let doing = || format!("cannot read {}", name(&listed));
    let mut files = Vec::new();
    for entry in std::fs::read_dir(&listed).context(doing)? {
        let entry = entry.context(doing)?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.push(inner.join(entry.file_name()));
        }
    }
    files.sort();
    Ok(files)
}

fn too_large(max_bytes: u64) -> io::Error {
    let message = message!("it is larger than the limit of {most} MiB (--max-file-size)", most = max_bytes / MIB);
    io_error(io::ErrorKind::FileTooLarge, message)
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// How a message names the path.
pub(crate) fn name(path: &Path) -> String {
    told_name(path).to_string()
}

/// [`name`] in any language, for a path that may be `-`.
pub(crate) fn told_name(path: &Path) -> Message {
    if is_stdin(path) { message!("standard input") } else { crate::base::text::escape(&path.to_string_lossy()).into() }
}

/// Without `.`, but with any `..`.
pub(crate) fn plain(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

/// The absolute path, with links resolved as far as it exists.
pub(crate) fn real(path: &Path) -> PathBuf {
    let path = std::path::absolute(Path::new(".").join(path)).unwrap_or_default();
    let resolved = |above: &Path| Some(above.canonicalize().ok()?.join(path.strip_prefix(above).ok()?));
    tidy(&path.ancestors().find_map(resolved).unwrap_or_else(|| path.clone()))
}

/// Resolves `.` and `..` by the names alone, as in a copy of the folders, which has no links.
pub(crate) fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = tidy.pop(),
            _ => tidy.push(part),
        }
    }
    tidy
}
