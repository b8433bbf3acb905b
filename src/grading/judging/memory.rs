//! What earlier gradings of a contest have found out, so that grading again costs only what has changed.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::config::Contest;
use crate::system::cache::{self, Key};
use crate::system::threads::lock;
use crate::system::{file, stamp};
use crate::task::{DataFolders, Task};

/// Beside the facts that a grading has used, so many others are kept, such as those of another class.
const UNUSED_KEPT: usize = 100_000;

/// Facts in JSON, each under a hash of all that it follows from. The default knows no task, and so keeps nothing.
#[derive(Default)]
pub(crate) struct Memory {
    /// Its place in the cache.
    home: Option<Key>,
    /// By task id.
    identities: HashMap<String, Key>,
    facts: Mutex<Facts>,
}

#[derive(Default)]
struct Facts {
    used: HashMap<String, String>,
    unused: HashMap<String, String>,
    has_news: bool,
}

impl Memory {
    /// The canonical `unrelated` paths are the organizer's files that no program reads.
    pub(crate) fn open(contest: &Contest, tasks: &[Arc<Task>], unrelated: &[PathBuf]) -> Self {
        // Another build of odjudge may judge differently.
        let Some(build) = std::env::current_exe().ok().and_then(|path| stamp::of(&path)) else {
            return Self::default();
        };
        let folder = contest.source.folder.clone().unwrap_or_default();
        let home = Key::new("gradings").with(build).with(folder.as_os_str().as_encoded_bytes());
        let stored = cache::recall(&home).and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default();
        let lines = stored.lines().filter_map(|line| line.split_once(' '));
        let unused = lines.map(|(name, fact)| (name.to_owned(), fact.to_owned())).collect();
        let facts = Mutex::new(Facts { unused, ..Facts::default() });
        let memory = Self { home: Some(home), identities: HashMap::new(), facts };

        let mut data = DataFolders::without(memory.all_unrelated(unrelated));
        let identity =
            |task: &Arc<Task>| Some((task.info.id.clone(), task.identity(&mut data)?.with(contest.source.text())));
        Self { identities: tasks.iter().filter_map(identity).collect(), ..memory }
    }

    /// The `given` paths, the cache, and the files of earlier gradings, so that the last download and its results may
    /// stay where they are. No folder is remembered, since it may come to hold a program's data.
    fn all_unrelated(&self, given: &[PathBuf]) -> BTreeSet<PathBuf> {
        let key = Key::new("unrelated files");
        let mut paths: BTreeSet<PathBuf> = self.recall(Some(&key)).unwrap_or_default();
        let known = paths.len();
        paths.extend(given.iter().filter(|path| !path.is_dir()).cloned());
        if paths.len() > known {
            self.remember(Some(&key), &paths);
        }
        paths.extend(given.iter().cloned().chain(cache::folder().iter().map(|folder| file::real(folder))));
        paths
    }

    /// `None` where nothing about the task may be remembered.
    pub(super) fn identity(&self, task: &Task) -> Option<Key> {
        self.identities.get(&task.info.id).cloned()
    }

    pub(super) fn recall<T: DeserializeOwned>(&self, key: Option<&Key>) -> Option<T> {
        let name = key?.name();
        let Facts { used, unused, .. } = &mut *lock(&self.facts);
        used.extend(unused.remove_entry(&name));
        serde_json::from_str(used.get(&name)?).ok()
    }

    pub(super) fn remember(&self, key: Option<&Key>, fact: &impl Serialize) {
        if let Some((name, Ok(fact))) = key.map(|key| (key.name(), serde_json::to_string(fact))) {
            let mut facts = lock(&self.facts);
            facts.used.insert(name, fact);
            facts.has_news = true;
        }
    }

    pub(crate) fn save(&self) {
        let facts = lock(&self.facts);
        if let Some(home) = self.home.as_ref().filter(|_| facts.has_news) {
            let kept = facts.unused.iter().take(UNUSED_KEPT).chain(&facts.used);
            cache::remember(home, String::from_iter(kept.flat_map(|(name, fact)| [name, " ", fact, "\n"])).as_bytes());
        }
    }
}
