//! The cells of a file: CSV with any usual separator and encoding, `.xlsx` or `.ods`.

use std::io::Cursor;

use calamine::{Data, Reader};
use jiff::SignedDuration;

use crate::base::spelling::plain;
use crate::base::{Context, Error, Result, decode};

/// One way to read the file: a sheet of a workbook, or a text cut at one separator.
pub(super) struct Sheet {
    pub(super) records: Vec<Record>,
    /// `None` in a workbook.
    pub(super) separator: Option<u8>,
    pub(super) has_open_quote: bool,
}

pub(super) struct Record {
    /// Its position among the file's records.
    pub(super) number: usize,
    pub(super) line: u64,
    /// Trimmed.
    pub(super) cells: Vec<String>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>> {
    // The starts of a zip, and of the older `.xls`.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return read_workbook(bytes)
            .context(|| "this is no workbook that can be read; save the sheet as CSV, .xlsx or .ods");
    }
    let text = Vec::from_iter(decode::to_string(bytes).map_err(Error::new)?.lines()).join("\n");
    let has_open_quote = text.matches('"').count() % 2 == 1;
    let sheet = |separator| Sheet { records: split(&text, separator), separator: Some(separator), has_open_quote };
    Ok([b',', b';', b'\t', b'|'].map(sheet).into())
}

/// The first column that has one of the `titles`, which are in lower case and without accents. Letter case, accents,
/// spaces, hyphens and underscores do not matter.
pub(super) fn position(header: &[String], titles: &[&str]) -> Option<usize> {
    let header = Vec::from_iter(header.iter().map(|title| squeezed(title)));
    titles.iter().map(|title| squeezed(title)).find_map(|title| header.iter().position(|own| *own == title))
}

pub(super) fn squeezed(title: &str) -> String {
    plain(title).replace(|c: char| c.is_whitespace() || "-_".contains(c), "")
}

pub(super) fn split(text: &str, separator: u8) -> Vec<Record> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let records = reader.records().flatten().enumerate().map(|(number, record)| {
        // The reader places a record before the empty lines that it skipped to reach it.
        let (line, start) = record.position().map_or((1, 0), |position| (position.line(), position.byte() as usize));
        let skipped = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        Record { number, line: line + skipped as u64, cells: record.iter().map(clean).collect() }
    });
    // A table copied from a chat or a web page comes between Markdown's fences.
    records.filter(|record| !matches!(&record.cells[..], [only] if only.starts_with("```"))).collect()
}

/// Trims a cell. Also removes the quotes that the CSV reader keeps when a space comes before them: `a, "b"`.
fn clean(cell: &str) -> String {
    let trimmed = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{200B}' || c == '\u{FEFF}');
    let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|_| cell.starts_with(' '));
    unquoted.unwrap_or(trimmed).to_owned()
}

fn read_workbook(bytes: &[u8]) -> Result<Vec<Sheet>, calamine::Error> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name)?;
        let first_line = u64::from(range.start().unwrap_or_default().0) + 1;
        let rows = range.rows().enumerate().filter(|(_, cells)| cells.iter().any(|cell| *cell != Data::Empty));
        let record = |(number, cells): (usize, &[Data])| Record {
            number,
            line: first_line + number as u64,
            cells: cells.iter().map(|cell| clean(&as_text(cell))).collect(),
        };
        sheets.push(Sheet { records: rows.map(record).collect(), separator: None, has_open_quote: false });
    }
    Ok(sheets)
}

/// A cell as it would be typed. A date is written from the year down, which can be read in only one way.
fn as_text(cell: &Data) -> String {
    let clock = |seconds: i64| format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    match cell {
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            clock((time.as_f64() * 86_400.0).round() as i64)
        }
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        Data::DurationIso(text) if let Ok(time) = text.parse::<SignedDuration>() => clock(time.as_secs()),
        cell => cell.to_string(),
    }
}
