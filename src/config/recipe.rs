//! The keys of a task that name its parts: a built-in task, programs and files.

use std::path::PathBuf;

use toml::{Spanned, Value};

use super::programs::{self, Written, choice, paths};
use super::schema::{ProgramEntry, TaskEntry};
use super::source::Source;
use super::{checker, subtask, values};
use crate::base::text::nearest;
use crate::base::{Expectation, Result, Translated, Verdict};
use crate::builtin::{self, BuiltIn};
use crate::interop::pisek::protocols::{GENERATORS, JUDGES, VALIDATORS};
use crate::parts::{Role, Solution};
use crate::program::Program;
use crate::task::Subtask;
use crate::task::recipe::{Checker, Formats, Judge, Recipe, Rounding};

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

pub(super) fn read(source: &Source, entry: &TaskEntry, subtasks: &[Subtask]) -> Result<Recipe> {
    let is_own = entry.has_own_parts();
    let built_in = entry.builtin.as_ref().or((!is_own).then_some(&entry.id));
    let reference = entry.reference.as_ref().map(|written| programs::read(source, written, &[])).transpose()?;
    let mut recipe = Recipe {
        built_in: built_in.map(|name| find_built_in(source, name, entry)).transpose()?,
        folder: source.base().to_owned(),
        generator: with_protocol(source, &entry.generator, &GENERATORS.each_ref().map(|it| (it.name, it)))?,
        validator: with_protocol(source, &entry.validator, &VALIDATORS.each_ref().map(|it| (it.name, it)))?,
        reference: reference.map(|(program, _)| program),
        samples: entry.samples.as_ref().map_or(Ok(Vec::new()), |samples| paths(source, samples))?,
        statement: entry.statement.as_ref().map(|value| markdown_files(source, value)).transpose()?,
        editorial: entry.editorial.as_ref().map(|value| markdown_files(source, value)).transpose()?,
        formats: is_own.then(Formats::default),
        ..Recipe::default()
    };
    for (written, Subtask { id, .. }) in entry.subtask.iter().zip(subtasks) {
        recipe.subtasks.push(subtask::read(source, written, *id, &recipe)?);
    }
    for written in &entry.solution {
        recipe.solutions.push(solution(source, written, subtasks.len())?);
    }
    recipe.checker = read_checker(source, entry, &recipe)?;
    Ok(recipe)
}

fn find_built_in(source: &Source, name: &Spanned<String>, entry: &TaskEntry) -> Result<&'static BuiltIn> {
    let Some(found) = builtin::ALL.iter().find(|task| task.name.eq_ignore_ascii_case(name.get_ref())) else {
        let names = Vec::from_iter(builtin::ALL.iter().map(|task| task.name));
        let fix = match nearest(name.get_ref(), names.iter().copied()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("give the task its programs, or set `builtin` to one of {}", names.join(", ")),
        };
        return Err(source.error(name.span(), format!("there is no built-in task `{}`", name.get_ref()), fix));
    };
    match &entry.generator_version {
        Some(version) if entry.generator.is_none() && !(1..=found.latest_version).contains(version.get_ref()) => {
            let fix = format!("the latest that this odjudge has is {}", found.latest_version);
            Err(source.error(version.span(), "unknown generator version", fix))
        }
        _ => Ok(found),
    }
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

/// The first of `protocols` is the default.
fn protocol<P: Copy>(source: &Source, entry: &ProgramEntry, protocols: &[(&str, P)]) -> Result<P> {
    entry.protocol.as_ref().map_or(Ok(protocols[0].1), |name| choice(source, name, protocols))
}

/// One file, or one for each language, written like a title.
fn markdown_files(source: &Source, value: &Spanned<Value>) -> Result<Translated<PathBuf>> {
    let fix = "name a Markdown file, or write `{ en = \"…\", cs = \"…\" }`";
    let names =
        values::title(source, Some(value), "").map_err(|_| source.error(value.span(), "impossible value", fix))?;
    match std::iter::once(&names.english).chain(&names.czech).find(|name| !source.base().join(name).is_file()) {
        Some(name) => Err(programs::not_found(source, value.span(), name)),
        None => Ok(Translated { english: names.english.into(), czech: names.czech.map(PathBuf::from) }),
    }
}

fn solution(source: &Source, written: &Written, count: usize) -> Result<Solution<Program>> {
    let (program, entry) = programs::read(source, written, &["name", "expect"])?;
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
    let name = entry.name.map_or_else(|| program.name(), Spanned::into_inner);
    Ok(Solution::new(name, Role::Other, program, on_subtasks))
}

fn read_checker(source: &Source, entry: &TaskEntry, recipe: &Recipe) -> Result<Option<Checker>> {
    let is_answered = |file: &PathBuf| recipe.answer_beside(file).is_some();
    let has_answers = recipe.built_in.is_some()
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
        (Some(stock), None) => Some(Checker::Stock(checker::read(source, stock)?)),
        (None, Some(written)) => {
            let (program, judge) = programs::read(source, written, &["protocol", "needs_answer"])?;
            let protocol = protocol(source, &judge, &JUDGES.each_ref().map(|it| (it.name, it)))?;
            let needs_answer = judge.needs_answer.map_or(has_answers, Spanned::into_inner);
            Some(Checker::Judge(Box::new(Judge {
                program,
                protocol,
                needs_input: true,
                needs_answer,
                rounding: Rounding::default(),
            })))
        }
        (None, None) => None,
    };
    if !has_answers && !matches!(&checker, Some(Checker::Judge(judge)) if !judge.needs_answer) {
        let fix = "add a `reference` or a `builtin`, or put an `.ans` file beside each fixed input";
        return Err(source.error(entry.id.span(), "nothing gives this task's expected outputs", fix));
    }
    Ok(checker)
}
