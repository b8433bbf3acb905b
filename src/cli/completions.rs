//! `odjudge completions`.

use clap::CommandFactory;

use super::{Cli, Common, Outcome, output};
use crate::base::Result;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "odjudge", &mut script);
    output::data(common, "script", &script)?;
    Ok(Outcome::Done)
}
