//! The KSP API.

use serde_json::{Value, json};

use super::answers;
use super::client::finish;
use super::contest::{Contest, tasks};

#[test]
fn a_round_has_the_shapes_that_the_official_client_reads() {
    let contest = Contest::with(&tasks("published = 2022-03-01T00:00:00\ndeadline = 2036-07-01T08:00:00", ""));
    let server = contest.serve("");
    let (anna, stranger) = (server.client(&contest.add("Anna")), server.stranger());

    let list = stranger.get("/api/tasks/list").is(200);
    assert_eq!((list.header("content-type"), list.json()), ("application/json", json!(["S-1"])));
    let task = json!({ "id": "S-1", "name": "The comet", "type": "open-data", "points": 9 });
    let (published, deadline) = ("2022-03-01T00:00:00+01:00", "2036-07-01T08:00:00+02:00");
    let series = json!({ "id": "spring", "tasks_published": published, "deadline": deadline, "tasks": [task] });
    assert_eq!(stranger.get("/api/tasks/catalog?tasks=true").json(), json!([series]));
    assert_eq!(stranger.get("/api/tasks/catalog").json()[0].get("tasks"), None);
    let untouched = json!({ "id": "1", "points": 0, "max_points": 3, "input_generated": false, "verdict": "missing" });
    assert_eq!(anna.status()["subtasks"][0], untouched);

    let generated = anna.post("/api/tasks/generate?task=s-1&subtask=1", "").is(200).json();
    assert_eq!((&generated["input_generated"], &anna.status()["subtasks"][0]), (&json!(true), &generated));
    let valid_until: jiff::Timestamp = generated["input_valid_until"].as_str().unwrap().parse().unwrap();
    assert!((3300..=3600).contains(&jiff::Timestamp::now().duration_until(valid_until).as_secs()));
    let input = anna.get("/api/tasks/input?task=comet&subtask=1").is(200).body;
    let link = generated["download_url"].as_str().unwrap().strip_prefix(&server.url).unwrap();
    assert_eq!(stranger.get(link).is(200).body, input);

    let judged = anna.submit(1, answers::comet(&input)).is(200).json();
    assert_eq!((&judged["verdict"], &judged["points"]), (&json!("accepted"), &json!(3)));
    assert_eq!((&judged["input_generated"], judged.get("input_valid_until")), (&json!(false), None));
    let status = anna.status();
    assert_eq!((&status["points"], &status["max_points"], &status["subtasks"][0]), (&json!(3), &json!(9), &judged));
}

#[test]
fn each_mistake_in_a_call_has_its_code() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    for client in [server.stranger(), server.client("guess")] {
        let refused = client.get("/api/tasks/status?task=S-1").refuses(401, "unauthorized");
        assert_eq!(refused.header("content-type"), "application/json");
    }
    anna.get("/api/tasks/status").refuses(400, "bad-params").has("`task`");
    anna.get("/api/tasks/status?task=komet").refuses(404, "no-task").has("Did you mean `comet`?");
    anna.get("/api/tasks/status?task=%00%FF'").refuses(404, "no-task");
    anna.get("/api/tasks/status?task=cviciste/S-1").refuses(404, "no-task");
    for subtask in ["0", "4", "x", "99999999999999999999"] {
        anna.get(&format!("/api/tasks/input?task=S-1&subtask={subtask}")).refuses(404, "no-subtask").has("1, 2, 3");
    }
    anna.get("/api/tasks/input?task=S-1&subtask=1&generate=perhaps").refuses(400, "bad-params");
    anna.get("/api/tasks/input?task=S-1&subtask=1").refuses(409, "opendata-not-generated");
    anna.submit(1, vec![b'1'; 8 << 20]).refuses(409, "opendata-not-generated");
    anna.get("/api/tasks/list?set=other").refuses(404, "no-set");
    anna.get("/api/tasks/submit?task=S-1&subtask=1").refuses(405, "bad-params");
    anna.get("/api/tasks/nothing").refuses(404, "bad-params");
}

#[test]
fn a_verdict_uses_the_input_up_and_the_best_counts() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    let right = answers::comet(&anna.new_input(2));
    let wrong = format!("{}\n", right.trim().parse::<u32>().unwrap() + 1);
    for unreadable in [String::new(), format!("{wrong} extra")] {
        assert_eq!(anna.submit(2, unreadable).is(200).has("\"malformed: ").json()["input_generated"], true);
    }
    let verdict = anna.submit(2, &wrong).is(200).json()["verdict"].to_string();
    assert!(verdict.starts_with("\"wrong: ") && !verdict.contains(right.trim()), "{verdict}");
    anna.submit(2, &right).refuses(409, "opendata-not-generated").has("judged already");

    let as_powershell_saves =
        |text: String| Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    anna.submit(2, as_powershell_saves(answers::comet(&anna.new_input(2)))).is(200).has("\"accepted\"");
    anna.new_input(2);
    assert_eq!(anna.submit(2, "50000").json()["points"], 0);
    assert_eq!((&anna.status()["subtasks"][1]["verdict"], contest.points_of_first()), (&json!("accepted"), json!(2)));
    assert_eq!(contest.verdicts(), ["malformed", "malformed", "wrong", "accepted", "wrong"]);
}

#[test]
fn inputs_are_personal_and_a_link_serves_only_its_own() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let [anna, boris] = ["Anna", "Boris"].map(|name| server.client(&contest.add(name)));
    let inputs = [anna.new_input(1), anna.new_input(1), boris.new_input(1)];
    assert!(inputs[0] != inputs[1] && inputs[1] != inputs[2] && inputs[0] != inputs[2]);

    let link_of = |status: Value| status["subtasks"][0]["download_url"].as_str().unwrap().replace(&server.url, "");
    let (stranger, annas, boriss) = (server.stranger(), link_of(anna.status()), link_of(boris.status()));
    assert_eq!(stranger.get(&boriss).body, inputs[2]);
    let crossed = format!("{}-{}", annas.split_once('-').unwrap().0, boriss.split_once('-').unwrap().1);
    boris.get(&crossed).is(404);
    anna.new_input(1);
    stranger.get(&annas).is(409);
    contest.run("contestant reset Boris").exits(0);
    stranger.get(&boriss).is(404);
    let proxied = anna.with("x-forwarded-proto", "https").status();
    assert!(proxied["subtasks"][0]["download_url"].as_str().unwrap().starts_with("https://127.0.0.1:"));
}

#[test]
fn an_upload_stays_tied_to_the_input_that_it_began_with() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    let answer = answers::comet(&anna.new_input(2));
    let upload = anna.start_submitting(2, &format!("content-length: {}", answer.len()));
    let newer = anna.new_input(2);
    finish(upload, answer).is(200).has("\"accepted\"");
    anna.submit(2, answers::comet(&newer)).is(200).has("\"accepted\"");
}

#[test]
fn a_subtask_with_two_inputs_needs_both() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    let first = anna.solve(3);
    assert_eq!((&first["verdict"], &first["points"]), (&json!("accepted: input 1 of 2; generate the next"), &json!(0)));
    anna.submit(3, super::client::wrong_comet(&anna.new_input(3))).has("\"wrong: ").has("input 2 of 2");
    assert_eq!(contest.points_of_first(), 0);
    let second = anna.solve(3);
    assert_eq!((&second["verdict"], &second["points"]), (&json!("accepted: input 2 of 2"), &json!(4)));
    assert_eq!((&anna.status()["subtasks"][2]["verdict"], contest.points_of_first()), (&json!("accepted"), json!(4)));
}

#[test]
fn the_built_in_tasks_are_a_practice_site_unless_named() {
    let contest = Contest::built_in();
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    assert!(server.is_practice);
    anna.get("/").has("This is a practice site");
    assert_eq!(anna.get("/api/tasks/list").json()[0], "34-Z4-1");
    assert_eq!(anna.get("/api/tasks/list?set=cviciste").json()[0], "cviciste/34-Z4-1");
    for (name, id) in
        [("34-Z4-1", "comet"), ("cviciste/34-Z4-2", "planes"), ("guards", "guards"), ("34-z4-4", "stones")]
    {
        let input = anna.post(&format!("/api/tasks/input?task={name}&subtask=2&generate=true"), "").is(200).body;
        let output = contest.folder.run_with_input(&format!("solve {id}"), input.as_bytes()).exits(0).stdout;
        assert_eq!(anna.post(&format!("/api/tasks/submit?task={name}&subtask=2"), output).json()["points"], 2);
    }
    let results = contest.run("results --json").exits(0).says("practice site").json();
    assert_eq!([&results["contestants"][0]["points"], &results["contestants"][0]["max_points"]], [8, 44]);

    contest.folder.write("tasks.toml", include_str!("../../../tasks.toml"));
    assert!(contest.serve("").is_practice);
    assert!(!contest.serve("--tasks tasks.toml").is_practice);
}
