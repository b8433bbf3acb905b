//! The translations of messages, one file a language.

pub(super) mod catalog;
pub(super) mod czech;
pub(super) mod english;
