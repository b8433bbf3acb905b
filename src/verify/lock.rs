//! `tasks.lock`: what the tasks make and judge under the practice seed, so that any change shows.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::findings::{Check, Findings};
use super::report::TaskReport;
use crate::base::text::escape;
use crate::base::{Context, Expectation, Judgement, Result, Seed, Verdict, fail};
use crate::config::Contest;
use crate::scoring::score_subtask;
use crate::system::{file, save};
use crate::task::{Solution, Subtask, Task, TestId};

const FILE_NAME: &str = "tasks.lock";
const FORMAT: u32 = 1;
const HEAD: &str =
    "# What the tasks make and judge under the practice seed. `odjudge verify --update-lock` writes it.\n";
/// Stands for a result that depends on the clock, or on a compiler that is not installed.
const NOT_PINNED: &str = "not pinned";
const HASH_DIGITS: usize = 16;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Lock {
    format: u32,
    #[serde(default)]
    task: BTreeMap<String, LockedTask>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LockedTask {
    /// That of a built-in generator. A lock that names none is of version 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    generator_version: Option<u32>,
    /// The hash of each input and answer, by its name in a test set.
    #[serde(default)]
    files: BTreeMap<String, String>,
    /// The verdict and the points, by the solution's name and the subtask's id.
    #[serde(default)]
    solutions: BTreeMap<String, BTreeMap<String, String>>,
}

impl Lock {
    /// Where the contest's lock belongs. The built-in tasks have none.
    pub(crate) fn path(contest: &Contest) -> Option<PathBuf> {
        contest.source.folder.as_ref().map(|folder| folder.join(FILE_NAME))
    }

    /// The contest's lock, if it has one.
    pub(crate) fn beside(contest: &Contest) -> Result<Option<Self>> {
        Self::path(contest).map_or(Ok(None), |path| Self::read(&path))
    }

    /// By task id.
    pub(crate) fn generator_versions(&self) -> BTreeMap<String, u32> {
        self.task.iter().map(|(id, task)| (id.clone(), task.generator_version.unwrap_or(1))).collect()
    }

    fn read(path: &Path) -> Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Head {
            format: u32,
        }
        if path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let text = file::read_text(path)?;
        let damaged = || format!("{} is damaged; delete it, and run `odjudge verify --update-lock`", file::name(path));
        match toml::from_str(&text).context(damaged)? {
            Head { format: FORMAT } => toml::from_str(&text).context(damaged).map(Some),
            Head { format } => fail!("{} has format {format}; install a newer odjudge", file::name(path)),
        }
    }

    pub(crate) fn write(mut self, path: &Path) -> Result<()> {
        self.format = FORMAT;
        save::replace(path, (HEAD.to_owned() + &toml::to_string(&self).context(|| FILE_NAME)?).as_bytes())
    }

    /// Compares the task with the lock, or brings the lock up to date if `is_update`, and adds the check to its report.
    pub(crate) fn check(&mut self, task: &Task, practice: &Seed, is_update: bool, report: &mut TaskReport) {
        let mut findings = Findings::default();
        if let Some(now) = findings.require(Check::Lock, "the practice seed", LockedTask::of(task, practice)) {
            match self.task.get(&report.id) {
                _ if is_update => {
                    findings.skip(Check::Lock, "it is being written");
                    self.task.insert(report.id.clone(), now);
                }
                Some(locked) => locked.compare(&now, &mut findings),
                None => findings.fail(Check::Lock, "the task", "it is new"),
            }
        }
        report.checks.push(findings.take(Check::Lock));
    }

    /// Takes out the tasks that are not among the `known` ones, and returns a failed report for each.
    pub(crate) fn remove_vanished(&mut self, known: &[TaskReport]) -> Vec<TaskReport> {
        let vanished = self.task.extract_if(.., |id, _| known.iter().all(|report| report.id != *id));
        let report = |(id, _)| {
            let mut findings = Findings::default();
            findings.fail(Check::Lock, "the task", "it is gone");
            TaskReport { id, checks: vec![findings.take(Check::Lock)], ..TaskReport::default() }
        };
        vanished.map(report).collect()
    }
}

impl LockedTask {
    fn of(task: &Task, seed: &Seed) -> Result<Self> {
        let mut all = Self { generator_version: task.latest_version().map(|_| task.version(None)), ..Self::default() };
        let subtasks =
            task.info.subtasks.par_iter().with_max_len(1).map(|subtask| Self::of_subtask(task, subtask, seed));
        for one in subtasks.collect::<Vec<_>>() {
            let Self { files, solutions, .. } = one?;
            all.files.extend(files);
            solutions.into_iter().for_each(|(name, results)| all.solutions.entry(name).or_default().extend(results));
        }
        Ok(all)
    }

    fn of_subtask(task: &Task, subtask: &Subtask, seed: &Seed) -> Result<Self> {
        let (position, solutions) = (task.info.position(subtask.id)?, &task.judging.solutions);
        // Built-in solutions count steps, not seconds.
        let is_timed = task.recipe.formats.is_some();
        let is_pinned = |solution: &Solution| {
            !(is_timed && solution.on_subtasks[position] == Expectation::TOO_SLOW)
                && solution.solver.missing_compiler().is_none()
        };
        let mut runs: Vec<Option<Vec<(TestId, Judgement)>>> =
            solutions.iter().map(|it| is_pinned(it).then(Vec::new)).collect();
        let mut locked = Self::default();
        let hash = |bytes: &[u8]| blake3::hash(bytes).to_hex()[..HASH_DIGITS].to_owned();
        for test in task.tests(subtask.id)? {
            let instance = task.generate(test, seed)?;
            locked.files.insert(format!("{test}.in"), hash(&instance.input()));
            if task.judging.has_answers() {
                locked.files.insert(format!("{test}.ans"), hash(&instance.answer()?));
            }
            for (solution, runs) in solutions.iter().zip(&mut runs) {
                let Some(judged) = runs else { continue };
                match instance.try_solution(solution) {
                    judgement if judgement.verdict == Verdict::TimeLimit && is_timed => *runs = None,
                    judgement => judged.push((test, judgement)),
                }
            }
        }
        for (solution, runs) in solutions.iter().zip(runs) {
            let result = runs.map(|judged| score_subtask(subtask, judged)).map_or(NOT_PINNED.to_owned(), |score| {
                format!("{}, {} of {}", score.judgement.verdict, score.points().exact(), score.max_points.exact())
            });
            // One source may be declared twice, with other limits or arguments.
            let mut name = solution.name.replace('\\', "/");
            while locked.solutions.contains_key(&name) {
                name.push('\'');
            }
            locked.solutions.insert(name, [(subtask.id.to_string(), result)].into());
        }
        Ok(locked)
    }

    /// Each entry, by how a finding names it.
    fn entries(&self) -> BTreeMap<String, &str> {
        let results = self.solutions.iter().flat_map(|(name, results)| {
            results.iter().map(move |(subtask, result)| (format!("{name} on subtask {subtask}"), result))
        });
        let files = self.files.iter().map(|(name, hash)| (name.clone(), hash));
        files.chain(results).map(|(place, value)| (escape(&place), value.as_str())).collect()
    }

    fn compare(&self, now: &Self, findings: &mut Findings) {
        let (old, new) = (self.entries(), now.entries());
        for place in BTreeSet::from_iter(old.keys().chain(new.keys())) {
            let change = match (old.get(place), new.get(place)) {
                (None, _) => "it is new".to_owned(),
                (_, None) => "it is gone".to_owned(),
                (Some(&NOT_PINNED), _) | (_, Some(&NOT_PINNED)) => continue,
                (Some(old), Some(new)) if old == new => {
                    findings.pass(Check::Lock);
                    continue;
                }
                _ if now.files.contains_key(place) => "its bytes have changed".to_owned(),
                (Some(old), Some(new)) => format!("it was `{}`, and is `{new}`", escape(old)),
            };
            findings.fail(Check::Lock, place, change);
        }
    }
}
