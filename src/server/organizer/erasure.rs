//! What of a person lies outside the database: the files that a failing judge was given.

use std::collections::HashSet;
use std::path::PathBuf;
use std::{fs, io};

use crate::base::decode::decode;
use crate::base::{Context, Result};
use crate::server::store::{Filter, Person, Store};
use crate::server::workers::run_blocking;
use crate::system::{cache, file};

/// The evidence in the cache that is a person's. Only their rows can tell, so it is found before they are erased.
pub(crate) struct Evidence(Vec<PathBuf>);

impl Evidence {
    /// The copies of their uploads, and the files that only the causes of their judge errors name.
    pub(crate) async fn of(store: &Store, person: &Person) -> Result<Self> {
        let (causes, id) = (store.causes().await?, person.id);
        let files = cache::evidence(causes.iter().map(|(_, cause)| cause.as_str()));
        if files.is_empty() {
            return Ok(Self(files));
        }
        let mut uploads = HashSet::new();
        for submission in
            store.submissions(&Filter { person: Some(id), ..Filter::default() }, i64::MAX as usize).await?
        {
            let upload = store.upload(submission.id).await?;
            // A damaged upload must not keep its owner from being erased.
            uploads.extend(run_blocking(move || Ok(digest(&upload.decompress(&submission)?))).await);
        }
        let is_theirs = move |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let owners = HashSet::<_>::from_iter(causes.iter().filter(|it| it.1.contains(&*name)).map(|it| it.0));
            owners == [id].into() || fs::read(path).is_ok_and(|bytes| uploads.contains(&digest(&bytes)))
        };
        run_blocking(move || Ok(Self(files.into_iter().filter(is_theirs).collect()))).await
    }

    /// Ends an erasure that has been stored: removes the files, and wipes the database's own.
    pub(crate) async fn destroy(self, store: &Store) -> Result<()> {
        let wiped = store.wipe_erased().await;
        for path in self.0 {
            match fs::remove_file(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                removed => removed.context(|| format!("the person is erased, but {} stays", file::name(&path)))?,
            }
        }
        wiped
    }
}

/// A hash that is the same for an upload and for the cleaned copy that a judge gets.
fn digest(bytes: &[u8]) -> blake3::Hash {
    let mut text = decode(bytes).unwrap_or(bytes.into()).into_owned();
    text.retain(|byte| !byte.is_ascii_whitespace());
    blake3::hash(&text)
}
