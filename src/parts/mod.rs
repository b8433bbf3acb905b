//! What a task is made of, and judging one input with those parts. Built-in code and organizers'
//! programs implement the same traits, so all that is above this layer is written once.

mod data;
mod instance;
mod invocation;
pub(crate) mod picture;
mod solution;
mod stock;
mod test_id;
pub(crate) mod text;
mod traits;

pub(crate) use data::{Data, Parsed, Value};
pub(crate) use instance::{Instance, Judging};
pub(crate) use invocation::{Argument, Invocation};
pub(crate) use solution::{Mistake, Role, Solution};
pub(crate) use stock::{StockChecker, check_text};
pub(crate) use test_id::{Origin, SAMPLES, TestId};
pub(crate) use text::TextFormat;
pub(crate) use traits::{
    CheckerPart, FormatPart, Generated, GeneratorPart, Question, Run, Setting, SolverPart, ValidatorPart, Validity,
};
