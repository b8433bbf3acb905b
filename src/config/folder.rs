//! A task of `tasks.toml` that is ready-made: another judge's, or one of another contest.

use std::path::{Component, Path, PathBuf};

use toml::Spanned;

use super::schema::{TaskEntry, span_of};
use super::source::{FILE_NAME, Source, is_task_folder};
use super::subtask;
use crate::base::{Context, Result};
use crate::interop::{TaskFolder, kattis, pisek, terry};
use crate::system::file;
use crate::task::Subtask;

/// What a `folder` leads to.
pub(super) enum Place {
    OtherJudge(PathBuf),
    /// A `tasks.toml`, and the task in it if the path names one.
    Contest(PathBuf, Option<String>),
}

/// The id of a task that gives none: its folder's name.
pub(super) fn default_id(source: &Source, task: &Spanned<TaskEntry>) -> Result<Spanned<String>> {
    let Some(name) = &task.get_ref().folder else {
        return Err(source.error(task.span(), "the key `id` is missing", "add `id = …` here"));
    };
    let id =
        match locate(source, name)? {
            Place::OtherJudge(archive) if archive.is_file() => archive.file_stem().map(|id| id.display().to_string()),
            Place::OtherJudge(folder) => folder.file_name().map(|id| id.display().to_string()),
            Place::Contest(_, Some(id)) => Some(id),
            Place::Contest(path, None) => Some(only_task(&path)?.ok_or_else(|| {
                source.error(name.span(), "that contest has several tasks", "choose one with `id = …`")
            })?),
        };
    Ok(Spanned::new(name.span(), id.unwrap_or("task".into())))
}

/// The id of a contest's task, if it has just one.
pub(super) fn only_task(tasks_toml: &Path) -> Result<Option<String>> {
    let file: super::schema::File = Source::find(Some(tasks_toml))?.deserialize()?;
    Ok(if let [only] = &file.task[..] { Some(only.get_ref().id.get_ref().clone()) } else { None })
}

/// Refuses the keys that the folder supplies. Its texts and its subtasks' points may be replaced.
pub(super) fn refuse_repeated(source: &Source, entry: &TaskEntry) -> Result<()> {
    let texts = [span_of(&entry.statement), span_of(&entry.editorial)];
    let of_task = entry.spans_of_own_parts().filter(|span| !texts.contains(&Some(span.clone())));
    let of_subtasks = entry.subtask.iter().map(Spanned::get_ref).flat_map(|own| {
        [span_of(&own.inputs), span_of(&own.params), span_of(&own.generator), span_of(&own.generator_version)]
            .into_iter()
            .chain([&own.files, &own.in_globs, &own.description].map(span_of))
    });
    let others = [span_of(&entry.builtin), span_of(&entry.params)].into_iter().chain(of_subtasks).flatten();
    match of_task.chain(others).next() {
        Some(span) => Err(source.error(span, "a task with a `folder` takes this from the folder", "remove it")),
        None => Ok(()),
    }
}

pub(super) fn of_other_judge(folder: &Path) -> Result<TaskFolder> {
    match folder {
        _ if folder.join(pisek::MARK).is_file() => pisek::load(folder),
        _ if kattis::is_package(folder) => kattis::load(folder),
        _ => terry::load(folder),
    }
}

/// The folder's `subtasks`, with the points that the entry gives them, and void where it says so.
pub(super) fn subtasks(source: &Source, entry: &TaskEntry, mut subtasks: Vec<Subtask>) -> Result<Vec<Subtask>> {
    let changes = if entry.subtask.is_empty() { Vec::new() } else { subtask::ids_and_points(source, entry)? };
    for (change, written) in changes.into_iter().zip(&entry.subtask) {
        let Some(own) = subtasks.iter_mut().find(|own| own.id == change.id) else {
            return Err(source.error(written.span(), "the folder has no such subtask", "give its number as `id`"));
        };
        own.max_points = change.max_points;
        own.grading = if own.is_judged() { change.grading } else { own.grading };
    }
    Ok(subtasks)
}

/// Its paths are absolute.
pub(super) fn locate(source: &Source, name: &Spanned<String>) -> Result<Place> {
    let written = source.base().join(name.get_ref());
    let absolute = |path: &Path| {
        let path: PathBuf = path.components().collect();
        let is_plain = path.is_absolute() && !path.components().any(|part| part == Component::ParentDir);
        if is_plain { Ok(path) } else { path.canonicalize().context(|| file::name(&path)) }
    };
    let is_other_contest = |folder: &Path| {
        folder.join(FILE_NAME).is_file() && folder.canonicalize().ok() != source.base().canonicalize().ok()
    };
    let (above, last) = (written.parent().unwrap_or(&written), written.file_name().map(|it| it.display().to_string()));
    Ok(match &written {
        _ if is_task_folder(&written) => Place::OtherJudge(absolute(&written)?),
        _ if is_other_contest(&written) => Place::Contest(absolute(&written.join(FILE_NAME))?, None),
        _ if written.is_file() && written.extension().is_some_and(|end| end == "toml") => {
            Place::Contest(absolute(&written)?, None)
        }
        _ if is_other_contest(above) => Place::Contest(absolute(&above.join(FILE_NAME))?, last),
        _ => {
            let problem = format!("`{}` is no Kattis, pisek or terry task, and no other contest", name.get_ref());
            let fix = "name a folder that holds a `problem.yaml`, a `config`, a `task.yaml` or a `tasks.toml`";
            return Err(source.error(name.span(), problem, fix));
        }
    })
}
