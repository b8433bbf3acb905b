//! Markdown tables, printed a row at a time.

use std::cell::Cell;

use super::measure::Cost;

/// The columns that [`cells`] fills.
const COST: &str = "Wall ms | CPU ms | Peak MiB";

thread_local!(static TITLE: Cell<&'static str> = Cell::default());

/// Starts a table, unless the last section has started it. `columns` has `|` between the names.
pub fn start(title: &'static str, columns: &str) {
    if TITLE.replace(title) != title {
        println!("\n## {title}\n\n| {columns} |\n|---|{}", "--:|".repeat(columns.matches('|').count()));
    }
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

fn cells(cost: Cost) -> String {
    [cost.wall_ms, cost.cpu_ms, cost.peak_mib].map(number).join(" | ")
}

pub fn number(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 99.95))
}

pub fn times(this: f64, that: f64) -> String {
    format!("{} ×", number(this / that))
}

/// A row of the table in which each job has another program, or another job, to be measured by.
pub fn compared(work: &str, ours: Cost, other: Option<(&str, f64)>, ratio: &str, target: &str) {
    start("Times", &format!("Work | {COST} | Against | Its ms | Ratio | Target"));
    let (other, time) = other.map_or(("", String::new()), |(name, time)| (name, number(time)));
    row(&[work, &cells(ours), other, &time, ratio, target]);
}

/// [`compared`], for a job that should take less wall time than the other.
pub fn faster(work: &str, ours: Cost, (name, other): (&str, Cost), target: &str) {
    compared(work, ours, Some((name, other.wall_ms)), &(times(other.wall_ms, ours.wall_ms) + " faster"), target);
}

/// [`compared`], for a job that takes more wall time than the other.
pub fn longer(work: &str, ours: Cost, (name, other): (&str, Cost), target: &str) {
    compared(work, ours, Some((name, other.wall_ms)), &(times(ours.wall_ms, other.wall_ms) + " as long"), target);
}

pub fn alone(work: &str, ours: Cost) {
    compared(work, ours, None, "", "");
}
