//! `odjudge stress`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::common::Common;
use super::outcome::Outcome;
use super::run::ProgramArgs;
use super::{language, log, output};
use crate::base::{Result, fail, message};
use crate::report;
use crate::run::program::stack_warning;
use crate::run::stress::{Search, Step, Stress};
use crate::system::process::interrupt;
use crate::system::threads::lock;
use crate::system::{file, save};

#[derive(clap::Args)]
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
    if args.out.as_deref().is_some_and(file::is_stdin) && common.json {
        fail!("give either --out - or --json, not both");
    }
    let contest = common.contest()?;
    let task = contest.find(&args.task)?;
    let program = args.program.resolve(common, &contest, &task)?;
    let seed = common.seed(&contest, None)?.seed;
    stack_warning().into_iter().for_each(log::warning);

    let destination = Destination { task: task.info.id.clone(), out: args.out, is_json: common.json };
    let progress = log::progress(language::chosen().say("trying"), args.tries as usize);
    let so_far = Arc::new(Mutex::new(None::<Box<Search>>));
    let last_words = interrupt::last_words({
        let (destination, progress, so_far) = (destination.clone(), progress.clone(), so_far.clone());
        move || {
            progress.finish_and_clear();
            lock(&so_far).take().and_then(|search| destination.deliver(&search).err()).into_iter().for_each(log::error);
        }
    });
    let on_step = |step| match step {
        Step::Trying => progress.inc(1),
        Step::Shrinking(search) => {
            let bytes = search.failure.as_ref().map_or(0, |failure| failure.input.len());
            let doing = message!(
                "shrinking a failure: {bytes} byte (Ctrl-C takes it as it is)"
                    | "shrinking a failure: {bytes} bytes (Ctrl-C takes it as it is)",
                bytes
            );
            progress.set_message(doing.render(language::chosen()));
            *lock(&so_far) = Some(search);
        }
    };
    let search = Stress { task: &task, seed: &seed, program: &program, on_step: &on_step }.search(args.tries.into())?;
    drop((last_words, progress));

    destination.deliver(&search)?;
    Ok(Outcome::of(false, search.failure.is_none()))
}

/// Where the report and the failing input go.
#[derive(Clone)]
struct Destination {
    task: String,
    out: Option<PathBuf>,
    is_json: bool,
}

impl Destination {
    fn deliver(&self, search: &Search) -> Result<()> {
        let found = search.failure.as_ref().zip(self.out.as_deref());
        if self.out.as_deref().is_some_and(file::is_stdin) {
            return found.map_or(Ok(()), |(failure, _)| output::bytes(&failure.input));
        }
        // Neither the file nor the report is lost when the other cannot be written.
        let saved = found.map_or(Ok(()), |(failure, path)| save::whole(path, &failure.input));
        let printed = if self.is_json {
            output::json(&report::stress::json(&self.task, search, language::chosen()))
        } else {
            output::text(report::stress::text(search, language::chosen()))
        };
        if let (Some((_, path)), Ok(())) = (found, &saved) {
            log::note(message!("the input is saved in {name}", name = file::name(path)));
        }
        saved.and(printed)
    }
}
