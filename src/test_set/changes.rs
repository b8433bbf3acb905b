//! What generating again does to the inputs that a set already has.

use std::io::ErrorKind;
use std::path::Path;

use rayon::prelude::*;

use super::manifest::{FileName, Kind, Manifest, hash};
use crate::system::file;

/// Inputs by their paths in the folder, with `/` on every platform.
#[derive(Default)]
pub(crate) struct Changes {
    pub(crate) changed: Vec<String>,
    pub(crate) removed: Vec<String>,
}

impl Changes {
    pub(crate) fn is_empty(&self) -> bool {
        self.changed.is_empty() && self.removed.is_empty()
    }

    /// Adds those of the set in `folder`'s `place`, where the tasks that are `regenerated` get new files.
    pub(super) fn add(&mut self, folder: &Path, place: &Path, old: &Manifest, new: &Manifest, regenerated: &[&str]) {
        let is_at_stake = |name: &&FileName| name.kind == Kind::Input && regenerated.contains(&&*name.task);
        let (kept, removed): (Vec<_>, Vec<_>) =
            old.files.keys().filter(is_at_stake).partition(|name| new.files.contains_key(name));
        // A file that was edited may have been handed out as it is, whatever the manifest says.
        let is_edited = |name: &FileName| match file::read_file(&name.path_in(&folder.join(place)), u64::MAX) {
            Ok(contents) => hash(&contents) != old.files[name],
            Err(error) => error.kind() != ErrorKind::NotFound,
        };
        let changed: Vec<_> =
            kept.into_par_iter().filter(|name| old.files[name] != new.files[name] || is_edited(name)).collect();
        let prefix = if place.as_os_str().is_empty() { String::new() } else { format!("{}/", place.display()) };
        self.changed.extend(changed.iter().map(|name| format!("{prefix}{name}")));
        self.removed.extend(removed.iter().map(|name| format!("{prefix}{name}")));
    }
}
