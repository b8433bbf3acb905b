//! A task's `config` with the configs that it inherits from.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::ini::{Entry, Ini};
use super::keys;
use crate::base::text::escape;
use crate::base::{Error, Points, Result, fail};
use crate::system::file::read_text;

/// The file that makes a folder a pisek task.
pub(crate) const MARK: &str = "config";

/// The defaults that differ for the samples; they outrank what `[tests]` says.
const SAMPLES: &str = "[test00]\npoints=unscored\nin_globs=sample*.in\n";
/// What each of pisek's two ready-made parents changes from the plain defaults.
const PRESETS: [(&str, &str); 2] = [
    (
        "@kasiopea",
        "[tests]\ngen_type=opendata-v1\nvalidator_type=simple-0\njudge_type=opendata-v1\n\
         [test00]\npoints=0\npredecessors=\nchecks.validate=off\n",
    ),
    (
        "@cms",
        "[tests]\ngen_type=cms-old\nvalidator_type=simple-0\npredecessors=@previous\n\
         [test00]\npoints=0\npredecessors=\nchecks.validate=off\n[limits]\ninput_max_size=0\noutput_max_size=0\n",
    ),
];
const MAX_PARENTS: usize = 20;

pub(super) struct Settings {
    /// The task's own comes first.
    files: Vec<Ini>,
    /// Of those that are on the disk.
    pub(super) paths: Vec<PathBuf>,
}

/// A key's value, which knows where it was written.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    file: &'a str,
    section: &'a str,
    entry: &'a Entry,
}

impl Settings {
    pub(super) fn load(folder: &Path) -> Result<Self> {
        let mut paths = Vec::new();
        let mut read = |path: &Path| {
            paths.push(path.to_owned());
            Ini::parse(path.display().to_string(), &read_text(path)?)
        };
        let mut files = vec![read(&folder.join(MARK))?];
        loop {
            let last = &files[files.len() - 1];
            match value_in(last, "task", "version") {
                Some(version) if version.text() != "v3" => {
                    return Err(version.error("only v3 is supported; `pisek config update` converts an older one"));
                }
                None if files.len() == 1 => fail!(
                    "{}: [task] has no `version=v3`; only that version is supported, and `pisek config update` \
                     converts an older one",
                    last.name
                ),
                _ => keys::refuse_unknown(last)?,
            }
            let Some(parent) = value_in(last, "task", "use").filter(|parent| !parent.text().is_empty()) else { break };
            if files.len() > MAX_PARENTS {
                return Err(parent.error("the configs inherit from each other in a circle"));
            }
            let parent = match PRESETS.iter().find(|(name, _)| *name == parent.text()) {
                Some((name, text)) => Ini::parse((*name).to_owned(), text)?,
                None => read(&find_parent(folder, parent)?)?,
            };
            files.push(parent);
        }
        files.push(Ini::parse("pisek's defaults".to_owned(), SAMPLES)?);
        Ok(Self { files, paths })
    }

    /// The value in the first of `sections` that has one, in whichever file.
    pub(super) fn find(&self, sections: &[impl AsRef<str>], key: &str) -> Result<Option<Value<'_>>> {
        let in_section = |section: &str| self.files.iter().find_map(|ini| value_in(ini, section, key));
        match sections.iter().find_map(|section| in_section(section.as_ref())) {
            Some(value) if value.text() == "!unset" => Err(value.error("the task has to give this key a value")),
            value => Ok(value),
        }
    }

    /// As [`Self::find`], where an empty value is none.
    pub(super) fn filled(&self, sections: &[impl AsRef<str>], key: &str) -> Result<Option<Value<'_>>> {
        Ok(self.find(sections, key)?.filter(|value| !value.text().is_empty()))
    }

    pub(super) fn required(&self, sections: &[impl AsRef<str>], key: &str) -> Result<Value<'_>> {
        let section = sections.first().map_or("", AsRef::as_ref);
        self.filled(sections, key)?.ok_or_else(|| self.error(format_args!("[{section}] needs the key `{key}`")))
    }

    pub(super) fn flag(&self, sections: &[impl AsRef<str>], key: &str, default: bool) -> Result<bool> {
        let Some(value) = self.find(sections, key)? else { return Ok(default) };
        match value.text().to_ascii_lowercase().as_str() {
            "1" | "yes" | "y" | "on" | "true" | "t" => Ok(true),
            "0" | "no" | "n" | "off" | "false" | "f" => Ok(false),
            _ => Err(value.error("give `yes` or `no`")),
        }
    }

    /// `unlimited` is 0, as pisek spells it too.
    pub(super) fn number(&self, sections: &[impl AsRef<str>], key: &str) -> Result<Option<f64>> {
        let Some(value) = self.filled(sections, key)? else { return Ok(None) };
        let number = if value.text() == "unlimited" { Some(0.0) } else { value.text().parse::<f64>().ok() };
        let number = number.filter(|number| (0.0..1e9).contains(number));
        number.map(Some).ok_or_else(|| value.error("give a number that is not negative"))
    }

    pub(super) fn words(&self, sections: &[impl AsRef<str>], key: &str) -> Result<Vec<String>> {
        Ok(self.find(sections, key)?.map_or("", Value::text).split_whitespace().map(str::to_owned).collect())
    }

    /// Every value in these sections; the earlier of two with one key is the one that holds.
    pub(super) fn values<'a>(&'a self, sections: &'a [String]) -> impl Iterator<Item = Value<'a>> {
        let found =
            sections.iter().flat_map(|name| self.files.iter().filter_map(|ini| Some((ini, ini.section(name)?))));
        found.flat_map(|(ini, section)| {
            section.entries.iter().map(|entry| Value { file: &ini.name, section: &section.name, entry })
        })
    }

    /// Each once, the parents' first.
    pub(super) fn section_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for section in self.files.iter().rev().flat_map(|ini| &ini.sections) {
            if !names.contains(&section.name.as_str()) {
                names.push(&section.name);
            }
        }
        names
    }

    pub(super) fn error(&self, problem: impl Display) -> Error {
        Error::new(format_args!("{}: {problem}", self.files[0].name))
    }
}

impl<'a> Value<'a> {
    pub(super) fn key(self) -> &'a str {
        &self.entry.key
    }

    pub(super) fn text(self) -> &'a str {
        &self.entry.value
    }

    pub(super) fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        choices.iter().find(|(name, _)| *name == self.text()).map(|(_, choice)| *choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            self.error(format_args!("this is not supported; odjudge takes `{}`", names.join("`, `")))
        })
    }

    /// `None` for the word that stands for no number.
    pub(super) fn points(self, none: &str) -> Result<Option<Points>> {
        match Points::parse(self.text()) {
            None if self.text() != none => Err(self.error(format_args!("give a number of points, or `{none}`"))),
            points => Ok(points),
        }
    }

    pub(super) fn error(self, problem: impl Display) -> Error {
        let Entry { key, value, line } = self.entry;
        let written = escape(&format!("`{key}={value}` in [{}]", self.section));
        Error::new(format_args!("{}, line {line}: {written}: {problem}", self.file))
    }
}

fn value_in<'a>(ini: &'a Ini, section: &str, key: &str) -> Option<Value<'a>> {
    let section = ini.section(section)?;
    Some(Value { file: &ini.name, section: &section.name, entry: section.get(key)? })
}

/// Pisek looks only at the root of the git repository. Any folder above will do here, so that an
/// unpacked archive of the repository works too.
fn find_parent(folder: &Path, name: Value) -> Result<PathBuf> {
    let chosen = std::env::var_os("PISEK_DIRECTORY").map(|directory| folder.join(directory));
    let shared = chosen.into_iter().chain(folder.ancestors().map(|above| above.join("pisek")));
    let mut candidates = shared.map(|pisek| pisek.join("configs").join(name.text())).chain([folder.join(name.text())]);
    candidates.find(|path| path.is_file()).ok_or_else(|| {
        name.error("there is no such file in a `pisek/configs` above the task, nor in the task's folder")
    })
}
