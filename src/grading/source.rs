//! Where the inputs come from that outputs are judged against.

use std::path::{Path, PathBuf};

use crate::base::{Error, Message, Result, Seed, message};
use crate::config::Contest;
use crate::people::{People, Remarks};
use crate::system::file;
use crate::task::{Instance, Task, TestId};
use crate::test_set::{Stored, TestSet, backup};

/// How many of a set's replaced copies are tried, when outputs may answer other inputs.
const MAX_COPIES: usize = 8;

/// The inputs of a whole class.
#[derive(Clone)]
pub(crate) enum Source<'a> {
    Set(&'a TestSet),
    /// One for each contestant.
    Sets(&'a Stored),
    Seed(Seeded<'a>),
}

/// Inputs that are made on the spot.
#[derive(Clone)]
pub(crate) struct Seeded<'a> {
    pub(crate) seed: Seed,
    pub(crate) is_practice: bool,
    pub(crate) is_personal: bool,
    /// Of the built-in generators, where it is not each task's own.
    pub(crate) version: Option<u32>,
    /// The contest's test set, which knows the names that people's inputs are made from.
    pub(crate) contest_set: Option<&'a Stored>,
}

/// The inputs of those who share them, or of one person.
#[derive(Clone)]
pub(super) enum Inputs<'a> {
    Seed(Seed, Option<u32>),
    Set(&'a TestSet),
    /// The organizer's fault, and so a judge error for each output.
    Unavailable(Error),
}

impl Inputs<'_> {
    /// What tells one of the task's inputs from any other, and nothing of a seed.
    pub(super) fn identity(&self, task: &Task, test: TestId) -> Option<String> {
        match self {
            Self::Seed(seed, version) => {
                let version = version.unwrap_or(task.version(None));
                Some(seed.numbered("identity", 0).stream(&task.info.id, version, 0, 0).word().to_string())
            }
            Self::Set(set) => Some(set.identity(&task.info.id, test)),
            Self::Unavailable(_) => None,
        }
    }

    /// The outer error is a damaged set, which stops all grading. The inner one is a judge error.
    pub(super) fn load(&self, task: &Task, test: TestId) -> Result<Result<Instance>> {
        match self {
            Self::Seed(seed, version) => Ok(task.generate_in(version.unwrap_or(task.version(None)), test, seed)),
            Self::Set(set) => set.load(task, test),
            Self::Unavailable(error) => Ok(Err(error.clone())),
        }
    }
}

impl<'a> Source<'a> {
    pub(crate) fn of(stored: &'a Stored) -> Self {
        if let Stored::Shared(set) = stored { Self::Set(set) } else { Self::Sets(stored) }
    }

    pub(super) fn is_personal(&self) -> bool {
        match self {
            Self::Set(set) => set.manifest.contestant.is_some(),
            Self::Sets(_) => true,
            Self::Seed(seeded) => seeded.is_personal,
        }
    }

    fn folder(&self) -> Option<&Path> {
        match self {
            Self::Set(set) => Some(&set.folder),
            Self::Sets(stored) => stored.sets()[0].folder.parent(),
            Self::Seed(_) => None,
        }
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Seed(one), Self::Seed(other)) => {
                (&one.seed, one.is_personal, one.version) == (&other.seed, other.is_personal, other.version)
            }
            _ => self.folder() == other.folder(),
        }
    }

    pub(super) fn describe(&self) -> Message {
        let kind = if self.is_personal() { message!("personal ones") } else { message!("shared ones") };
        let Self::Seed(Seeded { is_practice, version, .. }) = *self else {
            return message!("{kind} in {folder}", kind, folder = self.folder().map(file::name).unwrap_or_default());
        };
        let kind = if is_practice { message!("{kind} from the public practice seed", kind) } else { kind };
        version.map_or(kind.clone(), |version| message!("{kind}, of generator version {version}", kind, version))
    }

    /// The inputs of each of the `people`, or one item if they share them.
    pub(super) fn inputs(&self, people: &People, remarks: &mut Remarks) -> Vec<Inputs<'a>> {
        match self {
            Self::Set(set) => vec![Inputs::Set(set)],
            Self::Sets(stored) => {
                let sets = stored.of_each(people, remarks).into_iter();
                sets.map(|set| set.map_or_else(Inputs::Unavailable, Inputs::Set)).collect()
            }
            Self::Seed(Seeded { seed, version, is_personal: false, .. }) => vec![Inputs::Seed(seed.clone(), *version)],
            Self::Seed(Seeded { seed, version, contest_set, .. }) => {
                let known = contest_set.map_or(Vec::new(), |set| set.seed_names(people));
                people.seed_names(&known).iter().map(|name| Inputs::Seed(seed.for_contestant(name), *version)).collect()
            }
        }
    }
}

/// The other inputs that a contest may have handed out.
pub(crate) struct Alternatives<'a> {
    pub(crate) contest: &'a Contest,
    /// The contest's secret, if it is at hand.
    pub(crate) secret: Option<Seed>,
    pub(crate) contest_set: Option<&'a Stored>,
    /// The folder of `--tests`.
    pub(crate) named_set: Option<&'a Path>,
    /// The command's option for personal inputs from the seed.
    pub(crate) personal_flag: &'static str,
    pub(crate) max_bytes: u64,
}

impl<'a> Alternatives<'a> {
    /// The contest's sets and their replaced copies, each with the options that choose it.
    pub(super) fn stored(&self) -> impl Iterator<Item = (Stored, String)> {
        let folders = [self.contest.tests_folder(), self.contest.handout_folder()];
        let folders = Vec::from_iter(folders.into_iter().chain(self.named_set.map(PathBuf::from)));
        let copies =
            folders.iter().flat_map(|set| backup::copies(set, self.contest.folder()).into_iter().take(MAX_COPIES));
        let copies = Vec::from_iter(copies);
        folders.into_iter().chain(copies).filter_map(|folder| {
            let name = file::name(&folder);
            Some((Stored::find(&folder, self.max_bytes).ok()??, format!("--tests {}", shlex::try_quote(&name).ok()?)))
        })
    }

    /// The task's inputs from each seed and generator version, shared and personal, with the options that choose them.
    pub(super) fn seeded(&self, task: &Task) -> Vec<(Seeded<'a>, String)> {
        let practice = self.contest.practice_seed.trim();
        let secret = self.secret.clone().map(|secret| (secret, false));
        let mut all = Vec::new();
        for (seed, is_practice) in secret.into_iter().chain([(Seed::new(practice), true)]) {
            let others = (1..=task.latest_version().unwrap_or(0)).filter(|&version| version != task.version(None));
            for version in [None].into_iter().chain(others.map(Some)) {
                for is_personal in [false, true] {
                    let flags = [
                        (is_practice && self.secret.is_some())
                            .then(|| format!("--seed {}", shlex::try_quote(practice).unwrap_or_default())),
                        version.map(|version| format!("--generator-version {version}")),
                        is_personal.then(|| self.personal_flag.to_owned()),
                    ];
                    let seeded =
                        Seeded { seed: seed.clone(), is_practice, is_personal, version, contest_set: self.contest_set };
                    all.push((seeded, Vec::from_iter(flags.into_iter().flatten()).join(" ")));
                }
            }
        }
        all
    }
}
