//! What one program may reach, as plain data.

use std::collections::BTreeSet;
use std::path::PathBuf;

/// All that a program may reach besides its scratch folder. No path leads through a link.
#[derive(Clone, Default)]
pub(crate) struct Sandbox {
    /// The task's files that it may read and run. A folder stands for all that is in it.
    pub(crate) files: BTreeSet<PathBuf>,
    /// The same for the system, the toolchains and the program's own build.
    pub(crate) tools: BTreeSet<PathBuf>,
    /// Folders in which it sees the names, whether or not it may read the files.
    pub(crate) listed: BTreeSet<PathBuf>,
    /// The folder that a compiler writes to. Only a compiler may change a file's mode.
    pub(crate) build_folder: Option<PathBuf>,
    /// Whether it may make files in `/dev/shm`, as Python's `multiprocessing` does for each lock.
    #[allow(dead_code, reason = "only Linux reads it")]
    pub(crate) shares_memory: bool,
}
