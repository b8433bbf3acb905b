//! Building a program with another text of its main source, away from the organizer's folder.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::{Context, Result, fail};
use crate::program::{Build, Code, SourceLanguage, build};
use crate::system::file::{self, MIB, tidy};
use crate::system::process::TempFolder;
use crate::system::process::interrupt::{create_folders, put};

pub(super) struct Variants {
    pub(super) language: Option<SourceLanguage>,
    pub(super) text: Vec<u8>,
    build: Build,
    /// The nearest folder above all the files.
    root: PathBuf,
    folder: PathBuf,
    main: PathBuf,
    files: Vec<PathBuf>,
}

/// A built variant, which is removed when this is dropped.
pub(super) struct Variant {
    pub(super) words: Vec<OsString>,
    home: Option<PathBuf>,
}

impl Drop for Variant {
    fn drop(&mut self) {
        if let Some(home) = &self.home {
            let _ = (fs::remove_dir_all(home), fs::remove_file(home.with_extension("lock")));
        }
    }
}

impl Variants {
    pub(super) fn of(folder: &Path, build: &Build) -> Result<Self> {
        let files = build::files(folder, &Code::Source(Box::new(build.clone())))?;
        let named = tidy(&folder.join(&build.paths[0]));
        let Some(main) = files.iter().find(|path| **path == named || path.with_extension("") == named).cloned() else {
            fail!("{} is not one source file", file::name(&named))
        };
        let mut root = tidy(folder);
        while !files.iter().all(|path| path.starts_with(&root)) && root.pop() {}
        Ok(Self {
            language: main.extension().and_then(|end| SourceLanguage::of_extension(end.to_str()?)),
            text: file::read(&main, 16 * MIB)?.to_vec(),
            build: build.clone(),
            folder: tidy(folder),
            root,
            main,
            files,
        })
    }

    pub(super) fn build(&self, text: &[u8]) -> Result<Variant> {
        let scratch = TempFolder::new()?;
        let copy = |path: &Path| scratch.path().join(path.strip_prefix(&self.root).unwrap_or(path));
        for path in &self.files {
            let copied = create_folders(copy(path).parent().unwrap_or(path)).and_then(|()| fs::copy(path, copy(path)));
            copied.context(|| format!("cannot copy {}", file::name(path)))?;
        }
        put(&copy(&self.main), text)?;
        // Its own key in the cache, which is thus ours to remove.
        let mark = scratch.path().join(".variant");
        put(&mark, scratch.path().as_os_str().as_encoded_bytes())?;
        let mut build = self.build.clone();
        build.paths[0] = copy(&self.main);
        build.files.push(mark);
        let built = build::build(&copy(&self.folder), &Code::Source(Box::new(build)))?;
        Ok(Variant { words: built.words, home: built.copy.and_then(|(top, _)| Some(top.parent()?.to_owned())) })
    }
}
