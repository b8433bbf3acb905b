//! Judging contestants' files. The work goes input by input, so that each input is made and solved
//! once however many contestants share it, and only a few are in memory at a time.

mod copies;
mod fingerprint;
mod input;
mod memory;
mod other_inputs;
mod rejections;
mod swapped;
mod unit;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;

pub(super) use self::memory::Memory;
use self::other_inputs::Suspect;
use self::unit::{Attempt, Judged, Unit};
pub(super) use self::unit::{Entrant, Group};
use super::source::{Inputs, Source};
use crate::base::{Judgement, Message, Result, Verdict, fail, message};
use crate::scoring::{Records, Score, SubtaskScore, TaskScore, awaits_judge, best_output, worst_input};
use crate::system::file;
use crate::task::{Task, TestId};

/// Whether the likely mistakes are looked for, which takes time, and where they go.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hints {
    None,
    /// Into the judgements, with excerpts of the expected output.
    Local,
    /// Into each subtask's `advice`, and only those that show no expected value.
    Public,
}

/// A group's tests, by the task's index and the subtask's position. None were handed out where there are none.
type Tests = BTreeMap<(usize, usize), Result<Vec<TestId>>>;

/// The verdict on everybody's output to each input.
pub(super) struct Verdicts<'a> {
    tasks: &'a [Arc<Task>],
    groups: &'a [Group<'a>],
    /// For each group.
    tests: Vec<Tests>,
    /// In the order of those.
    judged: Vec<Judged<'a>>,
    pub(super) memory: &'a Memory,
}

impl<'a> Verdicts<'a> {
    /// Judges the outputs, and fails only on a damaged set. `progress` gets the number of all steps, each time that
    /// one is done.
    pub(super) fn judge(
        tasks: &'a [Arc<Task>],
        groups: &'a [Group<'a>],
        hints: Hints,
        memory: &'a Memory,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Result<Self> {
        let tests = groups.iter().map(|group| tests_of(tasks, &group.inputs)).collect::<Result<Vec<_>>>()?;
        let mut units = Vec::new();
        for (group, tests) in groups.iter().zip(&tests) {
            for (&(task, position), tests) in tests {
                let (task, subtask) = (&*tasks[task], &tasks[task].info.subtasks[position]);
                units.extend(tests.iter().flatten().map(|&test| Unit { group, task, subtask, test, memory }));
            }
        }
        let steps = units.iter().map(|unit| unit.group.entrants.len()).sum();
        let judge = |unit: Unit<'a>| unit.judge(hints != Hints::None, &|| progress(steps));
        // A single output is judged without starting the pool, which would take longer.
        let judged: Vec<_> = match units.iter().filter(|unit| unit.has_work()).count() {
            0 | 1 => units.into_iter().map(judge).collect(),
            _ => units.into_par_iter().with_max_len(1).map(judge).collect(),
        };
        let mut judged = choose_versions(judged.into_iter().collect::<Result<_>>()?);
        add_hints(&mut judged, hints);
        Ok(Self { tasks, groups, tests, judged, memory })
    }

    /// The tasks whose outputs may answer other inputs.
    pub(super) fn suspects(&self) -> Vec<Suspect<'_, 'a>> {
        other_inputs::suspects(&self.judged)
    }

    /// A warning if nearly all outputs are rejected.
    pub(super) fn rejections(&self, source: &Source) -> Option<Message> {
        rejections::warning(&self.judged, source)
    }

    /// Notes on outputs that seem to be somebody else's.
    pub(super) fn copies(&self) -> Vec<String> {
        let is_class = self.groups.iter().flat_map(|group| &group.entrants).nth(1).is_some();
        if is_class { copies::notes(&self.judged) } else { Vec::new() }
    }

    /// The ids of the tasks whose stored answers are no longer those of their programs.
    pub(super) fn stale_tasks(&self) -> BTreeSet<&'a str> {
        self.judged.iter().filter(|one| one.has_stale_answer).map(|one| one.unit.task_id()).collect()
    }

    /// In the order of the groups and their entrants.
    pub(super) fn into_scores(mut self) -> Vec<Score> {
        let judged = std::mem::take(&mut self.judged).into_iter();
        let mut judged = judged.map(|one| one.attempts.into_iter().map(|attempt| attempt.score));
        let mut scores = Vec::new();
        for (group, tests) in self.groups.iter().zip(&self.tests) {
            let mut by_unit = Vec::from_iter(judged.by_ref().take(tests.values().flatten().map(Vec::len).sum()));
            for entrant in &group.entrants {
                scores.push(self.sum_up(entrant, tests, &mut by_unit.iter_mut().filter_map(Iterator::next)));
            }
        }
        scores
    }

    /// `judged` comes in the order of `tests`.
    fn sum_up(&self, entrant: &Entrant, tests: &Tests, judged: &mut dyn Iterator<Item = SubtaskScore>) -> Score {
        let tasks = self.tasks.iter().enumerate().map(|(index, task)| {
            let subtasks =
                task.info.subtasks.iter().enumerate().map(|(position, subtask)| match &tests[&(index, position)] {
                    Ok(tests) if tests.is_empty() => {
                        let has_output =
                            entrant.submission.iter().any(|it| it.found().any(|(id, _)| id == task.info.id));
                        let cause = message!("no input of this task was handed out to this contestant");
                        SubtaskScore {
                            is_undecided: has_output,
                            ..SubtaskScore::new(subtask, Judgement::rejected(Verdict::Missing, cause))
                        }
                    }
                    Ok(tests) => worst_input(subtask, tests.iter().copied().zip(&mut *judged).collect()),
                    Err(error) => SubtaskScore::new(subtask, Judgement::judge_error(error)),
                });
            TaskScore::new(&task.info, subtasks.collect())
        });
        let why_unused = |id: &str, test: TestId| {
            let Some(index) = self.tasks.iter().position(|task| task.info.id == id) else {
                return Some(message!("{id} is not among the tasks being scored", id));
            };
            match self.tasks[index].info.position(test.subtask).map(|position| &tests[&(index, position)]) {
                // The subtask's own row says so.
                _ if self.tasks[index].info.is_void(test.subtask) => None,
                Err(error) => Some(error.into()),
                Ok(Ok(tests)) if !tests.contains(&test) => {
                    Some(message!("{id} has no input {test}", id, test = test.to_string()))
                }
                Ok(_) => None,
            }
        };
        let warnings = match entrant.submission {
            Ok(submission) => submission.warnings(why_unused),
            Err(unreadable) => vec![unreadable.cause().clone()],
        };
        Score { tasks: tasks.collect(), warnings }
    }
}

fn tests_of(tasks: &[Arc<Task>], inputs: &Inputs) -> Result<Tests> {
    let mut tests = Tests::new();
    for (index, task) in tasks.iter().enumerate() {
        let id = &task.info.id;
        for (position, subtask) in task.info.subtasks.iter().map(|subtask| subtask.id).enumerate() {
            let listed = match inputs {
                Inputs::Set(set) => {
                    let stored: Vec<_> = set.tests(id).filter(|test| test.subtask == subtask).collect();
                    // Somebody who has joined late lacks whole tasks.
                    if stored.is_empty() && set.has_task(id) {
                        let folder = file::name(&set.folder);
                        fail!(
                            "the test set {folder} has no input for subtask {subtask} of {id}; generate it again, or \
                             give the --tasks that it was made with"
                        );
                    }
                    Ok(stored)
                }
                _ => task.tests(subtask),
            };
            tests.insert((index, position), listed);
        }
    }
    Ok(tests)
}

fn add_hints(judged: &mut [Judged], hints: Hints) {
    if hints == Hints::None {
        return;
    }
    for ((unit, entrant), advice) in swapped::advice(judged) {
        let score = &mut judged[unit].attempts[entrant].score;
        match hints {
            Hints::Public => score.advice.push(advice),
            _ => score.judgement = score.judgement.clone().suggesting(advice),
        }
    }
    for attempt in judged.iter_mut().flat_map(|one| &mut one.attempts).filter(|_| hints == Hints::Public) {
        let SubtaskScore { judgement, advice, .. } = &mut attempt.score;
        let likeliest = std::mem::take(&mut judgement.mistakes).into_iter().next();
        advice.extend(likeliest.map(|mistake| message!("this is what you would get if {mistake}", mistake)));
        advice.extend(judgement.hint.take().filter(|hint| !hint.to_string().contains('\n')));
    }
}

/// Measures each value against the best on its input, and then keeps each entrant's best version.
fn choose_versions<'a>(mut judged: Vec<Judged<'a, Vec<Attempt<'a>>>>) -> Vec<Judged<'a>> {
    let is_shared_race = |unit: &Unit| unit.task.info.objective.is_some() && !unit.is_personal();
    let mut records = Records::default();
    for Judged { unit, attempts, .. } in judged.iter().filter(|one| is_shared_race(&one.unit)) {
        for Attempt { score, .. } in attempts.iter().flatten() {
            records.enter(unit.task_id(), unit.test, &score.judgement, score.late_share.as_ref());
        }
    }
    for Judged { unit, attempts, .. } in judged.iter_mut().filter(|one| is_shared_race(&one.unit)) {
        attempts.iter_mut().flatten().for_each(|it| records.rescale(&unit.task.info, unit.test, &mut it.score));
    }
    let choose = |mut versions: Vec<Attempt<'a>>| {
        let best = best_output(versions.iter().map(|attempt| &attempt.score));
        let failed = versions.iter().position(|attempt| attempt.score.judgement.verdict == Verdict::JudgeError);
        let failed = failed.filter(|_| awaits_judge(versions.iter().map(|attempt| &attempt.score)));
        versions.swap_remove(failed.unwrap_or(best))
    };
    let chosen = |Judged { unit, answer, has_stale_answer, attempts }: Judged<'a, Vec<Attempt<'a>>>| Judged {
        unit,
        answer,
        has_stale_answer,
        attempts: attempts.into_iter().map(choose).collect(),
    };
    judged.into_iter().map(chosen).collect()
}
