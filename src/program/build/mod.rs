//! From a program as the organizer described it to a command that starts it.
//!
//! A source is copied into the cache with the files that it names, and compiled there.

mod languages;
mod mentions;
mod snapshot;
mod sources;
mod variants;

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use languages::Places;
pub(crate) use languages::Words;
use snapshot::Snapshot;
use sources::Sources;
pub(crate) use variants::{Variant, Variants};

use super::description::{Build, Code, Companion, SourceLanguage};
use crate::base::text::{escape, shorten};
use crate::base::{Context, Error, Result, fail};
use crate::system::cache::{self, Key};
use crate::system::file::{MIB, tidy};
use crate::system::process::{self, Ending, Job, Limits, TempFolder};

const BUILD_TIME: Duration = Duration::from_secs(600);
const SHOWN_LINES: usize = 25;

pub(crate) struct Built {
    pub(crate) words: Words,
    /// The same for the organizer to type: a script is run from its real place.
    pub(crate) shown_words: Words,
    /// Changes whenever the program's content does. `None` if we cannot know what that is.
    pub(crate) key: Option<Key>,
    /// The top of the copy in the cache, and the real folder that it stands for.
    pub(crate) copy: Option<(PathBuf, PathBuf)>,
    /// Where it starts, if not in the task's folder.
    pub(crate) folder: Option<PathBuf>,
}

pub(crate) fn build(folder: &Path, code: &Code) -> Result<Built> {
    match code {
        Code::Source(build) => from_source(&tidy(folder), build),
        Code::Command { words, files } => {
            let snapshot = files.as_ref().map(|files| Snapshot::of_files(folder, files)).transpose()?;
            let key = snapshot.map(|snapshot| snapshot.key().with_all(words));
            let mut words: Words = words.iter().map(OsString::from).collect();
            if let Some(program) = words.first_mut() {
                if let Some(python) = program.to_str().filter(|name| process::is_python(name)) {
                    *program = languages::tool(&[python])?.into();
                } else if Path::new(program).components().count() > 1 {
                    *program = folder.join(&program).into();
                }
            }
            Ok(Built { shown_words: words.clone(), words, key, copy: None, folder: None })
        }
    }
}

/// Builds one source file, and returns the command that starts it from `folder`.
pub(crate) fn command_for(folder: &Path, source: &Path) -> Result<Vec<OsString>> {
    Ok(from_source(&tidy(folder), &Build::of_file(source))?.shown_words)
}

/// Why the program cannot be built here, if its language is not supported or its compiler not installed.
pub(crate) fn missing_compiler(folder: &Path, code: &Code) -> Option<Error> {
    let Code::Source(build) = code else { return None };
    languages::compile(&Sources::find(folder, build).ok()?, &[], &Places { source: &Path::to_owned, out: folder }).err()
}

/// The files that the program is made of, as far as we can tell.
pub(crate) fn files(folder: &Path, code: &Code) -> Result<Vec<PathBuf>> {
    let folder = &tidy(folder);
    let snapshot = match code {
        Code::Source(build) => Snapshot::of_sources(folder, &Sources::find(folder, build)?, &build.flags)?,
        Code::Command { words, files } => {
            let named =
                words.iter().map(PathBuf::from).filter(|word| word.is_relative() && folder.join(word).is_file());
            Snapshot::of_files(folder, &Vec::from_iter(named.chain(files.iter().flatten().cloned())))?
        }
    };
    Ok(snapshot.real_paths())
}

fn from_source(folder: &Path, build: &Build) -> Result<Built> {
    let sources = Sources::find(folder, build)?;
    let mut snapshot = Snapshot::of_sources(folder, &sources, &build.flags)?;
    let companion = build.companion.as_ref().filter(|companion| snapshot.mentions(companion.word));
    if let Some(Companion { build, places, .. }) = companion.map(Box::as_ref) {
        // A compiled one starts with a single word. A script is its own executable.
        let executable = match &from_source(folder, build)?.words[..] {
            [compiled] => compiled.into(),
            _ => folder.join(&build.paths[0]),
        };
        places.iter().try_for_each(|place| snapshot.add(&executable, &folder.join(place)))?;
    }
    let parts = [folder, &sources.main].into_iter().chain(sources.compiled.iter().map(PathBuf::as_path));
    let key = snapshot
        .key()
        .with_all(parts.map(|path| snapshot.inside(path).into_os_string().into_encoded_bytes()))
        .with_all(&build.flags)
        .with(format!("{:?} {} {}", sources.language, std::env::consts::OS, std::env::consts::ARCH));
    let home = cache::builds()?.join(key.name());
    if !home.is_dir() {
        make(&home, folder, &sources, &snapshot, &build.flags)?;
    }
    let (top, out) = (home.join("src"), home.join("out"));
    let start = |source: &dyn Fn(&Path) -> PathBuf| {
        languages::start(
            &sources,
            snapshot.bytes(&sources.main),
            build.executable.as_deref(),
            &Places { source, out: &out },
        )
    };
    let words = start(&|path| top.join(snapshot.inside(path)))?;
    let runs_in_place = snapshot.is_in_place() && sources.language != SourceLanguage::Make;
    let shown_words = if runs_in_place { start(&|path| from_folder(folder, path))? } else { words.clone() };
    let key = key.with(build.executable.as_deref().unwrap_or_default());
    let folder = companion.map(|_| top.join(snapshot.inside(folder)));
    Ok(Built { words, shown_words, key: Some(key), copy: Some((top, snapshot.root)), folder })
}

fn from_folder(folder: &Path, path: &Path) -> PathBuf {
    Path::new(".").join(path.strip_prefix(folder).unwrap_or(path))
}

/// `home` appears whole or not at all.
fn make(home: &Path, folder: &Path, sources: &Sources, snapshot: &Snapshot, flags: &[String]) -> Result<()> {
    let builds = cache::builds()?;
    cache::create(&builds)?;
    // The lock only saves building twice; where the file system has none, the rename still holds.
    let _lock = File::create(home.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
    if home.is_dir() {
        return Ok(());
    }
    let aside = TempFolder::new_in(&builds, ".")?;
    let (top, out) = (aside.path().join("src"), aside.path().join("out"));
    let copied = |path: &Path| top.join(snapshot.inside(path));
    snapshot.write_to(&top)?;
    cache::create(&out)?;
    cache::create(&copied(folder))?;
    if sources.language == SourceLanguage::Make {
        cache::create(&copied(&sources.main).join("target"))?;
    }
    let job = |folder: PathBuf, words: Words| Job {
        folder: Some(folder),
        ..Job::new(&words[0], &words[1..], Limits::new(BUILD_TIME, 64 * MIB))
    };
    if let Some(words) = languages::compile(sources, flags, &Places { source: &copied, out: &out })? {
        let finished = process::run(&job(copied(folder), words))?;
        if finished.ending != Ending::Exited(0) {
            let real = Places { source: &|path| from_folder(folder, path), out: &std::env::temp_dir() };
            let again =
                languages::compile(sources, flags, &real)?.map(|words| job(folder.to_owned(), words).shell_command());
            let said = in_real_terms(&[finished.stdout, finished.stderr].concat(), &top, &snapshot.root);
            let lines: Vec<_> = said.lines().take(SHOWN_LINES).map(|line| shorten(&escape(line), 200)).collect();
            let (ending, said, command) = (finished.ending.describe(), lines.join("\n  "), again.unwrap_or_default());
            fail!(message!("the compiler {ending}\n  {said}\nto reproduce: {command}", ending, said, command));
        }
    }
    match fs::rename(aside.path(), home) {
        Err(_) if home.is_dir() => Ok(()),
        renamed => renamed.context(|| format!("cannot create {}", home.display())),
    }
}

/// A compiler's or an interpreter's message, pointing to the real files and not to their copy.
pub(crate) fn in_real_terms(message: &[u8], copy: &Path, real: &Path) -> String {
    String::from_utf8_lossy(message).replace(&*copy.join("").to_string_lossy(), &real.join("").to_string_lossy())
}
