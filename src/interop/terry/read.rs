//! Reading a task folder of terry: one input, scored by a checker.

use std::path::{Path, PathBuf};

use yaml_rust2::{Yaml, YamlLoader};

use super::protocols::{GENERATOR, JUDGE, VALIDATOR};
use crate::base::text::escape;
use crate::base::{Context, Expectation, Points, Result, Translated, fail};
use crate::interop::folder::TaskFolder;
use crate::parts::{Role, Solution};
use crate::program::{Build, Program, SourceLanguage};
use crate::system::file::{files_in, read_text};
use crate::task::DEFAULT_INPUT_VALIDITY;
use crate::task::recipe::{Checker, Checks, Formats, Judge, Recipe, Rounding, Selection, SubtaskRecipe};

pub(crate) const MARK: &str = "task.yaml";

pub(crate) fn load(folder: &Path) -> Result<TaskFolder> {
    let path = folder.join(MARK);
    let (title, points) = read_yaml(&read_text(&path)?).context(|| path.display())?;
    let managers = files_in(folder, Path::new("managers"))?;
    let required = |name: &str| match find(&managers, name) {
        Some(path) => Ok(path),
        None => fail!("{}: a terry task needs managers/{name}, such as managers/{name}.py", folder.display()),
    };
    let program = |path: &Path| Program::from_source(Build::of_file(path));
    let checker = required("checker")?;
    // A checker finds the official solution by putting `solution` for `checker` in its own name.
    let renamed = Path::new("solution").with_extension(checker.extension().unwrap_or_default());
    let companion = find(&managers, "solution").map(|solution| (solution.to_owned(), renamed));
    let checker = Program::from_source(Build { companion, ..Build::of_file(checker) });
    let judge = Judge {
        program: checker,
        protocol: &JUDGE,
        needs_input: true,
        needs_answer: false,
        rounding: Rounding::default(),
    };
    let solutions = files_in(folder, Path::new("solutions")).unwrap_or_default();
    let statement = Path::new("statement").join("statement.md");
    let generated = Selection::Numbered { tests: vec![1], each: 1 };
    let recipe = Recipe {
        folder: folder.to_owned(),
        configs: vec![path],
        generator: Some((program(required("generator")?), &GENERATOR)),
        validator: find(&managers, "validator").map(|path| (program(path), &VALIDATOR)),
        checker: Some(Checker::Judge(Box::new(judge))),
        solutions: solutions.iter().chain(&managers).filter_map(|path| as_solution(path)).collect(),
        subtasks: vec![SubtaskRecipe { generated, ..SubtaskRecipe::default() }],
        statement: folder.join(&statement).is_file().then_some(Translated::english_only(statement)),
        formats: Some(Formats::default()),
        // Terry's own parser skips whatever stands between the cases.
        checks: Checks { allows_trailing_text: true, ..Checks::default() },
        ..Recipe::default()
    };
    Ok(TaskFolder { recipe, title, points: vec![points], input_validity: Some(DEFAULT_INPUT_VALIDITY) })
}

fn read_yaml(text: &str) -> Result<(Option<String>, Points)> {
    let documents = YamlLoader::load_from_str(text).context(|| "not valid YAML")?;
    let Some(document @ Yaml::Hash(keys)) = documents.first() else {
        fail!("it should give `name`, `description` and `max_score`")
    };
    for key in keys.keys().map(|key| key.as_str().unwrap_or("?")) {
        if !["name", "description", "max_score"].contains(&key) {
            fail!("the key `{}` is not supported; a terry task has `name`, `description` and `max_score`", escape(key));
        }
    }
    let points = match &document["max_score"] {
        Yaml::Integer(points) => Points::parse(&points.to_string()),
        Yaml::Real(points) => Points::parse(points),
        _ => None,
    };
    let Some(points) = points else { fail!("`max_score` must be a number of points, such as `max_score: 10`") };
    Ok((document["description"].as_str().map(str::to_owned), points))
}

/// `NAME.EXTENSION`, rather a source than what terry built from it (`NAME.linux.x86_64`).
fn find<'a>(managers: &'a [PathBuf], name: &str) -> Option<&'a Path> {
    let named = managers.iter().filter(|path| path.file_prefix().is_some_and(|prefix| prefix == name));
    named.min_by_key(|path| !is_source(path)).map(PathBuf::as_path)
}

/// Terry declares no verdicts. Templates only show how to read the input.
fn as_solution(path: &Path) -> Option<Solution<Program>> {
    let name = path.file_name()?.to_str()?;
    let is_solution = path.starts_with("solutions") || name.starts_with("solution.");
    (is_solution && is_source(path) && !name.starts_with("template")).then(|| {
        let name = path.strip_prefix("solutions").unwrap_or(path).display().to_string();
        Solution::new(name, Role::Other, Program::from_source(Build::of_file(path)), vec![Expectation::Anything])
    })
}

fn is_source(path: &Path) -> bool {
    path.extension().and_then(|extension| SourceLanguage::of_extension(extension.to_str()?)).is_some()
}
