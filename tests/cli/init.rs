//! `init`.

use crate::support::Folder;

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
fn the_fresh_secret_is_used_unasked_and_missed_aloud() {
    let folder = Folder::new();
    let printed = ["one", "two"].map(|name| folder.run(&format!("init {name}")).exits(0).stdout);
    assert!(!printed[0].contains(folder.read("one/secret.seed").trim()));
    let input = |options: &str| folder.run(&format!("input profit 1 {options}")).exits(0);
    let secret = input("--tasks one");
    assert_eq!(secret.stderr, "");
    assert_eq!(secret.stdout, input("--tasks two --seed-file one/secret.seed").stdout);
    assert_ne!(secret.stdout, input("--tasks two").stdout);

    std::fs::remove_file(folder.path("one/secret.seed")).unwrap();
    assert_ne!(secret.stdout, input("--tasks one").says("practice seed").says("secret.seed is missing").stdout);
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
