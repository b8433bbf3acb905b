//! What a package tells contestants: its title, statements and attachments. An analysis is none of these.

use std::path::{Path, PathBuf};

use yaml_rust2::Yaml;

use super::files::{Root, extension, file_name, scalar};
use crate::base::{Language, Result, Translated};
use crate::task::tex;

const FOLDERS: [&str; 2] = ["statement", "problem_statement"];
/// The most readable first.
const FORMATS: [&str; 4] = ["md", "html", "tex", "pdf"];

/// The statements in every language and format.
pub(super) struct Statements(Vec<PathBuf>);

impl Statements {
    pub(super) fn find(root: &Root) -> Result<Self> {
        let is_statement = |path: &PathBuf| {
            let is_language = |code: &str| code.split('-').next().is_some_and(|code| (2..=3).contains(&code.len()));
            let is_named = match Vec::from_iter(file_name(path).split('.'))[..] {
                ["problem", _] => true,
                ["problem", code, _] => is_language(code) && code != "sol",
                _ => false,
            };
            is_named && FORMATS.contains(&extension(path))
        };
        let mut all = Vec::from_iter(FOLDERS.into_iter().flat_map(|folder| root.entries(folder)).filter(is_statement));
        all.extend(root.is_file("statement.pdf").then(|| "statement.pdf".into()));
        all.sort_by_key(|path| FORMATS.iter().position(|format| *format == extension(path)));
        all.iter().try_for_each(|path| root.require(path))?;
        Ok(Self(all))
    }

    /// One in another language serves where none is in ours.
    pub(super) fn by_language(&self) -> Option<Translated<PathBuf>> {
        let own = |language: Language| self.0.iter().find(|path| language_of(path) == language.code()).cloned();
        Translated::from_versions(own).or_else(|| self.0.first().cloned().map(Translated::english_only))
    }

    pub(super) fn title(&self, root: &Root, name: &Yaml) -> Option<Translated<String>> {
        let in_tex = |path: &PathBuf| {
            let source = root.text(path).ok().filter(|_| extension(path) == "tex")?;
            tex::arguments(&source, "\\problemname").next().map(str::to_owned)
        };
        let any = name.as_hash().and_then(|names| names.values().find_map(scalar)).or(scalar(name));
        Translated::from_versions(|language| scalar(&name[language.code()]))
            .or_else(|| any.or_else(|| in_tex(&self.by_language()?.english)).map(Translated::english_only))
    }

    /// The statements in TeX and PDF, and the attachments, by the names that contestants get them under.
    pub(super) fn documents(&self, root: &Root) -> Result<Vec<(String, PathBuf)>> {
        let as_they_are = self.0.iter().filter(|path| ["tex", "pdf"].contains(&extension(path)));
        let mut all =
            Vec::from_iter(as_they_are.map(|path| (file_name(path).replace("problem.", "statement."), path.clone())));
        for path in root.files_under(Path::new("attachments")) {
            root.require(&path)?;
            let parts = Vec::from_iter(path.iter().skip(1).map(|part| part.to_string_lossy())).join("-");
            all.push((format!("attachment-{parts}"), path));
        }
        Ok(all)
    }
}

fn language_of(statement: &Path) -> &str {
    match Vec::from_iter(file_name(statement).split(['.', '-']))[..] {
        [_, code, _, ..] => code,
        _ => "en",
    }
}

/// The inputs and outputs that the Code Jam archive keeps beside its statement.
pub(super) fn samples_beside(root: &Root) -> Vec<(PathBuf, PathBuf)> {
    let pair = |input: PathBuf| {
        let stem = file_name(&input).strip_suffix("_input.txt").filter(|stem| stem.contains("sample"))?;
        let output = input.with_file_name(format!("{stem}_output.txt"));
        (root.require(&input).is_ok() && root.require(&output).is_ok()).then_some((input, output))
    };
    root.entries(FOLDERS[1]).into_iter().filter_map(pair).collect()
}
