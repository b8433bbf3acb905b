//! The organizer's guide and the CI recipe work as they are written.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use crate::grade::pages;
use crate::support::{Folder, Ran, repository};

/// The contents of the code blocks in this language, joined.
pub fn blocks(page: &str, language: &str) -> String {
    page.split(&format!("```{language}\n")).skip(1).map(|block| block.split("```").next().unwrap()).collect()
}

pub fn shell(folder: &Folder, script: &str) -> Ran {
    let programs = Path::new(env!("CARGO_BIN_EXE_odjudge")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-exc", script]).current_dir(folder.path("")).env_remove("ODJUDGE_SEED");
    shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
    Ran::of(shell.env("ODJUDGE_CACHE", folder.path(".cache")), b"")
}

#[test]
fn its_commands_lead_to_the_results_that_it_shows() {
    let page = std::fs::read_to_string(repository("docs/guide.md")).unwrap();
    let folder = Folder::new();
    assert!(blocks(&page, "text").contains("pupil-a"));
    let results = page.split("```text\n").skip(1).map(|block| block.split("```").next().unwrap());
    results.fold(shell(&folder, &blocks(&page, "sh")).exits(0), Ran::prints);
    assert!(folder.path("contest/results.xlsx").exists());
    assert!(folder.read("contest/feedback/pupil-a.html").contains("the case N = 1 is missing"));
    assert!(!pages(&folder, "contest/scoreboard").concat().contains("the case N = 1 is missing"));
    let staged = shell(&folder, "cd contest; git init -q; git add -A; git grep -il --cached pupil || true").exits(0);
    assert_eq!(staged.stdout, ".gitignore\n");
}

#[test]
fn the_ci_recipe_passes_in_a_fresh_clone_of_a_new_contest() {
    let page = std::fs::read_to_string(repository("docs/ci.md")).unwrap();
    let recipe = blocks(page.split("## A contestant's repository").next().unwrap(), "yaml");
    let folder = Folder::new();
    let clone = "odjudge init contest; cd contest; odjudge generate --out tests
        git init -q; git add .; git checkout-index --all --prefix=../clone/";
    shell(&folder, clone).exits(0);
    assert_eq!(folder.read("clone/.github/workflows/verify.yml"), recipe);
    assert!(!folder.path("clone/secret.seed").exists() && !folder.path("clone/tests").exists());

    let workflow = yaml_rust2::YamlLoader::load_from_str(&recipe).unwrap();
    let steps = workflow[0]["jobs"]["verify"]["steps"].as_vec().unwrap();
    let commands = steps.iter().filter_map(|step| step["run"].as_str()).filter(|run| !run.starts_with("cargo install"));
    let script = format!("cd clone\n{}", Vec::from_iter(commands).join("\n"));
    shell(&folder, &script).exits(0).prints("No check failed");
    assert!(folder.read("clone/verify.xml").contains("failures=\"0\""));
}
