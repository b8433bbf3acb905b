//! What one contestant handed in: a folder, a zip or a single file. Nothing is unpacked onto the disk.

mod archive;
mod folder;
mod layout;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use self::layout::Layout;
use self::layout::Reading;
use crate::base::file::{self, Contents};
use crate::base::text::{escape, shorten};
use crate::base::{Judgement, Verdict, decode};
use crate::task::TestId;

const MAX_WARNINGS: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) file_bytes: u64,
    pub(crate) zip_bytes: u64,
    pub(crate) zip_entries: usize,
    pub(crate) depth: usize,
}

/// Why a whole submission cannot be read.
#[derive(Debug)]
pub(crate) enum Unreadable {
    /// It was handed in so, or passes a limit.
    Broken(String),
    /// A fault of this machine, such as a missing permission, which must not cost the contestant.
    Inaccessible(String),
}

impl Unreadable {
    pub(crate) fn cause(&self) -> &str {
        let (Self::Broken(cause) | Self::Inaccessible(cause)) = self;
        cause
    }

    pub(crate) fn judgement(&self) -> Judgement {
        match self {
            Self::Broken(cause) => Judgement::rejected(Verdict::Malformed, cause),
            Self::Inaccessible(cause) => Judgement::judge_error(cause),
        }
    }

    fn inaccessible(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Inaccessible(format!("cannot read {}: {cause}", file::name(path)))
    }
}

struct Entry {
    /// Inside the submission, with `/` between the folders.
    name: String,
    content: Content,
}

enum Content {
    Plain(PathBuf),
    Zipped(Box<archive::Member>),
    /// A link that is not followed.
    Link,
}

impl Entry {
    fn shown_name(&self) -> String {
        let skipped = self.name.chars().count().saturating_sub(80);
        escape(&if skipped == 0 {
            self.name.clone()
        } else {
            "…".chars().chain(self.name.chars().skip(skipped)).collect()
        })
    }

    fn read(&self, max_bytes: u64) -> Result<Contents, Judgement> {
        let contents = match &self.content {
            Content::Plain(path) => file::read_file(path, max_bytes),
            Content::Zipped(member) => member.read(max_bytes),
            Content::Link => Err(io::Error::other("it is a link")),
        };
        contents.map_err(|error| {
            let cause = format!("{} cannot be read: {error}", self.shown_name());
            match error.kind() {
                io::ErrorKind::FileTooLarge => Judgement::rejected(Verdict::OutputLimit, cause),
                io::ErrorKind::InvalidData => Judgement::rejected(Verdict::Malformed, cause),
                _ => Judgement::judge_error(cause),
            }
        })
    }
}

#[derive(Default)]
pub(crate) struct Submission {
    /// By task id and test, the files whose names fit best.
    outputs: BTreeMap<(String, TestId), Candidates>,
    warnings: Vec<String>,
    file_bytes: u64,
}

struct Candidates {
    is_sure: bool,
    entries: Vec<Entry>,
}

impl Submission {
    /// Several `paths` are one contestant's folder and zip of the same name.
    pub(crate) fn open(paths: &[PathBuf], layout: &Layout, limits: Limits) -> Result<Self, Unreadable> {
        let mut submission = Self { file_bytes: limits.file_bytes, ..Self::default() };
        let mut inner_zips = Vec::new();
        for path in paths {
            let own_name = path.file_name().unwrap_or_default().to_string_lossy();
            let prefix = if paths.len() > 1 { format!("{own_name}/") } else { String::new() };
            let entries = if path.is_dir() {
                folder::list(path, limits)?
            } else if archive::is_zip_name(&own_name) || matches!(layout.read(&own_name), Reading::Other) {
                archive::list(path, limits)?
            } else {
                path.metadata().map_err(|error| Unreadable::inaccessible(path, error))?;
                vec![Entry { name: own_name.into_owned(), content: Content::Plain(path.clone()) }]
            };
            for entry in entries {
                match &entry.content {
                    Content::Plain(zip) if archive::is_zip_name(&entry.name) => {
                        inner_zips.push((entry.name, zip.clone()))
                    }
                    _ => submission.add(entry, &prefix, layout),
                }
            }
        }
        // School systems put each upload in a folder. Beside unpacked outputs, a zip is only an old copy.
        if submission.outputs.is_empty() {
            for (name, zip) in inner_zips {
                match archive::list(&zip, limits) {
                    Ok(entries) => entries.into_iter().for_each(|entry| {
                        submission.add(Entry { name: format!("{name}/{}", entry.name), ..entry }, "", layout);
                    }),
                    Err(Unreadable::Broken(cause)) => submission.warnings.push(cause),
                    Err(inaccessible) => return Err(inaccessible),
                }
            }
        }
        Ok(submission)
    }

    fn add(&mut self, mut entry: Entry, prefix: &str, layout: &Layout) {
        let reading = layout.read(&entry.name);
        entry.name.insert_str(0, prefix);
        let (task, test, is_sure) = match (reading, &entry.content) {
            (_, Content::Link) => {
                return self
                    .warnings
                    .push(format!("{} is a link that leaves the submission, and is not followed", entry.shown_name()));
            }
            (Reading::Other, _) => return,
            (Reading::Unclear(advice), _) => {
                return self
                    .warnings
                    .push(format!("{} looks like an output but fits no subtask; {advice}", entry.shown_name()));
            }
            (Reading::Output { task, test, is_sure }, _) => (task, test, is_sure),
        };
        let candidates = self.outputs.entry((task, test)).or_insert(Candidates { is_sure, entries: Vec::new() });
        let passed_over = if is_sure == candidates.is_sure {
            return candidates.entries.push(entry);
        } else if is_sure {
            std::mem::replace(candidates, Candidates { is_sure, entries: vec![entry] }).entries
        } else {
            vec![entry]
        };
        let taken = candidates.entries[0].shown_name();
        self.warnings
            .extend(passed_over.iter().map(|entry| format!("{} is passed over for {taken}", entry.shown_name())));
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
        let Some(Candidates { entries, .. }) = self.outputs.get(&(task.to_owned(), test)) else {
            return Err(Judgement::rejected(Verdict::Missing, format_args!("there is no file {task}/{test}.out")));
        };
        let output = entries[0].read(self.file_bytes)?;
        for other in &entries[1..] {
            let copy = other.read(self.file_bytes)?;
            let text = |bytes| decode::for_programs(bytes).ok();
            if *copy != *output && text(&copy).is_none_or(|copy| Some(copy) != text(&output)) {
                let (first, second) = (entries[0].shown_name(), other.shown_name());
                let message = format!("two different files are for this subtask, {first} and {second}; keep one");
                return Err(Judgement::rejected(Verdict::Malformed, message));
            }
        }
        Ok(output)
    }

    /// `why_unused` gives the reason for each output that was found but not judged.
    pub(crate) fn warnings(&self, why_unused: impl Fn(&str, TestId) -> Option<String>) -> Vec<String> {
        let unused = self.outputs.iter().filter_map(|((task, test), candidates)| {
            let why = why_unused(task, *test)?;
            Some(format!("{} looks like an output but fits no subtask; {why}", candidates.entries[0].shown_name()))
        });
        let mut warnings: Vec<_> =
            self.warnings.iter().cloned().chain(unused).map(|text| shorten(&text, 400)).collect();
        if warnings.len() > MAX_WARNINGS + 1 {
            let more = warnings.drain(MAX_WARNINGS..).count();
            warnings.push(format!("{more} more files were not used"));
        }
        warnings
    }
}

/// Editors', archivers' and package managers' own files and folders.
pub(crate) fn is_clutter(name: &str) -> bool {
    (name.starts_with('.') && name != "." && name != "..")
        || ["__MACOSX", "node_modules", "__pycache__"].contains(&name)
}

pub(crate) use archive::is_zip_name;
