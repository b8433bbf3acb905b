//! The organizer's guide works as it is written.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::support::{Folder, Ran, repository};

/// The contents of the code blocks in this language, joined.
fn blocks(page: &str, language: &str) -> String {
    page.split(&format!("```{language}\n")).skip(1).map(|block| block.split("```").next().unwrap()).collect()
}

#[test]
fn its_commands_lead_to_the_results_that_it_shows() {
    let page = std::fs::read_to_string(repository("docs/guide.md")).unwrap();
    let folder = Folder::new();
    let programs = Path::new(env!("CARGO_BIN_EXE_odjudge")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-exc", &blocks(&page, "sh")]).current_dir(folder.path("")).env_remove("ODJUDGE_SEED");
    shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    let results = blocks(&page, "text");
    assert!(results.contains("pupil-a"));
    Ran::of(shell.env("ODJUDGE_CACHE", folder.path(".cache")), b"").exits(0).prints(&results);
    assert!(folder.path("contest/results.csv").exists() && folder.path("contest/scoreboard/index.html").exists());
}
