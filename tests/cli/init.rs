//! `init`.

use crate::support::{Folder, Ran};

#[test]
fn a_new_contest_verifies_in_either_language() {
    for language in ["python", "cpp"] {
        let folder = Folder::new();
        folder.run(&format!("init contest --language {language}")).exits(0);
        // As its workflow does.
        folder.write("contest/tasks.lock", folder.read("contest/.github/starter.lock"));
        folder.run("verify --tasks contest --seeds 1").exits(0);
        folder.write("contest/tasks.toml", folder.read("contest/tasks.toml").replace("days = 10,", "days = 9,"));
        folder.run("verify --tasks contest --seeds 1").exits(1).prints("its bytes have changed").says("--update-lock");
    }
}

#[test]
fn the_starters_with_a_judge_verify_against_their_locks() {
    for kind in ["judge", "optimisation"] {
        let folder = Folder::new();
        folder.run(&format!("init . --kind {kind} --language cpp")).exits(2).says("starts in Python");
        folder.run(&format!("init . --kind {kind}")).exits(0);
        folder.write("tasks.lock", folder.read(".github/starter.lock")).run("verify --seeds 1").exits(0);
    }
}

#[test]
fn the_fresh_secret_is_used_unasked_and_nothing_is_handed_out_or_graded_without_it() {
    let folder = Folder::new();
    let printed = ["one", "two"].map(|name| folder.run(&format!("init {name}")).exits(0).stdout);
    assert!(!printed[0].contains(folder.read("one/secret.seed").trim()));
    let input = |options: &str| folder.run(&format!("input profit 1 {options}")).exits(0);
    let secret = input("--tasks one");
    assert_eq!(secret.stderr, "");
    assert_eq!(secret.stdout, input("--tasks two --seed-file one/secret.seed").stdout);
    assert_ne!(secret.stdout, input("--tasks two").stdout);

    std::fs::remove_file(folder.path("one/secret.seed")).unwrap();
    for command in ["input profit 1", "generate", "score one", "grade one"] {
        folder.run(&format!("{command} --tasks one")).exits(2).says("secret.seed is missing");
    }
    for command in ["verify --seeds 1", "run profit --subtask 1 -- one/profit/solve.py"] {
        folder.run(&format!("--tasks one {command}")).exits(0).says("practice seed").says("secret.seed is missing");
    }
}

#[test]
fn two_secrets_that_disagree_need_a_flag() {
    let folder = Folder::new();
    folder.run("init .").exits(0);
    let with = |seed: &str, flags: &[&str]| {
        Ran::of(folder.command(["input", "profit", "1"]).args(flags).env("ODJUDGE_SEED", seed), b"")
    };
    with("another", &[]).exits(2).says("ODJUDGE_SEED and").says("different secrets");
    assert_eq!(
        with(&folder.read("secret.seed"), &[]).exits(0).stdout,
        with("another", &["--seed-file", "secret.seed"]).exits(0).stdout
    );
}

#[test]
fn nothing_is_overwritten_and_git_ignores_the_secret() {
    let folder = Folder::new();
    folder.write(".gitignore", "*.log").run("init .").exits(0);
    let (ignored, secret) = (folder.read(".gitignore"), folder.read("secret.seed"));
    assert!(["*.log", "secret.seed"].iter().all(|name| ignored.lines().any(|line| line == *name)), "{ignored}");
    folder.run("init .").exits(2).says("in the way");
    assert_eq!([folder.read(".gitignore"), folder.read("secret.seed")], [ignored, secret]);
}
