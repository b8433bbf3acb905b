//! When each contestant handed in each file, from a table, and what that costs. File dates are never used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;

use super::submission::Submission;
use crate::base::file_kind::split_archive;
use crate::base::text::{escape, normalize_name, quote};
use crate::base::{Context, Message, Points, Result, fail, message};
use crate::config::Contest;
use crate::people::{Match, People, Remarks};
use crate::scoring::{Deadlines, Extension};
use crate::system::file;
use crate::tables::roster::MOODLE_TIME;
use crate::tables::table::{self, Column};
use crate::tables::time::Written;
use crate::task::{Series, Task, TaskInfo};

const COLUMNS: [Column; 5] = [
    Column::required(&["time", "cas", MOODLE_TIME[0], MOODLE_TIME[1], MOODLE_TIME[2]]),
    Column::unguarded(&["date", "datum"]),
    Column::optional(&["task", "uloha"]),
    Column::optional(&["file", "soubor"]),
    Column::optional(&["extension", "prodlouzeni"]),
];

/// The rows of a times file, by the name that they give.
pub(crate) struct Times(BTreeMap<String, Vec<Row>>);

/// One contestant's rows.
pub(crate) struct OwnTimes {
    rows: Vec<Row>,
    /// For one who has no row, the name in the file that may be theirs.
    meant: Option<String>,
}

#[derive(Clone)]
struct Row {
    time: Option<Written>,
    extension: Option<ExtensionCell>,
    /// Ids; `None` stands for all.
    tasks: Option<Vec<String>>,
    /// The folders and the file of the version that it is about, in lower case; none stands for all.
    path: Vec<String>,
}

/// The `extension` column: a length, or a new deadline.
#[derive(Clone, Copy)]
enum ExtensionCell {
    By(Extension),
    Until(Written),
}

impl Times {
    pub(crate) fn read(path: &Path, contest: &Contest) -> Result<Self> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for table::Row { line, person, cells, .. } in table::read(path, COLUMNS)?.rows {
            // Moodle writes a dash for no hand-in.
            let [time, date, task, version, extension] =
                cells.map(|cell| if cell == "-" { String::new() } else { cell });
            let time = if date.is_empty() || Written::read(&time).is_ok() { time } else { format!("{date} {time}") };
            let name = person.as_written;
            let place = || format!("{}: line {line}", file::name(path));
            if name.is_empty() {
                fail!("{}: the contestant's name is missing", place());
            }
            // A class list leaves the time empty for those who handed nothing in.
            if time.is_empty() && extension.is_empty() {
                continue;
            }
            let unclear = || format!("{}: {} is not a clear date with a time", place(), quote(time.as_bytes()));
            let time = (!time.is_empty()).then(|| Written::read(&time).context(unclear)).transpose()?;
            let extension =
                (!extension.is_empty()).then(|| ExtensionCell::read(&extension).context(place)).transpose()?;
            let tasks = if task.is_empty() { None } else { Some(contest.select(&[task]).context(place)?) };
            let tasks = tasks.map(|tasks| tasks.iter().map(|task| task.info.id.clone()).collect());
            let path = components(&version);
            by_name.entry(name).or_default().push(Row { time, extension, tasks, path });
        }
        Ok(Self(by_name))
    }

    /// Each person's rows.
    pub(crate) fn distribute(mut self, people: &People, remarks: &mut Remarks) -> Vec<OwnTimes> {
        for (name, rows) in &mut self.0 {
            // A listing of the files names each version in place of its owner.
            if matches!(people.find(name), Match::One { rest, .. } if !rest.is_empty()) || name.contains('+') {
                rows.iter_mut().filter(|row| row.path.is_empty()).for_each(|row| row.path = components(name));
            }
        }
        let (rows, strangers) = people.distribute(self.0, "times file", remarks);
        let own = |(rows, name): (Vec<_>, &String)| {
            let meant = rows.is_empty().then(|| people.nearest(name, &strangers)).flatten();
            OwnTimes { rows, meant }
        };
        rows.into_iter().zip(&people.names).map(own).collect()
    }
}

impl ExtensionCell {
    fn read(text: &str) -> Result<Self> {
        text.parse().map(Self::By).or_else(|_| Written::read(text).map(Self::Until)).context(|| {
            format!("the extension {} is neither a duration like `2 days` nor a deadline", quote(text.as_bytes()))
        })
    }

    fn in_series(self, Series { deadline, time_zone, .. }: &Series) -> Extension {
        match (self, *deadline) {
            (Self::By(extension), _) => extension,
            (Self::Until(end), Some(deadline)) => {
                Extension::between(deadline, end.in_zone(time_zone).unwrap_or(Timestamp::MAX), time_zone)
            }
            (Self::Until(_), None) => Extension::default(),
        }
    }
}

impl OwnTimes {
    /// The rows for a hand-in of these `owners`, from those of `all` people. For one who has no time, and for
    /// joint work, the rows of their teammates and partners count.
    pub(crate) fn of(owners: &[usize], people: &People, all: &[Self]) -> Self {
        let own = &all[owners[0]];
        let is_enough = owners.len() == 1 && own.rows.iter().any(|row| row.time.is_some());
        let team = owners.iter().flat_map(|&owner| people.team(owner)).flat_map(|&person| &all[person].rows);
        // An extension is the whole team's.
        let extensions =
            team.clone().filter(|row| row.extension.is_some()).map(|row| Row { time: None, ..row.clone() });
        let rows =
            if is_enough { own.rows.iter().cloned().chain(extensions).collect() } else { team.cloned().collect() };
        Self { rows, meant: own.meant.clone() }
    }

    /// Gives each of the submission's files its time. Returns the contestant's warnings, and adds to the `notes`.
    pub(crate) fn stamp(
        &mut self,
        name: &str,
        submission: Option<&mut Submission>,
        tasks: &[Arc<Task>],
        notes: &mut BTreeSet<String>,
    ) -> Vec<Message> {
        let names_files = self.rows.iter().any(|row| !row.path.is_empty());
        let paths = submission.iter().filter(|_| names_files).flat_map(|submission| submission.paths());
        let paths = Vec::from_iter(paths.map(components));
        for row in &mut self.rows {
            // A slip in a file's name must not make a late version pass for one that is on time.
            if !paths.iter().any(|path| row.is_about(path)) {
                row.path.clear();
            }
        }
        if self.rows.iter().all(|row| row.time.is_none()) {
            return vec![match &self.meant {
                Some(meant) => message!("not in the times file, so counted as on time (is it `{meant}` there?)", meant),
                None => message!("not in the times file, so counted as on time"),
            }];
        }
        let mut warnings = Vec::new();
        let mut stamp = |id: &str, path: &str| {
            let task = &tasks.iter().find(|task| task.info.id == id)?.info;
            let written = self.written(task, &components(path));
            let times = BTreeSet::from_iter(written.iter().map(|&time| instant(time, task)));
            if task.series.deadline.is_some() {
                notes.extend(written.iter().flat_map(|&time| notes_on(time, task, name)));
                let shares = BTreeSet::from_iter(times.iter().map(|&time| self.late_share(task, time)));
                let has_versions = self.rows.iter().any(|row| !row.path.is_empty());
                let warning = match shares.len() {
                    0 if has_versions => Some(message!(
                        "the times file has no time for the version {name}, so it counts as on time",
                        name = escape(path)
                    )),
                    0 => Some(message!("the times file has no time for {task}, so it counts as on time", task = id)),
                    1 => None,
                    _ => Some(message!("the times file has several times for {task}; the latest counts", task = id)),
                };
                warnings.extend(warning.filter(|warning| !warnings.contains(warning)));
            }
            times.last().copied()
        };
        if let Some(submission) = submission {
            submission.set_times(&mut stamp);
        }
        warnings
    }

    /// When the task was handed in, by the rows that name no version.
    pub(crate) fn of_task(&self, task: &TaskInfo) -> Option<Timestamp> {
        self.written(task, &[]).into_iter().map(|time| instant(time, task)).max()
    }

    /// The share of points left to an output handed in at `time`, if it is less than all.
    pub(crate) fn late_share(&self, task: &TaskInfo, time: Timestamp) -> Option<Points> {
        let rows = self.rows.iter().filter(|row| row.covers(task));
        let extensions = rows.filter_map(|row| Some((row.tasks.is_some(), row.extension?.in_series(&task.series))));
        let deadlines = |extension| Deadlines::new(&task.series, extension);
        // A row that names the task outranks the others. Of equal rows, the longest extension counts.
        let chosen = extensions.max_by_key(|&(names_task, extension)| (names_task, deadlines(extension).deadline));
        deadlines(chosen.unwrap_or_default().1).late_share(&task.late_share, time)
    }

    /// The times of the rows that come closest: by the path that they name, and then by naming the task.
    fn written(&self, task: &TaskInfo, path: &[String]) -> Vec<Written> {
        let rows = self.rows.iter().filter(|row| row.time.is_some() && row.covers(task) && row.is_about(path));
        let closeness = |row: &Row| (row.path.len(), row.tasks.is_some());
        let closest = rows.clone().map(closeness).max();
        rows.filter(|row| Some(closeness(row)) == closest).filter_map(|row| row.time).collect()
    }
}

impl Row {
    fn covers(&self, task: &TaskInfo) -> bool {
        self.tasks.as_ref().is_none_or(|tasks| tasks.contains(&task.id))
    }

    fn is_about(&self, path: &[String]) -> bool {
        // An archive's ending may be left out, and so may what a platform has put before a file's own name.
        let is_named = |(own, named): (&String, &String)| {
            let stem = split_archive(own).map_or(&**own, |(stem, _)| stem);
            let before = own.strip_suffix(named).or(stem.strip_suffix(named));
            before.is_some_and(|before| before.is_empty() || before.ends_with('_') || before.ends_with(" - "))
        };
        self.path.is_empty() || path.windows(self.path.len()).any(|window| window.iter().zip(&self.path).all(is_named))
    }
}

fn components(path: &str) -> Vec<String> {
    let parts = path.split(['/', '\\']).filter(|part| !["", "."].contains(part));
    parts.map(|part| normalize_name(part).to_lowercase()).collect()
}

fn instant(time: Written, task: &TaskInfo) -> Timestamp {
    time.in_zone(&task.series.time_zone).unwrap_or(Timestamp::MAX)
}

/// How a time without an offset was read.
fn notes_on(time: Written, task: &TaskInfo, name: &str) -> Vec<String> {
    let Written::Local(local) = time else { return Vec::new() };
    let (zone, series) = (&task.series.time_zone, &task.series.id);
    let (zone_name, on_clocks) = (zone.iana_name().unwrap_or("UTC"), zone.to_datetime(instant(time, task)));
    let mut notes =
        vec![format!("times without an offset were read in {zone_name}, the time zone of the series {series}")];
    if on_clocks != local {
        notes.push(format!(
            "the time of `{}`, {}, does not exist in {zone_name}, where daylight saving skips it; \
             it was read as {}. If it is from another zone, add its offset",
            escape(name),
            local.strftime("%F %R"),
            on_clocks.strftime("%R"),
        ));
    }
    notes
}
