//! What runs in a pupil's browser as WebAssembly: making an input, judging an output and drawing a board.
//!
//! `odjudge site` writes each task's [`rules`] into a page, whose script passes them back with every request.

#[cfg(target_family = "wasm")]
mod exports;
#[cfg(any(target_family = "wasm", test))]
mod programs;
#[cfg(any(target_family = "wasm", test))]
mod request;
pub(crate) mod rules;
