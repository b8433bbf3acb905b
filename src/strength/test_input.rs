//! A valid input, where it came from, and how a run on it ended.

use std::fmt::{self, Display};
use std::sync::OnceLock;

use crate::base::{Judgement, Seed, Usage};
use crate::shrink::Candidate;
use crate::task::{Instance, TestId};

pub(super) struct TestInput {
    pub(super) candidate: Candidate,
    pub(super) place: Place,
    /// How the unchanged source did on it. Its time and memory set the mutants' limits.
    pub(super) baseline: OnceLock<Outcome>,
}

impl TestInput {
    pub(super) fn new(candidate: Candidate, place: Place) -> Self {
        Self { candidate, place, baseline: OnceLock::new() }
    }

    pub(super) fn of(instance: Instance, place: Place) -> Self {
        Self::new(Candidate::new(instance), place)
    }

    pub(super) fn input(&self) -> &[u8] {
        &self.candidate.input
    }
}

/// Where an input came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// A sample, numbered from 1.
    Sample(usize),
    /// An input of the task. Its round is the index of its seed, and 0 if no seed changes it.
    Test {
        test: TestId,
        round: u32,
    },
    Small,
    Edited,
    Shrunk,
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sample(number) => write!(f, "sample {number}"),
            Self::Test { test, round } => match contestant_of(*round) {
                None => write!(f, "input {test}"),
                Some(name) => write!(f, "input {test} of --contestant {name}"),
            },
            Self::Small => f.write_str("a small random input"),
            Self::Edited => f.write_str("an edited input"),
            Self::Shrunk => f.write_str("a shrunk input"),
        }
    }
}

/// The first round has the contest's own seed. The others have those of made-up contestants, so that
/// `odjudge input` can print any of their inputs.
pub(crate) fn contestant_of(round: u32) -> Option<String> {
    (round > 0).then(|| format!("strength-{}", round + 1))
}

pub(super) fn seed_of(seed: &Seed, round: u32) -> Seed {
    contestant_of(round).map_or_else(|| seed.clone(), |name| seed.for_contestant(&name))
}

/// How one program did on one input.
#[derive(Clone)]
pub(super) enum Outcome {
    Accepted(Usage),
    Rejected(Box<Judgement>),
    /// Stopped at a limit of our own choice, which proves nothing.
    Slow,
    JudgeError(String),
    /// A mutant is not run where its source is not accepted.
    NotRun,
}
