//! A program as plain data: its sources or command, and its limits.

use std::path::{Path, PathBuf};

use crate::system::process::Limits;

#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) code: Code,
    /// The arguments that go before all others.
    pub(crate) args: Vec<String>,
    /// The arguments that replace the protocol's, with their placeholders.
    pub(crate) template: Option<Vec<String>>,
    pub(crate) env: Vec<(String, String)>,
    pub(crate) limits: Limits,
}

#[derive(Clone)]
pub(crate) enum Code {
    /// With `files`, the organizer says what the command's behaviour depends on.
    Command {
        words: Vec<String>,
        files: Option<Vec<PathBuf>>,
    },
    Source(Box<Build>),
}

#[derive(Clone, Default)]
pub(crate) struct Build {
    /// Files, or one project folder. An extension may be left out.
    pub(crate) paths: Vec<PathBuf>,
    /// Found from the files when it is `None`.
    pub(crate) language: Option<SourceLanguage>,
    /// The version of Python that runs it, whatever its shebang says.
    pub(crate) python: Option<PythonVersion>,
    pub(crate) flags: Vec<String>,
    /// Needed to build or run, though perhaps never named in a source.
    pub(crate) files: Vec<PathBuf>,
    /// Sources and headers that join only a program in that language.
    pub(crate) sources_for: Vec<(SourceLanguage, PathBuf)>,
    pub(crate) headers_for: Vec<(SourceLanguage, PathBuf)>,
    /// Among several sources, the one to start; the first if it is `None`.
    pub(crate) entry: Option<String>,
    /// Among a project's executables, the one to start.
    pub(crate) executable: Option<String>,
    pub(crate) companion: Option<Box<Companion>>,
}

/// Another program that this one may start. If its files mention it, it is built too, and this one
/// runs in a copy of the task's folder that has it.
#[derive(Clone)]
pub(crate) struct Companion {
    pub(crate) build: Build,
    /// The word by which it is mentioned.
    pub(crate) word: &'static str,
    /// Where it is expected, from the task's folder.
    pub(crate) places: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceLanguage {
    C,
    Cpp,
    Rust,
    Pascal,
    Java,
    Python,
    /// Anything with a shebang.
    Script,
    Cargo,
    Make,
    /// A folder with the scripts `build` and `run`, of which one may be missing.
    BuildRun,
    /// Compiled already.
    Executable,
    /// Any other. It is refused only when the program is needed.
    Unsupported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PythonVersion {
    Two,
    Three,
}

impl Program {
    pub(crate) fn new(code: Code) -> Self {
        Self { code, args: Vec::new(), template: None, env: Vec::new(), limits: Limits::default() }
    }

    pub(crate) fn from_source(build: Build) -> Self {
        Self::new(Code::Source(Box::new(build)))
    }

    /// As the organizer wrote it.
    pub(crate) fn name(&self) -> String {
        match &self.code {
            Code::Command { words, .. } => words.join(" "),
            Code::Source(source) => source.paths.first().map(|path| path.display().to_string()).unwrap_or_default(),
        }
    }
}

impl Build {
    pub(crate) fn of_file(path: &Path) -> Self {
        Self { paths: vec![path.to_owned()], ..Self::default() }
    }

    /// With these folders of headers, if it is in C or C++.
    pub(crate) fn including(mut self, folders: &[PathBuf]) -> Self {
        if matches!(self.language_by_name(), Some(SourceLanguage::C | SourceLanguage::Cpp)) {
            self.flags.extend(folders.iter().map(|folder| format!("-I{}", folder.display())));
        }
        self
    }

    /// The language that the first file's extension stands for.
    pub(crate) fn language_by_name(&self) -> Option<SourceLanguage> {
        SourceLanguage::of_extension(self.paths.first()?.extension()?.to_str()?)
    }
}

impl SourceLanguage {
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "rs" => Self::Rust,
            "pas" => Self::Pascal,
            "java" => Self::Java,
            "py" => Self::Python,
            "sh" => Self::Script,
            _ => return None,
        })
    }
}
