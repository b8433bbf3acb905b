//! What an input looks like, guessed from its text alone: its test cases, counts, lists and labels.
//!
//! Shrinking cuts an input along these guesses, `strength` edits it, and `verify` breaks it on purpose.
//! A guess may be wrong. The input that comes of it is then one that the validator refuses.

pub(crate) mod dimension;
mod guess;
mod infer;
pub(crate) mod layout;
pub(crate) mod lists;
pub(crate) mod measures;
pub(crate) mod text;
