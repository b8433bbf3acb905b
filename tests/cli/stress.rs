//! `stress`, with shell scripts as the contestants' programs.
#![cfg(unix)]

use serde_json::Value;

use crate::run::folder;

/// The failure that `stress` finds in the script, once its input has been seen to be valid.
#[track_caller]
fn failure(task: &str, options: &str, script: &str) -> Value {
    let folder = folder();
    let script = shlex::try_quote(script).unwrap();
    let ran = folder.run(&format!("stress {task} --json --out found.in {options} -- sh -c {script}")).exits(1);
    let failure = ran.json()["failure"].clone();
    assert_eq!(failure["input"], folder.read("found.in"));
    assert_eq!(failure["expected"], folder.run(&format!("solve {task} found.in")).exits(0).stdout);
    failure
}

#[track_caller]
fn assert_shrinks(task: &str, script: &str, lines: usize, bytes: usize) {
    let failure = failure(task, "", script);
    let input = failure["input"].as_str().unwrap();
    assert!(input.lines().count() <= lines && input.len() <= bytes, "{failure}");
    assert_eq!([&failure["verdict"], &failure["shrinking"]], ["wrong", "minimal"]);
}

#[test]
fn comet_seen_a_year_late() {
    assert_shrinks("comet", "awk 'NR == 1 { $3 += 1 } 1' | ./odjudge solve comet", 2, 14);
}

#[test]
fn planes_that_need_a_spare_mile() {
    assert_shrinks(
        "planes",
        "awk 'NR % 3 == 0 { for (i = 1; i <= NF; i++) $i += 1 } 1' | ./odjudge solve planes",
        4,
        8,
    );
}

#[test]
fn guards_who_walk_a_turn_too_many() {
    assert_shrinks("guards", "awk 'NR == 1 { $3 += 1 } 1' | ./odjudge solve guards", 3, 12);
}

#[test]
fn stones_rotated_a_cell_too_far() {
    assert_shrinks("stones", "./odjudge solve stones | awk 'NF == 3 { $3 += 1 } 1'", 6, 18);
}

#[test]
fn a_mistake_is_suggested_only_if_it_explains_larger_inputs_too() {
    let message = |script| failure("guards", "", script)["message"].as_str().unwrap().to_owned();
    assert!(message("awk 'NR == 1 { $3 += 1 } 1' | ./odjudge solve guards").ends_with("the guards took K + 1 turns"));
    // Guards who never move: on the smallest failing input, that is the answer for K − 1 turns.
    assert!(!message("awk 'NR == 1 { $3 = 0 } 1' | ./odjudge solve guards").contains("what you would get"));
}

#[test]
fn a_failure_that_needs_a_longer_input_keeps_just_enough() {
    let failure = failure("comet", "", "cat > in; [ $(wc -l < in) -le 5 ] && ./odjudge solve comet in");
    assert_eq!(failure["verdict"], "crashed");
    assert_eq!(failure["input"].as_str().unwrap().lines().count(), 6);
}

#[test]
fn a_hang_is_a_failure_too() {
    assert_eq!(failure("planes", "--time-limit 0.1", "sleep 100")["verdict"], "time-limit");
}

#[test]
fn the_input_is_shown_beside_both_outputs() {
    let ran = folder().run("stress planes -- echo 5").exits(1);
    ran.prints("Input  |  Expected  |  Its output\n1 ");
}

#[test]
fn the_threads_do_not_change_what_is_found() {
    let script = "awk 'NR == 1 && $1 > 2 { $2 += 1 } 1' | ./odjudge solve comet";
    assert_eq!(failure("comet", "--jobs 1", script), failure("comet", "--jobs 4", script));
}

#[test]
fn a_right_program_passes_and_nothing_is_saved() {
    let folder = folder();
    folder.run("stress comet --tries 20 --out found.in -- ./odjudge solve comet").exits(0).prints("passed");
    assert!(!folder.path("found.in").exists());
}
