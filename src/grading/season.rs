//! A season: the saved results of several series, added up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use super::previous::{Contestant, Previous};
use crate::base::spelling::plain;
use crate::base::text::escape;
use crate::base::{Judgement, Points, Result, Verdict, fail};
use crate::people::{Download, Inexact, Remarks, sorted_parts};
use crate::scoring::{Score, Standing, SubtaskScore, TaskScore, rank};
use crate::system::file;
use crate::tables::roster::Roster;
use crate::task::Subtask;

pub(crate) struct Season {
    /// The people of each category, ranked. A score has one task for each series.
    pub(crate) categories: Vec<(String, Vec<Standing>)>,
    /// The roster, and after it those who are only in the results.
    pub(crate) roster: Roster,
    pub(crate) remarks: Remarks,
}

/// One series in one file.
struct Series {
    title: String,
    max_points: Points,
    /// By the person's position, their points and whether those are final.
    results: HashMap<usize, (Points, bool)>,
}

impl Season {
    /// Ranks within each value of the roster's column `by`, and counts only each person's `best` series.
    pub(crate) fn add_up(
        files: &[PathBuf],
        roster: Option<Roster>,
        by: Option<&str>,
        best: Option<usize>,
    ) -> Result<Self> {
        let (mut season, mut all) = (
            Self { categories: Vec::new(), roster: roster.unwrap_or_default(), remarks: Remarks::default() },
            Vec::<Series>::new(),
        );
        let (listed, mut others) = (season.roster.people(), HashMap::new());
        for (position, path) in files.iter().enumerate() {
            if files[..position].iter().any(|other| other.canonicalize().ok() == path.canonicalize().ok()) {
                fail!("{} is named twice, so its points would count twice", file::name(path));
            }
            let contestants = Previous::read(path)?.contestants;
            let names = Vec::from_iter(contestants.iter().map(|it| it.name.clone()));
            let owners = listed.assign(names.iter().map(String::as_str)).owners;
            let (first, mut rows) = (all.len(), HashMap::new());
            for contestant in &contestants {
                let person = match owners.get(contestant.name.as_str()) {
                    Some(&owner) => owner,
                    None => *others
                        .entry(identity(&contestant.name))
                        .or_insert_with(|| season.add_person(contestant, !listed.names.is_empty())),
                };
                let name = season.roster.names[person].clone();
                if let Some(other) = rows.insert(person, &contestant.name) {
                    let (other, written) = (escape(other), escape(&contestant.name));
                    fail!(
                        "{}: `{other}` and `{written}` are both `{}`; tell them apart in the roster",
                        file::name(path),
                        escape(&name)
                    );
                }
                let written = contestant.name.clone();
                season.remarks.matches.extend((written != name).then_some(Inexact {
                    source: "results",
                    written,
                    name,
                }));
                let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                let whole = contestant.series.is_empty().then_some((&stem, contestant.points, contestant.max_points));
                let series = contestant.series.iter().map(|it| (&it.id, it.points, it.max_points)).chain(whole);
                for (index, (title, points, max_points)) in (first..).zip(series) {
                    if index == all.len() {
                        let is_taken = all.iter().any(|other| other.title == *title);
                        let title = if is_taken { format!("{title} ({})", file::name(path)) } else { title.clone() };
                        all.push(Series { title, max_points: exact(max_points), results: HashMap::new() });
                    }
                    all[index].results.insert(person, (exact(points), !contestant.not_final));
                }
            }
        }

        let column = by.map(|title| season.roster.column(title)).transpose()?;
        let mut categories = BTreeMap::<_, (String, Vec<_>)>::new();
        for (person, name) in season.roster.names.iter().enumerate() {
            let category = column.map_or("", |column| &season.roster.details[name][column]);
            // `9` comes before `10`, and those with no category last.
            let order = (category.is_empty(), category.parse::<u64>().unwrap_or(u64::MAX), plain(category));
            let (_, scores) = categories.entry(order).or_insert_with(|| (category.to_owned(), Vec::new()));
            scores.push((name.clone(), score(person, &all, best)));
        }
        season.categories = categories.into_values().map(|(title, scores)| (title, rank(scores))).collect();
        Ok(season)
    }

    /// Adds somebody who is not in the roster, with what their results have of its columns. Returns their position.
    fn add_person(&mut self, Contestant { name, roster: saved, .. }: &Contestant, has_roster: bool) -> usize {
        let name = Download::of_moodle(name).map_or(&**name, |account| account.person);
        if has_roster {
            self.remarks.notes.push(format!("`{}` has results but is not in the roster", escape(name)).into());
        } else if self.roster.names.is_empty() {
            self.roster.columns = saved.keys().cloned().collect();
        }
        let cells = self.roster.columns.iter().map(|title| saved.get(title).cloned().unwrap_or_default()).collect();
        self.roster.details.insert(name.to_owned(), cells);
        self.roster.names.push(name.to_owned());
        self.roster.names.len() - 1
    }
}

/// What stays the same when a name is written without accents, in another order, or by Moodle.
fn identity(name: &str) -> Vec<String> {
    sorted_parts(Download::of_moodle(name).map_or(name, |account| account.person))
}

/// The points that six decimals stand for, so that three thirds still tie with a whole.
fn exact(points: f64) -> Points {
    const MAX_DENOMINATOR: u32 = 360;
    let numerator = |denominator: u32| (points * f64::from(denominator)).round();
    let denominator = (1..=MAX_DENOMINATOR).find(|&it| (numerator(it) / f64::from(it) - points).abs() < 6e-7);
    Points::parse(&denominator.map_or(points.to_string(), |it| format!("{}/{it}", numerator(it)))).unwrap_or_default()
}

fn score(person: usize, all: &[Series], best: Option<usize>) -> Score {
    let task = |Series { title, max_points, results }: &Series| {
        let (judgement, is_final) = match results.get(&person) {
            Some((points, is_final)) => {
                (Judgement::scored(points.share_of(max_points).unwrap_or_default(), ""), *is_final)
            }
            None => (Judgement::rejected(Verdict::Missing, ""), true),
        };
        let whole = SubtaskScore {
            is_undecided: !is_final,
            ..SubtaskScore::new(&Subtask::judged(1, max_points.clone()), judgement)
        };
        TaskScore { id: title.clone(), subtasks: vec![whole], ..TaskScore::default() }
    };
    let mut tasks = Vec::from_iter(all.iter().map(task));
    let mut by_points = Vec::from_iter(&mut tasks);
    by_points.sort_by_cached_key(|task| Reverse((task.points(), task.max_points())));
    by_points.into_iter().skip(best.unwrap_or(usize::MAX)).for_each(|task| task.is_dropped = true);
    Score { tasks, ..Score::default() }
}
