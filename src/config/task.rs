//! A `[[task]]` block of `tasks.toml`.

use std::path::PathBuf;
use std::sync::Arc;

use toml::Spanned;

use super::schema::TaskEntry;
use super::source::Source;
use super::{folder, programs, recipe, series, subtask, values};
use crate::base::{Points, Result};
use crate::interop::TaskFolder;
use crate::task::recipe::Folders;
use crate::task::{DEFAULT_INPUT_VALIDITY, Series, Subtask, Task, TaskInfo};

pub(super) fn read(
    source: &Source,
    written: &Spanned<TaskEntry>,
    series: &[Arc<Series>],
    include: &[PathBuf],
    folders: &Folders,
) -> Result<Task> {
    let entry = written.get_ref();
    let (mut recipe, subtasks, title, input_validity) = match &entry.folder {
        _ if entry.manual => {
            let recipe = recipe::of_manual(source, entry)?;
            (recipe, subtask::ids_and_points(source, entry)?, None, None)
        }
        Some(name) => {
            let TaskFolder { mut recipe, title, points, input_validity } = folder::read(source, name, entry)?;
            let subtasks = folder::subtasks(source, entry, points)?;
            keep_judged(&mut recipe.subtasks, &subtasks);
            (recipe, subtasks, title, input_validity)
        }
        None => {
            let subtasks = subtask::ids_and_points(source, entry)?;
            (recipe::read(source, entry, &subtasks, include)?, subtasks, None, Some(DEFAULT_INPUT_VALIDITY))
        }
    };
    recipe.folders = Folders { private: programs::readable(source, entry.readable.as_ref())?, ..folders.clone() };
    // What is declared of a solution still has the void subtasks in it, so that a repair is one line.
    let void = entry.subtask.iter().map(Spanned::get_ref).filter(|subtask| subtask.void.is_some());
    let void_points: Points = void.map(|subtask| values::points(source, &subtask.points)).sum::<Result<_>>()?;
    for solution in &mut recipe.solutions {
        keep_judged(&mut solution.on_subtasks, &subtasks);
        solution.least_points = solution.least_points.as_ref().map(|points| points - &void_points);
    }
    if let (Some(objective), None) = (&entry.objective, &entry.judge) {
        let fix = "add a `judge` that prints `VALUE=` and the output's value";
        return Err(source.error(objective.span(), "an `objective` needs a judge", fix));
    }
    let series = series::of_task(source, written, series)?;
    let info = TaskInfo {
        id: entry.id.get_ref().clone(),
        code: entry.code.clone().map(Spanned::into_inner),
        title: values::title(source, entry.title.as_ref(), title.as_ref().unwrap_or(entry.id.get_ref()))?,
        late_share: entry
            .late_share
            .as_ref()
            .map_or(Ok(series.late_share.clone()), |share| values::share(source, share))?,
        series,
        input_validity: entry
            .input_validity
            .as_ref()
            .map_or(Ok(input_validity), |own| values::validity(source, own))?,
        generator_version: entry.generator_version.as_ref().map_or(1, |version| *version.get_ref()),
        stored_version: None,
        built_in_version: entry.generator_version.clone().map(Spanned::into_inner),
        objective: entry.objective.clone().map(Spanned::into_inner),
        subtasks: subtasks.iter().filter(|subtask| subtask.is_judged()).cloned().collect(),
        all_subtasks: subtasks,
    };
    Ok(Task::new(info, recipe))
}

/// Leaves, of one item for each of the `subtasks`, those of the judged ones.
fn keep_judged<T>(items: &mut Vec<T>, subtasks: &[Subtask]) {
    let mut subtasks = subtasks.iter();
    items.retain(|_| subtasks.next().is_none_or(Subtask::is_judged));
}
