//! Listing a zip or a tar. Its first bytes tell which it is, since browsers and people rename archives.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::io::{self, Read, Seek, SeekFrom};

use zip::ZipArchive;

use super::entry::{Blob, Content, Entry, Member, from_zip_error, name_from};
use super::kind::is_clutter;
use super::limits::{Budget, Unreadable, blame_bytes};
use super::spool::Spooled;
use crate::base::file_kind::split_archive;
use crate::base::text::{escape, shorten};
use crate::base::{Message, Phrase, file_kind, message, phrase};
use crate::system::file::MIB;

const LINK: Phrase = phrase!("is a link in an archive, and is not followed; pack the file itself");
/// All that may stand before one file in a tar. Long names and attributes are read into memory.
const MAX_TAR_HEADER_BYTES: u64 = MIB;
const MAX_TAR_NAME_BYTES: usize = 4096;
/// `xz -9` needs 65 MiB.
const MAX_XZ_MEMORY_KIB: u32 = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Zip,
    Tar,
    Gzip,
    Bzip2,
    Xz,
}

impl Format {
    pub(super) fn of(head: &[u8]) -> Option<Self> {
        match head {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Self::Zip),
            _ if head.get(257..262) == Some(b"ustar") => Some(Self::Tar),
            [0x1F, 0x8B, ..] => Some(Self::Gzip),
            [b'B', b'Z', b'h', ..] => Some(Self::Bzip2),
            [0xFD, b'7', b'z', b'X', b'Z', ..] => Some(Self::Xz),
            _ => None,
        }
    }
}

/// All of an archive's files or none, since a checksum at the end may disown what came before it.
/// A tar's file is kept only if `is_wanted` by its name, and is otherwise left out.
pub(super) fn list(
    name: &str,
    archive: Content,
    budget: &mut Budget,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Result<Vec<Entry>, Unreadable> {
    let head = archive.head()?;
    let format = match (Format::of(&head), split_archive(name).map(|(_, ending)| ending), file_kind::guess(&head)) {
        (Some(format), ..) => format,
        // A zip may have anything before it, and the oldest tars have no signature.
        (None, Some(".zip"), _) => Format::Zip,
        (None, Some(".tar"), None) => Format::Tar,
        (None, _, seems) => return Err(foreign(seems)),
    };
    let blob = archive.into_blob()?;
    let stream = blob.open()?;
    let listed = match format {
        Format::Zip => list_zip(&blob, budget),
        Format::Tar => list_tar(stream, budget, is_wanted),
        Format::Gzip => list_tar(flate2::bufread::MultiGzDecoder::new(stream), budget, is_wanted),
        Format::Bzip2 => list_tar(bzip2::bufread::MultiBzDecoder::new(stream), budget, is_wanted),
        Format::Xz => list_tar(lzma_rust2::XzReader::new_mem_limit(stream, true, MAX_XZ_MEMORY_KIB), budget, is_wanted),
    };
    let mut entries = listed.map_err(|failure| match (failure, file_kind::guess(&head)) {
        (Failure::Limit(unreadable), _) => unreadable,
        (Failure::Io(error), _) if error.kind() != io::ErrorKind::InvalidData => error.into(),
        (_, seems @ Some(_)) if Format::of(&head).is_none() => foreign(seems),
        (Failure::Io(error), _) => {
            let kind = if format == Format::Zip { message!("a zip") } else { message!("a tar archive") };
            let cause = shorten(&escape(&error.to_string()), 80);
            Unreadable::Broken(message!(
                "is damaged or not {kind} ({cause}); pack the files again as a zip",
                kind,
                cause
            ))
        }
    })?;
    entries.sort_by(|first, second| first.name.cmp(&second.name));
    Ok(entries)
}

fn foreign(seems: Option<Message>) -> Unreadable {
    Unreadable::Broken(match seems {
        Some(kind) => {
            message!("seems to be {kind}, not a zip or a tar archive; unpack it, or pack the files as a zip", kind)
        }
        None => message!("is not a zip or a tar archive; unpack it, or pack the files as a zip"),
    })
}

enum Failure {
    Limit(Unreadable),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Unreadable> for Failure {
    fn from(unreadable: Unreadable) -> Self {
        Self::Limit(unreadable)
    }
}

/// Whether the entry is a file that may matter. Fails on one that lies too deep.
fn is_listed(name: &str, budget: &Budget) -> Result<bool, Unreadable> {
    if name.ends_with('/') || name.split('/').any(is_clutter) {
        return Ok(false);
    }
    budget.check_depth(name.matches('/').count()).map(|()| true)
}

fn list_zip(zip: &Blob, budget: &mut Budget) -> Result<Vec<Entry>, Failure> {
    let archive = ZipArchive::new(zip.open()?).map_err(from_zip_error)?;
    // Listing unpacks nothing, so a zip that is refused leaves the budget to the others.
    let mut left = *budget;
    left.spend(archive.len(), 0)?;
    let twins = if archive.has_duplicate_names() {
        different_twins(zip, archive.central_directory_start()).map_err(blame_bytes)?
    } else {
        HashSet::new()
    };
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(from_zip_error)?;
        left.spend(0, entry.size())?;
        // macOS writes UTF-8 without saying so.
        let name = name_from(entry.name_raw());
        if !is_listed(&name, budget)? {
            continue;
        }
        let content = if entry.is_symlink() {
            Err(LINK)
        } else {
            let has_different_twin = twins.contains(entry.name_raw());
            Ok(Content::Zipped(Box::new(Member { zip: zip.clone(), entry: entry.into(), has_different_twin })))
        };
        entries.push(Entry { name, content });
    }
    *budget = left;
    Ok(entries)
}

/// The names that the directory lists with different checksums. The crate shows one file of each name.
fn different_twins(zip: &Blob, directory_start: u64) -> io::Result<HashSet<Vec<u8>>> {
    let mut directory = zip.open()?;
    directory.seek(SeekFrom::Start(directory_start))?;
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

/// Reads the stream once, to its end.
fn list_tar(stream: impl Read, budget: &mut Budget, is_wanted: &dyn Fn(&str) -> bool) -> Result<Vec<Entry>, Failure> {
    let allowance = Cell::new(MAX_TAR_HEADER_BYTES);
    let mut archive = tar::Archive::new(Metered { stream, allowance: &allowance });
    let mut entries = Vec::new();
    for file in archive.entries().map_err(blame_bytes)? {
        let mut file = file.map_err(blame_bytes)?;
        let (size, kind) = (file.size(), file.header().entry_type());
        budget.spend(1, size.saturating_add(MAX_TAR_HEADER_BYTES - allowance.get()))?;
        allowance.set(size.saturating_add(1));
        let name = name_from(&file.path_bytes());
        if name.len() > MAX_TAR_NAME_BYTES {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "a name is too long").into());
        }
        if !kind.is_dir() && !kind.is_pax_global_extensions() && is_listed(&name, budget)? && is_wanted(&name) {
            let content = match kind {
                _ if kind.is_symlink() || kind.is_hard_link() => Err(LINK),
                _ => Ok(Content::Whole(Blob::Spooled(Spooled::store(&mut file, size)?))),
            };
            entries.push(Entry { name, content });
        }
        io::copy(&mut file, &mut io::sink()).map_err(blame_bytes)?;
        allowance.set(MAX_TAR_HEADER_BYTES);
    }
    // A compressor's checksum comes after the padding. Anything but padding there is a file that would be missed.
    let mut rest = Vec::new();
    archive.into_inner().read_to_end(&mut rest).map_err(blame_bytes)?;
    if rest.iter().any(|&byte| byte != 0) {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "it goes on after its end").into());
    }
    Ok(entries)
}

/// A stream that fails once it has given `allowance` bytes.
struct Metered<'a, R> {
    stream: R,
    allowance: &'a Cell<u64>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        let left = self.allowance.get().checked_sub(count as u64);
        self.allowance.set(left.ok_or_else(|| io::Error::other("a header is too long"))?);
        Ok(count)
    }
}
