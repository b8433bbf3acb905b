//! Which files a program is made of, and in what language.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::{Context, Result, fail};
use crate::program::description::{Build, PythonVersion, SourceLanguage};
use crate::system::file::{self, tidy};

/// Every path is absolute and has no `.` or `..` in it.
pub(super) struct Sources {
    pub(super) language: SourceLanguage,
    pub(super) python: Option<PythonVersion>,
    /// The file to start, or the project's folder.
    pub(super) main: PathBuf,
    /// With the main one.
    pub(super) compiled: Vec<PathBuf>,
    /// Files and folders that the program expects beside its main source.
    pub(super) extras: Vec<PathBuf>,
}

impl Sources {
    pub(super) fn find(folder: &Path, build: &Build) -> Result<Self> {
        let is_folder = build.language == Some(SourceLanguage::BuildRun);
        let locate = |path: &PathBuf| if is_folder { Ok(tidy(&folder.join(path))) } else { complete(folder, path) };
        let mut compiled = build.paths.iter().map(locate).collect::<Result<Vec<_>>>()?;
        let mut extras: Vec<_> = build.files.iter().map(|path| tidy(&folder.join(path))).collect();
        extras.extend(compiled.extract_if(.., |path| path.extension().is_some_and(|end| end == "h" || end == "hpp")));
        let is_entry = |path: &&PathBuf| match build.entry.as_deref().filter(|_| compiled.len() > 1) {
            Some(entry) => [path.file_name(), path.file_stem()].contains(&Some(entry.as_ref())),
            None => true,
        };
        let Some(main) = compiled.iter().find(is_entry).cloned() else {
            fail!(
                "none of its sources is the one to start{}",
                build.entry.as_ref().map_or(String::new(), |entry| format!(", `{entry}`"))
            )
        };
        let language = build.language.or_else(|| language_of(&main)).unwrap_or(SourceLanguage::Unsupported);
        for (_, path) in build.sources_for.iter().filter(|(only, _)| *only == language) {
            compiled.push(complete(folder, path)?);
        }
        let headers = build.headers_for.iter().filter(|(only, _)| *only == language);
        extras.extend(headers.map(|(_, path)| tidy(&folder.join(path))));
        Ok(Self { language, python: build.python, main, compiled, extras })
    }
}

/// Pisek names a program without its extension. A source is preferred to what was compiled from it.
fn complete(folder: &Path, written: &Path) -> Result<PathBuf> {
    let path = tidy(&folder.join(written));
    if path.extension().is_some() && path.exists() {
        return Ok(path);
    }
    let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else { return Ok(path) };
    let is_meant = |other: &PathBuf| other.file_stem() == Some(name) || other.file_name() == Some(name);
    let mut found: Vec<_> =
        fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_meant).collect();
    let is_source = |path: &PathBuf| language_of(path).is_some_and(|language| language != SourceLanguage::Executable);
    if found.len() > 1 && found.iter().any(is_source) {
        found.retain(is_source);
    }
    found.sort();
    match &found[..] {
        [] => fail!("there is no {} with any extension", file::name(&path)),
        [only] => Ok(only.clone()),
        [first, second, ..] => fail!("both {} and {} could be meant", file::name(first), file::name(second)),
    }
}

fn language_of(path: &Path) -> Option<SourceLanguage> {
    if let Some(language) = path.extension().and_then(|end| SourceLanguage::of_extension(end.to_str()?)) {
        return Some(language);
    }
    if path.is_dir() {
        let projects = [("Cargo.toml", SourceLanguage::Cargo), ("Makefile", SourceLanguage::Make)];
        return projects.into_iter().find(|(mark, _)| path.join(mark).is_file()).map(|(_, language)| language);
    }
    let mut head = [0; 4];
    fs::File::open(path).and_then(|mut file| file.read_exact(&mut head)).ok()?;
    match &head {
        [b'#', b'!', ..] => Some(SourceLanguage::Script),
        b"\x7FELF" | b"\xCF\xFA\xED\xFE" | [b'M', b'Z', ..] => Some(SourceLanguage::Executable),
        _ => None,
    }
}

/// `path` itself, or the files below it without what git or a build left there.
pub(super) fn files_under(path: &Path) -> Result<Vec<PathBuf>> {
    let is_skipped = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0 && entry.file_type().is_dir() && [".git", "target", "__pycache__"].contains(&&*name)
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(path).follow_links(true).into_iter().filter_entry(|entry| !is_skipped(entry)) {
        let entry = entry.context(|| format!("cannot read {}", file::name(path)))?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}
