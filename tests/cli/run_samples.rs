//! The samples under `run`, and the files that `run` and `stress` save.
#![cfg(unix)]

use serde_json::json;

use crate::external::task_with;
use crate::support::Folder;

/// A task whose answer is its input, with two samples.
fn echo() -> Folder {
    let folder =
        task_with("reference = 'cat.sh'\nsamples = ['1.in', '2.in']\nsubtask = [{ points = 1, files = ['a.in'] }]");
    folder.write("cat.sh", "#!/bin/sh\ncat").write("1.in", "1\n").write("2.in", "2\n").write("2.out", "2\n");
    folder.write("a.in", "3\n");
    folder
}

#[test]
fn samples_come_first_and_change_neither_points_nor_exit_code() {
    let folder = echo();
    let ran = folder.run("run t --junit run.xml -- tr 2 9").exits(0).says("full points, but sample 2");
    assert!(ran.stdout.starts_with("Sample 1  accepted\nSample 2  wrong"), "{ran:?}");
    ran.prints("Its output\n2      |  2         |  9\n").prints("Total: 1 of 1");
    let junit = folder.read("run.xml");
    assert!(junit.contains(r#"name="t" tests="1" failures="0""#), "{junit}");
    assert!(junit.contains(r#"name="t.samples" tests="2" failures="1""#), "{junit}");

    let result = folder.run("run t --json -- tr 2 9").exits(0).json();
    let samples = result["samples"].as_array().unwrap().iter().map(|sample| json!([sample["id"], sample["verdict"]]));
    assert_eq!(Vec::from_iter(samples), [json!([1, "accepted"]), json!([2, "wrong"])]);
    assert_eq!(folder.run("run t --json --subtask 1 -- tr 2 9").exits(0).json()["samples"], json!([]));
}

#[test]
fn one_sample_is_waited_for_and_a_faulty_one_costs_nothing() {
    let folder = echo();
    let result = folder.run("run t --json --time-limit 0.1 -- sleep 100").exits(1).json();
    assert_eq!(result["samples"].as_array().unwrap().len(), 1);
    folder.write("cat.sh", "#!/bin/sh\ngrep 3");
    assert_eq!(folder.run("run t --json -- cat").exits(0).json()["samples"][0]["verdict"], "judge-error");
}

#[test]
#[cfg(target_os = "linux")]
fn files_are_saved_though_stdout_is_full() {
    let folder = echo();
    for (command, file) in [("run t --junit", "run.xml"), ("stress t --out", "found.in")] {
        let mut command = folder.command(command.split(' ').chain([file, "--", "echo", "0"]));
        let ended = command.stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(folder.read(file).contains('3'));
    }
}
