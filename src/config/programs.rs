//! A program in `tasks.toml`: a source file or a command line, with its limits.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use toml::{Spanned, Value};

use super::schema::{ProgramEntry, TextOr, span_of};
use super::source::Source;
use crate::base::text::nearest;
use crate::base::{Error, Result};
use crate::program::{Build, Code, Program};
use crate::system::file::{MIB, files_in};
use crate::system::process::Limits;
use crate::task::placeholders::{FILES, SEEDS};

pub(super) type Written = Spanned<TextOr<ProgramEntry>>;

/// What a program is for, which decides the keys and the placeholders that it takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Generator,
    Validator,
    Judge,
    Picture,
    Reference,
    Solution,
}

impl Kind {
    /// Beside those of every program.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Generator | Self::Validator => &["protocol"],
            Self::Judge => &["protocol", "needs_answer", "public"],
            Self::Picture => &["public"],
            Self::Reference => &[],
            Self::Solution => &["name", "expect", "points", "mistake"],
        }
    }

    /// Beside `{subtask}` and the `params`.
    pub(super) fn placeholders(self) -> Vec<&'static str> {
        match self {
            Self::Validator => Vec::new(),
            Self::Judge => [&SEEDS[..], &FILES].concat(),
            Self::Picture => FILES[..2].into(),
            _ => SEEDS.into(),
        }
    }
}

/// The table that a program's entry is, or stands for.
pub(super) fn entry_of(written: &Written) -> ProgramEntry {
    match written.get_ref() {
        TextOr::Table(entry) => entry.clone(),
        TextOr::Text(path) => {
            ProgramEntry { source: Some(Spanned::new(written.span(), path.as_str().into())), ..ProgramEntry::default() }
        }
    }
}

/// `include` are the contest's folders of headers.
pub(super) fn read(
    source: &Source,
    entry: &ProgramEntry,
    span: Range<usize>,
    kind: Kind,
    include: &[PathBuf],
) -> Result<Program> {
    let given = [
        ("protocol", span_of(&entry.protocol)),
        ("needs_answer", span_of(&entry.needs_answer)),
        ("public", span_of(&entry.public)),
        ("name", span_of(&entry.name)),
        ("expect", span_of(&entry.expect)),
        ("points", span_of(&entry.points)),
        ("mistake", span_of(&entry.mistake)),
    ];
    refuse_others(source, given, kind.keys(), "this kind of program")?;
    let files = entry.files.as_ref().map(|files| paths(source, files)).transpose()?;
    let code = match (&entry.source, &entry.command) {
        (Some(sources), None) => {
            let build = Build {
                paths: paths(source, sources)?,
                flags: entry.flags.as_ref().map_or(Ok(Vec::new()), |flags| words(source, flags))?,
                files: files.unwrap_or_default(),
                ..Build::default()
            };
            Code::Source(Box::new(build.including(include)))
        }
        (None, Some(command)) => {
            refuse_others(source, [("flags", span_of(&entry.flags))], &[], "a command")?;
            Code::Command { words: words(source, command)?, files }
        }
        _ => return Err(source.error(span, "it is not clear what to run", "give `source` or `command`")),
    };
    let template = entry.args.as_ref().map(|args| match args.get_ref() {
        Value::String(line) if line.trim().is_empty() => Ok(Vec::new()),
        Value::Array(list) if list.is_empty() => Ok(Vec::new()),
        _ => words(source, args),
    });
    Ok(Program { limits: limits(source, entry)?, template: template.transpose()?, ..Program::new(code) })
}

/// The protocol that the entry names; the first by default.
pub(super) fn protocol<P>(
    source: &Source,
    entry: &ProgramEntry,
    protocols: impl IntoIterator<Item = &'static P>,
    name_of: fn(&P) -> &'static str,
) -> Result<&'static P> {
    let named = Vec::from_iter(protocols.into_iter().map(|protocol| (name_of(protocol), protocol)));
    entry.protocol.as_ref().map_or(Ok(named[0].1), |name| choice(source, name, &named))
}

pub(super) fn folders(source: &Source, value: &Spanned<Value>) -> Result<Vec<PathBuf>> {
    let folders = Vec::from_iter(texts(source, value)?.into_iter().map(PathBuf::from));
    match folders.iter().find(|folder| !source.base().join(folder).is_dir()) {
        Some(name) => {
            let problem = format!("there is no folder `{}`", name.display());
            Err(source.error(value.span(), problem, "name the folder that holds the headers"))
        }
        None => Ok(folders),
    }
}

/// The files and folders of a `readable` key, as absolute paths. `~` is the user's home folder.
pub(super) fn readable(source: &Source, value: Option<&Spanned<Value>>) -> Result<Vec<PathBuf>> {
    let Some(value) = value else { return Ok(Vec::new()) };
    let locate = |name: String| {
        let in_home = Path::new(&name).strip_prefix("~").ok().zip(dirs::home_dir());
        let path = in_home.map_or_else(|| source.base().join(&name), |(below, home)| home.join(below));
        let problem = format!("there is no folder `{name}`");
        let missing = || source.error(value.span(), problem, "name a folder that programs may read");
        (!name.is_empty() && path.exists()).then_some(path).ok_or_else(missing)
    };
    texts(source, value)?.into_iter().map(locate).collect()
}

/// Of the keys that are `given`, only the `allowed` ones mean something to `what`.
pub(super) fn refuse_others<'a>(
    source: &Source,
    given: impl IntoIterator<Item = (&'a str, Option<Range<usize>>)>,
    allowed: &[&str],
    what: &str,
) -> Result<()> {
    match given.into_iter().find_map(|(key, span)| Some((key, span.filter(|_| !allowed.contains(&key))?))) {
        Some((key, span)) => Err(source.error(span, format!("`{key}` does not apply to {what}"), "remove it")),
        None => Ok(()),
    }
}

pub(super) fn choice<T: Copy>(source: &Source, name: &Spanned<String>, choices: &[(&str, T)]) -> Result<T> {
    choices.iter().find(|(known, _)| known == name.get_ref()).map(|(_, choice)| *choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
        let fix = format!("use one of `{}`", names.join("`, `"));
        source.error(name.span(), format!("unknown value `{}`", name.get_ref()), fix)
    })
}

fn limits(source: &Source, entry: &ProgramEntry) -> Result<Limits> {
    let positive = |value: &Option<Spanned<f64>>, unit: &str| match value {
        Some(value) if !(0.001..=1e6).contains(value.get_ref()) => {
            Err(source.error(value.span(), "impossible limit", format!("give a number of {unit} above 0")))
        }
        value => Ok(value.as_ref().map(|value| *value.get_ref())),
    };
    let bytes = |mebibytes: f64| (mebibytes * MIB as f64) as u64;
    let time = positive(&entry.time_limit, "seconds")?;
    let limits = time.map_or_else(Limits::default, |seconds| Limits::of_time(Duration::from_secs_f64(seconds)));
    Ok(Limits {
        memory: positive(&entry.memory_limit, "MiB")?.map(bytes),
        output: positive(&entry.output_limit, "MiB")?.map_or(limits.output, bytes),
        ..limits
    })
}

/// One text, or a list of at least one.
pub(super) fn texts(source: &Source, value: &Spanned<Value>) -> Result<Vec<String>> {
    let texts = match value.get_ref() {
        Value::String(text) => Some(vec![text.clone()]),
        list => list.clone().try_into().ok(),
    };
    let texts = texts.filter(|texts: &Vec<String>| !texts.is_empty());
    texts.ok_or_else(|| source.error(value.span(), "impossible value", "give a text in quotes, or a list of them"))
}

/// A list, or a text that is split as a shell would. No shell runs it.
fn words(source: &Source, value: &Spanned<Value>) -> Result<Vec<String>> {
    let Value::String(line) = value.get_ref() else { return texts(source, value) };
    let Some(words) = shlex::split(line).filter(|words| !words.is_empty()) else {
        return Err(source.error(value.span(), "this is no command line", "it is empty, or a quote is left open"));
    };
    match words.iter().find(|word| ["|", "<", ">", ">>", "&&", "||", ";"].contains(&word.as_str())) {
        Some(word) => {
            let fix = "put it in a script, or write `[\"sh\", \"-c\", \"…\"]`";
            Err(source.error(value.span(), format!("no shell runs this line, so `{word}` would not work"), fix))
        }
        None => Ok(words),
    }
}

/// Paths that exist, from the folder of `tasks.toml`. A pattern stands for its matches, sorted.
pub(super) fn paths(source: &Source, value: &Spanned<Value>) -> Result<Vec<PathBuf>> {
    let base = source.base();
    let mut paths = Vec::new();
    for name in texts(source, value)? {
        let found_before = paths.len();
        if !name.is_empty() && base.join(&name).exists() {
            paths.push(PathBuf::from(&name));
        } else if name.contains(['*', '?', '[']) {
            let pattern = Path::new(&glob::Pattern::escape(&base.to_string_lossy())).join(&name);
            let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
            let matches = glob::glob_with(&pattern.to_string_lossy(), options).into_iter().flatten().flatten();
            paths.extend(matches.map(|path| path.strip_prefix(base).unwrap_or(&path).to_owned()));
        }
        if paths.len() == found_before {
            return Err(not_found(source, value.span(), &name));
        }
    }
    Ok(paths)
}

pub(super) fn not_found(source: &Source, span: Range<usize>, name: &str) -> Error {
    let folder = Path::new(name).parent().unwrap_or(Path::new(""));
    let neighbours = files_in(source.base(), folder).unwrap_or_default();
    let fix = match nearest(name, neighbours.iter().filter_map(|path| path.to_str())) {
        _ if name.contains(' ') => "a command line is written `{ command = \"…\" }`".to_owned(),
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "paths start in the folder of this file".to_owned(),
    };
    source.error(span, format!("there is no file `{name}`"), fix)
}
