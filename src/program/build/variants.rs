//! Building a program many times, each time with another text of its main source.
//!
//! Variants are built quickly and in temporary folders, and nothing of them reaches the cache.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::languages::{self, Places, Words};
use super::snapshot::Snapshot;
use super::sources::Sources;
use crate::base::{Context, Result, fail};
use crate::program::description::{Build, SourceLanguage};
use crate::system::file::{self, MIB, tidy};
use crate::system::process::interrupt::{create_folders, put};
use crate::system::process::{self, Ending, Finished, Job, Limits, TempFolder};

const BUILD_TIME: Duration = Duration::from_secs(120);
const SHOWN_LINES: usize = 12;
const PYTHON_SYNTAX_CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(crate) struct Variants {
    folder: PathBuf,
    sources: Sources,
    snapshot: Snapshot,
    /// The main source as it is.
    text: Vec<u8>,
    flags: Vec<String>,
    /// Whether a fast program matters more than a fast build.
    is_optimised: bool,
    /// The folder of a precompiled header.
    prelude: Option<TempFolder>,
    /// Python itself. What is on the `PATH` may be a wrapper that takes longer to start than a run does.
    interpreter: Option<OsString>,
}

/// One built variant. Its files are removed when it is dropped.
pub(crate) struct Variant {
    pub(crate) words: Words,
    /// The copy of the folder that the program expects to start in.
    folder: PathBuf,
    _home: TempFolder,
}

impl Variants {
    /// Reads the program's files, and runs nothing.
    pub(crate) fn of(folder: &Path, build: &Build, is_optimised: bool) -> Result<Self> {
        let folder = tidy(folder);
        let mut sources = Sources::find(&folder, build)?;
        let snapshot = Snapshot::of_sources(&folder, &sources, &build.flags)?;
        let text = snapshot.bytes(&sources.main).to_vec();
        if let Some(class) =
            (sources.language == SourceLanguage::Java).then(|| main_class(&text, &sources.main)).flatten()
        {
            let renamed = sources.main.with_file_name(class + ".java");
            sources
                .compiled
                .iter_mut()
                .filter(|path| **path == sources.main)
                .for_each(|path| path.clone_from(&renamed));
            sources.main = renamed;
        }
        Ok(Self {
            folder,
            sources,
            snapshot,
            text,
            flags: build.flags.clone(),
            is_optimised,
            prelude: None,
            interpreter: None,
        })
    }

    pub(crate) fn language(&self) -> SourceLanguage {
        self.sources.language
    }

    pub(crate) fn text(&self) -> &[u8] {
        &self.text
    }

    /// Builds the program as it is, and prepares what makes the others cheaper.
    pub(crate) fn build_unchanged(&mut self) -> Result<Variant> {
        match self.language() {
            SourceLanguage::Cpp => self.prelude = self.precompile().ok(),
            SourceLanguage::Python => self.interpreter = self.find_interpreter(),
            _ => {}
        }
        self.build(&self.text)
    }

    /// Fails if the text does not compile.
    pub(crate) fn build(&self, text: &[u8]) -> Result<Variant> {
        let home = TempFolder::new()?;
        let (top, out) = (home.path().join("src"), home.path().join("out"));
        let copied = |path: &Path| top.join(self.snapshot.inside(path));
        let (folder, places) = (copied(&self.folder), Places { source: &copied, out: &out });
        self.snapshot.write_to(&top)?;
        create_folders(&out).and_then(|()| create_folders(&folder)).context(|| "cannot make a temporary folder")?;
        put(&copied(&self.sources.main), text)?;
        if let Some(mut words) = self.compile_command(&places)? {
            let prelude = self.prelude.iter().map(|prelude| prelude.path().join("prelude.h").into());
            words.extend(prelude.flat_map(|header| ["-include".into(), header]));
            run(&words, &folder)?;
        }
        let mut words = languages::start(&self.sources, text, None, &places)?;
        if self.language() == SourceLanguage::Python {
            words[0] = self.interpreter.clone().unwrap_or_else(|| words[0].clone());
            let check = [
                words[0].clone(),
                "-S".into(),
                "-c".into(),
                PYTHON_SYNTAX_CHECK.into(),
                copied(&self.sources.main).into(),
            ];
            run(&check, &folder)?;
        }
        Ok(Variant { words, folder, _home: home })
    }

    /// The usual command, with less optimisation and no warnings.
    fn compile_command(&self, places: &Places) -> Result<Option<Words>> {
        let Some(mut words) = languages::compile(&self.sources, &self.flags, places)? else { return Ok(None) };
        let options: &[&str] = match self.language() {
            SourceLanguage::Cpp if !self.is_optimised => &["-O0", "-w"],
            SourceLanguage::C | SourceLanguage::Cpp => &["-O1", "-w"],
            SourceLanguage::Rust if !self.is_optimised => &["-Copt-level=0", "-Cdebug-assertions=off", "-Awarnings"],
            SourceLanguage::Rust => &["-Copt-level=1", "-Awarnings"],
            SourceLanguage::Java => &["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"],
            _ => &[],
        };
        words.retain(|word| word != "-O");
        words.extend(options.iter().map(OsString::from));
        Ok(Some(words))
    }

    /// Compiles the standard headers that the source starts with. They are most of a small program's build.
    fn precompile(&self) -> Result<TempFolder> {
        let text = String::from_utf8_lossy(&self.text);
        let mut is_in_comment = false;
        let code = text.trim_start_matches('\u{FEFF}').lines().map(str::trim).filter(|line| {
            let is_comment = is_in_comment || line.starts_with("/*");
            is_in_comment = is_comment && !line.contains("*/");
            !(is_comment || line.is_empty() || line.starts_with("//") || line.starts_with("#pragma"))
        });
        let includes =
            code.take_while(|line| line.strip_prefix("#include").is_some_and(|name| name.trim().starts_with('<')));
        let home = TempFolder::new()?;
        let header = home.path().join("prelude.h");
        put(&header, includes.flat_map(|line| [line, "\n"]).collect::<String>())?;
        let words = self.compile_command(&Places { source: &Path::to_owned, out: home.path() })?.unwrap_or_default();
        let is_option = |word: &&OsString| {
            ["-std", "-O", "-D", "-f", "-m", "-pthread"].iter().any(|it| word.to_string_lossy().starts_with(it))
        };
        let own = ["-xc++-header".into(), header.clone().into(), "-o".into(), header.with_extension("h.gch").into()];
        run(
            &Vec::from_iter(words.iter().take(1).chain(words.iter().filter(is_option)).cloned().chain(own)),
            home.path(),
        )?;
        Ok(home)
    }

    fn find_interpreter(&self) -> Option<OsString> {
        let words =
            languages::start(&self.sources, &self.text, None, &Places { source: &Path::to_owned, out: &self.folder })
                .ok()?;
        process::interpreter_behind(Path::new(&words[0])).map(Into::into)
    }
}

impl Variant {
    /// Makes a folder for one run, with the files that the program may open by name.
    pub(crate) fn prepare_folder(&self, folder: &Path) -> Result<()> {
        create_folders(folder).context(|| format!("cannot make {}", file::name(folder)))?;
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            // Windows may refuse a link. A program that misses the file fails unchanged too, and that is reported.
            let _ = process::link(&entry.path(), &folder.join(entry.file_name()));
        }
        Ok(())
    }
}

fn run(words: &[OsString], folder: &Path) -> Result<Finished> {
    let limits = Limits::new(BUILD_TIME, 64 * MIB);
    let finished = process::run(&Job { folder: Some(folder.into()), ..Job::new(&words[0], &words[1..], limits) })?;
    if finished.ending != Ending::Exited(0) {
        let said = finished.stderr_tail(SHOWN_LINES).replace(&*folder.join("").to_string_lossy(), "");
        fail!("the compiler {}\n  {}", finished.ending, said.replace('\n', "\n  "));
    }
    Ok(finished)
}

/// The class to start, where none has the file's name, as with `class Main` in `sol.java`.
fn main_class(text: &[u8], path: &Path) -> Option<String> {
    let text = String::from_utf8_lossy(text);
    let class_in = |line: &str| {
        let words = line.split(|c: char| c.is_whitespace() || "{<".contains(c));
        words
            .skip_while(|word| ["public", "final"].contains(word))
            .collect::<Vec<_>>()
            .strip_prefix(&["class"])?
            .first()
            .map(|name| name.to_string())
    };
    if text.lines().filter_map(class_in).any(|name| path.file_stem() == Some(name.as_ref())) {
        return None;
    }
    text[..text.find("void main")?].lines().rev().find_map(class_in)
}
