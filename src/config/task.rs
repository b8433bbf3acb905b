//! A `[[task]]` block of `tasks.toml`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::Spanned;

use super::folder::Place;
use super::schema::TaskEntry;
use super::source::Source;
use super::{folder, programs, recipe, series, subtask, values};
use crate::base::{Context, Points, Result, Translated};
use crate::interop::TaskFolder;
use crate::task::recipe::{Folders, Recipe};
use crate::task::{DEFAULT_INPUT_VALIDITY, Series, Subtask, Task, TaskInfo};

/// What the top of the file gives to each task.
pub(super) struct Reader<'a> {
    pub(super) source: &'a Source,
    pub(super) series: &'a [Arc<Series>],
    pub(super) include: &'a [PathBuf],
    pub(super) folders: &'a Folders,
    /// Reads one task of another `tasks.toml`, by its id.
    pub(super) borrow: &'a dyn Fn(&Path, &str) -> Result<Task>,
}

impl Reader<'_> {
    pub(super) fn read(&self, written: &Spanned<TaskEntry>) -> Result<Task> {
        let (source, entry) = (self.source, written.get_ref());
        let series = series::of_task(source, written, self.series)?;
        let (mut recipe, mut info) = match &entry.folder {
            Some(name) if !entry.manual => self.ready_made(entry, name, &series)?,
            _ => {
                let subtasks = subtask::ids_and_points(source, entry)?;
                let (recipe, validity) = match entry.manual {
                    true => (recipe::of_manual(source, entry)?, None),
                    false => (recipe::read(source, entry, &subtasks, self.include)?, Some(DEFAULT_INPUT_VALIDITY)),
                };
                let info =
                    TaskInfo { input_validity: validity, ..TaskInfo::new(entry.id.get_ref(), &series, subtasks) };
                (Recipe { folders: self.folders.clone(), ..recipe }, info)
            }
        };
        recipe.folders.private.extend(programs::readable(source, entry.readable.as_ref())?);
        // What is declared of a solution still has the void subtasks in it, so that a repair is one line.
        let void = entry.subtask.iter().map(Spanned::get_ref).filter(|subtask| subtask.void.is_some());
        let void_points: Points = void.map(|subtask| values::points(source, &subtask.points)).sum::<Result<_>>()?;
        for solution in &mut recipe.solutions {
            keep_judged(&mut solution.on_subtasks, &info.subtasks);
            solution.least_points = solution.least_points.as_ref().map(|points| points - &void_points);
        }
        info.subtasks.retain(Subtask::is_judged);

        if let (Some(objective), None) = (&entry.objective, &entry.judge) {
            let fix = "add a `judge` that prints `VALUE=` and the output's value";
            return Err(source.error(objective.span(), "an `objective` needs a judge", fix));
        }
        info.objective = entry.objective.clone().map(Spanned::into_inner).or(info.objective);
        info.code = entry.code.clone().map(Spanned::into_inner);
        if let Some(title) = &entry.title {
            info.title = values::translated(source, title, "title")?;
        }
        if let Some(share) = &entry.late_share {
            info.late_share = values::share(source, share)?;
        }
        if let Some(validity) = &entry.input_validity {
            info.input_validity = values::validity(source, validity)?;
        }
        if let Some(version) = entry.generator_version.clone().map(Spanned::into_inner) {
            (info.generator_version, info.built_in_version) = (version, Some(version));
        }
        Ok(Task::new(info, recipe))
    }

    /// The task in a `folder`. Its `subtasks` still have those that this file makes void.
    fn ready_made(
        &self,
        entry: &TaskEntry,
        name: &Spanned<String>,
        series: &Arc<Series>,
    ) -> Result<(Recipe, TaskInfo)> {
        let (source, id) = (self.source, entry.id.get_ref());
        folder::refuse_repeated(source, entry)?;
        let (mut recipe, mut info) = match folder::locate(source, name)? {
            Place::OtherJudge(path) => {
                let TaskFolder { recipe, title, subtasks, input_validity } = folder::of_other_judge(&path)?;
                let info = TaskInfo { input_validity, ..TaskInfo::new(id, series, subtasks) };
                let title = title.unwrap_or_else(|| info.title.clone());
                (Recipe { folders: self.folders.clone(), ..recipe }, TaskInfo { title, ..info })
            }
            Place::Contest(path, named) => {
                let wanted = named.or(folder::only_task(&path)?.filter(|only| !only.is_empty()));
                let borrowed = (self.borrow)(&path, wanted.as_ref().unwrap_or(id));
                let Task { recipe, mut info, .. } =
                    borrowed.context(|| format!("cannot take {id} from another contest"))?;
                // A best value belongs to an input of that contest's seed.
                info.all_subtasks.iter_mut().for_each(|subtask| subtask.best.clear());
                (
                    recipe,
                    TaskInfo { id: id.clone(), late_share: series.late_share.clone(), series: series.clone(), ..info },
                )
            }
        };
        let was_judged = Vec::from_iter(info.subtasks.iter().map(|subtask| subtask.id));
        info.all_subtasks = folder::subtasks(source, entry, info.all_subtasks)?;
        info.subtasks = info.all_subtasks.iter().filter(|subtask| was_judged.contains(&subtask.id)).cloned().collect();
        keep_judged(&mut recipe.subtasks, &info.subtasks);
        let Recipe { statement, editorial, .. } = recipe::texts(source, entry)?;
        let from_here = |text: Translated<PathBuf>| text.map(|path| source.base().join(path));
        recipe.statement = statement.map(from_here).or(recipe.statement);
        recipe.editorial = editorial.map(from_here).or(recipe.editorial);
        Ok((recipe, info))
    }
}

/// Leaves, of one item for each of the `subtasks`, those of the judged ones.
fn keep_judged<T>(items: &mut Vec<T>, subtasks: &[Subtask]) {
    let mut subtasks = subtasks.iter();
    items.retain(|_| subtasks.next().is_none_or(Subtask::is_judged));
}
