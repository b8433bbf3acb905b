//! `generate`: a set appears whole or not at all, and nothing else is touched.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::small_contest::{STEMS, contest, hand_in_all, with_set};
use crate::support::Folder;

pub fn snapshot(folder: &Folder, name: &str) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let root = folder.path(name);
    let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
    entries.map(|entry| (entry.path().strip_prefix(&root).unwrap().to_owned(), fs::read(entry.path()).ok())).collect()
}

#[test]
fn a_set_holds_what_input_and_solve_print_and_never_the_seed() {
    let folder = contest();
    let result = folder.run("generate --out a/set --seed top-secret --json").exits(0).json();
    assert_eq!([&result["inputs"], &result["answers"]], [6, 6]);
    for (stem, subtask) in [("comet/02", "comet 2"), ("extra/01-2", "extra 1-2")] {
        let input = folder.run(&format!("input {subtask} --seed top-secret")).stdout;
        assert_eq!(folder.read(format!("a/set/{stem}.in")), input);
        let answer = folder.run_with_input(&format!("solve {}", &stem[..5]), input.as_bytes()).stdout;
        assert_eq!(folder.read(format!("a/set/{stem}.ans")), answer);
    }
    assert!(!folder.read("a/set/manifest.toml").contains("top-secret"));
}

#[test]
fn jobs_do_not_change_the_bytes() {
    let folder = contest();
    folder.run("generate --out one --jobs 1").exits(0);
    folder.run("generate --out many --jobs 5").exits(0);
    assert!(snapshot(&folder, "one") == snapshot(&folder, "many"));
}

#[test]
fn only_listed_files_are_replaced_or_removed() {
    let folder = with_set();
    folder.write("set/comet/01.out", "mine").write("set/notes.txt", "mine");
    let planes = snapshot(&folder, "set/planes");
    let old_input = folder.read("set/comet/01.in");
    folder.run("generate comet --out set --seed other --inputs-only").exits(0).says("still holds the expected outputs");
    assert!(folder.read("set/comet/01.in") != old_input && !folder.path("set/comet/01.ans").exists());
    assert!(snapshot(&folder, "set/planes") == planes);
    assert_eq!([folder.read("set/comet/01.out"), folder.read("set/notes.txt")], ["mine", "mine"]);
    assert!(folder.read("set/manifest.toml").contains("planes/01.ans"));
}

#[test]
fn an_unlisted_file_in_the_way_changes_nothing() {
    for obstacle in ["set/extra/01.ans", "set/extra", "set/extra/01.in/inner"] {
        let folder = with_set();
        let before = snapshot(folder.write(obstacle, "mine"), "");
        folder.run("generate --out set --seed other").exits(2).says("is in the way");
        assert!(snapshot(&folder, "") == before, "{obstacle}");
    }
    let folder = contest();
    folder.write("set/manifest.toml", "name = \"another tool's\"").write("file", "mine");
    folder.run("generate --out set").exits(2).says("not an intact manifest");
    folder.run("generate --out file").exits(2).says("not a folder");
}

#[test]
fn a_manifest_cannot_name_a_file_outside_its_set() {
    let folder = with_set();
    folder
        .write("set/manifest.toml", folder.read("set/manifest.toml").replace("comet/01.ans", "comet/../../tasks.toml"));
    folder.run("generate comet --out set --inputs-only").exits(2).says("cannot be a file of a test set");
    assert!(folder.path("tasks.toml").exists());
}

/// The limit on a file's size stands in for a full disk.
#[test]
#[cfg(unix)]
fn a_failed_write_leaves_no_half_set_and_spoils_no_old_one() {
    let folder = with_set();
    let before = snapshot(&folder, "");
    for out in ["set", "new"] {
        let mut shell = std::process::Command::new("sh");
        let script = "trap '' XFSZ; ulimit -f 64; exec \"$0\" generate --seed other --out \"$1\"";
        shell.args(["-c", script, env!("CARGO_BIN_EXE_odjudge"), out]).current_dir(folder.path(""));
        crate::support::Ran::of(&mut shell, b"").exits(2).says("nothing was changed");
        assert!(snapshot(&folder, "") == before, "{out}");
    }
}

#[test]
#[cfg(unix)]
fn an_interrupt_or_a_kill_spoils_nothing() {
    let folder = contest();
    folder.write("roster.csv", "contestant\nfirst\n").run("generate --roster roster.csv --out set").exits(0);
    folder
        .write("roster.csv", (0..5000).fold("contestant\nfirst\n".to_owned(), |rows, n| format!("{rows}pupil {n}\n")));
    let (before, first_set) = (snapshot(&folder, ""), snapshot(&folder, "set/first"));
    let stop_with = |signal: &str| {
        let args = ["generate", "--roster", "roster.csv", "--out", "set", "--seed", "other"];
        let mut child = folder.command(args).spawn().unwrap();
        let is_writing =
            || fs::read_dir(folder.path("set")).unwrap().any(|entry| entry.unwrap().path().join("new").exists());
        while !is_writing() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        folder.run("generate comet --roster roster.csv --out set").exits(2).says("another `odjudge generate`");
        assert!(
            std::process::Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{signal} {}", child.id()))
                .status()
                .unwrap()
                .success()
        );
        assert!(!child.wait().unwrap().success());
    };
    stop_with("TERM");
    assert!(snapshot(&folder, "") == before);
    stop_with("KILL");
    assert!(snapshot(&folder, "set/first") == first_set);
    folder.write("one.csv", "contestant\nfirst\n").run("generate --roster one.csv --out set").exits(0);
    assert_eq!(fs::read_dir(folder.path("set")).unwrap().count(), 1, "the killed run's files are cleared away");
}

#[test]
fn a_replacement_that_was_cut_off_is_finished_by_the_next_reader() {
    let folder = with_set();
    folder.run("generate first --out new --seed other").exits(0);
    hand_in_all(&folder, "new", "mine");
    let whole = snapshot(&folder, "new");
    fs::rename(folder.path("new/comet/01.in"), folder.path("set/comet/01.in")).unwrap();
    fs::rename(folder.path("new"), folder.path("set/.odjudge-commit")).unwrap();
    assert_eq!(folder.run("score mine --tests set --json").exits(0).json()["points"], 7);
    assert!(snapshot(&folder, "set") == whole);
}

#[test]
fn a_roster_gives_each_contestant_their_own_inputs() {
    let folder = contest();
    folder.write("roster.csv", b"Class list;\r\n\r\nContestant;note\r\n\xC8 A;x\r\n;\r\nB;\r\n");
    folder.run("generate first --roster roster.csv --out sets").exits(0).prints("for 2 contestants");
    for stem in STEMS {
        assert_ne!(folder.read(format!("sets/Č A/{stem}.in")), folder.read(format!("sets/B/{stem}.in")));
    }
    assert_eq!(folder.run("input comet 1 --contestant 'C\u{30C} A'").stdout, folder.read("sets/Č A/comet/01.in"));
    folder.run("generate first --out sets").exits(2).says("add --roster");
    for (rows, cause) in
        [("../up", "cannot be a folder's"), ("B\nb", "line 3: `b` is already on line 2"), ("", "holds no name")]
    {
        folder
            .write("bad.csv", format!("contestant\n{rows}\n"))
            .run("generate --roster bad.csv --out new")
            .exits(2)
            .says(cause);
        assert!(!folder.path("new").exists());
    }
}
