//! A table about people, as spreadsheets and platforms save it: with title rows, empty rows and more columns.

use std::cmp::Reverse;
use std::path::Path;

use super::person::{NAME_FORMS, Person, PersonColumns, Platform};
use super::sheet::{self, Record, Sheet, position, squeezed};
use crate::base::spelling::plain;
use crate::base::text::quote;
use crate::base::{Context, Result, fail, file_kind};
use crate::system::file::{self, Contents};

const MAX_BYTES: u64 = 64 * file::MIB;

/// A column to read, beside those of the name.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    /// In lower case and without accents. Messages use the first.
    titles: &'static [&'static str],
    is_required: bool,
    /// Whether a title that is nearly its first is refused, since points would change if it were ignored.
    is_guarded: bool,
}

pub(crate) struct Row<const N: usize> {
    pub(crate) line: u64,
    /// Its position among the file's records.
    pub(crate) record: usize,
    pub(crate) person: Person,
    /// In the order in which the columns were asked for, trimmed. Empty for an absent column.
    pub(crate) cells: [String; N],
    /// The cells of the columns that were not asked for.
    pub(crate) others: Vec<String>,
}

pub(crate) struct Table<const N: usize> {
    pub(crate) rows: Vec<Row<N>>,
    /// The positions and titles of the columns that were not asked for.
    pub(crate) other_columns: Vec<(usize, String)>,
    /// `None` in a workbook.
    pub(crate) separator: Option<u8>,
    pub(crate) platform: Option<Platform>,
    /// The other cells of that row of Canvas.
    pub(crate) points_possible: Option<Vec<String>>,
}

impl Column {
    pub(crate) const fn required(titles: &'static [&'static str]) -> Self {
        Self { titles, is_required: true, is_guarded: false }
    }

    pub(crate) const fn optional(titles: &'static [&'static str]) -> Self {
        Self { titles, is_required: false, is_guarded: true }
    }

    /// An optional column whose title is near those of harmless ones, as `date` is near `birth date`.
    pub(crate) const fn unguarded(titles: &'static [&'static str]) -> Self {
        Self { titles, is_required: false, is_guarded: false }
    }
}

/// The rows under the header.
pub(crate) fn read<const N: usize>(path: &Path, columns: [Column; N]) -> Result<Table<N>> {
    parse(&read_bytes(path)?, columns).context(|| file::name(path))
}

pub(crate) fn read_bytes(path: &Path) -> Result<Contents> {
    file::read(path, MAX_BYTES)
}

#[cfg(feature = "server")]
pub(super) fn has_header(sheets: &[Sheet]) -> bool {
    find(sheets, &[]).is_some()
}

pub(crate) fn parse<const N: usize>(bytes: &[u8], columns: [Column; N]) -> Result<Table<N>> {
    let sheets = sheet::read(bytes)?;
    let Some((sheet, records, person)) = find(&sheets, &columns) else {
        let required = columns.iter().filter(|column| column.is_required).map(|column| column.titles[0]);
        let wanted = Vec::from_iter(["contestant"].into_iter().chain(required)).join("` and `");
        match file_kind::guess(bytes).filter(|_| sheets.iter().any(|sheet| sheet.separator.is_some())) {
            Some(kind) => fail!("this seems to be {kind}; save the sheet as CSV, .xlsx or .ods"),
            None => fail!("no header row names `{wanted}`; add one above the data"),
        }
    };
    let Record { line: header_line, cells: header, .. } = &records[0];
    if let Some(Record { line, .. }) = too_long(records) {
        fail!("line {line} has more cells than the header; put a cell that holds the separator in quotes");
    }
    let has_break = |record: &&Record| record.cells.iter().any(|cell| cell.contains('\n'));
    if let Some(Record { line, .. }) = records.iter().find(has_break).filter(|_| sheet.has_open_quote) {
        fail!("line {line}: a quote is opened and never closed");
    }
    let wanted = columns.map(|column| position(header, column.titles));
    let used = Vec::from_iter(wanted.iter().flatten().chain(person.of_name()).copied());
    let others = (0..header.len()).filter(|column| !used.contains(column) && !header[*column].is_empty());
    let is_twice = |&column: &usize| used.iter().any(|&own| squeezed(&header[own]) == squeezed(&header[column]));
    if let Some(column) = others.clone().find(is_twice) {
        fail!("line {header_line}: the column {} is there twice", quote(plain(&header[column]).as_bytes()));
    }
    // A platform's own titles are no slips.
    for (column, found) in columns.iter().zip(wanted).filter(|(it, _)| it.is_guarded && person.platform.is_none()) {
        let name = column.titles[0];
        let is_meant = |title: &&String| is_misspelt(title, name) || found.is_none() && is_reworded(title, name);
        if let Some(title) = others.clone().map(|column| &header[column]).find(is_meant) {
            let cure = if found.is_some() { "move its cells there" } else { "rename it to that" };
            fail!(
                "line {header_line}: the column {} looks like `{name}`; {cure}, or give it a clearly different title",
                quote(title.as_bytes())
            );
        }
    }
    let (mut rows, mut points_possible) = (Vec::new(), None);
    for Record { number, line, cells } in records[1..].iter().filter(|record| record.cells != *header) {
        let cell = |column: usize| cells.get(column).cloned().unwrap_or_default();
        let (others, own) = (others.clone().map(cell).collect(), wanted.map(|it| it.map(cell).unwrap_or_default()));
        match person.read(cells) {
            Some(person) if person.name.is_empty() && own.iter().all(String::is_empty) => {}
            Some(person) => rows.push(Row { line: *line, record: *number, person, cells: own, others }),
            None if cells[0] == "Points Possible" => points_possible = Some(others),
            None => {}
        }
    }
    person.tell_namesakes_apart(rows.iter_mut().map(|row| &mut row.person));
    let other_columns = others.map(|column| (column, header[column].clone())).collect();
    Ok(Table { rows, other_columns, separator: sheet.separator, platform: person.platform, points_possible })
}

/// The sheet, and its records from the header on, which is the first row that has a name and the required columns.
fn find<'a>(sheets: &'a [Sheet], columns: &[Column]) -> Option<(&'a Sheet, &'a [Record], PersonColumns)> {
    /// How far down a header is looked for.
    const MAX_TITLE_ROWS: usize = 1000;
    (0..NAME_FORMS).find_map(|form| {
        let mut tables = sheets.iter().filter_map(|sheet| {
            sheet.records.iter().take(MAX_TITLE_ROWS).enumerate().find_map(|(start, Record { cells, .. })| {
                let person = PersonColumns::find(cells, form)?;
                let is_whole = columns.iter().all(|it| !it.is_required || position(cells, it.titles).is_some());
                is_whole.then(|| (sheet, &sheet.records[start..], person))
            })
        });
        match sheets.first()?.separator {
            None => tables.next(),
            // A single column has no separator to show, so the one that cuts no cell in two is taken.
            Some(_) => {
                tables.min_by_key(|(_, records, _)| (Reverse(records[0].cells.len()), too_long(records).is_some()))
            }
        }
    })
}

/// Whether the title is the column's `name` with a typing error, a plural ending or a number: `alias 2`.
fn is_misspelt(title: &str, name: &str) -> bool {
    let letters = plain(title).replace(|c: char| !c.is_alphabetic(), "");
    let most_errors = if name.len() < 8 { 1 } else { 2 };
    letters.strip_suffix("es") == Some(name)
        || letters.len() <= 2 * name.len() && strsim::osa_distance(&letters, name) <= most_errors
}

/// Whether the title says `name` in other words: `subtask no.`, `filename`, `extended`, `ext`.
fn is_reworded(title: &str, name: &str) -> bool {
    let title = plain(title);
    let words = Vec::from_iter(title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()));
    let (joined, stem) = (words.concat(), name.get(..5).unwrap_or(name));
    // `File size` is a fact about the file, and does not name it.
    let is_property = ["size", "type", "count"].iter().any(|property| joined.ends_with(property));
    let is_abbreviation = joined.len() >= 3 && name.starts_with(&joined);
    !is_property && (is_abbreviation || joined.starts_with(stem) || words.iter().any(|word| is_misspelt(word, name)))
}

fn too_long(records: &[Record]) -> Option<&Record> {
    records.iter().find(|record| record.cells.iter().skip(records[0].cells.len()).any(|cell| !cell.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(bytes: &[u8]) -> Result<Vec<[String; 2]>> {
        let rows = parse(bytes, [Column::optional(&["time"])])?.rows.into_iter();
        Ok(rows.map(|Row { person, cells: [time], .. }| [person.name, time]).collect())
    }

    #[test]
    fn spreadsheets_forms_give_the_same_rows() {
        for saved in [
            "contestant,time\nČ A,7:59\n".as_bytes(),
            "\u{FEFF}sep=;\r\nClass 4, results;;\r\n;;\r\nTime;note;CONTESTANT \r\n\r\n7:59;\"a;\nb\";Č A\r\n;;\r\n"
                .as_bytes(),
            "Contestant\tTime\nČ A\t7:59\nContestant\tTime".as_bytes(),
            "contestant, time\nČ A, \"7:59\",,\n".as_bytes(),
            "```csv\ncontestant,time\nČ A,7:59\n```\n".as_bytes(),
            b"contestant;time\r\n\xC8 A;7:59\r\n",
        ] {
            assert_eq!(cells(saved).unwrap(), [["Č A", "7:59"]], "{saved:?}");
        }
    }

    #[test]
    fn a_nearly_known_title_is_read_or_refused_and_any_other_is_harmless() {
        let columns =
            [&["task"][..], &["subtask"], &["comment"], &["file"], &["extension"], &["alias"]].map(Column::optional);
        let read = |title: &str| parse(format!("contestant;{title}\nA;1\n").as_bytes(), columns);
        for title in ["sub-task", "Sub Task", "SUB_TASK"] {
            assert_eq!(read(title).unwrap().rows[0].cells[1], "1");
        }
        let near = "subtasks,subtaks,Subtask #,subtask no.,SubtaskId,extention,extensoins,Extension (days),ext.,extended,\
            deadline extension,Aliases,alais,alias;alias 2,comments,coment,Teacher's comments,tasks,taks,filename,File name";
        for title in near.split(',') {
            assert!(read(title).is_err_and(|error| error.to_string().contains("looks like")), "{title}");
        }
        let other = "school,team,class,email,name,year,title,type,note,date,id,content,consent,subject,subtotal,external,\
            profile,field,File size,last name,Třída,#,task;task title";
        for title in other.split(',') {
            assert_eq!(read(title).unwrap().other_columns.len(), 1, "{title}");
        }
    }

    #[test]
    fn a_comma_in_the_only_column_cuts_no_name() {
        assert_eq!(cells(b"contestant\nA, B\n").unwrap(), [["A, B", ""]]);
    }

    #[test]
    fn unclear_files_are_refused_at_their_line() {
        let error = |bytes| cells(bytes).unwrap_err().to_string();
        assert!(error(b"contestant,time\n\nA, B,7:59\n").starts_with("line 3 has more cells"));
        assert!(error(b"contestant,time\n\"A,7:59\nB,8:00\n").starts_with("line 2: a quote"));
        assert!(error(b"contestant,time,Time\n").contains("twice"));
        assert!(error(b"A\nB\n").contains("no header row names `contestant`"));
        assert!(error(b"PK\x03\x04").contains("save the sheet as CSV"));
    }
}
