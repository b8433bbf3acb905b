//! A task, assembled from its recipe.

use std::sync::{Arc, OnceLock};

use super::info::TaskInfo;
use super::plan::Plan;
use super::programs::{JudgeProgram, SolverProgram, ValidatorProgram};
use super::recipe::{Checker, Recipe};
use crate::base::{Expectation, Result};
use crate::checkers::stock::{Stock, Tokens};
use crate::parts::{CheckerPart, FormatPart, Judging, Role, Solution, SolverPart, StockChecker, ValidatorPart};
use crate::program::{Program, Runnable};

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
}

impl Task {
    /// Builds and runs nothing.
    pub(crate) fn new(info: TaskInfo, recipe: Recipe) -> Self {
        let judging = Judging {
            task_id: info.id.clone(),
            checker: checker(&recipe),
            solutions: solutions(&recipe),
            mistakes: recipe.built_in.filter(|_| recipe.checker.is_none()).map_or(Vec::new(), |task| (task.mistakes)()),
            answer_format: recipe.formats.map(|formats| formats.output),
        };
        Self {
            format: recipe.built_in.map(|task| task.format.clone()),
            plan: OnceLock::new(),
            validator: recipe.validator.as_ref().map(|(program, protocol)| {
                Box::new(ValidatorProgram { program: Runnable::new("validator", &recipe.folder, program), protocol })
                    as _
            }),
            judging: Arc::new(judging),
            info,
            recipe,
        }
    }
}

fn checker(recipe: &Recipe) -> Arc<dyn CheckerPart> {
    let format = recipe.formats.unwrap_or_default().output;
    match (&recipe.checker, recipe.built_in) {
        (Some(Checker::Judge(judge)), _) => {
            let program = Runnable::new("judge", &recipe.folder, &judge.program);
            Arc::new(JudgeProgram { program, judge: (**judge).clone(), format })
        }
        (Some(Checker::Stock(stock)), _) => Arc::new(StockChecker { stock: stock.clone(), format }),
        (None, Some(task)) => task.checker.clone(),
        (None, None) => Arc::new(StockChecker { stock: Stock::Tokens(Tokens::default()), format }),
    }
}

/// The reference comes first.
fn solutions(recipe: &Recipe) -> Vec<Solution> {
    let Some(formats) = recipe.formats else {
        let limits = Vec::from_iter(recipe.subtasks.iter().filter_map(|subtask| subtask.limits.as_deref()));
        return recipe.built_in.map_or(Vec::new(), |task| (task.solutions)(&limits));
    };
    let solver = |kind, program: &Program| -> Arc<dyn SolverPart> {
        Arc::new(SolverProgram { program: Runnable::new(kind, &recipe.folder, program), format: formats.output })
    };
    let right =
        |name, role, solver| Solution::new(name, role, solver, vec![Expectation::PASSES; recipe.subtasks.len()]);
    let own =
        recipe.reference.as_ref().map(|program| right(program.name(), Role::Reference, solver("reference", program)));
    // Beside the organizer's reference, the built-in one is a second opinion.
    let role = if own.is_some() { Role::Other } else { Role::Reference };
    let built_in = recipe.built_in.map(|task| right("built-in".to_owned(), role, task.reference.clone()));
    let declared = recipe.solutions.iter().map(|solution| solution.clone().map(|program| solver("solution", &program)));
    own.into_iter().chain(built_in).chain(declared).collect()
}
