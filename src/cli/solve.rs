//! `odjudge solve`.

use std::path::PathBuf;

use super::common::Common;
use super::outcome::Outcome;
use super::output;
use crate::base::{Context, Result};
use crate::system::file;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let task = common.contest_as_written()?.find(&args.task)?;
    let answer = task.solve_unprinted(&common.read(&args.file)?).context(|| file::told_name(&args.file))?;
    output::data(common, "answer", &answer)?;
    Ok(Outcome::Done)
}
