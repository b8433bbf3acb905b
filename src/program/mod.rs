//! Organizers' programs: describing, building and running one.

pub(crate) mod build;
mod description;
mod runnable;

pub(crate) use description::{Build, Code, Companion, Limits, Program, SourceLanguage};
pub(crate) use runnable::{Argument, Invocation, Runnable};
