//! Colours and aligned columns for the terminal. The printer drops the colours where they do not belong.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::base::Verdict;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const MIDDLING: Style = AnsiColor::Yellow.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default();

pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub(crate) fn verdict(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Partial | Verdict::Missing => MIDDLING,
        Verdict::JudgeError => AnsiColor::Magenta.on_default().bold(),
        _ => BAD,
    };
    paint(style, verdict)
}

/// Aligns painted cells. `alignments` has a `<` or a `>` for each column. A row's last cell may
/// span lines, which stay under its first.
pub(crate) fn columns(alignments: &str, rows: &[Vec<String>]) -> String {
    let width = |cell: &str| anstream::adapter::strip_str(cell).map(UnicodeWidthStr::width).sum::<usize>();
    let first_line_width = |cell: &String| width(cell.lines().next().unwrap_or_default());
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(first_line_width).max().unwrap_or(0);
    let widths: Vec<_> = (0..alignments.len()).map(widest).collect();
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for ((cell, alignment), column_width) in row.iter().zip(alignments.chars()).zip(&widths) {
            let padding = " ".repeat(column_width - first_line_width(cell));
            let cell = cell.replace('\n', &format!("\n{}", " ".repeat(width(&line))));
            line.extend(if alignment == '>' { [&padding, &cell, "  "] } else { [&cell, &padding, "  "] });
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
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
}
