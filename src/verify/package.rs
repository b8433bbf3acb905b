//! The checks of a Kattis package: its inputs are valid, and each submission gets what is declared of it.

use std::path::PathBuf;
use std::time::Duration;

use rayon::prelude::*;

use super::checker::{accepted, describe};
use super::findings::{Check, Findings};
use super::report::TaskReport;
use super::solutions::{Cell, Row};
use crate::base::text::escape;
use crate::base::{Expectation, Judgement, Points, Result, Seed, Verdict};
use crate::parts::{SAMPLES, Validity};
use crate::program::{Invocation, Program};
use crate::scoring::{TaskScore, if_lost, score_subtask};
use crate::system::process::Limits;
use crate::task::package::{Outcome, Package, Requirement, Submission, TimeLimit};
use crate::task::{Instance, Origin, Task, TestId};

/// No time limit is lower, so no verdict within it depends on the machine.
const LEAST_TIME_LIMIT: Duration = Duration::from_secs(1);

/// Kattis counts only CPU time, so the clock allows this much more.
const BUSY_MACHINE: Duration = Duration::from_secs(10);

/// One input, with its file. The samples have the subtask [`SAMPLES`].
type Input<'a> = (TestId, &'a PathBuf);

/// What one submission did.
#[derive(Default)]
struct Trial<'a> {
    judged: Vec<(Input<'a>, Judgement)>,
    score: TaskScore,
    longest: Duration,
}

pub(super) fn verify(task: &Task, package: &Package) -> TaskReport {
    let mut findings = Findings::default();
    let groups = groups(task);
    for validator in &package.input_validators {
        findings.require(Check::InputsValid, validator.name(), task.recipe.runnable("validator", validator).prepare());
    }
    let examined = groups.concat().into_par_iter().map(|input| examine(task, package, input));
    Vec::from_par_iter(examined).into_iter().for_each(|more| findings.absorb(more));

    findings.skip(Check::Solutions, "the package has no submission that can run here");
    let mut submissions = Vec::new();
    for submission in &package.submissions {
        match task.recipe.runnable("submission", &submission.program).missing_compiler() {
            Some(cause) => findings.warn(format!("{} was not tried: {cause}", escape(&submission.name))),
            None => submissions.push(submission),
        }
    }
    let try_all = |submissions: &[&Submission], time| {
        Vec::from_par_iter(submissions.par_iter().with_max_len(1).map(|it| run(task, it, &groups, time)))
    };
    let (right, others): (Vec<_>, Vec<_>) = submissions.into_iter().partition(|submission| submission.is_accepted());
    let mut trials = try_all(&right, None);
    let slowest = trials.iter().flatten().map(|trial| trial.longest).max().unwrap_or_default();
    let limit = match package.time_limit {
        TimeLimit::Fixed(limit) => limit,
        TimeLimit::Multiple(times) => {
            Duration::from_secs_f64(slowest.mul_f64(times).as_secs_f64().ceil()).max(LEAST_TIME_LIMIT)
        }
    };
    trials.extend(try_all(&others, Some(limit)));

    let mut solutions = Vec::new();
    for (submission, trial) in right.into_iter().chain(others).zip(trials) {
        let Some(trial) = findings.require(Check::Solutions, escape(&submission.name), trial) else { continue };
        let mut breaches = submission.requirements.iter().filter_map(|requirement| breach(requirement, &trial));
        let mut breach = breaches.next();
        if submission.requirements.iter().any(|it| it.is_partial) && trial.score.points() >= trial.score.max_points() {
            match trial.longest > LEAST_TIME_LIMIT {
                true => findings.warn(format!("{} gets all points within {limit:?}", escape(&submission.name))),
                false => breach = Some("it gets all points".to_owned()),
            }
        }
        findings.record(Check::Solutions, escape(&submission.name), breach.map_or(Ok(()), Err));
        solutions.push(row(submission, &trial));
    }
    let warnings = [&task.recipe.checks.warnings[..], &findings.warnings].concat();
    TaskReport {
        id: task.info.id.clone(),
        checks: [Check::InputsValid, Check::CheckerAccepts, Check::Solutions].map(|check| findings.take(check)).into(),
        subtasks: task.info.subtasks.iter().map(|subtask| subtask.id).collect(),
        solutions,
        warnings,
    }
}

/// The samples, and then the inputs of each subtask.
fn groups(task: &Task) -> Vec<Vec<Input<'_>>> {
    let subtasks = task.info.subtasks.iter().zip(&task.recipe.subtasks).map(|(subtask, own)| (subtask.id, &own.files));
    let all = [(SAMPLES, &task.recipe.samples)].into_iter().chain(subtasks);
    all.map(|(subtask, files)| (1..).map(|part| TestId { subtask, part }).zip(files).collect()).collect()
}

fn open(task: &Task, (test, file): Input) -> Result<Instance> {
    match test.subtask {
        SAMPLES => {
            task.open(&crate::system::file::read(&task.recipe.folder.join(file), u64::MAX >> 1)?, Origin::default())
        }
        _ => task.generate_unvalidated(test, &Seed::new("a fixed input needs none")),
    }
}

fn examine(task: &Task, package: &Package, input @ (test, file): Input) -> Findings {
    let (mut findings, place) = (Findings::default(), file.display());
    let Some(instance) = findings.require(Check::InputsValid, &place, open(task, input)) else { return findings };
    let validity = task
        .validator
        .iter()
        .try_for_each(|validator| validator.validate_cached(&instance.data, test.subtask).and_then(Validity::require));
    if findings.require(Check::InputsValid, &place, validity).is_some() {
        findings.pass_if(
            task.validator.is_some(),
            Check::InputsValid,
            "the package has no validator that can run here",
        );
    }
    match instance.answer().map_or_else(Judgement::judge_error, |answer| instance.check(&answer)) {
        judgement if judgement.verdict.passes() => findings.pass(Check::CheckerAccepts),
        judgement if judgement.verdict == Verdict::JudgeError || package.output_validators.is_empty() => {
            findings.record(Check::CheckerAccepts, &place, accepted(&judgement));
        }
        _ => findings.skip(Check::CheckerAccepts, "the answers are data for the validator, and no valid outputs"),
    }
    findings
}

/// Without a `time` limit it has the usual one of a task's programs.
fn run<'a>(
    task: &Task,
    submission: &Submission,
    groups: &[Vec<Input<'a>>],
    time: Option<Duration>,
) -> Result<Trial<'a>> {
    let own = submission.program.limits;
    let limits = time.map_or(own, |time| Limits { cpu: Some(time), wall: time * 2 + BUSY_MACHINE, ..own });
    let program = task.recipe.runnable("submission", &Program { limits, ..submission.program.clone() });
    let (mut trial, mut scores) = (Trial::default(), Vec::new());
    for inputs in groups.iter().filter(|inputs| !inputs.is_empty()) {
        let (tests, mut judged) = (Vec::from_iter(inputs.iter().map(|(test, _)| *test)), Vec::new());
        let (subtask, mut lost) = (task.info.subtask(tests[0].subtask).ok(), None);
        for &input in inputs {
            let instance = open(task, input)?;
            let finished = program.run(&Invocation::on_input(&[], &instance.input()))?;
            let judgement = match finished.ending.verdict() {
                Some(verdict) => Judgement::rejected(verdict, format!("it {}", finished.ending)),
                None => instance.check(&finished.stdout),
            };
            trial.longest = trial.longest.max(finished.usage.cpu);
            judged.push((input.0, judgement.clone()));
            trial.judged.push((input, judgement));
            // Slow submissions are costly, so a lost subtask ends as soon as nothing more is to be seen.
            lost = subtask.and_then(|subtask| if_lost(subtask, &tests, &judged));
            if lost.is_some() && submission.requirements.iter().all(|it| has_required(it, &trial)) {
                break;
            }
        }
        scores.extend(subtask.map(|subtask| lost.unwrap_or_else(|| score_subtask(subtask, judged))));
    }
    Ok(Trial { score: TaskScore::new(&task.info, scores), ..trial })
}

fn judged_under<'a>(
    requirement: &'a Requirement,
    trial: &'a Trial,
) -> impl Iterator<Item = &'a (Input<'a>, Judgement)> {
    trial.judged.iter().filter(|((_, file), _)| requirement.inputs.as_ref().is_none_or(|meant| meant.contains(file)))
}

fn has_required(requirement: &Requirement, trial: &Trial) -> bool {
    let mut outcomes = judged_under(requirement, trial).map(|(_, judgement)| Outcome::of(judgement.verdict));
    requirement.required.is_empty() || outcomes.any(|outcome| requirement.required.contains(&outcome))
}

fn breach(requirement: &Requirement, trial: &Trial) -> Option<String> {
    let Requirement { permitted, required, points, is_partial, .. } = requirement;
    let is_forbidden = |verdict| {
        verdict == Verdict::JudgeError || !(permitted.is_empty() || permitted.contains(&Outcome::of(verdict)))
    };
    if let Some(((_, file), judgement)) = judged_under(requirement, trial).find(|(_, it)| is_forbidden(it.verdict)) {
        return Some(format!("it gets {} on {}", describe(judgement), file.display()));
    }
    if !has_required(requirement, trial) {
        let names = Vec::from_iter(required.iter().map(|outcome| outcome.verdict().name()));
        return Some(format!("it gets `{}` on no input", names.join("` or `")));
    }
    if *is_partial && !trial.score.subtasks.iter().any(|subtask| subtask.is_passed || !subtask.points().is_zero()) {
        return Some("it gets no points".to_owned());
    }
    let is_meant = |id| judged_under(requirement, trial).any(|((test, _), _)| test.subtask == id);
    let total: Points = trial.score.subtasks.iter().filter(|it| is_meant(it.id)).map(|it| it.points()).sum();
    // A declared score is written with a few decimals.
    let [least, most] = points.as_ref()?.each_ref().map(|points| points.rounded(4));
    (!(least..=most).contains(&total.rounded(4)))
        .then(|| format!("it scores {total}, and {least} to {most} is declared"))
}

fn row(submission: &Submission, trial: &Trial) -> Row {
    let declared = Expectation::PASSES.when(submission.is_accepted());
    let cell = |verdict: Option<Verdict>| Cell {
        declared,
        is_as_declared: declared == Expectation::Anything || verdict.is_none_or(Verdict::passes),
        verdicts: verdict.into_iter().collect(),
    };
    let samples = trial.judged.iter().filter(|((test, _), _)| test.subtask == SAMPLES).map(|(_, it)| it.verdict);
    let subtasks = trial.score.subtasks.iter().filter(|it| it.void().is_none()).map(|it| Some(it.judgement.verdict));
    let cells = [samples.min_by_key(|verdict| verdict.passes())].into_iter().chain(subtasks).map(cell).collect();
    Row { name: submission.name.clone(), cells, points: Some(trial.score.points()) }
}
