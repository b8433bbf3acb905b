//! A task's known solutions, right and wrong.

use std::sync::Arc;

use super::traits::SolverPart;
use crate::base::{Expectation, Message, Points};

#[derive(Clone)]
pub(crate) struct Solution<S = Arc<dyn SolverPart>> {
    pub(crate) name: String,
    pub(crate) role: Role,
    pub(crate) solver: S,
    pub(crate) on_samples: Expectation,
    /// In the order of the task's subtasks.
    pub(crate) on_subtasks: Vec<Expectation>,
    /// The bounds that are declared for its points in the whole task.
    pub(crate) least_points: Option<Points>,
    pub(crate) most_points: Option<Points>,
    /// What an organizer's wrong solution does wrong, worded like a [`Mistake`].
    pub(crate) mistake: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Its output is the expected one.
    Reference,
    /// Right wherever it finishes in time.
    BruteForce,
    Other,
}

impl<S> Solution<S> {
    /// One that is declared to pass the samples if it passes every subtask.
    pub(crate) fn new(name: impl Into<String>, role: Role, solver: S, on_subtasks: Vec<Expectation>) -> Self {
        let on_samples = Expectation::PASSES.when(on_subtasks.iter().all(|expected| *expected == Expectation::PASSES));
        Self {
            name: name.into(),
            role,
            solver,
            on_samples,
            on_subtasks,
            least_points: None,
            most_points: None,
            mistake: None,
        }
    }

    /// The same declarations for another form of the solver.
    pub(crate) fn map<T>(self, convert: impl FnOnce(S) -> T) -> Solution<T> {
        let Self { name, role, solver, on_samples, on_subtasks, least_points, most_points, mistake } = self;
        Solution { name, role, solver: convert(solver), on_samples, on_subtasks, least_points, most_points, mistake }
    }
}

/// A common mistake, with a solver that makes it. An output that equals the solver's gets it as a hint.
#[derive(Clone)]
pub(crate) struct Mistake {
    /// Completes "this is what you would get if …".
    pub(crate) description: Message,
    pub(crate) solver: Arc<dyn SolverPart>,
}
