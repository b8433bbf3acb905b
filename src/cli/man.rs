//! `odjudge man`.

use super::common::Common;
use super::outcome::Outcome;
use super::{help, output};
use crate::base::text::escape;
use crate::base::{Context, Error, Result};
use crate::parts::Data;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The command
    command: Option<String>,
    /// Print all commands and options as Markdown
    #[arg(long, conflicts_with = "command")]
    markdown: bool,
}

pub(super) fn run(args: Args, common: &Common, cli: clap::Command) -> Result<Outcome> {
    if args.markdown {
        return output::data(common, "page", &Data::of_text(help::markdown(cli).into())).map(|()| Outcome::Done);
    }
    let mut command = cli.disable_help_subcommand(true);
    command.build();
    if let Some(name) = &args.command {
        let found = command.find_subcommand(name).cloned();
        command = found.ok_or_else(|| Error::new(format_args!("there is no command `{}`", escape(name))))?;
    }
    let mut page = Vec::new();
    clap_mangen::Man::new(command).render(&mut page).context(|| "cannot render the man page")?;
    output::data(common, "page", &Data::of_text(page))?;
    Ok(Outcome::Done)
}
