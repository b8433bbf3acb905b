//! A `[[task.subtask]]` block of `tasks.toml`.

use std::sync::Arc;

use glob::Pattern;
use toml::{Spanned, Value};

use super::params;
use super::programs::{self, paths, refuse_others};
use super::schema::{ParamTable, SubtaskEntry, TaskEntry, span_of};
use super::source::Source;
use super::values;
use crate::base::Result;
use crate::builtin::{BuiltIn, SubtaskLimits};
use crate::task::Subtask;
use crate::task::protocol::Listing;
use crate::task::recipe::{Recipe, Selection, SubtaskRecipe};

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
        subtasks.push(Subtask { id, max_points: values::points(source, &entry.get_ref().points)? });
    }
    Ok(subtasks)
}

/// Where the subtask's inputs come from. `task` has its generator and its built-in task already.
pub(super) fn read(source: &Source, written: &Spanned<SubtaskEntry>, id: u32, task: &Recipe) -> Result<SubtaskRecipe> {
    let entry = written.get_ref();
    let files = entry.files.as_ref().map_or(Ok(Vec::new()), |files| paths(source, files))?;
    let given = [("inputs", span_of(&entry.inputs)), ("in_globs", span_of(&entry.in_globs))];
    if task.built_in.is_none() {
        refuse_others(source, [("params", span_of(&entry.params))], &[], "a task without `builtin`")?;
    }
    let generated = match task.generator.as_ref().map(|(_, protocol)| &protocol.listing) {
        Some(Listing::Printed(_) | Listing::Folder) => {
            refuse_others(source, given, &["in_globs"], "a generator that lists its inputs")?;
            Selection::Matching(match &entry.in_globs {
                Some(globs) => patterns(source, globs)?,
                None => Pattern::new(&format!("{id:02}*.in")).into_iter().filter(|_| files.is_empty()).collect(),
            })
        }
        _ => {
            refuse_others(source, given, &["inputs"], "a generator that does not list its inputs")?;
            let each = values::input_count(source, entry.inputs.as_ref())?.unwrap_or(files.is_empty().into());
            Selection::Numbered { tests: vec![id], each }
        }
    };
    let needs_built_in = task.generator.is_none() && matches!(generated, Selection::Numbered { each: 1.., .. });
    if needs_built_in && task.built_in.is_none() {
        let fix = "give the task a `generator` or a `builtin`, or give the subtask only `files`";
        let span = span_of(&entry.inputs).unwrap_or(written.span());
        return Err(source.error(span, "nothing makes this subtask's inputs", fix));
    }
    let built_in = task.built_in.filter(|_| needs_built_in || entry.params.is_some());
    let limits = built_in.map(|built_in| limits(source, written, built_in)).transpose()?;
    Ok(SubtaskRecipe { files, generated, limits, description: entry.description.clone() })
}

fn limits(source: &Source, written: &Spanned<SubtaskEntry>, built_in: &BuiltIn) -> Result<Arc<dyn SubtaskLimits>> {
    let no_params = ParamTable::new();
    let (table, span) = match &written.get_ref().params {
        Some(params) => (params.get_ref(), params.span()),
        None => (&no_params, written.span()),
    };
    params::read(source, table, span, built_in.params, built_in.read_limits)
}

fn patterns(source: &Source, globs: &Spanned<Value>) -> Result<Vec<Pattern>> {
    let pattern = |glob: &String| Pattern::new(glob).ok().filter(|_| glob.ends_with(".in"));
    let patterns: Option<_> = programs::texts(source, globs)?.iter().map(pattern).collect();
    patterns.ok_or_else(|| source.error(globs.span(), "impossible pattern", "write it like `small*.in`"))
}
