//! What one contestant handed in: a folder, an archive or a single file.
//!
//! Every file in it is judged, or is of a kind known not to be an output, or is named in a warning.

mod archive;
mod entry;
mod folder;
mod kind;
mod layout;
mod limits;
mod spelling;
mod spool;
mod unjudged;
mod versions;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use self::entry::{Blob, Content, Entry, name_from, shown};
pub(crate) use self::kind::{is_clutter, is_hidden, split_archive};
pub(crate) use self::layout::Layout;
use self::layout::Reading;
use self::limits::{Budget, MAX_NESTING};
pub(crate) use self::limits::{Limits, Unreadable};
use self::unjudged::Unjudged;
use self::versions::{Version, Versions};
use crate::base::{Judgement, Message, Verdict, file_kind, message};
use crate::system::file::Contents;
use crate::task::TestId;

/// A task's id, and one of its inputs.
type Key = (String, TestId);

#[derive(Default)]
pub(crate) struct Submission {
    outputs: BTreeMap<Key, Versions>,
    /// The names of `.ans` files.
    answers: Vec<(Key, String)>,
    unjudged: Unjudged,
    file_bytes: u64,
}

impl Submission {
    /// Several `paths` are one contestant's folder and archives of the same name. One that is broken does not
    /// cost the others.
    pub(crate) fn open(paths: &[PathBuf], layout: &Layout, limits: Limits) -> Result<Self, Unreadable> {
        let submission = Self { file_bytes: limits.file_bytes, ..Self::default() };
        let mut sorter = Sorter { submission, layout, budget: Budget::new(limits), prefix: String::new() };
        for path in paths {
            let name = name_from(path.file_name().unwrap_or(path.as_os_str()).as_encoded_bytes());
            if paths.len() > 1 {
                sorter.prefix = format!("{name}/");
            }
            match sorter.list(path, &name) {
                Ok(entries) => sorter.add(entries, 0, usize::from(!path.is_dir()))?,
                Err(Unreadable::Broken(cause)) if paths.len() > 1 => sorter.submission.unjudged.add(&name, cause),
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

    /// The output for one input, or the judgement of there being none to judge.
    pub(crate) fn output(&self, task: &str, test: TestId) -> Result<Contents, Judgement> {
        match self.outputs.get(&(task.to_owned(), test)) {
            Some(versions) => versions.read(self.file_bytes),
            None => Err(Judgement::rejected(
                Verdict::Missing,
                message!("there is no file {name}", name = format!("{task}/{test}.out")),
            )),
        }
    }

    /// Whether [`Self::output`], once called, gave an output.
    pub(crate) fn was_read(&self, task: &str, test: TestId) -> bool {
        self.outputs.get(&(task.to_owned(), test)).is_some_and(|versions| versions.fault.get().is_none())
    }

    /// The different folders and archives in which the outputs' tasks lie, for a message.
    pub(crate) fn homes(&self, layout: &Layout) -> Vec<String> {
        let versions = self.outputs.values().flat_map(|versions| &versions.all);
        let homes = BTreeSet::from_iter(versions.map(|version| layout.home_of(&version.name[version.path_start..])));
        homes.iter().filter(|home| !home.is_empty()).map(|home| shown(home)).collect()
    }

    /// Call it after judging. `why_unused` gives the reason for each output that was found but not judged.
    pub(crate) fn warnings(&self, why_unused: impl Fn(&str, TestId) -> Option<Message>) -> Vec<Message> {
        let mut unjudged = self.unjudged.clone();
        for ((task, test), versions) in &self.outputs {
            match why_unused(task, *test) {
                Some(why) => versions
                    .all
                    .iter()
                    .for_each(|version| unjudged.add(&version.name, message!("is not judged: {why}", why = &why))),
                None => versions.name_passed_over(&mut unjudged),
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
    /// Put before names in messages. It is the contestant's name, so it never names a task.
    prefix: String,
}

impl Sorter<'_> {
    fn list(&mut self, path: &Path, name: &str) -> Result<Vec<Entry>, Unreadable> {
        if path.is_dir() {
            return folder::list(path, &self.budget);
        }
        let content = Content::Whole(Blob::File(path.into()));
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
            None => archive::list(name, content, &mut self.budget, &|name| self.layout.may_hold_output(name)),
            Some(advice) => Err(Unreadable::Broken(message!(
                "does not say which subtask it answers; {advice}, or judge it with `odjudge check TASK INPUT OUTPUT`",
                advice
            ))),
        }
    }

    /// `entries` lie in `nesting` inner archives. `outer` is 1 if the submission itself is an archive.
    fn add(&mut self, entries: Vec<Entry>, nesting: usize, outer: usize) -> Result<(), Unreadable> {
        for Entry { name: path, content } in entries {
            let name = format!("{}{path}", self.prefix);
            let reason = match (self.layout.read(&path), content) {
                (Reading::Other, _) => continue,
                (Reading::Hidden, _) => {
                    message!("is hidden, and is not judged; take the dot from the start of the name")
                }
                (_, Err(reason)) => reason(),
                (Reading::Output { task, test, fit }, Ok(content)) => {
                    let versions = self.submission.outputs.entry((task, test)).or_default();
                    versions.all.push(Version { name, path_start: self.prefix.len(), content, fit, nesting });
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
        let entries = archive::list(path, archive, &mut self.budget, &|name| self.layout.may_hold_output(&full(name)))?;
        Ok(entries.into_iter().map(|entry| Entry { name: full(&entry.name), ..entry }).collect())
    }
}

/// On Unix, a compiled program's name does not tell it from an output.
fn is_program(content: &Content) -> bool {
    content.head().is_ok_and(|head| file_kind::guess(&head) == Some(file_kind::PROGRAM()))
}
