//! Checking a task itself: its generator, inputs, samples, checker and known solutions.

mod brute_force;
mod checker;
mod findings;
mod inputs;
mod mutations;
mod samples;
mod solutions;
mod stored;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod toy;

use rayon::prelude::*;

use self::checker::Probes;
use self::findings::Findings;
pub(crate) use self::findings::{Check, CheckResult, Status};
use self::solutions::Column;
pub(crate) use self::solutions::{Cell, Row};
use crate::base::{Result, Seed};
use crate::task::{Solution, Task, TestId};

#[derive(Default)]
pub(crate) struct TaskReport {
    pub(crate) id: String,
    pub(crate) checks: Vec<CheckResult>,
    /// The ids of the columns of `solutions`, after the one for the samples.
    pub(crate) subtasks: Vec<u32>,
    pub(crate) solutions: Vec<Row>,
    pub(crate) warnings: Vec<String>,
}

impl TaskReport {
    pub(crate) fn failed(&self) -> impl Iterator<Item = &CheckResult> {
        self.checks.iter().filter(|check| check.status == Status::Failed)
    }
}

/// How many times [`verify`] calls its `on_step`.
pub(crate) fn steps(task: &dyn Task, seeds: u32) -> usize {
    task.info().subtasks.len() * seeds as usize + 1
}

/// Whatever goes wrong in the task's programs is a finding, never an error.
pub(crate) fn verify(task: &dyn Task, seed: &Seed, seeds: u32, on_step: impl Fn() + Sync) -> TaskReport {
    let mut all = Evidence::default();
    let solutions = all.findings.require(Check::Solutions, "the solutions", task.solutions()).unwrap_or_default();
    let verifier = Verifier { task, seed, seeds, solutions };
    all.absorb(samples::check(&verifier));

    let subtasks = &task.info().subtasks;
    let work: Vec<_> = (0..subtasks.len()).flat_map(|index| (0..seeds).map(move |round| (index, round))).collect();
    let examined = work.into_par_iter().with_max_len(1).map(|(index, round)| verifier.subtask(index, round));
    for evidence in examined.inspect(|_| on_step()).collect::<Vec<_>>() {
        all.absorb(evidence);
    }

    let Evidence { mut findings, hashes, probes, columns } = all;
    inputs::check_seed_is_heeded(&verifier, &hashes, &mut findings);
    brute_force::check(&verifier, &columns, &mut findings);
    probes.conclude(&verifier, &mut findings);
    let solutions = solutions::table(&verifier, &columns, &mut findings);
    on_step();
    let mut warnings = task.warnings().unwrap_or_else(|error| vec![error.to_string()]);
    warnings.append(&mut findings.warnings);
    TaskReport {
        id: task.info().id.clone(),
        checks: findings.into_results(),
        subtasks: subtasks.iter().map(|subtask| subtask.id).collect(),
        solutions,
        warnings,
    }
}

struct Verifier<'a> {
    task: &'a dyn Task,
    seed: &'a Seed,
    seeds: u32,
    solutions: Vec<Solution>,
}

/// What was seen on some inputs. It is gathered in a fixed order, so threads do not change a report.
#[derive(Default)]
struct Evidence {
    findings: Findings,
    hashes: Vec<(TestId, blake3::Hash)>,
    probes: Probes,
    columns: Vec<Column>,
}

impl Evidence {
    fn absorb(&mut self, more: Self) {
        self.findings.absorb(more.findings);
        self.hashes.extend(more.hashes);
        self.probes.absorb(more.probes);
        self.columns.extend(more.columns);
    }
}

impl Verifier<'_> {
    /// The contest's own seed comes first. The others are those of made-up contestants, so that
    /// `odjudge input` can print any input that a finding names.
    fn seed_of(&self, round: u32) -> Seed {
        contestant_of(round).map_or_else(|| self.seed.clone(), |name| self.seed.for_contestant(&name))
    }

    /// Every check that concerns the inputs of one subtask under one seed.
    fn subtask(&self, index: usize, round: u32) -> Evidence {
        let mut evidence = Evidence::default();
        let id = self.task.info().subtasks[index].id;
        let listed = self.tests_to_examine(id, round);
        let tests = evidence.findings.require(Check::GeneratorRuns, format_args!("subtask {id}"), listed);
        let tests = tests.unwrap_or_default();
        let mut column = Column::new(&self.solutions, Some(index), round);
        let mut is_whole = !tests.is_empty();
        for test in tests {
            let place = place(test, round);
            let Some(case) = inputs::generate(self, test, round, &mut evidence) else {
                is_whole = false;
                continue;
            };
            if checker::examine(self.task, &case, &place, Some(id), round == 0 && test.part == 1, &mut evidence) {
                column.run(&*case.instance, &place);
            } else {
                is_whole = false;
            }
            // Last, so that a generator that reads the clock has had some time to differ.
            inputs::check_repeats(self, test, round, &case, &mut evidence.findings);
        }
        // After an earlier failure, what the solutions get would only repeat it.
        evidence.columns.extend(is_whole.then_some(column));
        evidence
    }

    /// None for a later seed if the seed changes nothing.
    fn tests_to_examine(&self, subtask: u32, round: u32) -> Result<Vec<TestId>> {
        let tests = self.task.tests(subtask)?;
        let seeded = tests.iter().map(|&test| self.task.is_seeded(test)).collect::<Result<Vec<_>>>()?;
        Ok(if round == 0 || seeded.contains(&true) { tests } else { Vec::new() })
    }
}

fn contestant_of(round: u32) -> Option<String> {
    (round > 0).then(|| format!("verify-{}", round + 1))
}

fn place(test: TestId, round: u32) -> String {
    match contestant_of(round) {
        None => format!("input {test}"),
        Some(name) => format!("input {test} of --contestant {name}"),
    }
}
