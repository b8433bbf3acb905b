//! The folder that a program starts in, and the temporary one that it gets for each run.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use crate::base::{Context, Result};
use crate::system::file::{self, plain};
use crate::system::process::interrupt::create_folders;
use crate::system::process::{self, TempFolder};
use crate::system::sandbox::{Rules, Sandbox};
use crate::system::threads::lock;

/// How long a scratch folder is used again. Its links show the real folder as it was when they were made.
const FOLDER_LIFE: Duration = Duration::from_secs(1);
/// The same for its rules, which do not follow a file that an editor has replaced.
const RULES_LIFE: Duration = Duration::from_millis(50);
/// Each idle folder holds a file open.
const MOST_IDLE: usize = 200;

/// Where a program starts. Each entry is any number of `..` and one name.
pub(crate) enum WorkingFolder {
    Real(PathBuf),
    /// A fresh folder, with a link to each thing in the real one and to these entries.
    Mirror(PathBuf, Vec<PathBuf>),
    /// A fresh folder with only these entries of the real one. A data file is copied, since it may be written to.
    Excerpt(PathBuf, Vec<PathBuf>),
}

impl WorkingFolder {
    /// A mirror of `folder`, from which relative paths lead to these `files` too.
    pub(super) fn mirror<'a>(folder: &Path, files: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        let entry = |path: &PathBuf| {
            let (steps, below) =
                folder.ancestors().enumerate().find_map(|(at, up)| Some((at, path.strip_prefix(up).ok()?)))?;
            first_entry(&PathBuf::from_iter(std::iter::repeat_n("..", steps)).join(below)).filter(|_| steps > 0)
        };
        Self::Mirror(folder.to_owned(), Vec::from_iter(BTreeSet::from_iter(files.into_iter().filter_map(entry))))
    }
}

/// A temporary folder for one run at a time. It holds the files that the program is given, and any fresh working
/// folder.
pub(super) struct Scratch {
    pub(super) root: TempFolder,
    pub(super) working: PathBuf,
    made: Instant,
    /// What was in it then.
    contents: Option<Vec<(PathBuf, walkdir::FileType)>>,
    given: Vec<PathBuf>,
    rules: Option<(Instant, Arc<Rules>)>,
}

/// The scratch folders that one program has left as it found them. Making a folder and its rules takes longer than
/// a small program runs, so they are used again.
#[derive(Clone, Default)]
pub(super) struct Pool(Arc<Mutex<Vec<Idle>>>);

/// A folder, with a token by which the idle ones of all programs are counted.
type Idle = (Scratch, Arc<()>);

impl Pool {
    pub(super) fn take(&self, folder: &WorkingFolder) -> Result<Scratch> {
        let idle = lock(&self.0).pop().map(|(scratch, _)| scratch);
        idle.filter(|scratch| scratch.made.elapsed() < FOLDER_LIFE).map_or_else(|| Scratch::new(folder), Ok)
    }

    pub(super) fn put_back(&self, mut scratch: Scratch) {
        /// Each idle folder of any program holds a clone.
        static IDLE: LazyLock<Arc<()>> = LazyLock::new(Arc::default);
        scratch.given.drain(..).for_each(|path| drop(fs::remove_file(path)));
        let is_as_made = scratch.contents.is_some() && scratch.contents == contents(scratch.root.path());
        if is_as_made && Arc::strong_count(&IDLE) <= MOST_IDLE {
            lock(&self.0).push((scratch, IDLE.clone()));
        }
    }
}

/// The folders and links in `root`. `None` if there is anything else, since a change of a file would not show.
fn contents(root: &Path) -> Option<Vec<(PathBuf, walkdir::FileType)>> {
    let described = |entry: walkdir::DirEntry| (entry.path().to_owned(), entry.file_type());
    let entries = walkdir::WalkDir::new(root).min_depth(1).into_iter().map(|entry| entry.ok().map(described));
    entries.map(|entry| entry.filter(|(_, kind)| kind.is_dir() || kind.is_symlink())).collect()
}

impl Scratch {
    fn new(folder: &WorkingFolder) -> Result<Self> {
        let root = TempFolder::new()?;
        let working = Self::lay_out(root.path(), folder)?;
        Ok(Self {
            working,
            made: Instant::now(),
            contents: contents(root.path()),
            root,
            given: Vec::new(),
            rules: None,
        })
    }

    /// Writes a file for this run. It follows no link, which a process of an earlier run could have put there.
    pub(super) fn give(&mut self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.root.path().join(format!(".odjudge-{name}"));
        if !self.given.contains(&path) {
            let written = File::create_new(&path).and_then(|mut file| file.write_all(bytes));
            written.context(|| format!("cannot write {}", file::name(&path)))?;
            self.given.push(path.clone());
        }
        Ok(path)
    }

    pub(super) fn rules(&mut self, sandbox: &Sandbox) -> Result<Arc<Rules>> {
        if let Some((_, rules)) = self.rules.as_ref().filter(|(made, _)| made.elapsed() < RULES_LIFE) {
            return Ok(rules.clone());
        }
        let rules =
            Rules::new(sandbox, self.root.path()).context(|| "the sandbox failed (--no-sandbox turns it off)")?;
        Ok(self.rules.insert((Instant::now(), Arc::new(rules))).1.clone())
    }

    /// Makes the working folder, unless it is a real one, and returns it.
    fn lay_out(root: &Path, folder: &WorkingFolder) -> Result<PathBuf> {
        let (real, mut entries) = match folder {
            WorkingFolder::Real(real) => return Ok(real.clone()),
            WorkingFolder::Mirror(real, entries) | WorkingFolder::Excerpt(real, entries) => (real, entries.clone()),
        };
        let is_mirror = matches!(folder, WorkingFolder::Mirror(..));
        if is_mirror {
            entries.extend(fs::read_dir(real).into_iter().flatten().flatten().map(|entry| entry.file_name().into()));
        }
        let depth = entries.iter().map(|entry| entry.components().count()).max().unwrap_or(1);
        let working = root.join(PathBuf::from_iter(std::iter::repeat_n("odjudge-run", depth)));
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
        Ok(working)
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
