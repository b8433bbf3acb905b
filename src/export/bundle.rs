//! A folder that runs one task anywhere: odjudge, the task's files, and `build` and `run` scripts.
//!
//! Only what the task names is copied. A contest's folder also holds its seed and its other tasks.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use toml::{Table, Value};

use crate::base::{Context, Error, Result, fail};
use crate::config::Contest;
use crate::interop::content::Bundle;
use crate::interop::hook;
use crate::system::file::{self, tidy};
use crate::system::process;
use crate::system::process::interrupt::{create_folders, put};
use crate::task::Task;

pub(super) struct TaskFiles {
    id: String,
    /// With this task alone.
    tasks_toml: String,
    /// The folder that holds `tasks.toml` and all the files, and that becomes `task/`.
    root: PathBuf,
    /// These two are relative to `root`.
    config_folder: PathBuf,
    files: Vec<PathBuf>,
}

impl TaskFiles {
    pub(super) fn of(contest: &Contest, task: &Task) -> Result<Self> {
        // With a `..` in its path, a copy could land outside the bundle.
        let config_folder = tidy(contest.source.folder.as_deref().unwrap_or(Path::new("")));
        let mut files: Vec<_> = task.files()?.iter().map(|path| tidy(path)).collect();
        files.sort();
        files.dedup();
        if let Some(secret) = contest.seed_file.as_deref().map(tidy).filter(|secret| files.contains(secret)) {
            fail!("{} counts the secret {} among its files; move the seed away", task.info.id, file::name(&secret));
        }
        // From one level up, since a pisek or terry task is named after its folder.
        let mut roots = config_folder.parent().unwrap_or(&config_folder).ancestors();
        let Some(root) = roots.find(|root| files.iter().all(|path| path.starts_with(root))) else {
            fail!("the files of {} are on several drives; move them under one folder", task.info.id);
        };
        let relative = |path: &PathBuf| path.strip_prefix(root).unwrap_or(path).to_owned();
        Ok(Self {
            id: task.info.id.clone(),
            tasks_toml: only_this_task(contest, task, &files)?,
            config_folder: relative(&config_folder),
            files: files.iter().map(relative).collect(),
            root: root.to_owned(),
        })
    }

    /// From the bundle's top, with slashes.
    fn tasks_toml_path(&self) -> String {
        let path = Path::new("task").join(&self.config_folder).join("tasks.toml");
        Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/")
    }
}

impl Bundle for TaskFiles {
    fn write(&self, folder: &Path, role: &str) -> Result<()> {
        let tasks_toml = self.tasks_toml_path();
        put(&folder.join(&tasks_toml), &self.tasks_toml)?;
        for path in &self.files {
            copy(&self.root.join(path), &folder.join("task").join(path))?;
        }
        copy(&std::env::current_exe().context(|| "cannot find odjudge's own file")?, &folder.join("odjudge"))?;

        let quoted = |word| shlex::try_quote(word).map_err(Error::new);
        let run = include_str!("run.sh").replace("@ROLE@", role).replace("@ID@", &quoted(&self.id)?);
        let run = run.replace("@TASKS@", &quoted(&tasks_toml)?);
        for (name, script) in [("build", include_str!("build.sh")), ("run", &run)] {
            // A checkout on Windows may have given the templates its own line ends.
            put(&folder.join(name), script.replace('\r', ""))?;
            process::make_executable(&folder.join(name)).context(|| format!("cannot make {name} executable"))?;
        }
        Ok(())
    }

    fn write_packed(&self, folder: &Path, role: &str) -> Result<()> {
        self.write(folder, role)?;
        let pack = || {
            let mut archive = tar::Builder::new(fs::File::create(folder.join("task.tar"))?);
            archive.mode(tar::HeaderMode::Deterministic);
            for entry in walkdir::WalkDir::new(folder.join("task")).sort_by_file_name() {
                let path = entry?.into_path();
                archive.append_path_with_name(&path, path.strip_prefix(folder).unwrap_or(&path))?;
            }
            archive.finish()?;
            fs::remove_dir_all(folder.join("task"))
        };
        pack().context(|| "cannot pack the task's files")
    }

    fn write_solver(&self, folder: &Path) -> Result<()> {
        self.write_packed(folder, "solve")?;
        let removed = ["build", "run"].iter().try_for_each(|script| fs::remove_file(folder.join(script)));
        removed.context(|| "cannot write the reference")?;
        let main = include_str!("main.py").replace('\r', "").replace("\"@ID@\"", &json!(self.id).to_string());
        put(&folder.join("main.py"), main.replace("\"@TASKS@\"", &json!(self.tasks_toml_path()).to_string()))
    }

    fn try_out(&self, folder: &Path) -> Result<()> {
        let config_folder = folder.join("task").join(&self.config_folder);
        let tried = Contest::load(Some(&config_folder.join("tasks.toml")));
        tried.and_then(|contest| hook::prepare(&*contest.find(&self.id)?)).context(|| {
            format!("{} does not work from a copy of its files; is one missing from a program's `files`?", self.id)
        })
    }
}

fn only_this_task(contest: &Contest, task: &Task, files: &[PathBuf]) -> Result<String> {
    let info = &task.info;
    let mut config: Table = contest.source.text().parse().context(|| &contest.source.name)?;
    config.retain(|key, _| matches!(key, "format" | "include" | "readable" | "series" | "task"));
    // A folder from which the task takes no file is not copied.
    let is_used = |folder: &Value| {
        let folder = tidy(&task.recipe.folders.contest.join(folder.as_str().unwrap_or_default()));
        files.iter().any(|file| file.starts_with(&folder))
    };
    let keep_readable = |table: &mut Table| {
        let is_of_machine = |folder: &Value| folder.as_str().is_some_and(|name| name.starts_with(['/', '~']));
        let all = table.remove("readable").into_iter().flat_map(|all| all.as_array().cloned().unwrap_or(vec![all]));
        let kept = Vec::from_iter(all.filter(|folder| is_of_machine(folder) || is_used(folder)));
        table.extend((!kept.is_empty()).then(|| ("readable".to_owned(), kept.into())));
    };
    keep_readable(&mut config);
    if let Some(include) = config.remove("include") {
        let used = Vec::from_iter(include.as_array().cloned().unwrap_or(vec![include]).into_iter().filter(is_used));
        if let Some(path) = used.iter().find_map(|folder| absolute_path_in(folder, files)) {
            fail!("`include` names `{path}`, which another machine will not have; give it relative to tasks.toml");
        }
        config.extend((!used.is_empty()).then(|| ("include".to_owned(), used.into())));
    }
    if let Some(Value::Array(series)) = config.get_mut("series") {
        series.retain(|series| series.get("id").and_then(Value::as_str) == Some(&info.series.id));
    }
    if let Some(Value::Array(entries)) = config.get_mut("task") {
        let mut tasks = contest.tasks.iter();
        entries.retain(|_| tasks.next().is_some_and(|listed| listed.info.id == info.id));
        entries.iter_mut().filter_map(Value::as_table_mut).for_each(keep_readable);
        if let (Some(version), Some(Value::Array(subtasks))) = (
            task.latest_version().map(|_| task.version(None)),
            entries.first_mut().and_then(|entry| entry.get_mut("subtask")),
        ) {
            // For each subtask, since the task's key would also change the seeds of an organizer's generator.
            let judged = subtasks.iter_mut().filter(|entry| entry.get("void").is_none());
            for (entry, recipe) in judged.zip(&task.recipe.subtasks) {
                if let Some(entry) = entry.as_table_mut().filter(|_| task.recipe.built_in_generator(recipe).is_some()) {
                    entry.entry("generator_version").or_insert(version.into());
                }
            }
        }
        if let Some(path) = entries.iter().find_map(|entry| absolute_path_in(entry, files)) {
            fail!("{} names `{path}`, which another machine will not have; give it relative to tasks.toml", info.id);
        }
    }
    Ok(config.to_string())
}

/// An absolute path to one of the task's own files, or to a folder of them.
fn absolute_path_in(value: &Value, files: &[PathBuf]) -> Option<String> {
    let is_own = |word: &String| {
        let path = Path::new(word);
        path.file_name().is_some() && files.iter().any(|own| own.starts_with(path) || own.with_extension("") == path)
    };
    match value {
        Value::String(text) => [text.clone()].into_iter().chain(shlex::split(text).unwrap_or_default()).find(is_own),
        Value::Array(values) => values.iter().find_map(|value| absolute_path_in(value, files)),
        Value::Table(table) => table.values().find_map(|value| absolute_path_in(value, files)),
        _ => None,
    }
}

/// Keeps the file executable, if it is.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let copied = create_folders(to.parent().unwrap_or(to)).and_then(|()| fs::copy(from, to));
    copied.map(drop).context(|| format!("cannot copy {}", file::name(from)))
}
