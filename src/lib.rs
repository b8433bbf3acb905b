//! Generates, solves, checks and grades open-data programming tasks.
//!
//! The product is the `odjudge` command: programs drive it through its flags, exit codes and
//! JSON. The library exports only the entry point, because whatever is public is kept for ever.

// The WebAssembly module uses only a part of the core.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// In the order of the layers: each imports only from those above it. First the core, which needs no
// operating system.
mod base;

mod problems;

#[path = "../checkers/mod.rs"]
mod checkers;
#[path = "../generators/mod.rs"]
mod generators;
mod solvers;

mod drawings;
mod parts;

mod builtin;
mod judges;

#[cfg(any(feature = "site", target_family = "wasm"))]
mod wasm;

#[cfg(not(target_family = "wasm"))]
mod system;

#[cfg(not(target_family = "wasm"))]
mod people;

#[cfg(not(target_family = "wasm"))]
mod tables;

#[cfg(not(target_family = "wasm"))]
mod program;

#[cfg(not(target_family = "wasm"))]
mod task;

#[cfg(not(target_family = "wasm"))]
mod interop;

#[cfg(not(target_family = "wasm"))]
mod config;

#[cfg(not(target_family = "wasm"))]
mod export;

#[cfg(not(target_family = "wasm"))]
mod scoring;

#[cfg(not(target_family = "wasm"))]
mod test_set;

#[cfg(not(target_family = "wasm"))]
mod grading;

#[cfg(not(target_family = "wasm"))]
mod shape;

#[cfg(not(target_family = "wasm"))]
mod shrink;

#[cfg(not(target_family = "wasm"))]
mod run;

#[cfg(not(target_family = "wasm"))]
mod verify;

#[cfg(not(target_family = "wasm"))]
mod strength;

#[cfg(not(target_family = "wasm"))]
mod report;

#[cfg(all(feature = "site", not(target_family = "wasm")))]
mod site;

#[cfg(all(feature = "server", not(target_family = "wasm")))]
mod server;

#[cfg(not(target_family = "wasm"))]
mod cli;

/// Runs the command line with this process's arguments, and returns its exit code:
/// 0 when done, 1 when the finding is negative, 2 when the job could not be done.
#[cfg(not(target_family = "wasm"))]
pub fn main() -> std::process::ExitCode {
    base::parallel::enable(system::threads::has_spare_core);
    cli::main()
}

/// For the command's allocator: ends the process with an error and the exit code 2.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub fn out_of_memory() -> ! {
    cli::out_of_memory::exit()
}
