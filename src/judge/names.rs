//! Telling whose a folder, a file or a row is. Nothing is guessed: a name fits one person, or it is reported.

mod index;
mod people;
mod platform;

pub(crate) use index::Match;
pub(crate) use people::{Inexact, People, Remarks};
pub(crate) use platform::Download;
