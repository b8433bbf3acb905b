//! CSV, in which users' text stays text.

use super::sheet::{Cell, Sheet};
use crate::base::text::escape;

pub(crate) fn sheet(sheet: &Sheet) -> Vec<u8> {
    let cell = |cell: &Cell| match cell {
        Cell::Number(number) => number.clone(),
        Cell::Text(text) => as_text(text),
    };
    marked_table(sheet.iter().map(|row| row.iter().map(cell).collect()))
}

/// A [`table`] after the UTF-8 mark, without which Excel garbles accents.
pub(crate) fn marked_table(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    ["\u{FEFF}".as_bytes(), &table(rows)].concat()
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
