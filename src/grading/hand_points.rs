//! Points and comments that an organizer gives by hand, from a CSV.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use crate::base::text::escape;
use crate::base::{Context, Result, fail};
use crate::config::Contest;
use crate::people::{People, Remarks};
use crate::scoring::{Award, ByHand, Score};
use crate::system::file;
use crate::tables::table::{self, Column};
use crate::task::Task;

const COLUMNS: [Column; 4] = [
    Column::required(&["task", "uloha"]),
    Column::required(&["points", "body"]),
    Column::optional(&["subtask", "poduloha"]),
    Column::optional(&["comment", "komentar"]),
];

pub(crate) struct HandPoints {
    file_name: String,
    by_name: BTreeMap<String, Vec<Row>>,
}

#[derive(Clone)]
struct Row {
    line: u64,
    task: Arc<Task>,
    award: Award,
}

impl HandPoints {
    pub(crate) fn read(path: &Path, contest: &Contest) -> Result<Self> {
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        let table = table::read(path, COLUMNS)?;
        for table::Row { line, person, cells: [task, points, subtask, comment], .. } in table.rows {
            let name = person.as_written;
            // A sheet that is made for the whole class has empty rows for what is not graded yet.
            if points.is_empty() && comment.is_empty() {
                continue;
            }
            let read = || {
                if name.is_empty() || task.is_empty() {
                    fail!("the {} is missing", if name.is_empty() { "contestant's name" } else { "task" });
                }
                if table.separator == Some(b',') && [&points, &comment].iter().all(|cell| cell.parse::<u32>().is_ok()) {
                    fail!(
                        "`{points},{comment}` may be one number, or points and a comment; write it like {points}.{comment}, or add a word to the comment"
                    );
                }
                let task = contest.find_any(&task)?;
                Ok(Row { line, award: Award::read(&task.info, &subtask, &points, comment)?, task })
            };
            let row = read().context(|| format!("{}: line {line}", file::name(path)))?;
            by_name.entry(name).or_default().push(row);
        }
        Ok(Self { file_name: file::name(path), by_name })
    }

    /// The tasks that it names.
    pub(crate) fn tasks(&self) -> impl Iterator<Item = &Arc<Task>> {
        self.by_name.values().flatten().map(|row| &row.task)
    }

    /// The awards of each of the `people`. Fails on two rows that give points for the same thing.
    pub(crate) fn distribute(self, people: &People, remarks: &mut Remarks) -> Result<Vec<Vec<Award>>> {
        let awards = |mut rows: Vec<Row>| {
            rows.sort_by_key(|row| row.line);
            for (position, row) in rows.iter().enumerate() {
                if let Some(earlier) = rows[..position].iter().find(|earlier| earlier.award.clashes_with(&row.award)) {
                    fail!(
                        "{}: lines {} and {} both give one person points in {}; keep one, or give each a `subtask`",
                        self.file_name,
                        earlier.line,
                        row.line,
                        row.award.task
                    );
                }
            }
            Ok(rows.into_iter().map(|row| row.award).collect())
        };
        people.distribute(self.by_name, "points file", remarks).0.into_iter().map(awards).collect()
    }

    /// Puts the points into the people's `scores`.
    pub(crate) fn apply(self, people: &People, scores: &mut [Score], remarks: &mut Remarks) -> Result<()> {
        let mut left_out = BTreeSet::new();
        let by_person = self.distribute(people, remarks)?;
        for (person, score) in scores.iter_mut().enumerate() {
            // Teammates share points that they have none of their own for. A comment stays with its person.
            let mut awards = by_person[person].clone();
            for award in people.team(person).iter().flat_map(|&mate| &by_person[mate]) {
                if award.given.points.is_some() && !awards.iter().any(|own| own.clashes_with(award)) {
                    awards.push(Award {
                        given: ByHand { comment: String::new(), ..award.given.clone() },
                        ..award.clone()
                    });
                }
            }
            for award in awards {
                match score.tasks.iter_mut().find(|task| task.id == award.task) {
                    Some(task) => task.give(award.subtask, &award.given),
                    None => drop(left_out.insert(award.task)),
                }
            }
        }
        let note =
            |id: &String| format!("the points file's rows for {} are left out: it is not being scored", escape(id));
        remarks.notes.extend(left_out.iter().map(|id| note(id).into()));
        Ok(())
    }
}

/// A note for each written task that somebody who has handed in has no points for.
pub(crate) fn notes_on_ungraded<'a>(handed_in: impl Iterator<Item = (&'a String, &'a Score)>) -> Vec<String> {
    const SHOWN: usize = 10;
    let mut waiting = BTreeMap::<_, Vec<_>>::new();
    for (name, score) in handed_in {
        for task in score.tasks.iter().filter(|task| task.awaits_points()) {
            waiting.entry(&task.id).or_default().push(format!("`{}`", escape(name)));
        }
    }
    let note = |(id, names): (_, Vec<_>)| {
        let more = if names.len() > SHOWN { format!(" and {} more", names.len() - SHOWN) } else { String::new() };
        let shown = names[..names.len().min(SHOWN)].join(", ");
        format!("{id} is graded by hand, and --points has no points or not all for {shown}{more}")
    };
    waiting.into_iter().map(note).collect()
}
