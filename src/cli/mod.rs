//! Arguments and printing, a file a command.

mod common;
mod help;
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

/// Hands out and grades programming tasks in which only the output is handed in.
#[derive(Parser)]
#[command(name = "odjudge", version, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Subcommand)]
// Building every command's options would be a fifth of a small job.
#[command(defer = true)]
enum Command {
    /// List the tasks with their points
    Tasks(tasks::Args),
    /// Print a task's statement
    Show(show::Args),
    /// Make the inputs, their answers and the handout
    Generate(generate::Args),
    /// Print one input
    Input(input::Args),
    /// Print the right answer to an input
    Solve(solve::Args),
    /// Check that a file is a valid input
    Validate(validate::Args),
    /// Judge one output
    Check(check::Args),
    /// Score all outputs of one contestant
    Score(score::Args),
    /// Score and rank a class
    Grade(grade::Args),
    /// Add up the results of several rounds
    Standings(standings::Args),
    /// Run a program on each input; in a handout, save its outputs too
    Run(run::Args),
    /// Make the zip to hand in from the outputs in a handout
    Pack(pack::Args),
    /// Find a small input on which your program fails
    Stress(stress::Args),
    /// Draw an input and an output as a web page
    View(view::Args),
    /// Check that the tasks' programs work
    Verify(verify::Args),
    /// Put small bugs into your solution, and report those that your tests miss
    Strength(strength::Args),
    /// Start a new contest with one working task
    Init(init::Args),
    /// Write a task for pisek or Kattis
    Export(export::Args),
    /// Write a website on which pupils practise
    #[cfg(feature = "site")]
    Site(site::Args),
    /// Show or clear the cache of built programs
    ///
    /// It is in your user's cache folder, or in the folder that ODJUDGE_CACHE names.
    Cache(cache::Args),
    /// Run a server that hands out inputs and takes outputs
    #[cfg(feature = "server")]
    Serve(serve::Args),
    /// Add and manage the server's people
    #[cfg(feature = "server")]
    Contestant(contestant::Args),
    /// Print the server's results
    #[cfg(feature = "server")]
    Results(results::Args),
    /// Judge the uploads to a task again
    #[cfg(feature = "server")]
    Rejudge(rejudge::Args),
    /// Back up the server, give points by hand and read its log
    #[cfg(feature = "server")]
    Admin(admin::Args),
    /// Print a script for completing commands in your shell
    Completions(completions::Args),
    /// Print a man page
    Man(man::Args),
}

pub(crate) fn main() -> ExitCode {
    let matches = help::parse(Cli::command);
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
