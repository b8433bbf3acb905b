//! The files that a source names: its headers, modules, helper scripts and data.
//!
//! Reading the text is far quicker than asking a compiler, and works for every language. Taking a
//! file too many only costs a rebuild. A header or module that is missed is missing from the copy
//! that gets built, so it ends in an error and not in a stale program.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use super::sources::files_under;
use crate::program::description::SourceLanguage;
use crate::system::file::tidy;

/// Looks names up in folders, each of which it lists once.
#[derive(Default)]
pub(super) struct Finder(HashMap<PathBuf, HashSet<OsString>>);

impl Finder {
    pub(super) fn mentioned(&mut self, text: &[u8], language: SourceLanguage, folders: &[&Path]) -> Vec<PathBuf> {
        let text = String::from_utf8_lossy(text);
        let names = text.lines().flat_map(|line| file_names(line, language));
        // In `here + "/words.txt"` the name is a neighbour's.
        let names: HashSet<_> = names.map(|name| name.trim_start_matches('/')).collect();
        let (extension, keyword) = match language {
            SourceLanguage::Python => ("py", "import"),
            SourceLanguage::Rust => ("rs", "mod "),
            SourceLanguage::Java => ("java", ""),
            SourceLanguage::Pascal => ("pas", ""),
            _ => ("", "\n"),
        };
        let importing = text.lines().filter(|line| line.contains(keyword));
        let modules: HashSet<_> =
            importing.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();

        let mut found = Vec::new();
        for folder in folders {
            found.extend(names.iter().filter_map(|name| self.find(folder, name)).filter(|path| path.is_file()));
            for module in modules.iter().filter(|module| !module.is_empty()) {
                found.extend(self.find(folder, &format!("{module}.{extension}")).filter(|path| path.is_file()));
                if let Some(package) = self.find(folder, module).filter(|path| path.is_dir()) {
                    let members = files_under(&package).unwrap_or_default().into_iter();
                    found.extend(members.filter(|path| path.extension().is_some_and(|end| end == extension)));
                }
            }
        }
        found
    }

    fn find(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        if let Component::Normal(first) = Path::new(name).components().next()? {
            let listed = self.0.entry(folder.to_owned()).or_insert_with(|| {
                std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name()).collect()
            });
            listed.get(first)?;
        }
        Some(tidy(&folder.join(name)))
    }
}

/// The files that the text names by an absolute path. They are not copied, since the program would not look there.
pub(super) fn absolute_paths(text: &[u8], language: SourceLanguage) -> Vec<PathBuf> {
    let text = String::from_utf8_lossy(text);
    let names = text.lines().flat_map(|line| file_names(line, language)).map(Path::new);
    names.filter(|path| path.is_absolute() && path.is_file()).map(Path::to_owned).collect()
}

/// The pieces of a line that may be a file's name: what is quoted, and in a script any word.
fn file_names(line: &str, language: SourceLanguage) -> Vec<&str> {
    let line = line.trim_start();
    if line.starts_with("#!") {
        return Vec::new();
    }
    if line.starts_with('#') && line.contains("include") {
        return line.split(['"', '<', '>']).collect();
    }
    let mut names = Vec::new();
    if line.contains(['"', '\'']) {
        names.extend(line.split(['"', '\'']));
    }
    if matches!(language, SourceLanguage::Script | SourceLanguage::Pascal) {
        let words = line.split(|c: char| c.is_whitespace() || "\"'=;|&()<>{}".contains(c));
        // `$here/lib.sh` means a neighbour.
        names.extend(
            words.map(|word| word.strip_prefix('$').and_then(|path| Some(path.split_once('/')?.1)).unwrap_or(word)),
        );
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_leads_to_its_neighbours() {
        use SourceLanguage::*;
        let root = tempfile::tempdir().unwrap();
        let files =
            "common.h task/util.h task/util.py task/util.rs task/Util.java task/util.sh task/pack/deep.py task/words";
        for name in files.split(' ').map(|name| root.path().join(name)) {
            std::fs::create_dir_all(name.parent().unwrap()).unwrap();
            std::fs::write(name, "").unwrap();
        }
        for (language, text, meant) in [
            (Cpp, "#include <util.h>\n # include \"../common.h\"\nint words;", &["common.h", "task/util.h"][..]),
            (Python, "import os, util\nfrom pack.deep import f", &["task/pack/deep.py", "task/util.py"]),
            (Python, "util = open(here + '/words')", &["task/words"]),
            (Rust, "pub mod util;", &["task/util.rs"]),
            (Java, "int x = Util.max(1, 2);", &["task/Util.java"]),
            (Script, "#!/bin/sh\n. $here/util.sh\nsort <words", &["task/util.sh", "task/words"]),
        ] {
            let mut found = Finder::default().mentioned(text.as_bytes(), language, &[&root.path().join("task")]);
            found.sort();
            found.dedup();
            assert_eq!(found, meant.iter().map(|name| root.path().join(name)).collect::<Vec<_>>(), "{text}");
        }
    }
}
