//! Listing and reading a submission that is a zip.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::read::{OwnedZipFileEntry, ZipReadOptions};
use zip::result::ZipError;

use super::{Content, Entry, Limits, Unreadable, is_clutter};
use crate::base::file::{self, Contents};
use crate::base::file_kind;

/// Holds no open file, so a class of any size stays within the system's limit on those.
pub(super) struct Member {
    zip: PathBuf,
    entry: OwnedZipFileEntry,
    has_different_twin: bool,
}

pub(crate) fn is_zip_name(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub(super) fn list(path: &Path, limits: Limits) -> Result<Vec<Entry>, Unreadable> {
    let name = file::name(Path::new(path.file_name().unwrap_or_default()));
    let broken = |cause: std::fmt::Arguments| Unreadable::Broken(format!("{name} {cause}"));
    let file = File::open(path).map_err(|error| Unreadable::inaccessible(path, error))?;
    let unreadable = |error| match as_io_error(error) {
        error if error.kind() != io::ErrorKind::InvalidData => Unreadable::inaccessible(path, error),
        error => match other_kind_of_file(path) {
            Some(kind) => broken(format_args!("seems to be {kind}, not a zip")),
            None => broken(format_args!("is damaged or not a zip ({error})")),
        },
    };
    let archive = ZipArchive::new(BufReader::new(&file)).map_err(unreadable)?;
    if archive.len() >= limits.zip_entries {
        return Err(broken(format_args!("reaches the limit of {} entries (--max-zip-entries)", limits.zip_entries)));
    }
    let twins = if archive.has_duplicate_names() {
        different_twins(&file, archive.central_directory_start()).map_err(|error| unreadable(error.into()))?
    } else {
        HashSet::new()
    };
    let (mut entries, mut unpacked_bytes) = (Vec::new(), 0u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(unreadable)?;
        unpacked_bytes = unpacked_bytes.saturating_add(entry.size());
        if unpacked_bytes > limits.zip_bytes {
            return Err(broken(format_args!(
                "unpacks to more than the limit of {} MiB (--max-zip-size)",
                limits.zip_bytes / file::MIB
            )));
        }
        // macOS writes UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name()).map_err(unreadable)?;
        let name = name.replace('\\', "/");
        if name.ends_with('/') || name.split('/').any(is_clutter) {
            continue;
        }
        if name.matches('/').count() >= limits.depth {
            return Err(broken(format_args!(
                "has folders {} levels deep, which is the limit (--max-depth)",
                limits.depth
            )));
        }
        let content = if entry.is_symlink() {
            Content::Link
        } else {
            let has_different_twin = twins.contains(entry.name_raw());
            Content::Zipped(Box::new(Member { zip: path.to_owned(), entry: entry.into(), has_different_twin }))
        };
        entries.push(Entry { name, content });
    }
    entries.sort_by(|first, second| first.name.cmp(&second.name));
    Ok(entries)
}

impl Member {
    /// What is wrong with the zip itself is [`io::ErrorKind::InvalidData`].
    pub(super) fn read(&self, max_bytes: u64) -> io::Result<Contents> {
        let invalid = |cause| Err(io::Error::new(io::ErrorKind::InvalidData, cause));
        let entry = self.entry.as_ref();
        if self.has_different_twin {
            return invalid("the zip holds two different files of this name; keep one");
        }
        if entry.encrypted() {
            return invalid("the zip has a password; make one without");
        }
        let size = entry.size();
        let mut zip = BufReader::new(File::open(&self.zip)?);
        let member = entry.with_reader(&mut zip, ZipReadOptions::new()).map_err(as_io_error)?;
        // The stated size was counted against the zip's limit, so more than that is not unpacked.
        match file::read_stream(member.take(size.saturating_add(1)), size, max_bytes) {
            Ok(contents) if contents.len() as u64 == size => Ok(contents),
            Ok(_) => invalid("the zip is damaged: the file's size is not the stated one"),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(error),
            Err(error) => Err(as_io_error(error.into())),
        }
    }
}

/// Only an error that the system reported is this machine's; the others come from the bytes.
fn as_io_error(error: ZipError) -> io::Error {
    match error {
        ZipError::Io(error) if error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput => error,
        ZipError::Io(error) => io::Error::new(io::ErrorKind::InvalidData, error.to_string()),
        error => io::Error::new(io::ErrorKind::InvalidData, error.to_string()),
    }
}

fn other_kind_of_file(path: &Path) -> Option<&'static str> {
    let mut head = Vec::new();
    File::open(path).ok()?.take(2048).read_to_end(&mut head).ok()?;
    file_kind::guess(&head).filter(|_| !head.starts_with(b"PK"))
}

/// The names that the directory lists with different checksums. The crate shows one file of each name.
fn different_twins(mut zip: &File, directory_start: u64) -> io::Result<HashSet<Vec<u8>>> {
    zip.seek(SeekFrom::Start(directory_start))?;
    let mut directory = BufReader::new(zip);
    let (mut checksums, mut twins) = (HashMap::new(), HashSet::new());
    let mut header = [0; 46];
    while directory.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let [name_bytes, extra_bytes, comment_bytes] =
            [28, 30, 32].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let mut name = vec![0; name_bytes.into()];
        directory.read_exact(&mut name)?;
        directory.seek_relative(i64::from(extra_bytes) + i64::from(comment_bytes))?;
        let checksum = header[16..20].to_vec();
        if *checksums.entry(name.clone()).or_insert_with(|| checksum.clone()) != checksum {
            twins.insert(name);
        }
    }
    Ok(twins)
}
