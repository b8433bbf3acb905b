//! Timing whole processes.
//!
//! A child starts with its parent's peak memory as its own, so this program never holds a large
//! file: everything goes from process to process through the disk.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use super::Result;

/// In an argument, this stands for a number that no other run gets.
pub const FRESH: &str = "{fresh}";

/// A command that must end as expected. It runs in the benchmark's scratch folder.
#[derive(Clone)]
pub struct Job {
    folder: PathBuf,
    words: Vec<OsString>,
    stdin: Option<String>,
    stdout: Option<String>,
    exit_code: i32,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub wall_ms: f64,
    pub cpu_ms: f64,
    pub peak_mib: f64,
}

impl Job {
    /// `arguments` is split at spaces.
    pub fn new(folder: &Path, program: impl AsRef<OsStr>, arguments: &str) -> Self {
        let words = [program.as_ref().to_owned()].into_iter().chain(arguments.split_whitespace().map(Into::into));
        Self { folder: folder.to_owned(), words: words.collect(), stdin: None, stdout: None, exit_code: 0 }
    }

    pub fn reading(self, file: &str) -> Self {
        Self { stdin: Some(file.to_owned()), ..self }
    }

    pub fn writing(self, file: &str) -> Self {
        Self { stdout: Some(file.to_owned()), ..self }
    }

    /// For a command whose finding is negative.
    pub fn rejecting(self) -> Self {
        Self { exit_code: 1, ..self }
    }

    /// Adds an argument that may have spaces.
    pub fn with(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.words.push(argument.as_ref().to_owned());
        self
    }

    pub fn run(&self) -> Result<Cost> {
        let fresh = rand::random::<u32>().to_string();
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(|word| word.to_string_lossy().replace(FRESH, &fresh)));
        command
            .current_dir(&self.folder)
            .env_remove("ODJUDGE_SEED")
            .env_remove("ODJUDGE_LANG")
            .env("ODJUDGE_CACHE", self.folder.join("cache"));
        // Cargo's library path makes every start search folders that a user's does not.
        command.env_remove("LD_LIBRARY_PATH");
        let errors = self.folder.join("stderr");
        let input = self.stdin.as_ref().map(|name| File::open(self.folder.join(name))).transpose()?;
        let output = self.stdout.as_ref().map(|name| File::create(self.folder.join(name))).transpose()?;
        command.stdin(input.map_or(Stdio::null(), Into::into)).stdout(output.map_or(Stdio::null(), Into::into));
        command.stderr(File::create(&errors)?);

        let start = Instant::now();
        let child = command.spawn().map_err(|error| format!("cannot start {command:?}: {error}"))?;
        let (status, usage) = wait(child.id())?;
        let wall_ms = start.elapsed().as_secs_f64() * 1e3;
        if !libc::WIFEXITED(status) || libc::WEXITSTATUS(status) != self.exit_code {
            return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&fs::read(errors)?)).into());
        }
        let milliseconds = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
        let units_in_a_mib = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
        Ok(Cost {
            wall_ms,
            cpu_ms: milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
            peak_mib: usage.ru_maxrss as f64 / f64::from(units_in_a_mib),
        })
    }
}

/// Runs the jobs in turn, `runs` times over, so that a change in the machine's load hits all alike.
/// Times are medians, and memory is the highest seen.
pub fn alternating<const N: usize>(runs: usize, jobs: [&Job; N]) -> Result<[Cost; N]> {
    let mut costs = [(); N].map(|()| Vec::new());
    for _ in 0..runs {
        for (job, costs) in jobs.iter().zip(&mut costs) {
            costs.push(job.run()?);
        }
    }
    Ok(costs.map(|costs| {
        let sorted = |field: fn(&Cost) -> f64| {
            let mut values: Vec<_> = costs.iter().map(field).collect();
            values.sort_by(f64::total_cmp);
            values
        };
        Cost {
            wall_ms: sorted(|cost| cost.wall_ms)[runs / 2],
            cpu_ms: sorted(|cost| cost.cpu_ms)[runs / 2],
            peak_mib: sorted(|cost| cost.peak_mib)[runs - 1],
        }
    }))
}

#[allow(unsafe_code, reason = "the standard library does not tell what a child has used")]
fn wait(pid: u32) -> std::io::Result<(i32, libc::rusage)> {
    let (mut status, mut usage) = (0, std::mem::MaybeUninit::zeroed());
    // SAFETY: both pointers are valid for the call.
    if unsafe { libc::wait4(pid as libc::pid_t, &mut status, 0, usage.as_mut_ptr()) } < 0 {
        return Err(std::io::Error::last_os_error());
    }
    // SAFETY: it holds only integers, and the call has filled them in.
    Ok((status, unsafe { usage.assume_init() }))
}
