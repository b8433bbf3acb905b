//! The wait and the cap on attempts, repeated uploads, and outputs that are meant for another input.

use std::thread;

use jiff::Timestamp;

use super::answers;
use super::client::{finish, wrong_comet};
use super::contest::{Contest, deadlines, tasks};

const GENERATE: &str = "/api/tasks/generate?task=S-1&subtask=1";

#[test]
fn after_three_wrong_outputs_the_wait_doubles() {
    let contest = Contest::with(&tasks("", "first_wait = '1 hour'"));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.client(&token);
    anna.new_input(1);
    for _ in 0..5 {
        anna.submit(1, "x").has("malformed");
    }
    assert_eq!(anna.submit(1, wrong_comet(&anna.get("/api/tasks/input?task=S-1&subtask=1").body)).json()["points"], 0);
    assert_eq!(anna.fail(1).get("wait_until"), None);
    for hours in [1, 2, 4] {
        let failed = anna.fail(1);
        let [sent, end] =
            ["submitted_on", "wait_until"].map(|field| failed[field].as_str().unwrap().parse::<Timestamp>());
        assert_eq!(sent.unwrap().duration_until(end.unwrap()).as_secs(), hours * 3600);
        contest.pass_time(hours * 3600 - 600);
        let refused = anna.post(GENERATE, "").refuses(429, "submit-failed").has("you have to wait");
        assert!((400..=600).contains(&refused.header("retry-after").parse::<u32>().unwrap()));
        anna.post("/api/tasks/input?task=S-1&subtask=1&generate=true&lang=cs", "").is(429).has("musíš počkat");
        server.browser(&token).get("/tasks/comet").has("You can generate the next input in");
        anna.solve(3);
        contest.pass_time(600);
    }
    assert_eq!(anna.solve(1)["points"], 3);
}

#[test]
fn the_wait_is_a_minute_unless_it_is_switched_off_or_for_practice_or_for_an_organizer() {
    for (top, flags, who, is_free) in [
        ("", "", "Anna", false),
        ("first_wait = 0", "", "Anna", true),
        ("free_attempts = 4", "", "Anna", true),
        ("max_attempts = 1", "--practice", "Anna", true),
        ("max_attempts = 1", "", "Olga --organizer", true),
    ] {
        let contest = Contest::with(&format!("{top}\n{}", tasks("", "")));
        let server = contest.serve(flags);
        let client = server.client(&contest.add(who));
        let [.., third] = [(); 3].map(|()| client.fail(1));
        let time = |field: &str| Some(third.get(field)?.as_str()?.parse::<Timestamp>().unwrap().as_second());
        assert_eq!(time("wait_until"), time("submitted_on").filter(|_| !is_free).map(|sent| sent + 60), "{top}");
        if is_free {
            client.solve(1);
        }
    }
}

#[test]
fn a_wait_that_begins_with_an_input_open_is_told_and_spares_one_from_an_old_database() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    server.client(&token).fail(1);
    let answer = answers::comet(&server.client(&token).new_input(1));
    contest.folder.write("tasks.toml", tasks("", "free_attempts = 1\nfirst_wait = '1 hour'"));
    let server = contest.serve("");
    server.browser(&token).get("/tasks/comet").has("You can submit again in");
    server.client(&token).submit(1, &answer).is(429);
    contest.sql("UPDATE attempts SET input_count = 0");
    server.browser(&token).get("/tasks/comet").has("You can generate the next input in");
    server.client(&token).submit(1, &answer).is(200).has("\"accepted");
}

#[test]
fn a_wait_says_when_it_outlasts_the_deadline_or_the_close() {
    let contest = Contest::with(&tasks(&deadlines([1200, 7200]).0, "free_attempts = 1\nfirst_wait = '3 hours'"));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    server.client(&token).fail(1);
    let page = || server.browser(&token).get("/submissions/1");
    page().has("submitting closes before the wait ends");
    contest.run("contestant extend Anna --by 2h").exits(0);
    page().has("after the deadline for full points");
    contest.run("contestant extend Anna --by 1d").exits(0);
    page().has("You can generate the next input in");
}

#[test]
fn a_cap_counts_only_failed_attempts_and_a_task_may_lift_it() {
    let contest = Contest::with(&format!("max_attempts = 2\n{}", tasks("", "")));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.client(&token);
    assert_eq!([&anna.fail(1)["attempts_left"], &anna.solve(1)["attempts_left"]], [1, 1]);
    server.browser(&token).get("/tasks/comet").has("Attempts left: <strong>1");
    assert_eq!(anna.fail(1)["attempts_left"], 0);
    anna.post(GENERATE, "").refuses(403, "not-submittable").has("no attempts left");
    server.browser(&token).get("/submissions/1").lacks("Generate an input");
    server.browser(&token).get("/tasks/comet").has("no attempts left").lacks("/1/generate").has("/3/generate");
    assert_eq!(anna.status()["points"], 3);

    contest.folder.write("tasks.toml", format!("max_attempts = 2\n{}", tasks("", "max_attempts = 'unlimited'")));
    assert_eq!(contest.serve("").client(&token).solve(1).get("attempts_left"), None);
}

/// Each upload is tied to an input of its own before any is judged, and two servers judge them at once.
#[test]
fn uploads_held_open_on_two_servers_get_no_more_guesses() {
    for (keys, judged, refusal) in [("first_wait = '1 hour'", 3, 429), ("first_wait = 0\nmax_attempts = 2", 2, 403)] {
        let contest = Contest::with(&tasks("", keys));
        let (servers, token) = ([contest.serve(""), contest.serve("")], contest.add("Anna"));
        let uploads = Vec::from_iter(servers.iter().cycle().take(10).map(|server| {
            server.client(&token).new_input(2);
            server.client(&token).start_submitting(2, "content-length: 5")
        }));
        let statuses = thread::scope(|scope| {
            let threads =
                Vec::from_iter(uploads.into_iter().map(|upload| scope.spawn(|| finish(upload, "50000").status)));
            Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap()))
        });
        assert_eq!(statuses.iter().filter(|&&status| status == refusal).count(), 10 - judged, "{statuses:?}");
        assert_eq!(contest.verdicts(), vec!["wrong"; judged]);
    }
}

#[cfg(unix)]
#[test]
fn a_judge_error_is_no_wrong_output_but_a_partial_one_is() {
    let contest = super::judge_errors::with_fragile_judge();
    contest.folder.write("tasks.toml", format!("max_attempts = 2\n{}", contest.folder.read("tasks.toml")));
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    for _ in 0..4 {
        anna.new_input(1);
        anna.submit(1, "!").is(500);
    }
    assert_eq!(anna.submit(1, "half").json()["attempts_left"], 1);
}

#[test]
fn the_same_output_again_gets_the_same_verdict_even_in_a_wait_or_after_the_close() {
    let contest = Contest::with(&tasks("", "free_attempts = 1\nfirst_wait = '1 hour'"));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.client(&token);
    let input = anna.new_input(1);
    let wrong = wrong_comet(&input);
    anna.submit(1, "seven").has("malformed");
    assert_eq!(anna.submit(1, &wrong).is(200).json(), anna.submit(1, &wrong).is(200).json());
    for other in [&answers::comet(&input), "seven"] {
        anna.submit(1, other).refuses(409, "opendata-not-generated");
    }

    contest.folder.write("tasks.toml", tasks(&deadlines([-120, -60]).0, ""));
    let server = contest.serve("");
    let browser = server.browser(&token);
    let (action, key) = ("/tasks/comet/1/submit?input=1", browser.get("/").form_key());
    assert_eq!(browser.upload(action, &[("key", &key), ("text", &wrong)]).is(303).header("location"), "/submissions/2");
    browser.upload(action, &[("key", &key), ("text", "other")]).is(403).has("closed at");
    let boris = server.browser(&contest.add("Boris"));
    boris.upload(action, &[("key", &boris.get("/").form_key()), ("text", &wrong)]).is(403);
    assert_eq!(contest.verdicts(), ["malformed", "wrong"]);
}

#[cfg(unix)]
#[test]
fn the_answer_to_an_earlier_input_costs_nothing_three_times() {
    let contest = super::external::contest();
    let server = contest.serve("");
    let anna = server.client(&contest.add("Anna"));
    let answered = anna.new_input(1);
    anna.submit(1, "other").has("wrong");
    let [thrown, also_thrown, current] = [(); 3].map(|()| anna.new_input(1));
    for (output, name) in [(&answered, 1), (&thrown, 2), (&also_thrown, 3), (&also_thrown, 3)] {
        let refused = anna.submit(1, output).refuses(409, "submit-failed");
        refused.has(&format!("earlier input `echo-01_{name}.in`")).has("now `echo-01_4.in`");
    }
    assert_eq!(anna.get("/api/tasks/input?task=S-1&subtask=1").is(200).body, current);
    assert_eq!(contest.verdicts(), ["wrong"]);
    anna.new_input(1);
    anna.submit(1, current).is(200).has("\"wrong: ");
}
