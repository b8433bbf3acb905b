//! The samples: valid inputs, whose printed answers agree with the reference.

use super::checker::accepted;
use super::evidence::Evidence;
use super::findings::Check;
use super::solutions::SubtaskRuns;
use super::verifier::Verifier;
use crate::base::{Context, Result};
use crate::shrink::Candidate;
use crate::task::{Origin, Sample, Task};

pub(super) fn check(verifier: &Verifier) -> Evidence {
    let mut evidence = Evidence::default();
    let Evidence { findings, checker, .. } = &mut evidence;
    findings.skip(Check::Samples, "the task has no samples");
    let samples = findings.require(Check::Samples, "the samples", verifier.task.samples()).unwrap_or_default();
    let mut runs = SubtaskRuns::new(verifier.solutions, None, 0);
    let mut is_complete = !samples.is_empty();
    for (sample, number) in samples.into_iter().zip(1..) {
        let place = format!("sample {number}");
        let is_checked = sample.answer.is_some() || verifier.task.has_validator(None);
        let Some(candidate) = findings.require(Check::Samples, &place, open(verifier.task, sample)) else {
            is_complete = false;
            continue;
        };
        findings.pass_if(is_checked, Check::Samples, "no sample has an answer, and the task has no validator");
        if checker.examine(verifier.task, &candidate, &place, None, number == 1, findings) {
            runs.run(verifier.solutions, &candidate.instance, &place);
        } else {
            is_complete = false;
        }
    }
    evidence.all_runs.extend(is_complete.then_some(runs));
    evidence
}

fn open(task: &Task, Sample { input, answer }: Sample) -> Result<Candidate> {
    task.validate(&input, None)?.require().context(|| "the input is invalid")?;
    let instance = task.open(&input, Origin::default())?;
    if let Some(answer) = &answer {
        accepted(&instance.check(answer)).context(|| "its answer is not accepted")?;
        // Both ways round: a judge may well accept an answer that is better than the reference's.
        if task.judging.has_answers() {
            let mut printed = task.open(&input, Origin::default())?;
            printed.set_answer(answer).context(|| "its answer")?;
            accepted(&printed.check(&instance.answer()?)).context(|| "the reference disagrees with its answer")?;
        }
    }
    Ok(Candidate::of(instance, input))
}
