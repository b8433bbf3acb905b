//! The best values on the inputs that contestants share, in optimisation tasks.
//!
//! A judgement keeps its value, and its points are derived here, so a new record needs no rejudging.

use std::collections::BTreeMap;

use super::score::SubtaskScore;
use crate::base::{Judgement, Points};
use crate::task::{TaskInfo, TestId};

/// By task id and input.
#[derive(Clone, Default)]
pub(crate) struct Records(BTreeMap<String, BTreeMap<TestId, Points>>);

impl Records {
    /// Counts an output's value towards the record, unless the output came too late for any points.
    pub(crate) fn enter(&mut self, task: &str, test: TestId, judgement: &Judgement, late_share: Option<&Points>) {
        let is_too_late = late_share.is_some_and(Points::is_zero);
        if let Some(measure) = judgement.measure.as_ref().filter(|_| !is_too_late) {
            let record = self.0.entry(task.to_owned()).or_default().entry(test).or_insert(measure.best.clone());
            *record = measure.objective.better(record, &measure.best).clone();
        }
    }

    /// Measures an output against the record and the declared `best` of its input, which must not be a personal one.
    pub(crate) fn rescale(&self, task: &TaskInfo, test: TestId, score: &mut SubtaskScore) {
        let record = self.0.get(&task.id).and_then(|records| records.get(&test));
        for best in record.into_iter().chain(task.declared_best(test)) {
            score.judgement.measure_against(best);
        }
    }
}
