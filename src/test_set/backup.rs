//! Keeping a set whose inputs are about to change, since they may have been handed out.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use super::{Stored, manifest, roster};
use crate::base::{Context, Result};
use crate::system::file;
use crate::system::process::interrupt::create_folders;
use crate::system::staging::Staging;

/// Copies what the manifests in `folder` list to a new numbered folder, such as `tests.replaced/tests-1`, and
/// returns that. Its files are hard links where they can be, and so take no more room than before.
pub(super) fn keep(stored: &Stored, folder: &Path, contest_folder: &Path) -> Result<PathBuf> {
    let stem = place_of_copies(folder, contest_folder).context(|| file::name(folder))?;
    let staging = Staging::new(&stem, "generate")?;
    let copy = numbered(&stem, numbers(&stem).last().map_or(1, |last| last + 1));
    let write = || -> io::Result<()> {
        // The copy holds answers, and the contest's own `.gitignore` may know nothing of it.
        let ignore_file = copy.with_file_name(".gitignore");
        if !ignore_file.metadata().is_ok_and(|found| found.len() > 0) {
            fs::write(ignore_file, "*\n")?;
        }
        let listed = stored.sets().into_iter().flat_map(|set| {
            let place = set.folder.strip_prefix(folder).unwrap_or(Path::new(""));
            set.manifest.paths().chain([manifest::FILE_NAME.into()]).map(move |name| place.join(name))
        });
        for name in listed.chain(roster::paths()).filter(|name| folder.join(name).is_file()) {
            let (original, path) = (folder.join(&name).canonicalize()?, staging.root().join(&name));
            path.parent().map_or(Ok(()), create_folders)?;
            fs::hard_link(&original, &path).or_else(|_| fs::copy(&original, &path).map(drop))?;
        }
        // A set that others may not read stays so.
        fs::set_permissions(staging.root(), folder.metadata()?.permissions())?;
        fs::rename(staging.root(), &copy)
    };
    write().context(|| file::name(&copy))?;
    Ok(from_here(copy))
}

/// The path of a set's copies, without their numbers. Any folder on the way to the set may be what is handed out,
/// so they go beside the outermost one.
fn place_of_copies(folder: &Path, contest_folder: &Path) -> io::Result<PathBuf> {
    let absolute = |path: &Path| path::absolute(path).map(|path| file::tidy(&path));
    let (set, contest, current) =
        (absolute(folder)?, absolute(&Path::new(".").join(contest_folder))?, absolute(Path::new("."))?);
    let is_from_here = set.starts_with(&current) || folder.is_relative();
    let start = if set.starts_with(&contest) { Some(contest) } else { is_from_here.then_some(current) };
    let outermost = start.and_then(|start| set.ancestors().take_while(|folder| !start.starts_with(folder)).last());
    let mut outer = outermost.filter(|outer| outer.ancestors().count() > 2).unwrap_or(&set).to_owned();
    // Through a link, or with one set inside another, the place beside that may still be in a set.
    let real_set = folder.canonicalize()?;
    while let Some(parent) = outer.parent().map(Path::canonicalize).transpose()?
        && (parent.starts_with(&real_set) || parent.join(manifest::FILE_NAME).exists())
    {
        outer = parent;
    }
    let (Some(name), true) = (set.file_name(), outer.add_extension("replaced")) else {
        return Err(io::Error::other("there is no place beside it"));
    };
    Ok(outer.join(name))
}

/// The copies that were kept of the set in `folder`, the newest first.
pub(crate) fn copies(folder: &Path, contest_folder: &Path) -> Vec<PathBuf> {
    let Ok(stem) = place_of_copies(folder, contest_folder) else { return Vec::new() };
    numbers(&stem).into_iter().rev().map(|number| from_here(numbered(&stem, number))).collect()
}

/// `STEM-N`.
fn numbered(stem: &Path, number: u64) -> PathBuf {
    stem.with_file_name(format!("{}-{number}", stem.file_name().unwrap_or_default().display()))
}

/// Each N for which `STEM-N` exists.
fn numbers(stem: &Path) -> BTreeSet<u64> {
    let start = format!("{}-", stem.file_name().unwrap_or_default().display());
    let number_of = |entry: fs::DirEntry| entry.file_name().to_str()?.strip_prefix(&start)?.parse::<u32>().ok();
    stem.parent().into_iter().flat_map(fs::read_dir).flatten().flatten().filter_map(number_of).map(u64::from).collect()
}

fn from_here(path: PathBuf) -> PathBuf {
    env::current_dir().ok().and_then(|current| Some(path.strip_prefix(current).ok()?.to_owned())).unwrap_or(path)
}
