//! `odjudge stress`.

use std::path::PathBuf;

use super::common::Common;
use super::outcome::Outcome;
use super::run::ProgramArgs;
use super::{log, output};
use crate::base::{Result, fail};
use crate::judge::program::stack_warning;
use crate::judge::stress::{Step, Stress};
use crate::report;
use crate::system::{file, save};

#[derive(clap::Args)]
#[command(after_help = "Example: odjudge stress comet --out failing.in -- python3 comet.py")]
pub(super) struct Args {
    /// The task's id or code
    task: String,
    /// Save the failing input
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
    #[command(flatten)]
    program: ProgramArgs,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let is_out_stdout = args.out.as_deref().is_some_and(file::is_stdin);
    if is_out_stdout && common.json {
        fail!("give either --out - or --json, not both");
    }
    let contest = common.contest()?;
    let task = contest.find(&args.task)?;
    let program = args.program.resolve(common)?;
    let seed = common.seed(&contest, None)?.seed;
    stack_warning().into_iter().for_each(log::warning);

    let progress = log::progress("trying", args.tries as usize);
    let on_step = |step| match step {
        Step::Trying => progress.inc(1),
        Step::Shrinking => progress.set_message("found a failure; making it smaller"),
    };
    let search = Stress { task: &task, seed: &seed, program: &program, on_step: &on_step }.search(args.tries.into())?;
    drop(progress);

    let found = search.failure.as_ref().zip(args.out.as_deref());
    if is_out_stdout {
        found.map_or(Ok(()), |(failure, _)| output::bytes(&failure.input))?;
    } else {
        // Neither the file nor the report is lost when the other cannot be written.
        let saved = found.map_or(Ok(()), |(failure, path)| save::whole(path, &failure.input));
        let printed =
            output::result(common, || report::stress::json(&task.info.id, &search), || report::stress::text(&search));
        if let (Some((_, path)), Ok(())) = (found, &saved) {
            log::note(format_args!("the input is saved in {}", file::name(path)));
        }
        saved.and(printed)?;
    }
    Ok(Outcome::of(false, search.failure.is_none()))
}
