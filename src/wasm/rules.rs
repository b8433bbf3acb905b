//! What the module has to know of a task. The page keeps each as JSON text and never reads it, since a
//! JavaScript number cannot hold a limit such as 10¹⁸ + 1.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::base::objective::Objective;
use crate::base::{Language, Params};
use crate::checkers::stock::Stock;
use crate::parts::TextFormat;

/// How one subtask's inputs are made.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Generating {
    pub(crate) built_in: String,
    /// The task's id, which goes into the seed.
    pub(crate) task: String,
    pub(crate) subtask: u32,
    pub(crate) version: u32,
    pub(crate) params: Params,
}

/// How a task's outputs are judged.
#[derive(Serialize, Deserialize)]
pub(crate) enum Checking {
    /// By the checker of the built-in task of this name.
    BuiltIn(String),
    Stock(Stock, TextFormat),
    /// By the organizer's judge, which the page runs.
    Judge(Calling),
}

/// How an organizer's judge or picture is called on the inputs of one subtask.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Calling {
    /// A picture has none.
    pub(crate) protocol: Option<String>,
    pub(crate) subtask: u32,
    /// Exact.
    pub(crate) points: String,
    pub(crate) objective: Option<Objective>,
    /// The organizer's, in which only the files are still placeholders.
    pub(crate) args: Option<Vec<String>>,
    pub(crate) asks_for_group: bool,
}

/// An object with a value under each language's code, so that the page changes its language without asking again.
pub(crate) fn in_each_language<T: Into<Value>>(value: impl Fn(Language) -> T) -> Value {
    Map::from_iter(Language::ALL.map(|language| (language.code().to_owned(), value(language).into()))).into()
}
