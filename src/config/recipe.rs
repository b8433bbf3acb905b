//! An organizer's task as plain data, whether `tasks.toml`, pisek or terry described it.
//!
//! Making one reads no source and runs nothing, so a contest of many tasks still opens at once.

use std::path::{Path, PathBuf};
use std::time::Duration;

use glob::Pattern;

use crate::base::file::MIB;
use crate::base::{Expectation, Points};
use crate::checkers::stock::Stock;

/// A part that is `None` is left to the task's built-in.
#[derive(Clone, Default)]
pub(crate) struct Recipe {
    /// Absolute. Programs start here, and every other path is relative to it.
    pub(crate) folder: PathBuf,
    /// The files that another judge's task was read from.
    pub(crate) configs: Vec<PathBuf>,
    pub(crate) generator: Option<(Program, GeneratorProtocol)>,
    pub(crate) validator: Option<(Program, ValidatorProtocol)>,
    pub(crate) checker: Option<Checker>,
    pub(crate) reference: Option<Program>,
    pub(crate) solutions: Vec<Declared>,
    pub(crate) samples: Vec<PathBuf>,
    pub(crate) subtasks: Vec<Inputs>,
    pub(crate) statement: Option<PathBuf>,
    pub(crate) czech_statement: Option<PathBuf>,
    pub(crate) input_format: TextFormat,
    pub(crate) output_format: TextFormat,
    pub(crate) rounding: Rounding,
    pub(crate) checks: Checks,
}

/// Where one subtask's inputs come from.
#[derive(Clone)]
pub(crate) struct Inputs {
    pub(crate) subtask: u32,
    pub(crate) files: Vec<PathBuf>,
    pub(crate) generated: Generated,
    pub(crate) description: Option<String>,
}

#[derive(Clone)]
pub(crate) enum Generated {
    /// So many inputs for each of these test numbers.
    Numbered { tests: Vec<u32>, each: u32 },
    /// Those of the generator's own list whose file names match.
    Matching(Vec<Pattern>),
}

/// A solution other than the reference, and what it should get.
#[derive(Clone)]
pub(crate) struct Declared {
    pub(crate) name: String,
    pub(crate) program: Program,
    pub(crate) on_samples: Expectation,
    pub(crate) on_subtasks: Vec<Expectation>,
    pub(crate) least_points: Option<Points>,
    pub(crate) most_points: Option<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GeneratorProtocol {
    OpendataV1,
    PisekV1,
    CmsOld,
    Terry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValidatorProtocol {
    Simple42,
    Simple0,
    Terry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JudgeProtocol {
    OpendataV2,
    OpendataV1,
    CmsBatch,
    Terry,
}

// In each list the first is the default of `tasks.toml`.
pub(super) const GENERATOR_PROTOCOLS: [(&str, GeneratorProtocol); 3] = [
    ("opendata-v1", GeneratorProtocol::OpendataV1),
    ("pisek-v1", GeneratorProtocol::PisekV1),
    ("cms-old", GeneratorProtocol::CmsOld),
];
pub(super) const VALIDATOR_PROTOCOLS: [(&str, ValidatorProtocol); 2] =
    [("simple-42", ValidatorProtocol::Simple42), ("simple-0", ValidatorProtocol::Simple0)];
pub(super) const JUDGE_PROTOCOLS: [(&str, JudgeProtocol); 3] = [
    ("opendata-v2", JudgeProtocol::OpendataV2),
    ("opendata-v1", JudgeProtocol::OpendataV1),
    ("cms-batch", JudgeProtocol::CmsBatch),
];

#[derive(Clone)]
pub(crate) enum Checker {
    Stock(Stock),
    Judge(Box<Judge>),
}

#[derive(Clone)]
pub(crate) struct Judge {
    pub(crate) program: Program,
    pub(crate) protocol: JudgeProtocol,
    pub(crate) needs_input: bool,
    pub(crate) needs_answer: bool,
}

/// What a task's programs are promised about the files that they read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TextFormat {
    /// Decoded to UTF-8 with no control characters, every line ended by `\n`.
    #[default]
    Unicode,
    /// The same, and only ASCII.
    Ascii,
    /// The same, and it must be written so in the first place.
    StrictAscii,
    Binary,
}

/// The decimals to which a `cms-batch` judge's points are rounded; `None` keeps them exact.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rounding {
    pub(crate) for_contestants: Option<u8>,
    /// Declared points are written with pisek's rounding in mind, even where the task names none.
    pub(crate) for_declared: Option<u8>,
}

/// How the organizer adjusted what `verify` asks of the task.
#[derive(Clone, Default)]
pub(crate) struct Checks {
    /// Test numbers; 0 is the samples.
    pub(crate) not_validated: Vec<u32>,
    pub(crate) may_ignore_seed: Vec<u32>,
    pub(crate) allows_trailing_text: bool,
    pub(crate) skips_mutated_outputs: bool,
    pub(crate) allows_unused_inputs: bool,
    pub(crate) wants_all_inputs_in_last: bool,
    pub(crate) wants_one_input_each: bool,
    /// The solutions' declared losses are those on the inputs of `pisek test`.
    pub(crate) declares_for_pisek_seeds: bool,
    /// Found while the configuration was read.
    pub(crate) warnings: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) code: Code,
    /// They go before the protocol's arguments.
    pub(crate) args: Vec<String>,
    pub(crate) env: Vec<(String, String)>,
    pub(crate) limits: Limits,
}

#[derive(Clone)]
pub(crate) enum Code {
    /// With `files`, the organizer says what the command's behaviour depends on.
    Command {
        words: Vec<String>,
        files: Option<Vec<PathBuf>>,
    },
    Source(Box<Build>),
}

#[derive(Clone, Default)]
pub(crate) struct Build {
    /// Files, or one project folder. An extension may be left out.
    pub(crate) paths: Vec<PathBuf>,
    /// Found from the files when it is `None`.
    pub(crate) language: Option<SourceLanguage>,
    pub(crate) flags: Vec<String>,
    /// Needed to build or run, though perhaps never named in a source.
    pub(crate) files: Vec<PathBuf>,
    /// Sources and headers that join only a program in that language.
    pub(crate) sources_for: Vec<(SourceLanguage, PathBuf)>,
    pub(crate) headers_for: Vec<(SourceLanguage, PathBuf)>,
    /// Among several sources, the one to start; the first if it is `None`.
    pub(crate) entry: Option<String>,
    /// Among a project's executables, the one to start.
    pub(crate) executable: Option<String>,
    /// A source to compile too, and the name under which the program starts it from its own folder.
    pub(crate) companion: Option<(PathBuf, PathBuf)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceLanguage {
    C,
    Cpp,
    Rust,
    Pascal,
    Java,
    Python,
    /// Anything with a shebang.
    Script,
    Cargo,
    Make,
    /// Compiled already.
    Executable,
}

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) cpu: Duration,
    pub(crate) wall: Duration,
    pub(crate) memory_bytes: Option<u64>,
    pub(crate) output_bytes: u64,
}

impl Limits {
    /// Twice the time on the clock, and at least a second, so that a busy machine fails nobody.
    pub(crate) fn of_time(cpu: Duration) -> Self {
        let wall = cpu.saturating_mul(2).max(Duration::from_secs(1));
        Self { cpu, wall, memory_bytes: None, output_bytes: 1024 * MIB }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::of_time(Duration::from_secs(60))
    }
}

impl Program {
    pub(crate) fn new(code: Code) -> Self {
        Self { code, args: Vec::new(), env: Vec::new(), limits: Limits::default() }
    }

    pub(crate) fn from_source(build: Build) -> Self {
        Self::new(Code::Source(Box::new(build)))
    }

    /// As the organizer wrote it.
    pub(crate) fn name(&self) -> String {
        match &self.code {
            Code::Command { words, .. } => words.join(" "),
            Code::Source(source) => source.paths.first().map(|path| path.display().to_string()).unwrap_or_default(),
        }
    }
}

impl Build {
    pub(crate) fn of_file(path: &Path) -> Self {
        Self { paths: vec![path.to_owned()], ..Self::default() }
    }
}

impl SourceLanguage {
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "rs" => Self::Rust,
            "pas" => Self::Pascal,
            "java" => Self::Java,
            "py" => Self::Python,
            "sh" => Self::Script,
            _ => return None,
        })
    }
}

impl Checker {
    pub(crate) fn needs_answer(&self) -> bool {
        match self {
            Self::Stock(_) => true,
            Self::Judge(judge) => judge.needs_answer,
        }
    }
}

/// The file with the expected output of a fixed input, if there is one.
pub(crate) fn answer_beside(input: &Path) -> Option<PathBuf> {
    ["ans", "out"].into_iter().map(|extension| input.with_extension(extension)).find(|path| path.is_file())
}
