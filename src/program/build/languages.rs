//! How each language is compiled and started.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::sources::Sources;
use crate::base::{Error, Result, decode, fail, message};
use crate::program::description::{PythonVersion, SourceLanguage};
use crate::program::executable::Words;
use crate::system::file;
use crate::system::process;

/// A deep stack, and UTF-8 in place of the machine's own encoding.
const JAVA_OPTIONS: [&str; 4] =
    ["-Xss256m", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

/// Each gets the program's folder as `$0`. A zip may have dropped the right to execute.
const BUILD_SCRIPT: &str = r#"cd "$0" && { [ ! -f build ] || { chmod +x build && ./build; }; } && chmod +x run"#;
const RUN_SCRIPT: &str = r#"cd "$0" && exec ./run "$@""#;

/// Where a program's files are: in a copy of them, or in their real places.
pub(super) struct Places<'a> {
    /// From a real path.
    pub(super) source: &'a dyn Fn(&Path) -> PathBuf,
    /// The folder for what the compiler makes.
    pub(super) out: &'a Path,
}

impl Places<'_> {
    fn executable(&self) -> PathBuf {
        self.out.join(format!("program{EXE_SUFFIX}"))
    }
}

/// `None` where there is nothing to compile.
pub(super) fn compile(sources: &Sources, flags: &[String], places: &Places) -> Result<Option<Words>> {
    use SourceLanguage::*;
    let (tools, options): (&[&str], &str) = match sources.language {
        C => (&["gcc", "cc", "clang"], "-std=c17 -O2"),
        Cpp => (&["g++", "c++", "clang++"], "-std=c++20 -O2"),
        Rust => (&["rustc"], "-O --crate-name program"),
        Pascal => (&["fpc"], "-O2 -Sg -v0e -l-"),
        Java => (&["javac"], "-encoding UTF-8"),
        Cargo => (&["cargo"], "build --release --workspace --bins --quiet"),
        Make => (&["make"], "-C"),
        BuildRun => (&["sh"], "-c"),
        Python | Script | Executable => return Ok(None),
        Unsupported => fail!(
            "the language of {} is not supported; odjudge builds C, C++, Rust, Pascal, Java, Python, \
             any file with a shebang, and a folder with a Cargo.toml or a Makefile",
            file::name(&sources.main)
        ),
    };
    let mut words = vec![tool(tools)?.into_os_string()];
    words.extend(options.split(' ').map(OsString::from));
    let main = (places.source)(&sources.main);
    let all = sources.compiled.iter().map(|path| (places.source)(path).into_os_string());
    let joined = |option: &str, path: &Path| OsString::from_iter([option.as_ref(), path.as_os_str()]);
    match sources.language {
        C | Cpp => {
            let homes = sources.compiled.iter().chain(&sources.extras).filter_map(|path| path.parent());
            let mut includes: Vec<_> = homes.map(|home| joined("-I", &(places.source)(home))).collect();
            includes.dedup();
            words.extend(includes.into_iter().chain(all).chain([
                "-o".into(),
                places.executable().into(),
                "-lm".into(),
            ]));
            words.extend(process::LINKER_FLAGS.iter().map(OsString::from));
        }
        Rust => {
            let edition = (!flags.iter().any(|flag| flag.starts_with("--edition"))).then(|| "--edition=2021".into());
            words.extend([main.into(), "-o".into(), places.executable().into()].into_iter().chain(edition));
        }
        Pascal => words.extend([joined("-FE", places.out), joined("-o", &places.executable()), main.into()]),
        Java => {
            let home = main.parent().unwrap_or(&main);
            words.extend(["-d".into(), places.out.into(), "-sourcepath".into(), home.into()].into_iter().chain(all));
        }
        Cargo => {
            words.extend([joined("--manifest-path=", &main.join("Cargo.toml")), joined("--target-dir=", places.out)])
        }
        BuildRun => words.extend([BUILD_SCRIPT.into(), main.into()]),
        _ => words.push(main.into()),
    }
    words.extend(flags.iter().map(OsString::from));
    Ok(Some(words))
}

/// `main_text` is the main source; `executable` picks one of a project's.
pub(super) fn start(sources: &Sources, main_text: &[u8], executable: Option<&str>, places: &Places) -> Result<Words> {
    use SourceLanguage::*;
    let main = (places.source)(&sources.main);
    Ok(match sources.language {
        C | Cpp | Rust | Pascal => vec![places.executable().into()],
        Executable | Unsupported => vec![main.into()],
        Java => {
            let package = String::from_utf8_lossy(main_text)
                .lines()
                .find_map(|line| Some(format!("{}.", line.strip_prefix("package ")?.split_once(';')?.0.trim())));
            let class = package.unwrap_or_default() + &main.file_stem().unwrap_or_default().to_string_lossy();
            let options =
                JAVA_OPTIONS.iter().map(OsString::from).chain(["-cp".into(), places.out.into(), class.into()]);
            std::iter::once(tool(&["java"])?.into()).chain(options).collect()
        }
        Python | Script => interpreter(sources, main_text)?.into_iter().chain([main.into()]).collect(),
        BuildRun => vec![tool(&["sh"])?.into(), "-c".into(), RUN_SCRIPT.into(), main.into()],
        Cargo => vec![pick_executable(&places.out.join("release"), executable)?.into()],
        Make => vec![pick_executable(&main.join("target"), executable)?.into()],
    })
}

/// The name that the compiler wants for a Java source with no class of its own name, as `class Main` in `sol.java`.
pub(super) fn proper_name(sources: &Sources, text: &[u8]) -> Option<PathBuf> {
    let text = String::from_utf8_lossy(text);
    let class_in = |line: &str| {
        let words = line.split(|c: char| c.is_whitespace() || "{<".contains(c));
        let mut words = words.skip_while(|word| ["", "public", "final"].contains(word));
        let name = words.next().filter(|word| *word == "class").and(words.next())?;
        Some((line.len() - line.trim_start().len(), sources.main.with_file_name(format!("{name}.java"))))
    };
    if sources.language != SourceLanguage::Java
        || text.split(['\n', ';']).filter_map(class_in).any(|it| it.1 == sources.main)
    {
        return None;
    }
    // Of the classes that start before `main`, the last one that is not nested.
    let classes = text[..text.find("void main")?].rsplit(['\n', ';']).filter_map(class_in);
    classes.min_by_key(|(indent, _)| *indent).map(|(_, path)| path)
}

/// We read the shebang ourselves, so that it works without the executable bit, after a `\r`, and on Windows.
fn interpreter(sources: &Sources, text: &[u8]) -> Result<Words> {
    if let Some(version) = sources.python {
        return Ok(vec![python(version)?.into()]);
    }
    let python = || python(PythonVersion::Three);
    let text = decode::decode(text).map_err(Error::new)?;
    let first_line = String::from_utf8_lossy(text.split(|&byte| byte == b'\n').next().unwrap_or_default());
    let shebang = first_line.strip_prefix("#!").unwrap_or_default().split_whitespace();
    let mut words = shebang.skip_while(|word| word.ends_with("/env") || *word == "-S");
    let program = match words.next() {
        None if sources.language == SourceLanguage::Python => python()?,
        None => tool(&["sh"])?,
        Some(path) if Path::new(path).is_absolute() && process::is_executable(Path::new(path)) => path.into(),
        Some(path) => match path.rsplit('/').next().unwrap_or(path) {
            name if process::is_python(name) => python()?,
            name => tool(&[name])?,
        },
    };
    Ok(std::iter::once(program.into()).chain(words.map(OsString::from)).collect())
}

pub(super) fn python(version: PythonVersion) -> Result<PathBuf> {
    match version {
        PythonVersion::Two => process::find_python_2().ok_or_else(|| missing("python2")),
        PythonVersion::Three => process::find_python().ok_or_else(|| missing("python3")),
    }
}

/// The one that is named, else `run`, else the only one.
fn pick_executable(folder: &Path, name: Option<&str>) -> Result<PathBuf> {
    let named = folder.join(format!("{}{EXE_SUFFIX}", name.unwrap_or("run")));
    if named.is_file() {
        return Ok(named);
    }
    let made = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    match (name, &Vec::from_iter(made.filter(|path| process::is_executable(path)))[..]) {
        (None, [only]) => Ok(only.clone()),
        _ => fail!("the build made no executable `{}`, nor just one of another name", name.unwrap_or("run")),
    }
}

/// The first of these that is installed.
pub(super) fn tool(names: &[&str]) -> Result<PathBuf> {
    names.iter().find_map(|name| process::find_program(name)).ok_or_else(|| missing(names[0]))
}

fn missing(tool: &str) -> Error {
    Error::from(message!("`{tool}` is needed, and it is not installed or not on PATH", tool))
}
