//! Colours and aligned columns for the terminal. The printer drops the colours where they do not belong.

use std::fmt::Display;
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::base::{Language, Verdict};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const MIDDLING: Style = AnsiColor::Yellow.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default();

pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

#[cfg(feature = "server")]
pub(crate) fn verdict(verdict: Verdict) -> String {
    verdict_in(verdict, Language::English)
}

pub(super) fn verdict_in(verdict: Verdict, language: Language) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Partial | Verdict::Missing => MIDDLING,
        Verdict::JudgeError => AnsiColor::Magenta.on_default().bold(),
        _ => BAD,
    };
    paint(style, verdict.word().render(language))
}

/// Of the terminal that shows the results, in characters.
static SCREEN_WIDTH: OnceLock<usize> = OnceLock::new();

/// Without this call, as for a file or a pipe, no line is broken.
pub(crate) fn fit_to_screen(width: usize) {
    let _ = SCREEN_WIDTH.set(width);
}

/// Aligns painted cells. `alignments` has a `<` or a `>` for each column. A cell of the last column
/// may span lines, which stay under its first.
pub(crate) fn columns(alignments: &str, rows: &[Vec<String>]) -> String {
    columns_within(SCREEN_WIDTH.get().copied(), alignments, rows)
}

/// `None` keeps every line whole.
pub(super) fn columns_within(screen: Option<usize>, alignments: &str, rows: &[Vec<String>]) -> String {
    let first_line_width = |cell: &String| width(cell.lines().next().unwrap_or_default());
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(first_line_width).max().unwrap_or(0);
    let widths: Vec<_> = (0..alignments.len()).map(widest).collect();
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (column, (cell, alignment)) in row.iter().zip(alignments.chars()).enumerate() {
            let padding = " ".repeat(widths[column] - first_line_width(cell));
            match alignment {
                '>' => line.extend([&padding, cell, "  "]),
                _ if column + 1 < widths.len() => line.extend([cell, &padding, "  "]),
                _ => line = with_last_cell(line, cell, screen),
            }
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
}

/// Only the cell's first line is broken to fit: the others are excerpts and commands to copy.
/// Where too little room is left beside the row, the cell goes below it.
fn with_last_cell(mut row: String, cell: &str, screen: Option<usize>) -> String {
    const NARROWEST: usize = 40;
    const INDENT_BELOW: usize = 4;
    let (screen, mut indent) = (screen.unwrap_or(usize::MAX), width(&row));
    let (sentence, rest) = cell.split_at(cell.find('\n').unwrap_or(cell.len()));
    let needed = rest.lines().map(width).fold(width(sentence).min(NARROWEST), usize::max);
    if indent + needed > screen && !cell.is_empty() {
        indent = INDENT_BELOW;
        row = format!("{}\n{:indent$}", row.trim_end(), "");
    }
    let new_line = format!("\n{:indent$}", "");
    let mut used = indent;
    for word in sentence.split_inclusive(' ') {
        if used > indent && used + width(word.trim_end()) > screen {
            (row, used) = (row.trim_end().to_owned() + &new_line, indent);
        }
        row += word;
        used += width(word);
    }
    row + &rest.replace('\n', &new_line)
}

fn width(painted: &str) -> usize {
    anstream::adapter::strip_str(painted).map(UnicodeWidthStr::width).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_align_by_what_is_seen() {
        let rows = [vec![paint(BAD, "Č"), "10".into(), "a\nb".into()], vec!["漢字".into(), "2".into()]];
        let shown = anstream::adapter::strip_str(&columns("<><", &rows)).to_string();
        assert_eq!(shown, "Č     10  a\n          b\n漢字   2\n");
    }

    #[test]
    fn a_long_reason_is_broken_beside_its_row_or_goes_below_it() {
        let half = "ten letter ".repeat(3) + "at last";
        let rows = [vec!["subtask 1".into(), format!("{half} {half}\nkept  as is")]];
        let beside = " ".repeat(11);
        let shown = |screen| columns_within(Some(screen), "<<", &rows);
        assert_eq!(shown(51), format!("subtask 1  {half}\n{beside}{half}\n{beside}kept  as is\n"));
        assert_eq!(shown(44), format!("subtask 1\n    {half}\n    {half}\n    kept  as is\n"));
        assert_eq!(shown(92), columns_within(None, "<<", &rows));
    }
}
