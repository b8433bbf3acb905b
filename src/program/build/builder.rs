//! Copying a program's files to a folder, and compiling them there.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::languages::{self, Places};
use super::python;
use super::snapshot::{Snapshot, paths_in_flags};
use super::sources::Sources;
use crate::base::text::{escape, shorten};
use crate::base::{Context, Message, Result, fail, message};
use crate::parts::Invocation;
use crate::program::description::{Build, SourceLanguage};
use crate::program::executable::{Executable, Words};
use crate::program::scratch::WorkingFolder;
use crate::system::cache::{self, Key};
use crate::system::file::{MIB, tidy};
use crate::system::process::interrupt::{create_folders, put};
use crate::system::process::{self, Ending, Job, Limits, TempFolder};
use crate::system::sandbox::{self, Access, Policy, Sandbox};

const BUILD_LIMITS: Limits = Limits::new(Duration::from_secs(600), 64 * MIB);
/// Keeps the tools from trying the network and their caches.
const CONFINED_COMPILER_ENV: [(&str, &str); 3] =
    [("CARGO_NET_OFFLINE", "true"), ("CCACHE_DISABLE", "1"), ("RUSTC_WRAPPER", "")];
/// The words by which a source shows that its processes share memory.
pub(super) const SHARED_MEMORY_USERS: [&str; 5] = ["multiprocessing", "ProcessPool", "joblib", "sem_open", "shm_open"];
const SHOWN_LINES: usize = 25;

/// One program's sources, read once. A build has a home folder, with their copy in `src` and its products in `out`.
pub(super) struct Builder {
    /// The real folder in which the program and its compiler expect to start.
    pub(super) folder: PathBuf,
    pub(super) build: Build,
    pub(super) sources: Sources,
    pub(super) snapshot: Snapshot,
    policy: Policy,
    /// What the program and its compiler have in common. `None` where programs are not confined.
    pub(super) sandbox: Option<Sandbox>,
}

impl Builder {
    /// Runs nothing.
    pub(super) fn new(folder: &Path, build: &Build, access: &Access) -> Result<Self> {
        let folder = tidy(folder);
        let mut sources = Sources::find(&folder, build)?;
        let mut access = access.clone();
        let homes =
            sources.compiled.iter().filter_map(|path| if path.is_dir() { Some(&**path) } else { path.parent() });
        access
            .own
            .extend(homes.chain(sources.extras.iter().filter_map(|path| header_folder(path))).map(Path::to_owned));
        access.granted.extend(paths_in_flags(&folder, &build.flags));
        access.granted.extend(sources.extras.iter().filter(|path| path.is_dir()).cloned());
        let policy = Policy::new(&access);
        let mut snapshot = Snapshot::of_sources(&folder, &sources, &build.flags, Some(&policy))?;
        if let Some(renamed) = languages::proper_name(&sources, snapshot.bytes(&sources.main)) {
            snapshot.add(&sources.main, &renamed)?;
            sources.compiled.retain(|path| *path != sources.main);
            sources.compiled.push(renamed.clone());
            sources.main = renamed;
        }
        let shares_memory = SHARED_MEMORY_USERS.iter().any(|word| snapshot.mentions(word));
        let sandbox =
            policy.sandbox(&folder, &[snapshot.real_paths(), snapshot.in_place.clone()].concat(), shares_memory);
        let mut build = build.clone();
        if sources.language == SourceLanguage::Cpp && snapshot.mentions("testlib.h") {
            // On Windows it would demand `\r\n`, and our files have the same bytes everywhere.
            let is_chosen = build.flags.iter().any(|flag| flag.contains("FOR_WINDOWS"));
            build.flags.extend((!is_chosen).then(|| "-DFOR_LINUX".to_owned()));
        }
        Ok(Self { folder, build, sources, snapshot, policy, sandbox })
    }

    /// The sandbox in which these `words` start the build in `home`.
    pub(super) fn sandbox_for(&self, home: Option<&Path>, words: &Words) -> Option<Sandbox> {
        let mut sandbox = self.sandbox.clone()?;
        sandbox.tools.extend(home.map(Path::to_owned));
        // What a build has made may be a link to anything.
        let is_installed = !home.is_some_and(|home| Path::new(&words[0]).starts_with(home));
        Some(if is_installed { self.policy.with_program(&sandbox, Path::new(&words[0])) } else { sandbox })
    }

    /// A fresh folder that stands for the copy of [`Self::folder`] in `home`.
    pub(super) fn mirror_of_copy(&self, home: &Path) -> WorkingFolder {
        let files = Vec::from_iter(self.snapshot.places().map(|path| self.copied(home, path)));
        WorkingFolder::mirror(&self.copied(home, &self.folder), &files)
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
            .with(self.policy.fingerprint())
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
            // An export's build notes where it has made a cache of its own.
            let former = aside.path().to_owned();
            drop(aside);
            if home.join(cache::LAYOUT).exists() {
                process::link(&home, &former).context(|| format!("cannot create {}", former.display()))?;
            }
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
        let Some(words) = words else { return Ok(()) };
        if self.sources.language == SourceLanguage::Cargo && self.sandbox.is_some() {
            // Downloading needs the network, and runs none of the project's code. The build reports what is missing.
            let fetch =
                vec![words[0].clone(), "fetch".into(), "--manifest-path".into(), main.join("Cargo.toml").into()];
            Executable::new(fetch, WorkingFolder::Real(out), None).run(&Invocation::default(), BUILD_LIMITS)?;
        }
        self.run_compiler(home, adjust(words))
    }

    /// Runs one step of the build in `home`.
    pub(super) fn run_compiler(&self, home: &Path, words: Words) -> Result<()> {
        let sandbox = self.sandbox_for(None, &words).map(|it| Sandbox { build_folder: Some(home.to_owned()), ..it });
        let mut compiler = Executable::new(words, WorkingFolder::Real(self.copied(home, &self.folder)), sandbox);
        if compiler.sandbox.is_some() {
            compiler.env.extend(CONFINED_COMPILER_ENV.map(|(name, value)| (name.into(), value.into())));
        }
        let finished = compiler.run(&Invocation::default(), BUILD_LIMITS)?.finished;
        if finished.ending == Ending::Exited(0) {
            return Ok(());
        }
        let real = Places { source: &|path| self.as_typed(path), out: &std::env::temp_dir() };
        let again = languages::compile(&self.sources, &self.build.flags, &real)?.unwrap_or(compiler.words);
        let command = Job { folder: Some(self.folder.clone()), ..Job::new(&again[0], &again[1..], BUILD_LIMITS) };
        let said = in_real_terms(&[finished.stdout, finished.stderr].concat(), &home.join("src"), &self.snapshot.root);
        let lines: Vec<_> = said.lines().take(SHOWN_LINES).map(|line| shorten(&escape(line), 200)).collect();
        let is_refused = !self.snapshot.withheld.is_empty() || sandbox::shows_refusal(said.as_bytes());
        let (ending, mut said, command): (_, Message, _) =
            (finished.ending.describe(), lines.join("\n  ").into(), command.shell_command());
        if is_refused && self.sandbox.is_some() {
            said = message!("{said}\n{advice}", said, advice = sandbox::advice());
        }
        fail!(message!("the compiler {ending}\n  {said}\nto reproduce: {command}", ending, said, command))
    }

    /// The command that starts the build in `home`. With `in_place`, a script runs from where it really is.
    pub(super) fn start(&self, home: &Path, in_place: bool) -> Result<Words> {
        let is_built_there = matches!(self.sources.language, SourceLanguage::Make | SourceLanguage::BuildRun);
        let in_place = in_place && self.snapshot.is_in_place() && !is_built_there;
        let source = |path: &Path| if in_place { self.as_typed(path) } else { self.copied(home, path) };
        let places = Places { source: &source, out: &home.join("out") };
        let mut words = languages::start(&self.sources, self.main_text(), self.build.executable.as_deref(), &places)?;
        if self.sources.language == SourceLanguage::Java && self.sandbox.is_some() {
            // Java does not read `TMPDIR`.
            words.insert(1, "-Djava.io.tmpdir=/proc/self/cwd".into());
        }
        if !in_place && words.len() == 2 && self.is_plain_python(Path::new(&words[0])) {
            // A version manager's shim takes far longer to start than Python does.
            let shim = Some(Path::new(&words[0])).filter(|path| path.parent().is_some_and(|it| it.ends_with("shims")));
            words[0] = shim.and_then(process::interpreter_behind).map_or(words[0].clone(), Into::into);
            words.insert(1, "-S".into());
        }
        Ok(words)
    }

    fn is_plain_python(&self, interpreter: &Path) -> bool {
        let modules = || self.snapshot.places().filter(|path| path.extension().is_some_and(|end| end == "py"));
        let is_own = |name: &str| modules().any(|path| *path == self.sources.main.with_file_name(format!("{name}.py")));
        let is_plain =
            |path| str::from_utf8(self.snapshot.bytes(path)).is_ok_and(|text| python::is_plain(text, is_own));
        self.sources.language == SourceLanguage::Python
            && interpreter.file_stem().and_then(|name| name.to_str()).is_some_and(process::is_python)
            && modules().chain([&self.sources.main]).all(|path| is_plain(path))
    }

    fn as_typed(&self, path: &Path) -> PathBuf {
        let path = self.snapshot.origin(path);
        Path::new(".").join(path.strip_prefix(&self.folder).unwrap_or(path))
    }
}

/// The folder of a listed header or module, which may name its neighbours.
fn header_folder(path: &Path) -> Option<&Path> {
    let extension = path.extension()?.to_str()?;
    path.parent().filter(|_| ["h", "hpp"].contains(&extension) || SourceLanguage::of_extension(extension).is_some())
}

/// A compiler's or an interpreter's message, pointing to the real files and not to their copy.
pub(crate) fn in_real_terms(message: &[u8], copy: &Path, real: &Path) -> String {
    String::from_utf8_lossy(message).replace(&*copy.join("").to_string_lossy(), &real.join("").to_string_lossy())
}
