//! From a program as the organizer described it to one that can start.
//!
//! A source is copied into the cache with the files that it names, and compiled there.

mod builder;
mod languages;
mod mentions;
mod snapshot;
mod sources;
mod variants;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use builder::Builder;
pub(super) use builder::in_real_terms;
use languages::Places;
use snapshot::Snapshot;
use sources::Sources;
pub(crate) use variants::{Variant, Variants};

use super::description::{Build, Code, Companion, Program};
use super::executable::{Executable, Words};
use super::scratch::WorkingFolder;
use crate::base::{Error, Result};
use crate::system::cache::Key;
use crate::system::file::tidy;
use crate::system::process;

pub(crate) struct Built {
    pub(crate) executable: Executable,
    /// The same as the organizer would start it: a script runs from its real place.
    pub(crate) in_place: Executable,
    /// Changes whenever the program's content does. `None` if we cannot know what that is.
    pub(super) key: Option<Key>,
    /// The top of the copy in the cache, and the real folder that it stands for.
    pub(super) copy: Option<(PathBuf, PathBuf)>,
}

/// Builds a program that starts in `folder`.
pub(crate) fn build(folder: &Path, program: &Program) -> Result<Built> {
    let ready = |words, folder: &Path| Executable::new(words, WorkingFolder::Real(folder.into())).configured(program);
    let build = match &program.code {
        Code::Source(build) => build,
        Code::Command { words, files } => {
            let snapshot = files.as_ref().map(|files| Snapshot::of_files(folder, files)).transpose()?;
            let (key, words) = (snapshot.map(|snapshot| snapshot.key().with_all(words)), command(folder, words)?);
            let (executable, in_place) = (ready(words.clone(), folder), ready(words, folder));
            return Ok(Built { executable, in_place, key, copy: None });
        }
    };
    let mut builder = Builder::new(folder, build)?;
    let companion = build.companion.as_ref().filter(|companion| builder.snapshot.mentions(companion.word));
    if let Some(Companion { build, places, .. }) = companion.map(Box::as_ref) {
        let executable = executable_file(folder, build)?;
        places.iter().try_for_each(|place| builder.snapshot.add(&executable, &builder.folder.join(place)))?;
    }
    let (home, key) = builder.cached()?;
    let folder = companion.map_or(folder.to_owned(), |_| builder.copied(&home, &builder.folder));
    Ok(Built {
        executable: ready(builder.start(&home, false)?, &folder),
        in_place: ready(builder.start(&home, true)?, &folder),
        key: Some(key.with(build.executable.as_deref().unwrap_or_default())),
        copy: Some((home.join("src"), builder.snapshot.root)),
    })
}

/// A command line that can start from any folder.
fn command(folder: &Path, words: &[String]) -> Result<Words> {
    let mut words: Words = words.iter().map(OsString::from).collect();
    if let Some(python) = words[0].to_str().filter(|name| process::is_python(name)) {
        words[0] = languages::tool(&[python])?.into();
    } else if Path::new(&words[0]).components().count() > 1 {
        words[0] = folder.join(&words[0]).into();
    }
    Ok(words)
}

/// The one file that starts a program: what was compiled, or else the script itself.
fn executable_file(folder: &Path, build: &Build) -> Result<PathBuf> {
    let builder = Builder::new(folder, build)?;
    Ok(match &builder.start(&builder.cached()?.0, false)?[..] {
        [compiled] => compiled.into(),
        _ => builder.folder.join(&build.paths[0]),
    })
}

/// Why the program cannot be built here, if its language is not supported or its compiler not installed.
pub(super) fn missing_compiler(folder: &Path, code: &Code) -> Option<Error> {
    let Code::Source(build) = code else { return None };
    languages::compile(&Sources::find(folder, build).ok()?, &[], &Places { source: &Path::to_owned, out: folder }).err()
}

/// The files that the program is made of, as far as we can tell.
pub(crate) fn files(folder: &Path, code: &Code) -> Result<Vec<PathBuf>> {
    let folder = &tidy(folder);
    let snapshot = match code {
        Code::Source(build) => Snapshot::of_sources(folder, &Sources::find(folder, build)?, &build.flags)?,
        Code::Command { words, files } => {
            let named = words.iter().map(PathBuf::from).filter(|it| it.is_relative() && folder.join(it).is_file());
            Snapshot::of_files(folder, &Vec::from_iter(named.chain(files.iter().flatten().cloned())))?
        }
    };
    Ok(snapshot.real_paths())
}
