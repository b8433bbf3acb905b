//! A task, assembled from its recipe.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::handed_out::SampleAnswers;
use super::info::TaskInfo;
use super::plan::Plan;
use super::programs::{JudgeProgram, PackageChecker, PackageValidator, SolverProgram, ValidatorProgram};
use super::protocol::ValidatorProtocol;
use super::recipe::{Checking, Judge, Recipe, Rounding};
use crate::base::{Error, Expectation, Result};
use crate::parts::{
    CheckerPart, FormatPart, Judging, Mistake, Role, Solution, SolverPart, StockChecker, ValidatorPart,
};
use crate::program::{Program, Runnable};

/// The arguments are each input's own.
static PACKAGE_VALIDATOR: ValidatorProtocol =
    ValidatorProtocol { name: "kattis", arguments: |_| Vec::new(), names_a_group: false, valid_code: 42 };

/// A task is a struct of parts, each built in or a program. All bytes that its methods take are
/// raw, as saved, and every method may block.
pub(crate) struct Task {
    pub(crate) info: TaskInfo,
    pub(crate) recipe: Recipe,
    /// Reads, makes up and shrinks inputs. Only a built-in task has this.
    pub(crate) format: Option<Arc<dyn FormatPart>>,
    /// Each input's generator or file. Made on first use, since that may run the generator.
    pub(crate) plan: OnceLock<Result<Plan>>,
    /// The organizer's. A built-in task's limits hold beside it.
    pub(crate) validator: Option<Box<dyn ValidatorPart>>,
    /// The checker, the reference and the other solutions.
    pub(crate) judging: Arc<Judging>,
    pub(crate) picture: Option<Runnable>,
    /// Whether each edited input that was tried is valid, by its hash and the subtask.
    pub(crate) validated: Mutex<HashMap<(blake3::Hash, u32), bool>>,
}

impl Task {
    /// Why the reference cannot run on this machine, if its compiler or interpreter is not installed.
    pub(crate) fn reference_lacks_compiler(&self) -> Option<Error> {
        self.recipe.runnable("reference", self.recipe.reference.as_ref()?).missing_compiler()
    }

    /// Builds a package's output validators, so that no input goes out that cannot be judged here.
    pub(crate) fn require_package_judges(&self) -> Result<()> {
        let mut judges = self.recipe.package.iter().flat_map(|package| &package.output_validators);
        judges.try_for_each(|(program, _)| self.recipe.runnable("judge", program).prepare())
    }

    /// Builds and runs nothing.
    pub(crate) fn new(info: TaskInfo, recipe: Recipe) -> Self {
        let solutions = solutions(&info, &recipe);
        let built_in =
            recipe.built_in.filter(|_| recipe.checker.is_none()).map_or(Vec::new(), |task| (task.mistakes)());
        let declared = solutions.iter().filter_map(|solution| {
            Some(Mistake { description: solution.mistake.as_ref()?.into(), solver: solution.solver.clone() })
        });
        let judging = Judging {
            task_id: info.id.clone(),
            checker: checker(&info, &recipe),
            mistakes: declared.chain(built_in).collect(),
            solutions,
            last_accepted: 0.into(),
            answer_format: recipe.formats.map(|formats| formats.output),
        };
        Self {
            format: recipe.built_in.map(|task| task.format.clone()),
            plan: OnceLock::new(),
            validated: Mutex::default(),
            validator: validator(&info, &recipe),
            judging: Arc::new(judging),
            picture: recipe.picture.as_ref().map(|program| recipe.runnable("picture", program)),
            info,
            recipe,
        }
    }
}

fn validator(info: &TaskInfo, recipe: &Recipe) -> Option<Box<dyn ValidatorPart>> {
    let part = |program, protocol| ValidatorProgram {
        program: recipe.runnable("validator", program),
        protocol,
        template: recipe.template_of(info, program),
    };
    match recipe.package.clone().filter(|package| !package.input_validators.is_empty()) {
        Some(package) => {
            let programs = recipe.package.iter().flat_map(|package| &package.input_validators);
            let validators = programs.map(|program| part(program, &PACKAGE_VALIDATOR)).collect();
            Some(Box::new(PackageValidator { package, validators, are_built: OnceLock::new() }))
        }
        None => recipe.validator.as_ref().map(|(program, protocol)| Box::new(part(program, protocol)) as _),
    }
}

fn checker(info: &TaskInfo, recipe: &Recipe) -> Arc<dyn CheckerPart> {
    let format = recipe.formats.unwrap_or_default().output;
    let part = |judge: &Judge| JudgeProgram {
        program: recipe.runnable("judge", &judge.program),
        judge: judge.clone(),
        template: recipe.template_of(info, &judge.program),
        format,
        is_zero_partial: recipe.conventions.is_zero_partial,
        objective: info.objective,
        is_handed_out: recipe.is_handed_out,
        asks_for_group: OnceLock::new(),
    };
    match recipe.checking() {
        Checking::Judge(judge) => Arc::new(part(judge)),
        Checking::Stock(stock) => Arc::new(StockChecker { stock, format }),
        Checking::BuiltIn(task) => task.checker.clone(),
        Checking::Package(package) => {
            let judges = package.output_validators.iter().cloned().map(|(program, protocol)| {
                part(&Judge { program, protocol, needs_input: true, needs_answer: true, rounding: Rounding::default() })
            });
            Arc::new(PackageChecker { package: package.clone(), judges: judges.collect() })
        }
    }
}

/// The reference comes first.
fn solutions(info: &TaskInfo, recipe: &Recipe) -> Vec<Solution> {
    let Some(formats) = recipe.formats else {
        let limits = Vec::from_iter(
            recipe
                .subtasks
                .iter()
                .filter_map(|subtask| Some((subtask.limits.as_deref()?, recipe.version_for(info, subtask)))),
        );
        return recipe.built_in.map_or(Vec::new(), |task| (task.solutions)(&limits));
    };
    if !recipe.checks_any_output() {
        // Without the task's checker, another output than a sample's may be right too.
        let samples = recipe.samples.iter().filter(|_| recipe.checker.is_some());
        let samples = samples.filter_map(|input| Some((input.clone(), recipe.answer_beside(input)?))).collect();
        let answers: Arc<dyn SolverPart> = Arc::new(SampleAnswers { samples, format: formats.output });
        return vec![Solution::new(
            "handout",
            Role::Reference,
            answers,
            vec![Expectation::PASSES; recipe.subtasks.len()],
        )];
    }
    let solver = |role, program: &Program| -> Arc<dyn SolverPart> {
        let is_reference = role == Role::Reference;
        Arc::new(SolverProgram {
            program: recipe.runnable(if is_reference { "reference" } else { "solution" }, program),
            template: recipe.template_of(info, program),
            format: formats.output,
            is_optional: !is_reference && recipe.conventions.may_lack_compilers,
        })
    };
    let right =
        |name, role, solver| Solution::new(name, role, solver, vec![Expectation::PASSES; recipe.subtasks.len()]);
    let own = recipe
        .reference
        .as_ref()
        .map(|program| right(program.name(), Role::Reference, solver(Role::Reference, program)));
    // Beside the organizer's reference, the built-in one is a second opinion.
    let role = if own.is_some() { Role::Other } else { Role::Reference };
    let built_in = recipe.built_in.map(|task| right("built-in".to_owned(), role, task.reference.clone()));
    let declared =
        recipe.solutions.iter().map(|solution| solution.clone().map(|program| solver(Role::Other, &program)));
    own.into_iter().chain(built_in).chain(declared).collect()
}
