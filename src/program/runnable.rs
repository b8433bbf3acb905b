//! One of a task's programs: built when it is first needed, with a command that shows each of its faults again.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::build::{self, Built};
use super::description::Program;
use super::executable::Execution;
use crate::base::text::escape;
use crate::base::{Context, Error, Result};
use crate::parts::Invocation;
use crate::system::cache::Key;
use crate::system::file;
use crate::system::process::{Ending, Finished};
use crate::system::sandbox::{self, Access, quotes_refusal, shows_refusal};
use crate::system::threads::lock;

/// A batch does not compile a broken program for every output, and a server does try again.
const RETRY_BUILD_AFTER: Duration = Duration::from_secs(60);
const SHOWN_LINES: usize = 8;
/// How the languages report a file that is not there, as a refused one is not in a program's copy.
const MISSING_FILE: [&str; 4] = ["No such file", "NotFound", "NoSuchFile", "ENOENT"];

pub(crate) struct Runnable {
    /// Such as "the judge judge.py".
    pub(crate) title: String,
    folder: PathBuf,
    access: Access,
    pub(crate) description: Program,
    built: Mutex<Option<(Instant, Result<Arc<Built>>)>>,
}

impl Runnable {
    pub(crate) fn new(role: &str, folder: &Path, access: Access, program: &Program) -> Self {
        let title = format!("the {role} `{}`", escape(&program.name()));
        Self { title, folder: folder.to_owned(), access, description: program.clone(), built: Mutex::new(None) }
    }

    fn built(&self) -> Result<Arc<Built>> {
        let mut state = lock(&self.built);
        match &*state {
            // The cache may have been cleared under a running server.
            Some((_, Ok(built))) if built.copy.as_ref().is_none_or(|(copy, _)| copy.exists()) => Ok(built.clone()),
            Some((when, Err(error))) if when.elapsed() < RETRY_BUILD_AFTER => Err(error.clone()),
            _ => {
                let built = build::build(&self.folder, &self.description, &self.access).map(Arc::new);
                built.iter().filter_map(|built| built.withheld.as_ref()).for_each(|path| self.warn_of(path));
                let built = built.context(|| format!("cannot build {}", self.title));
                state.insert((Instant::now(), built)).1.clone()
            }
        }
    }

    /// A program may go on without a refused file and without a word, as one in C++ does.
    fn warn_of(&self, withheld: &Path) {
        let advice = "`readable` in tasks.toml grants any folder but the contest's secrets";
        let (title, name) = (&self.title, file::name(withheld));
        sandbox::warn(format!("{title} names {name}, which the sandbox keeps from it; {advice}").into());
    }

    pub(crate) fn missing_compiler(&self) -> Option<Error> {
        build::missing_compiler(&self.folder, &self.description.code)
    }

    /// Whether one of its main sources has this text in it.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        let mut sources = build::main_files(&self.folder, &self.description.code).into_iter();
        sources.any(|path| std::fs::read(path).is_ok_and(|it| memchr::memmem::find(&it, text.as_bytes()).is_some()))
    }

    /// Builds it now, so that a fault shows before it is needed.
    pub(crate) fn prepare(&self) -> Result<()> {
        self.built().map(drop)
    }

    /// Where to remember what this program did for `purpose`; `None` if that would not be safe.
    pub(crate) fn key(&self, purpose: &str) -> Result<Option<Key>> {
        let (built, Program { args, limits, .. }) = (self.built()?, &self.description);
        let setting = format!("{:?}", (args, &built.executable.env, limits));
        Ok(built.key.clone().map(|key| key.with(purpose).with(setting)))
    }

    /// `Err` if it could not be built or started, or if the sandbox has refused it something: its result is then
    /// not what its author meant, whatever its exit code.
    pub(crate) fn execute(&self, call: &Invocation) -> Result<Execution> {
        let built = self.built()?;
        let mut execution = built.executable.run(call, self.description.limits).context(|| &self.title)?;
        let finished = &mut execution.finished;
        if let Some((copy, real)) = built.copy.as_ref().filter(|_| !finished.stderr.is_empty()) {
            finished.stderr = build::in_real_terms(&finished.stderr, copy, real).into_bytes();
        }
        // A judge may only be quoting a contestant.
        if built.executable.sandbox.is_some() && shows_refusal(&finished.stderr) && !call.has_file_with(quotes_refusal)
        {
            return Err(self.fault(call, finished, format_args!("was refused something, and {}", finished.ending)));
        }
        Ok(execution)
    }

    /// [`Self::execute`], where the files that it leaves do not matter.
    pub(crate) fn run(&self, call: &Invocation) -> Result<Finished> {
        Ok(self.execute(call)?.finished)
    }

    /// Runs a program that has to exit with 0, and hands its stdout to `read`, whose error completes
    /// a sentence about the program.
    pub(crate) fn read<T>(&self, call: &Invocation, read: impl FnOnce(Vec<u8>) -> Result<T, String>) -> Result<T> {
        let mut finished = self.run(call)?;
        if finished.ending != Ending::Exited(0) {
            return Err(self.fault(call, &finished, finished.ending));
        }
        read(std::mem::take(&mut finished.stdout)).map_err(|breach| self.fault(call, &finished, breach))
    }

    /// [`Self::report`] of a failure, with a word about the sandbox unless the program shows another cause.
    pub(crate) fn fault(&self, call: &Invocation, finished: &Finished, what: impl Display) -> Error {
        let said = String::from_utf8_lossy(&finished.stderr);
        let is_terse = matches!(finished.ending, Ending::Exited(_) | Ending::Killed(_)) && said.lines().count() <= 2;
        let is_suspect = is_terse || shows_refusal(&finished.stderr) || MISSING_FILE.iter().any(|it| said.contains(it));
        let is_suspect =
            |built: Arc<Built>| built.executable.sandbox.is_some() && (is_suspect || built.withheld.is_some());
        let advice = self.built().is_ok_and(is_suspect).then(|| format!("\n{}", sandbox::advice()));
        self.report(call, finished, what, &advice.unwrap_or_default())
    }

    /// `what` it did, the end of its stderr, any `advice`, and a command that shows it again.
    pub(crate) fn report(&self, call: &Invocation, finished: &Finished, what: impl Display, advice: &str) -> Error {
        let said: String = finished.stderr_tail(SHOWN_LINES).lines().flat_map(|line| ["\n  ", line]).collect();
        let said = said + advice;
        if call.is_throwaway {
            return Error::new(format_args!("{} {what}{said}", self.title));
        }
        let again = self.built().and_then(|built| built.in_place.shell_command(call));
        let again = again.unwrap_or_else(|error| format!("impossible, {error}"));
        Error::new(format_args!("{} {what}{said}\nto reproduce: {again}", self.title))
    }
}
