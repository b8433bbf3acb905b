//! All uploads as one zip, made piece by piece.
//!
//! An upload is `NAME/Version ID/TASK/01.out`, and `submissions.csv` is a times file, so `grade` can read both.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use jiff::tz::TimeZone;
use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{DateTime, ZipWriter};

use crate::base::spelling::plain;
use crate::base::text::normalize_name;
use crate::base::{Context, Result};
use crate::report::csv;
use crate::server::store::{Filter, Person, Store, Submission};
use crate::server::workers::run_blocking;
use crate::system::threads::lock;

/// How many submissions are listed with one query.
const BATCH: usize = 500;
/// With four bytes each and a number after them, they still fit a file system's 255.
const MAX_FOLDER_CHARS: usize = 55;

/// An archive that is being made. It holds the uploads that were there at its start, the newest first.
pub(crate) struct Archive {
    store: Store,
    folders: HashMap<i64, String>,
    /// The rest of the current batch, the next one last.
    waiting: Vec<Submission>,
    rows: Vec<Vec<String>>,
    /// `None` once it is finished.
    zip: Option<ZipWriter<StreamWriter<Pending>>>,
    pending: Pending,
}

/// What the zip has written and nobody has taken yet.
#[derive(Clone, Default)]
struct Pending(Arc<Mutex<Vec<u8>>>);

impl Write for Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Archive {
    pub(crate) async fn start(store: Store) -> Result<Self> {
        let (waiting, pending) = (batch(&store, None).await?, Pending::default());
        let (folders, zip) = (folders(&store.people().await?), Some(ZipWriter::new_stream(pending.clone())));
        Ok(Self { store, folders, waiting, rows: Vec::new(), zip, pending })
    }

    /// How many uploads it holds so far.
    pub(crate) fn count(&self) -> usize {
        self.rows.len()
    }

    /// The next bytes, which are those of about one upload; `None` after the last.
    pub(crate) async fn next(&mut self) -> Result<Option<Vec<u8>>> {
        let Some(mut zip) = self.zip.take() else { return Ok(None) };
        let failure = || "cannot write the archive";
        if let Some(submission) = self.waiting.pop() {
            if self.waiting.is_empty() {
                self.waiting = batch(&self.store, Some(submission.id)).await?;
            }
            let (path, upload) = (self.list(&submission), self.store.upload(submission.id).await?);
            let add = move || {
                let options = options(&submission).large_file(submission.size >= 1 << 31);
                zip.start_file(path, options).context(failure)?;
                zip.write_all(&upload.decompress(&submission)?).context(failure).map(|()| zip)
            };
            self.zip = Some(run_blocking(add).await?);
        } else {
            let titles = ["contestant", "time", "task", "file", "subtask", "verdict"].map(str::to_owned).to_vec();
            let table = csv::marked_table(self.rows.iter().cloned().chain([titles]).rev());
            let finish = move || {
                zip.start_file("submissions.csv", SimpleFileOptions::default()).context(failure)?;
                zip.write_all(&table).context(failure)?;
                zip.finish().map(drop).context(failure)
            };
            run_blocking(finish).await?;
        }
        Ok(Some(std::mem::take(&mut lock(&self.pending.0))))
    }

    /// Adds the submission's row, and returns its path.
    fn list(&mut self, Submission { id, person, task, test, received_at, judgement, .. }: &Submission) -> String {
        let folder = self.folders.get(person).cloned().unwrap_or_else(|| format!("#{person}"));
        let (version, time) = (format!("Version {id}"), format!("{received_at:.0}"));
        let path = format!("{folder}/{version}/{}/{test}.out", folder_name(task));
        let verdict = judgement.verdict.to_string();
        self.rows.push(vec![folder, time, csv::as_text(task), version, test.subtask.to_string(), verdict]);
        path
    }
}

async fn batch(store: &Store, before: Option<i64>) -> Result<Vec<Submission>> {
    Ok(store.submissions(&Filter { before, ..Filter::default() }, BATCH).await?.into_iter().rev().collect())
}

fn options(submission: &Submission) -> SimpleFileOptions {
    let time = TimeZone::UTC.to_datetime(submission.received_at);
    let [month, day, hour, minute, second] = [time.month(), time.day(), time.hour(), time.minute(), time.second()];
    let time =
        DateTime::from_date_and_time(time.year() as _, month as _, day as _, hour as _, minute as _, second as _);
    SimpleFileOptions::default().compression_level(Some(1)).last_modified_time(time.unwrap_or_default())
}

/// A folder for each person. One that some system would take for an earlier one gets the person's number.
fn folders(people: &[Person]) -> HashMap<i64, String> {
    let mut taken = HashSet::new();
    let folder = |person: &Person| match folder_name(&person.name) {
        name if taken.insert(plain(&name)) => (person.id, name),
        name => (person.id, format!("{name} #{}", person.id)),
    };
    people.iter().map(folder).collect()
}

/// The text as a name that is one ordinary folder on every system, and no formula in a spreadsheet.
fn folder_name(text: &str) -> String {
    let kept = text.chars().map(|c| if c.is_alphanumeric() || "-_'".contains(c) { c } else { ' ' });
    let kept = String::from_iter(kept.skip_while(|c| !c.is_alphanumeric()).take(MAX_FOLDER_CHARS));
    let name = normalize_name(&kept);
    let is_device =
        ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&plain(&name).trim_end_matches(char::is_numeric));
    if is_device { format!("{name}_") } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_is_one_ordinary_folder() {
        let names = ["Eva Černá", "../../x", "C:\\a", "=1+1", "-a.zip.", "NUL", "com1", "..", "a-b_c"];
        let folders = ["Eva Černá", "x", "C a", "1 1", "a zip", "NUL_", "com1_", "_", "a-b_c"];
        assert_eq!(names.map(folder_name), folders);
    }
}
