//! The known solutions against the subtasks: each gets what it is declared to get.

use super::Verifier;
use super::checker::describe;
use super::findings::{Check, Findings};
use crate::base::text::escape;
use crate::base::{Expectation, Judgement, Points, Verdict};
use crate::task::{Instance, Solution};

/// One solution's line of the table.
pub(crate) struct Row {
    pub(crate) name: String,
    /// The samples first, then each subtask.
    pub(crate) cells: Vec<Cell>,
}

pub(crate) struct Cell {
    pub(crate) declared: Expectation,
    /// What the seeds gave, each verdict once. Empty if the solution was not run.
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) is_as_declared: bool,
}

/// What each solution got on the inputs of one subtask, under one seed.
pub(super) struct Column {
    /// The subtask's index; `None` for the samples.
    subtask: Option<usize>,
    round: u32,
    pub(super) runs: Vec<Runs>,
}

pub(super) struct Runs {
    declared: Expectation,
    /// Each with its input's place.
    pub(super) judged: Vec<(String, Judgement)>,
}

impl Runs {
    /// The input that decides the subtask. Of those that score nothing, any may be the declared failure.
    fn deciding(&self) -> Option<&(String, Judgement)> {
        let rank = |j: &Judgement| (j.verdict != Verdict::JudgeError, j.share.clone(), !self.declared.is_met_by(j));
        self.judged.iter().min_by_key(|(_, judgement)| rank(judgement))
    }

    /// No later input could undo the failure, and a slow solution is costly to run.
    fn has_failed_as_declared(&self) -> bool {
        self.deciding().is_some_and(|(_, judgement)| judgement.share.is_zero() && self.declared.is_met_by(judgement))
    }
}

impl Column {
    pub(super) fn new(solutions: &[Solution], subtask: Option<usize>, round: u32) -> Self {
        let runs = solutions.iter().map(|solution| Runs { declared: declared(solution, subtask), judged: Vec::new() });
        Self { subtask, round, runs: runs.collect() }
    }

    /// Where nothing is declared, the first seed is enough to fill the table.
    pub(super) fn run(&mut self, instance: &dyn Instance, place: &str) {
        for (index, runs) in self.runs.iter_mut().enumerate() {
            if (self.round == 0 || runs.declared != Expectation::Anything) && !runs.has_failed_as_declared() {
                runs.judged.push((place.to_owned(), instance.try_solution(index)));
            }
        }
    }
}

fn declared(solution: &Solution, subtask: Option<usize>) -> Expectation {
    subtask
        .map_or(solution.on_samples, |index| solution.on_subtasks.get(index).copied().unwrap_or(Expectation::Anything))
}

pub(super) fn table(verifier: &Verifier, columns: &[Column], findings: &mut Findings) -> Vec<Row> {
    let subtasks = || std::iter::once(None).chain((0..verifier.task.info().subtasks.len()).map(Some));
    let rows = verifier.solutions.iter().enumerate().map(|(index, solution)| {
        let cells = subtasks().map(|subtask| {
            let runs = columns.iter().filter(|column| column.subtask == subtask).map(|column| &column.runs[index]);
            cell(solution, declared(solution, subtask), runs, findings)
        });
        let row = Row { name: solution.name.clone(), cells: cells.collect() };
        check_points(verifier, index, columns, findings);
        row
    });
    rows.collect()
}

fn cell<'a>(
    solution: &Solution,
    declared: Expectation,
    seeds: impl Iterator<Item = &'a Runs>,
    findings: &mut Findings,
) -> Cell {
    let mut cell = Cell { declared, verdicts: Vec::new(), is_as_declared: true };
    for (place, judgement) in seeds.filter_map(Runs::deciding) {
        if !cell.verdicts.contains(&judgement.verdict) {
            cell.verdicts.push(judgement.verdict);
        }
        let name = escape(&solution.name);
        if !declared.is_met_by(judgement) {
            cell.is_as_declared = false;
            let promise =
                Cell::name_of(declared).map_or(String::new(), |promise| format!(" is declared `{promise}` but"));
            findings.fail(Check::Solutions, place, format_args!("{name}{promise} gets {}", describe(judgement)));
        } else if declared != Expectation::Anything {
            findings.pass(Check::Solutions);
        }
    }
    cell
}

impl Cell {
    /// `None` where nothing is promised.
    pub(crate) fn name_of(declared: Expectation) -> Option<&'static str> {
        match declared {
            Expectation::Anything => None,
            Expectation::Is(verdict) => Some(verdict.name()),
            Expectation::Fails => Some("fails"),
            Expectation::AboveFull => Some("above-full"),
        }
    }
}

/// Under the first seed, the only one under which every solution runs on every subtask.
fn check_points(verifier: &Verifier, index: usize, columns: &[Column], findings: &mut Findings) {
    let (least, most) = verifier.task.declared_points(index);
    let points = verifier.task.info().subtasks.iter().enumerate().map(|(position, subtask)| {
        let column = columns.iter().find(|column| column.subtask == Some(position) && column.round == 0)?;
        Some(&subtask.max_points * &column.runs[index].deciding()?.1.share)
    });
    let Some(total) = points.sum::<Option<Points>>().filter(|_| least.is_some() || most.is_some()) else { return };
    let outcome = match (least, most) {
        (Some(least), _) if total < least => Err(format!("it scores {total}, but at least {least} is declared")),
        (_, Some(most)) if total > most => Err(format!("it scores {total}, but at most {most} is declared")),
        _ => Ok(()),
    };
    findings.record(Check::Solutions, escape(&verifier.solutions[index].name), outcome);
}
