//! A program that is ready to start, and one run of it. Every task's program, compiler, mutant and contestant's
//! program runs through here.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::description::Program;
use super::scratch::{Pool, Scratch, WorkingFolder};
use crate::base::{Context, Message, Result};
use crate::parts::{Argument, Invocation};
use crate::system::cache;
use crate::system::file::{self, Contents};
use crate::system::process::interrupt::{create_folders, put};
use crate::system::process::{self, Finished, Job, Limits};
use crate::system::sandbox::{self, Sandbox};

const OUTPUT_FOLDER: &str = ".odjudge-files";

/// A program and its arguments.
pub(crate) type Words = Vec<OsString>;

pub(crate) struct Executable {
    pub(crate) words: Words,
    pub(crate) env: Vec<(OsString, OsString)>,
    folder: WorkingFolder,
    /// `None` leaves it our own rights.
    pub(crate) sandbox: Option<Sandbox>,
    pool: Pool,
}

/// A finished run, with the files that it left.
pub(crate) struct Execution {
    pub(crate) finished: Finished,
    files: LeftFiles,
}

/// The scratch folder of a finished run, which goes back to its pool when this is dropped.
struct LeftFiles {
    scratch: Option<Scratch>,
    pool: Pool,
    root: PathBuf,
    working: PathBuf,
    is_confined: bool,
}

impl Executable {
    pub(crate) fn new(words: Words, folder: WorkingFolder, sandbox: Option<Sandbox>) -> Self {
        // Makes Python walk a set of strings in the same order in every run.
        Self { words, env: vec![("PYTHONHASHSEED".into(), "0".into())], folder, sandbox, pool: Pool::default() }
    }

    /// With the arguments and variables that the organizer gave the program.
    pub(super) fn configured(mut self, program: &Program) -> Self {
        self.words.extend(program.args.iter().map(OsString::from));
        self.env.extend(program.env.iter().map(|(name, value)| (name.into(), value.into())));
        self
    }

    /// `Err` only if it could not be started.
    pub(crate) fn run(&self, call: &Invocation, limits: Limits) -> Result<Execution> {
        let mut scratch = self.pool.take(&self.folder)?;
        let (root, working) = (scratch.root.path().to_owned(), scratch.working.clone());
        let output_folder = root.join(OUTPUT_FOLDER);
        let mut job = self.job(call, limits, &output_folder, |name, bytes| scratch.give(name, bytes))?;
        call.input_file.map(|(name, bytes)| put(&working.join(name), bytes)).transpose()?;
        let wanted = call
            .args
            .iter()
            .any(|it| matches!(it, Argument::OutputFolder | Argument::OutputFile(_)))
            .then_some(output_folder);
        for folder in wanted.into_iter().chain(call.output_file.and_then(Path::parent).map(|it| working.join(it))) {
            create_folders(&folder).context(|| format!("cannot make {}", file::name(&folder)))?;
        }
        job.env.insert(0, ("TMPDIR".into(), root.clone().into()));
        if let Some(sandbox) = &self.sandbox {
            job.rules = Some(scratch.rules(sandbox)?);
            // The program may be odjudge itself, as in an export.
            job.env.insert(0, (cache::VARIABLE.into(), sandbox.build_folder.as_ref().unwrap_or(&root).into()));
        }
        (job.folder, job.scratch) = (Some(working.clone()), Some(root.clone()));
        job.limits.scratch = limits.scratch.map(|limit| limit.saturating_add(process::bytes_in(&root)));
        let is_confined = self.sandbox.is_some();
        let finished = process::run(&job).map_err(|error| match is_confined {
            true => Message::clauses([error.into(), sandbox::advice()]).into(),
            false => error,
        })?;
        let files = LeftFiles { scratch: Some(scratch), pool: self.pool.clone(), root, working, is_confined };
        Ok(Execution { finished, files })
    }

    /// A line for the shell that repeats the run. The files that it was given are kept in the cache.
    pub(super) fn shell_command(&self, call: &Invocation) -> Result<String> {
        let (WorkingFolder::Real(folder) | WorkingFolder::Mirror(folder, _) | WorkingFolder::Excerpt(folder, _)) =
            &self.folder;
        let job = self.job(call, Limits::default(), &std::env::temp_dir(), cache::keep_evidence)?;
        Ok(Job { folder: Some(folder.clone()), ..job }.shell_command())
    }

    fn job(
        &self,
        call: &Invocation,
        limits: Limits,
        output_folder: &Path,
        mut save: impl FnMut(&str, &[u8]) -> Result<PathBuf>,
    ) -> Result<Job> {
        let mut spell = |argument: &Argument| match argument {
            Argument::Text(text) => Ok(text.clone()),
            Argument::File(name, bytes) => save(name, bytes).map(OsString::from),
            Argument::OutputFolder => Ok(output_folder.into()),
            Argument::OutputFile(name) => Ok(output_folder.join(name).into()),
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
        &self.files.working
    }

    pub(crate) fn output_folder(&self) -> PathBuf {
        self.files.root.join(OUTPUT_FOLDER)
    }

    /// Reads a file that the program wrote to one of these folders. A confined program cannot have us read another
    /// through a link.
    pub(crate) fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Contents> {
        let LeftFiles { root, is_confined, .. } = &self.files;
        if !is_confined {
            return file::read_file(path, max_bytes);
        }
        let file = sandbox::open_beneath(root, path.strip_prefix(root).unwrap_or(path))?;
        file::read_stream(&file, file.metadata()?.len(), max_bytes)
    }
}

impl Drop for LeftFiles {
    fn drop(&mut self) {
        self.scratch.take().into_iter().for_each(|scratch| self.pool.put_back(scratch));
    }
}
