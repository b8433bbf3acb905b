//! One file of a submission, and reading it from wherever it lies.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use zip::read::{OwnedZipFileEntry, ZipReadOptions};
use zip::result::ZipError;

use super::limits::blame_bytes;
use super::spool::Spooled;
use crate::base::text::escape;
use crate::base::{Message, Phrase, io_error, message};
use crate::system::cache::Key;
use crate::system::file::{self, Contents};
use crate::system::stamp;

pub(super) struct Entry {
    /// Inside the submission, with `/` after each folder and archive.
    pub(super) name: String,
    /// The error says why the file is not read, worded to follow its name.
    pub(super) content: Result<Content, Phrase>,
}

/// Holds no open file, so a class of any size stays within the system's limit on those.
pub(super) enum Content {
    Whole(Blob),
    Zipped(Box<Member>),
}

/// Bytes that can be read from any place, as a zip needs.
#[derive(Clone)]
pub(super) enum Blob {
    File(Arc<Path>),
    Spooled(Spooled),
}

pub(super) struct Member {
    pub(super) zip: Blob,
    pub(super) entry: OwnedZipFileEntry,
    pub(super) has_different_twin: bool,
}

pub(super) trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

/// A stored name as text. Windows' tools write backslashes, and plain unpackers leave them in files' names.
pub(super) fn name_from(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\\', "/")
}

/// A name for a message, which keeps the end of a very long one.
pub(super) fn shown(name: &str) -> String {
    match name.char_indices().nth_back(200) {
        Some((cut, _)) => escape(&format!("…{}", &name[cut..])),
        None => escape(name),
    }
}

impl Blob {
    pub(super) fn open(&self) -> io::Result<BufReader<Box<dyn Seekable>>> {
        Ok(BufReader::new(match self {
            Self::File(path) => Box::new(File::open(path)?),
            Self::Spooled(spooled) => Box::new(spooled.clone()),
        }))
    }
}

/// What is wrong with an archive's bytes is [`io::ErrorKind::InvalidData`].
impl Content {
    pub(super) fn read(&self, max_bytes: u64) -> io::Result<Contents> {
        match self {
            Self::Whole(Blob::File(path)) => file::read_file(path, max_bytes),
            Self::Whole(Blob::Spooled(spooled)) => file::read_stream(spooled.clone(), spooled.size, max_bytes),
            // The stated size was counted against the limit, so more than that is not unpacked.
            Self::Zipped(member) => member.unpack(|stream, size| {
                match file::read_stream(stream.take(size.saturating_add(1)), size, max_bytes) {
                    Ok(contents) if contents.len() as u64 == size => Ok(contents),
                    Ok(_) => Err(invalid(message!("the zip is damaged: the file's size is not the stated one"))),
                    Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(error),
                    Err(error) => Err(blame_bytes(error)),
                }
            }),
        }
    }

    /// A hash that changes with its bytes, and costs far less than reading them.
    pub(super) fn identity(&self, max_bytes: u64) -> Option<Key> {
        match self {
            Self::Whole(Blob::File(path)) => Some(Key::new("file").with(stamp::certain(path)?)),
            Self::Whole(Blob::Spooled(_)) => None,
            Self::Zipped(member) => member.identity(max_bytes),
        }
    }

    /// Its size, as far as that is known without reading it.
    pub(super) fn bytes(&self) -> u64 {
        match self {
            Self::Whole(Blob::File(path)) => path.metadata().map_or(0, |file| file.len()),
            packed => packed.unpacked_bytes(),
        }
    }

    /// What it takes once it is out of the archive that it lies in.
    pub(super) fn unpacked_bytes(&self) -> u64 {
        match self {
            Self::Whole(Blob::File(_)) => 0,
            Self::Whole(Blob::Spooled(spooled)) => spooled.size,
            Self::Zipped(member) => member.entry.as_ref().size(),
        }
    }

    /// Enough of the start to tell the kind of file.
    pub(super) fn head(&self) -> io::Result<Vec<u8>> {
        let head = |stream: &mut dyn Read| {
            let mut head = Vec::new();
            stream.take(2048).read_to_end(&mut head).map(|_| head)
        };
        match self {
            Self::Whole(blob) => head(&mut blob.open()?),
            Self::Zipped(member) => member.unpack(|stream, _| head(stream).map_err(blame_bytes)),
        }
    }

    pub(super) fn into_blob(self) -> io::Result<Blob> {
        match self {
            Self::Whole(blob) => Ok(blob),
            Self::Zipped(member) => member.unpack(|stream, size| Spooled::store(stream, size)).map(Blob::Spooled),
        }
    }
}

impl Member {
    /// Goes by the packed bytes, so that it is the same in the next download.
    fn identity(&self, max_bytes: u64) -> Option<Key> {
        let entry = self.entry.as_ref();
        if self.has_different_twin || entry.encrypted() || entry.compressed_size() > max_bytes {
            return None;
        }
        let (mut zip, mut packed) = (self.zip.open().ok()?, blake3::Hasher::new());
        let start = self.entry.as_ref().with_reader(&mut zip, ZipReadOptions::new()).ok()?.data_start()?;
        zip.seek(SeekFrom::Start(start)).ok()?;
        packed.update_reader(zip.take(entry.compressed_size())).ok()?;
        let stated = format!("{:?}", (entry.compression(), entry.size(), entry.crc32()));
        Some(Key::new("zipped").with(stated).with(packed.finalize().as_bytes()))
    }

    /// `work` gets the unpacked stream and its stated size.
    fn unpack<T>(&self, work: impl FnOnce(&mut dyn Read, u64) -> io::Result<T>) -> io::Result<T> {
        let entry = self.entry.as_ref();
        if self.has_different_twin {
            return Err(invalid(message!("the zip holds two different files of this name; keep one")));
        }
        if entry.encrypted() {
            return Err(invalid(message!("the zip has a password; make one without")));
        }
        let (size, mut zip) = (entry.size(), self.zip.open()?);
        let mut stream = entry.with_reader(&mut zip, ZipReadOptions::new()).map_err(from_zip_error)?;
        work(&mut stream, size)
    }
}

pub(super) fn from_zip_error(error: ZipError) -> io::Error {
    match error {
        ZipError::Io(error) => blame_bytes(error),
        error => invalid(error.to_string().into()),
    }
}

fn invalid(cause: Message) -> io::Error {
    io_error(io::ErrorKind::InvalidData, cause)
}
