//! The named checks, and what passed and failed in each.

use std::collections::BTreeMap;
use std::fmt::Display;

/// In the order of the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Check {
    GeneratorRuns,
    GeneratorRepeats,
    GeneratorHeedsSeed,
    InputsValid,
    InputsClean,
    Samples,
    BruteForce,
    CheckerAccepts,
    CheckerRejects,
    CheckerSurvives,
    Solutions,
    Picture,
    StoredTests,
    Lock,
}

impl Check {
    /// The others need a picture, or a file to compare with.
    const ALWAYS: [Self; 11] = [
        Self::GeneratorRuns,
        Self::GeneratorRepeats,
        Self::GeneratorHeedsSeed,
        Self::InputsValid,
        Self::InputsClean,
        Self::Samples,
        Self::BruteForce,
        Self::CheckerAccepts,
        Self::CheckerRejects,
        Self::CheckerSurvives,
        Self::Solutions,
    ];

    pub(crate) fn name(self) -> &'static str {
        self.words().0
    }

    /// What one trial of the check is.
    pub(crate) fn unit(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::GeneratorRuns => ("generator-runs", "input"),
            Self::GeneratorRepeats => ("generator-repeats", "input"),
            Self::GeneratorHeedsSeed => ("generator-heeds-seed", "input"),
            Self::InputsValid => ("inputs-valid", "input"),
            Self::InputsClean => ("inputs-clean", "input"),
            Self::Samples => ("samples", "sample"),
            Self::BruteForce => ("brute-force", "input"),
            Self::CheckerAccepts => ("checker-accepts", "output"),
            Self::CheckerRejects => ("checker-rejects", "mutated output"),
            Self::CheckerSurvives => ("checker-survives", "mutated output"),
            Self::Solutions => ("solutions", "declared result"),
            Self::Picture => ("picture", "output"),
            Self::StoredTests => ("stored-tests", "file"),
            Self::Lock => ("lock", "pinned value"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Status {
    Passed,
    Failed,
    Skipped,
}

#[derive(Debug)]
pub(crate) struct CheckResult {
    pub(crate) check: Check,
    pub(crate) status: Status,
    pub(crate) trials: usize,
    /// Each failure with its place, or why the check was skipped.
    pub(crate) messages: Vec<String>,
}

#[derive(Default)]
pub(super) struct Findings {
    trials: BTreeMap<Check, Trials>,
    pub(super) warnings: Vec<String>,
}

#[derive(Default)]
struct Trials {
    passes: usize,
    failures: Vec<String>,
    why_skipped: Option<&'static str>,
}

impl Findings {
    pub(super) fn pass(&mut self, check: Check) {
        self.trials.entry(check).or_default().passes += 1;
    }

    pub(super) fn fail(&mut self, check: Check, place: impl Display, cause: impl Display) {
        self.trials.entry(check).or_default().failures.push(format!("{place}: {cause}"));
    }

    pub(super) fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    /// Notes why there is no trial. The reason shows if the check ends with no trial at all.
    pub(super) fn skip(&mut self, check: Check, reason: &'static str) {
        self.trials.entry(check).or_default().why_skipped = Some(reason);
    }

    /// A pass if there was something to check, and else a skip.
    pub(super) fn pass_if(&mut self, was_checked: bool, check: Check, why_not: &'static str) {
        if was_checked { self.pass(check) } else { self.skip(check, why_not) }
    }

    /// Counts one trial, as passed or failed.
    pub(super) fn record<T>(
        &mut self,
        check: Check,
        place: impl Display,
        outcome: Result<T, impl Display>,
    ) -> Option<T> {
        self.require(check, place, outcome).inspect(|_| self.pass(check))
    }

    /// Counts a failure of a step that prepares a trial. Its success is not counted.
    pub(super) fn require<T>(&mut self, check: Check, place: impl Display, step: Result<T, impl Display>) -> Option<T> {
        step.map_err(|cause| self.fail(check, place, cause)).ok()
    }

    pub(super) fn absorb(&mut self, more: Self) {
        self.warnings.extend(more.warnings);
        for (check, more) in more.trials {
            let own = self.trials.entry(check).or_default();
            own.passes += more.passes;
            own.failures.extend(more.failures);
            own.why_skipped = own.why_skipped.or(more.why_skipped);
        }
    }

    pub(super) fn into_results(mut self) -> Vec<CheckResult> {
        let picture = self.trials.contains_key(&Check::Picture).then_some(Check::Picture);
        Check::ALWAYS.into_iter().chain(picture).map(|check| self.take(check)).collect()
    }

    pub(super) fn take(&mut self, check: Check) -> CheckResult {
        let Trials { passes, failures, why_skipped } = self.trials.remove(&check).unwrap_or_default();
        let trials = passes + failures.len();
        let (status, messages) = match (passes, failures.is_empty()) {
            (_, false) => (Status::Failed, failures),
            (0, true) => (Status::Skipped, vec![why_skipped.unwrap_or("nothing to try it on").to_owned()]),
            (_, true) => (Status::Passed, Vec::new()),
        };
        CheckResult { check, status, trials, messages }
    }
}
