//! The practice site: a folder of static files, in which [`practice`](crate::wasm) runs as WebAssembly.
//!
//! Nothing here is handed the contest's seed, so nothing made from it can get out.

mod folder;
mod inputs;
pub(crate) mod leaflet;
mod module;
mod page;
mod pyodide;
mod python;

pub(crate) use page::{Site, write};
