//! A task folder that was made for another judge.

use jiff::SignedDuration;

use crate::base::Points;
use crate::task::recipe::Recipe;

/// Such a folder, with what `tasks.toml` would otherwise say of it.
pub(crate) struct TaskFolder {
    pub(crate) recipe: Recipe,
    pub(crate) title: Option<String>,
    /// Of each subtask. Their ids run from 1.
    pub(crate) points: Vec<Points>,
    /// How long an input from the server may be answered; `None` is for ever.
    pub(crate) input_validity: Option<SignedDuration>,
}
