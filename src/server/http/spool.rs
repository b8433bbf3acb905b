//! Bytes on their way in or out. Large ones wait in a nameless temporary file, so that slow
//! clients cost no memory and a killed server leaves nothing behind.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex};

use axum::body::Bytes;

use crate::base::{Context, Result};
use crate::server::workers::run_blocking;
use crate::system::threads::lock;

const PIECE_BYTES: usize = 256 << 10;

/// Bytes in memory or in a temporary file. Clones share them.
#[derive(Clone)]
pub(crate) enum Spool {
    Memory(Bytes),
    File(Arc<Mutex<File>>, u64),
}

impl Spool {
    /// Keeps the bytes, in a file if they are many. This blocks.
    pub(crate) fn of(mut bytes: Vec<u8>) -> Result<Self> {
        if bytes.len() <= PIECE_BYTES {
            bytes.shrink_to_fit();
            return Ok(Self::Memory(bytes.into()));
        }
        Ok(Self::File(Arc::new(Mutex::new(append(None, &bytes)?)), bytes.len() as u64))
    }

    pub(crate) fn len(&self) -> u64 {
        match self {
            Self::Memory(bytes) => bytes.len() as u64,
            Self::File(_, length) => *length,
        }
    }

    /// All the bytes. This blocks.
    pub(crate) fn read_all(&self) -> Result<Bytes> {
        self.read(0, self.len())
    }

    /// Some of the bytes from `offset` on.
    pub(crate) async fn piece_at(&self, offset: u64) -> Result<Bytes> {
        let (spool, length) = (self.clone(), (self.len() - offset).min(PIECE_BYTES as u64));
        match self {
            Self::Memory(_) => spool.read(offset, length),
            Self::File(..) => run_blocking(move || spool.read(offset, length)).await,
        }
    }

    fn read(&self, offset: u64, length: u64) -> Result<Bytes> {
        match self {
            Self::Memory(bytes) => Ok(bytes.slice(offset as usize..(offset + length) as usize)),
            Self::File(file, _) => {
                let (mut file, mut bytes) = (lock(file), vec![0; length as usize]);
                let read = file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes));
                read.map(|()| bytes.into()).context(|| "cannot read a temporary file")
            }
        }
    }
}

/// A spool that is being filled.
#[derive(Default)]
pub(crate) struct SpoolWriter {
    file: Option<File>,
    pending: Vec<u8>,
    length: u64,
}

impl SpoolWriter {
    pub(crate) async fn push(&mut self, bytes: &[u8]) -> Result<()> {
        self.pending.extend_from_slice(bytes);
        self.length += bytes.len() as u64;
        if self.pending.len() > PIECE_BYTES {
            let (file, pending) = (self.file.take(), std::mem::take(&mut self.pending));
            self.file = Some(run_blocking(move || append(file, &pending)).await?);
        }
        Ok(())
    }

    pub(crate) async fn finish(self) -> Result<Spool> {
        let Self { file, pending, length } = self;
        if file.is_none() {
            return Ok(Spool::Memory(pending.into()));
        }
        Ok(Spool::File(Arc::new(Mutex::new(run_blocking(move || append(file, &pending)).await?)), length))
    }
}

fn append(file: Option<File>, bytes: &[u8]) -> Result<File> {
    let write = |mut file: File| -> io::Result<File> { file.write_all(bytes).map(|()| file) };
    let written = file.map_or_else(tempfile::tempfile, Ok).and_then(write);
    written.context(|| format!("cannot write a temporary file in {}", std::env::temp_dir().display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn bytes_of_any_length_come_back_unchanged() {
        for length in [0, 1, PIECE_BYTES, PIECE_BYTES + 1, 3 * PIECE_BYTES + 5] {
            let bytes: Vec<u8> = (0..length).map(|index| (index % 251) as u8).collect();
            let mut writer = SpoolWriter::default();
            for chunk in bytes.chunks(100_003) {
                writer.push(chunk).await.unwrap();
            }
            for spool in [writer.finish().await.unwrap(), Spool::of(bytes.clone()).unwrap()] {
                let mut pieces = Vec::new();
                while (pieces.len() as u64) < spool.len() {
                    pieces.extend(spool.piece_at(pieces.len() as u64).await.unwrap());
                }
                assert!(pieces == bytes && spool.read_all().unwrap() == bytes, "{length}");
            }
        }
    }
}
