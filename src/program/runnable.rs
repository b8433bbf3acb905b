//! One of a task's programs: built when it is first needed, with a command that shows each of its faults again.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::build::{self, Built};
use super::description::Program;
use super::executable::Invocation;
use crate::base::text::escape;
use crate::base::{Context, Error, Result};
use crate::system::cache::Key;
use crate::system::process::{Ending, Finished};
use crate::system::threads::lock;

/// A batch does not compile a broken program for every output, and a server does try again.
const RETRY_BUILD_AFTER: Duration = Duration::from_secs(60);
const SHOWN_LINES: usize = 8;

pub(crate) struct Runnable {
    /// Such as "the judge judge.py".
    pub(crate) title: String,
    folder: PathBuf,
    pub(crate) description: Program,
    built: Mutex<Option<(Instant, Result<Arc<Built>>)>>,
}

impl Runnable {
    pub(crate) fn new(role: &str, folder: &Path, program: &Program) -> Self {
        let title = format!("the {role} `{}`", escape(&program.name()));
        Self { title, folder: folder.to_owned(), description: program.clone(), built: Mutex::new(None) }
    }

    fn built(&self) -> Result<Arc<Built>> {
        let mut state = lock(&self.built);
        match &*state {
            // The cache may have been cleared under a running server.
            Some((_, Ok(built))) if built.copy.as_ref().is_none_or(|(copy, _)| copy.exists()) => Ok(built.clone()),
            Some((when, Err(error))) if when.elapsed() < RETRY_BUILD_AFTER => Err(error.clone()),
            _ => {
                let built = build::build(&self.folder, &self.description).map(Arc::new);
                let built = built.context(|| format!("cannot build {}", self.title));
                state.insert((Instant::now(), built)).1.clone()
            }
        }
    }

    pub(crate) fn missing_compiler(&self) -> Option<Error> {
        build::missing_compiler(&self.folder, &self.description.code)
    }

    /// Where to remember what this program did for `purpose`; `None` if that would not be safe.
    pub(crate) fn key(&self, purpose: &str) -> Result<Option<Key>> {
        let (built, Program { args, limits, .. }) = (self.built()?, &self.description);
        let setting = format!("{:?}", (args, &built.executable.env, limits));
        Ok(built.key.clone().map(|key| key.with(purpose).with(setting)))
    }

    /// `Err` only if it could not be built or started.
    pub(crate) fn run(&self, call: &Invocation) -> Result<Finished> {
        let built = self.built()?;
        let mut finished = built.executable.run(call, self.description.limits).context(|| &self.title)?.finished;
        if let Some((copy, real)) = built.copy.as_ref().filter(|_| !finished.stderr.is_empty()) {
            finished.stderr = build::in_real_terms(&finished.stderr, copy, real).into_bytes();
        }
        Ok(finished)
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

    /// `what` it did wrong, the end of its stderr, and a command that shows it again.
    pub(crate) fn fault(&self, call: &Invocation, finished: &Finished, what: impl Display) -> Error {
        let said: String = finished.stderr_tail(SHOWN_LINES).lines().flat_map(|line| ["\n  ", line]).collect();
        if call.is_throwaway {
            return Error::new(format_args!("{} {what}{said}", self.title));
        }
        let again = self.built().and_then(|built| built.in_place.shell_command(call));
        let again = again.unwrap_or_else(|error| format!("impossible, {error}"));
        Error::new(format_args!("{} {what}{said}\nto reproduce: {again}", self.title))
    }
}
