//! Task folders of terry.
#![cfg(unix)]

use crate::support::Folder;

fn listed() -> Folder {
    let folder = Folder::new();
    folder.copy_in("tests/fixtures/terry/doubles", "doubles").write("tasks.toml", "[[task]]\nfolder = 'doubles'\n");
    folder
}

#[test]
fn each_right_case_earns_its_exact_share() {
    let folder = listed();
    folder.run("generate --out set --tasks doubles").exits(0);
    assert!(!folder.path("set/doubles/01.ans").exists());
    let right = folder.run("solve doubles set/doubles/01.in").exits(0).stdout;
    for (output, verdict, points, message) in [
        (&*right, "accepted", 6, ""),
        (right.lines().next().unwrap(), "partial", 2, "1 of 3 cases right; case 2 is missing"),
        ("Case #1: 0\n", "wrong", 0, "0 of 3 cases right; case 1 is wrong"),
        ("hello\n", "malformed", 0, "0 of 3 cases right; case 1 is missing"),
    ] {
        let score = folder.write("mine/doubles/01.out", output).run("score mine --json").exits(0).json();
        let subtask = &score["tasks"][0]["subtasks"][0];
        assert_eq!([&subtask["verdict"], &subtask["message"]], [verdict, message]);
        assert_eq!(subtask["points"], points);
    }
}

#[test]
fn the_other_commands_work_too() {
    let folder = listed();
    folder.run("show doubles").exits(0).prints("# Twice each number").prints("Case #t");
    folder.run_with_input("validate doubles", b"1\n2\n").exits(1);
    folder.run("run doubles -- sh doubles/solutions/right.sh").exits(0);
    folder.run("stress doubles --out found.in -- sh doubles/solutions/first_case.sh").exits(1);
    folder.run("validate doubles found.in").exits(0);
    folder.run("verify --seeds 1").exits(0).prints("first_case.sh");
}

#[test]
fn a_checker_finds_the_official_solution_beside_itself() {
    let folder = listed();
    folder.write("doubles/managers/solution.c", "#include <stdio.h>\nint main(void) { puts(\"{\\\"score\\\": 1}\"); }");
    folder.write("doubles/managers/checker.sh", "\"$(echo \"$0\" | sed 's/checker\\./solution./')\"");
    folder.write("mine/doubles/01.out", "any").run("score mine --fail-under 6").exits(0);
}

#[test]
fn a_broken_task_is_named() {
    let folder = listed();
    folder.write("doubles/managers/checker.sh", "echo 1 point").write("mine/doubles/01.out", "any");
    folder.run("score mine --json").exits(2).prints("which is not JSON");
    folder.write("doubles/task.yaml", "max_score: 6\ntime_limit: 1\n").run("tasks").exits(2).says("`time_limit`");
}

#[test]
fn verify_notices_when_no_solution_works() {
    let folder = listed();
    let verify = || folder.run("verify --seeds 1");
    folder.write("doubles/solutions/right.sh", "exit 3");
    verify().exits(0).says("no solution is accepted on input 01");
    folder.write("doubles/solutions/first_case.sh", "echo 'Case #1: 0'");
    verify().exits(1).prints("no solution earns a point on any input");

    std::fs::remove_dir_all(folder.path("doubles/solutions")).unwrap();
    verify().exits(0).says("no solution is accepted on input 01");
    folder.write("doubles/managers/checker.sh", "echo '{\"score\": 1}'");
    verify().exits(1).prints("always accepts nonsense");
    folder.write("doubles/managers/checker.sh", "exit 1");
    verify().exits(1).prints("doubles checker-survives");
}
