//! Running one of the organizer's programs, and saying how to run it again when it fails.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::build::{self, Built, Words};
use super::description::Program;
use crate::base::text::escape;
use crate::base::{Context, Error, Result};
use crate::system::cache::{self, Key};
use crate::system::file::MIB;
use crate::system::process::{self, Ending, Finished, Job, Limits, TempFolder};
use crate::system::threads::lock;

/// A batch does not compile a broken program for every output, and a server does try again.
const RETRY_BUILD_AFTER: Duration = Duration::from_secs(60);
const SHOWN_LINES: usize = 8;
/// How much may be written to stderr under any `output_limit`. Only its two ends are kept.
const MAX_LOG_BYTES: u64 = 1024 * MIB;
/// The variable that makes Python walk a set of strings in the same order in every run.
const FIXED_HASH_SEED: [&str; 2] = ["PYTHONHASHSEED", "0"];

/// A program that is built when it is first needed.
pub(crate) struct Runnable {
    /// Such as "the judge judge.py".
    pub(crate) title: String,
    folder: PathBuf,
    pub(crate) description: Program,
    built: Mutex<Option<(Instant, Result<Arc<Built>>)>>,
}

/// What a protocol hands to a program.
#[derive(Default)]
pub(crate) struct Invocation<'a> {
    pub(crate) args: Vec<Argument<'a>>,
    pub(crate) env: Vec<(&'static str, Argument<'a>)>,
    /// As a file, since fast readers map it or ask for its size.
    pub(crate) stdin: Option<Argument<'a>>,
    /// Lowers the program's own limit.
    pub(crate) time_limit: Option<Duration>,
    /// Nobody will repeat it, so a fault keeps no files as evidence.
    pub(crate) is_throwaway: bool,
}

pub(crate) enum Argument<'a> {
    Text(OsString),
    /// The path of a file with this name and content.
    File(&'static str, &'a [u8]),
}

impl Argument<'_> {
    pub(crate) fn text(text: impl Display) -> Self {
        Self::Text(text.to_string().into())
    }
}

impl<'a> Invocation<'a> {
    pub(crate) fn with(args: Vec<Argument<'a>>) -> Self {
        Self { args, ..Self::default() }
    }

    pub(crate) fn on_input(args: &[String], input: &'a [u8]) -> Self {
        Self { stdin: Some(Argument::File("input", input)), ..Self::with(args.iter().map(Argument::text).collect()) }
    }

    /// With a time limit, it is for an input that is tried once and dropped.
    pub(crate) fn throwaway(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, is_throwaway: time_limit.is_some(), ..self }
    }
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
                let built = build::build(&self.folder, &self.description.code).map(Arc::new);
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
        let Program { args, env, limits, .. } = &self.description;
        let limits = format!("{:?}", (limits.cpu, limits.wall, limits.memory_bytes, limits.output_bytes));
        let env = FIXED_HASH_SEED.into_iter().chain(env.iter().flat_map(|(name, value)| [&**name, value]));
        Ok(self.built()?.key.clone().map(|key| key.with(purpose).with_all(args).with_all(env).with(limits)))
    }

    /// `Err` only if it could not be built or started.
    pub(crate) fn run(&self, call: &Invocation) -> Result<Finished> {
        let built = self.built()?;
        let mut scratch = None;
        let job = self.job(&built, &built.words, call, |name, bytes| {
            let folder = match &mut scratch {
                Some(folder) => folder,
                none => none.insert(TempFolder::new()?),
            };
            let path = folder.path().join(name);
            std::fs::write(&path, bytes).context(|| format!("cannot write {}", path.display()))?;
            Ok(path)
        })?;
        let mut finished = process::run(&job).context(|| &self.title)?;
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
        let job = self.built().and_then(|built| self.job(&built, &built.shown_words, call, cache::keep_evidence));
        let again = job.map_or_else(|error| format!("impossible, {error}"), |job| job.shell_command());
        Error::new(format_args!("{} {what}{said}\nto reproduce: {again}", self.title))
    }

    fn job(
        &self,
        built: &Built,
        words: &Words,
        call: &Invocation,
        mut save: impl FnMut(&str, &[u8]) -> Result<PathBuf>,
    ) -> Result<Job> {
        let mut spell = |argument: &Argument| match argument {
            Argument::Text(text) => Ok(text.clone()),
            Argument::File(name, bytes) => save(name, bytes).map(OsString::from),
        };
        let Program { args, env, limits, .. } = &self.description;
        let limits = Limits {
            cpu: Some(limits.cpu),
            memory: limits.memory_bytes,
            log: Some(limits.output_bytes.max(MAX_LOG_BYTES)),
            ..Limits::new(limits.wall.min(call.time_limit.unwrap_or(Duration::MAX)), limits.output_bytes)
        };
        let mut job = Job::new(&words[0], words[1..].iter().cloned().chain(args.iter().map(OsString::from)), limits);
        job.folder = Some(built.folder.as_ref().unwrap_or(&self.folder).clone());
        job.env.push(FIXED_HASH_SEED.map(OsString::from).into());
        job.env.extend(env.iter().map(|(name, value)| (name.into(), value.into())));
        for argument in &call.args {
            job.args.push(spell(argument)?);
        }
        for (name, value) in &call.env {
            job.env.push((name.into(), spell(value)?));
        }
        if let Some(stdin) = &call.stdin {
            job.stdin = Some(spell(stdin)?.into());
        }
        Ok(job)
    }
}
