//! Regression runs: `tasks.lock`, and `run --seeds`.
#![cfg(unix)]

use crate::support::Folder;

/// `tests/formats/lock-1` has a task with a judge that gives half the points, and its lock.
fn locked() -> Folder {
    let folder = Folder::new();
    folder.copy_in("tests/formats/lock-1", ".");
    folder
}

#[test]
fn lock_1_opens_and_is_written_again_whatever_the_secret() {
    let folder = locked();
    let sample = folder.read("tasks.lock");
    folder.write("tasks.lock", format!("\u{FEFF}{}", sample.replace('\n', "\r\n")));
    let checks = folder.run("verify --seeds 1 --seed secret --json").exits(0).json()["tasks"][0]["checks"].clone();
    let last = checks.as_array().unwrap().last().unwrap();
    assert_eq!([&last["name"], &last["status"]], ["lock", "passed"]);
    std::fs::remove_file(folder.path("tasks.lock")).unwrap();
    folder.run("verify --seeds 1 --seed other --update-lock").exits(0);
    assert_eq!(folder.read("tasks.lock"), sample);
}

#[test]
fn every_change_is_named_until_the_lock_is_updated() {
    for (file, old, new, finding) in [
        (
            "judge.sh",
            "POINTS=2",
            "POINTS=1",
            "half.sh on subtask 1: it was `partial, 2 of 4`, and is `partial, 1 of 4`",
        ),
        ("generate.sh", "+ 2", "+ 3", "01.in: its bytes have changed"),
        ("solve.sh", "2 * n", "3 * n", "01.ans: its bytes have changed"),
        ("tasks.toml", "points = 4", "points = 4, inputs = 2", "01-2.in: it is new"),
        (
            "tasks.toml",
            "source = \"half.sh\"",
            "source = \"half.sh\", name = \"b\"",
            "half.sh on subtask 1: it is gone",
        ),
        ("tasks.toml", "id = \"twice\"", "id = \"double\"", "the task: it is gone"),
    ] {
        let folder = locked();
        folder.write(file, folder.read(file).replace(old, new));
        folder.run("verify --seeds 1").exits(1).prints(finding).says("--update-lock");
        folder.run("verify --seeds 1 --update-lock").exits(0);
        folder.run("verify --seeds 1").exits(0);
    }
}

#[test]
fn a_verdict_that_depends_on_the_clock_is_not_pinned() {
    let folder = locked();
    let slow = "solution = [{ source = 'slow.sh', time_limit = 0.5, expect = ['any'] }, ";
    folder.write("tasks.toml", folder.read("tasks.toml").replace("solution = [", slow));
    folder.write("slow.sh", "sleep 20").run("verify --seeds 1 --update-lock").exits(0);
    assert!(folder.read("tasks.lock").contains("not pinned"));
    folder.write("slow.sh", "echo 0").run("verify --seeds 1").exits(0);
}

#[test]
fn a_lock_that_cannot_be_used_is_named_and_kept() {
    let folder = locked();
    folder.write("tasks.lock", "<<<<<<< HEAD").run("verify").exits(2).says("tasks.lock is damaged");
    folder.write("tasks.lock", "format = 2").run("verify --update-lock").exits(2).says("install a newer odjudge");
    let folder = locked();
    let before = folder.read("tasks.lock");
    folder.write("generate.sh", "exit 1").run("verify --update-lock").exits(1);
    assert_eq!(folder.read("tasks.lock"), before);
    Folder::new().run("verify --update-lock").exits(2).says("no tasks.toml");
}

#[test]
fn run_tries_several_seeds_and_names_the_one_that_fails() {
    let folder = locked();
    let answer = folder.run_with_input("solve twice", folder.run("input twice 1").stdout.as_bytes()).stdout;
    folder.run(&format!("run twice -- echo {answer}")).exits(0);
    folder.run("run twice --seeds 5 -- sh solve.sh").exits(0);
    folder.run(&format!("run twice --seeds 5 -- echo {answer}")).exits(1).prints("with --contestant seed-2");
    folder.run(&format!("run twice --contestant seed-2 -- echo {answer}")).exits(1);
}
