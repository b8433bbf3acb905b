//! `manifest.toml`: which files belong to a set, and their hashes. Never the contest's seed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use serde::{Deserialize, Serialize};

use crate::base::text::{escape, quote};
use crate::base::{Context, Error, Result, decode, fail};
use crate::config::handout::{self, TOOLS};
use crate::system::file;
use crate::task::TestId;

pub(super) const FILE_NAME: &str = "manifest.toml";
/// The contestant's page in a handout, in English and in Czech.
pub(super) const GUIDES: [&str; 2] = ["README.md", "README.cs.md"];
const FORMAT: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    /// Whose own inputs these are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) contestant: Option<String>,
    /// The name that they were made from, if the roster has respelled it since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    former_name: Option<String>,
    /// By task id.
    pub(crate) generator_versions: BTreeMap<String, u32>,
    pub(crate) files: BTreeMap<FileName, String>,
    /// What an organizer's generator was called with, in hex, since their judge is told it too.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) generator_seeds: BTreeMap<FileName, String>,
    /// By task id, the checksum of the contest's seed. A set for handing out goes without.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) seed_checksums: BTreeMap<String, String>,
    /// The statements, samples and public programs of a handout.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) documents: BTreeSet<Document>,
}

pub(crate) fn hash(bytes: &[u8]) -> String {
    format!("blake3:{}", blake3::hash(bytes))
}

impl Manifest {
    pub(super) fn new(contestant: Option<String>) -> Self {
        Self { format: FORMAT, contestant, ..Self::default() }
    }

    /// The name that the contestant's inputs are made from.
    pub(crate) fn seed_name(&self) -> Option<&str> {
        self.former_name.as_deref().or(self.contestant.as_deref())
    }

    /// Gives the set to `contestant`, whose inputs are made from `seed_name`.
    pub(super) fn set_owner(&mut self, contestant: &str, seed_name: &str) {
        self.contestant = Some(contestant.to_owned());
        self.former_name = (seed_name != contestant).then(|| seed_name.to_owned());
    }

    /// All that it lists, from the set's folder.
    pub(super) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let files = self.files.keys().map(|name| name.path_in(Path::new("")));
        files.chain(self.documents.iter().map(Document::path))
    }

    /// `None` if the folder has no manifest.
    pub(super) fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FILE_NAME);
        if path.symlink_metadata().is_err() {
            return Ok(None);
        }
        Self::parse(&file::read(&path, 64 * file::MIB)?).map(Some).context(|| file::name(&path))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }
        let text = decode::to_string(bytes).map_err(Error::new)?;
        let damaged = |error: toml::de::Error| {
            let line = crate::base::Place::of(text.as_bytes(), error.span().map_or(0, |span| span.start), None).line;
            Error::new(format_args!(
                "line {line}: this is not an intact manifest of a test set: {}",
                escape(error.message())
            ))
        };
        let Head { format } = toml::from_str(&text).map_err(damaged)?;
        if format != FORMAT {
            fail!("the test set has format {format}, and this odjudge reads format {FORMAT}; install a newer one");
        }
        let manifest: Self = toml::from_str(&text).map_err(damaged)?;
        if let Some(name) = manifest.generator_seeds.keys().find(|name| manifest.generator_seed(name).is_none()) {
            fail!("the generator's seed of {name} is damaged");
        }
        if manifest.generator_versions.is_empty() {
            fail!("the manifest is damaged: it lists no task");
        }
        Ok(manifest)
    }

    pub(super) fn to_text(&self) -> Result<String> {
        let text = toml::to_string(self).context(|| "cannot write the manifest")?;
        Ok(format!("# Written by `odjudge generate`. Scoring refuses a file that no longer has its hash.\n{text}"))
    }

    pub(super) fn generator_seed(&self, input: &FileName) -> Option<u64> {
        u64::from_str_radix(self.generator_seeds.get(input)?, 16).ok()
    }

    pub(super) fn forget_task(&mut self, task: &str) {
        self.seed_checksums.remove(task);
        self.generator_versions.remove(task);
        self.files.retain(|name, _| name.task != task);
        self.generator_seeds.retain(|name, _| name.task != task);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Input,
    Answer,
}

/// `guards/01.in`. No other shape can be listed, so a manifest cannot make us touch another file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct FileName {
    pub(crate) task: String,
    pub(crate) test: TestId,
    pub(crate) kind: Kind,
}

impl FileName {
    pub(crate) fn new(task: &str, test: TestId, kind: Kind) -> Self {
        Self { task: task.to_owned(), test, kind }
    }

    pub(crate) fn path_in(&self, folder: &Path) -> PathBuf {
        let mut path = folder.to_owned();
        path.extend(self.to_string().split('/'));
        path
    }

    fn parse(text: &str) -> Option<Self> {
        let (task, file) = text.split_once('/')?;
        let (stem, extension) = file.split_once('.')?;
        let name = Self::new(task, TestId::parse(stem)?, if extension == "in" { Kind::Input } else { Kind::Answer });
        (is_plain_name(task) && name.to_string() == text).then_some(name)
    }
}

/// `guards/statement.md`, `guards/sample-2.in`, a file in `guards/tools`, or one of a handout's own. As with a [`FileName`], no other shape can be listed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Document(String);

impl Document {
    pub(super) fn path(&self) -> PathBuf {
        self.0.split('/').collect()
    }

    pub(super) fn is_its_name(file: &str) -> bool {
        is_plain_name(file) && ["statement.", "sample", "attachment-"].iter().any(|start| file.starts_with(start))
    }
}

impl TryFrom<String> for Document {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.split_once('/') {
            Some((task, file)) if is_plain_name(task) && Self::is_its_name(file) => Ok(Self(text)),
            Some((_, file)) if file.starts_with(&format!("{TOOLS}/")) && text.split('/').all(is_plain_name) => {
                Ok(Self(text))
            }
            None if text == handout::FILE_NAME || GUIDES.contains(&text.as_str()) => Ok(Self(text)),
            _ => Err(format!("{} cannot be a file of a handout", quote(text.as_bytes()))),
        }
    }
}

/// Whether the name is that of one visible folder, on every platform.
pub(super) fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':', '\0'])
}

/// The folders in this one that can hold a set, sorted.
pub(super) fn visible_folders(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.context(|| format!("cannot read {}", file::name(folder)))?;
    paths.retain(|path| {
        path.is_dir() && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    });
    paths.sort();
    Ok(paths)
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}.{}", self.task, self.test, if self.kind == Kind::Input { "in" } else { "ans" })
    }
}

impl From<FileName> for String {
    fn from(name: FileName) -> Self {
        name.to_string()
    }
}

impl TryFrom<String> for FileName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("{} cannot be a file of a test set", quote(text.as_bytes())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sets_own_names_can_be_listed() {
        for name in ["guards/01.in", "guards/12-3.ans"] {
            assert_eq!(FileName::parse(name).unwrap().to_string(), name);
        }
        for name in
            ["../01.in", "/01.in", "a/../01.in", "a\\..\\b/01.in", "C:/01.in", "a/01.out", "a/1.in", "notes.txt"]
        {
            assert_eq!(FileName::parse(name), None, "{name}");
        }
        assert!(Document::try_from("guards/sample-2.in".to_owned()).is_ok());
        for name in ["../statement.md", "a/sample/../../x", "statement.md", "a/solve.py", "a/tools/../../x"] {
            assert!(Document::try_from(name.to_owned()).is_err(), "{name}");
        }
    }
}
