//! `odjudge validate`.

use std::path::PathBuf;

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, output};
use crate::base::Result;
use crate::report::style::{BAD, GOOD, paint};
use crate::system::file;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Check this subtask's limits too
    #[arg(long, value_name = "N")]
    subtask: Option<u32>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let task = common.contest_as_written()?.find(&args.task)?;
    if let Some(subtask) = args.subtask {
        task.info.subtask(subtask)?;
    }
    let language = language::chosen();
    let name = file::told_name(&args.file).render(language);
    let fault = task.validate(&common.read(&args.file)?, args.subtask)?.fault().map(|cause| cause.render(language));
    let as_json = || json!({ "valid": fault.is_none(), "message": fault.clone().unwrap_or_default() });
    output::result(common, as_json, || match &fault {
        None => format!("{}: {name}\n", paint(GOOD, language.say("valid"))),
        Some(cause) => format!("{}: {name}: {cause}\n", paint(BAD, language.say("invalid"))),
    })?;
    Ok(Outcome::of(false, fault.is_none()))
}
