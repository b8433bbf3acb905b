//! A program's files, read once. The same bytes are hashed and built, so an edit made meanwhile
//! cannot put a build under the wrong hash.
//!
//! We read them with our own rights, so a file is taken only if the sandbox's policy allows the program to have it.
//! Without a policy all are taken, which is for listing them.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::mentions::{Finder, absolute_paths};
use super::sources::{Sources, files_under};
use crate::base::{Context, Result, fail};
use crate::program::description::SourceLanguage;
use crate::system::cache::Key;
use crate::system::file::{self, MIB, tidy};
use crate::system::process;
use crate::system::process::interrupt::put;
use crate::system::sandbox::Policy;

const MAX_FILE_BYTES: u64 = 1024 * MIB;

pub(super) struct Snapshot {
    /// The nearest folder above all of it, so that moving a contest changes no hash.
    pub(super) root: PathBuf,
    /// By the place where the program expects each.
    files: BTreeMap<PathBuf, Saved>,
    /// The files that it names by an absolute path, and may have.
    pub(super) in_place: Vec<PathBuf>,
    /// The files that it names, and may not have.
    pub(super) withheld: Vec<PathBuf>,
}

struct Saved {
    bytes: Vec<u8>,
    from: PathBuf,
}

impl Snapshot {
    pub(super) fn of_files(folder: &Path, paths: &[PathBuf], policy: Option<&Policy>) -> Result<Self> {
        let mut snapshot =
            Self { root: tidy(folder), files: BTreeMap::new(), in_place: Vec::new(), withheld: Vec::new() };
        for path in paths.iter().map(|path| tidy(&folder.join(path))) {
            snapshot.add_all(&path, &path, policy)?;
        }
        Ok(snapshot)
    }

    pub(super) fn of_sources(
        folder: &Path,
        sources: &Sources,
        flags: &[String],
        policy: Option<&Policy>,
    ) -> Result<Self> {
        let listed = || sources.compiled.iter().chain(&sources.extras);
        let mut snapshot = Self::of_files(folder, &Vec::from_iter(listed().cloned()), policy)?;
        if sources.main.is_file() && !snapshot.files.contains_key(&sources.main) {
            fail!("{} is one of the contest's secrets, not a program", file::name(&sources.main));
        }
        let is_project =
            matches!(sources.language, SourceLanguage::Cargo | SourceLanguage::Make | SourceLanguage::BuildRun);
        if !is_project && sources.language != SourceLanguage::Executable {
            snapshot.add_mentioned(folder, sources, flags, policy)?;
        }
        // A compiler is told where the others are; a script or a project must find them beside it.
        let home = if is_project { Some(&*sources.main) } else { sources.main.parent() };
        if is_project || matches!(sources.language, SourceLanguage::Python | SourceLanguage::Script) {
            for path in listed().filter(|path| **path != sources.main) {
                if let Some((home, name)) = home.zip(path.file_name()) {
                    snapshot.add_all(path, &home.join(name), policy)?;
                }
            }
        }
        Ok(snapshot)
    }

    fn add_mentioned(
        &mut self,
        folder: &Path,
        sources: &Sources,
        flags: &[String],
        policy: Option<&Policy>,
    ) -> Result<()> {
        let in_flags = paths_in_flags(folder, flags);
        let homes = sources.compiled.iter().chain(&sources.extras).filter_map(|path| path.parent());
        let searched: Vec<_> = homes.chain([folder]).chain(in_flags.iter().map(PathBuf::as_path)).collect();

        let mut finder = Finder::default();
        let mut waiting: Vec<_> =
            self.files.keys().chain(in_flags.iter().filter(|path| path.is_file())).cloned().collect();
        let mut visited = std::collections::HashSet::new();
        while let Some(path) = waiting.pop() {
            if !visited.insert(path.clone()) {
                continue;
            }
            if !self.files.contains_key(&path) && policy.is_some_and(|policy| !policy.allows_named(&path)) {
                self.withheld.push(path);
                continue;
            }
            self.add(&path, &path)?;
            let text = &self.files[&path].bytes;
            if let Some(language) = language_of_text(&path, text, sources) {
                let mut folders: Vec<_> = path.parent().into_iter().chain(searched.iter().copied()).collect();
                folders.dedup();
                waiting.extend(finder.mentioned(text, language, &folders));
                for path in absolute_paths(text, language) {
                    if policy.is_none_or(|policy| policy.allows_named(&path)) {
                        self.in_place.push(path);
                    } else if !Policy::is_system_file(&path) {
                        self.withheld.push(path);
                    }
                }
            }
        }
        Ok(())
    }

    /// A file, or a folder with all in it.
    fn add_all(&mut self, from: &Path, to: &Path, policy: Option<&Policy>) -> Result<()> {
        let is_allowed = |file: &PathBuf| policy.is_none_or(|policy| policy.allows_listed(from, file));
        for file in files_under(from)?.into_iter().filter(is_allowed) {
            let below = file.strip_prefix(from).unwrap_or(&file);
            self.add(&file, &tidy(&to.join(below)))?;
        }
        Ok(())
    }

    pub(super) fn add(&mut self, from: &Path, to: &Path) -> Result<()> {
        while !to.starts_with(&self.root) && self.root.pop() {}
        if self.files.get(to).is_none_or(|saved| saved.from != from) {
            let bytes = file::read(from, MAX_FILE_BYTES)?.to_vec();
            self.files.insert(to.to_owned(), Saved { bytes, from: from.to_owned() });
        }
        Ok(())
    }

    pub(super) fn bytes(&self, path: &Path) -> &[u8] {
        self.files.get(path).map_or(&[], |saved| &saved.bytes)
    }

    /// The real file that is at this place in a copy.
    pub(super) fn origin<'a>(&'a self, path: &'a Path) -> &'a Path {
        self.files.get(path).map_or(path, |saved| &saved.from)
    }

    pub(super) fn mentions(&self, word: &str) -> bool {
        self.files.values().any(|saved| memchr::memmem::find(&saved.bytes, word.as_bytes()).is_some())
    }

    pub(super) fn real_paths(&self) -> Vec<PathBuf> {
        self.files.values().map(|saved| saved.from.clone()).collect()
    }

    /// Where the program expects its files.
    pub(super) fn places(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.keys()
    }

    /// Whether the program also works from where its files really are.
    pub(super) fn is_in_place(&self) -> bool {
        self.files.iter().all(|(path, saved)| *path == saved.from)
    }

    /// Where `path` is in a copy, from the copy's top.
    pub(super) fn inside(&self, path: &Path) -> PathBuf {
        let below = path.strip_prefix(&self.root).unwrap_or(path);
        below.components().filter(|part| matches!(part, Component::Normal(_))).collect()
    }

    pub(super) fn key(&self) -> Key {
        let with_file = |key: Key, (path, saved): (&PathBuf, &Saved)| {
            key.with(self.inside(path).as_os_str().as_encoded_bytes()).with(&saved.bytes)
        };
        Key::new("snapshot").with(self.files.iter().fold(Key::new("files"), with_file).name())
    }

    pub(super) fn write_to(&self, top: &Path) -> Result<()> {
        for (path, saved) in &self.files {
            let copy = top.join(self.inside(path));
            put(&copy, &saved.bytes)?;
            // A script or a Makefile may start it.
            if saved.bytes.starts_with(b"#!") || process::is_executable(&saved.from) {
                process::make_executable(&copy).context(|| format!("cannot write {}", copy.display()))?;
            }
        }
        Ok(())
    }
}

/// The files and folders that a compiler's flags name, as in `-I lib`.
pub(super) fn paths_in_flags(folder: &Path, flags: &[String]) -> Vec<PathBuf> {
    let names = flags.iter().map(|flag| flag.trim_start_matches("-I").trim_start_matches("-L"));
    names.filter(|name| !name.is_empty()).map(|name| tidy(&folder.join(name))).filter(|path| path.exists()).collect()
}

/// `None` for data, in which no names are looked for.
fn language_of_text(path: &Path, text: &[u8], sources: &Sources) -> Option<SourceLanguage> {
    let extension = path.extension().and_then(|end| end.to_str()).unwrap_or_default();
    let first_line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    match SourceLanguage::of_extension(extension) {
        None if first_line.starts_with(b"#!") => {
            let is_python = String::from_utf8_lossy(first_line).contains("py");
            Some(if is_python { SourceLanguage::Python } else { SourceLanguage::Script })
        }
        None if ["h", "hpp", "hh", "hxx", "inc", "inl", "tpp", "ipp"].contains(&extension) => Some(SourceLanguage::Cpp),
        None if path == sources.main || path.extension() == sources.main.extension() && !extension.is_empty() => {
            Some(sources.language)
        }
        language => language,
    }
}
