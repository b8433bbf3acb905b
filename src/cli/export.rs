//! `odjudge export`.

use super::{Common, Outcome};
use crate::base::{Result, fail};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args, _common: &Common) -> Result<Outcome> {
    fail!("`export` is not built yet")
}
