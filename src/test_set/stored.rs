//! Reading what `generate` has stored, and telling whose each set is.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::commit;
use super::manifest::{FileName, Kind, Manifest, hash, visible_folders};
use crate::base::text::{escape, normalize_name};
use crate::base::{Context, Error, Result, Seed, decode, fail, message};
use crate::parts::{TextFormat, text};
use crate::people::{Inexact, Match, People, Remarks};
use crate::system::file::{self, Contents};
use crate::system::stamp;
use crate::task::{Instance, Origin, Task, TestId};

pub(crate) struct TestSet {
    pub(crate) folder: PathBuf,
    pub(crate) manifest: Manifest,
    max_bytes: u64,
}

/// What `generate` has written into a folder.
pub(crate) enum Stored {
    Shared(TestSet),
    /// By contestant's name; at least one.
    Personal(BTreeMap<String, TestSet>),
}

impl Stored {
    pub(crate) fn open(folder: &Path, max_bytes: u64) -> Result<Self> {
        if !folder.is_dir() {
            fail!(message!("there is no test set in {folder}: it is not a folder", folder = file::name(folder)));
        }
        Self::find(folder, max_bytes)?.ok_or_else(|| {
            let folder = file::name(folder);
            Error::from(message!(
                "there is no test set in {folder}: it has no manifest.toml; `odjudge generate` writes one",
                folder
            ))
        })
    }

    /// `None` if there is no such folder, or no set in it.
    pub(crate) fn find(folder: &Path, max_bytes: u64) -> Result<Option<Self>> {
        if !folder.is_dir() {
            return Ok(None);
        }
        commit::finish(folder)?;
        let open = |folder: PathBuf| {
            Result::<_>::Ok(Manifest::read(&folder)?.map(|manifest| TestSet { folder, manifest, max_bytes }))
        };
        if let Some(set) = open(folder.to_owned())? {
            return Ok(Some(Self::Shared(set)));
        }
        let mut sets = BTreeMap::new();
        for inner in visible_folders(folder)? {
            let Some(set): Option<TestSet> = open(inner)? else { continue };
            let Some(name) = set.manifest.contestant.clone() else { continue };
            let folder = file::name(&set.folder);
            if let Some(other) = sets.insert(name, set) {
                fail!("{} and {folder} are sets of the same contestant; remove one", file::name(&other.folder));
            }
        }
        Ok((!sets.is_empty()).then_some(Self::Personal(sets)))
    }

    pub(crate) fn sets(&self) -> Vec<&TestSet> {
        match self {
            Self::Shared(set) => vec![set],
            Self::Personal(sets) => sets.values().collect(),
        }
    }

    /// By task id.
    pub(crate) fn generator_versions(&self) -> BTreeMap<String, u32> {
        self.sets().into_iter().flat_map(|set| set.manifest.generator_versions.clone()).collect()
    }

    pub(crate) fn has_task(&self, id: &str) -> bool {
        self.sets().iter().any(|set| set.has_task(id))
    }

    /// Whether this seed made its inputs of the task, if the set can tell.
    pub(super) fn is_task_from(&self, id: &str, seed: &Seed) -> Option<bool> {
        self.sets().iter().find_map(|set| set.manifest.seed_checksums.get(id)).map(|own| *own == seed.checksum())
    }

    /// Whether this seed made any of its inputs, if the set can tell.
    pub(crate) fn is_from(&self, seed: &Seed) -> Option<bool> {
        let (sets, checksum) = (self.sets(), seed.checksum());
        sets.iter().flat_map(|set| set.manifest.seed_checksums.values()).map(|own| *own == checksum).max()
    }

    /// The set that holds this contestant's inputs.
    pub(crate) fn of(&self, contestant: Option<&str>) -> Result<&TestSet> {
        let (name, owners) = (contestant.map(normalize_name), self.owners());
        let owner = |name| if let Match::One { owner, .. } = owners.find(name) { Some(owner) } else { None };
        match (self, &name) {
            (Self::Shared(set), Some(name)) if set.manifest.contestant.is_some() && owner(name).is_none() => {
                fail!("the test set {} is not that of `{}`", file::name(&set.folder), escape(name))
            }
            (Self::Shared(set), _) => Ok(set),
            (Self::Personal(_), None) => {
                fail!(message!("each contestant has a test set of their own; say whose with --contestant"))
            }
            (Self::Personal(sets), Some(name)) => {
                owner(name).map(|owner| &sets[&owners.names[owner]]).ok_or_else(|| no_set(name, &owners))
            }
        }
    }

    /// The people whose own sets these are, in the order of [`Self::sets`].
    pub(crate) fn owners(&self) -> People {
        People::of_roster(self.sets().iter().filter_map(|set| set.manifest.contestant.clone()).collect(), [], [])
    }

    /// The name that the inputs of each of the `people` are made from, where they have a set.
    pub(crate) fn seed_names(&self, people: &People) -> Vec<Option<&str>> {
        let sets = self.of_each(people, &mut Remarks::default());
        sets.into_iter().map(|set| set.ok()?.manifest.seed_name()).collect()
    }

    /// The personal set of each of the `people`.
    pub(crate) fn of_each(&self, people: &People, remarks: &mut Remarks) -> Vec<Result<&TestSet>> {
        let (sets, owners) = (self.sets(), self.owners());
        let mut own = vec![Vec::new(); people.names.len()];
        let assignment = people.assign_respelled(&owners.names);
        for (written, set) in owners.names.iter().zip(sets) {
            match assignment.owners.get(written.as_str()) {
                Some(&person) => own[person].push((written, set)),
                None if people.is_roster => {
                    let why = people.why_nobodys(written, &assignment.unassigned[written.as_str()]);
                    remarks.notes.push(format!("`{}` has a test set but {why}", escape(written)).into());
                }
                None => remarks
                    .notes
                    .push(message!("`{name}` has a test set but handed nothing in", name = escape(written))),
            }
        }
        let sets =
            people.names.iter().zip(own).map(|(name, own)| match (own.iter().find(|it| it.0 == name), &own[..]) {
                (Some(&(_, set)), _) => Ok(set),
                (None, &[(written, set)]) => {
                    remarks.matches.push(Inexact { source: "test sets", written: written.clone(), name: name.clone() });
                    Ok(set)
                }
                (None, []) => Err(no_set(name, &owners)),
                (None, _) => fail!("several test sets fit `{}`; spell the name as one of them does", escape(name)),
            });
        sets.collect()
    }
}

fn no_set(name: &str, owners: &People) -> Error {
    let meant = owners.nearest(name, &owners.names).map_or(String::new(), |meant| format!("; did you mean `{meant}`?"));
    Error::new(format_args!("there is no test set for `{}`{meant}", escape(name)))
}

impl TestSet {
    pub(crate) fn has_task(&self, id: &str) -> bool {
        self.manifest.generator_versions.contains_key(id)
    }

    /// The inputs that the set has for a task.
    pub(crate) fn tests(&self, task: &str) -> impl Iterator<Item = TestId> {
        let names = self.manifest.files.keys();
        names.filter(move |name| name.task == task && name.kind == Kind::Input).map(|name| name.test)
    }

    /// Fails on a file that no longer matches the manifest. `None` if the set does not list it.
    pub(crate) fn read(&self, name: &FileName) -> Result<Option<Contents>> {
        let Some(listed) = self.manifest.files.get(name) else { return Ok(None) };
        let path = name.path_in(&self.folder);
        let contents = file::read(&path, self.max_bytes).context(|| message!("the test set cannot be used"))?;
        if hash(&contents) == *listed {
            return Ok(Some(contents));
        }
        let name = file::name(&path);
        let cause = message!("{name} no longer matches the manifest", name);
        let cause = match decode::for_programs(&contents) {
            Ok(text) if hash(&text) == *listed => {
                message!("{cause} (its line ends or encoding were changed, as git may do on Windows)", cause)
            }
            _ => cause,
        };
        fail!(message!("the test set is damaged: {cause}; restore it or generate again", cause))
    }

    /// An input as a contestant has it, where an editor or git may have changed its line ends or encoding.
    pub(crate) fn handed_out_input(&self, task: &str, test: TestId) -> Result<Contents> {
        let name = FileName::new(task, test, Kind::Input);
        let contents = file::read(&name.path_in(&self.folder), self.max_bytes)?;
        let is_listed = |bytes: &[u8]| self.manifest.files.get(&name) == Some(&hash(bytes));
        if is_listed(&contents) {
            return Ok(contents);
        }
        match text::clean(&contents, TextFormat::Unicode) {
            Ok(text) if is_listed(&text) => Ok(text.into_owned().into()),
            _ => fail!(message!(
                "{name} is not the input that was handed out; copy it from the handout again",
                name = name.to_string()
            )),
        }
    }

    /// All that the manifest says of one test.
    pub(crate) fn identity(&self, task: &str, test: TestId) -> String {
        let [input, answer] = [Kind::Input, Kind::Answer].map(|kind| FileName::new(task, test, kind));
        let Manifest { files, .. } = &self.manifest;
        format!("{:?}", (files.get(&input), files.get(&answer), self.manifest.generator_seed(&input)))
    }

    /// Those of one test's files, if any change would alter them.
    pub(crate) fn stamps(&self, task: &str, test: TestId) -> Option<Vec<String>> {
        let names = [Kind::Input, Kind::Answer].map(|kind| FileName::new(task, test, kind));
        let listed = names.iter().filter(|name| self.manifest.files.contains_key(name));
        listed.map(|name| stamp::certain(&name.path_in(&self.folder))).collect()
    }

    /// Makes sure that one test's files are intact.
    pub(crate) fn check_files(&self, task: &str, test: TestId) -> Result<()> {
        [Kind::Input, Kind::Answer]
            .into_iter()
            .try_for_each(|kind| self.read(&FileName::new(task, test, kind)).map(drop))
    }

    /// The input with its stored answer. The outer error is a damaged set. The inner one is the task's: it refuses
    /// an intact file.
    pub(crate) fn load_as_stored(&self, task: &Task, test: TestId) -> Result<Result<Instance>> {
        self.open(task, test, true)
    }

    /// The input for judging. Its answer is what the reference gives now, since that may have been mended. The
    /// stored answer serves only where nothing on this machine can make one.
    pub(crate) fn load(&self, task: &Task, test: TestId) -> Result<Result<Instance>> {
        let can_solve = task.judging.reference().is_some() && task.reference_lacks_compiler().is_none();
        self.open(task, test, !can_solve && !task.is_file(test))
    }

    fn open(&self, task: &Task, test: TestId, uses_stored_answer: bool) -> Result<Result<Instance>> {
        let [input_name, answer_name] =
            [Kind::Input, Kind::Answer].map(|kind| FileName::new(&task.info.id, test, kind));
        let Some(input) = self.read(&input_name)? else { fail!("the test set has no {input_name}") };
        let answer = self.read(&answer_name)?.filter(|_| uses_stored_answer);
        let origin = Origin::of_test(test, self.manifest.generator_seed(&input_name));
        Ok(task.open(&input, origin).context(|| input_name.to_string()).and_then(|mut instance| {
            answer.map_or(Ok(()), |answer| instance.set_answer(&answer)).context(|| answer_name.to_string())?;
            Ok(instance)
        }))
    }

    /// Whether the set holds another expected output for this input.
    pub(crate) fn has_other_answer(&self, task: &str, test: TestId, answer: &[u8]) -> bool {
        self.manifest.files.get(&FileName::new(task, test, Kind::Answer)).is_some_and(|own| *own != hash(answer))
    }
}
