//! Finding the contestants in a folder: each subfolder or zip is one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::submission::{is_clutter, is_zip_name};
use crate::base::text::{escape, normalize_name};
use crate::base::{Context, Result, fail, file};

pub(crate) struct Class {
    /// At least one. A folder and a zip of one name are one contestant.
    pub(crate) paths_by_name: BTreeMap<String, Vec<PathBuf>>,
    pub(crate) warnings: Vec<String>,
}

impl Class {
    /// `own_paths` are the organizer's files and folders, which may lie among the contestants'.
    pub(crate) fn find(folder: &Path, own_paths: &[&Path]) -> Result<Self> {
        let own_paths: Vec<_> = own_paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let paths = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = paths.context(|| format!("cannot read {}", file::name(folder)))?;
        paths.sort();
        let mut class = Self { paths_by_name: BTreeMap::new(), warnings: Vec::new() };
        for path in paths {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if is_clutter(&file_name) || path.canonicalize().is_ok_and(|path| own_paths.contains(&path)) {
                continue;
            }
            let name = if path.is_dir() {
                &file_name
            } else if path.is_file() && is_zip_name(&file_name) {
                &file_name[..file_name.len() - ".zip".len()]
            } else {
                class.warnings.push(format!("{} is neither a folder nor a zip, and is not graded", escape(&file_name)));
                continue;
            };
            class.paths_by_name.entry(normalize_name(name)).or_default().push(path);
        }
        if class.paths_by_name.is_empty() {
            fail!("{} holds no contestant; each needs a subfolder or a zip", file::name(folder));
        }
        Ok(class)
    }
}
