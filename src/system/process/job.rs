//! What to run, and under which limits.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::platform::{DEFAULT_ENV, quote};
use crate::base::text::escape;

/// A program with its arguments, surroundings and limits.
///
/// Start from [`Job::new`]: `Job { stdin, ..Job::new(program, args, limits) }`.
#[derive(Clone)]
pub(crate) struct Job {
    /// An absolute path, or a bare name to look up on `PATH`.
    pub(crate) program: PathBuf,
    pub(crate) args: Vec<OsString>,
    /// The working folder; `None` is our own.
    pub(crate) folder: Option<PathBuf>,
    /// Variables added to our own environment, from which the seed is removed.
    pub(crate) env: Vec<(OsString, OsString)>,
    /// The standard input. It is a file, so that no pipe has to be fed and [`Self::shell_command`] can show it.
    pub(crate) stdin: Option<PathBuf>,
    pub(crate) limits: Limits,
    /// Whether to sample the memory often, which costs a little. Without it the peak may be unknown.
    pub(crate) measures_memory: bool,
}

/// What a program may use before it is stopped. Sizes are in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) wall: Duration,
    /// The CPU time of all its threads and processes together.
    pub(crate) cpu: Option<Duration>,
    /// The memory of its largest process.
    pub(crate) memory: Option<u64>,
    /// The size of stdout, and again of stderr.
    pub(crate) output: u64,
    /// The limit of stderr, where that is not the same as of stdout.
    pub(crate) log: Option<u64>,
    /// The size of all the files in [`Job::folder`] together, which should then be a fresh one.
    pub(crate) folder: Option<u64>,
}

impl Limits {
    pub(crate) fn new(wall: Duration, output: u64) -> Self {
        Self { wall, cpu: None, memory: None, output, log: None, folder: None }
    }
}

impl Job {
    pub(crate) fn new(
        program: impl Into<PathBuf>,
        args: impl IntoIterator<Item = impl Into<OsString>>,
        limits: Limits,
    ) -> Self {
        Self {
            program: program.into(),
            args: args.into_iter().map(Into::into).collect(),
            folder: None,
            env: Vec::new(),
            stdin: None,
            limits,
            measures_memory: false,
        }
    }

    /// One line for this platform's shell that does the same.
    pub(crate) fn shell_command(&self) -> String {
        let word = |word: &OsStr| quote(&word.to_string_lossy());
        let mut parts = Vec::new();
        if let Some(folder) = &self.folder {
            parts.push(format!("cd {}{} &&", if cfg!(windows) { "/d " } else { "" }, word(folder.as_os_str())));
        }
        for (name, value) in self.variables() {
            parts.push(if cfg!(windows) {
                format!("set \"{}={}\" &&", name.display(), value.display())
            } else {
                format!("{}={}", name.display(), word(&value))
            });
        }
        parts.push(word(self.program.as_os_str()));
        parts.extend(self.args.iter().map(|arg| word(arg)));
        if let Some(path) = &self.stdin {
            parts.push(format!("< {}", word(std::path::absolute(path).as_ref().unwrap_or(path).as_os_str())));
        }
        escape(&parts.join(" "))
    }

    /// The variables that it gets besides ours.
    fn variables(&self) -> impl Iterator<Item = (OsString, OsString)> {
        let defaults = DEFAULT_ENV.iter().filter(|(name, _)| std::env::var_os(name).is_none());
        defaults.map(|(name, value)| (name.into(), value.into())).chain(self.env.iter().cloned())
    }

    pub(super) fn command(&self, stdin: Stdio) -> Command {
        let mut command = Command::new(&self.program);
        // The contest's secret is no business of any program.
        command.env_remove("ODJUDGE_SEED");
        command.args(&self.args).envs(self.variables());
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
