//! When each contestant handed in, from a CSV, and what that costs. File dates are never used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use crate::base::text::{escape, nearest, normalize_name, quote};
use crate::base::{Context, Result, Verdict, fail, message};
use crate::config::Contest;
use crate::scoring::{Deadlines, Score};
use crate::system::file;
use crate::system::table::{self, Row};
use crate::system::time::Written;
use crate::task::{Grading, Task, TaskInfo};

pub(crate) struct Times {
    by_contestant: BTreeMap<String, Vec<HandIn>>,
}

struct HandIn {
    time: Written,
    /// Ids; `None` stands for all.
    tasks: Option<Vec<String>>,
}

impl Times {
    pub(crate) fn read(path: &Path, contest: &Contest) -> Result<Self> {
        let mut by_contestant = BTreeMap::<_, Vec<_>>::new();
        for Row { line, cells: [name, time, task] } in table::read(path, ["contestant", "time", "task"], 2)? {
            let place = || format!("{}: line {line}", file::name(path));
            if name.is_empty() {
                fail!("{}: the contestant's name is missing", place());
            }
            // A class list leaves the time empty for those who handed nothing in.
            if time.is_empty() {
                continue;
            }
            let unclear = || format!("{}: {} is not a clear date with a time", place(), quote(time.as_bytes()));
            let written = Written::read(&time).context(unclear)?;
            let tasks = if task.is_empty() { None } else { Some(contest.select(&[task]).context(place)?) };
            let tasks = tasks.map(|tasks| tasks.iter().map(|task| task.info.id.clone()).collect());
            by_contestant.entry(normalize_name(&name)).or_default().push(HandIn { time: written, tasks });
        }
        Ok(Self { by_contestant })
    }

    /// Reduces the points of late tasks. Returns what the report must say about the file as a whole.
    pub(crate) fn apply(&self, tasks: &[Arc<Task>], scores: &mut [(String, Score)]) -> Vec<String> {
        let graded: BTreeSet<_> = scores.iter().map(|(name, _)| name.clone()).collect();
        let strangers = || self.by_contestant.keys().filter(|name| !graded.contains(*name)).map(String::as_str);
        let mut notes = BTreeSet::new();
        for (name, score) in scores {
            let Some(hand_ins) = self.by_contestant.get(name) else {
                score.warnings.push(match nearest(name, strangers()).map(escape) {
                    Some(meant) => {
                        message!("not in the times file, so counted as on time (is it `{meant}` there?)", meant)
                    }
                    None => message!("not in the times file, so counted as on time"),
                });
                continue;
            };
            for (task, scored) in tasks.iter().map(|task| &task.info).zip(&mut score.tasks) {
                let judged = scored.subtasks.iter_mut().filter(|subtask| subtask.grading == Grading::Judged);
                let judged = Vec::from_iter(judged);
                let has_outputs = judged.iter().any(|subtask| subtask.judgement.verdict != Verdict::Missing);
                if task.series.deadline.is_none() || !has_outputs {
                    continue;
                }
                let times = times_of(task, name, hand_ins, &mut notes);
                let Some(&latest) = times.last() else {
                    score.warnings.push(message!(
                        "the times file has no time for {task}, so it counts as on time",
                        task = &task.id
                    ));
                    continue;
                };
                let deadlines = Deadlines::new(&task.series, SignedDuration::ZERO);
                let share = deadlines.late_share(&task.late_share, latest);
                if times.iter().any(|&time| deadlines.late_share(&task.late_share, time) != share) {
                    score.warnings.push(message!(
                        "the times file has several times for {task}; the latest counts",
                        task = &task.id
                    ));
                }
                judged.into_iter().for_each(|subtask| subtask.late_share = share.clone());
            }
        }
        let unmatched =
            strangers().map(|name| format!("`{}` is in the times file but handed nothing in", escape(name)));
        notes.into_iter().chain(unmatched).collect()
    }
}

/// Rows that name the task outrank those that name none.
fn times_of(task: &TaskInfo, name: &str, hand_ins: &[HandIn], notes: &mut BTreeSet<String>) -> BTreeSet<Timestamp> {
    let names_it = |hand_in: &HandIn| hand_in.tasks.as_ref().is_some_and(|tasks| tasks.contains(&task.id));
    let is_named = hand_ins.iter().any(names_it);
    let rows = hand_ins.iter().filter(|hand_in| if is_named { names_it(hand_in) } else { hand_in.tasks.is_none() });
    let times = rows.map(|HandIn { time, .. }| {
        let zone = &task.series.time_zone;
        let zone_name = zone.iana_name().unwrap_or("UTC");
        let instant = time.in_zone(zone).unwrap_or(Timestamp::MAX);
        if let Written::Local(local) = time {
            let series = &task.series.id;
            notes.insert(format!(
                "times without an offset were read in {zone_name}, the time zone of the series {series}"
            ));
            let on_clocks = zone.to_datetime(instant);
            if on_clocks != *local {
                notes.insert(format!(
                    "the time of `{}`, {}, does not exist in {zone_name}, where daylight saving skips it; \
                     it was read as {}. If it is from another zone, add its offset",
                    escape(name),
                    local.strftime("%F %R"),
                    on_clocks.strftime("%R"),
                ));
            }
        }
        instant
    });
    times.collect()
}
