//! A task folder that was made for another judge.

use jiff::SignedDuration;

use crate::base::Translated;
use crate::task::Subtask;
use crate::task::recipe::Recipe;

/// Such a folder, with what `tasks.toml` would otherwise say of it.
pub(crate) struct TaskFolder {
    pub(crate) recipe: Recipe,
    pub(crate) title: Option<Translated<String>>,
    /// Their ids run from 1.
    pub(crate) subtasks: Vec<Subtask>,
    /// How long an input from the server may be answered; `None` is for ever.
    pub(crate) input_validity: Option<SignedDuration>,
}
