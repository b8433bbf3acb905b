//! A platform's own table with the marks filled in. All its other bytes stay, so that the platform takes it back.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use crate::base::spelling::plain;
use crate::base::text::{escape, quote};
use crate::base::{Context, Error, Message, Points, Result, decode, fail};
use crate::grading::pipeline::Results;
use crate::people::Remarks;
use crate::system::file;
use crate::tables::person::Platform;
use crate::tables::table::{self, Table};

/// What Canvas has for somebody who is excused, or was not given the assignment.
const NO_MARK: [&str; 2] = ["EX", "N/A"];
const MOODLE_MARK: [&str; 2] = ["grade", "znamka"];
const MOODLE_MAXIMUM: [&str; 2] = ["maximum grade", "maximalni znamka"];
/// As many as Moodle keeps.
const DECIMALS: i32 = 5;

pub(crate) struct Gradebook {
    bytes: Vec<u8>,
    separator: u8,
    table: Table<0>,
    /// The position of the marks among the table's other columns.
    column: usize,
}

impl Gradebook {
    /// Reads the first of the `tables` that has marks: in the `column` of that title, or in a platform's only one.
    pub(crate) fn read(tables: &[&Path], column: Option<&str>) -> Result<Self> {
        for path in tables {
            let bytes = table::read_bytes(path)?;
            let table = table::parse(&bytes, []).context(|| file::name(path))?;
            if table.platform.is_none() && column.is_none() {
                continue;
            }
            let Some(separator) = table.separator else {
                fail!("{} is a workbook; for --gradebook, give the CSV that the platform exports", file::name(path))
            };
            let column = choose_column(&table, column).context(|| file::name(path))?;
            // The separators of UTF-16 cannot be found byte by byte.
            let is_wide = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
            let bytes = if is_wide {
                format!("\u{FEFF}{}", decode::to_string(&bytes).map_err(Error::new)?).into()
            } else {
                bytes.to_vec()
            };
            return Ok(Self { bytes, separator, table, column });
        }
        fail!("--gradebook fills in the table of --roster; give it Moodle's grading worksheet or Canvas's gradebook")
    }

    /// The table with the marks, and warnings about the rows that get none.
    pub(crate) fn fill(&self, results: &Results) -> (Vec<u8>, Vec<Message>) {
        let (mut by_name, mut remarks) = (BTreeMap::<_, Vec<_>>::new(), Remarks::default());
        self.table.rows.iter().for_each(|row| by_name.entry(row.person.as_written.clone()).or_default().push(row));
        let (rows, _) = results.people.distribute(by_name, "gradebook", &mut remarks);
        let scores = HashMap::<_, _>::from_iter(results.standings.iter().map(|it| (&it.name, &it.score)));
        let (maximum, mut marks) = (self.maximum(), BTreeMap::new());
        let has_decimal_comma = maximum.map_or(self.separator == b';', |maximum| maximum.contains(','));
        for (name, rows) in results.people.names.iter().zip(rows) {
            let why_not = match &rows[..] {
                [] => "has no row in the gradebook",
                [row] if NO_MARK.contains(&&*row.others[self.column]) => continue,
                [_] if !scores[name].is_final() => "gets no mark in the gradebook, since the result is not final",
                [row] => {
                    let mark = scores[name].points().rounded(DECIMALS).to_string();
                    marks.insert(row.record, if has_decimal_comma { mark.replace('.', ",") } else { mark });
                    continue;
                }
                _ => "fits several rows of the gradebook, and gets no mark",
            };
            remarks.notes.push(format!("`{}` {why_not}", escape(name)).into());
        }
        let own_maximum = results.standings[0].score.max_points();
        if let Some(maximum) = maximum.and_then(Points::parse).filter(|maximum| *maximum != own_maximum) {
            let note = format!(
                "the marks are points out of {own_maximum}, and the platform's maximum is {maximum}; set it to {own_maximum}"
            );
            remarks.notes.push(note.into());
        }
        (self.with_cells(&marks), remarks.notes)
    }

    /// The most points that the platform expects, as it writes them.
    fn maximum(&self) -> Option<&str> {
        let in_moodle = self.table.other_columns.iter().position(|(_, title)| MOODLE_MAXIMUM.contains(&&*plain(title)));
        let cell = match in_moodle {
            Some(column) => &self.table.rows.first()?.others[column],
            None => &self.table.points_possible.as_ref()?[self.column],
        };
        Some(cell.as_str()).filter(|cell| !cell.is_empty())
    }

    /// The file's bytes, with these `marks` in the records of their numbers.
    fn with_cells(&self, marks: &BTreeMap<usize, String>) -> Vec<u8> {
        let (bytes, column) = (&self.bytes[..], self.table.other_columns[self.column].0);
        let mut reader =
            csv::ReaderBuilder::new().delimiter(self.separator).has_headers(false).flexible(true).from_reader(bytes);
        let (mut filled, mut copied) = (Vec::new(), 0);
        for (number, record) in reader.byte_records().flatten().enumerate() {
            let (Some(mark), Some(position)) = (marks.get(&number), record.position()) else { continue };
            // The reader places a record before the line ends that it skipped to reach it.
            let mut start = position.byte() as usize;
            start += bytes[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
            let (mut end, present) = (self.end_of_cell(start), column.min(record.len() - 1));
            for _ in 0..present {
                (start, end) = (end + 1, self.end_of_cell(end + 1));
            }
            filled.extend(&bytes[copied..if present == column { start } else { end }]);
            filled.extend(std::iter::repeat_n(self.separator, column - present));
            let needs_quotes = mark.as_bytes().contains(&self.separator);
            filled.extend(if needs_quotes { Cow::from(format!("\"{mark}\"")) } else { mark.into() }.as_bytes());
            copied = end;
        }
        [&filled, &bytes[copied..]].concat()
    }

    fn end_of_cell(&self, start: usize) -> usize {
        let (rest, mut is_in_quotes) = (&self.bytes[start..], false);
        let is_end = |&byte: &u8| {
            is_in_quotes ^= byte == b'"' && rest[0] == b'"';
            !is_in_quotes && [self.separator, b'\r', b'\n'].contains(&byte)
        };
        start + rest.iter().position(is_end).unwrap_or(rest.len())
    }
}

fn choose_column(table: &Table<0>, wanted: Option<&str>) -> Result<usize> {
    let titles = || table.other_columns.iter().map(|(_, title)| title.as_str()).enumerate();
    let has_marks = |title: &str| match table.platform {
        Some(Platform::Moodle) => MOODLE_MARK.contains(&&*plain(title)),
        Some(Platform::Canvas) => split_assignment(title).is_some(),
        None => true,
    };
    let is_wanted = |title: &str| {
        let names = [title].into_iter().chain(split_assignment(title).into_iter().flatten());
        wanted.map_or(has_marks(title), |wanted| names.map(plain).any(|name| name == plain(wanted.trim())))
    };
    if let [(only, _)] = Vec::from_iter(titles().filter(|(_, title)| is_wanted(title)))[..] {
        return Ok(only);
    }
    let all = Vec::from_iter(titles().filter(|(_, title)| has_marks(title)).map(|(_, title)| quote(title.as_bytes())));
    if all.is_empty() {
        fail!("no column is for marks; name one with --gradebook-column");
    }
    fail!("choose the column for the marks with --gradebook-column: {}", all.join(", "))
}

/// The title and the number of an assignment's column in Canvas: `Homework 4 (1234)`.
fn split_assignment(title: &str) -> Option<[&str; 2]> {
    let (name, id) = title.strip_suffix(')')?.rsplit_once(" (")?;
    (id.parse::<u64>().is_ok() && !name.ends_with(" Score") && !name.ends_with(" Points")).then_some([name, id])
}
