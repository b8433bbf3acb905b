//! The site's one page, and what its script is told about the tasks.

use std::path::Path;
use std::sync::Arc;

use askama::Template;
use serde::Serialize;
use serde_json::{Value, json};

use super::folder::Folder;
use super::python::PythonProgram;
use super::{inputs, leaflet, module, pyodide};
use crate::base::{Context, Language, Result, Translated};
use crate::drawings::page::script_data;
use crate::report::markdown;
use crate::task::recipe::{self, SubtaskRecipe};
use crate::task::{Task, statement};
use crate::wasm::rules::{Checking, Generating, in_each_language};

const SCRIPTS: [&str; 8] = [
    include_str!("../../templates/site/elements.js"),
    include_str!("../../templates/site/module.js"),
    include_str!("../../templates/site/python.js"),
    include_str!("../../templates/site/progress.js"),
    include_str!("../../templates/site/field.js"),
    include_str!("../../templates/site/input.js"),
    include_str!("../../templates/site/practice.js"),
    include_str!("../../templates/site/pages.js"),
];

/// What goes into a practice site.
pub(crate) struct Site<'a> {
    pub(crate) title: Option<&'a Translated<String>>,
    /// Pyodide's npm package, if it is not to be fetched.
    pub(crate) pyodide: Option<&'a Path>,
    pub(crate) tasks: &'a [Arc<Task>],
    /// All tasks of the contest, shipped or not. No fixed input of theirs may get into the site.
    pub(crate) all_tasks: &'a [Arc<Task>],
    /// The most inputs that are shipped for a subtask.
    pub(crate) inputs: usize,
    /// Whether the fixed inputs of Kattis packages are shipped all the same.
    pub(crate) has_package_inputs: bool,
    /// The language for a visitor whose browser asks for none of ours.
    pub(crate) language: Language,
}

impl Site<'_> {
    /// Whether it has Python, which a browser does not load from a disk.
    pub(crate) fn needs_server(&self) -> bool {
        self.tasks.iter().any(|task| PythonProgram::judge_of(task).or(PythonProgram::picture_of(task)).is_some())
    }
}

#[derive(Template)]
#[template(path = "site/index.html")]
struct Page {
    language: Language,
    title: String,
    math_style: String,
    /// Each series' title and leaflet, for a browser without scripts.
    leaflets: Vec<(String, String)>,
    data: String,
    script: String,
}

/// Writes the site into `target`, calls `on_task` after each task, and returns notes on what pupils will lack.
pub(crate) fn write(site: &Site, target: &Path, on_task: impl Fn()) -> Result<Vec<String>> {
    let (module, script) = (module::find()?, SCRIPTS.join("\n"));
    let folder = Folder::new(target)?;
    let pyodide = site.needs_server().then(|| pyodide::ship(&folder, site.pyodide)).transpose()?;
    let (mut all_series, mut leaflets, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for (tasks, number) in by_series(site.tasks).iter().zip(1..) {
        let series = &tasks[0].info.series;
        let addresses = try_in_each_language(|language| {
            folder.add(&format!("leaflet-{number}-{}.html", language.code()), leaflet::page(tasks, language)?)
        })?;
        let own = addresses[site.language.code()].as_str().unwrap_or_default();
        leaflets.push((series.title.get(site.language).clone(), own.to_owned()));
        let describe = |task: &Arc<Task>| {
            task_data(site, &folder, task, &mut notes).context(|| &task.info.id).inspect(|_| on_task())
        };
        all_series.push(json!({
            "id": series.id,
            "title": in_each_language(|language| series.title.get(language).as_str()),
            "deadlines": in_each_language(|language| statement::deadlines(tasks, language)),
            "leaflet": addresses,
            "tasks": tasks.iter().map(describe).collect::<Result<Value>>()?,
        }));
    }
    let data = json!({
        "module": folder.pack(&module)?,
        "worker": include_str!("../../templates/site/worker.js"),
        "pyodide": pyodide,
        "pythonWorker": pyodide.as_ref().map(|_| include_str!("../../templates/site/python_worker.js")),
        "title": in_each_language(|language| site.title.map(|title| title.get(language).as_str())),
        "languages": in_each_language(Language::name),
        "tags": Value::from_iter(Language::ALL.iter().flat_map(|language| language.codes().iter().map(|tag| (*tag, language.code())))),
        "words": in_each_language(|language| language.words_of(&script)),
        "series": all_series,
    });
    let title = site.title.map_or(site.language.say("Practice"), |title| title.get(site.language)).to_owned();
    let math_style = markdown::math_style_of(&data["series"].to_string());
    let page = Page { language: site.language, title, math_style, leaflets, data: script_data(&data), script };
    folder.publish(&page.render().context(|| "cannot draw the page")?)?;
    Ok(notes)
}

/// The tasks of each series, in the order of their first ones.
fn by_series(tasks: &[Arc<Task>]) -> Vec<Vec<Arc<Task>>> {
    let mut groups = Vec::<Vec<Arc<Task>>>::new();
    for task in tasks {
        match groups.iter_mut().find(|group| group[0].info.series.id == task.info.series.id) {
            Some(group) => group.push(task.clone()),
            None => groups.push(vec![task.clone()]),
        }
    }
    groups
}

fn task_data(site: &Site, folder: &Folder, task: &Task, notes: &mut Vec<String>) -> Result<Value> {
    let (info, recipe) = (&task.info, &task.recipe);
    let format = recipe.formats.unwrap_or_default().output;
    let checking = match recipe.checking() {
        recipe::Checking::Judge(_) => None,
        recipe::Checking::Package(package) => package.common_stock().map(|it| Checking::Stock(it.clone(), format)),
        recipe::Checking::Stock(stock) => Some(Checking::Stock(stock, format)),
        recipe::Checking::BuiltIn(built_in) => Some(Checking::BuiltIn(built_in.name.to_owned())),
    };
    let (judge, picture) = (PythonProgram::judge_of(task), PythonProgram::picture_of(task));
    let is_checked = checking.is_some() || judge.is_some();
    if !is_checked && info.is_judged() {
        let why = match recipe.public_judge() {
            Some(_) => "a judge that is not in Python",
            None => "a judge of its own that is not public",
        };
        notes.push(format!("{} has {why}, so its outputs cannot be checked on the site", info.id));
    }
    if picture.is_none() && recipe.public_picture().is_some() {
        notes.push(format!("{} has a picture that is not in Python, so the site does not draw it", info.id));
    }
    judge.iter().try_for_each(|_| task.require_seedless_judge(&inputs::seed(0)))?;
    // The built-in task that solves any input in the browser, unless the organizer has replaced a part of that.
    let solver = recipe.built_in.filter(|_| recipe.checker.is_none() && recipe.reference.is_none());
    let has_programs = judge.is_some() || picture.is_some();

    let mut subtasks = Vec::new();
    for (subtask, own) in info.subtasks.iter().zip(&recipe.subtasks) {
        let generating = generating(task, subtask.id, own).filter(|_| solver.is_some() || !is_checked);
        let shipped = match generating {
            Some(_) => Vec::new(),
            None if site.has_package_inputs && recipe.package.is_some() => {
                inputs::ship_fixed(folder, task, subtask.id, site.inputs, is_checked)?
            }
            None => inputs::ship(folder, site.all_tasks, task, subtask.id, site.inputs, is_checked)?,
        };
        if generating.is_none() && shipped.is_empty() {
            let (task, subtask) = (&info.id, subtask.id);
            let cure =
                if recipe.package.is_some() { "; --package-inputs publishes them with their answers" } else { "" };
            notes.push(format!(
                "{task} {subtask} gets no practice input, since its inputs are the same for every seed{cure}"
            ));
        }
        subtasks.push(json!({
            "id": subtask.id,
            "limits": in_each_language(|language| statement::limits(task, subtask.id, language)),
            "generating": generating.map(as_text),
            "judging": judge.as_ref().map(|judge| as_text(judge.calling(subtask))),
            "drawing": picture.as_ref().map(|picture| as_text(picture.calling(subtask))),
            "inputs": shipped,
        }));
    }
    let mut links = String::new();
    for (name, bytes) in task.documents()? {
        // The format allows no letter in a name that would need escaping. No host may run the file as a page.
        let kept = if name.ends_with(".pdf") { "pdf" } else { "bin" };
        let address = folder.add(&format!("{}.{kept}", &blake3::hash(&bytes).to_hex()[..20]), &bytes)?;
        links += &format!("<p><a href=\"{address}\" download=\"{name}\">{name}</a></p>\n");
    }
    Ok(json!({
        "id": info.id,
        "code": info.code,
        "title": in_each_language(|language| info.title.get(language).as_str()),
        "statement": try_in_each_language(|language| Ok(markdown::statement(task, language)? + &links))?,
        "checking": checking.map(as_text),
        "judge": judge.map(|judge| judge.ship(folder, site.all_tasks)).transpose()?,
        "picture": picture.map(|picture| picture.ship(folder, site.all_tasks)).transpose()?,
        "takesOwnInputs": solver.is_some() && !has_programs,
        "drawnAs": solver.filter(|task| task.drawing.is_some()).map(|task| task.name),
        "subtasks": subtasks,
    }))
}

/// `None` unless a built-in generator makes the subtask's inputs.
fn generating(task: &Task, subtask: u32, own: &SubtaskRecipe) -> Option<Generating> {
    Some(Generating {
        built_in: task.recipe.built_in_generator(own)?.name.to_owned(),
        task: task.info.id.clone(),
        subtask,
        version: own.generator_version.unwrap_or(task.version(None)),
        params: own.limits.as_ref()?.params().clone(),
    })
}

fn as_text(rule: impl Serialize) -> String {
    json!(rule).to_string()
}

fn try_in_each_language(text: impl Fn(Language) -> Result<String>) -> Result<Value> {
    Language::ALL.into_iter().map(|language| Ok((language.code(), text(language)?))).collect()
}
