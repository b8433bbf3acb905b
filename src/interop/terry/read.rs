//! Reading a task folder of terry: one input, scored by a checker.

use std::path::Path;

use jiff::SignedDuration;
use yaml_rust2::{Yaml, YamlLoader};

use super::managers::{self, find, is_source};
use super::protocols::{GENERATOR, JUDGE, VALIDATOR};
use crate::base::{Context, Expectation, Points, Result, Translated, fail};
use crate::interop::folder::TaskFolder;
use crate::parts::{Role, Solution};
use crate::program::Program;
use crate::system::file::{files_in, read_text};
use crate::task::recipe::{Checker, Checks, Conventions, Formats, Judge, Recipe, Rounding, Selection, SubtaskRecipe};
use crate::task::{DEFAULT_INPUT_VALIDITY, Subtask};

pub(crate) const MARK: &str = "task.yaml";

/// The keys that show a `task.yaml` to be for CMS, which runs contestants' programs.
const CMS_KEYS: [&str; 5] = ["time_limit", "memory_limit", "infile", "outfile", "score_type"];

pub(crate) fn load(folder: &Path) -> Result<TaskFolder> {
    let path = folder.join(MARK);
    let described = read_yaml(&read_text(&path)?).context(|| path.display())?;
    let managers = files_in(folder, Path::new("managers"))?;
    let manager = |name| find(&managers, name).map(|path| managers::program(&managers, path));
    let required = |name| match manager(name) {
        Some(program) => Ok(program),
        None => fail!("{}: a terry task needs managers/{name}, such as managers/{name}.py", folder.display()),
    };
    let (program, rounding) = (required("checker")?, Rounding::default());
    let judge = Judge { program, protocol: &JUDGE, needs_input: true, needs_answer: false, rounding };
    let sources = files_in(folder, Path::new("solutions")).unwrap_or_default();
    let mut solutions = Vec::from_iter(sources.iter().chain(&managers).filter_map(|path| as_solution(path)));
    // The first that is accepted stands in for a reference, so those that are named like one go first.
    solutions.sort_by_key(|solution| {
        !["solution.", "soluzione.", "ottim"].iter().any(|name| solution.name.starts_with(name))
    });
    let statement = Path::new("statement").join("statement.md");
    let generated = Selection::Numbered { tests: vec![1], each: 1 };
    let recipe = Recipe {
        folder: folder.to_owned(),
        configs: [path].into_iter().chain(find(&managers, "solution").map(|path| folder.join(path))).collect(),
        generator: Some((required("generator")?, &GENERATOR)),
        validator: manager("validator").map(|program| (program, &VALIDATOR)),
        checker: Some(Checker::Judge(Box::new(judge))),
        solutions,
        subtasks: vec![SubtaskRecipe { generated, ..SubtaskRecipe::default() }],
        statement: folder.join(&statement).is_file().then_some(Translated::english_only(statement)),
        formats: Some(Formats::default()),
        conventions: Conventions { redraws_invalid_inputs: true, may_lack_compilers: true, ..Conventions::default() },
        // Terry's own parser skips whatever stands between the cases.
        checks: Checks { allows_trailing_text: true, ..Checks::default() },
        ..Recipe::default()
    };
    Ok(TaskFolder { recipe, ..described })
}

/// All but the recipe.
fn read_yaml(text: &str) -> Result<TaskFolder> {
    let documents = YamlLoader::load_from_str(text).context(|| "not valid YAML")?;
    let Some(document @ Yaml::Hash(_)) = documents.first() else {
        fail!("it should give `name`, `description` and `max_score`")
    };
    if let Some(key) = CMS_KEYS.into_iter().find(|&key| !document[key].is_badvalue()) {
        fail!("the key `{key}` is not supported: it belongs to a task for CMS, not for terry");
    }
    let points = match &document["max_score"] {
        Yaml::Integer(points) => Points::parse(&points.to_string()),
        Yaml::Real(points) => Points::parse(points),
        _ => None,
    };
    let Some(points) = points else { fail!("`max_score` must be a number of points, such as `max_score: 10`") };
    let validity = match document["submission_timeout"] {
        Yaml::BadValue | Yaml::Null => DEFAULT_INPUT_VALIDITY,
        Yaml::Integer(seconds @ 1..=1_000_000_000) => SignedDuration::from_secs(seconds),
        _ => fail!("`submission_timeout` must be a number of seconds, such as `submission_timeout: 600`"),
    };
    let title = document["description"].as_str().map(|title| Translated::english_only(title.to_owned()));
    Ok(TaskFolder {
        recipe: Recipe::default(),
        title,
        subtasks: Subtask::numbered([points]),
        input_validity: Some(validity),
    })
}

/// A source as a solution, of which terry declares nothing. Templates only show how to read the input.
fn as_solution(path: &Path) -> Option<Solution<Program>> {
    let name = path.file_name()?.to_str()?;
    let is_built = name == format!("solution.{}", managers::platform_suffix());
    let is_solution = path.starts_with("solutions") || name.starts_with("solution.");
    (is_built || is_solution && is_source(path) && !name.starts_with("template")).then(|| {
        let name = path.strip_prefix("solutions").unwrap_or(path).display().to_string();
        Solution::new(name, Role::Other, Program::from_source(managers::build(path)), vec![Expectation::Anything])
    })
}
