//! All the tasks of a `tasks.toml`, and finding them by the names that people type.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Task, TaskInfo, built_in, external};
use crate::base::text::{escape, nearest};
use crate::base::{Error, Result};
use crate::config::{Config, Series, Source};

pub(crate) struct Contest {
    pub(crate) source: Source,
    pub(crate) practice_seed: String,
    /// Where the organizer keeps the contest's secret. A fresh clone does not have it.
    pub(crate) seed_file: Option<PathBuf>,
    pub(crate) series: Vec<Arc<Series>>,
    /// At least one, in the file's order.
    pub(crate) tasks: Vec<Arc<dyn Task>>,
}

impl Contest {
    /// `path` is the value of `--tasks`.
    pub(crate) fn load(path: Option<&Path>) -> Result<Self> {
        Self::from_config(Config::load(path)?)
    }

    pub(crate) fn from_config(mut config: Config) -> Result<Self> {
        let mut tasks = Vec::new();
        for (recipe, entry) in std::mem::take(&mut config.recipes).into_iter().zip(&config.tasks) {
            tasks.push(match recipe {
                Some(recipe) => external::load(&config, entry, recipe)?,
                None => built_in::load(&config.source, entry.get_ref(), TaskInfo::read(&config, entry)?)?,
            });
        }
        let Config { source, practice_seed, seed_file, series, .. } = config;
        Ok(Self { source, practice_seed, seed_file, series, tasks })
    }

    /// By id or code, in any letter case.
    pub(crate) fn find(&self, name: &str) -> Result<Arc<dyn Task>> {
        let found = self.tasks.iter().find(|task| task.info().is_named(name));
        found.cloned().ok_or_else(|| match self.series.iter().find(|series| series.id.eq_ignore_ascii_case(name)) {
            Some(series) => {
                let ids = ids_of(self.tasks_of(series));
                Error::new(format!("`{}` is a series; name one of its tasks: {ids}", series.id))
            }
            None => self.unknown(name),
        })
    }

    /// The tasks and series named, each task once and in the file's order. No name stands for all.
    pub(crate) fn select(&self, names: &[String]) -> Result<Vec<Arc<dyn Task>>> {
        let is_meant = |task: &Arc<dyn Task>, name: &str| {
            task.info().is_named(name) || task.info().series.id.eq_ignore_ascii_case(name)
        };
        if let Some(name) = names.iter().find(|name| !self.tasks.iter().any(|task| is_meant(task, name))) {
            return Err(self.unknown(name));
        }
        let is_selected = |task: &&Arc<dyn Task>| names.is_empty() || names.iter().any(|name| is_meant(task, name));
        Ok(self.tasks.iter().filter(is_selected).cloned().collect())
    }

    pub(crate) fn tasks_of<'a>(&'a self, series: &'a Series) -> impl Iterator<Item = &'a Arc<dyn Task>> {
        self.tasks.iter().filter(|task| task.info().series.id == series.id)
    }

    fn unknown(&self, name: &str) -> Error {
        let names = self.tasks.iter().flat_map(|task| task.info().names().chain([task.info().series.id.as_str()]));
        Error::new(match nearest(name, names) {
            Some(meant) => format!("there is no task `{}`; did you mean `{meant}`?", escape(name)),
            None => format!("there is no task `{}`; the tasks are {}", escape(name), ids_of(self.tasks.iter())),
        })
    }
}

fn ids_of<'a>(tasks: impl Iterator<Item = &'a Arc<dyn Task>>) -> String {
    tasks.map(|task| task.info().id.as_str()).collect::<Vec<_>>().join(", ")
}
