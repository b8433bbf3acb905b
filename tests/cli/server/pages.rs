//! The pages, as a browser without scripts uses them.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::answers;
use super::contest::{Contest, tasks};

#[test]
fn a_contestant_gets_from_the_statement_to_the_scoreboard() {
    let contest = Contest::plain();
    let server = contest.serve("");
    server.stranger().get("/").is(200).has("href=\"/tasks/comet\"").lacks("practice site");
    server.stranger().get("/tasks/comet").is(200).has("<h2>Sample</h2>").has("Sign in").lacks("solution works");
    let anna = server.browser(&contest.add("Anna"));
    let key = anna.get("/tasks/comet").form_key();
    let generated = anna.post("/tasks/comet/1/generate", format!("key={key}")).is(303);
    assert_eq!(generated.header("location"), "/tasks/comet#subtask-1");
    let query = anna.get("/tasks/comet").has("Time left").attribute_after("action=\"/tasks/comet/1/submit");
    let input = anna.get(&format!("/tasks/comet/1/input{query}")).is(200);
    assert_eq!(input.header("content-disposition"), "attachment; filename=\"comet-01_1.in\"");

    let (action, answer) = (format!("/tasks/comet/1/submit{query}"), answers::comet(&input.body));
    anna.upload(&action, &[("key", &key), ("text", " \r\n")]).is(400).has("You have not chosen a file");
    anna.upload(&action, &[("key", &key), ("file", "1"), ("text", "2")]).is(400).has("but not both");
    let pasted = anna.upload(&action, &[("key", &key), ("text", "seven")]).is(303);
    anna.get(pasted.header("location")).has("Unreadable").has("`seven` is not a number");
    let uploaded = anna.upload(&action, &[("key", &key), ("file", &answer), ("text", "")]).is(303);
    let verdict = uploaded.header("location");
    anna.get(verdict).has("Accepted").has("3\u{A0}/\u{A0}3");
    assert_eq!(anna.get(&format!("{verdict}/input")).body, input.body);
    anna.get("/submissions").has("Unreadable").has("Accepted");
    anna.get("/").has("3\u{A0}/\u{A0}9");
    contest.publish_scoreboard();
    server.stranger().get("/scoreboard").has("Anna").has("<strong>3</strong>");

    anna.post("/tasks/comet/1/generate", format!("key={key}")).is(303);
    anna.upload(&action, &[("key", &key), ("text", "10")]).is(409).has("a newer input");
    anna.post("/sign-out", format!("key={key}")).is(303);
    anna.get("/submissions").is(401).has("Sign in first");
}

#[test]
fn the_language_follows_the_browser_until_one_is_chosen() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let czech = server.stranger().with("accept-language", "de, cs-CZ;q=0.9, en;q=0.8");
    czech.get("/tasks/comet").has("<html lang=\"cs\">").has("Kometa").has("Ukázka");
    czech.get("/nothing").is(404).has("Na této adrese nic není.");
    let chosen = czech.get("/?lang=en").has("The comet").cookie();
    czech.with("cookie", &chosen).get("/scoreboard").has("<html lang=\"en\">");
}

#[test]
fn a_stored_verdict_is_in_its_readers_language() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (english, czech) = ("`seven` is not a number", "řádek 1, sloupec 1: `seven` není číslo; má tu být počet lidí");
    let client = server.client(&token).with("accept-language", "cs");
    client.new_input(1);
    client.submit(1, "seven").has(english);
    let anna = server.browser(&token);
    anna.get("/submissions/1").has(english);
    anna.with("accept-language", "cs").get("/submissions/1").has(czech);

    client.get("/api/tasks/status?task=S-1&lang=cs").has(&format!("malformed: {czech}")).has("Kometa");
    client.get("/api/tasks/status?task=none").has("There is no task").refuses(404, "no-task");
    client.get("/api/tasks/status?task=none&lang=cs").has("Úloha `none` neexistuje").refuses(404, "no-task");
}

#[test]
fn a_form_from_another_site_changes_nothing() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, boris) = (server.browser(&token), server.browser(&contest.add("Boris")));
    let (key, foreign_key) = (anna.get("/").form_key(), boris.get("/").form_key());
    let input = server.client(&token).new_input(1);
    for (browser, key) in [
        (anna.clone(), ""),
        (anna.clone(), &foreign_key),
        (anna.with("sec-fetch-site", "same-site"), &key),
        (anna.with("origin", "https://elsewhere.example"), &key),
    ] {
        for path in ["/tasks/comet/1/generate", "/sign-out", "/sign-in"] {
            browser.post(path, format!("key={key}&token={token}")).is(403);
        }
        browser.upload("/tasks/comet/1/submit", &[("key", key), ("text", "10")]).is(403);
    }
    server
        .stranger()
        .post("/sign-in", format!("key={}&token={token}", server.stranger().get("/sign-in").form_key()))
        .is(403);
    anna.post("/api/tasks/generate?task=S-1&subtask=1", "").refuses(401, "unauthorized");
    assert_eq!(anna.get("/tasks/comet/1/input").is(200).body, input);
    anna.with("origin", &server.url).post("/sign-out", format!("key={key}")).is(303);
}

#[test]
fn only_the_owner_and_organizers_see_a_submission() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let [boris, olga] = ["Boris", "--organizer Olga"].map(|who| server.browser(&contest.add(who)));
    server.client(&token).solve(1);
    for path in ["/submissions/1", "/submissions/1/input", "/submissions/1/output"] {
        server.stranger().get(path).is(401);
        boris.get(path).is(404);
        olga.get(path).is(200);
    }
    boris.get("/submissions?contestant=Anna").is(200).lacks("Accepted");
    for path in ["/admin", "/admin/errors", "/admin/results.csv", "/admin/results.xlsx"] {
        server.stranger().get(path).is(401);
        boris.get(path).is(403);
    }
    olga.get("/admin?contestant=Anna&task=comet").has("Accepted");
    for query in ["contestant=Boris", "contestant=Nobody", "task=%00'", "before=1"] {
        olga.get(&format!("/admin?{query}")).is(200).lacks("Accepted");
    }
    assert_eq!(
        olga.get("/admin/results.csv").body,
        contest.run("results --csv -").exits(0).prints("1,Anna,3,9").stdout
    );
    let mut workbook = Xlsx::new(Cursor::new(olga.get("/admin/results.xlsx").is(200).bytes)).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    assert_eq!(sheet[1][1..4], [Data::String("Anna".into()), Data::Float(3.0), Data::Float(9.0)]);
}

#[test]
fn a_long_history_goes_on_in_older_pages() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    anna.new_input(1);
    for _ in 0..102 {
        anna.submit(1, "x").is(200);
    }
    browser.get("/submissions").has("/submissions/3\"").lacks("/submissions/2\"").has("href=\"?before=3\"");
    browser.get("/submissions?before=3").has("/submissions/2\"").has("/submissions/1\"").lacks("Older");
}

#[test]
fn names_titles_and_outputs_stay_text() {
    let contest = Contest::with(&tasks("", "").replace("The comet", "<i>comet"));
    let (server, token) = (contest.serve(""), contest.add("--organizer '\"><i>Olga'"));
    contest.add("'=1+1<i>'");
    let (olga, browser) = (server.client(&token), server.browser(&token));
    olga.new_input(1);
    olga.submit(1, "<i>").is(200);
    for path in
        ["/", "/tasks/comet", "/tasks/%3Ci%3E", "/submissions/1", "/scoreboard", "/admin?contestant=%22%3E%3Ci%3E"]
    {
        let page = browser.get(path).lacks("<i>").has("&#60;i&#62;");
        assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
    }
    let output = browser.get("/submissions/1/output").has("<i>");
    assert_eq!(
        [output.header("content-type"), output.header("x-content-type-options")],
        ["text/plain; charset=utf-8", "nosniff"]
    );
    browser.get("/admin/results.csv").has(",'=1+1<i>,");
}

#[test]
fn tokens_and_cookies_are_neither_stored_nor_logged_and_a_reset_ends_both() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let form = server.stranger().with("x-forwarded-proto", "https").get("/sign-in");
    assert!(form.header("set-cookie").ends_with("; HttpOnly; SameSite=Lax; Secure"));
    let visitor = server.stranger().with("cookie", &form.cookie());
    visitor.post("/sign-in", format!("key={}&token={token}0", form.form_key())).is(401).has("not valid").lacks(&token);
    let cookie = visitor.post("/sign-in", format!("key={}&token=+{token}", form.form_key())).is(303).cookie();
    visitor.get("/submissions").is(401);
    let anna = server.stranger().with("cookie", &cookie);
    anna.get("/submissions").is(200);

    let stored = contest.sql("SELECT token_hash FROM people UNION SELECT cookie_hash FROM sessions").concat();
    for secret in [&token, cookie.split_once('=').unwrap().1] {
        assert!(secret.len() == 32 && !stored.contains(secret) && !contest.log().contains(secret));
    }
    let reset = contest.run("contestant reset Anna").exits(0).stdout;
    anna.get("/submissions").is(401);
    server.client(&token).get("/api/tasks/status?task=S-1").is(401);
    server.client(reset.trim().strip_prefix("Anna,").unwrap()).status();
}
