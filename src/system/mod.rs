//! Everything that needs an operating system: files, mapping, threads, processes, the sandbox and the cache.
//! All platform code lives here.

pub(crate) mod cache;
pub(crate) mod disk;
mod entropy;
pub(crate) mod file;
pub(crate) mod mapped;
#[cfg(feature = "server")]
pub(crate) mod open_files;
pub(crate) mod process;
pub(crate) mod sandbox;
pub(crate) mod save;
pub(crate) mod staging;
pub(crate) mod stamp;
pub(crate) mod threads;
