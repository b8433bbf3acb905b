//! A task of `tasks.toml` that has programs or files of the organizer's own.

use std::ops::Range;
use std::path::PathBuf;

use glob::Pattern;
use toml::{Spanned, Value};

use super::programs::{self, Written, choice, paths, refuse_others, span_of};
use super::recipe::{
    Checker, Declared, GENERATOR_PROTOCOLS, Generated, GeneratorProtocol, Inputs, JUDGE_PROTOCOLS, Judge, Program,
    Recipe, VALIDATOR_PROTOCOLS, answer_beside,
};
use super::schema::ProgramEntry;
use super::{Source, SubtaskEntry, TaskEntry, checker, values};
use crate::base::{Expectation, Result, Verdict};
use crate::checkers::stock::{Stock, Tokens};

const EXPECTATIONS: [(&str, Expectation); 11] = [
    ("accepted", Expectation::PASSES),
    ("partial", Expectation::Is(Verdict::Partial)),
    ("wrong", Expectation::Is(Verdict::Wrong)),
    ("malformed", Expectation::Is(Verdict::Malformed)),
    ("time-limit", Expectation::TOO_SLOW),
    ("memory-limit", Expectation::Is(Verdict::MemoryLimit)),
    ("output-limit", Expectation::Is(Verdict::OutputLimit)),
    ("crashed", Expectation::Is(Verdict::Crashed)),
    ("fails", Expectation::Fails),
    ("above-full", Expectation::AboveFull),
    ("any", Expectation::Anything),
];

/// The places of the task's own keys that no wholly built-in task has.
pub(super) fn spans_of_own_parts(entry: &TaskEntry) -> impl Iterator<Item = Range<usize>> {
    let programs = [&entry.generator, &entry.validator, &entry.reference, &entry.judge].map(span_of);
    let others = [span_of(&entry.checker), span_of(&entry.samples), span_of(&entry.statement)];
    programs.into_iter().chain(others).flatten().chain(entry.solution.iter().map(Spanned::span))
}

/// `None` for a task that is wholly built in.
pub(super) fn read(source: &Source, entry: &TaskEntry) -> Result<Option<Recipe>> {
    let is_own =
        |subtask: &SubtaskEntry| subtask.files.is_some() || subtask.in_globs.is_some() || subtask.description.is_some();
    if spans_of_own_parts(entry).next().is_none() && !entry.subtask.iter().map(Spanned::get_ref).any(is_own) {
        return Ok(None);
    }
    let mut recipe = Recipe {
        folder: source.base().to_owned(),
        generator: with_protocol(source, &entry.generator, &GENERATOR_PROTOCOLS)?,
        validator: with_protocol(source, &entry.validator, &VALIDATOR_PROTOCOLS)?,
        reference: entry
            .reference
            .as_ref()
            .map(|written| programs::read(source, written, &[]))
            .transpose()?
            .map(|read| read.0),
        samples: entry.samples.as_ref().map_or(Ok(Vec::new()), |samples| paths(source, samples))?,
        ..Recipe::default()
    };
    if let Some(statement) = &entry.statement {
        (recipe.statement, recipe.czech_statement) = statements(source, statement)?;
    }
    for subtask in &entry.subtask {
        let next = recipe.subtasks.last().map_or(1, |last| last.subtask.saturating_add(1));
        let id = subtask.get_ref().id.as_ref().map_or(next, |id| *id.get_ref());
        recipe.subtasks.push(inputs(source, entry, subtask, id, &recipe)?);
    }
    for written in &entry.solution {
        recipe.solutions.push(solution(source, written, &recipe)?);
    }
    recipe.checker = read_checker(source, entry, &recipe)?;
    Ok(Some(recipe))
}

fn with_protocol<P: Copy>(
    source: &Source,
    written: &Option<Written>,
    protocols: &[(&str, P)],
) -> Result<Option<(Program, P)>> {
    let Some(written) = written else { return Ok(None) };
    let (program, entry) = programs::read(source, written, &["protocol"])?;
    Ok(Some((program, protocol(source, &entry, protocols)?)))
}

fn protocol<P: Copy>(source: &Source, entry: &ProgramEntry, protocols: &[(&str, P)]) -> Result<P> {
    entry.protocol.as_ref().map_or(Ok(protocols[0].1), |name| choice(source, name, protocols))
}

/// The English one and the Czech one. They are written like a title.
fn statements(source: &Source, value: &Spanned<Value>) -> Result<(Option<PathBuf>, Option<PathBuf>)> {
    let fix = "name a Markdown file, or write `{ en = \"…\", cs = \"…\" }`";
    let names =
        values::title(source, Some(value), "").map_err(|_| source.error(value.span(), "impossible value", fix))?;
    match std::iter::once(&names.english).chain(&names.czech).find(|name| !source.base().join(name).is_file()) {
        Some(name) => Err(programs::not_found(source, value.span(), name)),
        None => Ok((Some(names.english.into()), names.czech.map(PathBuf::from))),
    }
}

fn inputs(
    source: &Source,
    task: &TaskEntry,
    subtask: &Spanned<SubtaskEntry>,
    id: u32,
    recipe: &Recipe,
) -> Result<Inputs> {
    let entry = subtask.get_ref();
    let files = entry.files.as_ref().map_or(Ok(Vec::new()), |files| paths(source, files))?;
    let given = [("inputs", span_of(&entry.inputs)), ("in_globs", span_of(&entry.in_globs))];
    if task.builtin.is_none() {
        let what = "a task without `builtin`";
        refuse_others(source, [("params", span_of(&entry.params))], &[], what)?;
    }
    let generated = match &recipe.generator {
        Some((_, GeneratorProtocol::PisekV1 | GeneratorProtocol::CmsOld)) => {
            refuse_others(source, given, &["in_globs"], "a generator that lists its inputs")?;
            Generated::Matching(match &entry.in_globs {
                Some(globs) => patterns(source, globs)?,
                None => Pattern::new(&format!("{id:02}*.in")).into_iter().filter(|_| files.is_empty()).collect(),
            })
        }
        generator => {
            refuse_others(source, given, &["inputs"], "a generator that does not list its inputs")?;
            let each = values::input_count(source, entry.inputs.as_ref())?.unwrap_or(files.is_empty().into());
            let span = span_of(&entry.inputs).unwrap_or(subtask.span());
            if each > 0 && generator.is_none() && task.builtin.is_none() {
                let fix = "give the task a `generator` or a `builtin`, or give the subtask only `files`";
                return Err(source.error(span, "nothing makes this subtask's inputs", fix));
            }
            Generated::Numbered { tests: vec![id], each }
        }
    };
    Ok(Inputs { subtask: id, files, generated, description: entry.description.clone() })
}

fn patterns(source: &Source, globs: &Spanned<Value>) -> Result<Vec<Pattern>> {
    let pattern = |glob: &String| Pattern::new(glob).ok().filter(|_| glob.ends_with(".in"));
    let patterns: Option<_> = programs::texts(source, globs)?.iter().map(pattern).collect();
    patterns.ok_or_else(|| source.error(globs.span(), "impossible pattern", "write it like `small*.in`"))
}

fn solution(source: &Source, written: &Written, recipe: &Recipe) -> Result<Declared> {
    let (program, entry) = programs::read(source, written, &["name", "expect"])?;
    let count = recipe.subtasks.len();
    let on_subtasks = match &entry.expect {
        None => vec![Expectation::PASSES; count],
        Some(verdicts) if verdicts.get_ref().len() == count => {
            verdicts.get_ref().iter().map(|verdict| choice(source, verdict, &EXPECTATIONS)).collect::<Result<_>>()?
        }
        Some(verdicts) => {
            let fix = format!("give one for each subtask, {count} in all");
            return Err(source.error(verdicts.span(), "wrong number of verdicts", fix));
        }
    };
    let on_samples = Expectation::PASSES.when(on_subtasks.iter().all(|expected| *expected == Expectation::PASSES));
    let name = entry.name.map_or_else(|| program.name(), Spanned::into_inner);
    Ok(Declared { name, program, on_samples, on_subtasks, least_points: None, most_points: None })
}

fn read_checker(source: &Source, entry: &TaskEntry, recipe: &Recipe) -> Result<Option<Checker>> {
    let is_answered = |file: &PathBuf| answer_beside(&recipe.folder.join(file)).is_some();
    let has_answers = entry.builtin.is_some()
        || recipe.reference.is_some()
        || (recipe.generator.is_none() && recipe.subtasks.iter().flat_map(|inputs| &inputs.files).all(is_answered));
    let checker = match (&entry.checker, &entry.judge) {
        (Some(_), Some(judge)) => {
            return Err(source.error(
                judge.span(),
                "the task has both a `checker` and a `judge`",
                "keep one of the two",
            ));
        }
        (Some(stock), None) => Checker::Stock(checker::read(source, stock)?),
        (None, Some(written)) => {
            let (program, judge) = programs::read(source, written, &["protocol", "needs_answer"])?;
            let protocol = protocol(source, &judge, &JUDGE_PROTOCOLS)?;
            let needs_answer = judge.needs_answer.map_or(has_answers, Spanned::into_inner);
            Checker::Judge(Box::new(Judge { program, protocol, needs_input: true, needs_answer }))
        }
        (None, None) if entry.builtin.is_some() => return Ok(None),
        (None, None) => Checker::Stock(Stock::Tokens(Tokens::default())),
    };
    if checker.needs_answer() && !has_answers {
        let fix = "add a `reference` or a `builtin`, or put an `.ans` file beside each fixed input";
        return Err(source.error(entry.id.span(), "nothing gives this task's expected outputs", fix));
    }
    Ok(Some(checker))
}
