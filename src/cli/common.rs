//! The options that every command takes.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::log;
use crate::base::{Context, Result, Seed, decode, fail, message};
use crate::config::Contest;
use crate::report::style;
use crate::system::file::{self, Contents};
use crate::system::{mapped, threads};
use crate::task::{Task, WantedVersion};

const SEED_VARIABLE: &str = "ODJUDGE_SEED";

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub(super) struct Common {
    /// A tasks.toml, a folder with one, or a pisek or terry task [default: ./tasks.toml, else the built-in tasks]
    #[arg(long, global = true, value_name = "PATH")]
    pub(super) tasks: Option<PathBuf>,
    /// The secret that inputs are made from [default: $ODJUDGE_SEED, else the seed_file of tasks.toml, else the public practice seed]
    #[arg(long, global = true, value_name = "TEXT", conflicts_with = "seed_file", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Read the seed from a file
    #[arg(long, global = true, value_name = "FILE")]
    seed_file: Option<PathBuf>,
    /// The version of the built-in generators: a number, or `latest`, whose inputs are the strongest [default: that of tasks.toml or of the test set, else 1]
    #[arg(long, global = true, value_name = "N")]
    generator_version: Option<WantedVersion>,
    /// Whether the command takes the latest version where none is named.
    #[arg(skip)]
    pub(super) prefers_latest: bool,
    /// The language of statements, verdicts and advice, such as cs for Czech [default: $ODJUDGE_LANG, else en]
    #[arg(long, global = true, value_name = "CODE")]
    pub(super) lang: Option<String>,
    /// Print one JSON object
    #[arg(long, global = true)]
    pub(super) json: bool,
    /// How many threads to use; it never changes a result [default: all cores]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Refuse an input or output larger than this
    #[arg(long, global = true, value_name = "MIB", default_value_t = 1024, value_parser = clap::value_parser!(u64).range(1..=1 << 30))]
    max_file_size: u64,
}

pub(super) struct ChosenSeed {
    pub(super) seed: Seed,
    pub(super) is_practice: bool,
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

    pub(super) fn contest(&self) -> Result<Contest> {
        self.adjusted(Contest::load(self.tasks.as_deref())?)
    }

    /// One task, for a command that makes no input.
    pub(super) fn task(&self, name: &str) -> Result<Arc<Task>> {
        self.adjusted(Contest::load_for(self.tasks.as_deref(), name)?)?.find(name)
    }

    fn adjusted(&self, mut contest: Contest) -> Result<Contest> {
        if let Some(wanted) = self.generator_version {
            contest = contest.with_version(wanted)?;
        }
        if self.prefers_latest {
            contest = contest.preferring_latest();
        }
        contest.warnings.iter().for_each(log::warning);
        Ok(contest)
    }

    pub(super) fn max_bytes(&self) -> u64 {
        self.max_file_size * file::MIB
    }

    /// A file that the user named, or stdin for `-`.
    pub(super) fn read(&self, path: &Path) -> Result<Contents> {
        mapped::read(path, self.max_bytes())
    }

    /// The contest's seed, or that of one `contestant`. Says so on stderr if it is the practice seed.
    pub(super) fn seed(&self, contest: &Contest, contestant: Option<&str>) -> Result<ChosenSeed> {
        let given = match (self.given_seed()?, &contest.seed_file) {
            (None, Some(path)) if path.symlink_metadata().is_ok() => Some(seed_of(&self.seed_text_in(path)?)?),
            (None, Some(path)) => {
                let name = file::name(path);
                log::warning(message!("using the public practice seed, because the secret {name} is missing", name));
                None
            }
            (None, None) => {
                log::note(message!(
                    "using the public practice seed; give your own with --seed, --seed-file or ODJUDGE_SEED"
                ));
                None
            }
            (given, _) => given,
        };
        let is_practice = given.is_none();
        let seed = given.unwrap_or_else(|| Seed::new(contest.practice_seed.trim()));
        match contestant {
            Some(name) if name.trim().is_empty() => fail!("the contestant's name is empty"),
            Some(name) => Ok(ChosenSeed { seed: seed.for_contestant(name), is_practice }),
            None => Ok(ChosenSeed { seed, is_practice }),
        }
    }

    /// From the flags or the environment.
    pub(super) fn given_seed(&self) -> Result<Option<Seed>> {
        let text = match (&self.seed, &self.seed_file, std::env::var_os(SEED_VARIABLE)) {
            (Some(_), Some(_), _) => fail!("give either --seed or --seed-file, not both"),
            (Some(text), None, _) => text.clone(),
            (None, Some(path), _) => self.seed_text_in(path)?,
            // A CI secret that is not set up comes as an empty variable, and must not pass for a seed.
            (None, None, Some(text)) if text.is_empty() => fail!("{SEED_VARIABLE} is set but empty"),
            (None, None, Some(text)) => text.to_string_lossy().into_owned(),
            (None, None, None) => return Ok(None),
        };
        seed_of(&text).map(Some)
    }

    fn seed_text_in(&self, path: &Path) -> Result<String> {
        decode::to_string(&self.read(path)?).context(|| file::name(path))
    }
}

/// Spacing around the text does not count, so a file and a flag give the same inputs.
fn seed_of(text: &str) -> Result<Seed> {
    if text.trim().is_empty() {
        fail!("the seed is empty");
    }
    Ok(Seed::new(text.trim()))
}
