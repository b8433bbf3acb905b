//! Arguments and printing, a file a command.

mod common;
mod output;
mod submissions;

mod cache;
mod check;
mod completions;
#[cfg(feature = "server")]
mod contestant;
mod export;
mod generate;
mod grade;
mod init;
mod input;
mod man;
#[cfg(feature = "server")]
mod rejudge;
#[cfg(feature = "server")]
mod results;
mod run;
mod score;
#[cfg(feature = "server")]
mod serve;
mod show;
mod solve;
mod stress;
mod tasks;
mod validate;
mod verify;
mod view;

use std::process::ExitCode;

use clap::Parser;

use self::common::Common;
use crate::base::Result;
use crate::base::error::catch_panic;

/// Generates, solves, checks and grades open-data programming tasks.
#[derive(Parser)]
#[command(name = "odjudge", version, max_term_width = 110, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

const EXIT_CODES: &str = "Exit codes: 0 done, 1 done with a negative finding, 2 the job could not be done.";

/// Each command's help is the doc comment of its `Args`.
#[derive(clap::Subcommand)]
enum Command {
    Tasks(tasks::Args),
    Show(show::Args),
    Generate(generate::Args),
    Input(input::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Check(check::Args),
    Score(score::Args),
    Grade(grade::Args),
    Run(run::Args),
    Stress(stress::Args),
    View(view::Args),
    Verify(verify::Args),
    Init(init::Args),
    Export(export::Args),
    Cache(cache::Args),
    #[cfg(feature = "server")]
    Serve(serve::Args),
    #[cfg(feature = "server")]
    Contestant(contestant::Args),
    #[cfg(feature = "server")]
    Results(results::Args),
    #[cfg(feature = "server")]
    Rejudge(rejudge::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// How a command that printed its result ends. Its value is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Done = 0,
    /// A rejected output, an invalid input, a failed check, too few points.
    Negative = 1,
    /// Some of the job could not be done, as after a judge error.
    Failed = 2,
}

impl Outcome {
    fn of(has_judge_error: bool, is_positive: bool) -> Self {
        match (has_judge_error, is_positive) {
            (true, _) => Self::Failed,
            (false, true) => Self::Done,
            (false, false) => Self::Negative,
        }
    }
}

pub(crate) fn main() -> ExitCode {
    let Cli { command, common } = Cli::parse();
    common.apply();
    let outcome = match catch_panic(|| dispatch(command, &common)) {
        Ok(outcome) => outcome,
        Err(error) => {
            output::error(&common, &error);
            Outcome::Failed
        }
    };
    ExitCode::from(outcome as u8)
}

fn dispatch(command: Command, common: &Common) -> Result<Outcome> {
    match command {
        Command::Tasks(args) => tasks::run(args, common),
        Command::Show(args) => show::run(args, common),
        Command::Generate(args) => generate::run(args, common),
        Command::Input(args) => input::run(args, common),
        Command::Solve(args) => solve::run(args, common),
        Command::Validate(args) => validate::run(args, common),
        Command::Check(args) => check::run(args, common),
        Command::Score(args) => score::run(args, common),
        Command::Grade(args) => grade::run(args, common),
        Command::Run(args) => run::run(args, common),
        Command::Stress(args) => stress::run(args, common),
        Command::View(args) => view::run(args, common),
        Command::Verify(args) => verify::run(args, common),
        Command::Init(args) => init::run(args, common),
        Command::Export(args) => export::run(args, common),
        Command::Cache(args) => cache::run(args, common),
        #[cfg(feature = "server")]
        Command::Serve(args) => serve::run(args, common),
        #[cfg(feature = "server")]
        Command::Contestant(args) => contestant::run(args, common),
        #[cfg(feature = "server")]
        Command::Results(args) => results::run(args, common),
        #[cfg(feature = "server")]
        Command::Rejudge(args) => rejudge::run(args, common),
        Command::Completions(args) => completions::run(args, common),
        Command::Man(args) => man::run(args, common),
    }
}
