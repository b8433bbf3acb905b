//! Built programs and results, kept between runs under a hash of all that went into them.
//!
//! An entry is written aside and then renamed, so parallel runs never see half of one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{file, process};
use crate::base::{Context, Error, Result};

pub(crate) const VARIABLE: &str = "ODJUDGE_CACHE";
/// Our own folder inside the chosen one, so that clearing removes nothing else. A release that
/// changes the layout takes a new name.
pub(crate) const LAYOUT: &str = "odjudge-cache-1";
const BUILDS: &str = "builds";
const PACKAGES: &str = "packages";
const RESULTS: &str = "results";
const EVIDENCE: &str = "evidence";
/// For the results, and again for the evidence: a server stores one result for every attempt.
const MAX_BYTES: u64 = 1024 * file::MIB;
const BLOCK_BYTES: u64 = 4096;
/// An entry this young may still be in use, or half written.
const SPARED_AGE: Duration = Duration::from_secs(60);

/// A hash over fields that cannot run into each other.
#[derive(Clone)]
pub(crate) struct Key(blake3::Hasher);

impl Key {
    pub(crate) fn new(purpose: &str) -> Self {
        Self(blake3::Hasher::new()).with(purpose)
    }

    pub(crate) fn with(mut self, field: impl AsRef<[u8]>) -> Self {
        let field = field.as_ref();
        self.0.update(&(field.len() as u64).to_le_bytes()).update(field);
        self
    }

    pub(crate) fn with_all(self, fields: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let all = fields.into_iter().fold(Self::new("list"), Self::with);
        self.with(all.name())
    }

    pub(crate) fn name(&self) -> String {
        self.0.finalize().to_hex()[..32].to_owned()
    }
}

pub(crate) fn folder() -> Result<PathBuf> {
    let chosen = std::env::var_os(VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let parent = chosen.or_else(dirs::cache_dir);
    let parent = parent.ok_or_else(|| Error::new(format_args!("this user has no cache folder; set {VARIABLE}")))?;
    std::path::absolute(parent.join(LAYOUT)).context(|| VARIABLE)
}

/// The folder of built programs, made if it is missing.
pub(crate) fn builds() -> Result<PathBuf> {
    let builds = folder()?.join(BUILDS);
    let doing = || format!("cannot create {} ({VARIABLE} chooses another place)", builds.display());
    fs::create_dir_all(&builds).context(doing).map(|()| builds.clone())
}

/// The folder of an unpacked package, which `fill` makes if it is missing. It appears whole or not at all.
pub(crate) fn package(key: &Key, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let packages = folder()?.join(PACKAGES);
    let (home, doing) = (packages.join(key.name()), || format!("cannot write to {}", packages.display()));
    if !home.is_dir() {
        fs::create_dir_all(&packages).context(doing)?;
        let aside = process::TempFolder::new_in(&packages, ".")?;
        fill(aside.path())?;
        fs::rename(aside.path(), &home).or_else(|error| home.is_dir().then_some(()).ok_or(error)).context(doing)?;
    }
    Ok(home)
}

/// What `work` gave before, or gives now. A failure is never stored, and nothing is without a key.
pub(crate) fn remembered(key: Option<Key>, work: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let Some(key) = key else { return work() };
    recall(&key).map_or_else(|| work().inspect(|result| remember(&key, result)), Ok)
}

pub(crate) fn recall(key: &Key) -> Option<Vec<u8>> {
    fs::read(folder().ok()?.join(RESULTS).join(key.name())).ok().and_then(without_checksum)
}

/// A cache that cannot be written only costs time.
pub(crate) fn remember(key: &Key, result: &[u8]) {
    let _ = folder().map(|it| store(&it.join(RESULTS).join(key.name()), &[result, blake3::hash(result).as_bytes()]));
}

/// A damaged entry would make a right output wrong, so each ends in a hash of the rest.
fn without_checksum(mut entry: Vec<u8>) -> Option<Vec<u8>> {
    let checksum = entry.split_off(entry.len().checked_sub(blake3::OUT_LEN)?);
    (blake3::hash(&entry) == checksum[..]).then_some(entry)
}

/// Keeps a file that a failed program was given, for the command that reproduces the failure.
pub(crate) fn keep_evidence(name: &str, bytes: &[u8]) -> Result<PathBuf> {
    let path = folder()?.join(EVIDENCE).join(format!("{}.{name}", &Key::new(name).with(bytes).name()[..12]));
    store(&path, &[bytes]).context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

/// All kept evidence: in our cache, and in any other that one of the `causes` of faults names.
#[cfg(feature = "server")]
pub(crate) fn evidence<'a>(causes: impl Iterator<Item = &'a str>) -> Vec<PathBuf> {
    let words = causes.filter_map(|cause| shlex::split(cause.lines().last()?)).flatten();
    let paths = words.flat_map(|word| [word.split_once('=').map(|(_, path)| PathBuf::from(path)), Some(word.into())]);
    let named = paths.filter_map(|path| Some(path?.parent()?.to_owned())).chain(folder().map(|own| own.join(EVIDENCE)));
    let folders =
        std::collections::BTreeSet::from_iter(named.filter(|it| it.ends_with(Path::new(LAYOUT).join(EVIDENCE))));
    folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path()).collect()
}

fn store(path: &Path, parts: &[&[u8]]) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    // Only its owner can read such a file, which suits expected outputs.
    let mut aside = tempfile::NamedTempFile::new_in(folder)?;
    parts.iter().try_for_each(|part| aside.write_all(part))?;
    let bytes = aside.as_file().metadata()?.len();
    aside.persist(path)?;
    // Listing the folder is slow, so it is done about once for each eighth of the limit written.
    if rand::random_range(0..MAX_BYTES / 8) < bytes.max(BLOCK_BYTES) {
        trim(folder, MAX_BYTES, SystemTime::now() - SPARED_AGE)?;
    }
    Ok(())
}

/// Removes the oldest files until the rest fit. Dates decide only what is dropped, never what is true.
fn trim(folder: &Path, max_bytes: u64, spared_from: SystemTime) -> io::Result<()> {
    let described = |entry: fs::DirEntry| {
        let metadata = entry.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len().max(BLOCK_BYTES), entry.path()))
    };
    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().filter_map(described).collect();
    files.sort();
    let mut total = 0;
    for (written, bytes, path) in files.into_iter().rev() {
        total += bytes;
        if total > max_bytes && written < spared_from {
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}

pub(crate) struct Summary {
    pub(crate) builds: usize,
    pub(crate) results: usize,
    pub(crate) bytes: u64,
}

pub(crate) fn summary() -> Result<Summary> {
    let folder = folder()?;
    let count = |kind: &str| {
        let entries = fs::read_dir(folder.join(kind)).into_iter().flatten().flatten();
        // Locks and unfinished entries have a dot in their names.
        entries.filter(|entry| !entry.file_name().as_encoded_bytes().contains(&b'.')).count()
    };
    Ok(Summary { builds: count(BUILDS), results: count(RESULTS), bytes: process::bytes_in(&folder) })
}

pub(crate) fn clear() -> Result<()> {
    let folder = folder()?;
    let (Some(parent), true) = (folder.parent(), folder.exists()) else { return Ok(()) };
    // Moved away first, so that no other run finds a build with half of its files gone.
    let remove = || {
        let bin = tempfile::tempdir_in(parent)?;
        fs::rename(&folder, bin.path().join(LAYOUT))?;
        bin.close()
    };
    remove().context(|| format!("cannot remove {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_do_not_run_into_each_other() {
        assert_ne!(Key::new("k").with("ab").with("c").name(), Key::new("k").with("a").with("bc").name());
        assert_ne!(Key::new("k").with_all(["a"]).with_all(["b"]).name(), Key::new("k").with_all(["a", "b"]).name());
    }

    #[test]
    fn trimming_drops_the_oldest_and_spares_the_young() {
        let folder = tempfile::tempdir().unwrap();
        let at = |seconds| SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
        for age in 1..=4 {
            fs::File::create(folder.path().join(age.to_string())).unwrap().set_modified(at(age)).unwrap();
        }
        let kept = || (1..=4).filter(|age| folder.path().join(age.to_string()).exists()).collect::<Vec<_>>();
        trim(folder.path(), 3 * BLOCK_BYTES, at(9)).unwrap();
        assert_eq!(kept(), [2, 3, 4]);
        trim(folder.path(), 0, at(3)).unwrap();
        assert_eq!(kept(), [3, 4]);
    }
}
