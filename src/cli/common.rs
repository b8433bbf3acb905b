//! The options that every command takes.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::log;
use crate::base::{Error, Result};
use crate::config::Contest;
use crate::report::style;
use crate::system::file::{self, Contents};
use crate::system::{mapped, threads};
use crate::task::WantedVersion;
use crate::test_set::Stored;
use crate::verify::lock::Lock;

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub(super) struct Common {
    /// A tasks.toml, a folder with one, or a Kattis, pisek or terry task [default: ./tasks.toml, else the built-in tasks]
    #[arg(long, global = true, value_name = "PATH")]
    pub(super) tasks: Option<PathBuf>,
    /// The secret that inputs are made from [default: the seed_file of tasks.toml or $ODJUDGE_SEED, else the public practice seed]
    #[arg(long, global = true, value_name = "TEXT", conflicts_with = "seed_file", allow_hyphen_values = true)]
    pub(super) seed: Option<String>,
    /// Read the seed from a file
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) seed_file: Option<PathBuf>,
    /// The version of the built-in generators: a number, or `latest` [default: that of tasks.toml, of what is stored, else the latest]
    #[arg(long, global = true, value_name = "N")]
    pub(super) generator_version: Option<WantedVersion>,
    /// The language of statements, verdicts and advice, such as cs for Czech [default: $ODJUDGE_LANG, else en]
    #[arg(long, global = true, value_name = "CODE")]
    pub(super) lang: Option<String>,
    /// Print one JSON object
    #[arg(long, global = true)]
    pub(super) json: bool,
    /// How many threads to use; it never changes a result [default: all cores]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Run programs with your own rights: they can then reach your files, the seed and the network
    #[arg(long, global = true)]
    pub(super) no_sandbox: bool,
    /// Refuse an input or output larger than this
    #[arg(long, global = true, value_name = "MIB", default_value_t = 1024, value_parser = clap::value_parser!(u64).range(1..=1 << 30))]
    max_file_size: u64,
}

impl Common {
    pub(super) fn apply(&self) {
        const MAX_THREADS: usize = 256;
        if let Some(jobs) = self.jobs {
            threads::limit(jobs.get().min(MAX_THREADS));
        }
        if let Some((width, _)) = terminal_size::terminal_size_of(std::io::stdout()) {
            // A line that fills the last column is followed by an empty one on Windows.
            style::fit_to_screen(usize::from(width.0).saturating_sub(1));
        }
    }

    /// The contest, with the generator versions that it was handed out or locked in.
    pub(super) fn contest(&self) -> Result<Contest> {
        let contest = self.contest_as_written()?;
        if !contest.has_open_version() {
            return Ok(contest);
        }
        let mut versions = Lock::beside(&contest)?.map(|lock| lock.generator_versions()).unwrap_or_default();
        versions.extend(
            Stored::find(&contest.tests_folder(), self.max_bytes())?.iter().flat_map(Stored::generator_versions),
        );
        Ok(contest.with_stored_versions(&versions))
    }

    /// For a command that makes no input, and so needs nothing that is stored.
    pub(super) fn contest_as_written(&self) -> Result<Contest> {
        let mut contest =
            Contest::load(self.tasks.as_deref()).map_err(|error| self.if_task_meant().unwrap_or(error))?;
        if let Some(wanted) = self.generator_version {
            contest = contest.with_version(wanted)?;
        }
        contest.warnings.iter().for_each(log::warning);
        Ok(contest)
    }

    /// The error for a `--tasks` that holds the id of a task or series, and no tasks.
    fn if_task_meant(&self) -> Option<Error> {
        let name = self.tasks.as_ref().filter(|path| !Contest::is_at(path))?.to_str()?.to_owned();
        Contest::load(None).ok()?.select(std::slice::from_ref(&name)).ok()?;
        Some(Error::new(format_args!(
            "--tasks takes a tasks.toml or a folder of tasks, and `{name}` is an id; give it to `score` and `grade` as \
             `--task {name}`, and to other commands right after their name"
        )))
    }

    pub(super) fn max_bytes(&self) -> u64 {
        self.max_file_size * file::MIB
    }

    /// A file that the user named, or stdin for `-`.
    pub(super) fn read(&self, path: &Path) -> Result<Contents> {
        mapped::read(path, self.max_bytes())
    }
}
