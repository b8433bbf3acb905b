//! Markdown tables, printed a row at a time.

use super::measure::Cost;

/// The columns that [`cells`] fills.
pub const COST: &str = "Wall ms | CPU ms | Peak MiB";

/// `columns` has `|` between the names.
pub fn start(title: &str, columns: &str) {
    println!("### {title}\n\n| {columns} |\n|---|{}", "--:|".repeat(columns.matches('|').count()));
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

pub fn end() {
    println!();
}

pub fn cells(cost: Cost) -> String {
    [cost.wall_ms, cost.cpu_ms, cost.peak_mib].map(number).join(" | ")
}

pub fn number(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 99.95))
}

pub fn times(this: f64, that: f64) -> String {
    format!("{} ×", number(this / that))
}
