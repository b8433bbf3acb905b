//! The names in a class list that a teacher pastes or uploads. They are published, so nothing else of a row may get in.

use super::sheet::{self, Sheet};
use super::table;
use crate::base::text::normalize_name;
use crate::base::{Result, fail, file_kind};

/// A name for each row, which is empty where the row has none. A table with a roster's header is read as a roster.
pub(crate) fn names(bytes: &[u8]) -> Result<Vec<String>> {
    let sheets = sheet::read(bytes)?;
    if table::has_header(&sheets) {
        return Ok(table::parse(bytes, [])?.rows.iter().map(|row| name_in(&row.person.name)).collect());
    }
    let is_text = sheets.iter().any(|sheet| sheet.separator.is_some());
    if let Some(kind) = file_kind::guess(bytes).filter(|_| is_text) {
        fail!(message!("this seems to be {kind}; save the sheet as CSV, .xlsx or .ods", kind));
    }
    if is_text
        && sheets.iter().any(|sheet| {
            sheet.records.iter().flat_map(|it| &it.cells).any(|it| it.contains('\n')) && sheet.has_open_quote
        })
    {
        fail!(message!("a quote is opened and never closed"));
    }
    let rows = best_cut(&sheets).iter().flat_map(|sheet| &sheet.records).map(|record| &record.cells);
    let rows =
        Vec::from_iter(rows.filter(|cells| cells.iter().any(|cell| !cell.is_empty())).map(|it| from_the_name(it)));
    let whole_names = rows.iter().filter(|cells| cells.first().is_some_and(|first| first.contains(' '))).count();
    let name = |cells: &Vec<String>| match &cells[..] {
        [first, second, ..] if 2 * whole_names <= rows.len() && is_words(second) => format!("{first} {second}"),
        _ => cells.first().cloned().unwrap_or_default(),
    };
    Ok(rows.iter().map(name).collect())
}

/// A workbook's first sheet with cells, or a text cut at the separator that most lines have. A comma comes last, since
/// a name may hold one.
fn best_cut(sheets: &[Sheet]) -> &[Sheet] {
    let merit = |sheet: &Sheet| match sheet.separator {
        None => (usize::from(!sheet.records.is_empty()), true),
        Some(separator) => (sheet.records.iter().filter(|it| it.cells.len() > 1).count(), separator != b','),
    };
    sheets.iter().rev().max_by_key(|sheet| merit(sheet)).map_or(&[], std::slice::from_ref)
}

/// The row's cells from the first that may be a name. One with a digit, like `3.A`, is a name only if no other is.
fn from_the_name(cells: &[String]) -> Vec<String> {
    let cells = Vec::from_iter(cells.iter().map(|cell| name_in(cell)));
    let start = cells.iter().position(|cell| is_words(cell)).or(cells.iter().position(|cell| !cell.is_empty()));
    cells[start.unwrap_or(cells.len())..].to_vec()
}

/// A single letter is a class or a sex.
fn is_words(cell: &str) -> bool {
    cell.chars().count() > 1 && !cell.contains(|c: char| c.is_ascii_digit())
}

/// The text without a number before it, and up to any e-mail address, date or long number.
fn name_in(text: &str) -> String {
    let text = normalize_name(text);
    let is_number = |word: &str| !word.contains(char::is_alphabetic);
    let is_private = |word: &str| {
        let digits = word.matches(|c: char| c.is_ascii_digit()).count();
        word.contains('@') || digits >= 4 && (is_number(word) || word.contains(['.', '/', '-']))
    };
    let words = Vec::from_iter(text.split(' '));
    let start = words.iter().position(|word| !is_number(word) && !is_private(word)).unwrap_or(words.len());
    let (before, mut words) = words.split_at(start);
    // What is left of `3. května 2008` after its first number.
    if !before.is_empty() && matches!(words, [_, year] if year.len() == 4 && is_number(year)) {
        return String::new();
    }
    if let Some(end) = words.iter().position(|word| is_private(word)) {
        words = &words[..words[..end].iter().position(|word| is_number(word)).unwrap_or(end)];
    }
    words.join(" ").trim_end_matches([',', ';']).to_owned()
}
