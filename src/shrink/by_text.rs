//! Shrinking an organizer's input as text, with the task's own programs to say which cuts are inputs.

use std::time::{Duration, Instant};

use super::candidate::{Candidate, Obstacle, Shrunk, Tried};
use super::passes::reduce;
use super::reducer::{Best, Reducer, Trial};
use crate::base::Result;
use crate::task::{Origin, Task};

/// How many runs it counts as when one of the task's own programs hangs on a cut input.
const HANG_EFFORT: u64 = 50;

pub(super) fn shrink<F: Send>(
    task: &Task,
    start: &Candidate,
    effort: u64,
    attempt: impl Fn(&Candidate) -> Result<Tried<F>> + Sync,
) -> Result<Shrunk<F>> {
    let (screening, subtask) = match Screening::new(task, start) {
        Ok(ready) => ready,
        Err(obstacle) => return Ok(Shrunk { smallest: None, is_complete: false, obstacle: Some(obstacle) }),
    };
    let test = |text: &[u8], best: &Best| screening.test(text, best, &attempt);
    let mut reducer = Reducer::new(start.input.clone(), subtask, effort, &test);
    reduce(&mut reducer);
    let is_complete = !reducer.is_over();
    let Reducer { best, failure, error, .. } = reducer;
    error.map_or(Ok(()), Err)?;
    let open = |failure| {
        task.open(&best.input, Origin::of_subtask(Some(best.subtask))).map(|it| (Candidate::new(it), failure))
    };
    Ok(Shrunk { smallest: failure.map(open).transpose()?, is_complete, obstacle: None })
}

/// Decides which cut texts are inputs of the task.
struct Screening<'a> {
    task: &'a Task,
    /// The subtasks that have a validator. The last comes first, as it mostly has the widest limits.
    subtasks: Vec<u32>,
    /// Whether the task has an answer to the first input. If so, a cut input must have one too.
    is_solved: bool,
    /// How long each of the task's own programs may take on a cut input.
    time_limit: Duration,
}

impl<'a> Screening<'a> {
    /// Checks that the task can judge the first input with no seed and no stored answer, since a cut
    /// input has neither. Also returns a subtask for which the first input is valid.
    fn new(task: &'a Task, start: &Candidate) -> Result<(Self, u32), Obstacle> {
        let subtasks = task.info.subtasks.iter().rev().map(|subtask| subtask.id);
        let subtasks = Vec::from_iter(subtasks.filter(|&id| task.has_validator(Some(id))));
        let widest = *subtasks.first().ok_or(Obstacle::NoValidator)?;
        let Origin { subtask, generator_seed, .. } = start.instance.origin;
        let answer = start.instance.answer().ok();

        let began = Instant::now();
        let bare = task.throwaway(&start.input, subtask.into_iter().chain(subtasks.clone()), Duration::MAX);
        let is_judged_alike = match bare.as_ref().zip(answer.as_ref()) {
            Some((bare, answer)) => match bare.answer() {
                Ok(own) => {
                    bare.check(answer).is_accepted() && (own == *answer || start.instance.check(&own).is_accepted())
                }
                Err(_) if task.judging.solutions.is_empty() => return Err(Obstacle::NoReference),
                Err(_) => false,
            },
            None => !task.tells_judge_the_seed(),
        };
        let is_blind = task.recipe.judge().is_some_and(|judge| !judge.needs_input && !judge.needs_answer);
        if generator_seed.is_some() && !is_judged_alike || is_blind && task.tells_judge_the_seed() {
            return Err(Obstacle::NeedsSeed);
        }
        let time_limit = Duration::from_secs(1) + 3 * began.elapsed();
        let subtask = bare.and_then(|bare| bare.origin.subtask).unwrap_or(widest);
        Ok((Self { task, subtasks, is_solved: answer.is_some(), time_limit }, subtask))
    }

    fn test<F>(&self, text: &[u8], best: &Best, attempt: impl Fn(&Candidate) -> Result<Tried<F>>) -> Result<Trial<F>> {
        // Each subtask costs a run of the validator, so all of them are tried only after a large cut.
        let is_large_cut = text.len() < best.input.len() - best.input.len() / 4;
        let others = if best.keeps_subtask {
            0
        } else if is_large_cut {
            usize::MAX
        } else {
            1
        };
        let others = self.subtasks.iter().copied().take(others).filter(|&id| id != best.subtask);
        let began = Instant::now();
        let instance = self.task.throwaway(text, std::iter::once(best.subtask).chain(others), self.time_limit);
        let Some(instance) = instance.filter(|instance| !self.is_solved || instance.answer().is_ok()) else {
            let has_hung = began.elapsed() >= self.time_limit;
            return Ok(if has_hung { Trial::Passed { effort: HANG_EFFORT } } else { Trial::Refused });
        };
        let subtask = instance.origin.subtask.unwrap_or(best.subtask);
        let Tried { failure, effort } = attempt(&Candidate::new(instance))?;
        Ok(failure.map_or(Trial::Passed { effort }, |failure| Trial::Failed { effort, subtask, failure }))
    }
}
