//! A hash of all that a task's verdicts depend on, so that a verdict is remembered only while it holds.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::assembly::Task;
use crate::base::file_kind::split_archive;
use crate::program::{Code, Program, build};
use crate::system::cache::Key;
use crate::system::stamp;

/// With more files beside its programs, a task's verdicts are not remembered.
const MAX_FILES: usize = 50_000;
/// The tables, results and notes that an organizer keeps in the contest's folder.
const PAPERS: [&str; 8] = ["csv", "tsv", "xlsx", "ods", "json", "html", "xml", "pdf"];

impl Task {
    /// `None` if we cannot know what a program is made of. The canonical `unrelated` paths, such as a download, are
    /// known not to be the programs' data.
    pub(crate) fn identity(&self, unrelated: &[PathBuf]) -> Option<Key> {
        let recipe = &self.recipe;
        let judges = recipe.package.iter().flat_map(|it| &it.output_validators).map(|(judge, _)| judge);
        let programs: Vec<&Program> = recipe.programs().chain(judges).collect();
        if programs.iter().any(|program| matches!(program.code, Code::Command { files: None, .. })) {
            return None;
        }
        let mut read = BTreeSet::from_iter(recipe.configs.iter().cloned());
        read.extend(Some(recipe.folder.join("tasks.toml")).filter(|list| list.is_file()));
        // A program may also compute the name of any file that it is allowed to read.
        let access = recipe.access();
        let mut folders = BTreeSet::from_iter(access.own.into_iter().chain(access.granted));
        folders.extend(recipe.package.as_ref().map(|_| recipe.folder.clone()));
        for Program { code, .. } in programs {
            read.extend(build::files(&recipe.folder, code).ok()?);
            let mains = build::main_files(&recipe.folder, code).into_iter();
            folders.extend(
                mains.filter_map(|main| if main.is_dir() { Some(main) } else { main.parent().map(Into::into) }),
            );
        }
        let mut stamped = BTreeSet::from_iter(self.files().ok()?);
        let top = recipe.folders.contest.canonicalize().ok();
        for folder in folders.iter().flat_map(|folder| folder.canonicalize()) {
            let is_data = |path: &Path| path == folder || may_be_data(path, top.as_deref(), unrelated);
            let entries = WalkDir::new(&folder).follow_links(true).into_iter().filter_entry(|it| is_data(it.path()));
            let files = entries.flatten().filter(|entry| entry.file_type().is_file());
            stamped.extend(files.map(|file| file.into_path()).take(MAX_FILES + 1));
        }
        (stamped.len() <= MAX_FILES).then_some(())?;
        let named = |key: Key, path: &Path| key.with(path.as_os_str().as_encoded_bytes());
        let key = stamped.iter().fold(Key::new("task").with(&self.info.id), |key, path| {
            named(key, path).with(stamp::of(path).unwrap_or_default())
        });
        read.iter().try_fold(key, |key, path| Some(named(key, path).with(fs::read(path).ok()?)))
    }
}

/// False for what changes from one grading to the next, in the contest's `top` folder or in any.
fn may_be_data(path: &Path, top: Option<&Path>, unrelated: &[PathBuf]) -> bool {
    let name = path.file_name().map(OsStr::to_string_lossy).unwrap_or_default();
    let is_paper = || PAPERS.iter().any(|end| path.extension() == Some(end.as_ref())) || split_archive(&name).is_some();
    !(name.starts_with('.')
        || name == "__pycache__"
        || unrelated.iter().any(|other| other == path)
        || path.parent() == top && is_paper())
}
