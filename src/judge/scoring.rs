//! Judging contestants' files. The work goes input by input, so that each input is made and solved
//! once however many contestants share it, and only a few are in memory at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::rejections::Rejections;
use super::submission::{Submission, Unreadable};
use super::test_set::TestSet;
use crate::base::{Error, Judgement, Message, Result, Seed, Verdict, fail, message};
use crate::scoring::{Score, SubtaskScore, TaskScore, score_subtask};
use crate::system::file;
use crate::task::{Instance, Task, TestId};

#[derive(Clone)]
pub(crate) enum Inputs<'a> {
    Seed(Seed),
    Set(&'a TestSet),
    /// The organizer's fault, and so a judge error for each output.
    Unavailable(Error),
}

/// Contestants who were given the same inputs.
pub(crate) struct Group<'a> {
    pub(crate) inputs: Inputs<'a>,
    pub(crate) submissions: Vec<&'a Result<Submission, Unreadable>>,
}

pub(crate) struct Scoring<'a> {
    pub(crate) tasks: &'a [Arc<Task>],
    pub(crate) with_hints: bool,
    /// Gets the number of all steps, each time that one is done.
    pub(crate) progress: &'a (dyn Fn(usize) + Sync),
}

/// One input of one group.
struct Unit<'a> {
    group: &'a Group<'a>,
    task: &'a Task,
    test: TestId,
}

/// A group's tests, by the task's index and the subtask's id.
type Tests = BTreeMap<(usize, u32), Result<Vec<TestId>>>;

impl Scoring<'_> {
    /// The scores in the order of the groups and their submissions. Fails only on a damaged set.
    pub(crate) fn score(&self, groups: &[Group]) -> Result<(Vec<Score>, Rejections)> {
        let tests = groups.iter().map(|group| self.tests_of(group)).collect::<Result<Vec<_>>>()?;
        let mut units = Vec::new();
        for (group, tests) in groups.iter().zip(&tests) {
            for (&(task, _), tests) in tests {
                units.extend(tests.iter().flatten().map(|&test| Unit { group, task: &self.tasks[task], test }));
            }
        }
        let steps = units.iter().map(|unit| unit.group.submissions.len()).sum();
        let judge = |unit: &Unit| self.judge(unit, steps);
        // A single output is judged without starting the pool, which would take longer.
        let mut judged: Vec<_> = if units.iter().filter(|unit| unit.has_work()).count() > 1 {
            units.par_iter().with_max_len(1).map(judge).collect::<Vec<_>>().into_iter().collect::<Result<_>>()?
        } else {
            units.iter().map(judge).collect::<Result<_>>()?
        };
        if self.with_hints {
            notice_swapped_files(&units, &mut judged);
        }

        let mut rejections = Rejections::default();
        for (unit, judgements) in units.iter().zip(&judged) {
            for (submission, judgement) in unit.group.submissions.iter().zip(judgements) {
                if submission.as_ref().is_ok_and(|submission| submission.was_read(unit.task_id(), unit.test)) {
                    rejections.count(unit.task_id(), unit.test, judgement.verdict);
                }
            }
        }

        let mut judged = judged.into_iter();
        let mut scores = Vec::new();
        for (group, tests) in groups.iter().zip(&tests) {
            let unit_count = tests.values().flatten().map(Vec::len).sum();
            let mut by_unit: Vec<_> = judged.by_ref().take(unit_count).map(Vec::into_iter).collect();
            for submission in &group.submissions {
                scores.push(self.sum_up(submission, tests, &mut by_unit.iter_mut().filter_map(Iterator::next)));
            }
        }
        Ok((scores, rejections))
    }

    fn tests_of(&self, group: &Group) -> Result<Tests> {
        let mut tests = Tests::new();
        for (index, task) in self.tasks.iter().enumerate() {
            let id = &task.info.id;
            for subtask in task.info.subtasks.iter().map(|subtask| subtask.id) {
                let listed = match &group.inputs {
                    Inputs::Set(set) => {
                        let stored: Vec<_> = set.tests(id).filter(|test| test.subtask == subtask).collect();
                        if stored.is_empty() {
                            let folder = file::name(&set.folder);
                            fail!(
                                "the test set {folder} has no input for subtask {subtask} of {id}; generate it again, or give the --tasks that it was made with"
                            );
                        }
                        Ok(stored)
                    }
                    _ => task.tests(subtask),
                };
                tests.insert((index, subtask), listed);
            }
        }
        Ok(tests)
    }

    /// One judgement for each of the group's submissions.
    fn judge(&self, unit: &Unit, steps: usize) -> Result<Vec<Judgement>> {
        let instance = if unit.has_outputs() { Some(unit.load()?) } else { None };
        if let (None, Inputs::Set(set)) = (&instance, &unit.group.inputs) {
            set.check_files(unit.task_id(), unit.test)?;
        }
        let judge_one = |submission: &&Result<Submission, Unreadable>| {
            let judgement = match (unit.output_of(submission), &instance) {
                (Err(judgement), _) => judgement,
                (Ok(output), Some(Ok(instance))) if self.with_hints => instance.check_with_hints(&output),
                (Ok(output), Some(Ok(instance))) => instance.check(&output),
                (Ok(_), Some(Err(error))) => Judgement::judge_error(error),
                (Ok(_), None) => Judgement::judge_error("the input was not loaded"),
            };
            (self.progress)(steps);
            judgement
        };
        Ok(match &unit.group.submissions[..] {
            [only] => vec![judge_one(only)],
            several => several.par_iter().map(judge_one).collect(),
        })
    }

    /// `judged` comes in the order of `tests`.
    fn sum_up(
        &self,
        submission: &Result<Submission, Unreadable>,
        tests: &Tests,
        judged: &mut dyn Iterator<Item = Judgement>,
    ) -> Score {
        let mut by_subtask: BTreeMap<_, _> = BTreeMap::new();
        for (key, tests) in tests {
            by_subtask.insert(*key, tests.as_ref().map(|tests| tests.iter().copied().zip(&mut *judged).collect()));
        }
        let tasks = self.tasks.iter().enumerate().map(|(index, task)| {
            let subtasks = task.info.subtasks.iter();
            let subtasks = subtasks.filter_map(|subtask| {
                Some(match by_subtask.remove(&(index, subtask.id))? {
                    Ok(judged) => score_subtask(subtask, judged),
                    Err(error) => SubtaskScore::new(subtask, Judgement::judge_error(error)),
                })
            });
            TaskScore::new(&task.info, subtasks.collect())
        });
        let why_unused = |id: &str, test: TestId| match self.tasks.iter().position(|task| task.info.id == id) {
            None => Some(message!("{id} is not among the tasks being scored", id)),
            Some(index) if self.tasks[index].info.is_void(test.subtask) => None,
            Some(index) => match tests.get(&(index, test.subtask)) {
                None => self.tasks[index].info.subtask(test.subtask).err().map(Message::from),
                Some(Ok(tests)) if !tests.contains(&test) => {
                    Some(message!("{id} has no input {test}", id, test = test.to_string()))
                }
                Some(_) => None,
            },
        };
        let warnings = match submission {
            Ok(submission) => submission.warnings(why_unused),
            Err(unreadable) => vec![unreadable.cause().clone()],
        };
        Score { tasks: tasks.collect(), warnings }
    }
}

impl Unit<'_> {
    fn task_id(&self) -> &str {
        &self.task.info.id
    }

    fn has_outputs(&self) -> bool {
        self.group.submissions.iter().copied().flatten().any(|submission| submission.has(self.task_id(), self.test))
    }

    fn has_work(&self) -> bool {
        matches!(self.group.inputs, Inputs::Set(_)) || self.has_outputs()
    }

    fn output_of(&self, submission: &Result<Submission, Unreadable>) -> Result<file::Contents, Judgement> {
        submission.as_ref().map_err(Unreadable::judgement)?.output(self.task_id(), self.test)
    }

    /// The outer error is a damaged set, which stops all scoring. The inner one is a judge error.
    fn load(&self) -> Result<Result<Instance>> {
        match &self.group.inputs {
            Inputs::Seed(seed) => Ok(self.task.generate(self.test, seed)),
            Inputs::Set(set) => set.load(self.task, self.test),
            Inputs::Unavailable(error) => Ok(Err(error.clone())),
        }
    }
}

/// Tries each rejected output on the other inputs of its task.
fn notice_swapped_files(units: &[Unit], judged: &mut [Vec<Judgement>]) {
    let rejected: Vec<_> = (0..units.len())
        .flat_map(|unit| (0..judged[unit].len()).map(move |member| (unit, member)))
        .filter(|&(unit, member)| matches!(judged[unit][member].verdict, Verdict::Wrong | Verdict::Malformed))
        .collect();
    if rejected.is_empty() {
        return;
    }
    let answered_by_others = |other: &Unit| {
        let mut instance = None;
        let mut fits = |&(unit, member): &(usize, usize)| {
            let unit: &Unit = &units[unit];
            let is_sibling =
                std::ptr::eq(unit.group, other.group) && unit.task_id() == other.task_id() && unit.test != other.test;
            let Some(output) = is_sibling.then(|| unit.output_of(unit.group.submissions[member]).ok()).flatten() else {
                return false;
            };
            let instance = instance.get_or_insert_with(|| other.load().flatten());
            instance.as_ref().is_ok_and(|instance| instance.check(&output).is_accepted())
        };
        rejected.iter().filter(|place| fits(place)).map(|&place| (place, other.test)).collect::<Vec<_>>()
    };
    let found: Vec<_> = units.par_iter().with_max_len(1).flat_map_iter(answered_by_others).collect();
    for ((unit, member), test) in found.into_iter().rev().collect::<BTreeMap<_, _>>() {
        let advice = match test.part {
            1 => message!("this is the answer to subtask {id}; are the files mixed up?", id = test.subtask),
            _ => message!("this is the answer to {input}; are the files mixed up?", input = format!("{test}.in")),
        };
        judged[unit][member] = judged[unit][member].clone().suggesting(advice);
    }
}
