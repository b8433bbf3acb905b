//! The files of a package, by paths from its top.

use std::fs;
use std::path::{Path, PathBuf};

use yaml_rust2::{Yaml, YamlLoader};

use crate::base::{Context, Points, Result, fail};
use crate::system::file;

pub(super) const MARK: &str = "problem.yaml";

/// The top of a package, with links resolved.
pub(super) struct Root(pub(super) PathBuf);

impl Root {
    /// What is in a folder, sorted as text, without the names that the format skips.
    pub(super) fn entries(&self, folder: impl AsRef<Path>) -> Vec<PathBuf> {
        let found = fs::read_dir(self.0.join(&folder)).into_iter().flatten().flatten();
        let mut names = Vec::from_iter(found.filter_map(|entry| entry.file_name().into_string().ok()));
        names.retain(|name| is_valid_name(name) && name != "__pycache__");
        names.sort();
        names.into_iter().map(|name| folder.as_ref().join(name)).collect()
    }

    /// The files in a folder at any depth, or a file itself. It goes through no link to a folder.
    pub(super) fn files_under(&self, path: &Path) -> Vec<PathBuf> {
        match self.0.join(path).symlink_metadata() {
            Ok(found) if found.is_dir() => {
                self.entries(path).iter().flat_map(|inner| self.files_under(inner)).collect()
            }
            Ok(_) if !self.is_folder(path) => vec![path.to_owned()],
            _ => Vec::new(),
        }
    }

    pub(super) fn is_folder(&self, path: impl AsRef<Path>) -> bool {
        self.0.join(path).is_dir()
    }

    pub(super) fn is_file(&self, path: impl AsRef<Path>) -> bool {
        self.0.join(path).is_file()
    }

    /// Fails unless it is there and inside the package, since what it holds may be handed out.
    pub(super) fn require(&self, path: &Path) -> Result<()> {
        match self.0.join(path).canonicalize() {
            Err(_) => fail!("{} is missing", name(path)),
            Ok(real) if !real.starts_with(&self.0) => fail!("{} is a link that leads out of the package", name(path)),
            Ok(_) => Ok(()),
        }
    }

    pub(super) fn text(&self, path: &Path) -> Result<String> {
        Ok(String::from_utf8_lossy(&file::read(&self.0.join(path), 16 * file::MIB)?).into_owned())
    }

    /// The keys of a file, or none if there is no such file.
    pub(super) fn yaml(&self, path: impl AsRef<Path>) -> Result<Yaml> {
        let path = path.as_ref();
        if !self.is_file(path) {
            return Ok(Yaml::Null);
        }
        let text = file::read_text(&self.0.join(path))?;
        let loaded = YamlLoader::load_from_str(&text).or_else(|_| YamlLoader::load_from_str(&with_quoted_name(&text)));
        match loaded.context(|| format!("{} is not valid YAML", name(path)))?.into_iter().next() {
            Some(keys @ Yaml::Hash(_)) => Ok(keys),
            None | Some(Yaml::Null | Yaml::BadValue) => Ok(Yaml::Null),
            Some(_) => fail!("{} should hold keys with values", name(path)),
        }
    }
}

/// The Code Jam archive writes `name: Game Sort: Part 1`, which is no YAML.
fn with_quoted_name(text: &str) -> String {
    let quoted = |line: &str| match line.strip_prefix("name: ") {
        Some(name) => format!("name: {}\n", serde_json::json!(name.trim())),
        None => format!("{line}\n"),
    };
    text.lines().map(quoted).collect()
}

pub(super) fn is_valid_name(name: &str) -> bool {
    !name.starts_with(['.', '-']) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
}

/// A path as the format writes it, on every system.
pub(super) fn name(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/")
}

pub(super) fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

pub(super) fn extension(path: &Path) -> &str {
    path.extension().and_then(|name| name.to_str()).unwrap_or_default()
}

pub(super) fn is_given(value: &Yaml) -> bool {
    !matches!(value, Yaml::BadValue | Yaml::Null)
}

/// A single value as it was written.
pub(super) fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(value) => Some(value.to_string()),
        _ => None,
    }
}

/// The items of a list, or the words of a text.
pub(super) fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().filter_map(scalar).collect(),
        _ => scalar(value).iter().flat_map(|text| text.split_whitespace()).map(str::to_owned).collect(),
    }
}

/// The points under a `key`, if it is given.
pub(super) fn points(value: &Yaml, key: &str) -> Result<Option<Points>> {
    match scalar(value).as_deref().and_then(Points::parse) {
        None if is_given(value) => fail!("`{key}` must be a number of points, and not negative"),
        points => Ok(points),
    }
}
