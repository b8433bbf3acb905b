//! What to run, and under which limits.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use super::platform::{DEFAULT_ENV, quote};
use crate::base::text::escape;
use crate::system::file::MIB;
use crate::system::sandbox::{Rules, secrets};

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
    /// A temporary folder that is its own.
    pub(crate) scratch: Option<PathBuf>,
    /// Variables added to our own environment, from which the secrets are removed.
    pub(crate) env: Vec<(OsString, OsString)>,
    /// The standard input. It is a file, so that no pipe has to be fed and [`Self::shell_command`] can show it.
    pub(crate) stdin: Option<PathBuf>,
    pub(crate) limits: Limits,
    /// `None` leaves it our own rights.
    #[cfg_attr(windows, allow(dead_code, reason = "Windows has no sandbox"))]
    pub(crate) rules: Option<Arc<Rules>>,
}

/// What a program may use before it is stopped. Sizes are in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) wall: Duration,
    /// The CPU time of all its threads and processes together.
    pub(crate) cpu: Option<Duration>,
    /// The memory of its largest process. Under a limit it is sampled often; without one the peak may be unknown.
    pub(crate) memory: Option<u64>,
    /// Whether that limit only guards the machine. Sampling often would slow a short run by a third.
    pub(crate) is_memory_loose: bool,
    /// The size of stdout, and again of stderr.
    pub(crate) output: u64,
    /// The limit of stderr, where that is higher than that of stdout.
    pub(crate) log: Option<u64>,
    /// The size of all the files in [`Job::scratch`] together.
    pub(crate) scratch: Option<u64>,
}

impl Limits {
    pub(crate) const fn new(wall: Duration, output: u64) -> Self {
        Self { wall, cpu: None, memory: None, is_memory_loose: false, output, log: None, scratch: None }
    }

    /// For a task's program. It gets twice the time on the clock, and at least a second, so that a busy machine fails
    /// nobody.
    pub(crate) fn of_time(cpu: Duration) -> Self {
        let wall = cpu.saturating_mul(2).max(Duration::from_secs(1));
        Self { cpu: Some(cpu), log: Some(1024 * MIB), ..Self::new(wall, 1024 * MIB) }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::of_time(Duration::from_secs(60))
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
            scratch: None,
            env: Vec::new(),
            stdin: None,
            limits,
            rules: None,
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

    pub(super) fn command(&self, stdin: Option<File>) -> Command {
        let mut command = Command::new(&self.program);
        for name in secrets::VARIABLES {
            command.env_remove(name);
        }
        command.args(&self.args).envs(self.variables());
        command.stdin(stdin.map_or(Stdio::null(), Stdio::from)).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
