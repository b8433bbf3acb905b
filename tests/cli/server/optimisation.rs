//! Optimisation tasks, void subtasks and written tasks on the server.

use serde_json::json;

use super::contest::Contest;
use crate::grade::ranking;
use crate::shares::{RACE, add_programs};

#[test]
fn a_record_rescales_everybody_without_a_rejudge() {
    let contest = Contest::with(RACE);
    add_programs(&contest.folder);
    let (server, tokens) = (contest.serve(""), ["Anna", "Boris", "Olga --organizer"].map(|name| contest.add(name)));
    let [anna, boris, olga] = tokens.each_ref().map(|token| server.client(token));
    let hand_in = |who: &super::client::Client, value: &str| {
        [1, 2].map(|subtask| {
            who.new_input(subtask);
            who.submit(subtask, value).is(200).json()["points"].clone()
        })
    };
    assert_eq!(hand_in(&anna, "200"), [5, 5]);
    assert_eq!(hand_in(&olga, "1"), [10, 10]);
    assert_eq!(hand_in(&boris, "80"), [10, 10]);
    assert_eq!(hand_in(&boris, "50"), [10, 10]);
    let own = &anna.status()["subtasks"][0];
    assert_eq!([&own["points"], &own["value"], &own["best"]], [&json!(2.5), &json!(200), &json!(50)]);
    let browser = server.browser(&tokens[0]);
    browser.get("/tasks/race").has("the value is 200, and the best is 50").has("the best is 100");
    browser.get("/submissions/1?lang=cs").has("hodnota je 200 a nejlepší je 50");
    assert_eq!(ranking(&contest.run("results --json").exits(0).json()), json!([[1, "Boris", 20], [2, "Anna", 7.5]]));
    browser.get("/scoreboard").has("<strong>20</strong>").has("<strong>7.5</strong>");
    contest.run("contestant hide Boris").exits(0);
    browser.get("/scoreboard").has("<strong>10</strong>");
    contest.run("contestant unhide Boris").exits(0);
    assert_eq!(contest.run("rejudge race --json").exits(0).json()["changes"], json!([]));

    drop(server);
    let repaired = RACE.replace("{ points = 10 }", "{ points = 10, void = 'full-points' }");
    contest.folder.write("tasks.toml", repaired + "[[task]]\nid = 'essay'\nmanual = true\nsubtask = [{ points = 5 }]");
    let server = contest.serve("");
    let anna = server.client(&tokens[0]);
    assert_eq!(anna.status()["points"], 12.5);
    anna.post("/api/tasks/generate?task=S-1&subtask=2", "").refuses(404, "no-subtask");
    assert_eq!(anna.get("/api/tasks/list").json(), json!(["S-1"]));
    server.browser(&tokens[0]).get("/tasks/essay").is(200).has("graded by hand").lacks("Generate an input");
    contest.run("rejudge race").exits(0);
}

#[test]
fn a_valid_output_brings_no_wait_but_counts_towards_a_cap() {
    let contest = Contest::with(&format!("free_attempts = 1\nmax_attempts = 3\n{RACE}"));
    add_programs(&contest.folder);
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    for (value, left) in [("400", 2), ("300", 1), ("50", 0)] {
        anna.new_input(1);
        assert_eq!(anna.submit(1, value).is(200).json()["attempts_left"], left);
    }
    anna.post("/api/tasks/generate?task=S-1&subtask=1", "").refuses(403, "not-submittable");
}

#[test]
fn a_valid_output_for_a_thrown_away_input_costs_nothing() {
    let contest = Contest::with(RACE);
    add_programs(&contest.folder);
    let judge = "read value rest; [ \"$value\" = 100 ] || [ \"$rest\" = \"$(cat \"$TEST_INPUT\")\" ] || exit 43";
    contest.folder.write("judge.sh", format!("{judge}; printf 'fine\\nVALUE=%s\\n' $value >&2; exit 42"));
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    let [thrown, current] = [(); 2].map(|()| format!("200 {}", anna.new_input(2)));
    anna.submit(2, thrown).refuses(409, "submit-failed").has("earlier input");
    assert_eq!(anna.submit(2, current).is(200).json()["points"], 5);
}
