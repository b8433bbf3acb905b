//! A `[[task.subtask]]` block of `tasks.toml`.

use std::path::PathBuf;
use std::sync::Arc;

use glob::Pattern;
use toml::{Spanned, Value};

use super::generator::{self, Generator};
use super::programs::{self, Kind, paths, refuse_others};
use super::schema::{SubtaskEntry, TaskEntry, span_of};
use super::source::Source;
use super::{args, params, values};
use crate::base::{Points, Result, Translated};
use crate::builtin::{BuiltIn, SubtaskLimits};
use crate::task::placeholders::{ParamValues, SUBTASK, fill_prose};
use crate::task::protocol::Listing;
use crate::task::recipe::{Selection, SubtaskRecipe};
use crate::task::{Grading, Subtask, Void};

const MAX_ID: u32 = 9999;

pub(super) fn ids_and_points(source: &Source, task: &TaskEntry) -> Result<Vec<Subtask>> {
    if task.subtask.is_empty() {
        let fix = "add a `[[task.subtask]]` block with its `points`";
        return Err(source.error(task.id.span(), "the task has no subtask", fix));
    }
    let mut subtasks: Vec<Subtask> = Vec::new();
    for entry in &task.subtask {
        let next = subtasks.last().map_or(1, |last| last.id + 1);
        let (id, span) = entry.get_ref().id.as_ref().map_or((next, entry.span()), |id| (*id.get_ref(), id.span()));
        if !(1..=MAX_ID).contains(&id) {
            return Err(source.error(span, "impossible subtask id", format!("give 1 to {MAX_ID}")));
        }
        if subtasks.iter().any(|subtask| subtask.id == id) {
            let free = subtasks.iter().map(|subtask| subtask.id + 1).max().unwrap_or(1);
            return Err(source.error(
                span,
                format!("duplicate subtask id {id}"),
                format!("the next free id is {free}"),
            ));
        }
        let (points, void) = (values::points(source, &entry.get_ref().points)?, entry.get_ref().void);
        let max_points = if void == Some(Void::NoPoints) { Points::zero() } else { points };
        let grading = void.map_or(if task.manual { Grading::Manual } else { Grading::Judged }, Grading::Void);
        let best = entry.get_ref().best.as_ref().map_or(Ok(Vec::new()), |best| best_values(source, task, best))?;
        subtasks.push(Subtask { grading, best, ..Subtask::judged(id, max_points) });
    }
    Ok(subtasks)
}

fn best_values(source: &Source, task: &TaskEntry, written: &Spanned<Value>) -> Result<Vec<Points>> {
    if task.objective.is_none() {
        return Err(source.error(written.span(), "`best` is for an optimisation task", "give the task an `objective`"));
    }
    let all = written.get_ref().as_array().cloned().unwrap_or_else(|| vec![written.get_ref().clone()]);
    let read = |value| values::points(source, &Spanned::new(written.span(), value)).ok().filter(|it| !it.is_zero());
    all.into_iter().map(read).collect::<Option<_>>().ok_or_else(|| {
        source.error(written.span(), "impossible value", "give a positive number, or a list with one for each input")
    })
}

/// What a task gives to each of its subtasks.
pub(super) struct Shared<'a> {
    pub(super) source: &'a Source,
    pub(super) task: &'a TaskEntry,
    pub(super) built_in: Option<&'static BuiltIn>,
    pub(super) generator: Option<&'a Generator>,
    pub(super) include: &'a [PathBuf],
}

impl Shared<'_> {
    /// Whether descriptions and the statement have placeholders. The `params` of a built-in task are
    /// none until some program takes `args`, so that the braces of a file without those stay as written.
    pub(super) fn has_placeholders(&self) -> bool {
        let has_params = self.task.params.is_some() || self.task.subtask.iter().any(|it| it.get_ref().params.is_some());
        self.task.has_args() || (self.built_in.is_none() && has_params)
    }

    pub(super) fn read(&self, written: &Spanned<SubtaskEntry>, id: u32) -> Result<SubtaskRecipe> {
        let (source, entry) = (self.source, written.get_ref());
        let files = entry.files.as_ref().map_or(Ok(Vec::new()), |files| paths(source, files))?;
        let own = generator::of_subtask(source, entry, self.generator, self.include)?;
        let generators = if own.is_empty() { Vec::from_iter(self.generator) } else { own.iter().collect() };
        let generated = selection(source, entry, id, &generators, files.is_empty() || !own.is_empty())?;
        let is_numbered = matches!(generated, Selection::Numbered { each: 1.., .. });

        let params = params::values(source, &params::of_subtask(self.task, entry))?;
        for Generator { program, entry, .. } in generators.iter().filter(|_| is_numbered) {
            if let Some((words, written)) = program.template.as_ref().zip(entry.args.as_ref()) {
                args::check(
                    source,
                    written.span(),
                    words,
                    &Kind::Generator.placeholders(),
                    [(id, &params)].into_iter(),
                )?;
            }
        }
        Ok(SubtaskRecipe {
            limits: self.limits(written, is_numbered && generators.is_empty())?,
            description: entry.description.as_ref().map(|text| self.description(text, id, &params)).transpose()?,
            generator_version: entry.generator_version.as_ref().map(|version| *version.get_ref()),
            generators: own.into_iter().map(|own| (own.program, own.protocol)).collect(),
            files,
            generated,
            params,
        })
    }

    /// The built-in task's reading of the `params`, if it makes the subtask's inputs or there are some.
    fn limits(&self, written: &Spanned<SubtaskEntry>, generates: bool) -> Result<Option<Arc<dyn SubtaskLimits>>> {
        let (source, entry) = (self.source, written.get_ref());
        let Some(built_in) = self.built_in else {
            let fix = "give the task a `generator` or a `builtin`, or give the subtask only `files`";
            let span = span_of(&entry.inputs).unwrap_or(written.span());
            return if generates {
                Err(source.error(span, "nothing makes this subtask's inputs", fix))
            } else {
                Ok(None)
            };
        };
        let version = entry.generator_version.as_ref().or(self.task.generator_version.as_ref());
        if let Some(version) =
            version.filter(|version| generates && !(1..=built_in.latest_version).contains(version.get_ref()))
        {
            let fix = format!("the latest that this odjudge has is {}", built_in.latest_version);
            return Err(source.error(version.span(), "unknown generator version", fix));
        }
        let mut table = params::of_subtask(self.task, entry);
        if self.task.has_args() {
            // The others are for the organizer's programs.
            table.retain(|key, _| built_in.params.contains(&key.get_ref().as_str()));
        }
        let span = span_of(&entry.params).unwrap_or(written.span());
        let read = || params::read(source, &table, span, built_in.params, built_in.read_limits);
        (generates || !table.is_empty()).then(read).transpose()
    }

    fn description(&self, written: &Spanned<Value>, id: u32, params: &ParamValues) -> Result<Translated<String>> {
        let mut values = params.clone();
        values.insert(SUBTASK.to_owned(), id.to_string());
        let fill = |text: String| if self.has_placeholders() { fill_prose(&text, &values) } else { text };
        Ok(values::translated(self.source, written, "description")?.map(fill))
    }
}

/// Which inputs the subtask takes from each of its `generators`. By default it takes some if it `wants_some`.
fn selection(
    source: &Source,
    entry: &SubtaskEntry,
    id: u32,
    generators: &[&Generator],
    wants_some: bool,
) -> Result<Selection> {
    let given = [("inputs", span_of(&entry.inputs)), ("in_globs", span_of(&entry.in_globs))];
    if generators.iter().all(|generator| matches!(generator.protocol.listing, Listing::Numbered)) {
        refuse_others(source, given, &["inputs"], "a generator that does not list its inputs")?;
        let each = values::input_count(source, entry.inputs.as_ref())?.unwrap_or(wants_some.into());
        return Ok(Selection::Numbered { tests: vec![id], each });
    }
    refuse_others(source, given, &["in_globs"], "a generator that lists its inputs")?;
    Ok(Selection::Matching(match &entry.in_globs {
        Some(globs) => patterns(source, globs)?,
        None => Pattern::new(&format!("{id:02}*.in")).into_iter().filter(|_| wants_some).collect(),
    }))
}

fn patterns(source: &Source, globs: &Spanned<Value>) -> Result<Vec<Pattern>> {
    let pattern = |glob: &String| Pattern::new(glob).ok().filter(|_| glob.ends_with(".in"));
    let patterns: Option<_> = programs::texts(source, globs)?.iter().map(pattern).collect();
    patterns.ok_or_else(|| source.error(globs.span(), "impossible pattern", "write it like `small*.in`"))
}
