//! What the pages and the API tell a pupil of time, progress and the next step.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::client::Client;
use super::contest::{Contest, deadlines, tasks};

fn time(value: &Value) -> Option<Timestamp> {
    Some(value.as_str()?.parse().unwrap())
}

#[test]
fn an_input_ends_at_the_close_and_follows_an_extension() {
    let (dates, [deadline, close]) = deadlines([1200, 1790]);
    let contest = Contest::with(&tasks(&dates, ""));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    anna.new_input(1);
    let ends = || ["input_valid_until", "full_points_until"].map(|field| time(&anna.status()["subtasks"][0][field]));
    assert_eq!(ends(), [Some(close), Some(deadline)]);
    browser.get("/tasks/comet").has("Time left: <strong>2").has("Full points end sooner: in ").has("earns 33.33 %");
    contest.run("contestant extend Anna --by 1d").exits(0);
    assert!(matches!(ends(), [Some(end), None] if end > close));
    browser.get("/tasks/comet").lacks("Full points end sooner");
}

#[test]
fn lateness_is_told_beforehand_and_only_where_it_earns_something() {
    let page = |seconds, share: &str| {
        let contest = Contest::with(&tasks(&deadlines(seconds).0, "").replace("\"1/3\"", share));
        let stranger = contest.serve("");
        ["/", "/tasks/comet"].map(|path| stranger.stranger().get(path).body)
    };
    assert!(page([600, 1200], "0.5").iter().all(|page| page.contains("for 50 % of the points")));
    assert!(page([600, 1200], "0").iter().all(|page| page.contains("Deadline") && !page.contains("Late")));
    assert!(page([-600, 1200], "0").iter().all(|page| page.contains("earns no points") && !page.contains("Late")));

    let contest = Contest::with(&tasks(&deadlines([-600, 1200]).0, ""));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    anna.fail(1);
    browser.get("/submissions/1").lacks("deadline");
    browser.get("/submissions").lacks(">late<");
    anna.solve(1);
    browser.get("/submissions/2").has("so it earns 33.33 % of the points");
}

#[test]
fn each_verdict_has_a_next_step_until_the_close() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    anna.new_input(1);
    anna.submit(1, "x");
    browser.get("/submissions/1").has("Mend the file");
    contest.sql("UPDATE attempts SET valid_until = 0");
    browser.get("/submissions/1").lacks("Mend the file").has("generate a new input");
    anna.solve(3);
    browser.get("/submissions/2").has("next input").has("/3/generate");
    anna.fail(3);
    browser.get("/submissions/3").has("To try again").has("/3/generate");
    anna.new_input(3);
    browser.get("/submissions/3").has("A newer input waits").lacks("/3/generate");
    anna.submit(3, "x");
    anna.solve(1);
    browser.get("/submissions/5").has("You have solved this subtask").has("#subtask-2");

    contest.folder.write("tasks.toml", tasks(&deadlines([-120, -60]).0, ""));
    let closed = contest.serve("");
    for path in ["/", "/tasks/comet", "/submissions/3", "/submissions/4"] {
        let page = browser.at(&closed.url).get(path).has("Submitting is closed");
        page.lacks("enerate").lacks("Mend the").lacks("Pick a task").lacks("Late outputs").lacks("one after another");
    }
    closed.stranger().get("/tasks/comet").lacks("Sign in to get an input");
}

#[test]
fn one_of_several_inputs_earns_no_points_on_any_page() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    let first = anna.solve(3);
    assert_eq!([&first["inputs_solved"], &first["inputs"]], [1, 2]);
    for path in ["/submissions", "/submissions/1", "/tasks/comet"] {
        browser.get(path).has("1 of 2 inputs solved").lacks("4\u{A0}/\u{A0}4");
    }
    anna.solve(3);
    browser.get("/submissions/1").has("1 of 2 inputs solved").has("0\u{A0}/\u{A0}4");
    browser.get("/submissions/2").has("2 of 2 inputs solved").has("4\u{A0}/\u{A0}4");
}

#[cfg(unix)]
#[test]
fn points_are_not_final_while_a_failed_upload_could_raise_them() {
    let contest = super::judge_errors::with_fragile_judge();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    anna.submit(1, anna.new_input(1) + "!").is(500);
    assert_eq!(anna.submit(1, "half").json()["not_final"], true);
    let subtask = &anna.status()["subtasks"][0];
    assert!(subtask["not_final"] == true && subtask["verdict"].as_str().unwrap().contains("not final"), "{subtask}");
    let pages = || ["/", "/tasks/echo", "/submissions/2"].map(|path| browser.get(path).body.contains("Not final"));
    assert_eq!(pages(), [true; 3]);
    anna.submit(1, anna.new_input(1)).has("accepted");
    assert_eq!((pages(), anna.status()["subtasks"][0].get("not_final")), ([false; 3], None));
}

#[test]
fn the_pages_have_the_contests_name_the_total_the_samples_and_help() {
    let contest = Contest::with(&format!("title = {{ en = '<Cup>', cs = 'Pohár' }}\n{}", tasks("", "")));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    server.stranger().get("/help").has("Help · &#60;Cup&#62;").has(&format!("--api-url {}/api/", server.url));
    server.stranger().get("/help?lang=cs").has("Nápověda · Pohár");
    browser.get("/tasks/comet").has("href=\"/tasks/comet/samples/sample-1.out\"");
    let [input, output] =
        ["in", "out"].map(|kind| server.stranger().get(&format!("/tasks/S-1/samples/sample-1.{kind}")));
    assert_eq!(super::answers::comet(&input.is(200).body), output.body);
    server.stranger().get("/tasks/comet/samples/sample-9.in").is(404);

    let size = anna.new_input(1).len();
    browser.get("/tasks/comet").has(&format!("comet-01_1.in, {size} B"));
    assert_eq!(contest.serve("").client(&token).status()["subtasks"][0]["input_size"], size);
    for subtask in [1, 2, 3] {
        anna.solve(subtask);
    }
    browser.get("/").has("<strong>5\u{A0}/\u{A0}9").has("Tasks solved: 0 of 1").lacks(">Solved<");
    anna.solve(3);
    browser.get("/").has("Tasks solved: 1 of 1").has(">Solved<");
}

#[test]
fn a_page_has_one_time_zone() {
    let other = "[[series]]\nid = 'other'\ndeadline = 2090-07-01T10:00:00Z\n\
                 [[task]]\nid = 'twin'\nbuiltin = 'comet'\nseries = 'other'\n\
                 subtask = [{ points = 1, params = { people = 10, max_year = 100 } }]";
    let contest = Contest::with(&format!("{other}\n{}", tasks("deadline = 2090-07-02T08:00:00", "")));
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    anna.solve(1);
    anna.post("/api/tasks/generate?task=twin&subtask=1", "").is(200);
    anna.post("/api/tasks/submit?task=twin&subtask=1", "x").is(200);
    browser.get("/").has("2090-07-01 12:00:00\u{A0}CEST").has("2090-07-02 08:00:00\u{A0}CEST");
    browser.get("/submissions").has("twin").lacks("UTC");
    browser.get("/tasks/twin").has("UTC").lacks("\u{A0}CE");
}

#[test]
fn signing_in_and_a_change_of_language_keep_the_place_but_never_leave_the_site() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let asked = server.stranger().get("/submissions?task=comet&lang=en").is(401);
    let link = asked.has("href=\"/submissions?task=comet&#38;lang=cs\"").attribute_after("class=\"button\" href=\"");
    let sign_in = |link: &str| {
        let form = server.stranger().get(link);
        let (visitor, action) = (server.stranger().with("cookie", &form.cookie()), form.attribute_after("action=\""));
        let refused = visitor.post(&action, format!("key={}&token=x", form.form_key())).is(401);
        let action = refused.has(&format!("href=\"{link}&#38;lang=cs")).attribute_after("action=\"");
        visitor.post(&action, format!("key={}&token={token}", form.form_key())).is(303).header("location").to_owned()
    };
    assert_eq!(sign_in(&link), "/submissions?task=comet");
    for next in ["//elsewhere.example", "/%5Celsewhere.example", "https://elsewhere.example", "/%09/x", "/%0D%0Ax"] {
        assert_eq!(sign_in(&format!("/sign-in?next={next}")), "/");
    }
    server.stranger().get("//elsewhere.example").lacks("href=\"//");
    server.stranger().post("/tasks/comet/1/generate", "").is(401).has("href=\"/tasks/comet?lang=cs\"");
}

#[test]
fn two_contests_on_one_host_keep_their_own_sessions() {
    let contests = [Contest::plain(), Contest::plain()];
    let servers = contests.each_ref().map(|contest| contest.serve(""));
    let cookies = [(0, "Anna"), (1, "Boris")].map(|(index, name)| {
        let head = servers[index].browser(&contests[index].add(name)).head();
        head.lines().next().unwrap().strip_prefix("cookie: ").unwrap().to_owned()
    });
    let [(first_name, _), (second_name, _)] = cookies.each_ref().map(|cookie| cookie.split_once('=').unwrap());
    assert_ne!(first_name, second_name);
    let with = |index: usize, cookie| Client::new(&servers[index].url, ("cookie", cookie)).get("/submissions");
    with(0, cookies.join("; ")).has("Anna");
    with(1, cookies.join("; ")).has("Boris");
}

#[test]
fn the_catalog_has_whole_points_a_year_and_disabled_tasks() {
    let closed =
        format!("[[series]]\nid = '33-Z1'\n{}\n[[task]]\nid = 'essay'\nseries = '33-Z1'\n", deadlines([-9, -9]).0);
    let open = tasks("", "").replace("S-1", "34-Z4-1").replace("points = 3", "points = 3.25");
    let contest = Contest::with(&format!("{open}{closed}manual = true\nsubtask = [{{ points = 2 }}]"));
    let server = contest.serve("");
    let of_year = |year| server.stranger().get(&format!("/api/tasks/catalog?tasks=true&year={year}"));
    let comet = json!({ "id": "34-Z4-1", "name": "The comet", "type": "open-data", "points": 9, "max_points": 9.25 });
    let [new, old] = ["34", "33"].map(|year| of_year(year).json());
    assert_eq!((&new[0]["tasks"], new.get(1)), (&json!([comet]), None));
    assert_eq!((&old[0]["tasks"][0]["enabled"], old.get(1)), (&json!(false), None));
    assert_eq!(of_year("3").json(), json!([]));
    of_year("last").refuses(400, "bad-params");
}
