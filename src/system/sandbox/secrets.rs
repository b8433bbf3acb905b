//! What no program may read, wherever it lies: the seed, the database, test sets, the handout and the cache.
//!
//! Some are known by their place, which the command line or `tasks.toml` gives. Others are known by their marks,
//! since an earlier command may have put them anywhere.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::system::file::real;
use crate::system::threads::lock;

/// The variables that hold the seed, or the way into the database.
pub(crate) const VARIABLES: [&str; 3] = ["ODJUDGE_SEED", "ODJUDGE_DATABASE", "PGPASSWORD"];
const USUAL_SEED_FILES: [&str; 2] = ["secret.seed", "odjudge.db"];
const MANIFEST: &str = "manifest.toml";
const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";
const SQLITE_PAGE_BYTES: u64 = 512;

/// What a known place holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// The seed's file, or the database, which has the seed in it.
    Seed,
    /// A folder that is secret whatever is in it, such as the handout.
    Private,
    /// A contest's folder, the cache, or a path that a command works on. A secret may be there or come there, so no folder
    /// above it is granted whole.
    Guarded,
}

static PLACES: Mutex<Vec<(Place, PathBuf)>> = Mutex::new(Vec::new());

/// Makes a place known to the programs that are built from now on. It need not exist yet.
pub(crate) fn register(place: Place, path: impl Into<PathBuf>) {
    lock(&PLACES).push((place, path.into()));
}

/// The known places, with links resolved. Each method takes a resolved path too.
pub(super) struct Secrets {
    places: Vec<(Place, PathBuf)>,
    temporary: PathBuf,
    home: Option<PathBuf>,
}

impl Secrets {
    /// The registered places, and those that are `withheld` from one program.
    pub(super) fn with(withheld: &[PathBuf]) -> Self {
        let (temporary, home) = (real(&std::env::temp_dir()), dirs::home_dir().map(|home| real(&home)));
        let mut places = lock(&PLACES).clone();
        places.extend(withheld.iter().map(|path| (Place::Private, path.clone())));
        places.extend(home.iter().chain([&temporary]).map(|path| (Place::Guarded, path.clone())));
        Self { places: places.into_iter().map(|(place, path)| (place, real(&path))).collect(), temporary, home }
    }

    fn of(&self, wanted: Place) -> impl Iterator<Item = &PathBuf> {
        self.places.iter().filter(move |(place, _)| *place == wanted).map(|(_, path)| path)
    }

    pub(super) fn is_known(&self, path: &Path) -> bool {
        self.places.iter().any(|(_, known)| known == path)
    }

    /// Whether a known place is this one or lies below it.
    pub(super) fn is_above_known(&self, path: &Path) -> bool {
        self.places.iter().any(|(_, known)| known.starts_with(path))
    }

    /// Whether it holds everybody's things, as the home folder and `/tmp` do.
    pub(super) fn is_crowded(&self, folder: &Path) -> bool {
        self.home.iter().chain([&self.temporary]).any(|crowded| crowded.starts_with(folder))
    }

    /// Whether the file has the seed in it. That goes for its hard links too, and for `secret.seed.bak` or
    /// `odjudge.db-wal` beside it.
    pub(super) fn holds_seed(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named_after = |seed: &str| {
            name.strip_prefix(seed).is_some_and(|rest| ["", "~", ".bak", ".old", "-wal", "-shm"].contains(&rest))
        };
        let is_beside = |seed: &Path| {
            seed.parent() == path.parent() && is_named_after(&seed.file_name().unwrap_or_default().to_string_lossy())
        };
        USUAL_SEED_FILES.into_iter().any(is_named_after)
            || self.of(Place::Seed).any(|seed| is_beside(seed) || is_hard_link(path, seed))
    }

    /// Whether this very file or folder is secret. The folders above it are not looked at.
    pub(super) fn hides(&self, path: &Path, is_folder: bool) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_ours = name.starts_with(".odjudge-")
            || name.starts_with("odjudge-cache-")
            || name.starts_with("odjudge-") && path.parent() == Some(&self.temporary);
        is_ours
            || self.of(Place::Private).any(|private| private == path)
            || if is_folder { name.ends_with(".replaced") || is_test_set(path) } else { self.holds_seed(path) }
    }

    /// Whether the folder is a secret one or lies in one, as when a set was generated into the contest's own folder.
    pub(super) fn surround(&self, folder: &Path) -> bool {
        self.of(Place::Private).any(|private| folder.starts_with(private))
            || folder.ancestors().any(|above| above.join(MANIFEST).exists())
    }
}

/// Whether the file is named as those of a test set are.
pub(super) fn is_test_file(path: &Path) -> bool {
    path.ends_with(MANIFEST) || path.extension().is_some_and(|end| ["in", "ans", "out"].iter().any(|it| end == *it))
}

/// Whether the file is a SQLite database or its log. Any of them may be a server's, under another name.
pub(super) fn is_database(path: &Path) -> bool {
    let name = path.as_os_str().as_encoded_bytes();
    let has_pages = || fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() % SQLITE_PAGE_BYTES == 0);
    name.ends_with(b"-wal") || name.ends_with(b"-journal") || has_pages() && head(path).starts_with(SQLITE_HEADER)
}

/// A folder with a manifest, or a folder of personal sets.
fn is_test_set(folder: &Path) -> bool {
    let is_personal = |entry: fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir())
            && memchr::memmem::find(&head(&entry.path().join(MANIFEST)), b"\ncontestant = ").is_some()
    };
    folder.join(MANIFEST).exists() || fs::read_dir(folder).into_iter().flatten().flatten().any(is_personal)
}

fn head(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(512).read_to_end(&mut bytes));
    bytes
}

#[cfg(unix)]
fn is_hard_link(path: &Path, other: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path| fs::metadata(path).ok().filter(|file| file.nlink() > 1).map(|file| (file.dev(), file.ino()));
    identity(path).is_some_and(|own| Some(own) == identity(other))
}

#[cfg(not(unix))]
fn is_hard_link(_path: &Path, _other: &Path) -> bool {
    false
}
