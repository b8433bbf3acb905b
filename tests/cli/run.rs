//! `run`, with shell scripts as the contestants' programs.
#![cfg(unix)]

use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{Folder, Ran};

/// A folder in which `./odjudge solve comet` is a right program.
pub fn folder() -> Folder {
    let folder = Folder::new();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_odjudge"), folder.path("odjudge")).unwrap();
    folder
}

/// Runs the script on the first subtask of comet, and returns that subtask's result.
#[track_caller]
fn outcome(folder: &Folder, options: &str, script: &str) -> Value {
    let script = shlex::try_quote(&script.replace("SOLVE", "./odjudge solve comet")).unwrap().into_owned();
    let ran = folder.run(&format!("run comet --subtask 1 --json {options} -- sh -c {script}"));
    let subtask = ran.json()["tasks"][0]["subtasks"][0].clone();
    ran.exits(i32::from(subtask["verdict"] != "accepted"));
    subtask
}

#[track_caller]
fn assert_verdict(subtask: &Value, verdict: &str, words: &str) {
    assert_eq!(subtask["verdict"], verdict, "{subtask}");
    assert!(subtask["message"].as_str().unwrap().contains(words), "{subtask}");
}

#[test]
fn a_right_program_scores_in_full() {
    let folder = folder();
    let ran = folder.run("run comet --junit run.xml -- ./odjudge solve comet").exits(0);
    ran.prints("Total: 8 of 8 points").prints("Memory");
    assert!(folder.read("run.xml").contains("tests=\"4\" failures=\"0\""));
}

#[test]
fn the_inputs_are_those_of_the_seed_and_the_contestant() {
    let folder = folder();
    let copy = folder.path("seen.in");
    outcome(&folder, "--seed s --contestant alice", &format!("cat > {}", copy.display()));
    assert_eq!(folder.read("seen.in"), folder.run("input comet 1 --seed s --contestant alice").stdout);
}

#[test]
fn a_wrong_output_is_explained() {
    let folder = folder();
    assert_verdict(&outcome(&folder, "", "echo $(( $(SOLVE) + 1 ))"), "wrong", "expected");
    assert_verdict(&outcome(&folder, "", "true"), "malformed", "empty");
}

#[test]
fn fixed_file_names_work_and_spare_the_users_files() {
    let folder = folder();
    folder.write("data.txt", "mine").write("out.txt", "mine too");
    let script = "SOLVE data.txt > out.txt; echo done";
    assert_verdict(&outcome(&folder, "--input-file data.txt --output-file ./out.txt", script), "accepted", "");
    folder.run("run comet --subtask 1 --input-file data.txt -- ./odjudge solve comet data.txt").exits(0);
    assert_verdict(&outcome(&folder, "", "cat > data.txt; SOLVE data.txt"), "accepted", "");
    assert_eq!([folder.read("data.txt"), folder.read("out.txt")], ["mine", "mine too"]);

    assert_verdict(&outcome(&folder, "--output-file out.txt", "SOLVE"), "missing", "did not write out.txt");
    assert_verdict(&outcome(&folder, "", "SOLVE > result.txt"), "malformed", "add --output-file result.txt");
    folder.run("run comet --input-file ../data.txt -- cat").exits(2).says("fresh folder");
}

#[test]
fn relative_paths_resolve_and_other_words_stay() {
    let folder = folder();
    let script = format!("exec {} solve comet", env!("CARGO_BIN_EXE_odjudge"));
    folder.write("sol.sh", &script).write("sol", &script).write("my src/sol.sh", &script).write("comet/01.out", "");
    for command in [
        "sh sol.sh",
        "sh sol",
        "sh 'my src/sol.sh'",
        "sh -c 'sh \"my src/sol.sh\"'",
        "./odjudge solve comet",
        "./odjudge solve comet --tasks=./tasks.toml",
    ] {
        folder.write("tasks.toml", include_str!("../../tasks.toml"));
        folder.run(&format!("run comet --subtask 1 -- {command}")).exits(0);
    }
    for command in [&["sh", "../sol.sh"][..], &["sh", "-c", "../odjudge solve comet"]] {
        let mut run = folder.command(["run", "comet", "--subtask", "1", "--"].iter().chain(command));
        Ran::of(run.current_dir(folder.path("comet")), b"").exits(0);
    }
}

#[test]
fn a_command_that_cannot_start_is_no_verdict() {
    let folder = folder();
    folder.write("sol.js", "").write("sol.go", "");
    folder.run("run comet -- ./absent").exits(2).says("no such program");
    folder.run("run comet -- sol.js").exits(2).says("node");
    folder.run("run comet -- sol.go").exits(2).says("compile it first");
    folder.run("run comet --subtask 9 -- cat").exits(2).says("no subtask 9");
    folder.run("run comet --time-limit nan -- cat").exits(2).says("number of seconds");
}

#[test]
fn loud_and_deaf_programs_finish() {
    let folder = folder();
    let spaces = "head -c 1048576 /dev/zero | tr '\\0' ' '";
    assert_verdict(&outcome(&folder, "", &format!("{spaces} >&2; {spaces}; SOLVE")), "accepted", "");
    folder.run("run comet --subtask 3 -- echo 0").exits(1).prints("wrong");
}

#[test]
fn each_limit_has_its_verdict() {
    let folder = folder();
    assert_verdict(&outcome(&folder, "--time-limit 0.3", "sleep 100"), "time-limit", "after 0.3 s");
    assert_verdict(&outcome(&folder, "--time-limit 2", "sleep 100 & SOLVE"), "time-limit", "left a process behind");
    assert_verdict(&outcome(&folder, "--output-limit 4", "yes"), "output-limit", "more than 4 MiB");
    assert_verdict(&outcome(&folder, "--output-limit 4 --output-file o", "yes > o"), "output-limit", "4 MiB");
    let hungry = "x=$(head -c 60000000 /dev/zero | tr '\\0' x); exit 1";
    assert_verdict(&outcome(&folder, "--memory-limit 32", hungry), "memory-limit", "more than 32 MiB");
}

#[test]
fn a_right_answer_does_not_excuse_a_crash() {
    let crashed = outcome(&folder(), "", "SOLVE; seq 5000 >&2; printf 'last\\033 words\\n' >&2; exit 3");
    assert_verdict(&crashed, "crashed", "exited with code 3; its stderr ends: last\\x1B words");
    assert!(crashed["hint"].as_str().unwrap().contains("4999"));
}

#[test]
fn deep_recursion_passes() {
    let folder = folder();
    folder.write(
        "deep.c",
        "int dive(int depth) { volatile char frame[1024] = {0}; return depth ? dive(depth - 1) + frame[9] : 0; }
         int main(void) { return dive(32 * 1024); }",
    );
    Ran::of(Command::new("cc").args(["deep.c", "-o", "deep"]).current_dir(folder.path("")), b"").exits(0);
    let subtask = outcome(&folder, "", "./deep && SOLVE");
    assert_verdict(&subtask, "accepted", "");
    assert!(subtask["peak_memory_bytes"].as_u64() > Some(32 << 20), "{subtask}");
}

#[test]
fn the_seed_is_kept_from_the_program() {
    let folder = folder();
    let mut command =
        folder.command(["run", "comet", "--subtask", "1", "--", "sh", "-c", "echo :$ODJUDGE_SEED: >&2; false"]);
    Ran::of(command.env("ODJUDGE_SEED", "secret"), b"").exits(1).prints("ends: ::");
}

#[test]
fn python_walks_a_set_in_the_same_order_as_a_tasks_programs_do() {
    assert_verdict(&outcome(&folder(), "", "echo :$PYTHONHASHSEED: >&2; false"), "crashed", "ends: :0:");
}

#[test]
fn an_interrupt_leaves_no_process_and_no_folder() {
    for signal in ["-INT", "-TERM"] {
        let folder = folder();
        folder.write("temporary/kept", "").write("id", "");
        let script = format!("sleep 100 & echo $! > {}; wait", folder.path("id").display());
        let mut command = folder.command(["run", "comet", "--", "sh", "-c", &script]);
        let run = command.env("TMPDIR", folder.path("temporary")).stdout(Stdio::piped()).stderr(Stdio::null());
        let run = run.spawn().unwrap();
        crate::support::wait_until("the program has started", || folder.read("id").ends_with('\n'));
        Ran::of(Command::new("sh").args(["-c", &format!("kill {signal} {}", run.id())]), b"").exits(0);

        let ended = run.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &*ended.stdout), (Some(130), &b""[..]));
        assert_eq!(std::fs::read_dir(folder.path("temporary")).unwrap().count(), 1);
        let status = format!("/proc/{}/stat", folder.read("id").trim());
        crate::support::wait_until("its child is dead", || {
            std::fs::read_to_string(&status).map_or(true, |stat| stat.contains(") Z"))
        });
    }
}
