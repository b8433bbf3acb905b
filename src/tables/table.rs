//! CSV files as spreadsheets save them: any usual separator and encoding, title rows, empty rows.

use std::path::Path;

use crate::base::spelling::plain;
use crate::base::text::quote;
use crate::base::{Context, Result, decode, fail, file_kind};
use crate::system::file;

const MAX_BYTES: u64 = 64 * file::MIB;

pub(crate) struct Row<const N: usize> {
    pub(crate) line: u64,
    /// In the order in which the columns were asked for, trimmed. Empty for an absent column.
    pub(crate) cells: [String; N],
    /// The cells of the columns that were not asked for.
    pub(crate) others: Vec<String>,
}

pub(crate) struct Table<const N: usize> {
    pub(crate) rows: Vec<Row<N>>,
    /// The titles of the columns that were not asked for.
    pub(crate) other_columns: Vec<String>,
    pub(crate) separator: u8,
}

/// The titles of the columns to read, in lower case and without accents, and how many of them, from the
/// first, are required. An empty title matches no column.
pub(crate) type Form<'a, const N: usize> = ([&'a str; N], usize);

type Record = (u64, Vec<String>);

/// The rows under the header. The first `required` of the `columns` must exist. Letter case, accents,
/// spaces, hyphens and underscores in a title do not matter.
pub(crate) fn read<const N: usize>(path: &Path, columns: [&str; N], required: usize) -> Result<Table<N>> {
    read_any(path, &[(columns, required)])
}

/// The same for columns that go by several names: the first of the `forms` that a header has is taken.
pub(crate) fn read_any<const N: usize>(path: &Path, forms: &[Form<N>]) -> Result<Table<N>> {
    parse(&file::read(path, MAX_BYTES)?, forms).context(|| file::name(path))
}

#[cfg(feature = "server")]
pub(crate) fn has_header<const N: usize>(text: &str, forms: &[Form<N>]) -> bool {
    forms.iter().any(|(columns, required)| find(text, &columns[..*required]).is_some())
}

/// The cells of a row that was copied from a spreadsheet.
#[cfg(feature = "server")]
pub(crate) fn pasted_cells(line: &str) -> Vec<String> {
    split(line, b'\t').into_iter().flat_map(|(_, cells)| cells).collect()
}

pub(crate) fn parse<'a, const N: usize>(bytes: &[u8], forms: &[Form<'a, N>]) -> Result<Table<N>> {
    let text = decode::to_string(bytes).map_err(crate::base::Error::new)?;
    let text = Vec::from_iter(text.lines()).join("\n");
    let with_header =
        |&(columns, required): &Form<'a, N>| Some((columns, required, find(&text, &columns[..required])?));
    let Some((columns, required, (separator, table))) = forms.iter().find_map(with_header) else {
        let (columns, required) = forms[0];
        let wanted = columns[..required].join("` and `");
        match file_kind::guess(bytes) {
            Some(kind) => fail!("this seems to be {kind}; save the sheet as CSV"),
            None => fail!("no header row names `{wanted}`; add one above the data"),
        }
    };
    let (header_line, header) = &table[0];
    if let Some((line, _)) = too_long(&table) {
        fail!("line {line} has more cells than the header; put a cell that holds the separator in quotes");
    }
    let has_break = |(_, cells): &&Record| cells.iter().any(|cell| cell.contains('\n'));
    if let Some((line, _)) = table.iter().find(has_break).filter(|_| text.matches('"').count() % 2 == 1) {
        fail!("line {line}: a quote is opened and never closed");
    }
    if let Some(name) = columns.iter().find(|name| positions(header, name).count() > 1) {
        fail!("line {header_line}: the column {} is there twice", quote(name.as_bytes()));
    }
    let wanted = columns.map(|name| positions(header, name).next());
    let others = (0..header.len()).filter(|&column| !wanted.contains(&Some(column)) && !header[column].is_empty());
    for (name, found) in columns.iter().zip(wanted).skip(required).filter(|(name, _)| !name.is_empty()) {
        let is_meant = |title: &&String| is_misspelt(title, name) || found.is_none() && is_reworded(title, name);
        if let Some(title) = others.clone().map(|column| &header[column]).find(is_meant) {
            let cure = if found.is_some() { "move its cells there" } else { "rename it to that" };
            fail!(
                "line {header_line}: the column {} looks like `{name}`; {cure}, or give it a clearly different title",
                quote(title.as_bytes())
            );
        }
    }
    let rows = table[1..].iter().filter(|(_, cells)| cells != header).map(|(line, cells)| Row {
        line: *line,
        cells: wanted.map(|column| column.and_then(|column| cells.get(column)).cloned().unwrap_or_default()),
        others: others.clone().map(|column| cells.get(column).cloned().unwrap_or_default()).collect(),
    });
    let rows = rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect();
    Ok(Table { rows, other_columns: others.map(|column| header[column].clone()).collect(), separator })
}

/// The separator, and the records from the header on, which is the first row that has all the `required` columns.
fn find(text: &str, required: &[&str]) -> Option<(u8, Vec<Record>)> {
    let is_header = |(_, cells): &Record| required.iter().all(|name| positions(cells, name).next().is_some());
    let tables = [b',', b';', b'\t', b'|'].into_iter().filter_map(|separator| {
        let mut records = split(text, separator);
        // A table copied from a chat or a web page comes between Markdown's fences.
        records.retain(|(_, cells)| !matches!(&cells[..], [only] if only.starts_with("```")));
        Some((separator, records.split_off(records.iter().position(is_header)?)))
    });
    // A single column has no separator to show, so the one that cuts no cell in two is taken.
    tables.min_by_key(|(_, table)| (std::cmp::Reverse(table[0].1.len()), too_long(table).is_some()))
}

fn positions(header: &[String], name: &str) -> impl Iterator<Item = usize> {
    let squeezed = |title: &str| plain(title).replace(|c: char| c.is_whitespace() || "-_".contains(c), "");
    let name = squeezed(name);
    (0..header.len()).filter(move |&column| !name.is_empty() && squeezed(&header[column]) == name)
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

fn too_long(table: &[Record]) -> Option<&Record> {
    table.iter().find(|(_, cells)| cells.iter().skip(table[0].1.len()).any(|cell| !cell.is_empty()))
}

fn split(text: &str, separator: u8) -> Vec<Record> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let records = reader.records().flatten().map(|record| {
        // The reader places a record before the empty lines that it skipped to reach it.
        let (line, start) = record.position().map_or((1, 0), |position| (position.line(), position.byte() as usize));
        let skipped = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        (line + skipped as u64, record.iter().map(clean).collect())
    });
    records.collect()
}

/// Trims a cell. Also removes the quotes that the CSV reader keeps when a space comes before them: `a, "b"`.
fn clean(cell: &str) -> String {
    let trimmed = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{200B}' || c == '\u{FEFF}');
    let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|_| cell.starts_with(' '));
    unquoted.unwrap_or(trimmed).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(bytes: &[u8]) -> Result<Vec<[String; 2]>> {
        Ok(parse(bytes, &[(["contestant", "time"], 1)])?.rows.into_iter().map(|row| row.cells).collect())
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
        let form = (["contestant", "task", "subtask", "comment", "file", "extension", "alias"], 1);
        let read = |title: &str| parse(format!("contestant;{title}\nA;1\n").as_bytes(), &[form]);
        for title in ["sub-task", "Sub Task", "SUB_TASK"] {
            assert_eq!(read(title).unwrap().rows[0].cells[2], "1");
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
