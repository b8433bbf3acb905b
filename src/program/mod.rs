//! The one way to build and run anybody's program.

pub(crate) mod build;
mod description;
mod executable;
mod runnable;
mod scratch;

pub(crate) use description::{Build, Code, Companion, Program, PythonVersion, SourceLanguage};
pub(crate) use executable::{Executable, Execution};
pub(crate) use runnable::Runnable;
pub(crate) use scratch::{WorkingFolder, first_entry};

pub(crate) use crate::parts::{Argument, Invocation};
