//! Remembering which files in a contestant's folder odjudge wrote, so that one made by hand is never lost.
//!
//! The list lies in that folder and not in the cache, because pupils carry the folder between computers.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use crate::base::{Context, Result, message};
use crate::system::{file, save};

const FILE_NAME: &str = ".odjudge-saved.lock";
/// Then follows a line with the hash of each file.
const HEADING: &str = "odjudge saved files, format 1\n";

/// It is locked while it is open, so two runs at once cannot undo each other's better output.
pub(super) struct SavedFiles {
    list: File,
    text: String,
}

impl SavedFiles {
    pub(super) fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let open = || -> std::io::Result<_> {
            let mut list = File::options().read(true).append(true).create(true).open(&path)?;
            // Some network drives have no locks.
            let (_, mut bytes) = (list.lock(), Vec::new());
            list.read_to_end(&mut bytes)?;
            Ok(Self { list, text: String::from_utf8_lossy(&bytes).into_owned() })
        };
        open().context(|| message!("cannot write {name}", name = file::name(&path)))
    }

    pub(super) fn has(&self, bytes: &[u8]) -> bool {
        self.text.contains(blake3::hash(bytes).to_hex().as_str())
    }

    /// Replaces whatever is at `path`.
    pub(super) fn save(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        if !self.has(bytes) {
            let line = format!("{}{}\n", if self.text.is_empty() { HEADING } else { "" }, blake3::hash(bytes));
            self.list.write_all(line.as_bytes()).context(|| message!("cannot write {name}", name = FILE_NAME))?;
            self.text += &line;
        }
        save::replace(path, bytes)
    }
}
