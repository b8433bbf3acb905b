//! What a task is made of, as plain data, whether `tasks.toml`, pisek or terry described it.
//!
//! Making one reads no source and runs nothing, so a contest of many tasks still opens at once.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use glob::Pattern;

use super::info::TaskInfo;
use super::package::Package;
use super::placeholders::{ArgumentTemplate, ParamValues};
use super::protocol::{GeneratorProtocol, InputName, ValidatorProtocol};
use crate::base::Translated;
use crate::builtin::{BuiltIn, SubtaskLimits};
use crate::checkers::stock::{Stock, Tokens};
use crate::judges::protocol::JudgeProtocol;
use crate::parts::{Solution, TextFormat};
use crate::program::{Build, Program, Runnable, build};
use crate::system::sandbox::Access;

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
    /// Turns an input and an output into SVG.
    pub(crate) picture: Option<Program>,
    pub(crate) public: Public,
    /// Read from a handout. Its statement is whole, and an `.out` file beside an input is the contestant's own.
    pub(crate) is_handed_out: bool,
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
    /// The values of the statement's placeholders.
    pub(crate) params: ParamValues,
    pub(crate) conventions: Conventions,
    pub(crate) checks: Checks,
    pub(crate) folders: Folders,
    /// For a Kattis package, which has its own validators and checkers.
    pub(crate) package: Option<Arc<Package>>,
}

/// Which programs go into the handout and the practice site.
#[derive(Clone, Copy, Default)]
pub(crate) struct Public {
    pub(crate) judge: bool,
    pub(crate) picture: bool,
}

/// The folders that `tasks.toml` opens to programs.
#[derive(Clone, Default)]
pub(crate) struct Folders {
    /// The one that holds `tasks.toml`.
    pub(crate) contest: PathBuf,
    /// With C and C++ headers for every program.
    pub(crate) include: Vec<PathBuf>,
    /// Readable by every program, a contestant's too.
    pub(crate) shared: Vec<PathBuf>,
    /// Readable by this task's programs.
    pub(crate) private: Vec<PathBuf>,
}

/// Where another judge's folder means something else than `tasks.toml` would.
#[derive(Clone, Copy, Default)]
pub(crate) struct Conventions {
    /// An `.ans` file is not the answer to the input beside it; only `.out` is.
    pub(crate) ignores_ans_files: bool,
    /// The judge is told the first test that has an input, whichever subtask is scored.
    pub(crate) judges_under_first_test: bool,
    /// A solution whose output is accepted with no points is declared `partial`.
    pub(crate) is_zero_partial: bool,
    /// Another seed is drawn when the validator refuses an input.
    pub(crate) redraws_invalid_inputs: bool,
    /// A solution other than the reference may be in a language that cannot be built here.
    pub(crate) may_lack_compilers: bool,
}

/// Where one subtask's inputs come from, and what limits they keep.
#[derive(Default)]
pub(crate) struct SubtaskRecipe {
    pub(crate) files: Vec<PathBuf>,
    /// Its own, in place of the task's. None of them lists its inputs.
    pub(crate) generators: Vec<(Program, &'static GeneratorProtocol)>,
    pub(crate) generated: Selection,
    /// Where it is not the task's.
    pub(crate) generator_version: Option<u32>,
    pub(crate) params: ParamValues,
    /// The built-in task's reading of the subtask's `params`.
    pub(crate) limits: Option<Arc<dyn SubtaskLimits>>,
    pub(crate) description: Option<Translated<String>>,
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

/// What checks a task's outputs, with the default filled in.
pub(crate) enum Checking<'a> {
    Stock(Stock),
    Judge(&'a Judge),
    BuiltIn(&'static BuiltIn),
    Package(&'a Arc<Package>),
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
    /// The version of the built-in generator for one subtask.
    pub(super) fn version_for(&self, info: &TaskInfo, subtask: &SubtaskRecipe) -> u32 {
        let latest = self.built_in.map_or(1, |task| task.latest_version);
        subtask.generator_version.or(info.built_in_version).or(info.stored_version).unwrap_or(latest)
    }

    pub(crate) fn checking(&self) -> Checking<'_> {
        match (&self.checker, self.built_in) {
            (Some(Checker::Judge(judge)), _) => Checking::Judge(judge),
            (Some(Checker::Stock(stock)), _) => Checking::Stock(stock.clone()),
            (None, Some(task)) => Checking::BuiltIn(task),
            (None, None) => {
                self.package.as_ref().map_or(Checking::Stock(Stock::Tokens(Tokens::default())), Checking::Package)
            }
        }
    }

    /// The built-in task whose generator makes this subtask's inputs, if one does.
    pub(crate) fn built_in_generator(&self, own: &SubtaskRecipe) -> Option<&'static BuiltIn> {
        self.built_in.filter(|_| self.generator.is_none() && own.generators.is_empty() && own.limits.is_some())
    }

    /// The file with the expected output of a fixed input, if there is one.
    pub(crate) fn answer_beside(&self, input: &Path) -> Option<PathBuf> {
        if let Some(package) = &self.package {
            return package.cases.get(input).map(|case| self.folder.join(&case.answer));
        }
        if self.is_handed_out && !self.samples.iter().any(|sample| sample == input) {
            return None;
        }
        let beside = ["ans", "out"].map(|extension| self.folder.join(input).with_extension(extension));
        beside.into_iter().skip(self.conventions.ignores_ans_files.into()).find(|path| path.is_file())
    }

    pub(crate) fn judge(&self) -> Option<&Judge> {
        match &self.checker {
            Some(Checker::Judge(judge)) => Some(judge),
            _ => None,
        }
    }

    /// Whether a program judges its outputs.
    #[cfg(feature = "server")]
    pub(crate) fn has_judge(&self) -> bool {
        self.judge().is_some() || self.package.as_ref().is_some_and(|package| !package.output_validators.is_empty())
    }

    pub(crate) fn programs(&self) -> impl Iterator<Item = &Program> {
        self.parts().chain(&self.picture).chain(self.solutions.iter().map(|solution| &solution.solver))
    }

    /// The programs that make and judge its files.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &Program> {
        let generator = self.generator.as_ref().map(|(program, _)| program);
        let validator = self.validator.as_ref().map(|(program, _)| program);
        let parts = [generator, validator, self.judge().map(|judge| &judge.program), self.reference.as_ref()];
        let own_generators = self.subtasks.iter().flat_map(|subtask| &subtask.generators).map(|(program, _)| program);
        parts.into_iter().flatten().chain(own_generators)
    }

    /// One of the task's programs, under a `role` such as "judge".
    pub(crate) fn runnable(&self, role: &str, program: &Program) -> Runnable {
        Runnable::new(role, &self.folder, self.access(), program)
    }

    /// What the task's own programs may read. Another judge's task has a folder to itself, and all of that is theirs.
    pub(crate) fn access(&self) -> Access {
        let Folders { contest, include, shared, private } = &self.folders;
        Access {
            own: self.configs.first().map(|_| self.folder.clone()).into_iter().collect(),
            granted: [&include[..], shared, private].concat(),
            named_in: Some(contest.clone()),
            withheld: Vec::new(),
        }
    }

    /// How a source file that is tried on this task is built, and what it may read. Unless it is one of the task's
    /// programs, it gets nothing that gives away an answer to any of the `tasks`.
    pub(crate) fn guest<'a>(&self, source: &Path, tasks: impl IntoIterator<Item = &'a Self>) -> (Build, Access) {
        let Folders { contest, include, shared, .. } = &self.folders;
        let build = Build::of_file(source).including(include);
        let real = source.canonicalize().ok();
        if self.main_files().any(|own| own.canonicalize().is_ok_and(|own| Some(own) == real)) {
            return (build, self.access());
        }
        let withheld = tasks
            .into_iter()
            .filter(|task| !task.is_handed_out)
            .flat_map(Self::telling_files)
            .chain([contest.join("tests")])
            .collect();
        (build, Access { granted: [&include[..], shared].concat(), withheld, ..Access::default() })
    }

    fn main_files(&self) -> impl Iterator<Item = PathBuf> {
        self.programs().flat_map(|program| build::main_files(&self.folder, &program.code))
    }

    /// The task's programs and what was compiled from them, its fixed inputs, its answers, and its texts.
    fn telling_files(&self) -> Vec<PathBuf> {
        let compiled = |main: PathBuf| [main.with_extension(""), main.with_file_name("__pycache__"), main];
        let fixed = || self.subtasks.iter().flat_map(|subtask| &subtask.files);
        let answers = fixed().chain(&self.samples).filter_map(|input| self.answer_beside(input));
        let texts = self.statement.iter().chain(&self.editorial).flat_map(|text| text.versions());
        let made_by_pisek = ["tests", "build"].into_iter().filter(|_| !self.configs.is_empty()).map(Path::new);
        let of_package = self.package.iter().flat_map(|package| &package.private);
        let named = of_package
            .chain(fixed())
            .chain(texts)
            .map(PathBuf::as_path)
            .chain(made_by_pisek)
            .map(|path| self.folder.join(path));
        self.main_files().flat_map(compiled).chain(answers).chain(named).chain(self.folders.private.clone()).collect()
    }

    /// The `args` of one of the programs, with the values that they take in each subtask.
    pub(crate) fn template_of(&self, info: &TaskInfo, program: &Program) -> Option<ArgumentTemplate> {
        let words = program.template.clone()?;
        let ids = info.subtasks.iter().map(|subtask| subtask.id);
        Some(ArgumentTemplate { words, values: ids.zip(self.subtasks.iter().map(|own| own.params.clone())).collect() })
    }

    /// Whether a sample has to pass for an input of some subtask, because programs are told that one's limits.
    pub(super) fn needs_subtask_for_samples(&self) -> bool {
        self.validator.as_ref().is_some_and(|(_, protocol)| protocol.names_a_group)
            || self.programs().any(|program| program.template.is_some())
    }
}
