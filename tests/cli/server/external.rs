//! An organizer's own programs on the server, and their faults.

use serde_json::json;

use super::contest::Contest;

const TASKS: &str = r#"
[[task]]
id = "echo"
code = "S-1"
generator = "generate.sh"
reference = "solve.sh"
judge = "judge.sh"
subtask = [{ points = 4 }, { points = 2, files = ["fixed.in"] }]
"#;

const GENERATOR: &str = "#!/bin/sh\necho \"$2\" | cksum\n";

/// The answer is the input itself, and `half` earns one point.
pub const JUDGE: &str = r#"#!/bin/sh
output=$(cat)
[ "$output" = "$(cat "$TEST_OUTPUT")" ] && exit 42
[ "$output" = half ] && printf 'nearly\nPOINTS=1\n' >&2 && exit 42
printf 'line 1 differs\nNOTE=for organizers\n' >&2
exit 43
"#;

pub fn contest() -> Contest {
    let contest = Contest::with(TASKS);
    contest.folder.write("generate.sh", GENERATOR).write("solve.sh", "#!/bin/sh\ncat\n").write("judge.sh", JUDGE);
    contest.folder.write("fixed.in", "same\n");
    contest
}

#[test]
fn a_statement_shows_the_pictures_beside_it_and_no_other_file() {
    let contest = contest();
    contest.folder.write("tasks.toml", format!("{TASKS}statement = 'text/story.md'\n"));
    contest.folder.write("text/story.md", "![a](map.PNG) ![b](../solve.sh) ![c](absent.png)");
    contest.folder.write("text/map.PNG", "picture");
    let page = contest.serve("").stranger().get("/tasks/echo").is(200);
    assert_eq!(page.has("src=\"data:image/png;base64,cGljdHVyZQ==\"").body.matches("base64").count(), 1);
}

#[test]
fn partial_points_count_and_a_judges_note_stays_private() {
    let contest = contest();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.client(&token);
    anna.new_input(1);
    assert_eq!(anna.submit(1, "half\n").has("\"partial: nearly\"").json()["points"], 1);
    anna.new_input(1);
    anna.submit(1, "other\n").has("\"wrong: line 1 differs\"").lacks("organizers");
    server.browser(&token).get("/submissions/2").has("line 1 differs").lacks("for organizers");
    assert_eq!(anna.status()["points"], 1);
    assert_eq!(anna.submit(1, anna.new_input(1)).json()["points"], 4);
}

#[test]
fn a_fixed_input_never_expires_and_its_mistakes_are_not_located() {
    let contest = contest();
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    assert_eq!(anna.new_input(2), "same\n");
    assert_eq!(anna.status()["subtasks"][1]["input_valid_until"], "9999-12-31T23:59:59+00:00");
    anna.submit(2, "other\n").has("\"wrong: ").lacks("line 1");
    assert_eq!(anna.submit(2, anna.new_input(2)).json()["points"], 2);
}

#[test]
fn a_partial_verdict_on_a_fixed_input_tells_no_place_even_if_one_is_stored() {
    let contest = contest();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    anna.new_input(2);
    assert_eq!(anna.submit(2, "half\n").has("\"partial: ").lacks("nearly").json()["points"], 1);
    contest.sql("UPDATE submissions SET message = 'nearly'");
    anna.get("/api/tasks/status?task=S-1").has("\"partial: ").lacks("nearly");
    anna.post("/api/tasks/generate?task=S-1&subtask=2", "").has("\"partial: ").lacks("nearly");
    for path in ["/submissions/1", "/submissions", "/tasks/echo"] {
        browser.get(path).has("Partly right").lacks("nearly");
    }
}

#[test]
fn a_judge_error_costs_nothing_and_rejudge_mends_it() {
    let contest = contest();
    contest.folder.write("judge.sh", "#!/bin/sh\necho \"seed $2\" >&2\nexit 7\n");
    let server = contest.serve("");
    let (anna, olga) = (server.client(&contest.add("Anna")), server.browser(&contest.add("--organizer Olga")));
    let input = anna.new_input(1);
    anna.submit(1, &input).refuses(500, "internal-error").has("not your fault").lacks("seed");
    let subtask = &anna.status()["subtasks"][0];
    assert!(subtask["input_generated"] == true && subtask["verdict"].as_str().unwrap().starts_with("judge-error"));
    olga.get("/admin/errors").has("Anna").has("Judge error").lacks("judge.sh");
    assert!(contest.log().contains("judge error in submission 1") && contest.log().contains("judge.sh"));
    contest.run("results").exits(2).says("odjudge rejudge");

    contest.folder.write("judge.sh", JUDGE);
    contest.run("rejudge echo").exits(0).prints("judge-error -> accepted").prints("add --apply");
    assert_eq!(anna.status()["points"], 0);
    let applied = contest.run("rejudge S-1 --apply --json").exits(0).json();
    assert_eq!(
        [&applied["changes"][0]["contestant"], &applied["changes"][0]["new"]["points"]],
        [&json!("Anna"), &json!(4)]
    );
    assert_eq!((&anna.status()["points"], contest.points_of_first()), (&json!(4), json!(4)));
    olga.get("/admin/errors").lacks("Anna");
}

#[test]
fn rejudge_takes_back_what_a_lax_judge_gave_but_a_broken_one_takes_nothing() {
    let contest = contest();
    contest.folder.write("judge.sh", "#!/bin/sh\nexit 42\n");
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    anna.new_input(1);
    assert_eq!(anna.submit(1, "other\n").json()["points"], 4);
    contest.folder.write("judge.sh", "#!/bin/sh\nexit 7\n");
    contest.run("rejudge echo --apply").exits(2).says("keeps its verdict");
    assert_eq!(anna.status()["points"], 4);
    contest.folder.write("judge.sh", JUDGE);
    contest.run("rejudge echo --apply").exits(0).prints("accepted -> wrong").prints("4 -> 0");
    assert_eq!(anna.status()["points"], 0);
}

#[test]
fn a_failing_generator_is_shown_to_organizers_and_replaces_no_input() {
    let contest = contest();
    let token = contest.add("Anna");
    let input = contest.serve("").client(&token).new_input(1);
    contest.folder.write("generate.sh", "#!/bin/sh\nexit 3\n");
    let server = contest.serve("");
    for _ in 0..2 {
        server
            .client(&token)
            .post("/api/tasks/generate?task=echo&subtask=1", "")
            .refuses(500, "internal-error")
            .lacks(".sh");
    }
    server.browser(&contest.add("--organizer Olga")).get("/admin/errors").has("The generator failed").has("2×");
    contest.folder.write("generate.sh", GENERATOR);
    assert_eq!(contest.serve("").client(&token).submit(1, input).json()["points"], 4);
}
