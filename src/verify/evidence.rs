//! What the checks saw on some inputs.

use super::checker::Probes;
use super::findings::Findings;
use super::solutions::Column;
use super::validator::Specimens;
use crate::task::TestId;

/// The results of one piece of work. Pieces are joined in a fixed order, so threads do not change a report.
#[derive(Default)]
pub(super) struct Evidence {
    pub(super) findings: Findings,
    pub(super) hashes: Vec<(TestId, blake3::Hash)>,
    pub(super) probes: Probes,
    pub(super) specimens: Specimens,
    pub(super) columns: Vec<Column>,
}

impl Evidence {
    pub(super) fn absorb(&mut self, more: Self) {
        self.findings.absorb(more.findings);
        self.hashes.extend(more.hashes);
        self.probes.absorb(more.probes);
        self.specimens.absorb(more.specimens);
        self.columns.extend(more.columns);
    }
}
