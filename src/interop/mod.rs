//! Other judges and their tools: their protocols, reading their task folders, and writing tasks for them.

pub(crate) mod content;
mod folder;
pub(crate) mod hook;
pub(crate) mod kattis;
pub(crate) mod pisek;
pub(crate) mod terry;
pub(crate) mod testlib;
#[cfg(test)]
mod tests;

pub(crate) use folder::TaskFolder;
