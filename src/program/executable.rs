//! A program that is ready to start, and one run of it. Every task's program, compiler, mutant and contestant's
//! program runs through here.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::description::Program;
use super::scratch::{Scratch, WorkingFolder};
use crate::base::{Context, Result};
use crate::system::cache;
use crate::system::file;
use crate::system::process::interrupt::{create_folders, put};
use crate::system::process::{self, Finished, Job, Limits};

/// A program and its arguments.
pub(crate) type Words = Vec<OsString>;

pub(crate) struct Executable {
    pub(crate) words: Words,
    pub(crate) env: Vec<(OsString, OsString)>,
    folder: WorkingFolder,
}

/// What a program is handed for one run.
#[derive(Default)]
pub(crate) struct Invocation<'a> {
    pub(crate) args: Vec<Argument<'a>>,
    pub(crate) env: Vec<(&'static str, Argument<'a>)>,
    /// As a file, since fast readers map it or ask for its size.
    pub(crate) stdin: Option<Argument<'a>>,
    /// A file to put into a fresh working folder.
    pub(crate) input_file: Option<(&'a Path, &'a [u8])>,
    /// A file that it is to write there, whose folder is made for it.
    pub(crate) output_file: Option<&'a Path>,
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

/// A finished run, with the files that it left.
pub(crate) struct Execution {
    pub(crate) finished: Finished,
    scratch: Scratch,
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

impl Executable {
    pub(crate) fn new(words: Words, folder: WorkingFolder) -> Self {
        // Makes Python walk a set of strings in the same order in every run.
        Self { words, env: vec![("PYTHONHASHSEED".into(), "0".into())], folder }
    }

    /// With the arguments and variables that the organizer gave the program.
    pub(super) fn configured(mut self, program: &Program) -> Self {
        self.words.extend(program.args.iter().map(OsString::from));
        self.env.extend(program.env.iter().map(|(name, value)| (name.into(), value.into())));
        self
    }

    /// `Err` only if it could not be started.
    pub(crate) fn run(&self, call: &Invocation, limits: Limits) -> Result<Execution> {
        let scratch = Scratch::new(&self.folder)?;
        let give = |path: PathBuf, bytes: &[u8]| put(&path, bytes).map(|()| path);
        let root = scratch.root.path();
        let mut job = self.job(call, limits, |name, bytes| give(root.join(format!(".odjudge-{name}")), bytes))?;
        call.input_file.map(|(name, bytes)| give(scratch.working.join(name), bytes)).transpose()?;
        if let Some(parent) = call.output_file.and_then(Path::parent) {
            create_folders(&scratch.working.join(parent)).context(|| format!("cannot make {}", file::name(parent)))?;
        }
        (job.folder, job.scratch) = (Some(scratch.working.clone()), Some(root.to_owned()));
        job.limits.scratch = limits.scratch.map(|limit| limit.saturating_add(process::bytes_in(root)));
        Ok(Execution { finished: process::run(&job)?, scratch })
    }

    /// A line for the shell that repeats the run. The files that it was given are kept in the cache.
    pub(super) fn shell_command(&self, call: &Invocation) -> Result<String> {
        let (WorkingFolder::Real(folder) | WorkingFolder::Mirror(folder, _) | WorkingFolder::Excerpt(folder, _)) =
            &self.folder;
        let job = self.job(call, Limits::default(), cache::keep_evidence)?;
        Ok(Job { folder: Some(folder.clone()), ..job }.shell_command())
    }

    fn job(
        &self,
        call: &Invocation,
        limits: Limits,
        mut save: impl FnMut(&str, &[u8]) -> Result<PathBuf>,
    ) -> Result<Job> {
        let mut spell = |argument: &Argument| match argument {
            Argument::Text(text) => Ok(text.clone()),
            Argument::File(name, bytes) => save(name, bytes).map(OsString::from),
        };
        let limits = Limits { wall: limits.wall.min(call.time_limit.unwrap_or(Duration::MAX)), ..limits };
        let mut job = Job { env: self.env.clone(), ..Job::new(&self.words[0], &self.words[1..], limits) };
        for argument in &call.args {
            job.args.push(spell(argument)?);
        }
        for (name, value) in &call.env {
            job.env.push((name.into(), spell(value)?));
        }
        job.stdin = call.stdin.as_ref().map(spell).transpose()?.map(PathBuf::from);
        Ok(job)
    }
}

impl Execution {
    /// The working folder, as the program left it.
    pub(crate) fn folder(&self) -> &Path {
        &self.scratch.working
    }
}
