//! Linux: Landlock guards files, signals and tracing, and a seccomp filter refuses the calls that it does not see.

mod filter;
mod launcher;
mod rules;

pub(super) use rules::support;
pub(crate) use rules::{Rules, open_beneath};
