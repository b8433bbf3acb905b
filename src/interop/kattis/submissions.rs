//! A package's submissions, with what their folders and `submissions.yaml` declare of them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use glob::{MatchOptions, Pattern};
use yaml_rust2::Yaml;

use super::files::{Root, extension, file_name, is_given, name, scalar, words};
use super::programs::program;
use crate::base::{Context, Points, Result, fail};
use crate::program::{Code, SourceLanguage};
use crate::system::file::MIB;
use crate::task::package::Outcome::{Accepted, Crashed, TooSlow, Wrong};
use crate::task::package::{Outcome, Requirement, Submission, TimeLimit};

const DECLARATIONS: &str = "submissions/submissions.yaml";

/// Each folder with its permitted and its required verdicts.
const FOLDERS: [(&str, &[Outcome], &[Outcome]); 7] = [
    ("accepted", &[Accepted], &[]),
    ("partially_accepted", &[], &[]),
    ("rejected", &[], &[Wrong, TooSlow, Crashed]),
    ("wrong_answer", &[Accepted, Wrong], &[Wrong]),
    ("time_limit_exceeded", &[Accepted, TooSlow], &[TooSlow]),
    ("run_time_error", &[Accepted, Crashed], &[Crashed]),
    ("brute_force", &[Accepted, TooSlow, Crashed], &[TooSlow, Crashed]),
];

pub(super) fn read(root: &Root, problem: &Yaml, is_legacy: bool, inputs: &[&PathBuf]) -> Result<Vec<Submission>> {
    let declared = root.yaml(DECLARATIONS)?;
    let mebibytes = |key: &str, default| problem["limits"][key].as_i64().map_or(default, i64::unsigned_abs) * MIB;
    let mut submissions = Vec::new();
    for folder in root.entries("submissions") {
        let kind = file_name(&folder);
        for path in root.entries(&folder) {
            if !root.is_folder(&path) && ["", "h", "hpp", "md", "txt", "in", "ans", "out"].contains(&extension(&path)) {
                continue;
            }
            let own = Path::new(kind).join(file_name(&path));
            let mut requirements = Vec::from_iter(of_folder(kind, is_legacy, &declared[kind]));
            for (pattern, keys) in declared.as_hash().into_iter().flatten() {
                if scalar(pattern).is_some_and(|pattern| matches(&pattern, &own)) {
                    requirements.extend(of_keys(keys, inputs).context(|| DECLARATIONS)?);
                }
            }
            let mut program = program(root, &path);
            (program.limits.memory, program.limits.output) = (Some(mebibytes("memory", 2048)), mebibytes("output", 8));
            if let Code::Source(build) = &mut program.code {
                build.files.extend(included(root, build.language));
            }
            submissions.extend((!requirements.is_empty()).then(|| Submission {
                name: name(&own),
                program,
                requirements,
            }));
        }
    }
    Ok(submissions)
}

/// What a folder asks by default. The keys that are `declared` under its very name take their place.
fn of_folder(folder: &str, is_legacy: bool, declared: &Yaml) -> Option<Requirement> {
    let &(_, permitted, required) = FOLDERS.iter().find(|(known, ..)| *known == folder)?;
    let unless_declared =
        |key: &str, outcomes: &[Outcome]| if is_given(&declared[key]) { Vec::new() } else { outcomes.into() };
    // problemtools looks only at the verdict of the whole, so a failing submission may also fail in other ways.
    let permitted = if is_legacy && !required.is_empty() { &[] } else { permitted };
    Some(Requirement {
        permitted: unless_declared("permitted", permitted),
        required: unless_declared("required", required),
        is_partial: folder == "partially_accepted",
        ..Requirement::default()
    })
}

/// What is declared for all inputs, and for those under each pattern among the keys.
fn of_keys(keys: &Yaml, inputs: &[&PathBuf]) -> Result<Vec<Requirement>> {
    let mut requirements = vec![requirement(keys, None)?];
    for (pattern, keys) in keys.as_hash().into_iter().flatten().filter(|(_, keys)| keys.as_hash().is_some()) {
        let is_meant = |input: &&PathBuf| {
            let case = input.strip_prefix("data").unwrap_or(input).with_extension("");
            scalar(pattern).is_some_and(|pattern| matches(&pattern, &case))
        };
        requirements.push(requirement(keys, Some(inputs.iter().copied().filter(is_meant).cloned().collect()))?);
    }
    Ok(requirements)
}

fn requirement(keys: &Yaml, inputs: Option<Vec<PathBuf>>) -> Result<Requirement> {
    let outcome = |word: String| match word.as_str() {
        "AC" => Ok(Accepted),
        "WA" => Ok(Wrong),
        "TLE" => Ok(TooSlow),
        "RTE" => Ok(Crashed),
        _ => fail!("there is no verdict `{}`", word.escape_debug()),
    };
    let outcomes = |key: &str| words(&keys[key]).into_iter().map(outcome).collect::<Result<_>>();
    let score = Vec::from_iter(words(&keys["score"]).iter().filter_map(|number| Points::parse(number)));
    let points = score.first().zip(score.last()).map(|(least, most)| [least.clone(), most.clone()]);
    Ok(Requirement {
        inputs,
        permitted: outcomes("permitted")?,
        required: outcomes("required")?,
        points,
        is_partial: false,
    })
}

/// Whether a pattern, which may have `{a,b}` in it, matches the path or a folder above it.
fn matches(pattern: &str, path: &Path) -> bool {
    let choices = pattern.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
    if let Some((before, (choices, after))) = choices {
        return choices.split(',').any(|choice| matches(&format!("{before}{choice}{after}"), path));
    }
    let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
    Pattern::new(pattern).is_ok_and(|it| path.ancestors().any(|above| it.matches_with(&name(above), options)))
}

/// The files that Kattis puts beside every submission in a language.
fn included(root: &Root, language: Option<SourceLanguage>) -> Vec<PathBuf> {
    let code = match language {
        Some(SourceLanguage::C) => "c",
        Some(SourceLanguage::Cpp) => "cpp",
        Some(SourceLanguage::Python) => "python3",
        Some(SourceLanguage::Java) => "java",
        _ => "default",
    };
    let own = root.entries(Path::new("include").join(code));
    if own.is_empty() { root.entries(Path::new("include").join("default")) } else { own }
}

pub(super) fn time_limit(root: &Root, problem: &Yaml, is_legacy: bool) -> TimeLimit {
    let number = |text: Option<String>| text?.trim().parse().ok().filter(|number| (0.001..1e6).contains(number));
    let limits = &problem["limits"];
    let multiplier = scalar(&limits["time_multiplier"]).or(scalar(&limits["time_multipliers"]["ac_to_time_limit"]));
    match number(scalar(&limits["time_limit"]).or_else(|| root.text(Path::new(".timelimit")).ok())) {
        Some(seconds) => TimeLimit::Fixed(Duration::from_secs_f64(seconds)),
        None => TimeLimit::Multiple(number(multiplier).unwrap_or(if is_legacy { 5.0 } else { 2.0 })),
    }
}
