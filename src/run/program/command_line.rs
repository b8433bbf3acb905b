//! Making a command that was typed in one folder work in a fresh one.
//!
//! A word that is plainly a path to something that exists becomes absolute. Other mentions of the
//! user's files must stay as typed, as in `sh -c './sol'`, or in `solve guards` beside a folder
//! called `guards`, so those files are put into the fresh folder.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf, is_separator};

use crate::base::{Context, Result, fail, message};
use crate::program::{Build, Executable, Program, SourceLanguage, WorkingFolder, build, first_entry};
use crate::system::file::{self, plain};
use crate::system::process;
use crate::system::sandbox::{Access, Sandbox};

/// The names, inside its working folder, of the files that a program uses in place of stdin and stdout.
#[derive(Default)]
pub(crate) struct FixedFiles {
    pub(crate) input: Option<PathBuf>,
    pub(crate) output: Option<PathBuf>,
}

/// A command that can be started from any folder.
pub(crate) struct CommandLine {
    typed_in: PathBuf,
    program: PathBuf,
    args: Vec<OsString>,
    /// The files and folders that its words name, each as any number of `..` and one name.
    mentioned: Vec<PathBuf>,
    /// The file that the program was built from, if we built it.
    source: Option<PathBuf>,
    /// Only a source file has one. A command runs as it was typed.
    sandbox: Option<Sandbox>,
    /// Whether its source names a file that the sandbox refuses.
    pub(super) names_withheld_file: bool,
}

impl CommandLine {
    /// Finds the program, or builds it if the first word is a source file. `guest` says how such a file is built.
    pub(crate) fn resolve(
        words: &[OsString],
        typed_in: &Path,
        fixed: &FixedFiles,
        guest: impl FnOnce(&Path) -> (Build, Access),
    ) -> Result<Self> {
        let Some(typed) = words.first().map(Path::new).filter(|typed| is_source(typed, typed_in)) else {
            return Self::of_words(words, typed_in, fixed);
        };
        let (build, mut access) = guest(typed);
        access.granted.extend(words[1..].iter().map(|word| typed_in.join(word)).filter(|path| path.is_file()));
        let built = match can_start(&typed_in.join(typed)) {
            true => build::as_it_is(typed_in, &build, &access),
            false => build::build(typed_in, &Program::from_source(build), &access),
        };
        let built = built.context(|| message!("cannot build {name}", name = file::name(typed)))?;
        let command = Self::of_words(&[&built.in_place.words, &words[1..]].concat(), typed_in, fixed)?;
        let (sandbox, names_withheld_file) = (built.in_place.sandbox, built.withheld.is_some());
        Ok(Self { source: Some(typed_in.join(typed)), sandbox, names_withheld_file, ..command })
    }

    fn of_words(words: &[OsString], typed_in: &Path, fixed: &FixedFiles) -> Result<Self> {
        let Some((program, args)) = words.split_first() else { fail!(message!("give the command to run after `--`")) };
        let program = find_program(Path::new(program), typed_in)?;
        let mut command = Self {
            typed_in: typed_in.into(),
            program,
            args: Vec::new(),
            mentioned: Vec::new(),
            source: None,
            sandbox: None,
            names_withheld_file: false,
        };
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
                let entries = pieces(&text)
                    .filter_map(|piece| first_entry(Path::new(piece)))
                    .filter(|entry| typed_in.join(entry).exists());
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

    /// The program's path and its arguments, with any shell script among them cut into words.
    pub(super) fn words(&self) -> Vec<String> {
        let args = self.args.iter().map(|arg| arg.to_string_lossy());
        let args = args.flat_map(|arg| Vec::from_iter(arg.split(is_delimiter).map(str::to_owned)));
        std::iter::once(self.program.to_string_lossy().into_owned()).chain(args).collect()
    }

    /// The files that may hold the contestant's own code, as source or compiled.
    pub(super) fn code_files(&self) -> Vec<PathBuf> {
        if let Some(source) = &self.source {
            return vec![source.clone()];
        }
        let is_installed =
            self.program.file_name().and_then(|name| on_path(Path::new(name))).as_ref() == Some(&self.program);
        let classes = self.args.iter().map(|arg| PathBuf::from(arg.to_string_lossy().replace('.', "/") + ".class"));
        let named = self.args.iter().map(PathBuf::from).chain(self.mentioned.iter().cloned()).chain(classes);
        let own = (!is_installed).then(|| self.program.clone());
        own.into_iter().chain(named.map(|path| self.typed_in.join(path))).filter(|path| path.is_file()).collect()
    }

    /// Whether it starts Python with `-m` or `-c`, which import from the working folder.
    fn imports_from_working_folder(&self) -> bool {
        let is_python =
            |word: &String| Path::new(word).file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"py"));
        let is_option = |word: &String| {
            word.strip_prefix('-').is_some_and(|letters| {
                letters.trim_start_matches(['B', 'O', 'S', 'q', 's', 'u']).starts_with(['m', 'c'])
            })
        };
        self.words().iter().skip_while(|word| !is_python(word)).any(is_option)
    }

    pub(super) fn executable(&self) -> Executable {
        let words = [&[self.program.clone().into()], &self.args[..]].concat();
        let folder = WorkingFolder::Excerpt(self.typed_in.clone(), self.mentioned.clone());
        let mut executable = Executable::new(words, folder, self.sandbox.clone());
        if self.source.is_none() {
            executable.env.push(("TMPDIR".into(), std::env::temp_dir().into()));
        }
        // `java Main` looks for the class in the working folder.
        if std::env::var_os("CLASSPATH").is_none() {
            executable.env.push(("CLASSPATH".into(), self.typed_in.clone().into()));
        }
        if self.imports_from_working_folder() {
            let others = std::env::var_os("PYTHONPATH").filter(|others| !others.is_empty());
            let others = others.iter().flat_map(std::env::split_paths).map(|other| self.typed_in.join(other));
            let folders = std::env::join_paths(std::iter::once(self.typed_in.clone()).chain(others));
            executable.env.extend(folders.map(|folders| ("PYTHONPATH".into(), folders)));
        }
        executable
    }
}

fn language_of(path: &Path) -> Option<SourceLanguage> {
    SourceLanguage::of_extension(path.extension()?.to_str()?)
}

fn is_source(typed: &Path, typed_in: &Path) -> bool {
    language_of(typed).is_some() && typed_in.join(typed).is_file() && on_path(typed).is_none()
}

/// Whether a source can start by itself. The executable bit alone does not tell, since every file on a Windows drive
/// has it under Linux.
fn can_start(path: &Path) -> bool {
    let mut head = [0; 4];
    let _ = fs::File::open(path).and_then(|mut file| file.read(&mut head));
    let has_start = language_of(path) == Some(SourceLanguage::Script) || matches!(&head, [b'#', b'!', ..] | b"\x7FELF");
    has_start && process::is_executable(path)
}

/// The installed program that a bare name stands for.
fn on_path(typed: &Path) -> Option<PathBuf> {
    typed.to_str().filter(|_| typed.file_name() == Some(typed.as_os_str())).and_then(process::find_program)
}

fn find_program(typed: &Path, typed_in: &Path) -> Result<PathBuf> {
    if let Some(found) = on_path(typed) {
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
            message!("there is no such program; leave out the quotes around the command")
        }
        _ if !local.exists() => message!("there is no such program"),
        _ if local.is_dir() => message!("it is a folder"),
        Some("js" | "mjs") => message!("name its interpreter too, as in `node solution.js`"),
        Some("class" | "jar") => message!("start it with Java, as in `java Main` or `java -jar solution.jar`"),
        Some("cs" | "go" | "hs" | "kt") => message!("compile it first, and run the result"),
        _ => message!("it is not executable; if it is a script, name its interpreter before it"),
    };
    fail!(message!("cannot run {name}: {advice}", name, advice))
}

/// What might be paths in a word that is a shell script or a class path.
fn pieces(word: &str) -> impl Iterator<Item = &str> {
    let quoted = word.split(['\'', '"']);
    quoted.chain(word.split(is_delimiter))
}

fn is_delimiter(c: char) -> bool {
    c.is_whitespace() || "<>|&;:=(),'\"`".contains(c)
}
