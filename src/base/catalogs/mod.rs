//! The translations of messages, one file a language.

mod catalog;
mod czech;

pub(crate) use catalog::Catalog;
pub(crate) use czech::CZECH;
