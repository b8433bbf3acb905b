//! The folder that a program starts in, and the temporary one that it gets for each run.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::base::{Context, Result};
use crate::system::file::{self, plain};
use crate::system::process::interrupt::create_folders;
use crate::system::process::{self, TempFolder};

/// Where a program starts. Each entry is any number of `..` and one name.
pub(crate) enum WorkingFolder {
    Real(PathBuf),
    /// A fresh folder, with a link to each thing in the real one and to these entries.
    Mirror(PathBuf, Vec<PathBuf>),
    /// A fresh folder with only these entries of the real one. A data file is copied, since it may be written to.
    Excerpt(PathBuf, Vec<PathBuf>),
}

/// A temporary folder for one run. It holds the files that the program is given, and any fresh working folder.
pub(super) struct Scratch {
    pub(super) root: TempFolder,
    pub(super) working: PathBuf,
}

impl Scratch {
    pub(super) fn new(folder: &WorkingFolder) -> Result<Self> {
        let root = TempFolder::new()?;
        let (real, mut entries) = match folder {
            WorkingFolder::Real(real) => return Ok(Self { root, working: real.clone() }),
            WorkingFolder::Mirror(real, entries) | WorkingFolder::Excerpt(real, entries) => (real, entries.clone()),
        };
        let is_mirror = matches!(folder, WorkingFolder::Mirror(..));
        if is_mirror {
            entries.extend(fs::read_dir(real).into_iter().flatten().flatten().map(|entry| entry.file_name().into()));
        }
        let depth = entries.iter().map(|entry| entry.components().count()).max().unwrap_or(1);
        let working = root.path().join(PathBuf::from_iter(std::iter::repeat_n("odjudge-run", depth)));
        create_folders(&working).context(|| format!("cannot make {}", file::name(&working)))?;
        for entry in &entries {
            let (original, here) = (real.join(entry), working.join(entry));
            if !is_mirror && original.is_file() && !process::is_executable(&original) {
                fs::copy(&original, here).context(|| format!("cannot copy {}", file::name(entry)))?;
            } else {
                // Windows may refuse a link. A program that needs it says so.
                let _ = process::link(&original, &here);
            }
        }
        Ok(Self { root, working })
    }
}

/// A path up to its first name: `./bin/sol` gives `bin`, and `../sol` gives `../sol`. `None` for an absolute path.
pub(crate) fn first_entry(path: &Path) -> Option<PathBuf> {
    let mut entry = PathBuf::new();
    for component in plain(path).components() {
        match component {
            Component::ParentDir => entry.push(component),
            Component::Normal(name) => return Some(entry.join(name)),
            _ => return None,
        }
    }
    None
}
