//! Telling whose a folder, a file or a row is. Nothing is guessed: a name fits one person, or it is reported.

mod index;
mod list;
mod platform;
mod teams;
mod vocabulary;

pub(crate) use index::{Match, sorted_parts};
pub(crate) use list::{Inexact, People, Remarks};
pub(crate) use platform::Download;
