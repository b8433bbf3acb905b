//! Task folders that were made for another judge.

use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use toml::{Spanned, Value};

use super::recipe::Recipe;
use super::{Source, SubtaskEntry, TaskEntry, own_task, pisek, terry};
use crate::base::file::{self, MIB};
use crate::base::{Context, Points, Result, decode};

/// Such a folder, with what `tasks.toml` would otherwise say of it.
pub(super) struct Foreign {
    pub(super) recipe: Recipe,
    pub(super) title: Option<String>,
    /// In the order of [`Recipe::subtasks`].
    pub(super) points: Vec<Points>,
    /// How long an input from the server may be answered, if the folder says; `None` is for ever.
    pub(super) input_validity: Option<Option<Duration>>,
}

pub(super) fn is_task(folder: &Path) -> bool {
    [pisek::MARK, terry::MARK].iter().any(|mark| folder.join(mark).is_file())
}

/// Reads the folder that `entry` names, and fills in the keys that the folder stands for.
pub(super) fn adopt(source: &Source, name: &Spanned<String>, entry: &mut TaskEntry) -> Result<Recipe> {
    let mut repeated = own_task::spans_of_own_parts(entry).chain(entry.builtin.as_ref().map(Spanned::span));
    if let Some(span) = repeated.next().or(entry.subtask.first().map(Spanned::span)) {
        return Err(source.error(span, "a task with a `folder` takes this from the folder", "remove it"));
    }
    drop(repeated);
    let mut folder: PathBuf = source.base().join(name.get_ref()).components().collect();
    if !is_task(&folder) {
        let problem = format!("`{}` is no pisek or terry task", name.get_ref());
        return Err(source.error(name.span(), problem, "name a folder that holds a `config` or a `task.yaml`"));
    }
    if folder.is_relative() || folder.components().any(|part| part == Component::ParentDir) {
        folder = folder.canonicalize().context(|| file::name(&folder))?;
    }
    let foreign = if folder.join(pisek::MARK).is_file() { pisek::load(&folder)? } else { terry::load(&folder)? };

    let text = |text: String| Spanned::new(name.span(), Value::String(text));
    if entry.id.get_ref().is_empty() {
        entry.id = Spanned::new(name.span(), folder.file_name().map_or("task".into(), |id| id.display().to_string()));
    }
    entry.title = entry.title.take().or(foreign.title.map(text));
    let validity = foreign.input_validity.map(|validity| match validity {
        Some(duration) => text(format!("{} seconds", duration.as_secs().max(1))),
        None => text("forever".to_owned()),
    });
    entry.input_validity = entry.input_validity.take().or(validity);
    for points in foreign.points {
        let points = text(points.exact());
        let subtask = SubtaskEntry {
            id: None,
            points,
            inputs: None,
            params: None,
            files: None,
            in_globs: None,
            description: None,
        };
        entry.subtask.push(Spanned::new(name.span(), subtask));
    }
    Ok(foreign.recipe)
}

pub(crate) fn read_text(path: &Path) -> Result<String> {
    decode::to_string(&file::read(path, 16 * MIB)?).context(|| file::name(path))
}

/// The files directly in `folder/inner`, sorted, as paths from `folder`.
pub(super) fn files_in(folder: &Path, inner: &Path) -> Result<Vec<PathBuf>> {
    let inner = if inner == Path::new(".") { Path::new("") } else { inner };
    let listed = folder.join(inner);
    let doing = || format!("cannot read {}", file::name(&listed));
    let mut files = Vec::new();
    for entry in std::fs::read_dir(&listed).context(doing)? {
        let entry = entry.context(doing)?;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.push(inner.join(entry.file_name()));
        }
    }
    files.sort();
    Ok(files)
}
