//! `tasks.toml`: finding it, reading it, and showing its mistakes at their line.

mod checker;
pub(crate) mod folder;
mod own_task;
pub(crate) mod params;
mod pisek;
mod programs;
pub(crate) mod recipe;
pub(crate) mod schema;
mod series;
mod source;
mod terry;
pub(crate) mod values;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::Spanned;

use recipe::Recipe;
pub(crate) use schema::{SubtaskEntry, TaskEntry};
pub(crate) use series::Series;
pub(crate) use source::Source;

use crate::base::Result;
use crate::base::text::nearest;

const FORMAT: i64 = 1;
const DEFAULT_PRACTICE_SEED: &str = "practice";

/// The file's content, with names that are unique and safe. The `task` layer gives tasks their meaning.
pub(crate) struct Config {
    pub(crate) source: Source,
    pub(crate) practice_seed: String,
    /// Where the organizer keeps the contest's secret. A fresh clone does not have it.
    pub(crate) seed_file: Option<PathBuf>,
    /// At least one.
    pub(crate) series: Vec<Arc<Series>>,
    pub(crate) tasks: Vec<Spanned<TaskEntry>>,
    /// For each of `tasks`, the organizer's own parts; `None` where all is built in.
    pub(crate) recipes: Vec<Option<Recipe>>,
}

impl Config {
    /// `path` is a `tasks.toml`, a folder that holds one, or a pisek or terry task. Without it: the
    /// `tasks.toml` of the current folder, else the built-in copy.
    pub(crate) fn load(path: Option<&Path>) -> Result<Self> {
        Self::parse(Source::find(path)?)
    }

    pub(crate) fn parse(source: Source) -> Result<Self> {
        let mut file: schema::File = source.deserialize().map_err(|error| newer_format(&source).unwrap_or(error))?;
        if let Some(error) = file.format.filter(|&format| format != FORMAT).and_then(|_| newer_format(&source)) {
            return Err(error);
        }
        let mut recipes = Vec::new();
        for task in &mut file.task {
            recipes.push(match task.get_ref().folder.clone() {
                Some(name) => Some(folder::adopt(&source, &name, task.get_mut())?),
                None if task.get_ref().id.get_ref().is_empty() => {
                    return Err(source.error(task.span(), "the key `id` is missing", "add `id = …` here"));
                }
                None => own_task::read(&source, task.get_ref())?,
            });
        }
        check_names(&source, &file)?;
        if file.task.is_empty() {
            let fix = "add a `[[task]]` block, or start from `odjudge init`";
            return Err(source.error(0..0, "the file lists no task", fix));
        }
        let mut series = Vec::new();
        for entry in &file.series {
            series.push(Arc::new(Series::read(&source, entry)?));
        }
        if series.is_empty() {
            series.push(Arc::new(Series::without_dates("main")));
        }
        let practice_seed = file.practice_seed.unwrap_or_else(|| DEFAULT_PRACTICE_SEED.to_owned());
        let seed_file = file.seed_file.map(|name| source.base().join(name));
        Ok(Self { source, practice_seed, seed_file, series, tasks: file.task, recipes })
    }

    /// The series that a task names. It need not name the only one.
    pub(crate) fn series_of(&self, task: &Spanned<TaskEntry>) -> Result<Arc<Series>> {
        let ids = || self.series.iter().map(|series| series.id.as_str());
        match (&task.get_ref().series, &self.series[..]) {
            (None, [only]) => Ok(only.clone()),
            (None, _) => {
                let fix = format!("add `series = \"{}\"` or another of the ids", self.series[0].id);
                Err(self.source.error(task.span(), "the task does not say which series it is in", fix))
            }
            (Some(name), all) => {
                all.iter().find(|series| series.id.eq_ignore_ascii_case(name.get_ref())).cloned().ok_or_else(|| {
                    let fix = match nearest(name.get_ref(), ids()) {
                        Some(meant) => format!("did you mean `{meant}`?"),
                        None => "add a `[[series]]` block with this id".to_owned(),
                    };
                    self.source.error(name.span(), format!("unknown series `{}`", name.get_ref()), fix)
                })
            }
        }
    }
}

/// Read apart from the rest, since a later format may have keys that this release refuses.
fn newer_format(source: &Source) -> Option<crate::base::Error> {
    #[derive(serde::Deserialize)]
    struct Head {
        format: Spanned<i64>,
    }
    let Head { format } = source.deserialize().ok()?;
    (*format.get_ref() != FORMAT).then(|| {
        let problem = format!("this odjudge reads format {FORMAT}, not {}", format.get_ref());
        source.error(format.span(), problem, "install a newer odjudge")
    })
}

/// Series ids, task ids and codes are all typed in the same places, and become folder names.
fn check_names(source: &Source, file: &schema::File) -> Result<()> {
    let series = file.series.iter().map(|series| &series.id);
    let tasks = file.task.iter().map(Spanned::get_ref).flat_map(|task| {
        let code = task.code.as_ref().filter(|code| !code.get_ref().eq_ignore_ascii_case(task.id.get_ref()));
        std::iter::once(&task.id).chain(code)
    });
    let mut seen: Vec<&Spanned<String>> = Vec::new();
    for name in series.chain(tasks) {
        let text = name.get_ref();
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let is_plain = text.starts_with(|c: char| c.is_ascii_alphanumeric()) && text.chars().all(is_allowed);
        // An id that is a task folder's name is a folder name already.
        let is_folder =
            |task: &Spanned<TaskEntry>| task.get_ref().folder.as_ref().map(Spanned::span) == Some(name.span());
        if !(is_plain && text.len() <= 64 || file.task.iter().any(is_folder) && is_portable(text)) {
            let fix = "use up to 64 letters, digits, `-` and `_`, starting with a letter or a digit";
            return Err(source.error(name.span(), format!("`{text}` cannot be an id"), fix));
        }
        if let Some(first) = seen.iter().find(|first| first.get_ref().eq_ignore_ascii_case(text)) {
            let fix = format!("line {} already uses it; rename one of the two", source.line_of(first.span().start));
            return Err(source.error(name.span(), format!("duplicate id `{text}`"), fix));
        }
        seen.push(name);
    }
    Ok(())
}

/// Whether it can name a visible folder on every system.
fn is_portable(name: &str) -> bool {
    !name.starts_with('.') && !name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c))
}
