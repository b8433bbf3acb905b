//! `odjudge show`.

use serde_json::json;

use super::{Common, Outcome, output};
use crate::base::text::escape;
use crate::base::{Language, Result};
use crate::report::style::{BOLD, paint};
use crate::task::statement;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// The statement's language
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    lang: Language,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let task = common.contest()?.find(&args.task)?;
    let markdown = statement::markdown(&*task, args.lang, true)?;
    if args.lang != Language::English && task.story(args.lang)? == task.story(Language::English)? {
        output::note("the task's statement exists in one language only");
    }
    let shown_line = |line: &str| {
        let line = escape(&line.replace('\t', "    "));
        (if line.starts_with('#') { paint(BOLD, line) } else { line }) + "\n"
    };
    let as_json = || json!({ "id": task.info().id, "statement": markdown });
    output::result(common, as_json, || markdown.lines().map(shown_line).collect())?;
    Ok(Outcome::Done)
}
