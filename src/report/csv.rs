//! Results for a spreadsheet.

use crate::base::text::{escape, shorten};
use crate::base::{Message, Points, Verdict};
use crate::scoring::Standing;

/// Excel cuts a row in two at a cell of 32,768 characters.
const MAX_CELL_CHARS: usize = 30_000;

/// [`standings_with_notes`] for the server, which has none.
#[cfg(feature = "server")]
pub(crate) fn standings(standings: &[Standing]) -> Vec<u8> {
    standings_with_notes(standings, &[])
}

/// A row a contestant. It starts with the UTF-8 mark, without which Excel garbles accents.
/// Notes on the whole class join the first row's warnings, since a row of their own would pass for a contestant.
pub(crate) fn standings_with_notes(standings: &[Standing], notes: &[Message]) -> Vec<u8> {
    let mut notes = notes.iter().map(|note| format!("whole class: {note}"));
    let tasks = standings.first().map_or(&[][..], |first| &first.score.tasks);
    let titles = ["rank", "contestant", "points", "max_points"].into_iter();
    let titles = titles.chain(tasks.iter().map(|task| task.id.as_str())).chain(["judge_errors", "warnings"]);
    let header = titles.map(as_text).collect();
    let number = |points: Points| points.rounded(6).to_string();
    let rows = standings.iter().map(|Standing { name, rank, score }| {
        let mut row = vec![rank.to_string(), as_text(name), number(score.points()), number(score.max_points())];
        row.extend(score.tasks.iter().map(|task| number(task.points())));
        row.push(
            score.subtasks().filter(|subtask| subtask.judgement.verdict == Verdict::JudgeError).count().to_string(),
        );
        let warnings = Vec::from_iter(score.warnings.iter().map(Message::to_string).chain(&mut notes));
        // A Czech spreadsheet splits at semicolons.
        row.push(as_text(&shorten(&warnings.join(" | ").replace(';', ","), MAX_CELL_CHARS)));
        row
    });
    ["\u{FEFF}".as_bytes(), &table(std::iter::once(header).chain(rows))].concat()
}

/// Users' text must have gone through [`as_text`].
pub(crate) fn table(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("memory takes any record");
    }
    writer.into_inner().expect("memory needs no flushing")
}

/// Keeps a spreadsheet from running the cell as a formula, also where it splits at semicolons.
pub(crate) fn as_text(cell: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    escape(cell).split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_stay_text() {
        let cells = ["=1+1", " @SUM(A1)", "a;-2", "\t=1", "Anna-Marie"].map(as_text);
        assert_eq!(cells, ["'=1+1", "' @SUM(A1)", "a;'-2", "\\t=1", "Anna-Marie"]);
    }
}
