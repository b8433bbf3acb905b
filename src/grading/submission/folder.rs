//! Listing a submission that is a folder.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::entry::{Blob, Content, Entry, name_from, shown};
use super::kind::is_clutter;
use super::limits::{Budget, Unreadable};
use crate::base::{Message, Phrase, message, phrase};

pub(super) fn list(folder: &Path, budget: &Budget) -> Result<Vec<Entry>, Unreadable> {
    let root = folder.canonicalize()?;
    let mut lister = Lister { root: &root, budget, entries: Vec::new(), followed: Vec::new() };
    lister.walk(&root, "")?;
    Ok(lister.entries)
}

struct Lister<'a> {
    root: &'a Path,
    budget: &'a Budget,
    entries: Vec<Entry>,
    /// The folders that links have led to. Each is walked once, so links cannot multiply the work.
    followed: Vec<PathBuf>,
}

impl Lister<'_> {
    fn walk(&mut self, folder: &Path, prefix: &str) -> Result<(), Unreadable> {
        let name_of = |path: &Path| {
            let inner = path.strip_prefix(folder).unwrap_or(Path::new(""));
            format!("{prefix}{}", name_from(inner.as_os_str().as_encoded_bytes()))
        };
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for found in walk.filter_entry(|found| found.depth() == 0 || !is_clutter(&found.file_name().to_string_lossy()))
        {
            let found = found.map_err(|error| {
                let place = error.path().map(name_of).filter(|name| !name.is_empty());
                let cause = error.io_error().map_or("".into(), Message::from);
                Unreadable::Inaccessible(match place {
                    Some(name) => message!("cannot be read at {name}: {cause}", name = shown(&name), cause),
                    None => message!("cannot be read: {cause}", cause),
                })
            })?;
            let name = name_of(found.path());
            if found.file_type().is_dir() {
                self.budget.check_depth(name.split('/').count())?;
            } else if found.file_type().is_symlink() {
                self.follow(found.path(), name, prefix.is_empty())?;
            } else {
                self.entries.push(Entry { name, content: content_of(found.path(), found.file_type().is_file()) });
            }
        }
        Ok(())
    }

    fn follow(&mut self, link: &Path, name: String, may_enter: bool) -> Result<(), Unreadable> {
        let content: Result<_, Phrase> = match link.canonicalize().ok().filter(|target| target.starts_with(self.root)) {
            None => Err(phrase!("is a link that leaves the submission or leads nowhere, and is not followed")),
            Some(target) if !target.is_dir() => content_of(&target, target.is_file()),
            Some(target) if may_enter && !link.starts_with(&target) && !self.followed.contains(&target) => {
                self.followed.push(target.clone());
                return self.walk(&target, &format!("{name}/"));
            }
            Some(_) => Err(phrase!("is one more link to a folder that is read already, and is not followed")),
        };
        self.entries.push(Entry { name, content });
        Ok(())
    }
}

fn content_of(path: &Path, is_file: bool) -> Result<Content, Phrase> {
    if is_file {
        Ok(Content::Whole(Blob::File(path.into())))
    } else {
        Err(phrase!("is not a regular file, and is not read"))
    }
}
