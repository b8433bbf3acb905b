//! Saved results, and whose points differ from them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::text::normalize_name;
use crate::base::{Context, Result, fail};
use crate::people::People;
use crate::scoring::Standing;
use crate::system::file;

/// As many as the JSON has.
const DECIMALS: i32 = 6;

/// Results that `grade --json` or `results --json` has printed.
#[derive(Deserialize)]
pub(crate) struct Previous {
    pub(super) contestants: Vec<Contestant>,
}

#[derive(Deserialize)]
pub(super) struct Contestant {
    pub(super) name: String,
    pub(super) points: f64,
    #[serde(default)]
    pub(super) max_points: f64,
    tasks: Vec<Subtotal>,
    /// Empty if there is only one.
    #[serde(default)]
    pub(super) series: Vec<Subtotal>,
    #[serde(default)]
    pub(super) not_final: bool,
    /// The other columns of their roster.
    #[serde(default)]
    pub(super) roster: BTreeMap<String, String>,
}

/// The points in one task or series.
#[derive(Deserialize)]
pub(super) struct Subtotal {
    pub(super) id: String,
    pub(super) points: f64,
    #[serde(default)]
    pub(super) max_points: f64,
}

/// One person whose points have changed. `None` stands for one who is not in those results.
#[derive(Serialize)]
pub(crate) struct Change {
    pub(crate) name: String,
    pub(crate) previous_points: Option<f64>,
    pub(crate) points: Option<f64>,
    pub(crate) tasks: Vec<TaskChange>,
}

#[derive(Serialize)]
pub(crate) struct TaskChange {
    pub(crate) id: String,
    pub(crate) previous_points: f64,
    pub(crate) points: f64,
}

impl Previous {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (text, name) = (file::read_text(path)?, file::name(path));
        if text.trim().is_empty() {
            fail!(
                "{name} is empty; `> {name}` empties it before it is read, so save the new results under another name"
            );
        }
        let mut previous: Self =
            serde_json::from_str(&text).context(|| format!("{name} is not what `odjudge grade --json` prints"))?;
        previous.contestants.iter_mut().for_each(|contestant| contestant.name = normalize_name(&contestant.name));
        Ok(previous)
    }

    /// In the order of the `standings`, and then those who are gone.
    pub(crate) fn changes(&self, people: &People, standings: &[Standing]) -> Vec<Change> {
        let owners = people.assign(self.contestants.iter().map(|old| old.name.as_str())).owners;
        let (mut by_name, mut gone) = (BTreeMap::new(), Vec::new());
        // Of two old rows that are one person's by now, the one of that very name is theirs.
        let (exact, others): (Vec<_>, Vec<_>) = (self.contestants.iter())
            .map(|old| (old, owners.get(old.name.as_str()).map(|&owner| &people.names[owner])))
            .partition(|(old, name)| *name == Some(&old.name));
        for (old, name) in exact.into_iter().chain(others) {
            match name.filter(|name| !by_name.contains_key(name)) {
                Some(name) => drop(by_name.insert(name, old)),
                None => gone.push(old),
            }
        }
        let change = |Standing { name, score, .. }: &Standing| {
            let (old, points) = (by_name.get(name), Some(score.points().rounded(DECIMALS)));
            let mut tasks = BTreeMap::<_, [f64; 2]>::new();
            for task in old.iter().flat_map(|old| &old.tasks) {
                tasks.entry(&task.id).or_default()[0] = task.points;
            }
            for task in score.tasks.iter().filter(|_| old.is_some()) {
                tasks.entry(&task.id).or_default()[1] = task.points().rounded(DECIMALS);
            }
            // Reading JSON may be off in the last bit.
            let changed = tasks.into_iter().filter(|(_, [before, now])| (before - now).abs() > 1e-7);
            let tasks = Vec::from_iter(changed.map(|(id, [previous_points, points])| TaskChange {
                id: id.clone(),
                previous_points,
                points,
            }));
            let previous_points = old.map(|old| old.points);
            (old.is_none() || !tasks.is_empty()).then(|| Change { name: name.clone(), previous_points, points, tasks })
        };
        let gone = gone.into_iter().map(|old| Change {
            name: old.name.clone(),
            previous_points: Some(old.points),
            points: None,
            tasks: Vec::new(),
        });
        standings.iter().filter_map(change).chain(gone).collect()
    }
}
