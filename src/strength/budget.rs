//! The time that one task may take, and the steps that it cut short.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::system::threads::lock;

/// The steps of the work, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Building,
    SmallInputs,
    Searching,
    LargeInputs,
    Shrinking,
    Filling,
}

impl Step {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Building => "building mutants",
            Self::SmallInputs => "trying the small inputs",
            Self::Searching => "looking for witnesses",
            Self::LargeInputs => "trying the large inputs",
            Self::Shrinking => "shrinking witnesses",
            Self::Filling => "trying the large inputs on programs that had lost points already",
        }
    }

    /// Whether a wrong program with full points can be missed when this step is cut short.
    pub(crate) fn is_essential(self) -> bool {
        !matches!(self, Self::Shrinking | Self::Filling)
    }

    /// The share of the budget by which it must end, so that the later steps get some too.
    fn last_share(self) -> f64 {
        match self {
            Self::Building => 0.45,
            Self::SmallInputs => 0.65,
            Self::Searching => 0.8,
            Self::LargeInputs => 0.93,
            Self::Shrinking | Self::Filling => 1.0,
        }
    }
}

pub(super) struct Budget {
    start: Instant,
    whole: Duration,
    cut_short: Mutex<BTreeSet<Step>>,
}

impl Budget {
    pub(super) fn start(whole: Duration) -> Self {
        Self { start: Instant::now(), whole, cut_short: Mutex::default() }
    }

    /// Whether the step has time left. A `false` marks it as cut short, so ask only when there is work to do.
    pub(super) fn allows(&self, step: Step) -> bool {
        let has_time = self.spent() < self.whole.mul_f64(step.last_share());
        lock(&self.cut_short).extend((!has_time).then_some(step));
        has_time
    }

    pub(super) fn spent(&self) -> Duration {
        self.start.elapsed()
    }

    pub(super) fn cut_short(&self) -> Vec<Step> {
        lock(&self.cut_short).iter().copied().collect()
    }
}
