//! The known solutions against the subtasks: each gets what it is declared to get.

use std::cell::LazyCell;

use super::checker::{describe, percent};
use super::findings::{Check, Findings};
use super::verifier::Verifier;
use crate::base::text::escape;
use crate::base::{Expectation, Judgement, Points, Verdict};
use crate::task::{Instance, Solution};

const HOLDS_ON_ORIGINAL: &str =
    "what is declared holds on the inputs of `pisek test`, so this solution's result depends on the seed";

/// One solution's line of the table.
pub(crate) struct Row {
    pub(crate) name: String,
    /// The samples first, then each subtask.
    pub(crate) cells: Vec<Cell>,
    /// Where they depend on no seed.
    pub(crate) points: Option<Points>,
}

pub(crate) struct Cell {
    pub(crate) declared: Expectation,
    /// What the seeds gave, each verdict once. Empty if the solution was not run.
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) is_as_declared: bool,
}

/// What each solution got on the inputs of one subtask, under one seed.
pub(super) struct SubtaskRuns {
    /// The subtask's index; `None` for the samples.
    subtask: Option<usize>,
    round: u32,
    pub(super) by_solution: Vec<SolutionRuns>,
}

pub(super) struct SolutionRuns {
    declared: Expectation,
    /// Each input's name, and the judgement on it.
    pub(super) judged: Vec<(String, Judgement)>,
}

impl SolutionRuns {
    /// The input that decides the subtask: the one with the lowest score. In a tie, one with the declared verdict.
    fn deciding(&self) -> Option<&(String, Judgement)> {
        let rank = |j: &Judgement| (j.verdict != Verdict::JudgeError, j.share.clone(), !self.declared.is_met_by(j));
        self.judged.iter().min_by_key(|(_, judgement)| rank(judgement))
    }

    /// If so, it need not run on more inputs: none could undo the failure, and slow solutions are costly.
    fn has_failed_as_declared(&self) -> bool {
        self.deciding().is_some_and(|(_, judgement)| judgement.share.is_zero() && self.declared.is_met_by(judgement))
    }
}

impl SubtaskRuns {
    pub(super) fn new(solutions: &[Solution], subtask: Option<usize>, round: u32) -> Self {
        let runs =
            solutions.iter().map(|solution| SolutionRuns { declared: declared(solution, subtask), judged: Vec::new() });
        Self { subtask, round, by_solution: runs.collect() }
    }

    /// Runs the solutions on one input. Those that declare nothing here run only under the first seed.
    pub(super) fn run(&mut self, solutions: &[Solution], instance: &Instance, place: &str) {
        for (solution, runs) in solutions.iter().zip(&mut self.by_solution) {
            let is_due = self.round == 0 || runs.declared != Expectation::Anything;
            if is_due && !runs.has_failed_as_declared() && solution.solver.missing_compiler().is_none() {
                runs.judged.push((place.to_owned(), instance.try_solution(solution)));
            }
        }
    }
}

fn declared(solution: &Solution, subtask: Option<usize>) -> Expectation {
    subtask
        .map_or(solution.on_samples, |index| solution.on_subtasks.get(index).copied().unwrap_or(Expectation::Anything))
}

pub(super) fn table(verifier: &Verifier, all_runs: &[SubtaskRuns], findings: &mut Findings) -> Vec<Row> {
    findings.skip(Check::Solutions, "no declared result could be tried");
    check_one_scores(verifier, all_runs, findings);
    let subtasks = || std::iter::once(None).chain((0..verifier.task.info.subtasks.len()).map(Some));
    let rows = verifier.solutions.iter().enumerate().map(|(index, solution)| {
        if let Some(cause) = solution.solver.missing_compiler() {
            findings.warn(format!("{} was not tried: {cause}", escape(&solution.name)));
        }
        let cells = subtasks().map(|subtask| cell(verifier, index, subtask, all_runs, findings));
        let row = Row { name: solution.name.clone(), cells: cells.collect(), points: None };
        check_points(verifier, index, all_runs, findings);
        row
    });
    rows.collect()
}

/// Fails a task without a reference whose solutions earn nothing, unless each is declared to.
fn check_one_scores(verifier: &Verifier, all_runs: &[SubtaskRuns], findings: &mut Findings) {
    let runs = || all_runs.iter().filter(|runs| runs.subtask.is_some()).flat_map(|runs| &runs.by_solution);
    if verifier.task.judging.has_answers()
        || runs().flat_map(|runs| &runs.judged).any(|(_, judged)| !judged.share.is_zero())
    {
        return;
    }
    let undeclared = runs().filter(|runs| runs.declared == Expectation::Anything);
    if let Some((place, judgement)) = undeclared.flat_map(|runs| &runs.judged).next() {
        let cause =
            format!("no solution earns a point on any input; the first gets {} on {place}", describe(judgement));
        findings.fail(Check::Solutions, "every subtask", cause);
    }
}

fn cell(
    verifier: &Verifier,
    index: usize,
    subtask: Option<usize>,
    all_runs: &[SubtaskRuns],
    findings: &mut Findings,
) -> Cell {
    let solution = &verifier.solutions[index];
    let (name, declared) = (escape(&solution.name), declared(solution, subtask));
    let seeds = all_runs.iter().filter(|runs| runs.subtask == subtask);
    let deciding = Vec::from_iter(seeds.filter_map(|runs| runs.by_solution[index].deciding()));
    let mut cell = Cell { declared, verdicts: Vec::new(), is_as_declared: true };
    let original = LazyCell::new(|| on_original_inputs(verifier, solution, subtask?));
    if declared == Expectation::PASSES
        && let Some((place, judgement)) = deciding.iter().find(|(_, judgement)| judgement.share > Points::whole(1))
    {
        findings.warn(format!("{place}: {name} gets {}, and is not declared `above-full`", percent(&judgement.share)));
    }
    for (place, judgement) in deciding {
        cell.show(judgement.verdict);
        if declared.is_met_by(judgement) {
            if declared != Expectation::Anything {
                findings.pass(Check::Solutions);
            }
            continue;
        }
        let promise = Cell::name_of(declared).map_or(String::new(), |promise| format!(" is declared `{promise}` but"));
        let finding = format!("{name}{promise} gets {}", describe(judgement));
        // A solution that should pass must do so on every contestant's input.
        let is_a_loss = !matches!(declared, Expectation::PASSES | Expectation::AboveFull);
        if is_a_loss
            && judgement.verdict != Verdict::JudgeError
            && let Some(original) = original.as_ref().filter(|original| declared.is_met_by(original))
        {
            cell.show(original.verdict);
            findings.pass(Check::Solutions);
            findings.warn(format!("{place}: {finding}; {HOLDS_ON_ORIGINAL}"));
        } else {
            cell.is_as_declared = false;
            findings.fail(Check::Solutions, place, finding);
        }
    }
    cell
}

/// What decides a subtask on the inputs of [`Task::generate_original`](crate::task::Task::generate_original).
fn on_original_inputs(verifier: &Verifier, solution: &Solution, subtask: usize) -> Option<Judgement> {
    let mut runs = SolutionRuns { declared: declared(solution, Some(subtask)), judged: Vec::new() };
    for test in verifier.task.tests(verifier.task.info.subtasks[subtask].id).ok()? {
        if !runs.has_failed_as_declared() {
            runs.judged.push((String::new(), verifier.task.generate_original(test)?.ok()?.try_solution(solution)));
        }
    }
    runs.deciding().map(|(_, judgement)| judgement.clone())
}

impl Cell {
    fn show(&mut self, verdict: Verdict) {
        if !self.verdicts.contains(&verdict) {
            self.verdicts.push(verdict);
        }
    }

    /// `None` where nothing is promised.
    pub(crate) fn name_of(declared: Expectation) -> Option<&'static str> {
        match declared {
            Expectation::Anything => None,
            Expectation::Is(verdict) => Some(verdict.name()),
            Expectation::Fails => Some("fails"),
            Expectation::Dies => Some(Verdict::Crashed.name()),
            Expectation::AboveFull => Some("above-full"),
        }
    }
}

/// Compares a solution's total with the declared range. Only the first seed has a result for every subtask.
fn check_points(verifier: &Verifier, index: usize, all_runs: &[SubtaskRuns], findings: &mut Findings) {
    let solution = &verifier.solutions[index];
    let (least, most) = (&solution.least_points, &solution.most_points);
    let total = |share_in: &dyn Fn(usize) -> Option<Points>| -> Option<Points> {
        let subtasks = verifier.task.info.subtasks.iter().enumerate();
        subtasks.map(|(position, subtask)| Some(&subtask.max_points * &share_in(position)?)).sum()
    };
    let compare = |total: Points| match (least, most) {
        (Some(least), _) if total < *least => Err(format!("it scores {total}, but at least {least} is declared")),
        (_, Some(most)) if total > *most => Err(format!("it scores {total}, but at most {most} is declared")),
        _ => Ok(()),
    };
    let under_first_seed = total(&|position| {
        let runs = all_runs.iter().find(|runs| runs.subtask == Some(position) && runs.round == 0)?;
        Some(runs.by_solution[index].deciding()?.1.share.clone())
    });
    let Some(mut outcome) = under_first_seed.filter(|_| least.is_some() || most.is_some()).map(compare) else { return };
    let name = escape(&solution.name);
    if let Err(finding) = &outcome
        && total(&|position| Some(on_original_inputs(verifier, solution, position)?.share)).map(compare) == Some(Ok(()))
    {
        findings.warn(format!("{name}: {finding}; {HOLDS_ON_ORIGINAL}"));
        outcome = Ok(());
    }
    findings.record(Check::Solutions, name, outcome);
}
