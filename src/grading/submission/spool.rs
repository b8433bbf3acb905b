//! One nameless temporary file for what can be read only once or only in order: a tar's files, and inner archives.
//!
//! With it, each archive is unpacked once, and a class of any size holds one open file and no contents in memory.
//! The system removes the file however the process ends.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::limits::blame_bytes;
use crate::system::threads::lock;

static FILE: Mutex<Option<File>> = Mutex::new(None);
static RESERVED_BYTES: AtomicU64 = AtomicU64::new(0);

/// A stretch of the temporary file, which reads like a file of its own.
#[derive(Clone)]
pub(super) struct Spooled {
    start: u64,
    pub(super) size: u64,
    position: u64,
}

impl Spooled {
    /// Copies `source`, which an archive says has `size` bytes.
    pub(super) fn store(mut source: impl Read, size: u64) -> io::Result<Self> {
        let start = RESERVED_BYTES.fetch_add(size, Ordering::Relaxed);
        let (mut buffer, mut stored) = (vec![0; size.clamp(1, 1 << 16) as usize], 0);
        loop {
            let count = source.read(&mut buffer).map_err(blame_bytes)?;
            if count == 0 && stored == size {
                return Ok(Self { start, size, position: 0 });
            }
            if count == 0 || count as u64 > size - stored {
                return Err(io::Error::new(io::ErrorKind::InvalidData, "a file's size is not the stated one"));
            }
            at(start + stored, |file| file.write_all(&buffer[..count])).map_err(|error| {
                io::Error::other(format!("unpacking it into the temporary folder failed ({})", error.kind()))
            })?;
            stored += count as u64;
        }
    }
}

fn at<T>(offset: u64, work: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
    let mut slot = lock(&FILE);
    let file = match &mut *slot {
        Some(file) => file,
        empty => empty.insert(tempfile::tempfile()?),
    };
    file.seek(SeekFrom::Start(offset))?;
    work(file)
}

impl Read for Spooled {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = self.size.saturating_sub(self.position).min(buffer.len() as u64) as usize;
        if wanted == 0 {
            return Ok(0);
        }
        let count = at(self.start + self.position, |file| file.read(&mut buffer[..wanted]))?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Spooled {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
