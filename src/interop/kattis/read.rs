//! Reading a Kattis problem package as a task.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use yaml_rust2::Yaml;

use super::data::{Cases, TestData};
use super::files::{MARK, extension, is_given, scalar, words};
use super::statements::{Statements, samples_beside};
use super::{data_2025, data_legacy, programs, submissions, unpack};
use crate::base::{Context, Result, fail};
use crate::interop::folder::TaskFolder;
use crate::program::{Code, Program, SourceLanguage, build};
use crate::system::file;
use crate::task::DEFAULT_INPUT_VALIDITY;
use crate::task::package::{Package, Submission, TestCase};
use crate::task::recipe::{Checks, Formats, Recipe, SubtaskRecipe};

/// Whether it is a package's folder, or may be its archive.
pub(crate) fn is_package(path: &Path) -> bool {
    path.join(MARK).is_file() || path.is_file() && ["zip", "kpp"].contains(&&*extension(path).to_ascii_lowercase())
}

pub(crate) fn load(path: &Path) -> Result<TaskFolder> {
    read(path).context(|| format!("the package {} cannot be used", file::name(path)))
}

fn read(path: &Path) -> Result<TaskFolder> {
    let root = unpack::open(path)?;
    let problem = root.yaml(MARK)?;
    let is_legacy = is_legacy(&problem)?;
    let kinds = [words(&problem["type"]), words(&problem["validation"])].concat();
    let is = |kind: &str| kinds.iter().any(|own| own == kind);
    if let Some(kind) = ["interactive", "multi-pass"].into_iter().find(|kind| is(kind)) {
        fail!("it is {kind}, so an output alone cannot be judged");
    }

    let mut warnings = Vec::new();
    let (validator_paths, input_validators) = programs::input_validators(&root, &mut warnings).into_iter().unzip();
    let has_folder = ["output_validator", "output_validators"].iter().any(|folder| !root.entries(folder).is_empty());
    let has_output_validator = if is_legacy { is("custom") } else { has_folder };
    let mut cases = Cases {
        root: &root,
        input_validators: validator_paths,
        has_output_validator,
        // The Code Jam archive gives every task a tolerance by this key of its own, also where answers are counts.
        has_exact_integers: is_given(&problem["output_validator_flags"]),
        all: BTreeMap::new(),
    };
    let TestData { mut samples, subtasks } = if is_legacy || data_legacy::is_used(&root)? {
        data_legacy::read(&mut cases, &problem)?
    } else {
        data_2025::read(&mut cases, is("scoring"))?
    };
    let first_inputs = BTreeMap::from_iter(subtasks.iter().map(|(own, group)| (own.id, group.inputs[0].clone())));
    let mut cases = cases.all;
    let beside = samples_beside(&root);
    if beside.len() > samples.len() {
        let like = cases[&first_inputs[&1]].clone();
        samples = beside.iter().map(|(input, _)| input.clone()).collect();
        cases.extend(beside.into_iter().map(|(input, answer)| (input, TestCase { answer, ..like.clone() })));
    }

    let statements = Statements::find(&root)?;
    let package = Package {
        private: root
            .entries("")
            .into_iter()
            .filter(|it| root.is_folder(it) || extension(it) == "pdf")
            .chain([path.into()])
            .collect(),
        output_validators: if has_output_validator {
            programs::output_validators(&root, &problem, is_legacy)?
        } else {
            Vec::new()
        },
        submissions: submissions::read(&root, &problem, is_legacy, &Vec::from_iter(cases.keys()))?,
        time_limit: submissions::time_limit(&root, &problem, is_legacy),
        documents: statements.documents(&root)?,
        cases,
        first_inputs,
        input_validators,
    };
    let (subtasks, groups): (Vec<_>, Vec<_>) = subtasks.into_iter().unzip();
    let recipe = Recipe {
        // A validator of its own may read the answer as data, which no submission writes.
        reference: reference(&root.0, &package.submissions).filter(|_| !has_output_validator),
        samples,
        subtasks: groups
            .into_iter()
            .map(|group| SubtaskRecipe { files: group.inputs, ..SubtaskRecipe::default() })
            .collect(),
        statement: statements.by_language(),
        formats: Some(Formats::default()),
        checks: Checks { warnings, ..Checks::default() },
        package: Some(Arc::new(package)),
        folder: root.0.clone(),
        ..Recipe::default()
    };
    let title = statements.title(&root, &problem["name"]);
    Ok(TaskFolder { recipe, title, subtasks, input_validity: Some(DEFAULT_INPUT_VALIDITY) })
}

fn is_legacy(problem: &Yaml) -> Result<bool> {
    match scalar(&problem["problem_format_version"]).as_deref() {
        None | Some("legacy" | "legacy-icpc") => Ok(true),
        Some("2025-09" | "2025-09-draft" | "2023-07" | "2023-07-draft") => Ok(false),
        Some(other) => fail!("its format is `{}`, and odjudge reads `legacy` and `2025-09`", other.escape_debug()),
    }
}

/// An accepted submission that can run here, to answer inputs that are not in the package. C++ is likely the fastest.
fn reference(folder: &Path, submissions: &[Submission]) -> Option<Program> {
    let accepted = submissions.iter().filter(|it| it.is_accepted()).map(|it| &it.program);
    let is_cpp =
        |program: &Program| matches!(&program.code, Code::Source(it) if it.language == Some(SourceLanguage::Cpp));
    let usable = accepted.filter(|program| build::missing_compiler(folder, &program.code).is_none());
    usable.min_by_key(|program| !is_cpp(program)).cloned()
}
