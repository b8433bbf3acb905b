//! A hash of all that a task's verdicts depend on, so that a verdict is remembered only while it holds.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::assembly::Task;
use crate::program::{Code, Program, build};
use crate::system::cache::Key;
use crate::system::sandbox::Policy;
use crate::system::stamp;

/// With more files in a folder of its programs, a task's verdicts are not remembered.
const MAX_FILES: usize = 50_000;

/// The folders that programs may read. Any file there may be their data, since a program can compute its name.
pub(crate) struct DataFolders {
    /// The canonical paths that are known to be something else, such as a download.
    unrelated: BTreeSet<PathBuf>,
    /// Tasks share folders.
    identities: HashMap<PathBuf, Option<Key>>,
}

impl DataFolders {
    pub(crate) fn without(unrelated: BTreeSet<PathBuf>) -> Self {
        Self { unrelated, identities: HashMap::new() }
    }

    fn identity(&mut self, folder: PathBuf) -> Option<Key> {
        let is_data = |entry: &DirEntry| {
            let is_of_a_tool = [".git", "__pycache__"].iter().any(|name| entry.file_name() == *name);
            entry.depth() == 0 || !is_of_a_tool && !self.unrelated.contains(entry.path())
        };
        let walk = |folder: &PathBuf| {
            let entries = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_data).flatten();
            let files = entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path);
            let files = BTreeSet::from_iter(files.take(MAX_FILES + 1));
            (files.len() <= MAX_FILES).then(|| files.iter().fold(Key::new("folder"), |key, path| stamped(key, path)))
        };
        self.identities.entry(folder).or_insert_with_key(walk).clone()
    }
}

impl Task {
    /// `None` if we cannot know what a program is made of.
    pub(crate) fn identity(&self, data: &mut DataFolders) -> Option<Key> {
        let recipe = &self.recipe;
        let judges = recipe.package.iter().flat_map(|it| &it.output_validators).map(|(judge, _)| judge);
        let programs: Vec<&Program> = recipe.programs().chain(judges).collect();
        if programs.iter().any(|program| matches!(program.code, Code::Command { files: None, .. })) {
            return None;
        }
        let mut read = BTreeSet::from_iter(recipe.configs.iter().cloned());
        read.extend(Some(recipe.folder.join("tasks.toml")).filter(|list| list.is_file()));
        let access = recipe.access();
        let sandbox = if programs.is_empty() { String::new() } else { Policy::new(&access).fingerprint() };
        let mut folders = BTreeSet::from_iter(access.own.into_iter().chain(access.granted));
        folders.extend(recipe.package.as_ref().map(|_| recipe.folder.clone()));
        for Program { code, .. } in programs {
            read.extend(build::files(&recipe.folder, code).ok()?);
            let mains = build::main_files(&recipe.folder, code).into_iter();
            folders.extend(
                mains.filter_map(|main| if main.is_dir() { Some(main) } else { main.parent().map(Into::into) }),
            );
        }
        let key = Key::new("task").with(&self.info.id).with(sandbox);
        let mut key = self.files().ok()?.iter().fold(key, |key, path| stamped(key, path));
        for folder in folders.iter().flat_map(|folder| folder.canonicalize()) {
            key = key.with(data.identity(folder)?.name());
        }
        read.iter().try_fold(key, |key, path| Some(named(key, path).with(fs::read(path).ok()?)))
    }
}

fn named(key: Key, path: &Path) -> Key {
    key.with(path.as_os_str().as_encoded_bytes())
}

fn stamped(key: Key, path: &Path) -> Key {
    named(key, path).with(stamp::of(path).unwrap_or_default())
}
