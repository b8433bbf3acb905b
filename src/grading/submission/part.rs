//! One thing that was handed in: a folder, an archive or a single file, on the disk or inside a class's archive.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::archive;
use super::entry::{Blob, Content, Entry};
use super::limits::{Budget, Limits, Unreadable};
use crate::base::file_kind::split_archive;
use crate::base::message::Phrase;

pub(crate) struct Part {
    pub(crate) name: String,
    /// The name without that of its owner, where it holds one. It may name a task or an output.
    pub(crate) own_name: Option<String>,
    pub(super) place: Place,
}

pub(super) enum Place {
    Folder(PathBuf),
    PackedFolder(Vec<Entry>),
    /// The error says why it is not read.
    File(Result<Content, Phrase>),
}

impl Part {
    pub(crate) fn at(path: &Path) -> Self {
        let file = || Place::File(Ok(Content::Whole(Blob::File(path.into()))));
        let place = if path.is_dir() { Place::Folder(path.to_owned()) } else { file() };
        Self { name: spell_out(path.file_name().unwrap_or(path.as_os_str())), own_name: None, place }
    }

    pub(crate) fn is_folder(&self) -> bool {
        !matches!(self.place, Place::File(_))
    }

    /// The name of a folder, or that of an archive without its ending. `None` for any other file.
    pub(crate) fn folder_name(&self) -> Option<&str> {
        match &self.place {
            Place::File(Ok(Content::Whole(Blob::File(path)))) if !path.is_file() => None,
            Place::File(_) => split_archive(&self.name).map(|(stem, _)| stem),
            _ => Some(&self.name),
        }
    }

    /// Where it lies, unless that is in an archive.
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Folder(path) => Some(path),
            Place::File(Ok(Content::Whole(Blob::File(path)))) => Some(path),
            _ => None,
        }
    }

    /// The paths of the files in a folder that lies in an archive.
    pub(crate) fn packed_paths(&self) -> impl Iterator<Item = &str> {
        let entries = if let Place::PackedFolder(entries) = &self.place { &entries[..] } else { &[] };
        entries.iter().map(|entry| entry.name.as_str())
    }

    /// What lies directly in a folder or an archive, by name.
    pub(crate) fn children(self, limits: Limits) -> Result<Vec<Self>, Unreadable> {
        let entries = match self.place {
            Place::Folder(folder) => {
                let paths: Result<Vec<_>, _> = fs::read_dir(folder)?.map(|found| found.map(|it| it.path())).collect();
                let mut paths = paths?;
                paths.sort();
                return Ok(paths.iter().map(|path| Self::at(path)).collect());
            }
            Place::PackedFolder(entries) => entries,
            Place::File(content) => {
                let content = content.map_err(|reason| Unreadable::Broken(reason()))?;
                // Listing a zip unpacks nothing, so each person's files count against their own limits later.
                let is_zip = archive::Format::of(&content.head()?) == Some(archive::Format::Zip);
                let archive_bytes = if is_zip { u64::MAX } else { limits.archive_bytes };
                let mut budget = Budget::new(Limits { archive_bytes, depth: usize::MAX, ..limits });
                archive::list(&self.name, content, &mut budget, &|_| true)?
            }
        };
        let (mut children, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for Entry { name, content } in entries {
            match name.trim_start_matches("./").trim_start_matches('/').split_once('/') {
                Some((folder, inner)) => {
                    folders.entry(folder.to_owned()).or_default().push(Entry { name: inner.to_owned(), content })
                }
                None => children.push((name.trim_start_matches("./").to_owned(), Place::File(content))),
            }
        }
        children.extend(folders.into_iter().map(|(name, entries)| (name, Place::PackedFolder(entries))));
        children.sort_by(|(one, _), (other, _)| one.cmp(other));
        Ok(children.into_iter().map(|(name, place)| Self { name, own_name: None, place }).collect())
    }
}

/// A name with each byte that is not UTF-8 written as `\xC8`, so that different names stay different.
fn spell_out(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    let invalid = |bytes: &[u8]| String::from_iter(bytes.iter().map(|byte| format!("\\x{byte:02X}")));
    chunks.map(|chunk| chunk.valid().to_owned() + &invalid(chunk.invalid())).collect()
}
