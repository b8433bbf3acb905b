//! Arguments and printing, a file a command.

mod common;
mod language;
mod log;
pub(crate) mod out_of_memory;
mod outcome;
mod output;
mod sandbox;
mod seed;
mod sheets;
mod submissions;

#[cfg(feature = "server")]
mod admin;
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
mod pack;
#[cfg(feature = "server")]
mod rejudge;
#[cfg(feature = "server")]
mod results;
mod run;
mod score;
#[cfg(feature = "server")]
mod serve;
mod show;
#[cfg(feature = "site")]
mod site;
mod solve;
mod standings;
mod strength;
mod stress;
mod tasks;
mod validate;
mod verify;
mod view;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};

use self::common::Common;
use self::outcome::Outcome;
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

#[derive(clap::Subcommand)]
// Building every command's options would be a fifth of a small job.
#[command(defer = true)]
enum Command {
    /// List the series, tasks, subtasks and points
    Tasks(tasks::Args),
    /// Print the statement of a task or of a whole series, with samples and limits
    Show(show::Args),
    /// Write a test set: inputs, expected outputs and a manifest
    Generate(generate::Args),
    /// Print one input: the same bytes that `generate` writes
    Input(input::Args),
    /// Print the reference answer for any input
    Solve(solve::Args),
    /// Check that a file is a valid input
    Validate(validate::Args),
    /// Judge one output
    Check(check::Args),
    /// Score one contestant's outputs
    Score(score::Args),
    /// Score and rank a class: each subfolder or zip is one contestant
    Grade(grade::Args),
    /// Add up the saved results of several series
    Standings(standings::Args),
    /// Run a program on each input; in a handout, save its outputs too
    Run(run::Args),
    /// Make the zip to hand in from the outputs in a handout
    Pack(pack::Args),
    /// Find a small input on which a program fails
    Stress(stress::Args),
    /// Draw an input and an output as a web page
    View(view::Args),
    /// Check the tasks themselves: generators, samples, checkers and known solutions
    Verify(verify::Args),
    /// Find wrong programs that get points: mutants of a solution, each with an input that proves it wrong
    Strength(strength::Args),
    /// Start a new contest with one working task
    Init(init::Args),
    /// Write a task as a pisek folder or a Kattis problem package
    Export(export::Args),
    /// Write a static site on which pupils read statements, get inputs and check outputs in a browser
    #[cfg(feature = "site")]
    Site(site::Args),
    /// Show or clear the cache of built programs and expected outputs
    ///
    /// It is in your user's cache folder, or in the folder that ODJUDGE_CACHE names.
    Cache(cache::Args),
    /// Run the contest server: personal inputs, uploads and a scoreboard, as pages and as the KSP API
    #[cfg(feature = "server")]
    Serve(serve::Args),
    /// Add the server's contestants, list, rename and hide them, reset their tokens and extend their deadlines
    #[cfg(feature = "server")]
    Contestant(contestant::Args),
    /// Print the server's results, in the shape of `grade`
    #[cfg(feature = "server")]
    Results(results::Args),
    /// Judge the server's stored uploads to a task again, and show what would change
    #[cfg(feature = "server")]
    Rejudge(rejudge::Args),
    /// Give the server's points by hand, set who sees its scoreboard, save its uploads and read its log
    #[cfg(feature = "server")]
    Admin(admin::Args),
    /// Print a script that makes the shell complete odjudge's commands
    Completions(completions::Args),
    /// Print the man page of odjudge, or of one command
    Man(man::Args),
}

pub(crate) fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let Cli { command, common } = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let Err(unknown) = language::choose(common.lang.as_deref()) {
        Cli::command().error(ErrorKind::InvalidValue, unknown).exit();
    }
    out_of_memory::prepare(common.json);
    common.apply();
    sandbox::prepare(&common, &matches, matches!(&command, Command::Export(args) if args.is_hook()));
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
        Command::Standings(args) => standings::run(args, common),
        Command::Run(args) => run::run(args, common),
        Command::Pack(args) => pack::run(args, common),
        Command::Stress(args) => stress::run(args, common),
        Command::View(args) => view::run(args, common),
        Command::Verify(args) => verify::run(args, common),
        Command::Strength(args) => strength::run(args, common),
        Command::Init(args) => init::run(args, common),
        Command::Export(args) => export::run(args, common),
        #[cfg(feature = "site")]
        Command::Site(args) => site::run(args, common),
        Command::Cache(args) => cache::run(args, common),
        #[cfg(feature = "server")]
        Command::Serve(args) => serve::run(args, common),
        #[cfg(feature = "server")]
        Command::Contestant(args) => contestant::run(args, common),
        #[cfg(feature = "server")]
        Command::Results(args) => results::run(args, common),
        #[cfg(feature = "server")]
        Command::Rejudge(args) => rejudge::run(args, common),
        #[cfg(feature = "server")]
        Command::Admin(args) => admin::run(args, common),
        Command::Completions(args) => completions::run(args, common, Cli::command()),
        Command::Man(args) => man::run(args, common, Cli::command()),
    }
}
