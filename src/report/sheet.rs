//! Results as the rows of a spreadsheet, for CSV and `.xlsx`.

use crate::base::objective::shown;
use crate::base::text::shorten;
use crate::base::{Message, Points};
use crate::scoring::{Score, Standing};
use crate::tables::roster::Roster;

/// Excel cuts a row in two at a cell of 32,768 characters.
const MAX_CELL_CHARS: usize = 30_000;

/// The header, and a row for each contestant.
pub(crate) type Sheet = Vec<Vec<Cell>>;

#[derive(Clone)]
pub(crate) enum Cell {
    /// In decimal digits, which may be more than a spreadsheet keeps.
    Number(String),
    Text(String),
}

/// What the table holds beside everybody's points.
#[derive(Default)]
pub(crate) struct Extras<'a> {
    /// About the whole class. They join the first row's warnings, since a row of their own would pass for a contestant.
    pub(crate) notes: &'a [Message],
    pub(crate) roster: Option<&'a Roster>,
    pub(crate) has_subtasks: bool,
    /// Whether the column `late` is there even if nobody is.
    pub(crate) has_times: bool,
    /// The same for `by_hand`.
    pub(crate) has_hand_points: bool,
}

/// A title, and the cell of each contestant.
type Column = (String, Vec<Cell>);

pub(crate) fn standings(standings: &[Standing], extras: &Extras) -> Sheet {
    let column = |title: &str, cell: &dyn Fn(&Standing) -> Cell| -> Column {
        (title.to_owned(), standings.iter().map(cell).collect())
    };
    let nobody = Score::default();
    let first = standings.first().map_or(&nobody, |first| &first.score);
    let mut columns = vec![
        column("rank", &|row| Cell::Number(row.rank.to_string())),
        column("contestant", &|row| text(&row.name)),
        column("points", &|row| number(row.score.points())),
        column("max_points", &|row| number(row.score.max_points())),
    ];
    let tasks = || first.tasks.iter().enumerate();
    columns.extend(tasks().map(|(index, task)| column(&task.id, &|row| number(row.score.tasks[index].points()))));
    columns.push(column("judge_errors", &|row| Cell::Number(row.score.judge_errors().count().to_string())));
    columns.push(("warnings".to_owned(), warnings(standings, extras.notes)));

    // The rest come last, so that the columns above stay in their places.
    if extras.has_times || standings.iter().any(|row| row.score.is_late()) {
        columns.push(column("late", &|row| text(if row.score.is_late() { "yes" } else { "no" })));
    }
    if extras.has_hand_points || standings.iter().any(|row| !row.score.overridden().is_empty()) {
        columns.push(column("by_hand", &|row| text(&row.score.overridden().join(" "))));
    }
    for (index, subtotal) in first.subtotals().iter().enumerate() {
        let title = format!("subtotal {}", subtotal.series);
        columns.push(column(&title, &|row| number(row.score.subtotals().swap_remove(index).points)));
    }
    for (index, task) in tasks() {
        for (position, subtask) in task.subtasks.iter().enumerate() {
            let title = format!("{}/{:02}", task.id, subtask.id);
            let own = Vec::from_iter(standings.iter().map(|row| &row.score.tasks[index].subtasks[position]));
            if extras.has_subtasks {
                columns.push((title.clone(), own.iter().map(|subtask| number(subtask.points())).collect()));
            }
            let measures = || own.iter().map(|subtask| subtask.judgement.measure.as_deref());
            if measures().any(|measure| measure.is_some()) {
                let values = measures().map(|it| {
                    it.map_or(["", ""].map(text), |it| [&it.value, &it.best].map(|it| Cell::Number(shown(it))))
                });
                let (values, bests) = values.map(<(_, _)>::from).unzip();
                columns.extend([(format!("{title} value"), values), (format!("{title} best"), bests)]);
            }
        }
    }
    if let Some(Roster { columns: titles, details, .. }) = extras.roster {
        for (index, title) in titles.iter().enumerate() {
            let is_taken = columns.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(title));
            let title = if is_taken { format!("roster {title}") } else { title.clone() };
            columns.push(column(&title, &|row| text(&details[&row.name][index])));
        }
    }
    let header = columns.iter().map(|(title, _)| text(title)).collect();
    let rows = (0..standings.len()).map(|row| columns.iter().map(|(_, cells)| cells[row].clone()).collect());
    std::iter::once(header).chain(rows).collect()
}

fn number(points: Points) -> Cell {
    Cell::Number(points.rounded(6).to_string())
}

fn text(text: &str) -> Cell {
    Cell::Text(text.to_owned())
}

fn warnings(standings: &[Standing], notes: &[Message]) -> Vec<Cell> {
    let mut notes = notes.iter().map(|note| format!("whole class: {note}"));
    let cell = |standing: &Standing| {
        let is_undecided = !standing.score.is_final() && !standing.score.has_judge_error();
        let own = is_undecided.then(|| "not final".to_owned()).into_iter();
        let warnings =
            Vec::from_iter(own.chain(standing.score.warnings.iter().map(Message::to_string)).chain(&mut notes));
        // A Czech spreadsheet splits at semicolons.
        text(&shorten(&warnings.join(" | ").replace(';', ","), MAX_CELL_CHARS))
    };
    standings.iter().map(cell).collect()
}
