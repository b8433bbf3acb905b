//! What a task is made of, as plain data, whether `tasks.toml`, pisek or terry described it.
//!
//! Making one reads no source and runs nothing, so a contest of many tasks still opens at once.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use glob::Pattern;

use super::protocol::{GeneratorProtocol, InputName, JudgeProtocol, ValidatorProtocol};
use crate::base::Translated;
use crate::builtin::{BuiltIn, SubtaskLimits};
use crate::checkers::stock::Stock;
use crate::parts::{Solution, TextFormat};
use crate::program::Program;

#[derive(Default)]
pub(crate) struct Recipe {
    /// It reads every input, and supplies each part that is `None`.
    pub(crate) built_in: Option<&'static BuiltIn>,
    /// Absolute. Programs start here, and every other path is relative to it.
    pub(crate) folder: PathBuf,
    /// The files that another judge's task was read from.
    pub(crate) configs: Vec<PathBuf>,
    pub(crate) generator: Option<(Program, &'static GeneratorProtocol)>,
    pub(crate) validator: Option<(Program, &'static ValidatorProtocol)>,
    pub(crate) checker: Option<Checker>,
    pub(crate) reference: Option<Program>,
    /// All but the reference.
    pub(crate) solutions: Vec<Solution<Program>>,
    pub(crate) samples: Vec<PathBuf>,
    /// In the order of the task's subtasks.
    pub(crate) subtasks: Vec<SubtaskRecipe>,
    pub(crate) statement: Option<Translated<PathBuf>>,
    /// The account of how the task is solved.
    pub(crate) editorial: Option<Translated<PathBuf>>,
    /// `None` where every part is built in, so that no file needs decoding for a program.
    pub(crate) formats: Option<Formats>,
    pub(crate) checks: Checks,
}

/// Where one subtask's inputs come from, and what limits they keep.
#[derive(Default)]
pub(crate) struct SubtaskRecipe {
    pub(crate) files: Vec<PathBuf>,
    pub(crate) generated: Selection,
    /// The built-in task's reading of the subtask's `params`.
    pub(crate) limits: Option<Arc<dyn SubtaskLimits>>,
    pub(crate) description: Option<String>,
}

/// Which of a generator's inputs a subtask has.
pub(crate) enum Selection {
    /// So many inputs for each of these test numbers.
    Numbered { tests: Vec<u32>, each: u32 },
    /// Those of the generator's own list whose file names match.
    Matching(Vec<Pattern>),
}

impl Default for Selection {
    fn default() -> Self {
        Self::Matching(Vec::new())
    }
}

pub(crate) enum Checker {
    Stock(Stock),
    Judge(Box<Judge>),
}

#[derive(Clone)]
pub(crate) struct Judge {
    pub(crate) program: Program,
    pub(crate) protocol: &'static JudgeProtocol,
    pub(crate) needs_input: bool,
    pub(crate) needs_answer: bool,
    pub(crate) rounding: Rounding,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Formats {
    pub(crate) input: TextFormat,
    pub(crate) output: TextFormat,
}

/// The decimals to which a `cms-batch` judge's points are rounded; `None` keeps them exact.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rounding {
    pub(crate) for_contestants: Option<u8>,
    /// Declared points are written with pisek's rounding in mind, even where the task names none.
    pub(crate) for_solutions: Option<u8>,
}

/// How the organizer adjusted what `verify` asks of the task.
#[derive(Default)]
pub(crate) struct Checks {
    /// Test numbers; 0 is the samples.
    pub(crate) not_validated: Vec<u32>,
    pub(crate) may_ignore_seed: Vec<u32>,
    pub(crate) allows_trailing_text: bool,
    pub(crate) skips_mutated_outputs: bool,
    pub(crate) allows_unused_inputs: bool,
    pub(crate) wants_all_inputs_in_last: bool,
    pub(crate) wants_one_input_each: bool,
    /// The seed that the original judge gives each input, where the solutions' losses are declared for that one.
    pub(crate) original_seed: Option<fn(&GeneratorProtocol, &InputName) -> u64>,
    /// Found while the configuration was read.
    pub(crate) warnings: Vec<String>,
}

impl Recipe {
    /// The file with the expected output of a fixed input, if there is one.
    pub(crate) fn answer_beside(&self, input: &Path) -> Option<PathBuf> {
        let beside = ["ans", "out"].map(|extension| self.folder.join(input).with_extension(extension));
        beside.into_iter().find(|path| path.is_file())
    }

    pub(crate) fn judge(&self) -> Option<&Judge> {
        match &self.checker {
            Some(Checker::Judge(judge)) => Some(judge),
            _ => None,
        }
    }

    pub(crate) fn programs(&self) -> impl Iterator<Item = &Program> {
        let generator = self.generator.as_ref().map(|(program, _)| program);
        let validator = self.validator.as_ref().map(|(program, _)| program);
        let parts = [generator, validator, self.judge().map(|judge| &judge.program), self.reference.as_ref()];
        parts.into_iter().flatten().chain(self.solutions.iter().map(|solution| &solution.solver))
    }
}
