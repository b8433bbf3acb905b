//! Copying a program's files to a folder, and compiling them there.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::languages::{self, Places};
use super::snapshot::Snapshot;
use super::sources::Sources;
use crate::base::text::{escape, shorten};
use crate::base::{Context, Result, fail};
use crate::program::description::{Build, SourceLanguage};
use crate::program::executable::{Executable, Invocation, Words};
use crate::program::scratch::WorkingFolder;
use crate::system::cache::{self, Key};
use crate::system::file::{MIB, tidy};
use crate::system::process::interrupt::{create_folders, put};
use crate::system::process::{Ending, Job, Limits, TempFolder};

const BUILD_TIME: Duration = Duration::from_secs(600);
const SHOWN_LINES: usize = 25;

/// One program's sources, read once. A build has a home folder, with their copy in `src` and its products in `out`.
pub(super) struct Builder {
    /// The real folder in which the program and its compiler expect to start.
    pub(super) folder: PathBuf,
    pub(super) build: Build,
    pub(super) sources: Sources,
    pub(super) snapshot: Snapshot,
}

impl Builder {
    /// Runs nothing.
    pub(super) fn new(folder: &Path, build: &Build) -> Result<Self> {
        let folder = tidy(folder);
        let mut sources = Sources::find(&folder, build)?;
        let mut snapshot = Snapshot::of_sources(&folder, &sources, &build.flags)?;
        if let Some(renamed) = languages::proper_name(&sources, snapshot.bytes(&sources.main)) {
            snapshot.add(&sources.main, &renamed)?;
            sources.compiled.retain(|path| *path != sources.main);
            sources.compiled.push(renamed.clone());
            sources.main = renamed;
        }
        Ok(Self { folder, build: build.clone(), sources, snapshot })
    }

    pub(super) fn main_text(&self) -> &[u8] {
        self.snapshot.bytes(&self.sources.main)
    }

    /// Where the build in `home` has its copy of a real path.
    pub(super) fn copied(&self, home: &Path, path: &Path) -> PathBuf {
        home.join("src").join(self.snapshot.inside(path))
    }

    /// The build's home in the cache, made if it is missing, and its key. A home appears whole or not at all.
    pub(super) fn cached(&self) -> Result<(PathBuf, Key)> {
        let parts = [&self.folder, &self.sources.main].into_iter().chain(&self.sources.compiled);
        let key = (self.snapshot.key())
            .with_all(parts.map(|path| self.snapshot.inside(path).into_os_string().into_encoded_bytes()))
            .with_all(&self.build.flags)
            .with(format!("{:?} {} {}", self.sources.language, std::env::consts::OS, std::env::consts::ARCH));
        let builds = cache::builds()?;
        let home = builds.join(key.name());
        // The lock only saves building twice; where the file system has none, the rename still holds.
        let lock = || File::create(home.with_extension("lock")).and_then(|file| file.lock().map(|()| file));
        let _lock = (!home.is_dir()).then(lock);
        if !home.is_dir() {
            let aside = TempFolder::new_in(&builds, ".")?;
            self.compile(aside.path(), None, |words| words)?;
            let renamed = fs::rename(aside.path(), &home).or_else(|error| home.is_dir().then_some(()).ok_or(error));
            renamed.context(|| format!("cannot create {}", home.display()))?;
        }
        Ok((home, key))
    }

    /// Builds in `home`, with another `main_text` if one is given. `adjust` may change the compiler's command.
    pub(super) fn compile(&self, home: &Path, main_text: Option<&[u8]>, adjust: impl Fn(Words) -> Words) -> Result<()> {
        let (out, main) = (home.join("out"), self.copied(home, &self.sources.main));
        self.snapshot.write_to(&home.join("src"))?;
        main_text.map(|text| put(&main, text)).transpose()?;
        let target = (self.sources.language == SourceLanguage::Make).then(|| main.join("target"));
        for folder in [out.clone(), self.copied(home, &self.folder)].into_iter().chain(target) {
            create_folders(&folder).context(|| format!("cannot make {}", folder.display()))?;
        }
        let places = Places { source: &|path| self.copied(home, path), out: &out };
        let words = languages::compile(&self.sources, &self.build.flags, &places)?;
        words.map_or(Ok(()), |words| self.run_compiler(home, adjust(words)))
    }

    /// Runs one step of the build in `home`.
    pub(super) fn run_compiler(&self, home: &Path, words: Words) -> Result<()> {
        let limits = Limits::new(BUILD_TIME, 64 * MIB);
        let compiler = Executable::new(words, WorkingFolder::Real(self.copied(home, &self.folder)));
        let finished = compiler.run(&Invocation::default(), limits)?.finished;
        if finished.ending == Ending::Exited(0) {
            return Ok(());
        }
        let real = Places { source: &|path| self.as_typed(path), out: &std::env::temp_dir() };
        let again = languages::compile(&self.sources, &self.build.flags, &real)?.unwrap_or(compiler.words);
        let command = Job { folder: Some(self.folder.clone()), ..Job::new(&again[0], &again[1..], limits) };
        let said = in_real_terms(&[finished.stdout, finished.stderr].concat(), &home.join("src"), &self.snapshot.root);
        let lines: Vec<_> = said.lines().take(SHOWN_LINES).map(|line| shorten(&escape(line), 200)).collect();
        let (ending, said, command) = (finished.ending.describe(), lines.join("\n  "), command.shell_command());
        fail!(message!("the compiler {ending}\n  {said}\nto reproduce: {command}", ending, said, command))
    }

    /// The command that starts the build in `home`. With `in_place`, a script runs from where it really is.
    pub(super) fn start(&self, home: &Path, in_place: bool) -> Result<Words> {
        let in_place = in_place && self.snapshot.is_in_place() && self.sources.language != SourceLanguage::Make;
        let source = |path: &Path| if in_place { self.as_typed(path) } else { self.copied(home, path) };
        let places = Places { source: &source, out: &home.join("out") };
        languages::start(&self.sources, self.main_text(), self.build.executable.as_deref(), &places)
    }

    fn as_typed(&self, path: &Path) -> PathBuf {
        let path = self.snapshot.origin(path);
        Path::new(".").join(path.strip_prefix(&self.folder).unwrap_or(path))
    }
}

/// A compiler's or an interpreter's message, pointing to the real files and not to their copy.
pub(crate) fn in_real_terms(message: &[u8], copy: &Path, real: &Path) -> String {
    String::from_utf8_lossy(message).replace(&*copy.join("").to_string_lossy(), &real.join("").to_string_lossy())
}
