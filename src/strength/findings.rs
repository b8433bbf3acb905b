//! What `strength` found in one task.

use std::cmp::Reverse;
use std::time::Duration;

use super::budget::Step;
use super::mutation::Change;
use super::test_input::Place;
use crate::base::Verdict;

#[derive(Default)]
pub(crate) struct TaskReport {
    pub(crate) id: String,
    /// The ids of the subtasks that were examined.
    pub(crate) subtasks: Vec<u32>,
    /// The worst first.
    pub(crate) programs: Vec<ProgramReport>,
    pub(crate) mutants: Option<MutantCounts>,
    pub(crate) unreached: Vec<UnreachedLimit>,
    pub(crate) guessable: Vec<GuessableOutput>,
    /// How many inputs beside the seeds' were made to look for witnesses.
    pub(crate) searched: usize,
    /// What could not be tried, or should not be trusted.
    pub(crate) notes: Vec<String>,
    pub(crate) spent: Duration,
    pub(crate) cut_short: Vec<Step>,
    /// Why the task could not be examined.
    pub(crate) error: Option<String>,
}

pub(crate) struct ProgramReport {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) change: Option<Change>,
    /// For how many seeds it is known whether it gets full points.
    pub(crate) seeds: u32,
    /// The rounds in which it gets full points.
    pub(crate) full_points: Vec<u32>,
    /// For how many seeds it lost no points, but was not run on every input.
    pub(crate) untried_seeds: u32,
    pub(crate) tallies: Vec<Tally>,
    pub(crate) witness: Option<Witness>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    /// The file of `--source`, unchanged.
    Source,
    /// A solution that the task declares.
    Solution,
    Mutant,
}

/// On how many seeds a program got each result in one subtask. It was not tried on the remaining seeds.
pub(crate) struct Tally {
    pub(crate) subtask: u32,
    pub(crate) passed: u32,
    pub(crate) failed: u32,
    pub(crate) slow: u32,
}

/// A valid input on which a program is rejected.
pub(crate) struct Witness {
    pub(crate) input: std::sync::Arc<[u8]>,
    pub(crate) place: Place,
    /// Whether it is an input of the contest's own secret seed, and so must not be printed.
    pub(crate) is_secret: bool,
    /// The subtasks for which it is known to be valid.
    pub(crate) subtasks: Vec<u32>,
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    /// Where it was saved.
    pub(crate) file: Option<String>,
}

#[derive(serde::Serialize)]
pub(crate) struct MutantCounts {
    /// The file that they are made from.
    pub(crate) source: String,
    pub(crate) possible: usize,
    pub(crate) built: usize,
    pub(crate) not_compiled: usize,
}

/// One of a subtask's `params` that no input comes near.
#[derive(serde::Serialize)]
pub(crate) struct UnreachedLimit {
    pub(crate) subtask: u32,
    pub(crate) name: String,
    pub(crate) value: i128,
}

/// One output that passes a subtask under many seeds.
pub(crate) struct GuessableOutput {
    pub(crate) subtask: u32,
    pub(crate) output: Vec<u8>,
    pub(crate) passed: usize,
    pub(crate) seeds: usize,
}

impl Tally {
    pub(crate) fn tried(&self) -> u32 {
        self.passed + self.failed + self.slow
    }
}

impl ProgramReport {
    /// Whether it is proven wrong and gets full points on some seed.
    pub(crate) fn is_uncaught(&self) -> bool {
        self.witness.is_some() && !self.full_points.is_empty()
    }

    /// Whether it is proven wrong, and only inputs that it was not run on could show whether it gets full points.
    pub(crate) fn is_undecided(&self) -> bool {
        self.witness.is_some() && self.full_points.is_empty() && self.untried_seeds > 0
    }

    /// How often it passed a subtask for which it is proven wrong.
    pub(crate) fn undeserved_passes(&self) -> u32 {
        let is_witnessed = |id| self.witness.as_ref().is_some_and(|witness| witness.subtasks.contains(&id));
        let witnessed = self.tallies.iter().filter(|tally| tally.failed > 0 || is_witnessed(tally.subtask));
        witnessed.map(|tally| tally.passed).sum()
    }

    /// A sort key that puts the most worrying program first.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        Reverse((self.witness.is_some(), self.full_points.len(), self.undeserved_passes(), Reverse(self.kind)))
    }
}

impl TaskReport {
    pub(crate) fn uncaught(&self) -> impl Iterator<Item = &ProgramReport> {
        self.programs.iter().filter(|program| program.is_uncaught())
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.cut_short.iter().any(|step| step.is_essential())
    }

    /// Whether everything was tried that could show a wrong program with full points.
    pub(crate) fn is_finished(&self) -> bool {
        self.error.is_none() && !self.is_out_of_time() && !self.programs.iter().any(ProgramReport::is_undecided)
    }
}
