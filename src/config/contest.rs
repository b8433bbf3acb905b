//! All the tasks of a `tasks.toml`, and finding them by the names that people type.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::Spanned;

use super::attempts::AttemptLimits;
use super::handout::{self, Description};
use super::source::{FILE_NAME, Source, is_task_folder};
use super::{folder, names, programs, schema, series, task, values};
use crate::base::text::{escape, nearest};
use crate::base::{Error, Result, Translated, fail, message};
use crate::system::sandbox::secrets::{self, Place};
use crate::task::recipe::Folders;
use crate::task::{Series, Task, WantedVersion};

const FORMAT: i64 = 1;
const DEFAULT_PRACTICE_SEED: &str = "practice";

pub(crate) struct Contest {
    pub(crate) source: Source,
    /// The contest's name.
    pub(crate) title: Option<Translated<String>>,
    pub(crate) practice_seed: String,
    /// Where the organizer keeps the contest's secret. A fresh clone does not have it.
    pub(crate) seed_file: Option<PathBuf>,
    pub(crate) series: Vec<Arc<Series>>,
    /// At least one, in the file's order.
    pub(crate) tasks: Vec<Arc<Task>>,
    /// Those of each task, by its id.
    #[cfg_attr(not(feature = "server"), allow(dead_code, reason = "only the server reads it"))]
    pub(crate) attempt_limits: BTreeMap<String, AttemptLimits>,
    /// About values that may not mean what their author thinks.
    pub(crate) warnings: Vec<String>,
    /// Whether it is a contestant's handout, whose folder is its own test set.
    pub(crate) is_handout: bool,
}

impl Contest {
    /// `path` is a `tasks.toml`, a folder that holds one, a handout, or another judge's task. Without it: the
    /// `tasks.toml` of the current folder, else the handout around that, else the built-in copy. From now on the
    /// sandbox guards its secrets.
    pub(crate) fn load(path: Option<&Path>) -> Result<Self> {
        let handout = match path {
            _ if path.unwrap_or(Path::new(".")).join(FILE_NAME).symlink_metadata().is_ok() => None,
            Some(folder) => handout::around(folder).filter(|_| folder.join(handout::FILE_NAME).is_file()),
            None => handout::around(Path::new(".")),
        };
        match handout {
            Some(folder) => Self::of_handout(&folder, handout::read(&folder)?),
            None => Self::read(Source::find(path)?),
        }
        .inspect(Self::guard_secrets)
    }

    /// `folder` is absolute.
    pub(crate) fn of_handout(folder: &Path, descriptions: Vec<Description>) -> Result<Self> {
        let (mut series, mut tasks) = (Vec::<Arc<Series>>::new(), Vec::new());
        for description in descriptions {
            let known = series.iter().position(|series| series.id == description.series());
            series.extend(known.is_none().then(|| Arc::new(Series::without_dates(description.series()))));
            tasks.push(Arc::new(description.into_task(folder, &series[known.unwrap_or(series.len() - 1)])?));
        }
        let mut source = Source::of_text(handout::FILE_NAME, "");
        source.folder = Some(folder.to_owned());
        Ok(Self {
            source,
            title: None,
            practice_seed: DEFAULT_PRACTICE_SEED.to_owned(),
            seed_file: None,
            series,
            attempt_limits: tasks.iter().map(|task| (task.info.id.clone(), AttemptLimits::DEFAULT)).collect(),
            tasks,
            warnings: Vec::new(),
            is_handout: true,
        })
    }

    /// Whether [`Self::load`] would find something to read there.
    pub(crate) fn is_at(path: &Path) -> bool {
        path.is_file()
            || [FILE_NAME, handout::FILE_NAME].iter().any(|name| path.join(name).is_file())
            || is_task_folder(path)
    }

    fn guard_secrets(&self) {
        self.seed_file.iter().for_each(|path| secrets::register(Place::Seed, path));
        secrets::register(Place::Guarded, self.folder());
        secrets::register(Place::Guarded, self.tests_folder());
        secrets::register(Place::Private, self.handout_folder());
        secrets::register(Place::Private, self.folder().join("submissions"));
    }

    pub(super) fn read(source: Source) -> Result<Self> {
        Self::read_tasks(source, None, 0)
    }

    /// One task of the contest in this file, for a contest that is `depth` borrowings away from the user's.
    fn borrow(tasks_toml: &Path, id: &str, depth: u32) -> Result<Task> {
        const MAX_DEPTH: u32 = 8;
        if depth == MAX_DEPTH {
            fail!("the contests take it from each other in a circle");
        }
        let mut contest = Self::read_tasks(Source::find(Some(tasks_toml))?, Some(id), depth + 1)?;
        contest.guard_secrets();
        Ok(Arc::into_inner(contest.tasks.remove(0)).expect("no task is in use yet"))
    }

    /// All tasks, or the `only` one with that id.
    fn read_tasks(source: Source, only: Option<&str>, depth: u32) -> Result<Self> {
        let mut file: schema::File = source.deserialize().map_err(|error| newer_format(&source).unwrap_or(error))?;
        if let Some(error) = file.format.filter(|&format| format != FORMAT).and_then(|_| newer_format(&source)) {
            return Err(error);
        }
        if file.task.is_empty() {
            let fix = "add a `[[task]]` block, or start from `odjudge init`";
            return Err(source.error(0..0, "the file lists no task", fix));
        }
        for task in file.task.iter_mut().filter(|task| task.get_ref().id.get_ref().is_empty()) {
            task.get_mut().id = folder::default_id(&source, task)?;
        }
        names::check(&source, &file)?;
        let ids = Vec::from_iter(file.task.iter().map(|task| task.get_ref().id.get_ref().as_str())).join(", ");
        file.task.retain(|task| only.is_none_or(|only| task.get_ref().id.get_ref().eq_ignore_ascii_case(only)));
        if let (Some(id), []) = (only, &file.task[..]) {
            fail!("{} has no task `{}`; it has {ids}", source.name, escape(id));
        }
        let mut warnings = Vec::new();
        let series = file.series.iter().map(|entry| series::read(&source, entry, &mut warnings).map(Arc::new));
        let mut series = series.collect::<Result<Vec<_>>>()?;
        if series.is_empty() {
            series.push(Arc::new(Series::without_dates("main")));
        }
        let include = file.include.as_ref().map_or(Ok(Vec::new()), |folders| programs::folders(&source, folders))?;
        let folders = Folders {
            contest: source.base().to_owned(),
            include: include.iter().map(|folder| source.base().join(folder)).collect(),
            shared: programs::readable(&source, file.readable.as_ref())?,
            private: Vec::new(),
        };
        let borrow = &|path: &Path, id: &str| Self::borrow(path, id, depth);
        let reader = task::Reader { source: &source, series: &series, include: &include, folders: &folders, borrow };
        let tasks = file.task.iter().map(|entry| reader.read(entry).map(Arc::new));
        let limits =
            AttemptLimits::DEFAULT.with(&source, [&file.free_attempts, &file.first_wait, &file.max_attempts])?;
        let limits = file.task.iter().map(Spanned::get_ref).map(|task| {
            let own = limits.with(&source, [&task.free_attempts, &task.first_wait, &task.max_attempts])?;
            Ok((task.id.get_ref().clone(), own))
        });
        Ok(Self {
            tasks: tasks.collect::<Result<_>>()?,
            attempt_limits: limits.collect::<Result<_>>()?,
            title: file.title.as_ref().map(|title| values::translated(&source, title, "title")).transpose()?,
            practice_seed: file.practice_seed.unwrap_or_else(|| DEFAULT_PRACTICE_SEED.to_owned()),
            seed_file: file.seed_file.map(|name| source.base().join(name)),
            source,
            series,
            warnings,
            is_handout: false,
        })
    }

    /// The contest with this version of its built-in generators. Fails if none of them has it.
    pub(crate) fn with_version(mut self, wanted: WantedVersion) -> Result<Self> {
        match (self.tasks.iter().filter_map(|task| task.latest_version()).max(), wanted) {
            (None, _) => {
                self.warnings.push("--generator-version changes nothing: no task has a built-in generator".to_owned())
            }
            (Some(latest), WantedVersion::Number(number)) if number > latest => {
                fail!("there is no generator version {number}; the latest that this odjudge has is {latest}")
            }
            _ => {}
        }
        Ok(self.map_tasks(|task| task.with_version(wanted)))
    }

    /// The contest with the versions of built-in generators that a test set or a lock has, by task id.
    pub(crate) fn with_stored_versions(self, versions: &BTreeMap<String, u32>) -> Self {
        self.map_tasks(|task| match versions.get(&task.info.id).filter(|_| task.latest_version().is_some()) {
            Some(&version) => task.with_stored_version(version),
            None => task,
        })
    }

    /// False for a contest of Kattis packages, whose inputs are all fixed.
    pub(crate) fn uses_seed(&self) -> bool {
        self.tasks.iter().any(|task| task.recipe.package.is_none())
    }

    /// Whether some task leaves the version of its built-in generator open.
    pub(crate) fn has_open_version(&self) -> bool {
        self.tasks.iter().any(|task| task.latest_version().is_some() && task.info.built_in_version.is_none())
    }

    /// The folder of `tasks.toml`, or the current one for the built-in tasks.
    pub(crate) fn folder(&self) -> &Path {
        let own = self.source.folder.as_deref().unwrap_or(Path::new(""));
        std::env::current_dir().ok().and_then(|here| own.strip_prefix(here).ok()).unwrap_or(own)
    }

    /// Where `generate` writes the organizer's test set.
    pub(crate) fn tests_folder(&self) -> PathBuf {
        match self.folder() {
            folder if !self.is_handout => folder.join("tests"),
            folder if folder.as_os_str().is_empty() => ".".into(),
            folder => folder.to_owned(),
        }
    }

    /// Where `generate` writes what the class gets.
    pub(crate) fn handout_folder(&self) -> PathBuf {
        self.folder().join("handout")
    }

    /// Only for a contest that has not handed out a task yet.
    fn map_tasks(mut self, change: impl Fn(Task) -> Task) -> Self {
        let own = |task| Arc::into_inner(task).expect("a version is chosen before any task is used");
        self.tasks = self.tasks.into_iter().map(|task| Arc::new(change(own(task)))).collect();
        self
    }

    /// [`Self::find_any`] for a command that needs inputs or judges outputs.
    pub(crate) fn find(&self, name: &str) -> Result<Arc<Task>> {
        let task = self.find_any(name)?;
        task.info.require_judged().map(|()| task)
    }

    /// By id or code, in any letter case.
    pub(crate) fn find_any(&self, name: &str) -> Result<Arc<Task>> {
        let found = self.tasks.iter().find(|task| task.info.is_named(name));
        found.cloned().ok_or_else(|| match self.series.iter().find(|series| series.id.eq_ignore_ascii_case(name)) {
            Some(series) => {
                let ids = ids_of(self.tasks_of(series));
                message!("`{series}` is a series; name one of its tasks: {ids}", series = &series.id, ids).into()
            }
            None => self.unknown(name),
        })
    }

    /// The tasks and series named, each task once and in the file's order. No name stands for all.
    pub(crate) fn select(&self, names: &[String]) -> Result<Vec<Arc<Task>>> {
        let is_meant =
            |task: &Arc<Task>, name: &str| task.info.is_named(name) || task.info.series.id.eq_ignore_ascii_case(name);
        if let Some(name) = names.iter().find(|name| !self.tasks.iter().any(|task| is_meant(task, name))) {
            return Err(self.unknown(name));
        }
        let is_selected = |task: &&Arc<Task>| names.is_empty() || names.iter().any(|name| is_meant(task, name));
        Ok(self.tasks.iter().filter(is_selected).cloned().collect())
    }

    /// Those of [`Self::select`] that are judged. Fails if that leaves none.
    pub(crate) fn select_judged(&self, names: &[String]) -> Result<Vec<Arc<Task>>> {
        let (judged, others): (Vec<_>, Vec<_>) =
            self.select(names)?.into_iter().partition(|task| task.info.is_judged());
        others.iter().filter(|_| judged.is_empty()).try_for_each(|task| task.info.require_judged())?;
        Ok(judged)
    }

    pub(crate) fn tasks_of<'a>(&'a self, series: &'a Series) -> impl Iterator<Item = &'a Arc<Task>> {
        self.tasks.iter().filter(|task| task.info.series.id == series.id)
    }

    fn unknown(&self, name: &str) -> Error {
        let names = self.tasks.iter().flat_map(|task| task.info.names().chain([task.info.series.id.as_str()]));
        Error::from(match nearest(name, names) {
            Some(meant) => message!("there is no task `{name}`; did you mean `{meant}`?", name = escape(name), meant),
            None => message!(
                "there is no task `{name}`; the tasks are {ids}",
                name = escape(name),
                ids = ids_of(self.tasks.iter())
            ),
        })
    }
}

fn ids_of<'a>(tasks: impl Iterator<Item = &'a Arc<Task>>) -> String {
    tasks.map(|task| task.info.id.as_str()).collect::<Vec<_>>().join(", ")
}

/// The error for a file of another format. Its number is read apart from the rest, since a later
/// format may have keys that this release refuses.
fn newer_format(source: &Source) -> Option<Error> {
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
