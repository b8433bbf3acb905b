//! `odjudge view`.

use super::{Common, Outcome};
use crate::base::{Result, fail};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args, _common: &Common) -> Result<Outcome> {
    fail!("`view` is not built yet")
}
