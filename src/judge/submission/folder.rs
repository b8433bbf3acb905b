//! Listing a submission that is a folder.

use std::path::Path;

use walkdir::WalkDir;

use super::{Content, Entry, Limits, Unreadable, is_clutter};
use crate::base::file;

pub(super) fn list(folder: &Path, limits: Limits) -> Result<Vec<Entry>, Unreadable> {
    let root = folder.canonicalize().map_err(|error| Unreadable::inaccessible(folder, error))?;
    let mut lister = Lister { root: &root, shown_root: folder, limits, entries: Vec::new(), followed: Vec::new() };
    lister.walk(&root, "")?;
    Ok(lister.entries)
}

struct Lister<'a> {
    root: &'a Path,
    shown_root: &'a Path,
    limits: Limits,
    entries: Vec<Entry>,
    /// The folders that links have led to. Each is walked once, so links cannot multiply the work.
    followed: Vec<std::path::PathBuf>,
}

impl Lister<'_> {
    fn walk(&mut self, folder: &Path, prefix: &str) -> Result<(), Unreadable> {
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for found in walk.filter_entry(|found| found.depth() == 0 || !is_clutter(&found.file_name().to_string_lossy()))
        {
            let found = found.map_err(|error| Unreadable::inaccessible(self.shown_root, error))?;
            let parts =
                found.path().strip_prefix(folder).unwrap_or(found.path()).iter().map(|part| part.to_string_lossy());
            // A zip from Windows, unpacked by a plain tool, leaves backslashes in the files' names.
            let name = format!("{prefix}{}", Vec::from_iter(parts).join("/").replace('\\', "/"));
            if found.file_type().is_dir() && name.split('/').count() >= self.limits.depth {
                let (root, depth) = (file::name(self.shown_root), self.limits.depth);
                return Err(Unreadable::Broken(format!(
                    "{root} has folders {depth} levels deep, which is the limit (--max-depth)"
                )));
            }
            if found.file_type().is_file() {
                self.entries.push(Entry { name, content: Content::Plain(found.into_path()) });
            } else if found.file_type().is_symlink() {
                self.follow(found.path(), name, prefix.is_empty())?;
            }
        }
        Ok(())
    }

    fn follow(&mut self, link: &Path, name: String, may_enter: bool) -> Result<(), Unreadable> {
        match link.canonicalize().ok().filter(|target| target.starts_with(self.root)) {
            None => self.entries.push(Entry { name, content: Content::Link }),
            Some(target) if target.is_file() => self.entries.push(Entry { name, content: Content::Plain(target) }),
            Some(target)
                if may_enter && target.is_dir() && !link.starts_with(&target) && !self.followed.contains(&target) =>
            {
                self.followed.push(target.clone());
                self.walk(&target, &format!("{name}/"))?;
            }
            Some(_) => {}
        }
        Ok(())
    }
}
