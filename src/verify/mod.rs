//! Checking a task itself: its generator, validator, samples, checker and known solutions.

mod brute_force;
mod checker;
mod evidence;
mod findings;
mod inputs;
pub(crate) mod lock;
mod package;
mod picture;
mod report;
mod samples;
mod solutions;
mod stored;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod toy;
mod validator;
mod verifier;
mod wrong_outputs;

use rayon::prelude::*;

use self::evidence::Evidence;
pub(crate) use self::findings::{Check, CheckResult, Status};
pub(crate) use self::report::TaskReport;
use self::solutions::SubtaskRuns;
pub(crate) use self::solutions::{Cell, Row};
use self::verifier::{Verifier, place};
use crate::base::Seed;
use crate::task::Task;

/// Only the inputs of the first so many seeds are kept for the validator's check, to bound the memory.
const VALIDATOR_SEEDS: u32 = 3;

/// How many times [`verify`] calls its `on_step`.
pub(crate) fn steps(task: &Task, seeds: u32) -> usize {
    task.info.subtasks.len() * seeds as usize + 1
}

/// Runs every check. Whatever goes wrong in the task's programs is a finding, never an error.
pub(crate) fn verify(task: &Task, seed: &Seed, seeds: u32, on_step: impl Fn() + Sync) -> TaskReport {
    if let Some(package) = &task.recipe.package {
        return package::verify(task, package);
    }
    let mut all = Evidence::default();
    let verifier = Verifier { task, seed, seeds, solutions: &task.judging.solutions };
    all.absorb(samples::check(&verifier));

    let subtasks = &task.info.subtasks;
    let work: Vec<_> = (0..subtasks.len()).flat_map(|index| (0..seeds).map(move |round| (index, round))).collect();
    let examined = work.into_par_iter().with_max_len(1).map(|(index, round)| check_subtask(&verifier, index, round));
    for evidence in examined.inspect(|_| on_step()).collect::<Vec<_>>() {
        all.absorb(evidence);
    }

    let Evidence { mut findings, hashes, checker, validator_inputs, all_runs } = all;
    inputs::check_seed_is_heeded(&verifier, &hashes, &mut findings);
    validator_inputs.check(task, &mut findings);
    brute_force::check(&verifier, &all_runs, &mut findings);
    checker.conclude(&verifier, &mut findings);
    let solutions = solutions::table(&verifier, &all_runs, &mut findings);
    on_step();
    let mut warnings = task.plan().map_or_else(|error| vec![error.to_string()], |plan| plan.warnings.clone());
    warnings.append(&mut findings.warnings);
    TaskReport {
        id: task.info.id.clone(),
        checks: findings.into_results(),
        subtasks: subtasks.iter().map(|subtask| subtask.id).collect(),
        solutions,
        warnings,
    }
}

/// Every check that concerns the inputs of one subtask under one seed.
fn check_subtask(verifier: &Verifier, index: usize, round: u32) -> Evidence {
    let mut evidence = Evidence::default();
    let id = verifier.task.info.subtasks[index].id;
    let listed = verifier.tests_to_examine(id, round);
    let tests = evidence.findings.require(Check::GeneratorRuns, format_args!("subtask {id}"), listed);
    let tests = tests.unwrap_or_default();
    let mut runs = SubtaskRuns::new(verifier.solutions, Some(index), round);
    let mut is_complete = !tests.is_empty();
    for test in tests {
        let place = place(test, round);
        let Some(candidate) = inputs::generate(verifier, test, round, &mut evidence) else {
            is_complete = false;
            continue;
        };
        if round < VALIDATOR_SEEDS {
            evidence.validator_inputs.add(verifier.task, &candidate.input, id);
        }
        let is_thorough = round == 0 && test.part == 1;
        if evidence.checker.examine(verifier.task, &candidate, &place, Some(id), is_thorough, &mut evidence.findings) {
            runs.run(verifier.solutions, &candidate.instance, &place);
        } else {
            is_complete = false;
        }
        if is_thorough {
            picture::check(verifier.task, &candidate.instance, &place, &mut evidence.findings);
        }
        // Last, so that a generator that reads the clock has had some time to differ.
        inputs::check_repeats(verifier, test, round, &candidate, &mut evidence.findings);
    }
    // After an earlier failure, the solutions' results would only report it again.
    evidence.all_runs.extend(is_complete.then_some(runs));
    evidence
}
