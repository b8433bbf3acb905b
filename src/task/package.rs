//! What a Kattis package has beyond other tasks, as plain data: rules for each input, and submissions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::{Points, Verdict};
use crate::checkers::stock::Stock;
use crate::judges::protocol::{JudgeProtocol, ScoreFiles};
use crate::program::Program;

/// Its paths are relative to the task's folder.
pub(crate) struct Package {
    /// What no contestant's program may read: the package as the organizer has it, and its folders.
    pub(crate) private: Vec<PathBuf>,
    /// By the input's file, with the samples.
    pub(crate) cases: BTreeMap<PathBuf, TestCase>,
    /// The first input of each subtask, by its id. Its rules hold for an input that is not in the package.
    pub(crate) first_inputs: BTreeMap<u32, PathBuf>,
    pub(crate) input_validators: Vec<Program>,
    /// All must accept. Without any, each case has a stock checker.
    pub(crate) output_validators: Vec<(Program, &'static JudgeProtocol)>,
    pub(crate) submissions: Vec<Submission>,
    pub(crate) time_limit: TimeLimit,
    /// The files that contestants get as they are, by their new names.
    pub(crate) documents: Vec<(String, PathBuf)>,
}

#[derive(Clone)]
pub(crate) struct TestCase {
    pub(crate) answer: PathBuf,
    /// What a sample shows, where the answer is only data for the validator.
    pub(crate) shown_answer: Option<PathBuf>,
    /// For each input validator.
    pub(crate) input_args: Vec<Vec<String>>,
    pub(crate) output_args: Vec<String>,
    pub(crate) stock: Option<Stock>,
    /// What a full share is worth, and the most that a validator may give.
    pub(crate) points: Points,
    pub(crate) most_points: Points,
    pub(crate) score_files: ScoreFiles,
}

/// That of the submissions.
pub(crate) enum TimeLimit {
    Fixed(Duration),
    /// So many times what the slowest accepted one takes, rounded up to whole seconds.
    Multiple(f64),
}

pub(crate) struct Submission {
    /// With its folder, like `accepted/fast.cpp`.
    pub(crate) name: String,
    pub(crate) program: Program,
    pub(crate) requirements: Vec<Requirement>,
}

/// What is declared of a submission.
#[derive(Clone, Default)]
pub(crate) struct Requirement {
    /// The inputs that it is about, or `None` for all.
    pub(crate) inputs: Option<Vec<PathBuf>>,
    /// Each input gets one of these, and at least one input gets one of those. An empty list asks nothing.
    pub(crate) permitted: Vec<Outcome>,
    pub(crate) required: Vec<Outcome>,
    /// The least and the most points.
    pub(crate) points: Option<[Points; 2]>,
    /// Whether it passes some subtask, and does not get all points.
    pub(crate) is_partial: bool,
}

/// The verdicts that Kattis tells apart.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Accepted,
    Wrong,
    TooSlow,
    Crashed,
}

impl Package {
    /// The rules for an input with this `file`, or else for any of the subtask.
    pub(super) fn case(&self, file: Option<&Path>, subtask: u32) -> Option<&TestCase> {
        let stand_in = || self.first_inputs.get(&subtask).or(self.first_inputs.values().next());
        self.cases.get(file.or_else(|| stand_in().map(PathBuf::as_path))?)
    }

    /// The stock checker of every input, if they have the same.
    pub(crate) fn common_stock(&self) -> Option<&Stock> {
        let first = self.cases.values().next()?;
        first.stock.as_ref().filter(|_| self.cases.values().all(|case| case.output_args == first.output_args))
    }
}

impl Submission {
    pub(crate) fn is_accepted(&self) -> bool {
        self.requirements.iter().any(|it| it.inputs.is_none() && it.permitted == [Outcome::Accepted])
    }
}

impl Outcome {
    pub(crate) fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted | Verdict::Partial => Self::Accepted,
            Verdict::TimeLimit => Self::TooSlow,
            Verdict::Crashed | Verdict::MemoryLimit | Verdict::OutputLimit => Self::Crashed,
            _ => Self::Wrong,
        }
    }

    pub(crate) fn verdict(self) -> Verdict {
        match self {
            Self::Accepted => Verdict::Accepted,
            Self::Wrong => Verdict::Wrong,
            Self::TooSlow => Verdict::TimeLimit,
            Self::Crashed => Verdict::Crashed,
        }
    }
}
