//! `odjudge check`.

use std::path::PathBuf;

use super::common::Common;
use super::outcome::Outcome;
use super::{language, output};
use crate::base::{Result, Verdict, fail};
use crate::report;
use crate::system::file;
use crate::task::Origin;
use crate::task::mix_up::{Files, Named};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// The input; - is standard input
    input: PathBuf,
    /// The output to judge; - is standard input
    output: PathBuf,
    /// The expected output, to save solving the input
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    /// The input's subtask, for an organizer's judge that asks
    #[arg(long, value_name = "N")]
    subtask: Option<u32>,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    if [&args.input, &args.output].into_iter().chain(&args.answer).filter(|path| file::is_stdin(path)).count() > 1 {
        fail!(message!("only one of the files can be standard input"));
    }
    let task = common.contest_as_written()?.find(&args.task)?;
    let subtask = args.subtask.map(|id| task.info.subtask(id)).transpose()?;
    let origin = Origin::of_subtask(subtask.map(|subtask| subtask.id));
    let read = |path| common.read(path).map(|bytes| Named { path, bytes });
    let (input, output, answer) =
        (read(&args.input)?, read(&args.output)?, args.answer.as_deref().map(read).transpose()?);
    let files = Files { task: &task, origin, input: &input, answer: answer.as_ref() };
    let judgement = files.judge(&output)?;
    let language = language::chosen();
    output::result(
        common,
        || report::json::judgement(&judgement, language),
        || report::text::judgement(&judgement, language),
    )?;
    Ok(Outcome::of(judgement.verdict == Verdict::JudgeError, judgement.is_accepted()))
}
