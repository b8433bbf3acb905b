//! Making an input smaller for as long as something still fails on it.
//!
//! A built-in format knows its own cuts. Any other input is cut as text, by guesses about its
//! structure, and the task's validator says which results are inputs.

mod ahead;
mod cut;
mod dimension;
mod guess;
mod infer;
pub(super) mod layout;
mod reduce;
mod search;
#[cfg(test)]
mod tests;
pub(super) mod text;
mod values;

use std::collections::HashSet;
use std::time::{Duration, Instant};

pub(crate) use self::ahead::ahead;
use self::search::{Outcome, Search, Valid};
use crate::base::Result;
use crate::task::{Instance, Origin, Task};

/// How many runs it counts as when one of the task's own programs hangs on a cut input.
const HANG_EFFORT: u64 = 50;

/// An input with its bytes.
pub(crate) struct Candidate {
    pub(crate) instance: Instance,
    pub(crate) input: Vec<u8>,
}

impl Candidate {
    pub(crate) fn new(instance: Instance) -> Self {
        Self { input: instance.input().into_owned(), instance }
    }

    pub(crate) fn hash(&self) -> blake3::Hash {
        blake3::hash(&self.input)
    }
}

/// What trying one candidate showed. The `effort` is 1 for an ordinary run of a program.
pub(crate) struct Tried<F> {
    pub(crate) failure: Option<F>,
    pub(crate) effort: u64,
}

/// The result of shrinking.
pub(crate) struct Shrunk<F> {
    /// The smallest failing input; `None` if nothing smaller fails.
    pub(crate) smallest: Option<(Candidate, F)>,
    /// False if the effort ran out first, or nothing could be tried.
    pub(crate) is_complete: bool,
    pub(crate) obstacle: Option<Obstacle>,
}

/// Why a task's inputs cannot be cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Obstacle {
    NoValidator,
    /// Judging may depend on the generator's seed, which a cut input does not have.
    NeedsSeed,
}

/// Cuts down `start` for as long as `attempt` finds a failure, and the effort lasts. Every input that
/// `attempt` gets is valid, and some of them are tried at once.
pub(crate) fn shrink<F: Send>(
    task: &Task,
    start: &Candidate,
    effort: u64,
    attempt: impl Fn(&Candidate) -> Result<Tried<F>> + Sync,
) -> Result<Shrunk<F>> {
    if task.format.is_some() {
        return by_format(task, start, effort, attempt);
    }
    match Cutter::new(task, start) {
        Ok(cutter) => cutter.shrink(effort, attempt),
        Err(obstacle) => Ok(Shrunk { smallest: None, is_complete: false, obstacle: Some(obstacle) }),
    }
}

/// Takes the first of the format's cuts that still fails, again and again, until there is none.
fn by_format<F: Send>(
    task: &Task,
    start: &Candidate,
    mut effort_left: u64,
    attempt: impl Fn(&Candidate) -> Result<Tried<F>> + Sync,
) -> Result<Shrunk<F>> {
    let mut smallest: Option<(Candidate, F)> = None;
    let mut tried = HashSet::from([start.hash()]);
    // The cuts before the one that last worked mostly fail again, so they wait for the next round.
    let mut skipped = 0;
    loop {
        let current = smallest.as_ref().map_or(start, |(candidate, _)| candidate);
        let mut seen = tried.clone();
        let candidates = task.shrink(&current.instance).map(Candidate::new).enumerate().skip(skipped);
        let fresh = candidates.filter(|(_, smaller)| seen.insert(smaller.hash()));
        let mut found = None;
        for outcome in ahead(fresh, |(index, smaller)| attempt(&smaller).map(|tried| (index, tried, smaller))) {
            let (index, Tried { failure, effort }, smaller) = outcome?;
            tried.insert(smaller.hash());
            effort_left = effort_left.saturating_sub(effort);
            found = failure.map(|failure| (index, (smaller, failure)));
            if found.is_some() || effort_left == 0 {
                break;
            }
        }
        let is_complete = found.is_none() && skipped == 0;
        skipped = found.as_ref().map_or(0, |(index, _)| *index);
        smallest = found.map(|(_, smaller)| smaller).or(smallest);
        if is_complete || effort_left == 0 {
            return Ok(Shrunk { smallest, is_complete: effort_left > 0, obstacle: None });
        }
    }
}

/// Turns cut texts into inputs of an organizer's task.
struct Cutter<'a> {
    task: &'a Task,
    start: Valid,
    /// Those whose inputs the validator checks, the last and widest first.
    subtasks: Vec<u32>,
    /// Whether the task knows a right output of the start, and so should of every cut.
    is_solved: bool,
    /// For each of the task's own programs on a cut input.
    time_limit: Duration,
}

impl<'a> Cutter<'a> {
    /// Tries the task's programs on the start as they will get its cuts, with no seed.
    fn new(task: &'a Task, start: &Candidate) -> Result<Self, Obstacle> {
        let subtasks = task.info.subtasks.iter().rev().map(|subtask| subtask.id);
        let subtasks = Vec::from_iter(subtasks.filter(|&id| task.has_validator(Some(id))));
        let widest = *subtasks.first().ok_or(Obstacle::NoValidator)?;
        let subtask = start.instance.origin.subtask.filter(|id| subtasks.contains(id)).unwrap_or(widest);

        let began = Instant::now();
        let seedless = task.throwaway(&start.input, [subtask], Duration::MAX);
        let answer = start.instance.answer().ok();
        let is_judged_alike = match (&seedless, &answer) {
            (Some(seedless), Some(answer)) => {
                seedless.check(answer).is_accepted()
                    && seedless.answer().is_ok_and(|own| own == *answer || start.instance.check(&own).is_accepted())
            }
            _ => !task.tells_judge_the_seed(),
        };
        let is_blind = task.recipe.judge().is_some_and(|judge| !judge.needs_input && !judge.needs_answer);
        if start.instance.origin.generator_seed.is_some()
            && (!is_judged_alike || is_blind && task.tells_judge_the_seed())
        {
            return Err(Obstacle::NeedsSeed);
        }
        let time_limit = Duration::from_secs(1) + 3 * began.elapsed();
        let start = Valid { input: start.input.clone(), subtask };
        Ok(Self { task, start, subtasks, is_solved: answer.is_some(), time_limit })
    }

    fn shrink<F: Send>(
        self,
        effort: u64,
        attempt: impl Fn(&Candidate) -> Result<Tried<F>> + Sync,
    ) -> Result<Shrunk<F>> {
        let test = |text: &[u8], best: &Valid| self.test(text, best, &attempt);
        let mut search = Search::new(self.start.clone(), effort, &test);
        reduce::reduce(&mut search);
        let is_complete = !search.is_over();
        let Search { best: Valid { input, subtask }, failure, error, .. } = search;
        error.map_or(Ok(()), Err)?;
        let open =
            |failure| self.task.open(&input, Origin::of_subtask(Some(subtask))).map(|it| (Candidate::new(it), failure));
        Ok(Shrunk { smallest: failure.map(open).transpose()?, is_complete, obstacle: None })
    }

    fn test<F>(
        &self,
        text: &[u8],
        best: &Valid,
        attempt: impl Fn(&Candidate) -> Result<Tried<F>>,
    ) -> Result<Outcome<F>> {
        // Each subtask costs a run of the validator, so only a bold cut may move to any of them.
        let is_bold = text.len() < best.input.len() - best.input.len() / 4;
        let others = self.subtasks.iter().copied().take(if is_bold { usize::MAX } else { 1 });
        let subtasks = std::iter::once(best.subtask).chain(others.filter(|&id| id != best.subtask));
        let began = Instant::now();
        let refused = || {
            if began.elapsed() < self.time_limit { Outcome::Refused } else { Outcome::Passed { effort: HANG_EFFORT } }
        };
        let Some(instance) = self.task.throwaway(text, subtasks, self.time_limit) else { return Ok(refused()) };
        if self.is_solved && instance.answer().is_err() {
            return Ok(refused());
        }
        let candidate = Candidate::new(instance);
        let Tried { failure, effort } = attempt(&candidate)?;
        // A judge that rejects the right output too has not understood the input.
        let Candidate { instance, .. } = candidate;
        let is_fair = || !self.is_solved || instance.answer().is_ok_and(|answer| instance.check(&answer).is_accepted());
        Ok(match failure.filter(|_| is_fair()) {
            Some(failure) => {
                Outcome::Failed { effort, subtask: instance.origin.subtask.unwrap_or(best.subtask), failure }
            }
            None => Outcome::Passed { effort },
        })
    }
}
