//! Generating test sets. Only files that a set's own manifest lists are ever replaced or removed.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::HumanBytes;
use rayon::prelude::*;

use super::changes::{Changes, replaced_secret};
use super::manifest::{self, FileName, Kind, Manifest, hash, is_plain_name};
use super::{Stored, backup, commit};
use crate::base::text::{counted, quote};
use crate::base::{Context, Result, Seed, fail};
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
    /// The `seed_file`, if it is missing and `seed` is the practice seed in its place.
    pub(crate) missing_secret: Option<&'a Path>,
    /// One set for each of them, in place of a shared one.
    pub(crate) roster: Option<&'a [String]>,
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
        let stored = if self.folder.exists() { Stored::find(self.folder, self.max_bytes)? } else { None };
        let mut sets = self.plan(stored.as_ref())?;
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
        let owners: HashSet<_> = sets.iter().map(|set| &set.new.contestant).collect();
        let untouched = stored.iter().flat_map(Stored::sets).map(|set| &set.manifest);
        let mut manifests =
            untouched.filter(|old| !owners.contains(&old.contestant)).chain(sets.iter().map(|set| &set.new));
        written.holds_answers = manifests.any(|manifest| manifest.files.keys().any(|name| name.kind == Kind::Answer));
        written.changes = self.compare(&sets)?;
        // Again, since generating may have taken minutes.
        self.check_obstacles(&sets, &tests)?;
        if let Some(stored) = stored.as_ref().filter(|_| self.keeps_backup && !written.changes.is_empty()) {
            let failure = || "nothing was changed, because the old set cannot be kept (--no-backup goes without)";
            written.backup = Some(backup::keep(stored, self.folder, self.contest_folder).context(failure)?);
        }
        commit::commit(staging)?;
        Ok(written)
    }

    /// Finds the inputs that would change. Fails if practice inputs would replace secret ones.
    fn compare(&self, sets: &[Set]) -> Result<Changes> {
        let regenerated = Vec::from_iter(self.tasks.iter().map(|task| task.info.id.as_str()));
        let mut changes = Changes::default();
        for Set { place, old, new, .. } in sets {
            let Some(old) = old else { continue };
            if let Some((secret, input)) = self.missing_secret.zip(replaced_secret(old, new)) {
                fail!(
                    "nothing was changed: the secret {} is missing, so a practice input would replace {}; restore the \
                     secret, or give another folder. If you mean it, name the seed with --seed",
                    file::name(secret),
                    file::name(&input.path_in(&self.folder.join(place)))
                );
            }
            changes.add(self.folder, place, old, new, &regenerated);
        }
        Ok(changes)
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
            (Some(names), _) => {
                let old_set =
                    |name: &String| if let Some(Stored::Personal(sets)) = stored { sets.get(name) } else { None };
                let place_of = |name: &String| match old_set(name) {
                    // A copy through another system may have changed the folder's Unicode form.
                    Some(old) => Ok(old.folder.file_name().unwrap_or_default().into()),
                    None if is_plain_name(name) && name != manifest::FILE_NAME => Ok(PathBuf::from(name)),
                    None => fail!(
                        "the name {} cannot be a folder's; leave out `/`, `\\`, `:` and a leading dot",
                        quote(name.as_bytes())
                    ),
                };
                names.iter().map(|name| self.plan_set(place_of(name)?, Some(name), stored)).collect()
            }
        }
    }

    fn plan_set(&self, place: PathBuf, contestant: Option<&String>, stored: Option<&Stored>) -> Result<Set> {
        let folder = self.folder.join(&place);
        let old = Manifest::read(&folder)?;
        let mut new = old.clone().unwrap_or_else(|| Manifest::new(contestant.cloned()));
        if new.contestant.as_ref() != contestant {
            fail!("{} holds somebody else's test set; give another folder", file::name(&folder));
        }
        let classmates = stored.map_or(Vec::new(), Stored::sets);
        for task in self.tasks {
            // A newcomer to the roster gets the version that the others have.
            let mut manifests = old.iter().chain(classmates.iter().map(|set| &set.manifest));
            let recorded = manifests.find_map(|manifest| manifest.generator_versions.get(&task.info.id).copied());
            new.forget_task(&task.info.id);
            new.practice_tasks.extend(self.missing_secret.map(|_| task.info.id.clone()));
            new.generator_versions.insert(task.info.id.clone(), task.version(recorded));
        }
        Ok(Set { place, seed: contestant.map_or(self.seed.clone(), |name| self.seed.for_contestant(name)), old, new })
    }

    fn kinds(&self, task: &Task) -> &'static [Kind] {
        if self.inputs_only || !task.judging.has_answers() { &[Kind::Input] } else { &[Kind::Input, Kind::Answer] }
    }

    /// Fails if a file that no manifest lists lies where a new one belongs.
    fn check_obstacles(&self, sets: &[Set], tests: &[(&Task, TestId)]) -> Result<()> {
        for set in sets {
            let folder = self.folder.join(&set.place);
            if folder.symlink_metadata().is_err() {
                continue;
            }
            for &(task, test) in tests {
                for &kind in self.kinds(task) {
                    let name = FileName::new(&task.info.id, test, kind);
                    let path = name.path_in(&folder);
                    let is_listed = set.old.as_ref().is_some_and(|old| old.files.contains_key(&name));
                    let is_taken = path.symlink_metadata().is_ok_and(|found| !is_listed || found.is_dir());
                    let mut folders = path.ancestors().skip(1).take(2);
                    let blocked = folders.find(|folder| folder.symlink_metadata().is_ok() && !folder.is_dir());
                    if let Some(path) = blocked.or(is_taken.then_some(&path)) {
                        let path = file::name(path);
                        fail!("{path} is in the way and no manifest lists it; move it, or give another folder");
                    }
                }
            }
        }
        Ok(())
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
