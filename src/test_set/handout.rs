//! The handout: a copy of a test set's inputs, with statements, samples and public programs, for the class.
//!
//! It holds no answer, nothing that tells of the seed, and only the tasks that it is given.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::generate::{follow_owner, place_of};
use super::manifest::{self, Document, GUIDES, Kind, Manifest, visible_folders};
use super::stored::{Stored, TestSet};
use super::{backup, commit};
use crate::base::{Context, Error, Result, fail};
use crate::config::Contest;
use crate::config::handout::{self, Description, TOOLS, sample_stem};
use crate::system::file;
use crate::system::process::interrupt::put;
use crate::system::staging::Staging;
use crate::task::{Task, TestId};

/// In the order of [`GUIDES`].
const GUIDE_TEXTS: [&str; 2] =
    [include_str!("../../docs/guides/contestant.md"), include_str!("../../docs/guides/contestant.cs.md")];

/// For a contestant's commands: the contest, with its test set if it is a handout. A set without `handout.toml` counts
/// too, so that its inputs are never passed over for the built-in tasks' practice ones.
pub(crate) fn open(mut contest: Contest, max_bytes: u64) -> Result<(Contest, Option<TestSet>)> {
    if contest.source.folder.is_none() {
        let here = std::env::current_dir().context(|| "cannot find the current folder")?;
        let set_in = |folder: &Path| Manifest::read(folder).ok().flatten();
        if let Some((folder, set)) = here.ancestors().take(2).find_map(|folder| Some((folder, set_in(folder)?))) {
            let tasks = set.generator_versions.keys().map(|id| Description::bare(id).with_inputs(inputs_of(&set, id)));
            contest = Contest::of_handout(folder, tasks.collect())?;
        } else if !contest.tests_folder().exists()
            && let Some(inner) =
                visible_folders(&here).unwrap_or_default().iter().find(|it| it.join(handout::FILE_NAME).exists())
        {
            let name = file::name(inner.strip_prefix(&here).unwrap_or(inner));
            fail!(message!("there is a handout in the folder {name}; go into your handout first", name));
        }
    }
    match contest.is_handout.then(|| Stored::open(&contest.tests_folder(), max_bytes)).transpose()? {
        Some(Stored::Shared(set)) => Ok((contest, Some(set))),
        Some(Stored::Personal(_)) => {
            fail!(message!("{name} is damaged; copy it from the handout again", name = manifest::FILE_NAME))
        }
        None => Ok((contest, None)),
    }
}

/// Whether the handout still lies where `generate` wrote it, beside the organizer's test set.
pub(crate) fn is_organizers_own(set: &TestSet) -> bool {
    let folder = set.folder.canonicalize().unwrap_or_default();
    folder.ancestors().take(2).any(|it| it.ends_with("handout") && it.with_file_name("tests").is_dir())
}

fn inputs_of(set: &Manifest, task: &str) -> impl Iterator<Item = TestId> {
    set.files.keys().filter(move |name| name.task == task && name.kind == Kind::Input).map(|name| name.test)
}

pub(crate) struct Handout<'a> {
    pub(crate) folder: &'a Path,
    pub(crate) tasks: Vec<HandedOut<'a>>,
    /// Whether an older handout is copied first, if some of its inputs go.
    pub(crate) keeps_backup: bool,
    pub(crate) contest_folder: &'a Path,
    pub(crate) max_bytes: u64,
}

/// A task in the handout.
pub(crate) struct HandedOut<'a> {
    pub(crate) task: &'a Task,
    documents: BTreeMap<Document, Vec<u8>>,
    description: Description,
    /// The files of its public programs, as the organizer knows them.
    pub(crate) tools: Vec<String>,
}

impl<'a> HandedOut<'a> {
    /// The task with its samples and public programs, and with `statements` by their files' endings. It is one of
    /// `all_tasks`.
    pub(crate) fn new(task: &'a Task, statements: Vec<(String, String)>, all_tasks: &[Arc<Task>]) -> Result<Self> {
        let mut files =
            Vec::from_iter(statements.into_iter().map(|(end, text)| (format!("statement.{end}"), text.into_bytes())));
        files.extend(task.documents()?);
        for (sample, number) in task.shown_samples()?.into_iter().zip(1..) {
            let stem = sample_stem(number);
            files.push((format!("{stem}.in"), sample.input));
            files.extend(sample.answer.map(|answer| (format!("{stem}.out"), answer)));
        }
        let public = task.public_files(task.recipe.public_programs(), all_tasks)?;
        let tools = Vec::from_iter(public.files.iter().map(|(name, _)| name.clone()));
        let description = Description::of(task, Some(public.start).filter(|_| !tools.is_empty()));
        files.extend(public.files.into_iter().map(|(name, bytes)| (format!("{TOOLS}/{name}"), bytes)));
        let document = |(name, bytes)| Ok((format!("{}/{name}", task.info.id).try_into().map_err(Error::new)?, bytes));
        Ok(Self { task, description, tools, documents: files.into_iter().map(document).collect::<Result<_>>()? })
    }
}

/// One set of the handout.
struct Mirror<'a> {
    source: &'a TestSet,
    /// From the handout's folder.
    place: PathBuf,
    old: Option<&'a TestSet>,
    new: Manifest,
}

impl Handout<'_> {
    /// Makes the handout mirror the organizer's `tests`. Returns where the older handout is kept, if it is.
    pub(crate) fn write(&self, tests: &Stored) -> Result<Option<PathBuf>> {
        let staging = Staging::new(self.folder, "generate")?;
        let stored = Stored::find(self.folder, self.max_bytes)?;
        let old_sets = stored.iter().flat_map(Stored::sets);
        let mut old_sets = HashMap::<_, _>::from_iter(old_sets.map(|set| (set.manifest.contestant.as_deref(), set)));
        let owners = HashSet::<_>::from_iter(tests.sets().into_iter().map(|set| &set.manifest.contestant));
        let mut mirrors = Vec::new();
        for source in tests.sets() {
            let mut new = self.manifest_of(&source.manifest);
            if !new.files.is_empty() {
                let is_respelled = |old: &TestSet| {
                    old.manifest.seed_name() == new.seed_name() && !owners.contains(&old.manifest.contestant)
                };
                let former = || old_sets.iter().find(|(_, old)| is_respelled(old)).map(|(name, _)| *name);
                let name = Some(source.manifest.contestant.as_deref())
                    .filter(|name| old_sets.contains_key(name))
                    .or_else(former);
                let old = name.and_then(|name| old_sets.remove(&name));
                let place = new.contestant.as_ref().map_or(Ok(PathBuf::new()), |name| place_of(name, old))?;
                for name in GUIDES.into_iter().chain([handout::FILE_NAME]) {
                    let document = Document::try_from(name.to_owned()).map_err(Error::new)?;
                    let is_ours = old.is_some_and(|old| old.manifest.documents.contains(&document));
                    // The organizer's own README stays.
                    if is_ours || name == handout::FILE_NAME || !self.folder.join(&place).join(name).exists() {
                        new.documents.insert(document);
                    }
                }
                commit::check_obstacles(&self.folder.join(&place), old.map(|old| &old.manifest), new.paths())?;
                mirrors.push(Mirror { source, place, old, new });
            }
        }
        mirrors.par_iter().try_for_each(|mirror| self.stage(mirror, &staging.root().join(&mirror.place)))?;

        let loses_inputs = |Mirror { old, new, .. }: &Mirror| {
            let mut files = old.iter().flat_map(|old| &old.manifest.files);
            files.any(|(name, hash)| new.files.get(name) != Some(hash))
        };
        let is_kept = self.keeps_backup && (!old_sets.is_empty() || mirrors.iter().any(loses_inputs));
        let kept =
            stored.as_ref().filter(|_| is_kept).map(|stored| backup::keep(stored, self.folder, self.contest_folder));
        let kept = kept.transpose().context(|| "the old handout cannot be kept (--no-backup goes without)")?;
        for gone in old_sets.into_values() {
            commit::remove(&gone.folder, &gone.manifest)?;
            let _ = fs::remove_dir(&gone.folder);
        }
        if !mirrors.is_empty() {
            commit::commit(staging)?;
        }
        for Mirror { place, old, new, .. } in &mirrors {
            old.iter().for_each(|old| commit::remove_empty_folders(&old.folder, &old.manifest));
            follow_owner(&self.folder.join(place), new);
        }
        Ok(kept)
    }

    /// What is handed out of a set. A written task has no inputs, and goes with its series.
    fn manifest_of(&self, set: &Manifest) -> Manifest {
        let mut new = Manifest::new(None);
        set.contestant.as_ref().zip(set.seed_name()).into_iter().for_each(|(name, seed)| new.set_owner(name, seed));
        let infos = || self.tasks.iter().map(|own| &own.task.info);
        new.generator_versions = set.generator_versions.clone();
        new.generator_versions.retain(|id, _| infos().any(|task| task.id == *id));
        new.files = set.files.clone();
        new.files.retain(|name, _| name.kind == Kind::Input && new.generator_versions.contains_key(&name.task));
        for HandedOut { task, documents, .. } in &self.tasks {
            let mut companions = infos().filter(|other| match task.info.is_judged() {
                true => other.id == task.info.id,
                false => other.series.id == task.info.series.id,
            });
            if companions.any(|other| new.generator_versions.contains_key(&other.id)) {
                new.documents.extend(documents.keys().cloned());
            }
        }
        new
    }

    fn stage(&self, Mirror { source, new, .. }: &Mirror, folder: &Path) -> Result<()> {
        for name in new.files.keys() {
            source.read(name)?.map_or(Ok(()), |input| put(&name.path_in(folder), &*input))?;
        }
        for (name, bytes) in self.tasks.iter().flat_map(|task| &task.documents) {
            if new.documents.contains(name) {
                put(&folder.join(name.path()), bytes)?;
            }
        }
        for (name, text) in GUIDES.into_iter().zip(GUIDE_TEXTS) {
            if new.paths().any(|path| path == Path::new(name)) {
                put(&folder.join(name), text)?;
            }
        }
        let present = self.tasks.iter().filter(|own| own.documents.keys().any(|name| new.documents.contains(name)));
        let tasks = present.map(|own| own.description.clone().with_inputs(inputs_of(new, &own.task.info.id)));
        put(&folder.join(handout::FILE_NAME), handout::to_text(tasks.collect())?)?;
        put(&folder.join(manifest::FILE_NAME), new.to_text()?.as_bytes())
    }
}
