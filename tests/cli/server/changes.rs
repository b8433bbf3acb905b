//! A `tasks.toml` that changes under stored work.

use super::answers;
use super::contest::{Contest, Server, tasks};

/// Anna solves subtasks 1 and 3 and takes another input of subtask 1. Then `old` becomes `new`.
/// Returns the restarted server, her token, and the answer to that input.
fn after_change(old: &str, new: &str) -> (Contest, Server, String, String) {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.client(&token);
    for subtask in [1, 3, 3] {
        anna.solve(subtask);
    }
    let answer = answers::comet(&anna.new_input(1));
    drop(server);
    contest.folder.write("tasks.toml", tasks("", "").replacen(old, new, 1));
    let server = contest.serve("");
    (contest, server, token, answer)
}

fn warns(contest: &Contest, server: &Server, warning: &str) {
    contest.logs(warning);
    server.browser(&contest.add("--organizer Olga")).get("/admin").has(warning);
}

#[test]
fn new_points_titles_and_void_subtasks_raise_no_warning() {
    for (old, new) in
        [("points = 3", "points = 5"), ("The comet", "Halley"), ("points = 4", "void = 'no-points', points = 4")]
    {
        let (contest, server, token, answer) = after_change(old, new);
        assert!(!contest.log().contains("warning"), "{}", contest.log());
        server.browser(&token).get("/").lacks("renamed");
        server.client(&token).submit(1, answer).has("\"accepted");
    }
}

#[test]
fn a_renamed_task_is_told_to_organizers_and_to_its_solvers() {
    let (contest, server, token, _) = after_change("id = \"comet\"", "id = 'halley'\nbuiltin = 'comet'");
    warns(&contest, &server, "The task `comet` is not in tasks.toml, so its submissions (3) earn no points");
    let anna = server.browser(&token);
    anna.get("/").has("renamed or removed a task");
    anna.get("/submissions/1").has("this output does not count").lacks("Back to the task");
}

#[test]
fn a_renumbered_subtask_is_told_too() {
    let (contest, server, token, _) = after_change("points = 4", "id = 7, points = 4");
    warns(&contest, &server, "Subtask 3 of `comet` is not in tasks.toml, so its submissions (2)");
    server.browser(&token).get("/").has("renamed or removed a task or subtask");
}

#[test]
fn another_number_of_inputs_is_told_too() {
    let (contest, server, token, _) = after_change("inputs = 2", "inputs = 3");
    warns(&contest, &server, "subtask 3 of `comet` has changed from 2 to 3");
    server.browser(&token).get("/tasks/comet").has("changed how many inputs").has("2 of 3 inputs solved");
}

#[test]
fn a_void_input_is_not_offered_and_its_upload_leaves_no_judge_error() {
    let (contest, server, token, answer) = after_change("people = 10", "people = 11");
    warns(&contest, &server, "Subtask 1 of `comet` has changed since inputs were handed out");
    let (anna, browser) = (server.client(&token), server.browser(&token));
    browser.get("/tasks/comet").has("have changed this subtask").lacks("Download the input");
    assert_eq!(anna.status()["subtasks"][0]["input_generated"], false);
    anna.submit(1, answer).refuses(409, "opendata-not-generated").has("have changed");
    browser.get("/submissions").has("Void input").lacks("Judge error");
    browser.get("/").lacks("Not final");
    assert_eq!(contest.points_of_first(), 7);
    anna.solve(1);
    browser.get("/tasks/comet").lacks("have changed this subtask");
}

#[test]
fn an_input_that_its_subtask_has_lost_is_void() {
    let contest = Contest::plain();
    let token = contest.add("Anna");
    let server = contest.serve("");
    server.client(&token).solve(3);
    let answer = answers::comet(&server.client(&token).new_input(3));
    contest.folder.write("tasks.toml", tasks("", "").replace("inputs = 2", "inputs = 1"));
    contest.serve("").client(&token).submit(3, answer).refuses(409, "opendata-not-generated").has("have changed");
    contest.run("results").exits(0);
}

#[cfg(unix)]
#[test]
fn a_hanging_generator_does_not_hold_up_the_start_and_its_change_is_told_later() {
    let contest = super::external::contest();
    let token = contest.add("Anna");
    contest.serve("").client(&token).new_input(1);
    contest
        .folder
        .write("generate.sh", "#!/bin/sh\nwhile [ -e hold ]; do sleep 1; done\necho other\n")
        .write("hold", "");
    let server = contest.serve("");
    server.client(&token).new_input(2);
    server.client(&token).submit(2, "same").has("\"accepted");
    std::fs::remove_file(contest.folder.path("hold")).unwrap();
    warns(&contest, &server, "Subtask 1 of `echo` has changed");
}

#[test]
fn a_running_contest_keeps_its_generator_version_until_another_is_asked_for() {
    let contest = Contest::with(
        "[[task]]\nid = 'comet'\ncode = 'S-1'\nsubtask = [{ points = 1, params = { people = 9, max_year = 99 } }]\n",
    );
    let token = contest.add("Anna");
    let version = |flags| {
        contest.serve(flags).client(&token).new_input(1);
        contest.sql("SELECT '' || generator_version FROM attempts ORDER BY id DESC").remove(0)
    };
    assert_eq!(version(""), "3");
    contest.run("generate --out tests --generator-version 1").exits(0);
    assert_eq!(version(""), "3", "the database outranks the test set");
    contest.sql("DELETE FROM attempts");
    assert_eq!(version(""), "1");
    std::fs::remove_dir_all(contest.folder.path("tests")).unwrap();
    assert_eq!(version(""), "1");
    contest.folder.write("tasks.toml", contest.folder.read("tasks.toml") + "generator_version = 2\n");
    assert_eq!([version(""), version("--generator-version 1")], ["2", "1"]);
}

#[test]
fn inputs_need_no_seed_file_and_never_come_from_the_practice_seed() {
    let contest = Contest::with(&format!("seed_file = 'lost.seed'\n{}", tasks("", "")));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    assert_ne!(server.client(&token).new_input(1), contest.run("input comet 1 --seed practice").exits(0).stdout);
    assert_eq!(server.client(&token).solve(1)["points"], 3);
}
