//! What one contestant handed in: a folder, an archive or a single file.
//!
//! Every file in it is judged, or is of a kind known not to be an output, or is named in a warning.

mod archive;
mod entry;
mod folder;
mod kind;
mod layout;
mod limits;
mod order;
mod part;
mod spelling;
mod spool;
mod unjudged;
mod versions;

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use self::entry::{Content, Entry, shown};
pub(crate) use self::kind::{is_clutter, is_hidden};
pub(crate) use self::layout::Layout;
use self::layout::Reading;
use self::limits::{Budget, MAX_NESTING};
pub(crate) use self::limits::{Limits, Unreadable};
pub(crate) use self::part::Part;
use self::part::Place;
use self::unjudged::Unjudged;
pub(crate) use self::versions::{Candidate, NoOutput, Resubmissions};
use self::versions::{MaxBytes, Version, Versions};
use crate::base::{Judgement, Message, Verdict, file_kind, message};
use crate::system::file::MIB;
use crate::task::TestId;

/// An output is read into memory, where one huge file could end the grading of a class. So it may have this size, or
/// [`OUTPUT_FACTOR`] times that of its input and expected output.
const OUTPUT_BYTES: u64 = 64 * MIB;
/// UTF-16 and Windows' line ends take up to half of it.
const OUTPUT_FACTOR: u64 = 8;

/// A task's id, and one of its inputs.
type Key = (String, TestId);

#[derive(Default)]
pub(crate) struct Submission {
    outputs: BTreeMap<Key, Versions>,
    /// The names of `.ans` files.
    answers: Vec<(Key, String)>,
    unjudged: Unjudged,
    /// Of all its files, from the name of the part that each lies in.
    paths: Vec<String>,
    file_bytes: u64,
    output_bytes: Option<u64>,
    resubmissions: Resubmissions,
    is_absent: bool,
}

impl Submission {
    /// Several `parts` are one contestant's folders, archives and files. One that is broken does not cost the others.
    pub(crate) fn open(parts: Vec<Part>, layout: &Layout, limits: Limits) -> Result<Self, Unreadable> {
        let (file_bytes, resubmissions, count) = (limits.file_bytes, layout.resubmissions, parts.len());
        let submission = Self {
            file_bytes,
            output_bytes: limits.output_bytes,
            resubmissions,
            is_absent: count == 0,
            ..Self::default()
        };
        let mut sorter = Sorter { submission, layout, budget: Budget::new(limits), origin: Origin::default() };
        for part in parts {
            let (name, outer) = (part.name.clone(), usize::from(!part.is_folder()));
            sorter.origin = Origin::of(&part, layout, count > 1);
            match sorter.list(part) {
                Ok(entries) => sorter.add(entries, 0, outer)?,
                Err(Unreadable::Broken(cause)) if count > 1 => sorter.submission.unjudged.add(&name, cause),
                Err(unreadable) => return Err(unreadable.of(&shown(&name))),
            }
        }
        Ok(sorter.submission)
    }

    /// Task ids and tests for which there is a file.
    pub(crate) fn found(&self) -> impl Iterator<Item = (&str, TestId)> {
        self.outputs.keys().map(|(task, test)| (task.as_str(), *test))
    }

    pub(crate) fn has(&self, task: &str, test: TestId) -> bool {
        self.outputs.contains_key(&(task.to_owned(), test))
    }

    /// The outputs to judge for one input, the oldest first, or the judgement of there being none.
    /// `test_bytes` gives the size of the input and the expected output, and is asked only about a large file.
    pub(crate) fn candidates(
        &self,
        task: &str,
        test: TestId,
        test_bytes: &dyn Fn() -> u64,
    ) -> Result<Vec<Candidate<'_>>, Judgement> {
        match self.outputs.get(&(task.to_owned(), test)) {
            Some(versions) => {
                let is_large = versions.all.iter().any(|version| version.content.bytes() > OUTPUT_BYTES);
                let by_test =
                    || OUTPUT_BYTES.max(if is_large { test_bytes().saturating_mul(OUTPUT_FACTOR) } else { 0 });
                let max_bytes =
                    MaxBytes { of_any_file: self.file_bytes, of_output: self.output_bytes.unwrap_or_else(by_test) };
                Ok(versions.candidates(self.resubmissions, max_bytes))
            }
            None => Err(Judgement::rejected(
                Verdict::Missing,
                message!("there is no file {name}", name = format!("{task}/{test}.out")),
            )),
        }
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &str> {
        self.paths.iter().map(String::as_str)
    }

    /// `time_of` gets a task's id and one of the [paths](Self::paths).
    pub(crate) fn set_times(&mut self, mut time_of: impl FnMut(&str, &str) -> Option<Timestamp>) {
        for ((task, _), versions) in &mut self.outputs {
            versions.all.iter_mut().for_each(|version| version.time = time_of(task, &version.path));
        }
    }

    /// `is_closed` gets a task's id and the time of one of its files.
    pub(crate) fn mark_after_close(&mut self, is_closed: impl Fn(&str, Timestamp) -> bool) {
        for ((task, _), versions) in &mut self.outputs {
            for version in &mut versions.all {
                version.is_after_close = version.time.is_some_and(|time| is_closed(task, time));
            }
        }
    }

    /// The different folders and archives in which the outputs' tasks lie, apart from those named as versions.
    pub(crate) fn homes(&self, layout: &Layout) -> Vec<String> {
        let versions = self.outputs.values().flat_map(|versions| &versions.all);
        let homes = BTreeSet::from_iter(
            versions.map(|version| layout.home_of(version.path.split_once('/').unwrap_or_default().1)),
        );
        let homes = BTreeSet::from_iter(homes.iter().map(|home| order::without_versions(home)));
        homes.iter().filter(|home| !home.is_empty()).map(|home| shown(home)).collect()
    }

    /// Call it after judging. `why_unused` gives the reason for each output that was found but not judged.
    pub(crate) fn warnings(&self, why_unused: impl Fn(&str, TestId) -> Option<Message>) -> Vec<Message> {
        if self.is_absent {
            return vec![message!("nothing was handed in")];
        }
        let mut unjudged = self.unjudged.clone();
        for ((task, test), versions) in &self.outputs {
            match why_unused(task, *test) {
                Some(why) => versions
                    .all
                    .iter()
                    .for_each(|version| unjudged.add(&version.name, message!("is not judged: {why}", why = &why))),
                None => versions.name_passed_over(self.resubmissions, &mut unjudged),
            }
        }
        for (_, name) in self.answers.iter().filter(|(key, _)| !self.outputs.contains_key(key)) {
            unjudged.add(
                name,
                message!("is taken for a test set's answer and is not judged; an output's name ends with .out"),
            );
        }
        let faults = self.outputs.values().filter_map(|versions| versions.fault.get().cloned());
        let nothing =
            self.outputs.is_empty().then(|| message!("no output was found; outputs are named like TASK/01.out"));
        faults.chain(unjudged.warnings()).chain(nothing).collect()
    }
}

/// Sorts files into a submission's outputs and its warnings, opening the archives among them.
struct Sorter<'a> {
    submission: Submission,
    layout: &'a Layout,
    budget: Budget,
    origin: Origin,
}

/// The part of a submission that is being sorted.
#[derive(Default)]
struct Origin {
    name: String,
    /// Whether names in messages start with that, as they do where there are several parts.
    is_shown: bool,
    /// Whether it is a single file that has its owner's name in its own.
    is_loose_file: bool,
    /// What stands beside the owner's name, with a `/`, if that names a task. The owner's name never does.
    task_folder: String,
}

impl Origin {
    fn of(part: &Part, layout: &Layout, is_shown: bool) -> Self {
        let is_loose_file = part.own_name.is_some() && part.folder_name().is_none();
        let task_folder = part.own_name.as_ref().filter(|own| !is_loose_file && layout.names_task(own));
        let task_folder = task_folder.map_or(String::new(), |own| format!("{own}/"));
        Self { name: part.name.clone(), is_shown, is_loose_file, task_folder }
    }

    fn name_of(&self, path: &str) -> String {
        match self {
            Self { is_loose_file: true, name, .. } => name.clone(),
            Self { is_shown: true, name, .. } => format!("{name}/{path}"),
            _ => path.to_owned(),
        }
    }

    fn read(&self, layout: &Layout, path: &str) -> Reading {
        layout.read(&format!("{}{path}", self.task_folder))
    }
}

impl Sorter<'_> {
    fn list(&mut self, Part { name, own_name, place }: Part) -> Result<Vec<Entry>, Unreadable> {
        let entries = match (place, own_name) {
            (Place::Folder(path), _) => return folder::list(&path, &self.budget),
            (Place::PackedFolder(entries), _) => entries,
            // Of `Name.pdf`, only the ending is left.
            (Place::File(content), Some(own)) if self.origin.is_loose_file => {
                vec![Entry { name: if own.starts_with('.') { format!("_{own}") } else { own }, content }]
            }
            (Place::File(content), _) => {
                let content = content.map_err(|reason| Unreadable::Broken(reason()))?;
                self.budget.spend(0, content.unpacked_bytes())?;
                return self.list_file(&name.replace('\\', "/"), content);
            }
        };
        entries.iter().try_for_each(|entry| self.budget.check_depth(entry.name.matches('/').count()))?;
        let bytes = entries.iter().flat_map(|entry| &entry.content).map(Content::unpacked_bytes);
        self.budget.spend(entries.len(), bytes.fold(0, u64::saturating_add)).map(|()| entries)
    }

    fn list_file(&mut self, name: &str, content: Content) -> Result<Vec<Entry>, Unreadable> {
        // A file that is named on the command line counts even if it is hidden.
        let name = name.trim_start_matches('.');
        let advice = match self.layout.read(name) {
            Reading::Output { .. } | Reading::Unclear(_) => {
                return Ok(vec![Entry { name: name.to_owned(), content: Ok(content) }]);
            }
            Reading::Archive => None,
            _ if archive::Format::of(&content.head()?).is_some() => None,
            Reading::Unknown(advice) => Some(advice),
            _ => Some(message!("outputs are named like TASK/01.out")),
        };
        match advice {
            None => archive::list(name, content, &mut self.budget, &|name| {
                self.origin.read(self.layout, name) != Reading::Other
            }),
            Some(advice) => Err(Unreadable::Broken(message!(
                "does not say which subtask it answers; {advice}, or judge it with `odjudge check TASK INPUT OUTPUT`",
                advice
            ))),
        }
    }

    /// `entries` lie in `nesting` inner archives. `outer` is 1 if the submission itself is an archive.
    fn add(&mut self, entries: Vec<Entry>, nesting: usize, outer: usize) -> Result<(), Unreadable> {
        for Entry { name: path, content } in entries {
            let (name, full_path) = (self.origin.name_of(&path), format!("{}/{path}", self.origin.name));
            self.submission.paths.push(full_path.clone());
            let reason = match (self.origin.read(self.layout, &path), content) {
                (Reading::Other, _) => continue,
                (Reading::Hidden, _) => {
                    message!("is hidden, and is not judged; take the dot from the start of the name")
                }
                (_, Err(reason)) => reason(),
                (Reading::Output { task, test, fit }, Ok(content)) => {
                    let versions = self.submission.outputs.entry((task, test)).or_default();
                    versions.all.push(Version {
                        name,
                        path: full_path,
                        content,
                        fit,
                        nesting,
                        time: None,
                        is_after_close: false,
                    });
                    continue;
                }
                (Reading::Answer { task, test }, _) => {
                    self.submission.answers.push(((task, test), name));
                    continue;
                }
                (Reading::Archive, _) if nesting + outer >= MAX_NESTING => {
                    message!(
                        "is not opened: it lies inside {most} archives, which is the limit; unpack it",
                        most = MAX_NESTING
                    )
                }
                (Reading::Archive, Ok(content)) => match self.list_inner(&path, content) {
                    Ok(entries) => {
                        self.add(entries, nesting + 1, outer)?;
                        continue;
                    }
                    Err(Unreadable::Broken(cause)) => cause,
                    Err(inaccessible) => return Err(inaccessible.of(&shown(&name))),
                },
                (_, Ok(content)) if is_program(&content) => continue,
                _ if path.contains(char::REPLACEMENT_CHARACTER) => {
                    message!(
                        "is not judged: its name is in an old code page, not UTF-8; name it without accents, \
                     like TASK/01.out"
                    )
                }
                (Reading::Unclear(advice), _) => message!("looks like an output but fits no subtask; {advice}", advice),
                (Reading::Unknown(advice), _) => message!("may be an output but is not judged; {advice}", advice),
            };
            self.submission.unjudged.add(&name, reason);
        }
        Ok(())
    }

    /// An inner archive's files, named as if it were a folder.
    fn list_inner(&mut self, path: &str, archive: Content) -> Result<Vec<Entry>, Unreadable> {
        let full = |name: &str| format!("{path}/{}", name.trim_start_matches("./"));
        let entries = archive::list(path, archive, &mut self.budget, &|name| {
            self.origin.read(self.layout, &full(name)) != Reading::Other
        })?;
        Ok(entries.into_iter().map(|entry| Entry { name: full(&entry.name), ..entry }).collect())
    }
}

/// On Unix, a compiled program's name does not tell it from an output.
fn is_program(content: &Content) -> bool {
    content.head().is_ok_and(|head| file_kind::guess(&head) == Some(file_kind::PROGRAM()))
}
