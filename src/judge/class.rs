//! Finding the contestants in a folder: each subfolder or archive is one.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::submission::{Layout, Submission, is_clutter, is_hidden, split_archive};
use crate::base::text::{escape, normalize_name};
use crate::base::{Context, Message, Result, fail, message};
use crate::system::file;

pub(crate) struct Class {
    /// At least one. A folder and archives of one name are one contestant.
    pub(crate) paths_by_name: BTreeMap<String, Vec<PathBuf>>,
    pub(crate) ungraded: Vec<Ungraded>,
}

/// Something in the class's folder that is nobody's submission.
pub(crate) struct Ungraded {
    pub(crate) warning: Message,
    pub(crate) may_hold_output: bool,
}

impl Class {
    /// `own_paths` are the organizer's files and folders, which may lie among the contestants'.
    pub(crate) fn find(folder: &Path, own_paths: &[&Path], layout: &Layout) -> Result<Self> {
        if folder.is_file() {
            let name = file::name(folder);
            match split_archive(&name) {
                Some(_) => {
                    fail!("{name} is an archive; unpack it and grade the folder, or `score` it if it is one person's")
                }
                None => fail!("{name} is a file; give the folder that has a subfolder or a zip for each contestant"),
            }
        }
        let own_paths: Vec<_> = own_paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = paths.context(|| format!("cannot read {}", file::name(folder)))?;
        paths.sort();
        let mut class = Self { paths_by_name: BTreeMap::new(), ungraded: Vec::new() };
        for path in paths {
            let file_name = spell_out(path.file_name().unwrap_or_default());
            if is_clutter(&file_name) || path.canonicalize().is_ok_and(|path| own_paths.contains(&path)) {
                continue;
            }
            let archive_stem = split_archive(&file_name).filter(|_| path.is_file()).map(|(stem, _)| stem);
            let name = if path.is_dir() { Some(&*file_name) } else { archive_stem };
            let may_hold_output = name.is_some() || layout.may_hold_output(&file_name);
            let shown = escape(&file_name);
            let warning = match name {
                _ if is_hidden(&file_name) && !may_hold_output => continue,
                _ if is_hidden(&file_name) => message!("{name} is hidden, and is not graded", name = shown),
                None => message!("{name} is neither a folder nor a zip, and is not graded", name = shown),
                Some(name) => {
                    class.paths_by_name.entry(normalize_name(name)).or_default().push(path);
                    continue;
                }
            };
            class.ungraded.push(Ungraded { warning, may_hold_output });
        }
        if class.paths_by_name.is_empty() {
            fail!("{} holds no contestant; each needs a subfolder or a zip", file::name(folder));
        }
        Ok(class)
    }

    /// Warnings that what is graded under `name` may not be one person's, or not under their real name.
    pub(crate) fn doubts_about(&self, name: &str, submission: Option<&Submission>, layout: &Layout) -> Vec<Message> {
        let paths = &self.paths_by_name[name];
        let folders = paths.iter().filter(|path| path.is_dir()).count();
        let mut doubts = Vec::new();
        if paths.iter().any(|path| path.file_name().is_some_and(|name| name.to_str().is_none())) {
            doubts.push(message!("the name is not in UTF-8, so it matches no roster or times file; rename it"));
        }
        if folders > 1 {
            doubts.push(message!(
                "{folders} folders whose names differ only in spacing or in how accents are stored are graded as one \
                 person; if they are different people's, rename one",
                folders
            ));
        }
        let may_be_bulk = folders == 0 || self.paths_by_name.len() == 1;
        let homes = submission.filter(|_| may_be_bulk).map(|submission| submission.homes(layout)).unwrap_or_default();
        if let [first, second, ..] = &homes[..] {
            doubts.push(message!(
                "outputs from {count} places, such as {first} and {second}, are graded as one person's; \
                 if this is the whole class, unpack it and grade the folder that holds the contestants",
                count = homes.len(),
                first,
                second
            ));
        }
        doubts
    }
}

/// A name with each byte that is not UTF-8 written as `\xC8`, so that different names stay different.
fn spell_out(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    let invalid = |bytes: &[u8]| String::from_iter(bytes.iter().map(|byte| format!("\\x{byte:02X}")));
    chunks.map(|chunk| chunk.valid().to_owned() + &invalid(chunk.invalid())).collect()
}
