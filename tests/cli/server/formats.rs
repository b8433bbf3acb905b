//! A database that the first release wrote must work in this one. The sample never changes.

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
    }
}
