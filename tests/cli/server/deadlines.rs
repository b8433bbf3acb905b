//! Publication, deadlines, extensions and expiry. No test waits for a moment to come: the dates are far
//! from now, and time passes by moving what the database holds.

use jiff::Timestamp;
use serde_json::json;

use super::answers;
use super::client::finish;
use super::contest::{Contest, tasks};

fn in_seconds(seconds: i64) -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second() + seconds).unwrap()
}

fn with_deadlines(deadline: Timestamp, late_deadline: Timestamp) -> String {
    tasks(&format!("deadline = {deadline}\nlate_deadline = {late_deadline}"), "")
}

#[test]
fn the_last_byte_decides_and_a_later_extension_still_counts() {
    let contest = Contest::with(&with_deadlines(in_seconds(-60), in_seconds(3600)));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.client(&token);
    let answer = answers::comet(&anna.new_input(1));
    let upload = anna.start_submitting(1, &format!("content-length: {}", answer.len()));
    let before_last_byte = Timestamp::now().as_microsecond();
    let late = finish(upload, answer).is(200).has("accepted: handed in late").json();
    assert_eq!((&late["points"], contest.points_of_first()), (&json!(1), json!(1)));
    assert_eq!(
        contest.sql(&format!("SELECT verdict FROM submissions WHERE received_at >= {before_last_byte}")),
        ["accepted"]
    );

    contest.run("contestant extend Anna --by 30m").exits(0).prints("spring by 30m");
    assert_eq!((&anna.status()["points"], contest.points_of_first()), (&json!(3), json!(3)));
    contest.run("contestant extend Anna --by 0").exits(0);
    assert_eq!(anna.status()["points"], 1);
}

#[test]
fn a_closed_task_opens_only_by_extension_or_for_practice() {
    const DAY: i64 = 86_400;
    let contest = Contest::with(&with_deadlines(in_seconds(-5 * DAY), in_seconds(-DAY)));
    let server = contest.serve("");
    let tokens = ["Anna", "Boris"].map(|name| contest.add(name));
    let [anna, boris] = tokens.each_ref().map(|token| server.client(token));
    assert!(contest.log().contains("every deadline has passed"));
    contest.run("contestant extend Anna --by '2 days' --series SPRING").exits(0).prints("spring by 2d");
    assert_eq!(anna.solve(1)["points"], 1);
    assert_eq!(anna.get("/api/tasks/list").json(), json!(["S-1"]));
    assert_eq!(boris.get("/api/tasks/list").json(), json!([]));
    boris.post("/api/tasks/generate?task=S-1&subtask=1", "").refuses(403, "not-submittable");
    boris.submit(1, "1").refuses(403, "not-submittable").has("closed at");
    drop(server);
    assert_eq!(contest.serve("--practice").client(&tokens[1]).solve(1)["points"], 3);
}

#[test]
fn a_late_output_does_not_displace_one_on_time() {
    let deadline = in_seconds(-60);
    let contest = Contest::with(&with_deadlines(deadline, in_seconds(3600)));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    server.client(&token).solve(1);
    contest.sql(&format!("UPDATE submissions SET received_at = {}", deadline.as_microsecond()));
    assert_eq!(server.client(&token).solve(1)["points"], 1);
    assert_eq!((&server.client(&token).status()["points"], contest.points_of_first()), (&json!(3), json!(3)));
}

#[test]
fn an_input_expires_unless_it_is_for_ever() {
    let contest = Contest::with(&tasks("", "input_validity = 1"));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.client(&token);
    let answer = answers::comet(&anna.new_input(1));
    contest.sql("UPDATE attempts SET valid_until = valid_until - 2000000");
    assert_eq!(anna.status()["subtasks"][0]["input_generated"], false);
    anna.submit(1, answer).refuses(409, "opendata-not-generated").has("run out");

    contest.folder.write("tasks.toml", tasks("", "input_validity = \"forever\""));
    let generated = contest.serve("").client(&token).post("/api/tasks/generate?task=S-1&subtask=1", "").json();
    assert_eq!(generated["input_valid_until"], "9999-12-31T23:59:59+00:00");
}

#[test]
fn an_unpublished_task_is_seen_by_organizers_alone() {
    let contest = Contest::with(&tasks(&format!("published = {}", in_seconds(3600)), ""));
    let server = contest.serve("--practice");
    let (annas, olgas) = (contest.add("Anna"), contest.add("--organizer Olga"));
    let (anna, olga) = (server.client(&annas), server.client(&olgas));
    assert_eq!(olga.solve(1)["points"], 3);
    server.browser(&olgas).get("/tasks/comet").is(200).has("Not published yet");

    for path in ["/api/tasks/list", "/api/tasks/list?set=cviciste", "/api/tasks/catalog?tasks=true"] {
        assert_eq!(anna.get(path).json(), json!([]));
    }
    anna.post("/api/tasks/generate?task=S-1&subtask=1", "").refuses(404, "no-task");
    anna.get("/api/tasks/status?task=komet").refuses(404, "no-task").lacks("comet");
    let browser = server.browser(&annas);
    browser.get("/tasks/S-1").is(404).lacks("comet");
    for path in ["/", "/scoreboard"] {
        browser.get(path).is(200).lacks("comet").lacks("Olga");
    }
}

#[test]
fn days_keep_the_clock_time_when_the_clocks_change_in_grade_and_on_the_server() {
    for (deadline, by, end) in [
        ("2030-10-23T18:00:00", "1 týden", "2030-10-30T18:00:00+01:00"),
        ("2030-10-26T18:00:00", "48h", "2030-10-28T17:00:00+01:00"),
        ("2030-03-30T18:00:00", "2 dny", "2030-04-01T18:00:00+02:00"),
    ] {
        let contest = Contest::with(&tasks(&format!("deadline = {deadline}"), ""));
        let token = contest.add("Anna");
        contest.run(&format!("contestant extend Anna --by '{by}'")).exits(0);
        assert_eq!(contest.serve("").client(&token).get("/api/tasks/catalog").json()[0]["deadline"], end);

        contest.folder.write("class/Anna/comet/01.out", answers::comet(&contest.run("input comet 1").stdout));
        for (delay, points) in [(0, 3), (1, 0)] {
            let time = Timestamp::from_second(end.parse::<Timestamp>().unwrap().as_second() + delay).unwrap();
            contest.folder.write("times.csv", format!("contestant,time,extension\nAnna,{time},{by}\n"));
            let graded = contest.run("grade class --times times.csv --json").exits(0).json();
            assert_eq!(graded["contestants"][0]["points"], points, "{by} {time}");
        }
    }
}
