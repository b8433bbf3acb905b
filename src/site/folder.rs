//! The site's folder. `index.html` and [`FILES`] are ours, and whatever else is in it stays.

use std::fs;
use std::io::Write;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::base::{Context, Result, fail};
use crate::system::staging::Staging;
use crate::system::{file, save};

const INDEX: &str = "index.html";
const FILES: &str = "practice-files";
/// Marks an `index.html` as written by us.
const MARK: &str = r#"<meta name="generator" content="odjudge site">"#;

/// A site that is being written. The target is untouched until [`Self::publish`].
pub(super) struct Folder(Staging);

impl Folder {
    /// Fails if the site would replace something that is not an older site.
    pub(super) fn new(target: &Path) -> Result<Self> {
        let is_ours = fs::read_to_string(target.join(INDEX)).is_ok_and(|page| page.contains(MARK));
        let in_the_way = [INDEX, FILES].map(|name| target.join(name)).into_iter().find(|path| path.exists());
        if let Some(path) = in_the_way.filter(|_| !is_ours) {
            fail!("{} is not from `odjudge site`; move it, or choose another folder", file::name(&path));
        }
        Staging::new(target, "site").map(Self)
    }

    /// Returns the file's address.
    pub(super) fn add(&self, name: &str, content: impl AsRef<[u8]>) -> Result<String> {
        save::replace(&self.0.root().join(name), content.as_ref())?;
        Ok(format!("{FILES}/{name}"))
    }

    /// Adds any bytes as a script, the only kind of file that a page may load from a disk. It is named for its
    /// content, so that no browser's cache pairs an old input with a new answer.
    pub(super) fn pack(&self, bytes: &[u8]) -> Result<String> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(bytes).and_then(|()| encoder.finish()).context(|| "cannot pack a file")?;
        let script = format!("document.currentScript.packed = \"{}\";\n", BASE64_STANDARD.encode(packed));
        self.add(&format!("{}.js", &blake3::hash(bytes).to_hex()[..20]), &script)
    }

    /// Replaces an older site whole, so that nothing stays of a task that has been taken out.
    pub(super) fn publish(self, index: &str) -> Result<()> {
        let (target, files) = (self.0.target(), self.0.target().join(FILES));
        save::whole(&target.join(INDEX), index.as_bytes())?;
        let cleared = if files.exists() { fs::rename(&files, self.0.path().join("old")) } else { Ok(()) };
        cleared
            .and_then(|()| fs::rename(self.0.root(), &files))
            .context(|| format!("cannot write {}", file::name(&files)))
    }
}
