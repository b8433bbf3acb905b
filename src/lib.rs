//! Generates, solves, checks and grades open-data programming tasks.
//!
//! The product is the `odjudge` command: programs drive it through its flags, exit codes and
//! JSON. The library exports only the entry point, because whatever is public is kept for ever.

// In the order of the layers: each imports only from those above it.
mod base;

mod problems;

#[path = "../checkers/mod.rs"]
mod checkers;
#[path = "../generators/mod.rs"]
mod generators;
mod solvers;

mod builtin;
mod config;
mod process;

mod task;

mod scoring;

mod judge;

mod report;

#[cfg(feature = "server")]
mod server;

mod cli;

/// Runs the command line with this process's arguments, and returns its exit code:
/// 0 when done, 1 when the finding is negative, 2 when the job could not be done.
pub fn main() -> std::process::ExitCode {
    base::parallel::enable(base::threads::has_spare_core);
    cli::main()
}
