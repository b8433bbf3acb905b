//! The `[run]` and `[build]` sections: how each of a task's programs is made and started.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::settings::{Settings, Value};
use crate::base::Result;
use crate::program::{Build, Code, Program, SourceLanguage};
use crate::system::file::MIB;
use crate::system::process::Limits;
use crate::system::sandbox::secrets;

/// Where pisek sets no limit, we still end a program at last.
const LONGEST_SECONDS: f64 = 3600.0;

const STRATEGIES: [(&str, Option<SourceLanguage>); 11] = [
    ("auto", None),
    ("python", Some(SourceLanguage::Python)),
    ("shell", Some(SourceLanguage::Script)),
    ("c", Some(SourceLanguage::C)),
    ("cpp", Some(SourceLanguage::Cpp)),
    ("pascal", Some(SourceLanguage::Pascal)),
    ("java", Some(SourceLanguage::Java)),
    ("make", Some(SourceLanguage::Make)),
    ("cargo", Some(SourceLanguage::Cargo)),
    ("go", Some(SourceLanguage::Unsupported)),
    ("haskell", Some(SourceLanguage::Unsupported)),
];

#[derive(Clone, Copy)]
pub(super) enum Part {
    Generator,
    Validator,
    Judge,
    PrimarySolution,
    OtherSolution,
}

pub(super) fn program(settings: &Settings, part: Part, name: &str) -> Result<Program> {
    let (kind, narrower) = match part {
        Part::Generator => ("gen", "gen"),
        Part::Validator => ("validator", "validator"),
        Part::Judge => ("judge", "judge"),
        Part::PrimarySolution => ("solution", "primary_solution"),
        Part::OtherSolution => ("solution", "secondary_solution"),
    };
    let run = [format!("run_{kind}:{name}"), format!("run_{narrower}"), format!("run_{kind}"), "run".to_owned()];
    let build = match settings.filled(&run, "build")?.map(Value::text) {
        None | Some("@auto") => match settings.filled(&run, "subdir")? {
            Some(subdir) => format!("{kind}:{}/{name}", subdir.text().trim_end_matches('/')),
            None => format!("{kind}:{name}"),
        },
        Some(build) => build.to_owned(),
    };
    let executable = settings.filled(&run, "exec")?.map(|value| value.text().to_owned());
    Ok(Program {
        code: Code::Source(Box::new(Build { executable, ..source(settings, &build, part)? })),
        args: settings.words(&run, "args")?,
        template: None,
        env: environment(settings, &run)?,
        limits: limits(settings, &run, part)?,
    })
}

/// `build` is `PROGRAM` or `KIND:PROGRAM`.
fn source(settings: &Settings, build: &str, part: Part) -> Result<Build> {
    let (program, sections) = match build.split_once(':') {
        Some((kind, program)) => (program, vec![format!("build_{build}"), format!("build_{kind}"), "build".into()]),
        None => (build, vec![format!("build:{build}"), "build".into()]),
    };
    let paths =
        |key: &str| Result::<_>::Ok(settings.words(&sections, key)?.into_iter().map(PathBuf::from).collect::<Vec<_>>());
    let by_language = |keys: &[(SourceLanguage, &str)]| -> Result<Vec<_>> {
        let mut found = Vec::new();
        for &(language, key) in keys {
            found.extend(paths(key)?.into_iter().map(|path| (language, path)));
        }
        Ok(found)
    };
    // A task can do without a solution that we cannot build, but without no other program.
    let is_taken = |(_, language): &&(&str, _)| {
        *language != Some(SourceLanguage::Unsupported) || matches!(part, Part::OtherSolution)
    };
    let strategies = Vec::from_iter(STRATEGIES.iter().filter(is_taken).copied());
    let listed: Vec<PathBuf> = paths("sources")?;
    Ok(Build {
        paths: if listed.is_empty() || listed == [Path::new("@auto")] { vec![program.into()] } else { listed },
        language: settings.filled(&sections, "strategy")?.map_or(Ok(None), |value| value.choice(&strategies))?,
        flags: settings.words(&sections, "comp_args")?,
        files: paths("extras")?,
        sources_for: by_language(&[
            (SourceLanguage::C, "extra_sources_c"),
            (SourceLanguage::Cpp, "extra_sources_cpp"),
            (SourceLanguage::Python, "extra_sources_py"),
            (SourceLanguage::Java, "extra_sources_java"),
        ])?,
        headers_for: by_language(&[(SourceLanguage::C, "headers_c"), (SourceLanguage::Cpp, "headers_cpp")])?,
        entry: settings.filled(&sections, "entrypoint")?.map(|value| value.text().to_owned()),
        ..Build::default()
    })
}

fn limits(settings: &Settings, run: &[String], part: Part) -> Result<Limits> {
    let number = |key, default| settings.number(run, key).map(|number| number.unwrap_or(default));
    let seconds = |limit: f64| Duration::from_secs_f64(if limit > 0.0 { limit.min(1e9) } else { LONGEST_SECONDS });
    let bytes = |mebibytes: f64| (mebibytes > 0.0).then_some((mebibytes * MIB as f64) as u64);
    let cpu = number("time_limit", 360.0)?;
    let wall = if cpu > 0.0 { (cpu * number("clock_mul", 2.0)?).max(number("clock_min", 1.0)?) } else { 0.0 };
    let output = match part {
        Part::Generator => settings.number(&["limits"], "input_max_size")?.unwrap_or(50.0),
        Part::PrimarySolution => settings.number(&["limits"], "output_max_size")?.unwrap_or(10.0),
        _ => 0.0,
    };
    Ok(Limits {
        cpu: Some(seconds(cpu)),
        wall: seconds(wall),
        memory: bytes(number("mem_limit", 0.0)?),
        output: bytes(output).unwrap_or(Limits::default().output),
        ..Limits::default()
    })
}

fn environment(settings: &Settings, run: &[String]) -> Result<Vec<(String, String)>> {
    let mut seen = Vec::new();
    let mut variables = Vec::new();
    for value in settings.values(run) {
        if let Some(name) = value.key().strip_prefix("env_").filter(|name| !seen.contains(name)) {
            seen.push(name);
            if value.text() != "!unset" {
                variables.push((name.to_owned(), expand(value)?));
            }
        }
    }
    Ok(variables)
}

/// Fills in each `${NAME}` from our own environment. A backslash makes the next character plain.
fn expand(value: Value) -> Result<String> {
    let mut expanded = String::new();
    let mut rest = value.text().chars();
    while let Some(next) = rest.next() {
        if next == '\\' {
            expanded.extend(rest.next());
        } else if next == '$' {
            let reference = rest.as_str().strip_prefix('{').and_then(|inner| inner.split_once('}'));
            let (name, after) = reference.ok_or_else(|| value.error("write `${NAME}`, or `\\$` for the sign"))?;
            if secrets::VARIABLES.contains(&name) {
                return Err(value.error(format_args!("no program may be given {name}")));
            }
            let unset = |_| value.error(format_args!("the environment variable {name} is not set"));
            expanded += &std::env::var(name).map_err(unset)?;
            rest = after.chars();
        } else {
            expanded.push(next);
        }
    }
    Ok(expanded)
}
