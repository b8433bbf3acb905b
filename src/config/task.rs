//! A `[[task]]` block of `tasks.toml`.

use std::path::PathBuf;
use std::sync::Arc;

use toml::Spanned;

use super::schema::TaskEntry;
use super::source::Source;
use super::{folder, recipe, series, subtask, values};
use crate::base::Result;
use crate::interop::TaskFolder;
use crate::task::{DEFAULT_INPUT_VALIDITY, Series, Subtask, Task, TaskInfo};

pub(super) fn read(
    source: &Source,
    written: &Spanned<TaskEntry>,
    series: &[Arc<Series>],
    include: &[PathBuf],
) -> Result<Task> {
    let entry = written.get_ref();
    let (recipe, subtasks, title, input_validity) = match &entry.folder {
        _ if entry.manual => {
            let recipe = recipe::of_manual(source, entry)?;
            (recipe, subtask::ids_and_points(source, entry)?, None, None)
        }
        Some(name) => {
            let TaskFolder { recipe, title, points, input_validity } = folder::read(source, name, entry)?;
            let subtasks = (1..).zip(points).map(|(id, max_points)| Subtask::judged(id, max_points));
            (recipe, subtasks.collect(), title, input_validity)
        }
        None => {
            let subtasks = subtask::ids_and_points(source, entry)?;
            (recipe::read(source, entry, &subtasks, include)?, subtasks, None, Some(DEFAULT_INPUT_VALIDITY))
        }
    };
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
        built_in_version: entry.generator_version.clone().map(Spanned::into_inner),
        objective: entry.objective.clone().map(Spanned::into_inner),
        subtasks: subtasks.iter().filter(|subtask| subtask.is_judged()).cloned().collect(),
        all_subtasks: subtasks,
    };
    Ok(Task::new(info, recipe))
}
