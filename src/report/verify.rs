//! What `verify` found, as text, JSON and JUnit.

use serde_json::{Value, json};

use super::junit::{self, Case, CaseResult, Suite};
use super::style::{BAD, BOLD, DIM, GOOD, PLAIN, columns, paint};
use crate::base::Expectation;
use crate::base::text::{counted, escape};
use crate::verify::{Cell, Check, CheckResult, Row, Status, TaskReport};

const FORMAT: u32 = 1;
/// One fault tends to show on every input. JSON and JUnit have them all.
const SHOWN_FAILURES: usize = 3;
const LEGEND: &str = "In the tables, a verdict in brackets is not declared, and one with ! is not the declared one.";

pub(crate) fn text(reports: &[TaskReport], seeds: u32) -> String {
    let mut text = String::new();
    for report in reports {
        let checks: Vec<_> = report.checks.iter().map(check_row).collect();
        text += &format!("{}\n{}\n", paint(BOLD, escape(&report.id)), columns("<<<<", &checks));
        if !report.solutions.is_empty() {
            text += &format!("{}\n", table(report));
        }
    }
    let failed: Vec<_> = (reports.iter())
        .flat_map(|report| report.failed().map(|result| format!("{} {}", escape(&report.id), result.check.name())))
        .collect();
    let summary = match failed.len() {
        0 => {
            let (tasks, seeds) = (counted(reports.len(), "task"), counted(seeds as usize, "seed"));
            let checks = reports.iter().flat_map(|report| &report.checks);
            let skipped = match checks.filter(|check| check.status == Status::Skipped).count() {
                0 => String::new(),
                count => format!(" {} skipped.", counted(count, "check")),
            };
            paint(GOOD.bold(), format_args!("No check failed: {tasks}, {seeds}.")) + &skipped
        }
        count => paint(BAD.bold(), format_args!("{} failed: {}.", counted(count, "check"), failed.join(", "))),
    };
    format!("{text}{}\n{summary}\n", paint(DIM, LEGEND))
}

fn check_row(result: &CheckResult) -> Vec<String> {
    let shown = if result.check == Check::StoredTests { usize::MAX } else { SHOWN_FAILURES };
    let mut details: Vec<_> = result.messages.iter().take(shown).cloned().collect();
    if result.messages.len() > shown {
        details.push(format!("and {} more", result.messages.len() - shown));
    }
    let (status, details) = match result.status {
        Status::Passed => (paint(GOOD, "ok"), paint(DIM, counted(result.trials, result.check.unit()))),
        Status::Failed => (paint(BAD.bold(), "FAILED"), details.join("\n")),
        Status::Skipped => (paint(DIM, "skipped"), paint(DIM, details.join("\n"))),
    };
    vec![String::new(), status, result.check.name().to_owned(), details]
}

fn table(report: &TaskReport) -> String {
    let titles =
        ["", "Solution", "Samples"].map(String::from).into_iter().chain(report.subtasks.iter().map(u32::to_string));
    let titles = titles.chain(report.solutions.iter().any(|row| row.points.is_some()).then(|| "Points".to_owned()));
    let mut rows = vec![titles.map(|title| paint(DIM, title)).collect::<Vec<_>>()];
    for Row { name, cells, points } in &report.solutions {
        rows.push(
            [String::new(), escape(name)]
                .into_iter()
                .chain(cells.iter().map(cell_text))
                .chain(points.iter().map(ToString::to_string))
                .collect(),
        );
    }
    columns(&"<".repeat(rows[0].len()), &rows)
}

fn cell_text(cell: &Cell) -> String {
    let verdicts = cell.verdicts.iter().map(|verdict| verdict.name()).collect::<Vec<_>>().join("/");
    match cell.declared {
        _ if verdicts.is_empty() => paint(DIM, '-'),
        _ if !cell.is_as_declared => paint(BAD.bold(), format_args!("{verdicts}!")),
        Expectation::Anything => paint(DIM, format_args!("({verdicts})")),
        Expectation::PASSES => paint(GOOD, verdicts),
        _ => paint(PLAIN, verdicts),
    }
}

pub(crate) fn json(reports: &[TaskReport], seeds: u32) -> Value {
    let passed = reports.iter().all(|report| report.failed().next().is_none());
    json!({ "format": FORMAT, "passed": passed, "seeds": seeds, "tasks": Value::from_iter(reports.iter().map(task_json)) })
}

fn task_json(report: &TaskReport) -> Value {
    let check = |result: &CheckResult| json!({ "name": result.check.name(), "status": result.status, "trials": result.trials, "messages": result.messages });
    let solution = |row: &Row| {
        let mut cells = row.cells.iter().map(|cell| {
            json!({ "declared": Cell::name_of(cell.declared), "verdicts": cell.verdicts, "as_declared": cell.is_as_declared })
        });
        let samples = cells.next();
        let subtasks = cells.zip(&report.subtasks).map(|(mut cell, id)| {
            cell["id"] = json!(id);
            cell
        });
        json!({ "name": row.name, "points": row.points, "samples": samples, "subtasks": Value::from_iter(subtasks) })
    };
    json!({
        "id": report.id,
        "checks": Value::from_iter(report.checks.iter().map(check)),
        "solutions": Value::from_iter(report.solutions.iter().map(solution)),
        "warnings": report.warnings,
    })
}

pub(crate) fn junit(reports: &[TaskReport]) -> String {
    let case = |result: &CheckResult| Case {
        name: result.check.name().to_owned(),
        seconds: None,
        result: match result.status {
            Status::Passed => CaseResult::Passed,
            Status::Failed => CaseResult::Failed(result.messages.join("\n")),
            Status::Skipped => CaseResult::Skipped(result.messages.join("\n")),
        },
    };
    let suite =
        |report: &TaskReport| Suite { name: report.id.clone(), cases: report.checks.iter().map(case).collect() };
    junit::document(&Vec::from_iter(reports.iter().map(suite)))
}
