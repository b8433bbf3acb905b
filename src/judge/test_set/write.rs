//! Generating test sets. Only files that a set's own manifest lists are ever replaced or removed.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::manifest::{self, is_plain_name};
use super::staging::Staging;
use super::{FileName, Kind, Manifest, Stored, hash};
use crate::base::text::quote;
use crate::base::{Context, Result, Seed, fail, file};
use crate::process::interrupt::create_folders;
use crate::task::{Task, TestId};

pub(crate) struct Order<'a> {
    pub(crate) folder: &'a Path,
    pub(crate) tasks: &'a [Arc<dyn Task>],
    pub(crate) seed: &'a Seed,
    /// One set for each of them, in place of a shared one.
    pub(crate) roster: Option<&'a [String]>,
    pub(crate) inputs_only: bool,
    pub(crate) max_bytes: u64,
}

#[derive(Default)]
pub(crate) struct Written {
    pub(crate) inputs: usize,
    pub(crate) answers: usize,
    pub(crate) bytes: u64,
    /// Whether the folder holds expected outputs, new or from before.
    pub(crate) holds_answers: bool,
}

struct Set {
    /// Relative to the order's folder; empty for a shared set.
    place: PathBuf,
    seed: Seed,
    old: Option<Manifest>,
    new: Manifest,
}

struct Staged {
    name: FileName,
    hash: String,
    bytes: u64,
    generator_seed: Option<u64>,
}

impl Order<'_> {
    /// `progress` gets the number of all inputs, each time that one is done.
    pub(crate) fn write(&self, progress: &(dyn Fn(usize) + Sync)) -> Result<Written> {
        let mut tests = Vec::new();
        for task in self.tasks {
            for subtask in &task.info().subtasks {
                tests.extend(task.tests(subtask.id)?.into_iter().map(|test| (&**task, test)));
            }
        }
        let staging = Staging::new(self.folder)?;
        let stored = if self.folder.exists() { Stored::find(self.folder, self.max_bytes)? } else { None };
        let mut sets = self.plan(stored.as_ref())?;
        self.check_room(&sets, &tests)?;

        let root = staging.root();
        let jobs: Vec<_> = (0..sets.len()).flat_map(|set| tests.iter().map(move |&test| (set, test))).collect();
        let staged = jobs.par_iter().with_max_len(1).map(|&(set, (task, test))| {
            let files = self.stage(&sets[set], task, test, &root)?;
            progress(jobs.len());
            Ok((set, files))
        });
        let mut written = Written::default();
        for (set, files) in staged.collect::<Result<Vec<_>>>()? {
            for Staged { name, hash, bytes, generator_seed } in files {
                *(if name.kind == Kind::Input { &mut written.inputs } else { &mut written.answers }) += 1;
                written.bytes += bytes;
                sets[set].new.generator_seeds.extend(generator_seed.map(|seed| (name.clone(), format!("{seed:016x}"))));
                sets[set].new.files.insert(name, hash);
            }
        }
        for set in &sets {
            self.write_staged(&root, &set.place.join(manifest::FILE_NAME), set.new.to_text()?.as_bytes())?;
        }
        let untouched = stored.iter().flat_map(Stored::sets).map(|set| &set.manifest);
        let untouched = untouched.filter(|old| sets.iter().all(|set| set.new.contestant != old.contestant));
        let mut manifests = sets.iter().map(|set| &set.new).chain(untouched);
        written.holds_answers = manifests.any(|manifest| manifest.files.keys().any(|name| name.kind == Kind::Answer));
        // Again, since generating may have taken minutes.
        self.check_room(&sets, &tests)?;
        staging.commit()?;
        Ok(written)
    }

    fn plan(&self, stored: Option<&Stored>) -> Result<Vec<Set>> {
        let folder = file::name(self.folder);
        match (self.roster, stored) {
            (Some(_), Some(Stored::Shared(_))) => {
                fail!("{folder} holds a single test set; give --roster another folder")
            }
            (None, Some(Stored::Personal(_))) => {
                fail!("{folder} holds contestants' own sets; add --roster, or give another folder")
            }
            (None, _) => Ok(vec![self.plan_set(PathBuf::new(), None)?]),
            (Some(names), _) => {
                let place_of = |name: &String| match stored.and_then(|stored| stored.of(Some(name)).ok()) {
                    // A copy through another system may have changed the folder's Unicode form.
                    Some(old) => Ok(old.folder.file_name().unwrap_or_default().into()),
                    None if is_plain_name(name) && name != manifest::FILE_NAME => Ok(PathBuf::from(name)),
                    None => fail!(
                        "the name {} cannot be a folder's; leave out `/`, `\\`, `:` and a leading dot",
                        quote(name.as_bytes())
                    ),
                };
                names.iter().map(|name| self.plan_set(place_of(name)?, Some(name))).collect()
            }
        }
    }

    fn plan_set(&self, place: PathBuf, contestant: Option<&String>) -> Result<Set> {
        let folder = self.folder.join(&place);
        let old = Manifest::read(&folder)?;
        let mut new = old.clone().unwrap_or_else(|| Manifest::new(contestant.cloned()));
        if new.contestant.as_ref() != contestant {
            fail!("{} holds somebody else's test set; give another folder", file::name(&folder));
        }
        for task in self.tasks {
            new.forget_task(&task.info().id);
            new.generator_versions.insert(task.info().id.clone(), task.info().generator_version);
        }
        Ok(Set { place, seed: contestant.map_or(self.seed.clone(), |name| self.seed.for_contestant(name)), old, new })
    }

    fn kinds(&self, task: &dyn Task) -> &'static [Kind] {
        if self.inputs_only || !task.has_answers() { &[Kind::Input] } else { &[Kind::Input, Kind::Answer] }
    }

    fn check_room(&self, sets: &[Set], tests: &[(&dyn Task, TestId)]) -> Result<()> {
        for set in sets {
            let folder = self.folder.join(&set.place);
            for &(task, test) in tests {
                for &kind in self.kinds(task) {
                    let name = FileName::new(&task.info().id, test, kind);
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

    fn stage(&self, set: &Set, task: &dyn Task, test: TestId, root: &Path) -> Result<Vec<Staged>> {
        let instance = task.generate(test, &set.seed)?;
        let stage_file = |&kind: &Kind| {
            let name = FileName::new(&task.info().id, test, kind);
            let bytes = if kind == Kind::Input { instance.input() } else { instance.answer() }.context(|| &name)?;
            if bytes.len() as u64 > self.max_bytes {
                fail!("{name} would be larger than the limit of {} MiB (--max-file-size)", self.max_bytes / file::MIB);
            }
            self.write_staged(root, &name.path_in(&set.place), &bytes)?;
            // With it a contestant could rerun the generator, so a set for handing out goes without.
            let generator_seed = instance.origin().generator_seed.filter(|_| kind == Kind::Input && !self.inputs_only);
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
