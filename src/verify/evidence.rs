//! What the checks saw on some inputs.

use super::checker::CheckerTrials;
use super::findings::Findings;
use super::solutions::SubtaskRuns;
use super::validator::ValidatorInputs;
use crate::task::TestId;

/// The results of one piece of work. Pieces are merged in a fixed order, so threads do not change a report.
#[derive(Default)]
pub(super) struct Evidence {
    pub(super) findings: Findings,
    pub(super) hashes: Vec<(TestId, blake3::Hash)>,
    pub(super) checker: CheckerTrials,
    pub(super) validator_inputs: ValidatorInputs,
    pub(super) all_runs: Vec<SubtaskRuns>,
}

impl Evidence {
    pub(super) fn absorb(&mut self, more: Self) {
        self.findings.absorb(more.findings);
        self.hashes.extend(more.hashes);
        self.checker.absorb(more.checker);
        self.validator_inputs.absorb(more.validator_inputs);
        self.all_runs.extend(more.all_runs);
    }
}
