//! A database that an earlier release wrote must work in this one. The samples never change.

use serde_json::json;

use super::contest::Contest;
use crate::support::repository;

const ANNAS_TOKEN: &str = "fd988cab33b4848f92ff1f77b0a0d7f7";

#[test]
fn database_1_keeps_its_points_tokens_inputs_and_uploads() {
    let contest = Contest::with(include_str!("../../formats/tasks-1.toml"));
    contest.folder.write("old.db", std::fs::read(repository("tests/formats/server-1.db")).unwrap());
    let results = contest.run("results --json --database sqlite://old.db").exits(0).json();
    let rows = results["contestants"].as_array().unwrap().iter().map(|row| json!([row["name"], row["points"]]));
    assert_eq!(Vec::from_iter(rows), [json!(["Anna", 4]), json!(["Boris", 0])]);

    let rejudged = contest.run("rejudge halley --json --database sqlite://old.db").exits(0).json();
    let keeps_verdict = |change: &serde_json::Value| change["old"]["verdict"] == change["new"]["verdict"];
    assert!(rejudged["submissions"] == 7 && rejudged["changes"].as_array().unwrap().iter().all(keeps_verdict));
    assert_eq!(contest.serve("--database sqlite://old.db").client(ANNAS_TOKEN).solve(1)["points"], 1.5);
}

/// Each sample has a submission for an input that the task no longer made.
#[test]
fn a_changed_input_is_known_in_either_format() {
    for format in [1, 2] {
        let contest = Contest::plain();
        let sample = repository(&format!("tests/formats/server-{format}-changed-input.db"));
        contest.folder.write("old.db", std::fs::read(sample).unwrap());
        let reset = contest.run("contestant reset Anna --json --database sqlite://old.db").exits(0).json();
        let server = contest.serve("--database sqlite://old.db");
        let anna = server.browser(reset["contestants"][0]["token"].as_str().unwrap());
        anna.get("/submissions/1").has("Accepted").lacks("have changed this subtask");
        anna.get("/submissions/2").has("have changed this subtask");
        let client = server.client(reset["contestants"][0]["token"].as_str().unwrap());
        client.new_input(1);
        client.submit(1, "seven").is(200);
        anna.get("/submissions/3?lang=cs").has("`seven` není číslo");
    }
}

/// Its first row is from format 2 and has only English. The second has its parts.
#[test]
fn database_3_tells_each_row_in_the_languages_that_it_can() {
    let contest = Contest::plain();
    contest.folder.write("old.db", std::fs::read(repository("tests/formats/server-3.db")).unwrap());
    let reset = contest.run("contestant reset Anna --json --database sqlite://old.db").exits(0).json();
    let server = contest.serve("--database sqlite://old.db");
    let anna = server.browser(reset["contestants"][0]["token"].as_str().unwrap());
    anna.get("/submissions/1?lang=cs").has("Nečitelný výstup").has("line 1, column 1: `six` is not a number");
    anna.get("/submissions/2?lang=cs").has("řádek 1, sloupec 1: `seven` není číslo");
    anna.get("/submissions/2?lang=en").has("line 1, column 1: `seven` is not a number");
}
