//! Generating test sets. Only files that a set's own manifest lists are ever replaced or removed.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::HumanBytes;
use rayon::prelude::*;

use super::changes::Changes;
use super::manifest::{self, FileName, Kind, Manifest, hash, is_plain_name};
use super::stored::{Stored, TestSet};
use super::{backup, commit};
use crate::base::text::{counted, normalize_name, quote};
use crate::base::{Context, Result, Seed, fail};
use crate::people::{People, Remarks};
use crate::system::process::interrupt::create_folders;
use crate::system::staging::Staging;
use crate::system::{disk, file};
use crate::task::{Task, TestId};

/// From this size on, contestants' own sets get a note before they are written.
const LARGE_BYTES: u64 = 1024 * file::MIB;
/// The least that a file takes on most disks.
const BLOCK_BYTES: u64 = 4096;
const WITHOUT_SETS: &str = "`odjudge grade --personal` needs no stored sets, and `odjudge input --contestant` or the \
    server hands the inputs out one by one";

/// What `generate` is asked to write.
pub(crate) struct Generation<'a> {
    pub(crate) folder: &'a Path,
    pub(crate) tasks: &'a [Arc<Task>],
    pub(crate) seed: &'a Seed,
    /// Whether nobody gave a seed, so that `seed` is the practice one.
    pub(crate) is_practice: bool,
    /// One set for each of them, in place of a shared one.
    pub(crate) roster: Option<&'a People>,
    /// The contest's own test set, which knows the names that people's inputs are made from.
    pub(crate) contest_set: Option<&'a Stored>,
    /// Whether personal sets may take the place of a shared one that has no other tasks.
    pub(crate) replaces_shared: bool,
    pub(crate) inputs_only: bool,
    /// Whether a set whose inputs change is copied first.
    pub(crate) keeps_backup: bool,
    /// The folder of `tasks.toml`, which is no handout and so may take that copy.
    pub(crate) contest_folder: &'a Path,
    pub(crate) max_bytes: u64,
}

#[derive(Default)]
pub(crate) struct Written {
    pub(crate) inputs: usize,
    pub(crate) answers: usize,
    pub(crate) bytes: u64,
    /// Whether the folder holds expected outputs, new or from before.
    pub(crate) holds_answers: bool,
    pub(crate) changes: Changes,
    /// Where the replaced set is kept.
    pub(crate) backup: Option<PathBuf>,
}

/// One set of the folder, before and after.
struct Set {
    /// Relative to the generation's folder; empty for a shared set.
    place: PathBuf,
    seed: Seed,
    old: Option<Manifest>,
    new: Manifest,
}

impl Set {
    fn version_of(&self, task: &Task) -> u32 {
        self.new.generator_versions[&task.info.id]
    }
}

/// A file that was written to the staging folder.
struct Staged {
    name: FileName,
    hash: String,
    bytes: u64,
    generator_seed: Option<u64>,
}

impl Generation<'_> {
    /// `progress` gets the number of all inputs, each time that one is done. `note` gets the estimate of a large job.
    pub(crate) fn write(&self, progress: &(dyn Fn(usize) + Sync), note: impl FnOnce(String)) -> Result<Written> {
        let mut tests = Vec::new();
        for task in self.tasks {
            for subtask in &task.info.subtasks {
                tests.extend(task.tests(subtask.id)?.into_iter().map(|test| (&**task, test)));
            }
        }
        let staging = Staging::new(self.folder, "generate")?;
        let stored = Stored::find(self.folder, self.max_bytes)?;
        stored.iter().try_for_each(|stored| self.check_seed(stored))?;
        let replaced = self.replaced_shared_set(stored.as_ref());
        let mut sets = self.plan(stored.as_ref().filter(|_| replaced.is_none()))?;
        self.check_obstacles(&sets, &tests)?;

        let root = staging.root();
        let stage_set = |set: &Set| -> Result<Vec<Staged>> {
            let files = tests.par_iter().with_max_len(1).map(|&(task, test)| self.stage(set, task, test, &root));
            let files = files.inspect(|_| progress(sets.len() * tests.len())).collect::<Result<Vec<_>>>()?;
            Ok(files.into_iter().flatten().collect())
        };
        let first = stage_set(&sets[0])?;
        check_space(&first, sets.len(), staging.path(), note)?;
        let others = sets[1..].par_iter().with_max_len(1).map(stage_set).collect::<Result<Vec<_>>>()?;

        let mut written = Written::default();
        for (set, files) in sets.iter_mut().zip([first].into_iter().chain(others)) {
            for Staged { name, hash, bytes, generator_seed } in files {
                *(if name.kind == Kind::Input { &mut written.inputs } else { &mut written.answers }) += 1;
                written.bytes += bytes;
                set.new.generator_seeds.extend(generator_seed.map(|seed| (name.clone(), format!("{seed:016x}"))));
                set.new.files.insert(name, hash);
            }
            self.write_staged(&root, &set.place.join(manifest::FILE_NAME), set.new.to_text()?.as_bytes())?;
        }
        let owners: HashSet<_> = sets.iter().map(|set| set.old.as_ref().map(|old| &old.contestant)).collect();
        let untouched = stored.iter().flat_map(Stored::sets).map(|set| &set.manifest);
        let mut manifests =
            untouched.filter(|old| !owners.contains(&Some(&old.contestant))).chain(sets.iter().map(|set| &set.new));
        written.holds_answers = manifests.any(|manifest| manifest.files.keys().any(|name| name.kind == Kind::Answer));
        let regenerated = Vec::from_iter(self.tasks.iter().map(|task| task.info.id.as_str()));
        for Set { place, old, new, .. } in &sets {
            old.iter().for_each(|old| written.changes.add(self.folder, place, old, new, &regenerated));
        }
        if let Some(shared) = replaced {
            written.changes.add(self.folder, Path::new(""), &shared.manifest, &Manifest::new(None), &regenerated);
        }
        // Again, since generating may have taken minutes.
        self.check_obstacles(&sets, &tests)?;
        if let Some(stored) = stored.as_ref().filter(|_| self.keeps_backup && !written.changes.is_empty()) {
            let failure = || "nothing was changed, because the old set cannot be kept (--no-backup goes without)";
            written.backup = Some(backup::keep(stored, self.folder, self.contest_folder).context(failure)?);
        }
        replaced.map_or(Ok(()), |shared| commit::remove(self.folder, &shared.manifest))?;
        commit::commit(staging)?;
        sets.iter().for_each(|set| follow_owner(&self.folder.join(&set.place), &set.new));
        Ok(written)
    }

    /// Fails if practice inputs would replace secret ones because the seed was forgotten.
    fn check_seed(&self, stored: &Stored) -> Result<()> {
        let is_secret = |task: &&Arc<Task>| stored.is_task_from(&task.info.id, self.seed) == Some(false);
        if let Some(task) = self.tasks.iter().find(is_secret).filter(|_| self.is_practice) {
            fail!(
                "nothing was changed: the inputs of {} in {} were made from a secret seed, and none is given now; \
                 give it with --seed-file or --seed",
                task.info.id,
                file::name(self.folder)
            );
        }
        Ok(())
    }

    fn replaced_shared_set<'s>(&self, stored: Option<&'s Stored>) -> Option<&'s TestSet> {
        let Some(Stored::Shared(set)) = stored.filter(|_| self.replaces_shared && self.roster.is_some()) else {
            return None;
        };
        let is_regenerated = |id: &String| self.tasks.iter().any(|task| task.info.id == *id);
        set.manifest.generator_versions.keys().all(is_regenerated).then_some(set)
    }

    /// The sets to write: at least one.
    fn plan(&self, stored: Option<&Stored>) -> Result<Vec<Set>> {
        let folder = file::name(self.folder);
        match (self.roster, stored) {
            (Some(_), Some(Stored::Shared(_))) => {
                fail!("{folder} holds a single test set; give --roster another folder")
            }
            (None, Some(Stored::Personal(_))) => {
                fail!("{folder} holds contestants' own sets; add --roster, or give another folder")
            }
            (None, _) => Ok(vec![self.plan_set(PathBuf::new(), None, stored)?]),
            (Some(people), _) => {
                let old_sets = stored.map_or(Vec::new(), |stored| stored.of_each(people, &mut Remarks::default()));
                let known = self.contest_set.map_or(Vec::new(), |set| set.seed_names(people));
                let old_name = |person: usize| old_sets.get(person)?.as_ref().ok()?.manifest.seed_name();
                let stored_name = |person: usize| known.get(person).copied().flatten().or_else(|| old_name(person));
                let seed_names = people.seed_names(&Vec::from_iter((0..people.names.len()).map(stored_name)));
                let plan = |(person, name): (usize, &String)| {
                    let old = old_sets.get(person).and_then(|set| set.as_ref().ok());
                    if old.is_none() && self.folder.join(name).join(manifest::FILE_NAME).exists() {
                        fail!("{} holds somebody else's test set; move it", file::name(&self.folder.join(name)));
                    }
                    self.plan_set(place_of(name, old.copied())?, Some((name, &seed_names[person])), stored)
                };
                people.names.iter().enumerate().map(plan).collect()
            }
        }
    }

    /// The `owner` is a contestant's name, and the name that their inputs are made from.
    fn plan_set(&self, place: PathBuf, owner: Option<(&str, &str)>, stored: Option<&Stored>) -> Result<Set> {
        let folder = self.folder.join(&place);
        let old = Manifest::read(&folder)?;
        let mut new = old.clone().unwrap_or_else(|| Manifest::new(None));
        if old.as_ref().is_some_and(|old| old.contestant.is_some() != owner.is_some()) {
            fail!("{} holds somebody else's test set; give another folder", file::name(&folder));
        }
        owner.into_iter().for_each(|(name, seed_name)| new.set_owner(name, seed_name));
        let classmates = stored.map_or(Vec::new(), Stored::sets);
        for task in self.tasks {
            // A newcomer to the roster gets the version that the others have.
            let mut manifests = old.iter().chain(classmates.iter().map(|set| &set.manifest));
            let recorded = manifests.find_map(|manifest| manifest.generator_versions.get(&task.info.id).copied());
            new.forget_task(&task.info.id);
            new.seed_checksums.extend((!self.inputs_only).then(|| (task.info.id.clone(), self.seed.checksum())));
            new.generator_versions.insert(task.info.id.clone(), task.version(recorded));
        }
        Ok(Set {
            place,
            seed: new.seed_name().map_or(self.seed.clone(), |name| self.seed.for_contestant(name)),
            old,
            new,
        })
    }

    fn kinds(&self, task: &Task) -> &'static [Kind] {
        if self.inputs_only || !task.judging.has_answers() { &[Kind::Input] } else { &[Kind::Input, Kind::Answer] }
    }

    fn check_obstacles(&self, sets: &[Set], tests: &[(&Task, TestId)]) -> Result<()> {
        let paths = tests.iter().flat_map(|&(task, test)| {
            self.kinds(task).iter().map(move |&kind| FileName::new(&task.info.id, test, kind).path_in(Path::new("")))
        });
        sets.iter()
            .try_for_each(|set| commit::check_obstacles(&self.folder.join(&set.place), set.old.as_ref(), paths.clone()))
    }

    fn stage(&self, set: &Set, task: &Task, test: TestId, root: &Path) -> Result<Vec<Staged>> {
        let instance = task.generate_in(set.version_of(task), test, &set.seed)?;
        let stage_file = |&kind: &Kind| {
            let name = FileName::new(&task.info.id, test, kind);
            let bytes = if kind == Kind::Input { Ok(instance.input()) } else { instance.answer() }
                .context(|| name.to_string())?;
            if bytes.len() as u64 > self.max_bytes {
                fail!("{name} would be larger than the limit of {} MiB (--max-file-size)", self.max_bytes / file::MIB);
            }
            self.write_staged(root, &name.path_in(&set.place), &bytes)?;
            // With it a contestant could rerun the generator, so a set for handing out goes without.
            let generator_seed = instance.origin.generator_seed.filter(|_| kind == Kind::Input && !self.inputs_only);
            Ok(Staged { name, hash: hash(&bytes), bytes: bytes.len() as u64, generator_seed })
        };
        self.kinds(task).iter().map(stage_file).collect()
    }

    fn write_staged(&self, root: &Path, relative: &Path, bytes: &[u8]) -> Result<()> {
        let path = root.join(relative);
        let written = create_folders(path.parent().unwrap_or(root)).and_then(|()| fs::write(&path, bytes));
        written.context(|| {
            format!("nothing was changed, because {} cannot be written", file::name(&self.folder.join(relative)))
        })
    }
}

/// The folder of a contestant's set, in that of all sets.
pub(super) fn place_of(name: &str, old: Option<&TestSet>) -> Result<PathBuf> {
    match old {
        // A copy through another system may have changed the folder's Unicode form.
        Some(old) => Ok(old.folder.file_name().unwrap_or_default().into()),
        None if is_plain_name(name) && name != manifest::FILE_NAME => Ok(PathBuf::from(name)),
        None => fail!(
            "the name {} cannot be a folder's; leave out `/`, `\\`, `:` and a leading dot",
            quote(name.as_bytes())
        ),
    }
}

/// Gives a set's folder its owner's name, if that was respelled. A set is found by its manifest, so a failure does no harm.
pub(super) fn follow_owner(folder: &Path, set: &Manifest) {
    let Some(name) = set.contestant.as_ref().filter(|name| is_plain_name(name)) else { return };
    let is_named_so = folder.file_name().is_some_and(|own| normalize_name(&own.to_string_lossy()) == *name);
    if !is_named_so && folder.with_file_name(name).symlink_metadata().is_err() {
        let _ = fs::rename(folder, folder.with_file_name(name));
    }
}

/// Estimates the size of all `sets` from the `first`, which is on the disk of `folder` already.
fn check_space(first: &[Staged], sets: usize, folder: &Path, note: impl FnOnce(String)) -> Result<()> {
    let each: u64 = first.iter().map(|file| file.bytes.next_multiple_of(BLOCK_BYTES)).sum();
    let all = each.saturating_mul(sets as u64);
    let estimate = format!("the sets of {} take about {}", counted(sets, "contestant"), HumanBytes(all));
    if let Some(free) = disk::free_bytes(folder).map(|free| free.saturating_add(each)).filter(|&free| free < all) {
        fail!("nothing was changed: {estimate}, and the disk has {} free; {WITHOUT_SETS}", HumanBytes(free));
    }
    if sets > 1 && all >= LARGE_BYTES {
        note(format!("{estimate}; {WITHOUT_SETS}"));
    }
    Ok(())
}
