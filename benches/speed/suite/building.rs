//! Building from an empty folder, with the crates downloaded.

use std::path::Path;

use super::bench::PROJECT;
use super::table::{self, number};
use super::{Bench, Result};

pub fn from_nothing(bench: &Bench) -> Result {
    let project = Path::new(PROJECT);
    let cargo = |arguments| bench.job(std::env::var_os("CARGO").unwrap_or("cargo".into()), arguments);
    let first_run = cargo("run --locked --no-default-features --target-dir run --manifest-path")
        .with(project.join("Cargo.toml"))
        .with("score")
        .with(project.join("examples/submission"));
    let install = cargo("install --locked --root installed --target-dir install --path").with(project);
    table::start("Building", "Command | Seconds | Target");
    for (command, job, target) in [
        ("`cargo run --no-default-features -- score examples/submission`", first_run, "120"),
        ("`cargo install --locked`", install, ""),
    ] {
        let cost = job.run()?;
        table::row(&[command, &number(cost.wall_ms / 1e3), target]);
    }
    Ok(())
}
