//! The inputs of the subtasks that are examined, and which of them are cheap to try.

use crate::base::Points;
use crate::task::TestId;

/// Above this size an input is run only as often as the report needs.
const LARGE_BYTES: usize = 64 << 10;

pub(super) struct Schedule {
    pub(super) subtasks: Vec<ScheduledSubtask>,
    pub(super) seeds: u32,
}

pub(super) struct ScheduledSubtask {
    pub(super) id: u32,
    pub(super) max_points: Points,
    pub(super) tests: Vec<ScheduledTest>,
}

#[derive(Clone, Copy)]
pub(super) struct ScheduledTest {
    pub(super) id: TestId,
    pub(super) is_seeded: bool,
    /// Its size under the first seed.
    pub(super) bytes: usize,
}

impl ScheduledTest {
    pub(super) fn is_large(&self) -> bool {
        self.bytes > LARGE_BYTES
    }

    /// The round whose run stands for this `round`: an input that no seed changes runs only in the first.
    pub(super) fn tried_in(&self, round: u32) -> u32 {
        if self.is_seeded { round } else { 0 }
    }
}

impl Schedule {
    /// Either the large inputs or the small ones, the smallest first.
    pub(super) fn tests(&self, are_large: bool) -> Vec<ScheduledTest> {
        let all = self.subtasks.iter().flat_map(|subtask| &subtask.tests);
        let mut tests = Vec::from_iter(all.filter(|test| test.is_large() == are_large).copied());
        tests.sort_by_key(|test| test.bytes);
        tests
    }

    pub(super) fn with_points(&self) -> impl Iterator<Item = &ScheduledSubtask> {
        self.subtasks.iter().filter(|subtask| !subtask.max_points.is_zero())
    }
}
