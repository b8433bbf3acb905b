//! From a program as the organizer described it to one that can start.
//!
//! A source is copied into the cache with the files that it names, and compiled there.

mod builder;
mod languages;
mod mentions;
mod python;
mod snapshot;
mod sources;
mod variants;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(super) use builder::in_real_terms;
use builder::{Builder, SHARED_MEMORY_USERS};
use languages::Places;
use snapshot::Snapshot;
use sources::Sources;
pub(crate) use variants::{Variant, Variants};

use super::description::{Build, Code, Companion, Program, SourceLanguage};
use super::executable::{Executable, Words};
use super::scratch::WorkingFolder;
use crate::base::{Error, Result};
use crate::system::cache::Key;
use crate::system::file::{self, MIB, tidy};
use crate::system::process;
use crate::system::sandbox::{Access, Policy, Sandbox};

/// Extensions of code that a command may run, and that we do not build.
const OTHER_CODE: [&str; 7] = ["js", "mjs", "jar", "rb", "pl", "php", "dll"];

pub(crate) struct Built {
    pub(crate) executable: Executable,
    /// The same as the organizer would start it: a script runs from its real place.
    pub(crate) in_place: Executable,
    /// Changes whenever the program's content does. `None` if we cannot know what that is.
    pub(super) key: Option<Key>,
    /// The top of the copy in the cache, and the real folder that it stands for.
    pub(super) copy: Option<(PathBuf, PathBuf)>,
    /// A file that its source names and the sandbox refuses.
    pub(crate) withheld: Option<PathBuf>,
}

/// Builds a program that starts in `folder`. Besides its own files it has this `access`.
pub(crate) fn build(folder: &Path, program: &Program, access: &Access) -> Result<Built> {
    let build = match &program.code {
        Code::Source(build) => build,
        Code::Command { words, files } => return from_command(folder, program, words, files.as_deref(), access),
    };
    let mut builder = Builder::new(folder, build, access)?;
    let companion = build.companion.as_ref().filter(|companion| builder.snapshot.mentions(companion.word));
    if let Some(Companion { build, places, .. }) = companion.map(Box::as_ref) {
        let executable = executable_file(folder, build, access)?;
        places.iter().try_for_each(|place| builder.snapshot.add(&executable, &builder.folder.join(place)))?;
    }
    let (home, key) = builder.cached()?;
    let words = builder.start(&home, false)?;
    let (sandbox, withheld) = (builder.sandbox_for(Some(&home), &words), &builder.snapshot.withheld);
    let real = companion.map_or(folder.to_owned(), |_| builder.copied(&home, &builder.folder));
    let working = match (&sandbox, companion) {
        (Some(_), Some(_)) => builder.mirror_of_copy(&home),
        _ => working_folder(&real, sandbox.as_ref(), withheld),
    };
    let in_place = Executable::new(builder.start(&home, true)?, WorkingFolder::Real(real), sandbox.clone());
    Ok(Built {
        withheld: withheld.iter().min().filter(|_| sandbox.is_some()).cloned(),
        executable: Executable::new(words, working, sandbox).configured(program),
        in_place: in_place.configured(program),
        key: Some(key.with(build.executable.as_deref().unwrap_or_default())),
        copy: Some((home.join("src"), builder.snapshot.root)),
    })
}

/// A script that starts by itself, with the sandbox that a build of it would have. Nothing is copied.
pub(crate) fn as_it_is(folder: &Path, build: &Build, access: &Access) -> Result<Built> {
    let builder = Builder::new(folder, build, access)?;
    let sandbox = builder.start(folder, true).ok().filter(|_| builder.main_text().starts_with(b"#!"));
    let sandbox = sandbox.map_or(builder.sandbox.clone(), |words| builder.sandbox_for(None, &words));
    let ready = || {
        Executable::new(vec![builder.sources.main.clone().into()], WorkingFolder::Real(folder.into()), sandbox.clone())
    };
    let withheld = builder.snapshot.withheld.iter().min().filter(|_| sandbox.is_some()).cloned();
    Ok(Built { executable: ready(), in_place: ready(), key: None, copy: None, withheld })
}

/// We cannot see what a command is made of, so its own folders are the one that it starts in and those of its scripts.
fn from_command(
    folder: &Path,
    program: &Program,
    line: &[String],
    files: Option<&[PathBuf]>,
    access: &Access,
) -> Result<Built> {
    let mut words: Words = line.iter().map(OsString::from).collect();
    let is_path = Path::new(&line[0]).components().count() > 1;
    if process::is_python(&line[0]) {
        words[0] = languages::tool(&[&line[0]])?.into();
    } else if is_path {
        words[0] = folder.join(&line[0]).into();
    }
    let (scripts, mut access) = (scripts_in(folder, line), access.clone());
    access.own.extend(scripts.iter().filter_map(|path| path.parent()).chain([folder]).map(Path::to_owned));
    access.granted.extend(files.into_iter().flatten().map(|path| folder.join(path)).filter(|path| path.is_dir()));
    let policy = Policy::new(&access);
    let snapshot = files.map(|files| Snapshot::of_files(folder, files, Some(&policy))).transpose()?;
    let shares_memory = scripts
        .iter()
        .filter_map(|path| file::read_file(path, 16 * MIB).ok())
        .any(|text| SHARED_MEMORY_USERS.iter().any(|word| memchr::memmem::find(&text, word.as_bytes()).is_some()));
    let started = if is_path { Some(folder.join(&line[0])) } else { process::find_program(&line[0]) };
    let sandbox = policy.sandbox(folder, &snapshot.as_ref().map_or(Vec::new(), Snapshot::real_paths), shares_memory);
    let sandbox = sandbox.map(|sandbox| policy.with_program(&sandbox, &started.unwrap_or_default()));
    let working = working_folder(folder, sandbox.as_ref(), &[]);
    Ok(Built {
        in_place: Executable::new(words.clone(), WorkingFolder::Real(folder.into()), None).configured(program),
        executable: Executable::new(words, working, sandbox).configured(program),
        key: snapshot.map(|snapshot| snapshot.key().with_all(line).with(policy.fingerprint())),
        copy: None,
        withheld: None,
    })
}

/// The files of code that a command line names.
fn scripts_in(folder: &Path, line: &[String]) -> Vec<PathBuf> {
    let is_code = |end: &str| SourceLanguage::of_extension(end).is_some() || OTHER_CODE.contains(&end);
    let has_code = |word: &&String| word.rsplit_once('.').is_some_and(|(_, end)| is_code(end));
    let words = line[..1].iter().chain(line[1..].iter().filter(has_code));
    words.map(|word| tidy(&folder.join(word))).filter(|path| path.is_file()).collect()
}

/// A confined program may not write to the real folder, so it starts in a mirror, where it may add files. The
/// `withheld` files are there too, so that opening one shows as a refusal.
fn working_folder(folder: &Path, sandbox: Option<&Sandbox>, withheld: &[PathBuf]) -> WorkingFolder {
    let Some(sandbox) = sandbox else { return WorkingFolder::Real(folder.to_owned()) };
    WorkingFolder::mirror(&folder.canonicalize().unwrap_or(folder.to_owned()), sandbox.files.iter().chain(withheld))
}

/// The one file that starts a program: what was compiled, or else the script itself.
fn executable_file(folder: &Path, build: &Build, access: &Access) -> Result<PathBuf> {
    let builder = Builder::new(folder, build, access)?;
    Ok(match &builder.start(&builder.cached()?.0, false)?[..] {
        [compiled] => compiled.into(),
        _ => builder.folder.join(&build.paths[0]),
    })
}

/// The sources, project folders or scripts that the program's description names.
pub(crate) fn main_files(folder: &Path, code: &Code) -> Vec<PathBuf> {
    match code {
        Code::Source(build) => Sources::find(folder, build).map(|sources| sources.compiled).unwrap_or_default(),
        Code::Command { words, .. } => scripts_in(folder, words),
    }
}

/// Why the program cannot be built here, if its language is not supported or its compiler not installed.
pub(crate) fn missing_compiler(folder: &Path, code: &Code) -> Option<Error> {
    let Code::Source(build) = code else { return None };
    if let Some(version) = build.python {
        return languages::python(version).err();
    }
    languages::compile(&Sources::find(folder, build).ok()?, &[], &Places { source: &Path::to_owned, out: folder }).err()
}

/// The files that the program is made of, as far as we can tell.
pub(crate) fn files(folder: &Path, code: &Code) -> Result<Vec<PathBuf>> {
    let folder = &tidy(folder);
    let snapshot = match code {
        Code::Source(build) => Snapshot::of_sources(folder, &Sources::find(folder, build)?, &build.flags, None)?,
        Code::Command { words, files } => {
            let named = words.iter().map(PathBuf::from).filter(|it| it.is_relative() && folder.join(it).is_file());
            Snapshot::of_files(folder, &Vec::from_iter(named.chain(files.iter().flatten().cloned())), None)?
        }
    };
    Ok(snapshot.real_paths())
}
