//! Whether a stored test set is still what the task and the seed make.

use std::sync::Arc;

use rayon::prelude::*;

use super::checker::accepted;
use super::findings::{Check, Findings};
use super::report::TaskReport;
use crate::base::{Context, Error, Result, Seed, fail};
use crate::system::file;
use crate::task::{Instance, Task, TestId};
use crate::test_set::{FileName, Kind, Stored, TestSet};

impl TaskReport {
    pub(crate) fn check_stored(&mut self, task: &Task, stored: &Stored, seed: &Seed) {
        let mut findings = Findings::default();
        findings.skip(Check::StoredTests, "the test set does not hold this task");
        let listed: Result<Vec<_>> = task.info.subtasks.iter().map(|subtask| task.tests(subtask.id)).collect();
        let current = findings.require(Check::StoredTests, "the task's inputs", listed).unwrap_or_default().concat();
        let mut work = Vec::new();
        for set in stored.sets().into_iter().filter(|set| set.manifest.generator_versions.contains_key(&self.id)) {
            let mut tests: Vec<_> = set.tests(&self.id).chain(current.iter().copied()).collect();
            tests.retain(|test| !task.info.is_void(test.subtask));
            tests.sort();
            tests.dedup();
            work.extend(tests.into_iter().map(|test| Comparison { task, set, test }));
        }
        if work.is_empty() {
            self.warnings.push("the test set does not hold this task, so none of its files was compared".to_owned());
        }
        let compared = work.par_iter().with_max_len(1).map(|work| work.run(seed, current.contains(&work.test)));
        for (more, warning) in compared.collect::<Vec<_>>() {
            findings.absorb(more);
            self.warnings.extend(warning);
        }
        self.checks.push(findings.take(Check::StoredTests));
    }

    /// For each task of the set that is not among the `known` ones.
    pub(crate) fn of_vanished_tasks(stored: &Stored, known: &[Arc<Task>]) -> Vec<Self> {
        let mut vanished = std::collections::BTreeMap::<_, Findings>::new();
        for set in stored.sets() {
            for name in set.manifest.files.keys().filter(|name| known.iter().all(|task| task.info.id != name.task)) {
                let path = file::name(&name.path_in(&set.folder));
                vanished.entry(name.task.clone()).or_default().fail(
                    Check::StoredTests,
                    path,
                    "there is no such task now",
                );
            }
        }
        let report = |(id, mut findings): (_, Findings)| Self {
            id,
            checks: vec![findings.take(Check::StoredTests)],
            ..Self::default()
        };
        vanished.into_iter().map(report).collect()
    }
}

struct Comparison<'a> {
    task: &'a Task,
    set: &'a TestSet,
    test: TestId,
}

impl Comparison<'_> {
    /// The second value is a warning.
    fn run(&self, seed: &Seed, is_current: bool) -> (Findings, Option<String>) {
        let owner = self.set.manifest.seed_name();
        let seed = owner.map_or(seed.clone(), |name| seed.for_contestant(name));
        let instance = if is_current {
            self.task.generate_in(self.version(), self.test, &seed)
        } else {
            Err(Error::new("the task has no such input now"))
        };
        let (mut findings, mut warning) = (Findings::default(), None);
        let mut is_input_same = false;
        for kind in [Kind::Input, Kind::Answer] {
            let name = FileName::new(&self.task.info.id, self.test, kind);
            let path = file::name(&name.path_in(&self.set.folder));
            let outcome = match (self.set.read(&name), &instance) {
                (Ok(None), _) if kind == Kind::Answer => continue,
                (Ok(None), _) => Err(Error::new("the task has this input now, and the set does not")),
                (Err(error), _) => Err(error),
                (_, Err(error)) => Err(error.clone()),
                (Ok(Some(stored)), Ok(instance)) if kind == Kind::Input => self.compare_input(instance, &stored),
                (Ok(Some(stored)), Ok(instance)) => {
                    self.compare_answer(instance, &stored, is_input_same).map(|is_same| {
                        warning =
                            (!is_same).then(|| format!("{path} is not what the reference prints now, but is as right"));
                    })
                }
            };
            is_input_same = findings.record(Check::StoredTests, path, outcome).is_some();
        }
        (findings, warning)
    }

    /// The set's own version of a built-in generator, unless another is named.
    fn version(&self) -> u32 {
        self.task.version(self.set.manifest.generator_versions.get(&self.task.info.id).copied())
    }

    fn compare_input(&self, instance: &Instance, stored: &[u8]) -> Result<()> {
        let now = self.version();
        match self.set.manifest.generator_versions.get(&self.task.info.id) {
            _ if *instance.input() == *stored => Ok(()),
            Some(&then) if then != now => fail!("it is from version {then} of the generator, and the task uses {now}"),
            _ => fail!("it does not regenerate: the seed, the subtask or the generator is not the same"),
        }
    }

    /// Whether the bytes are the same. Where several answers are right, other bytes may do as well.
    fn compare_answer(&self, instance: &Instance, stored: &[u8], is_input_same: bool) -> Result<bool> {
        let answer = instance.answer()?;
        if *answer == *stored {
            return Ok(true);
        }
        if !is_input_same {
            fail!("it does not regenerate");
        }
        let as_stored = self.set.load_as_stored(self.task, self.test)??;
        let agreement = accepted(&instance.check(stored)).and_then(|()| accepted(&as_stored.check(&answer)));
        agreement.map(|()| false).context(|| "the reference now gives another answer")
    }
}
