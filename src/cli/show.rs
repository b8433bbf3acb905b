//! `odjudge show`.

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, log, output};
use crate::base::text::escape;
use crate::base::{Language, Result, fail, message};
use crate::report::style::{BOLD, paint};
use crate::task::statement;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// Print how the task is solved, in place of its statement
    #[arg(long)]
    solution: bool,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let task = common.contest()?.find_any(&args.task)?;
    let own_text = |language| match args.solution {
        true => statement::editorial(&task, language),
        false => statement::story(&task, language).map(Some),
    };
    let Some(text) = own_text(language::chosen())? else {
        let task = &task.info.id;
        fail!(message!("{task} has no written solution; the key `editorial` of tasks.toml names one", task));
    };
    let field = if args.solution { "solution" } else { "statement" };
    if language::chosen() != Language::English && own_text(Language::English)?.as_ref() == Some(&text) {
        log::note(match args.solution {
            true => message!("the task's solution exists in one language only"),
            false => message!("the task's statement exists in one language only"),
        });
    }
    let markdown = if args.solution { text } else { statement::markdown(&task, language::chosen())? };
    let shown_line = |line: &str| {
        let line = escape(&line.replace('\t', "    "));
        (if line.starts_with('#') { paint(BOLD, line) } else { line }) + "\n"
    };
    let as_json = || json!({ "id": task.info.id, field: markdown });
    output::result(common, as_json, || markdown.lines().map(shown_line).collect())?;
    Ok(Outcome::Done)
}
