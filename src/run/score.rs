//! Scoring a program: it runs on the samples, and on every input of the chosen subtasks.

use super::program::{Program, Trial};
use crate::base::{Error, Judgement, Result, Seed, Usage, Verdict, message};
use crate::scoring::{Score, SubtaskScore, TaskScore, if_lost, score_subtask};
use crate::system::file::Contents;
use crate::task::{Origin, Sample, Subtask, Task, TestId};

/// A program's result on one of the statement's samples. It carries no points.
pub(crate) struct SampleRun {
    pub(crate) sample: Sample,
    pub(crate) judgement: Judgement,
    pub(crate) output: Contents,
    /// `None` if the sample is faulty, so that the program did not run.
    pub(crate) usage: Option<Usage>,
}

/// Runs the samples in order. It stops at a time limit, since the others would be as long a wait.
pub(crate) fn samples(task: &Task, program: &Program) -> Result<Vec<SampleRun>> {
    let faulty = |sample, error| SampleRun {
        sample,
        judgement: Judgement::judge_error(error),
        output: Vec::new().into(),
        usage: None,
    };
    let samples = match task.samples() {
        Ok(samples) => samples,
        Err(error) => return Ok(vec![faulty(Sample { input: Vec::new(), answer: None }, error)]),
    };
    let mut runs: Vec<SampleRun> = Vec::new();
    for mut sample in samples {
        if runs.last().is_some_and(|last| last.judgement.verdict == Verdict::TimeLimit) {
            break;
        }
        let instance = task.open(&sample.input, Origin::default()).and_then(|mut instance| {
            sample.answer.iter().try_for_each(|answer| instance.set_answer(answer)).map(|()| instance)
        });
        runs.push(match instance {
            Ok(instance) => {
                let Trial { judgement, output, usage } = program.try_on(&instance, &sample.input, program.limits)?;
                task.answer_by_reference(&mut sample);
                SampleRun { sample, judgement, output, usage: Some(usage) }
            }
            Err(error) => faulty(sample, error),
        });
    }
    Ok(runs)
}

/// Scores the subtasks, one input at a time, so that runs do not slow one another. `on_start` hears
/// of each subtask. A subtask gets its worst result under the `seeds`, of which all but the first are
/// those of named contestants.
pub(crate) fn score(
    task: &Task,
    subtasks: &[&Subtask],
    seeds: &[(Option<String>, Seed)],
    is_first_personal: bool,
    program: &Program,
    on_start: impl Fn(&Subtask),
) -> Result<Score> {
    let scores = subtasks.iter().inspect(|subtask| on_start(subtask)).map(|subtask| match task.tests(subtask.id) {
        Ok(tests) => worst_of_seeds(seeds, |seed, is_named| {
            run_subtask(task, subtask, &tests, seed, is_named || is_first_personal, program)
        }),
        Err(error) => Ok(SubtaskScore::new(subtask, Judgement::judge_error(error))),
    });
    Ok(Score { tasks: vec![TaskScore::new(&task.info, scores.collect::<Result<_>>()?)], ..Score::default() })
}

fn worst_of_seeds(
    seeds: &[(Option<String>, Seed)],
    run: impl Fn(&Seed, bool) -> Result<SubtaskScore>,
) -> Result<SubtaskScore> {
    let mut scores: Vec<SubtaskScore> = Vec::new();
    for (contestant, seed) in seeds {
        if scores.last().is_some_and(|last| last.judgement.share.is_zero()) {
            break;
        }
        let mut score = run(seed, contestant.is_some())?;
        if let Some(name) = contestant.as_ref().filter(|_| !score.judgement.is_accepted()) {
            let Judgement { verdict, message: cause, .. } = score.judgement.clone();
            score.judgement.message =
                Judgement::rejected(verdict, message!("with --contestant {name}: {cause}", name, cause)).message;
        }
        scores.push(score);
    }
    let usage = scores.iter().filter_map(|score| score.usage).reduce(largest);
    let worst = scores.into_iter().min_by_key(|score| score.judgement.share.clone());
    worst.map(|worst| SubtaskScore { usage, ..worst }).ok_or_else(|| Error::new("there is no seed to try"))
}

fn run_subtask(
    task: &Task,
    subtask: &Subtask,
    tests: &[TestId],
    seed: &Seed,
    is_personal: bool,
    program: &Program,
) -> Result<SubtaskScore> {
    let mut judged = Vec::new();
    let mut usages = Vec::new();
    for &test in tests {
        let generated = task.generate(test, seed).map(|instance| (instance.input().into_owned(), instance));
        let mut judgement = match generated {
            Ok((input, instance)) => {
                let trial = program.try_on(&instance, &input, program.limits)?;
                usages.push(trial.usage);
                trial.judgement
            }
            Err(error) => Judgement::judge_error(error),
        };
        let best = task.info.declared_best(test).filter(|_| !is_personal || !task.is_seeded(test).unwrap_or(true));
        best.into_iter().for_each(|best| judgement.measure_against(best));
        judged.push((test, judgement));
        if let Some(score) = if_lost(subtask, tests, &judged) {
            return Ok(SubtaskScore { usage: usages.into_iter().reduce(largest), ..score });
        }
    }
    Ok(SubtaskScore { usage: usages.into_iter().reduce(largest), ..score_subtask(subtask, judged) })
}

fn largest(a: Usage, b: Usage) -> Usage {
    Usage {
        wall: a.wall.max(b.wall),
        cpu: a.cpu.max(b.cpu),
        peak_memory_bytes: a.peak_memory_bytes.max(b.peak_memory_bytes),
    }
}
