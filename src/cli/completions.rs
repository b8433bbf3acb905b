//! `odjudge completions`.

use super::common::Common;
use super::outcome::Outcome;
use super::output;
use crate::base::Result;
use crate::parts::Data;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

pub(super) fn run(args: Args, common: &Common, mut cli: clap::Command) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "odjudge", &mut script);
    output::data(common, "script", &Data::of_text(script))?;
    Ok(Outcome::Done)
}
