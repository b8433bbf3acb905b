//! Making a command that was typed in one folder work in a fresh one.
//!
//! A word that is plainly a path to something that exists becomes absolute. Other mentions of the
//! user's files must stay as typed, as in `sh -c './sol'`, or in `solve guards` beside a folder
//! called `guards`, so those files are put into the fresh folder.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf, is_separator};

use super::FixedFiles;
use crate::base::file::plain;
use crate::base::{Context, Result, fail, file};
use crate::process::interrupt::create_folders;
use crate::process::{self, Job, Limits};

pub(crate) struct CommandLine {
    typed_in: PathBuf,
    program: PathBuf,
    args: Vec<OsString>,
    /// Files and folders, as any number of `..` and one name.
    mentioned: Vec<PathBuf>,
}

impl CommandLine {
    pub(crate) fn resolve(words: &[OsString], typed_in: &Path, fixed: &FixedFiles) -> Result<Self> {
        let Some((program, args)) = words.split_first() else { fail!("give the command to run after `--`") };
        let program = find_program(Path::new(program), typed_in)?;
        let mut command = Self { typed_in: typed_in.into(), program, args: Vec::new(), mentioned: Vec::new() };
        // The user's own files of these names are never the ones that are meant.
        let fixed: Vec<_> = [&fixed.input, &fixed.output].into_iter().flatten().collect();
        let is_users = |path: &Path| typed_in.join(path).exists() && !fixed.iter().any(|name| **name == plain(path));
        for arg in args {
            let text = arg.to_string_lossy();
            let option = text.split_once('=').filter(|(option, _)| option.starts_with('-'));
            let path = option.map_or(Path::new(arg), |(_, value)| Path::new(value));
            if path.to_string_lossy().contains(|c| c == '.' || is_separator(c)) && is_users(path) {
                let mut absolute = OsString::from(option.map_or(String::new(), |(option, _)| format!("{option}=")));
                absolute.push(typed_in.join(path));
                command.args.push(absolute);
            } else {
                let entries = pieces(&text).filter_map(first_entry).filter(|entry| typed_in.join(entry).exists());
                command.mentioned.extend(entries.filter(|entry| !fixed.iter().any(|name| name.starts_with(entry))));
                command.args.push(arg.clone());
            }
        }
        command.mentioned.sort();
        command.mentioned.dedup();
        Ok(command)
    }

    pub(super) fn mentions(&self, name: &Path) -> bool {
        self.mentioned.iter().any(|entry| entry == name)
    }

    /// Makes the working folder under `root`. Returns it, and how many bytes were put into it.
    pub(super) fn prepare_folder(&self, root: &Path) -> Result<(PathBuf, u64)> {
        let depth = self.mentioned.iter().map(|entry| entry.components().count()).max().unwrap_or(1);
        let folder = root.join(PathBuf::from_iter(std::iter::repeat_n("odjudge-run", depth)));
        create_folders(&folder).context(|| format!("cannot make {}", file::name(&folder)))?;
        let mut bytes = 0;
        for entry in &self.mentioned {
            let (original, here) = (self.typed_in.join(entry), folder.join(entry));
            if original.is_file() && !process::is_executable(&original) {
                // A copy, since the command may well write to it.
                bytes += fs::copy(&original, here).context(|| format!("cannot copy {}", file::name(entry)))?;
            } else {
                // Windows may refuse. The word need not be a path at all, and if it is, the program says so.
                let _ = process::link(&original, &here);
            }
        }
        Ok((folder, bytes))
    }

    pub(super) fn job(&self, limits: Limits) -> Job {
        let mut job = Job::new(&self.program, &self.args, limits);
        // `java Main` looks for the class in the working folder.
        if std::env::var_os("CLASSPATH").is_none() {
            job.env.push(("CLASSPATH".into(), self.typed_in.clone().into()));
        }
        job
    }
}

fn find_program(typed: &Path, typed_in: &Path) -> Result<PathBuf> {
    let is_bare_name = typed.file_name() == Some(typed.as_os_str());
    if let Some(found) = typed.to_str().filter(|_| is_bare_name).and_then(process::find_program) {
        return Ok(found);
    }
    let local = typed_in.join(plain(typed));
    let with_suffix = local.with_added_extension(std::env::consts::EXE_EXTENSION);
    if let Some(found) = [&with_suffix, &local].into_iter().find(|path| process::is_executable(path)) {
        return Ok(found.clone());
    }
    let name = file::name(typed);
    let advice = match typed.extension().and_then(OsStr::to_str) {
        _ if !local.exists() && name.contains(' ') => {
            "there is no such program; leave out the quotes around the command"
        }
        _ if !local.exists() => "there is no such program",
        _ if local.is_dir() => "it is a folder",
        Some("py") if cfg!(windows) => "name its interpreter too, as in `py solution.py`",
        Some("py") => "name its interpreter too, as in `python3 solution.py`",
        Some("c" | "cc" | "cpp" | "cs" | "go" | "java" | "pas" | "rs") => "compile it first, and run the result",
        _ => "it is not executable; if it is a script, name its interpreter before it",
    };
    fail!("cannot run {name}: {advice}")
}

/// What might be paths in a word that is a shell script or a class path.
fn pieces(word: &str) -> impl Iterator<Item = &str> {
    let quoted = word.split(['\'', '"']);
    quoted.chain(word.split(|c: char| c.is_whitespace() || "<>|&;:=(),'\"`".contains(c)))
}

/// `./bin/sol` gives `bin`, and `../sol` gives `../sol`. `None` for an absolute path.
fn first_entry(path: &str) -> Option<PathBuf> {
    let mut entry = PathBuf::new();
    for component in plain(Path::new(path)).components() {
        match component {
            Component::ParentDir => entry.push(component),
            Component::Normal(name) => return Some(entry.join(name)),
            _ => return None,
        }
    }
    None
}
