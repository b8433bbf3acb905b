//! How strong a task's tests are: whether a program that is proven wrong gets their points.

mod budget;
mod edits;
mod examination;
mod findings;
mod fuzzer;
mod guessable;
mod lexer;
mod limits;
mod mutation;
mod programs;
mod runner;
mod schedule;
mod schemata;
mod subject;
mod test_input;
mod witness;

use std::cmp::Reverse;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rayon::prelude::*;

use self::budget::Budget;
pub(crate) use self::budget::Step;
use self::edits::Dictionary;
use self::examination::{Examination, Observations};
pub(crate) use self::findings::{Kind, ProgramReport, Tally, TaskReport, Witness};
use self::fuzzer::Validators;
use self::limits::LimitCoverage;
use self::programs::Original;
use self::schedule::{Schedule, ScheduledSubtask, ScheduledTest};
use self::subject::Subject;
pub(crate) use self::test_input::{Place, contestant_of};
use self::witness::{FULL_EFFORT, SMALL_EFFORT, Witnesses};
use crate::base::{Error, Result, Seed};
use crate::task::Task;

/// What to examine, and how thoroughly.
pub(crate) struct Options<'a> {
    pub(crate) seed: &'a Seed,
    pub(crate) is_seed_secret: bool,
    pub(crate) seeds: u32,
    /// The subtasks to examine; all if it is empty.
    pub(crate) subtasks: &'a [u32],
    /// The file to mutate in place of the reference.
    pub(crate) source: Option<&'a Path>,
    /// `None` stands for the default of the source's language.
    pub(crate) most_mutants: Option<usize>,
    /// How many inputs beside the seeds' are searched for witnesses.
    pub(crate) tries: usize,
    pub(crate) budget: Duration,
    /// Is called with the step, how much of it is done, and its length.
    pub(crate) on_progress: &'a (dyn Fn(Step, usize, usize) + Sync),
}

/// Examines one task. If that fails, the report's `error` says why.
pub(crate) fn examine(task: &Task, options: &Options) -> TaskReport {
    let budget = Budget::start(options.budget);
    let failed = |error: Error| TaskReport { error: Some(error.to_string()), ..TaskReport::default() };
    let report = try_examine(task, options, &budget).unwrap_or_else(failed);
    TaskReport { id: task.info.id.clone(), spent: budget.spent(), cut_short: budget.cut_short(), ..report }
}

fn try_examine(task: &Task, options: &Options, budget: &Budget) -> Result<TaskReport> {
    let Options { seed, on_progress, .. } = *options;
    let schedule = &schedule(task, options)?;
    let original = Original::find(task, options.source, schedule)?;
    let subtasks = Vec::from_iter(schedule.subtasks.iter().map(|subtask| subtask.id));
    let validators = Validators { task, subtasks: &subtasks };

    let built = AtomicUsize::new(1);
    let on_built = |count| on_progress(Step::Building, built.fetch_add(1, Ordering::Relaxed), count);
    let (mutants, counts) = original.as_ref().map(|it| it.subjects(options.most_mutants, budget, &on_built)).unzip();
    let subjects = programs::declared(task).chain(mutants.into_iter().flatten()).collect();
    let source = original.as_ref().map(|original| &original.source);
    let mut examination = Examination {
        task,
        seed,
        schedule,
        validators,
        budget,
        on_progress,
        source,
        subjects,
        seen: Observations::default(),
        coverage: LimitCoverage::new(task, schedule),
    };

    examination.try_samples()?;
    examination.try_seeds(Step::SmallInputs)?;
    let constants = original.iter().flat_map(Original::constants);
    examination
        .search(options.tries, Dictionary::new(examination.coverage.hints(task).into_iter().chain(constants)))?;
    examination.confirm_hangs();
    examination.try_seeds(Step::LargeInputs)?;
    let mut witnesses = Witnesses::new(validators, budget);
    shrink_witnesses(&mut examination, &mut witnesses);
    examination.try_seeds(Step::Filling)?;

    let describe = |subject: &Subject| {
        let (full_points, seeds) = subject.full_points(schedule);
        ProgramReport {
            name: subject.name.clone(),
            kind: subject.kind,
            change: subject.change.clone(),
            seeds,
            full_points,
            untried_seeds: subject.untried_seeds(schedule),
            tallies: subject.tallies(schedule),
            witness: subject.witness.as_ref().map(|(case, why)| witnesses.describe(case, why, options.is_seed_secret)),
        }
    };
    let mut programs = Vec::from_iter(examination.subjects.iter().map(describe));
    programs.sort_by_cached_key(ProgramReport::rank);
    Ok(TaskReport {
        programs,
        mutants: counts,
        unreached: examination.coverage.unreached(schedule),
        guessable: examination.seen.answers.guessable(schedule),
        searched: examination.seen.searched,
        notes: programs::notes(task, original.as_ref()).chain(examination.notes()).collect(),
        subtasks: subtasks.clone(),
        ..TaskReport::default()
    })
}

/// Lists the inputs of the chosen subtasks. It generates each under the first seed, to learn its size.
fn schedule(task: &Task, options: &Options) -> Result<Schedule> {
    let chosen =
        task.info.subtasks.iter().filter(|it| options.subtasks.is_empty() || options.subtasks.contains(&it.id));
    let measure = |id| {
        let bytes = task.generate_unvalidated(id, options.seed)?.input().len();
        Ok(ScheduledTest { id, is_seeded: task.is_seeded(id)?, bytes })
    };
    let subtasks = chosen.map(|subtask| {
        let tests = Vec::from_par_iter(task.tests(subtask.id)?.into_par_iter().map(measure));
        Ok(ScheduledSubtask {
            id: subtask.id,
            max_points: subtask.max_points.clone(),
            tests: tests.into_iter().collect::<Result<_>>()?,
        })
    });
    Ok(Schedule { subtasks: subtasks.collect::<Result<_>>()?, seeds: options.seeds })
}

/// The more a program earns, the sooner and the longer its witness is shrunk.
fn shrink_witnesses(examination: &mut Examination, witnesses: &mut Witnesses) {
    let schedule = examination.schedule;
    let effort = |subject: &Subject| match subject.tallies(schedule).iter().any(|tally| tally.passed > 0) {
        _ if subject.kind == Kind::Source || !subject.full_points(schedule).0.is_empty() => FULL_EFFORT,
        has_passed if has_passed || subject.kind == Kind::Solution => SMALL_EFFORT,
        _ => 0,
    };
    let mut wrong = Vec::from_iter(examination.subjects.iter_mut().filter(|subject| subject.witness.is_some()));
    wrong.sort_by_cached_key(|subject| Reverse(effort(subject)));
    let count = wrong.len();
    for (done, subject) in wrong.into_iter().enumerate() {
        (examination.on_progress)(Step::Shrinking, done, count);
        witnesses.improve(subject, effort(subject));
    }
}
