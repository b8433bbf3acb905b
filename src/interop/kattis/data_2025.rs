//! The groups of the format `2025-09`, and of its drafts.

use std::path::{Path, PathBuf};

use yaml_rust2::Yaml;

use super::data::{Cases, PASS_FAIL_POINTS, Rules, TestData, TestGroup, no_tests};
use super::files::{is_given, name, points, words};
use crate::base::{Context, Points, Result, fail};
use crate::judges::protocol::ScoreFiles;
use crate::task::group::{Combine, Group, Member, Passing};

/// The second is the drafts'.
const SETTINGS: [&str; 2] = ["test_group.yaml", "testdata.yaml"];

/// How a group's points are made: `None` is all or nothing.
type Aggregation = Option<Combine>;

pub(super) fn read(cases: &mut Cases, is_scoring: bool) -> Result<TestData> {
    let (data, secret) = (Path::new("data"), Path::new("data").join("secret"));
    let (top, own) = (settings(cases, data)?, settings(cases, &secret)?);
    let sample = data.join("sample");
    let samples = inputs(cases, &sample)?;
    let of_samples = [&settings(cases, &sample)?, &top];
    // A sample earns nothing, but a validator that scores may score it too.
    let score_files = if is_scoring { ScoreFiles::Optional } else { ScoreFiles::Forbidden };
    samples.iter().try_for_each(|path| add(cases, path, &of_samples, Points::zero(), score_files))?;

    let (aggregation, most) = match is_scoring {
        true => scoring(&own, Some(Combine::Sum), Some(PASS_FAIL_POINTS)).context(|| name(&secret))?,
        false => (None, Points::whole(PASS_FAIL_POINTS)),
    };
    let items = cases.items(&secret)?;
    let is_group = |folder: &&PathBuf| SETTINGS.iter().any(|file| cases.root.is_file(folder.join(file)));
    let folders = Vec::from_iter(items.iter().filter(is_group).cloned());
    if folders.is_empty() {
        let whole = group(cases, &secret, &[&own, &top], aggregation, most)?;
        return Ok(TestData { samples, subtasks: vec![whole.into_subtask(1, Vec::new())] });
    }
    if let Some(stray) = items.iter().find(|item| !folders.contains(item)) {
        fail!("{} is in no group, though data/secret has groups", name(stray));
    }

    let mut subtasks = Vec::new();
    for (folder, id) in folders.iter().zip(1..) {
        let settings = settings(cases, folder)?;
        let (inner, points) = match aggregation {
            Some(_) => scoring(&settings, None, None).context(|| name(folder))?,
            None => (None, most.clone()),
        };
        let requires = required(&settings, &folders[..id as usize - 1]).context(|| name(folder))?;
        subtasks.push(group(cases, folder, &[&settings, &own, &top], inner, points)?.into_subtask(id, requires));
    }
    if aggregation != Some(Combine::Sum) {
        let members = subtasks.iter().map(|(_, group)| Member::Group(group.scoring.clone())).collect();
        let scoring = Group { combine: Combine::Min, passing: Passing::All, stops_at_rejection: false, members };
        let inputs = subtasks.into_iter().flat_map(|(_, group)| group.inputs).collect();
        let whole = TestGroup { folder: secret, max_points: scoring.full_points(), scoring, inputs };
        subtasks = vec![whole.into_subtask(1, Vec::new())];
    }
    let total: Points = subtasks.iter().map(|(subtask, _)| &subtask.max_points).sum();
    if total > most {
        fail!("the groups are worth {total} points, and the `max_score` of data/secret is {most}");
    }
    Ok(TestData { samples, subtasks })
}

fn settings(cases: &Cases, folder: &Path) -> Result<Yaml> {
    let path = SETTINGS.map(|file| folder.join(file)).into_iter().find(|path| cases.root.is_file(path));
    let settings = path.map_or(Ok(Yaml::Null), |path| cases.root.yaml(path))?;
    if is_given(&settings["static_validation_score"]) {
        fail!("{} has a static validator, which judges a program's source and not its output", name(folder));
    }
    Ok(settings)
}

/// A key of scoring, or its form in the drafts.
fn key<'a>(settings: &'a Yaml, name: &str, in_drafts: &str) -> &'a Yaml {
    Some(&settings[name]).filter(|value| is_given(value)).unwrap_or(&settings["scoring"][in_drafts])
}

fn scoring(settings: &Yaml, default: Aggregation, default_points: Option<i64>) -> Result<(Aggregation, Points)> {
    let aggregation = match key(settings, "score_aggregation", "aggregation").as_str() {
        None => default,
        Some("pass-fail") => None,
        Some("sum") => Some(Combine::Sum),
        Some("min") => Some(Combine::Min),
        Some(other) => fail!("there is no `score_aggregation: {}`", other.escape_debug()),
    };
    let most = key(settings, "max_score", "score");
    let most = match most.as_str() {
        Some("unbounded") => None,
        _ => points(most, "max_score")?.or(default_points.map(Points::whole)),
    };
    let Some(most) = most else {
        fail!("its score is unbounded, which cannot be turned into points; give a `max_score`")
    };
    Ok((aggregation, most))
}

/// The ids of the groups in `require_pass`. The samples count as passed, since their answers are in the statement.
fn required(settings: &Yaml, earlier: &[PathBuf]) -> Result<Vec<u32>> {
    let names = words(key(settings, "require_pass", "require_pass")).into_iter().filter(|name| name != "sample");
    let id = |wanted: String| match earlier.iter().position(|folder| folder.ends_with(&wanted)) {
        Some(position) => Ok(position as u32 + 1),
        None => fail!("`require_pass` names `{}`, which is no earlier group", wanted.escape_debug()),
    };
    names.map(id).collect()
}

/// The inputs at any depth.
fn inputs(cases: &Cases, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for item in cases.items(folder)? {
        all.extend(if cases.root.is_folder(&item) { inputs(cases, &item)? } else { vec![item] });
    }
    all.sort_by_cached_key(|path| name(&path.with_extension("")));
    Ok(all)
}

/// `settings` are those of the group, and then of the folders above it.
fn group(
    cases: &mut Cases,
    folder: &Path,
    settings: &[&Yaml],
    aggregation: Aggregation,
    most: Points,
) -> Result<TestGroup> {
    let inputs = inputs(cases, folder)?;
    let Some(equal_part) = most.share_of(&Points::whole(inputs.len() as i64)) else { return no_tests(folder) };
    let points = if aggregation == Some(Combine::Sum) { equal_part } else { most.clone() };
    let score_files = if aggregation.is_some() { ScoreFiles::Optional } else { ScoreFiles::Forbidden };
    inputs.iter().try_for_each(|path| add(cases, path, settings, points.clone(), score_files))?;
    let mut group = TestGroup::pass_fail(folder, inputs, points);
    group.scoring.combine = aggregation.unwrap_or(Combine::Min);
    Ok(TestGroup { max_points: most, ..group })
}

fn add(cases: &mut Cases, input: &Path, settings: &[&Yaml], points: Points, score_files: ScoreFiles) -> Result<()> {
    let own = cases.root.yaml(input.with_extension("yaml"))?;
    let nearest = |keys: &[&str]| {
        let levels = [&own].into_iter().chain(settings.iter().copied());
        levels.flat_map(|level| keys.iter().map(|key| &level[*key]).collect::<Vec<_>>()).find(|value| is_given(value))
    };
    if nearest(&["args"]).is_some_and(|args| !words(args).is_empty()) {
        fail!("{} gives a solution `args` beside its input, which is not supported", name(input));
    }
    let rules = Rules {
        input_args: nearest(&["input_validator_args", "input_validator_flags"]).unwrap_or(&Yaml::Null),
        output_args: nearest(&["output_validator_args", "output_validator_flags"]).map(words).unwrap_or_default(),
        most_points: points.clone(),
        points,
        score_files,
    };
    cases.add(input, rules).context(|| name(input))
}
