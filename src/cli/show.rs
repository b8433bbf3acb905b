//! `odjudge show`.

use std::sync::Arc;

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, log, output};
use crate::base::text::escape;
use crate::base::{Language, Message, Result, fail, message};
use crate::report::style::{BOLD, paint};
use crate::task::{Task, statement, withhold_other_tasks_inputs};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A task's id or code, or a series' id
    task: String,
    /// Print how the task is solved, in place of its statement
    #[arg(long)]
    solution: bool,
    /// Write a leaflet: one web page to print, with the deadlines, formulas and pictures
    #[cfg(feature = "site")]
    #[arg(long, short, value_name = "FILE", conflicts_with = "solution")]
    out: Option<std::path::PathBuf>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let (mut contest, language) = (common.contest()?, language::chosen());
    withhold_other_tasks_inputs(&mut contest.tasks);
    let tasks = contest.select(std::slice::from_ref(&args.task))?;
    if tasks.is_empty() {
        fail!("the series {} has no task", escape(&args.task));
    }
    #[cfg(feature = "site")]
    if let Some(path) = &args.out {
        use crate::system::{file, save};
        save::whole(path, crate::site::leaflet::page(&tasks, language)?.as_bytes())?;
        let as_text =
            || message!("Wrote {name}; open it in a browser.", name = file::name(path)).render(language) + "\n";
        output::result(common, || json!({ "file": path.to_string_lossy() }), as_text)?;
        return Ok(Outcome::Done);
    }
    let (id, markdown) = match contest.find_any(&args.task) {
        Ok(task) => (task.info.id.clone(), of_task(&task, args.solution, language)?),
        Err(_) => (tasks[0].info.series.id.clone(), of_series(&tasks, args.solution, language)?),
    };
    let shown_line = |line: &str| {
        let picture =
            line.split_once("(data:image/").and_then(|(before, rest)| Some((before, rest.split_once(')')?.1)));
        let line = picture.map_or(line.to_owned(), |(before, after)| format!("{before}(…){after}"));
        let line = escape(&line.replace('\t', "    "));
        (if line.starts_with('#') { paint(BOLD, line) } else { line }) + "\n"
    };
    let as_json = || json!({ "id": id, if args.solution { "solution" } else { "statement" }: markdown });
    output::result(common, as_json, || markdown.lines().map(shown_line).collect())?;
    Ok(Outcome::Done)
}

fn of_task(task: &Task, wants_solution: bool, language: Language) -> Result<String> {
    let own_text = |language| match wants_solution {
        true => statement::editorial(task, language),
        false => statement::story(task, language).map(Some),
    };
    let Some(text) = own_text(language)? else { return Err(no_solution(task).into()) };
    if language != Language::English && own_text(Language::English)?.as_ref() == Some(&text) {
        log::note(match wants_solution {
            true => message!("the task's solution exists in one language only"),
            false => message!("the task's statement exists in one language only"),
        });
    }
    if let Some(pdf) = statement::story_file(task, language).filter(|it| it.extension().is_some_and(|end| end == "pdf"))
    {
        log::note(message!("open {name} to read it", name = crate::system::file::name(&pdf)));
    }
    if wants_solution { Ok(text) } else { statement::markdown(task, language) }
}

/// `tasks` are all of one series.
fn of_series(tasks: &[Arc<Task>], wants_solutions: bool, language: Language) -> Result<String> {
    let mut parts = Vec::new();
    for task in tasks {
        if !wants_solutions {
            parts.push(statement::markdown(task, language)?);
        } else if let Some(solution) = statement::editorial(task, language)? {
            parts.push(format!("# {}\n\n{}\n", task.info.title.get(language), solution.trim()));
        } else {
            log::note(no_solution(task));
        }
    }
    let series = &tasks[0].info.series;
    if parts.is_empty() {
        fail!("no task of {} has a written solution", series.id);
    }
    let deadlines = statement::deadlines(tasks, language).map(|deadlines| deadlines + "\n\n").unwrap_or_default();
    Ok(format!("# {}\n\n{deadlines}{}", series.title.get(language), parts.join("\n")))
}

fn no_solution(task: &Task) -> Message {
    message!("{task} has no written solution; the key `editorial` of tasks.toml names one", task = &task.info.id)
}
