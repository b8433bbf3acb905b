//! The small commands, and what all commands have in common.

use std::process::Stdio;

use serde_json::json;

use crate::small_contest::contest;
use crate::support::{Folder, Ran};

const PLANES: &str = "2\n4\n3 1 5 2\n6 4 1 5\n2\n5 1\n4 4\n";

#[test]
fn the_built_in_series_is_listed() {
    let listing = Folder::new().run("tasks --json").exits(0).json();
    let in_series = listing["tasks"].as_array().unwrap().iter().filter(|task| task["series"] == "34-Z4");
    let found = Vec::from_iter(in_series.map(|task| json!([task["id"], task["code"], task["max_points"]])));
    let expected = json!([
        ["comet", "34-Z4-1", 8],
        ["planes", "34-Z4-2", 12],
        ["guards", "34-Z4-3", 12],
        ["stones", "34-Z4-4", 12]
    ]);
    assert_eq!(json!(found), expected);
}

#[test]
fn tasks_go_by_id_or_code_and_a_typo_gets_a_suggestion() {
    let folder = Folder::new();
    folder.run("show 34-z4-1").exits(0).prints("Halley's comet").prints("    3 5 1\n");
    folder.run("show COMET --lang cs").exits(0).prints("Halleyova kometa").prints("Podúloha 4");
    folder.run("show plames").exits(2).says("did you mean `planes`?");
    folder.run("solve 34-Z4").exits(2).says("is a series");
    folder.run("input comet 9").exits(2).says("it has 1, 2, 3, 4");
}

#[test]
fn the_seed_comes_from_a_flag_a_file_or_the_environment() {
    let folder = contest();
    let practice = folder.run("input comet 1").exits(0).says("practice seed").stdout;
    let own = folder.run("input comet 1 --seed tajné").exits(0);
    assert!(own.stderr.is_empty() && own.stdout != practice);
    assert_eq!(
        folder.write("seed.txt", "\u{FEFF}tajné\r\n").run("input comet 1 --seed-file seed.txt").stdout,
        own.stdout
    );
    let with_variable = |value, args: &str| Ran::of(folder.command(args.split(' ')).env("ODJUDGE_SEED", value), b"");
    assert_eq!(with_variable("tajné", "input comet 1").stdout, own.stdout);
    assert_eq!(with_variable("other", "input comet 1 --seed tajné").stdout, own.stdout);
    with_variable("", "input comet 1").exits(2).says("set but empty");
    folder.write("empty.txt", "\n").run("input comet 1 --seed-file empty.txt").exits(2).says("the seed is empty");
}

#[test]
fn an_invalid_input_is_a_finding_only_for_validate() {
    let folder = Folder::new();
    folder.write("good.in", PLANES).write("bad.in", PLANES.replace("5 1", "5 x")).write("out", "4 0");
    folder.run("validate planes good.in --subtask 1").exits(0).prints("valid");
    folder.run("validate planes bad.in").exits(1).prints("bad.in: case 2, line 6, column 3");
    assert_eq!(folder.run("validate planes bad.in --json").exits(1).json()["valid"], false);
    folder.run("solve planes bad.in").exits(2).says("bad.in: case 2, line 6, column 3");
    folder.run("check planes bad.in out").exits(2).says("bad.in: case 2");
    let large = folder.run("input planes 4").stdout;
    folder.run_with_input("validate planes --subtask 4", large.as_bytes()).exits(0);
    folder.run_with_input("validate planes --subtask 1", large.as_bytes()).exits(1).prints("at most");
}

#[test]
fn check_says_where_why_and_what_was_expected() {
    let folder = Folder::new();
    folder.write("in", PLANES).write("right", "4\n0\n").write("wrong", "4\n7\n").write("broken", "4\nx\n");
    assert_eq!(folder.run_with_input("solve planes", PLANES.as_bytes()).exits(0).stdout, "4\n0\n");
    assert_eq!(folder.run("check planes in right --json").exits(0).json()["verdict"], "accepted");
    folder
        .run_with_input("check planes in - --answer right", b"4 7")
        .exits(1)
        .prints("wrong: case 2")
        .prints("expected 0");
    folder.run("check planes in wrong --answer wrong").exits(0);
    folder.run("check planes in right --answer broken").exits(2).says("the expected output broken");
    folder.run("check planes in in").exits(1).prints("the input itself");
    folder.run("check planes - -").exits(2).says("only one");
    assert!(folder.run("check planes in absent --json").exits(2).json()["error"].as_str().unwrap().contains("absent"));
}

#[test]
fn a_known_mistake_is_suggested() {
    let folder = Folder::new();
    // With `>` for `≥` the one plane has nowhere to fly.
    folder.write("in", "1\n1\n5\n5\n").write("out", "0\n");
    let result = folder.run("check planes in out --json").exits(1).json();
    assert!(result["message"].as_str().unwrap().contains("this is what you would get if"), "{result}");
}

#[test]
fn a_file_above_the_limit_is_refused_by_name() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge")).unwrap().set_len(2 << 30).unwrap();
    folder.run("solve comet huge").exits(2).says("limit of 1024 MiB (--max-file-size)");
    folder.run_with_input("solve comet --max-file-size 1", &vec![b' '; 2 << 20]).exits(2).says("limit of 1 MiB");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new();
    let mut child = folder
        .command(["input", "comet", "3", "--seed", "s"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn colour_is_for_terminals() {
    let folder = Folder::new();
    assert!(!folder.run("tasks").stdout.contains('\x1B'));
    let forced = || {
        let mut command = folder.command(["tasks"]);
        command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        command
    };
    assert!(Ran::of(&mut forced(), b"").stdout.contains('\x1B'));
    assert!(!Ran::of(forced().env("NO_COLOR", "1"), b"").stdout.contains('\x1B'));
}

#[test]
fn completions_and_man_pages_are_printed() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        folder.run(&format!("completions {shell}")).exits(0).prints("fail-under");
    }
    folder.run("man").exits(0).prints(".TH odjudge 1").prints("odjudge\\-score");
    folder.run("man score").exits(0).prints("fail\\-under");
}
