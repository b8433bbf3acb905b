//! Which files a program may read.
//!
//! The kernel can grant a folder, but cannot then take a part of it back. So a folder with a secret in it is granted
//! file by file. So is any small folder, which keeps out the files that come there later.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::grants::Sandbox;
use super::secrets::{Secrets, is_database, is_test_file};
use super::{switch, toolchains};
use crate::system::file::real;

/// A folder with more files and no secret is granted whole, since each rule slows a start.
const MOST_SINGLE_FILES: usize = 200;
/// How many entries are examined in a program's own folder. What lies beyond them is not granted.
const MOST_OWN_ENTRIES: usize = 20_000;
const SHARED_MEMORY: &str = "/dev/shm";

/// The places that a program is meant to read.
#[derive(Clone, Default)]
pub(crate) struct Access {
    /// The folders in which its sources lie.
    pub(crate) own: Vec<PathBuf>,
    /// The files and folders that the organizer has named for it.
    pub(crate) granted: Vec<PathBuf>,
    /// A folder in which it may read the files that its source names.
    pub(crate) named_in: Option<PathBuf>,
    /// What is secret from this program, though not from all.
    pub(crate) withheld: Vec<PathBuf>,
}

/// An [`Access`] without the secrets.
pub(crate) struct Policy {
    own: BTreeSet<PathBuf>,
    granted: BTreeSet<PathBuf>,
    named_in: Option<PathBuf>,
    secrets: Secrets,
    is_confined: bool,
}

/// One look through a folder and those below it.
struct Walk {
    entries_left: usize,
    /// Whether the folder lies in a test set, whose files are then known only by their names.
    is_in_set: bool,
    descends: bool,
}

impl Policy {
    pub(crate) fn new(access: &Access) -> Self {
        let resolved = |paths: &[PathBuf]| paths.iter().map(|path| real(path)).collect();
        Self {
            own: resolved(&access.own),
            granted: resolved(&access.granted),
            named_in: access.named_in.as_deref().map(real),
            secrets: Secrets::with(&access.withheld),
            is_confined: switch::is_on(),
        }
    }

    /// What a program's results depend on, apart from its files.
    pub(crate) fn fingerprint(&self) -> String {
        format!("{} {:?}", self.is_confined, BTreeSet::from_iter(self.granted.iter().map(|path| path.file_name())))
    }

    /// Whether a program may have a file that its source names. Unconfined, it may have any without the seed in it.
    pub(crate) fn allows_named(&self, path: &Path) -> bool {
        let path = real(path);
        if !self.is_confined {
            return !self.secrets.holds_seed(&path) && !self.is_closed_database(&path);
        }
        let mut roots = self.own.iter().chain(&self.granted).chain(&self.named_in);
        roots.any(|root| {
            path.strip_prefix(root).is_ok_and(|below| !below.iter().any(is_dotted)) && self.is_open(root, &path)
        })
    }

    /// Whether a program may have a file of the folder that the organizer has `listed` among its files.
    pub(crate) fn allows_listed(&self, listed: &Path, path: &Path) -> bool {
        let (listed, path) = (real(listed), real(path));
        let own = self.own.iter().chain(&self.named_in).find(|own| path.starts_with(own));
        let root = own.map(PathBuf::as_path).or_else(|| listed.ancestors().find(|above| path.starts_with(above)));
        root.is_some_and(|root| self.is_open(root, &path))
    }

    /// Whether a file is part of the system or of a toolchain, or lies where programs have devices and processes.
    pub(crate) fn is_system_file(path: &Path) -> bool {
        let path = real(path);
        path.starts_with("/dev") || path.starts_with("/proc") || path.ancestors().any(|it| toolchains::ALL.contains(it))
    }

    /// Whether no secret lies on the way from `root` to the file.
    fn is_open(&self, root: &Path, path: &Path) -> bool {
        let mut between = path.ancestors().skip(1).take_while(|above| above.starts_with(root) && *above != root);
        !(self.hides_file(path, self.secrets.surround(root)) || between.any(|it| self.secrets.hides(it, true)))
    }

    fn hides_file(&self, path: &Path, is_in_set: bool) -> bool {
        is_in_set && is_test_file(path) || self.secrets.hides(path, false) || self.is_closed_database(path)
    }

    fn is_closed_database(&self, path: &Path) -> bool {
        !self.granted.contains(path) && is_database(path)
    }

    /// The sandbox of a program that is made of `files` and starts in `folder`. `None` if programs are not confined.
    pub(crate) fn sandbox(&self, folder: &Path, files: &[PathBuf], shares_memory: bool) -> Option<Sandbox> {
        if !self.is_confined {
            return None;
        }
        let shares_memory = shares_memory && !self.secrets.is_above_known(Path::new(SHARED_MEMORY));
        let mut sandbox = Sandbox { shares_memory, ..Sandbox::default() };
        toolchains::ALL.iter().for_each(|root| self.grant_toolchain(root, &mut sandbox));
        for root in self.own.union(&self.granted) {
            if !root.ancestors().any(|above| sandbox.tools.contains(above)) {
                self.grant(root, self.granted.contains(root), &mut sandbox);
            }
        }
        for path in files.iter().map(|path| real(path)).chain(toolchains::version_files(&real(folder))) {
            if !path.ancestors().any(|above| sandbox.files.contains(above)) {
                sandbox.files.insert(path);
            }
        }
        Some(sandbox)
    }

    /// The sandbox with this compiler or interpreter in it, wherever that is installed.
    pub(crate) fn with_program(&self, sandbox: &Sandbox, program: &Path) -> Sandbox {
        let mut sandbox = sandbox.clone();
        // A script's first line may name any file.
        let is_open = |root: &&PathBuf| root.is_dir() || !self.hides_file(root, self.secrets.surround(root));
        toolchains::of_program(program)
            .iter()
            .filter(is_open)
            .for_each(|root| self.grant_toolchain(root, &mut sandbox));
        sandbox
    }

    fn grant(&self, root: &Path, is_explicit: bool, sandbox: &mut Sandbox) {
        let is_in_set = self.secrets.surround(root);
        if root.is_dir() {
            let entries_left = if is_explicit { usize::MAX } else { MOST_OWN_ENTRIES };
            let descends = is_explicit || !self.secrets.is_crowded(root);
            sandbox.files.extend(self.walk(root, &mut Walk { entries_left, is_in_set, descends }).paths);
            sandbox.listed.insert(root.to_owned());
        } else if !self.hides_file(root, is_in_set) {
            sandbox.files.insert(root.to_owned());
        }
    }

    fn walk(&self, folder: &Path, walk: &mut Walk) -> Found {
        let mut found = Found { paths: Vec::new(), files: 0, is_clean: !self.secrets.is_above_known(folder) };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut entries = Vec::from_iter(entries.filter_map(|entry| Some((entry.file_type().ok()?, entry.path()))));
        // Files first, so that one vast subfolder does not cost a program the modules beside it.
        entries.sort_by(|a, b| (a.0.is_dir(), &a.1).cmp(&(b.0.is_dir(), &b.1)));
        // A link needs no rule: the kernel judges the file that it leads to.
        for (kind, path) in entries.into_iter().filter(|(kind, _)| kind.is_dir() || kind.is_file()) {
            walk.entries_left = walk.entries_left.saturating_sub(1);
            let is_hidden = walk.entries_left == 0
                || path.file_name().is_some_and(is_dotted)
                || match kind.is_dir() {
                    true => !walk.descends || self.secrets.hides(&path, true),
                    false => self.hides_file(&path, walk.is_in_set),
                };
            let inner = match (is_hidden, kind.is_dir()) {
                (true, _) => Found { paths: Vec::new(), files: 0, is_clean: false },
                (false, true) => self.walk(&path, walk),
                (false, false) => Found { paths: vec![path], files: 1, is_clean: true },
            };
            found.paths.extend(inner.paths);
            found.files += inner.files;
            found.is_clean &= inner.is_clean;
        }
        if found.is_clean && found.files > MOST_SINGLE_FILES {
            found.paths = vec![folder.to_owned()];
        }
        found
    }

    /// A toolchain is too large to look through, so only the known places are left out of it.
    fn grant_toolchain(&self, root: &Path, sandbox: &mut Sandbox) {
        if root.ancestors().any(|above| sandbox.tools.contains(above)) {
            return;
        }
        if self.secrets.is_known(root) || self.own.contains(root) {
            self.grant(root, false, sandbox);
        } else {
            self.grant_around_known(root, sandbox);
        }
    }

    fn grant_around_known(&self, path: &Path, sandbox: &mut Sandbox) {
        if !self.secrets.is_above_known(path) && !self.own.iter().any(|own| own.starts_with(path)) {
            sandbox.tools.insert(path.to_owned());
        } else if !self.secrets.is_known(path) && !self.own.contains(path) {
            sandbox.listed.insert(path.to_owned());
            for entry in fs::read_dir(path).into_iter().flatten().flatten() {
                let is_open =
                    |kind: fs::FileType| !kind.is_symlink() && !self.secrets.hides(&entry.path(), kind.is_dir());
                if entry.file_type().is_ok_and(is_open) {
                    self.grant_around_known(&entry.path(), sandbox);
                }
            }
        }
    }
}

/// What may be read in one folder.
struct Found {
    paths: Vec<PathBuf>,
    files: usize,
    /// Whether that is all of it, and no secret is expected there.
    is_clean: bool,
}

/// Such as `.git`, `.env` and `.ssh`, which are no program's data.
fn is_dotted(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
