//! A task of `tasks.toml` that is a pisek or terry folder.

use std::path::{Component, PathBuf};

use toml::Spanned;

use super::schema::{TaskEntry, span_of};
use super::source::{Source, is_task_folder};
use super::subtask;
use crate::base::{Context, Points, Result};
use crate::interop::{TaskFolder, pisek, terry};
use crate::system::file;
use crate::task::Subtask;

/// The id of a task that gives none: its folder's name.
pub(super) fn default_id(source: &Source, task: &Spanned<TaskEntry>) -> Result<Spanned<String>> {
    let Some(name) = &task.get_ref().folder else {
        return Err(source.error(task.span(), "the key `id` is missing", "add `id = …` here"));
    };
    Ok(Spanned::new(
        name.span(),
        locate(source, name)?.file_name().map_or("task".into(), |id| id.display().to_string()),
    ))
}

pub(super) fn read(source: &Source, name: &Spanned<String>, entry: &TaskEntry) -> Result<TaskFolder> {
    let mut repeated = entry.spans_of_own_parts().chain(span_of(&entry.builtin)).chain(span_of(&entry.params));
    if let Some(span) =
        repeated.next().or(entry.subtask.iter().find(|it| it.get_ref().void.is_none()).map(Spanned::span))
    {
        return Err(source.error(span, "a task with a `folder` takes this from the folder", "remove it"));
    }
    let folder = locate(source, name)?;
    if folder.join(pisek::MARK).is_file() { pisek::load(&folder) } else { terry::load(&folder) }
}

/// The folder's subtasks, which have these `points`, with those that the entry makes void.
pub(super) fn subtasks(source: &Source, entry: &TaskEntry, points: Vec<Points>) -> Result<Vec<Subtask>> {
    let mut subtasks = Vec::from_iter((1..).zip(points).map(|(id, max_points)| Subtask::judged(id, max_points)));
    let void = if entry.subtask.is_empty() { Vec::new() } else { subtask::ids_and_points(source, entry)? };
    for (void, written) in void.into_iter().zip(&entry.subtask) {
        let Some(own) = subtasks.get_mut(void.id as usize - 1) else {
            return Err(source.error(written.span(), "the folder has no such subtask", "give its number as `id`"));
        };
        *own = void;
    }
    Ok(subtasks)
}

/// The folder's absolute path.
fn locate(source: &Source, name: &Spanned<String>) -> Result<PathBuf> {
    let folder: PathBuf = source.base().join(name.get_ref()).components().collect();
    if !is_task_folder(&folder) {
        let problem = format!("`{}` is no pisek or terry task", name.get_ref());
        return Err(source.error(name.span(), problem, "name a folder that holds a `config` or a `task.yaml`"));
    }
    if folder.is_relative() || folder.components().any(|part| part == Component::ParentDir) {
        return folder.canonicalize().context(|| file::name(&folder));
    }
    Ok(folder)
}
