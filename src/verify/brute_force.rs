//! The reference against a brute force, wherever that finishes.

use super::checker::describe;
use super::findings::{Check, Findings};
use super::solutions::SubtaskRuns;
use super::verifier::Verifier;
use crate::base::text::{escape, quote};
use crate::base::{Judgement, Result, Verdict};
use crate::shrink::{Candidate, Tried, ahead, shrink};
use crate::task::{Role, Solution};

const SMALL_INPUTS_A_SEED: u64 = 40;
const SHRINKING_RUNS: u64 = 2000;

pub(super) fn check(verifier: &Verifier, all_runs: &[SubtaskRuns], findings: &mut Findings) {
    findings.skip(Check::BruteForce, "an organizer's slow solutions are checked under `solutions`");
    for (index, solution) in verifier.solutions.iter().enumerate().filter(|(_, s)| s.role == Role::BruteForce) {
        let name = escape(&solution.name);
        let mut judged = Vec::new();
        findings.require(Check::BruteForce, "a small input", on_small_inputs(verifier, solution, &mut judged));
        judged.extend(all_runs.iter().flat_map(|runs| runs.by_solution[index].judged.iter().cloned()));
        judged.retain(|(_, judgement)| !gave_up(judgement));
        if judged.is_empty() && !all_runs.is_empty() {
            findings.fail(Check::BruteForce, &name, "it finishes on no input, so it confirms nothing");
        }
        for (place, judgement) in judged {
            let disagreement = || format!("{name} disagrees with the reference: it gets {}", describe(&judgement));
            findings.record(Check::BruteForce, place, judgement.is_accepted().then_some(()).ok_or_else(disagreement));
        }
    }
}

fn gave_up(judgement: &Judgement) -> bool {
    judgement.verdict == Verdict::TimeLimit
}

/// Stops at the first disagreement, and shrinks its input.
fn on_small_inputs(verifier: &Verifier, solution: &Solution, judged: &mut Vec<(String, Judgement)>) -> Result<()> {
    let try_small = |attempt| -> Result<_> {
        let candidate = Candidate::new(verifier.task.small(verifier.seed, attempt)?);
        Ok((candidate.instance.try_solution(solution), candidate))
    };
    let disagrees = |judgement: &Judgement| !judgement.is_accepted() && !gave_up(judgement);
    for outcome in ahead(0..u64::from(verifier.seeds) * SMALL_INPUTS_A_SEED, try_small) {
        let (judgement, candidate) = outcome?;
        if disagrees(&judgement) {
            let try_smaller = |smaller: &Candidate| {
                Ok(Tried { failure: Some(smaller.instance.try_solution(solution)).filter(disagrees), effort: 1 })
            };
            let (candidate, judgement) = shrink(verifier.task, &candidate, SHRINKING_RUNS, try_smaller)?
                .smallest
                .unwrap_or((candidate, judgement));
            judged.push((small_place(&candidate.input), judgement));
            break;
        }
        judged.push((small_place(&candidate.input), judgement));
    }
    Ok(())
}

/// No command prints a small input, so a short one is spelt out.
fn small_place(input: &[u8]) -> String {
    match input.len() {
        0..=400 => format!("the input `{}`", escape(&String::from_utf8_lossy(input))),
        _ => format!("the input {}", quote(input)),
    }
}
