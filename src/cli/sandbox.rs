//! What the command line tells the sandbox.

use std::path::PathBuf;

use clap::ArgMatches;

use super::common::Common;
use super::log;
use crate::system::sandbox::secrets::{self, Place};
use crate::system::{cache, sandbox};

/// Applies `--no-sandbox`, and has the sandbox guard the seed's file, the database and every other path that the
/// command was given. With `is_quiet` it warns of nothing, since stderr then belongs to another judge's protocol.
pub(super) fn prepare(common: &Common, matches: &ArgMatches, is_quiet: bool) {
    sandbox::configure(!common.no_sandbox, if is_quiet { drop } else { log::warning });
    common.seed_file.iter().for_each(|path| secrets::register(Place::Seed, path));
    cache::folder().into_iter().for_each(|folder| secrets::register(Place::Guarded, folder));
    let mut databases = Vec::from_iter(std::env::var("ODJUDGE_DATABASE"));
    for level in std::iter::successors(Some(matches), |level| Some(level.subcommand()?.1)) {
        let paths = level.ids().filter_map(|id| level.try_get_many::<PathBuf>(id.as_str()).ok()?).flatten();
        paths.for_each(|path| secrets::register(Place::Guarded, path));
        databases.extend(level.try_get_one::<String>("database").into_iter().flatten().cloned());
    }
    for path in databases.iter().filter_map(|url| url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:"))) {
        secrets::register(Place::Seed, path.split('?').next().unwrap_or(path));
    }
}
