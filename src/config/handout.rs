//! `handout.toml`: what a contestant's odjudge knows about the tasks. It has nothing that a contestant may not see.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::objective::Objective;
use crate::base::{Context, Error, Language, Points, Result, Translated, fail};
use crate::builtin;
use crate::checkers::stock::Stock;
use crate::judges;
use crate::parts::TextFormat;
use crate::program::{Build, Code, Program};
use crate::system::file;
use crate::system::process::Limits;
use crate::task::placeholders::{ParamValues, names_in};
use crate::task::public::with_slashes;
use crate::task::recipe::{Checker, Checking, Folders, Formats, Judge, Recipe, Rounding, SubtaskRecipe};
use crate::task::{Grading, Series, Subtask, Task, TaskInfo, TestId};

pub(crate) const FILE_NAME: &str = "handout.toml";
/// In a task's folder, the one with its public programs.
pub(crate) const TOOLS: &str = "tools";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    task: Vec<Description>,
}

/// One task of a handout.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Description {
    id: String,
    code: Option<String>,
    /// By the language's code.
    title: BTreeMap<String, String>,
    series: String,
    objective: Option<Objective>,
    input_format: TextFormat,
    output_format: TextFormat,
    /// The built-in task that checks any output.
    builtin: Option<String>,
    /// It checks only the samples, which come with their answers. The names of its fields are part of this format.
    checker: Option<Stock>,
    /// The folder in [`TOOLS`] where the programs start.
    start: Option<String>,
    protocol: Option<String>,
    judge: Option<PublicProgram>,
    picture: Option<PublicProgram>,
    subtask: Vec<SubtaskDescription>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SubtaskDescription {
    id: u32,
    /// Exact.
    points: String,
    /// How many it has; none if it is graded by hand.
    inputs: u32,
    /// Only those that a public program is given.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    params: ParamValues,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct PublicProgram {
    source: Option<Vec<String>>,
    command: Option<Vec<String>>,
    flags: Option<Vec<String>>,
    files: Option<Vec<String>>,
    args: Option<Vec<String>>,
    time_limit: Option<f64>,
}

/// The handout that this folder is, or lies in.
pub(super) fn around(folder: &Path) -> Option<PathBuf> {
    let folder = std::path::absolute(folder).ok()?;
    folder.ancestors().find(|above| above.join(FILE_NAME).is_file()).map(Path::to_owned)
}

pub(crate) fn to_text(task: Vec<Description>) -> Result<String> {
    let text = toml::to_string(&File { format: FORMAT, task }).context(|| format!("cannot write {FILE_NAME}"))?;
    Ok(format!("# Written by `odjudge generate`. It tells `odjudge run` and `odjudge pack` about the tasks.\n{text}"))
}

pub(super) fn read(folder: &Path) -> Result<Vec<Description>> {
    #[derive(Deserialize)]
    struct Head {
        format: u32,
    }
    let path = folder.join(FILE_NAME);
    let (text, name) = (file::read_text(&path)?, file::name(&path));
    if toml::from_str(&text).is_ok_and(|head: Head| head.format != FORMAT) {
        fail!(message!("{name} is from a newer odjudge; install that one", name));
    }
    match toml::from_str::<File>(&text) {
        Ok(file) if !file.task.is_empty() => Ok(file.task),
        _ => fail!(message!("{name} is damaged; copy it from the handout again", name)),
    }
}

impl Description {
    /// `start` is where the task's public programs start, if it has any.
    pub(crate) fn of(task: &Task, start: Option<String>) -> Self {
        let Task { info, recipe, .. } = task;
        let Formats { input, output } = recipe.formats.unwrap_or_default();
        let named =
            Vec::from_iter(recipe.public_programs().flat_map(|it| names_in(it.template.as_deref().unwrap_or(&[]))));
        let subtask = |subtask: &Subtask| {
            let own = info.position(subtask.id).map(|position| recipe.subtasks[position].params.clone());
            let params = own.unwrap_or_default().into_iter().filter(|(key, _)| named.contains(key)).collect();
            SubtaskDescription { id: subtask.id, points: subtask.max_points.exact(), inputs: 0, params }
        };
        let (builtin, checker) = match recipe.checking() {
            Checking::BuiltIn(built_in) if recipe.reference.is_none() => (Some(built_in.name.to_owned()), None),
            Checking::Stock(stock) => (None, Some(stock)),
            Checking::Package(package) => (None, package.common_stock().cloned()),
            Checking::BuiltIn(_) | Checking::Judge(_) => (None, None),
        };
        let subtasks = if info.is_manual() { &info.all_subtasks } else { &info.subtasks };
        Self {
            id: info.id.clone(),
            code: info.code.clone(),
            title: Language::ALL.map(|it| (it.code().to_owned(), info.title.get(it).clone())).into(),
            series: info.series.id.clone(),
            objective: info.objective,
            input_format: input,
            output_format: output,
            builtin,
            checker,
            start,
            protocol: recipe.judge().filter(|_| recipe.public.judge).map(|judge| judge.protocol.name.to_owned()),
            judge: recipe.public_judge().map(PublicProgram::of),
            picture: recipe.public_picture().map(PublicProgram::of),
            subtask: subtasks.iter().map(subtask).collect(),
        }
    }

    /// A task of which only the inputs are known.
    pub(crate) fn bare(id: &str) -> Self {
        Self { id: id.to_owned(), series: "main".to_owned(), ..Self::default() }
    }

    /// With the inputs that one set has, in order. That set may be older than `tasks.toml`.
    pub(crate) fn with_inputs(mut self, tests: impl Iterator<Item = TestId>) -> Self {
        let mut counts = BTreeMap::from_iter(tests.map(|test| (test.subtask, test.part)));
        let is_written = counts.is_empty();
        self.subtask.retain_mut(|own| counts.remove(&own.id).map(|count| own.inputs = count).is_some() || is_written);
        let unknown = |(id, inputs)| SubtaskDescription { id, points: "0".into(), inputs, params: ParamValues::new() };
        self.subtask.extend(counts.into_iter().map(unknown));
        self
    }

    pub(super) fn series(&self) -> &str {
        &self.series
    }

    /// `handout` is absolute.
    pub(super) fn into_task(mut self, handout: &Path, series: &Arc<Series>) -> Result<Task> {
        let unknown =
            || Error::from(crate::base::message!("{name} is from a newer odjudge; install that one", name = FILE_NAME));
        let own = handout.join(&self.id);
        let judge = self.judge.map(|judge| -> Result<_> {
            let protocol = self.protocol.as_deref().and_then(judges::named).ok_or_else(unknown)?;
            let (program, rounding) = (judge.into_program(), Rounding::default());
            Ok(Checker::Judge(Box::new(Judge { program, protocol, needs_input: true, needs_answer: false, rounding })))
        });
        let built_in = self.builtin.map(|name| builtin::ALL.iter().find(|task| task.name == name).ok_or_else(unknown));
        let with_inputs = self.subtask.iter().filter(|subtask| subtask.inputs > 0).map(|subtask| SubtaskRecipe {
            files: (1..=subtask.inputs)
                .map(|part| own.join(format!("{}.in", TestId { subtask: subtask.id, part })))
                .collect(),
            params: subtask.params.clone(),
            ..SubtaskRecipe::default()
        });
        let statement = |language: Language| {
            let names = [format!("statement.{}.md", language.code()), "statement.md".to_owned()];
            names.into_iter().map(|name| own.join(name)).find(|path| path.is_file())
        };
        let samples = (1..).map(|number| own.join(sample_stem(number) + ".in"));
        let recipe = Recipe {
            is_handed_out: true,
            built_in: built_in.transpose()?,
            folder: self.start.map_or(handout.to_owned(), |start| own.join(TOOLS).join(start)),
            checker: judge.transpose()?.or(self.checker.map(Checker::Stock)),
            picture: self.picture.map(PublicProgram::into_program),
            samples: samples.take_while(|path| path.is_file()).collect(),
            subtasks: with_inputs.collect(),
            statement: Translated::from_versions(statement),
            formats: Some(Formats { input: self.input_format.lenient(), output: self.output_format }),
            folders: Folders { contest: handout.to_owned(), ..Folders::default() },
            ..Recipe::default()
        };
        let subtask = |own: &SubtaskDescription| Subtask {
            grading: if own.inputs > 0 { Grading::Judged } else { Grading::Manual },
            ..Subtask::judged(own.id, Points::parse(&own.points).unwrap_or_default())
        };
        let mut info = TaskInfo::new(&self.id, series, self.subtask.iter().map(subtask).collect());
        info.subtasks.retain(Subtask::is_judged);
        info.title = Translated::from_versions(|language| self.title.remove(language.code())).unwrap_or(info.title);
        Ok(Task::new(TaskInfo { code: self.code, objective: self.objective, ..info }, recipe))
    }
}

/// `sample`, `sample-2` and so on.
pub(crate) fn sample_stem(number: usize) -> String {
    if number == 1 { "sample".to_owned() } else { format!("sample-{number}") }
}

impl PublicProgram {
    fn of(program: &Program) -> Self {
        let names = |paths: &Vec<PathBuf>| Vec::from_iter(paths.iter().map(|path| with_slashes(path)));
        let unless_empty = |words: Vec<String>| Some(words).filter(|words| !words.is_empty());
        let time_limit = program.limits.cpu.map(|time| time.as_secs_f64());
        let common = Self { args: program.template.clone(), time_limit, ..Self::default() };
        match &program.code {
            Code::Command { words, files } => {
                Self { command: Some(words.clone()), files: files.as_ref().map(names), ..common }
            }
            Code::Source(build) => Self {
                source: Some(names(&build.paths)),
                flags: unless_empty(build.flags.clone()),
                files: unless_empty(names(&build.files)),
                ..common
            },
        }
    }

    fn into_program(self) -> Program {
        let paths = |names: Vec<String>| Vec::from_iter(names.into_iter().map(PathBuf::from));
        let code = match self.command.filter(|words| !words.is_empty()) {
            Some(words) => Code::Command { words, files: self.files.map(paths) },
            None => Code::Source(Box::new(Build {
                paths: paths(self.source.unwrap_or_default()),
                flags: self.flags.unwrap_or_default(),
                files: paths(self.files.unwrap_or_default()),
                ..Build::default()
            })),
        };
        let time = self.time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Program {
            template: self.args,
            limits: time.map_or_else(Limits::default, Limits::of_time),
            ..Program::new(code)
        }
    }
}
