//! A task's public programs in Python, which the page runs in Pyodide.

use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

use super::folder::Folder;
use crate::base::Result;
use crate::program::{Code, Program, SourceLanguage};
use crate::system::file::tidy;
use crate::system::process::is_python;
use crate::task::public::with_slashes;
use crate::task::{Subtask, Task};
use crate::wasm::rules::Calling;

/// A public program that a browser can run.
pub(super) struct PythonProgram<'a> {
    task: &'a Task,
    program: &'a Program,
    /// From the task's folder.
    main: &'a Path,
    /// Those of a command line, which go before all others.
    first_args: &'a [String],
    is_judge: bool,
}

impl<'a> PythonProgram<'a> {
    pub(super) fn judge_of(task: &'a Task) -> Option<Self> {
        Self::new(task, task.recipe.public_judge()?, true)
    }

    pub(super) fn picture_of(task: &'a Task) -> Option<Self> {
        Self::new(task, task.recipe.public_picture()?, false)
    }

    fn new(task: &'a Task, program: &'a Program, is_judge: bool) -> Option<Self> {
        let (main, first_args) = match &program.code {
            Code::Source(build) if build.language_by_name() == Some(SourceLanguage::Python) => {
                (&*build.paths[0], &[][..])
            }
            Code::Command { words, .. } => match &words[..] {
                [python, script, rest @ ..] if is_python(python) && script.ends_with(".py") => {
                    (Path::new(script), rest)
                }
                _ => return None,
            },
            Code::Source(_) => return None,
        };
        Some(Self { task, program, main, first_args, is_judge })
    }

    /// Packs its files, and returns what templates/site/python.js needs to run it.
    pub(super) fn ship(&self, folder: &Folder, all_tasks: &[Arc<Task>]) -> Result<Value> {
        let public = self.task.public_files([self.program], all_tasks)?;
        let main = tidy(&Path::new(&public.start).join(self.main));
        let mut files = Map::from_iter(
            public.files.iter().map(|(name, bytes)| (name.clone(), BASE64_STANDARD.encode(bytes).into())),
        );
        // A build puts each file that is listed beside the main one too.
        if let Code::Source(build) = &self.program.code {
            for path in build.paths.iter().chain(&build.files).map(|path| tidy(&Path::new(&public.start).join(path))) {
                for (name, bytes) in &public.files {
                    let below = Path::new(name).strip_prefix(path.parent().unwrap_or(&path)).ok();
                    if let Some(below) = below.filter(|_| Path::new(name).starts_with(&path)) {
                        files.insert(with_slashes(&main.with_file_name(below)), BASE64_STANDARD.encode(bytes).into());
                    }
                }
            }
        }
        Ok(json!({
            "files": folder.pack(Value::from(files).to_string().as_bytes())?,
            "start": public.start,
            "main": with_slashes(&main),
            "firstArgs": self.first_args,
            "seconds": self.program.limits.wall.as_secs_f64(),
        }))
    }

    /// How it is called on an input of this subtask.
    pub(super) fn calling(&self, subtask: &Subtask) -> Calling {
        let Task { info, recipe, .. } = self.task;
        let protocol = recipe.judge().filter(|_| self.is_judge).map(|judge| judge.protocol);
        let runnable = recipe.runnable("judge", self.program);
        Calling {
            protocol: protocol.map(|protocol| protocol.name.to_owned()),
            subtask: subtask.id,
            points: subtask.max_points.exact(),
            objective: info.objective,
            args: recipe.template_of(info, self.program).map(|template| template.fill(subtask.id, None)),
            asks_for_group: protocol.is_some_and(|it| it.group_words.iter().any(|word| runnable.mentions(word))),
        }
    }
}
