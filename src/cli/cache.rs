//! `odjudge cache`.

use serde_json::json;

use super::common::Common;
use super::outcome::Outcome;
use super::output;
use crate::base::Result;
use crate::base::text::counted;
use crate::system::cache;
use crate::system::file::{self, MIB};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Remove everything in it
    Clear,
}

pub(super) fn run(args: Args, common: &Common) -> Result<Outcome> {
    let folder = file::name(&cache::folder()?);
    let cache::Summary { builds, results, bytes } = cache::summary()?;
    let is_cleared = matches!(args.action, Some(Action::Clear));
    if is_cleared {
        cache::clear()?;
    }
    let as_json =
        || json!({"folder": folder, "builds": builds, "results": results, "bytes": bytes, "cleared": is_cleared});
    let as_text = || {
        let (builds, results) = (counted(builds, "program"), counted(results, "result"));
        let content = format!("{builds} and {results}, {:.1} MiB", bytes as f64 / MIB as f64);
        if is_cleared { format!("Removed {content}, from {folder}\n") } else { format!("{folder} holds {content}\n") }
    };
    output::result(common, as_json, as_text)?;
    Ok(Outcome::Done)
}
