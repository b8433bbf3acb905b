//! Which input of a task is meant.

use std::fmt;

/// The test number that programs get for a sample. Any other is a subtask's id.
pub(crate) const SAMPLES: u32 = 0;

/// One input of a task. It displays as its file's stem: `03`, or `03-2` for a subtask's second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TestId {
    pub(crate) subtask: u32,
    /// From 1.
    pub(crate) part: u32,
}

impl TestId {
    pub(crate) fn first_of(subtask: u32) -> Self {
        Self { subtask, part: 1 }
    }

    /// Reads `3`, `03` or `03-2`.
    pub(crate) fn parse(stem: &str) -> Option<Self> {
        let (subtask, part) = stem.split_once('-').unwrap_or((stem, "1"));
        Some(Self { subtask: subtask.parse().ok()?, part: part.parse().ok()? })
    }
}

impl fmt::Display for TestId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.part {
            1 => write!(f, "{:02}", self.subtask),
            part => write!(f, "{:02}-{part}", self.subtask),
        }
    }
}

/// Where an input came from, as far as that is known.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    pub(crate) subtask: Option<u32>,
    /// Which of the subtask's inputs it is, from 1.
    pub(crate) part: Option<u32>,
    /// The argument that this one input's generator got. It does not reveal the contest's seed.
    pub(crate) generator_seed: Option<u64>,
}

impl Origin {
    pub(crate) fn of_test(TestId { subtask, part }: TestId, generator_seed: Option<u64>) -> Self {
        Self { subtask: Some(subtask), part: Some(part), generator_seed }
    }

    /// For an input of which at most the subtask is known.
    pub(crate) fn of_subtask(subtask: Option<u32>) -> Self {
        Self { subtask, ..Self::default() }
    }
}
