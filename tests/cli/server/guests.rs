//! A practice site: its guests, and what it reveals once an input is used up.

use super::answers;
use super::client::{Client, Reply, wrong_comet};
use super::contest::{Contest, Server};

/// Asks for an input of subtask 1 without a token.
fn come(server: &Server, task: &str) -> Reply {
    come_as(&server.stranger(), task)
}

fn come_as(stranger: &Client, task: &str) -> Reply {
    let page = stranger.get(&format!("/tasks/{task}")).has("Generate an input as a guest");
    let visitor = stranger.with("cookie", &page.cookie());
    visitor.post(&format!("/tasks/{task}/1/generate?guest=true"), format!("key={}", page.form_key()))
}

fn guest(server: &Server, task: &str) -> Client {
    let guest = server.stranger().with("cookie", &come(server, task).is(303).cookie());
    guest.get(&format!("/tasks/{task}/1/input")).is(200);
    guest
}

fn send(browser: &Client, task: &str, output: &str) -> Reply {
    browser.upload(&format!("/tasks/{task}/1/submit"), &[("key", &browser.get("/").form_key()), ("file", output)])
}

fn generate(browser: &Client) -> Reply {
    browser.post("/tasks/comet/1/generate", format!("key={}", browser.get("/").form_key()))
}

#[test]
fn a_guest_earns_points_that_are_in_no_results() {
    let contest = Contest::plain();
    let server = contest.serve("--practice");
    let olga = server.browser(&contest.add("--organizer Olga"));
    let [first, second] = [(); 2].map(|()| guest(&server, "comet"));
    send(&first, "comet", &answers::comet(&first.get("/tasks/comet/1/input").body)).is(303);
    first.get("/").has("<strong>3\u{A0}/\u{A0}9").has("not on the scoreboard");
    second.get("/submissions/1").is(404);
    second.get("/admin").is(403);
    second.get("/scoreboard").is(403);
    for path in ["/scoreboard", "/admin", "/admin/results.csv"] {
        olga.get(path).is(200).lacks("guest-").lacks("Guest").lacks("/submissions/1");
    }
    for command in ["results", "contestant list", "rejudge comet"] {
        assert!(!contest.run(command).exits(0).stdout.contains("guest"));
    }

    let for_real = contest.serve("");
    first.at(&for_real.url).get("/submissions").is(401);
    for_real.stranger().get("/tasks/comet").lacks("guest");
    let form = for_real.stranger().get("/sign-in");
    let visitor = for_real.stranger().with("cookie", &form.cookie());
    visitor.post("/tasks/comet/1/generate?guest=true", format!("key={}", form.form_key())).is(401);
}

#[test]
fn a_full_site_gives_only_an_idle_guests_place_away() {
    let contest = Contest::plain();
    let server = contest.serve("--practice");
    server.stranger().post("/tasks/comet/1/generate?guest=true", "key=").is(403);
    let first = guest(&server, "comet");
    send(&first, "comet", "x").is(303);
    let others = Vec::from_iter((1..250).map(|number| format!("('{number}', 0, '{number}', 4000000000000000)")));
    contest
        .sql(&format!("INSERT INTO people (name, is_organizer, token_hash, guest_since) VALUES {}", others.join(",")));
    come(&server, "comet").is(503).has("no room for another guest");
    first.get("/submissions/1").is(200);

    contest.sql("UPDATE attempts SET created_at = created_at - 3601000000");
    guest(&server, "comet").get("/tasks/comet/1/input").is(200);
    first.get("/submissions").is(401);
    let count = |table| contest.sql(&format!("SELECT CAST(COUNT(*) AS TEXT) FROM {table}")).concat();
    assert_eq!(["people", "attempts", "submissions", "uploads"].map(count), ["250", "1", "0", "0"]);
}

#[test]
fn a_guests_uploads_and_inputs_are_bounded() {
    let contest = Contest::plain();
    let server = contest.serve("--practice");
    let guest = guest(&server, "comet");
    contest.sql("UPDATE people SET stored_bytes = 16 * 1024 * 1024 - 1");
    send(&guest, "comet", "seven").is(413).has("room kept for one guest");
    assert!(contest.verdicts().is_empty());
    contest.sql(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 498)
         INSERT INTO attempts (person, task, subtask, part, nonce, input_hash, created_at)
         SELECT person, task, subtask, part, i, '', created_at FROM attempts, n",
    );
    contest.sql("UPDATE attempts SET is_used = 1");
    generate(&guest).is(303);
    contest.sql("UPDATE attempts SET is_used = 1");
    generate(&guest).is(413);
}

#[test]
fn the_right_answer_is_shown_only_for_practice_and_once_the_input_is_used_up() {
    for flags in ["--practice", ""] {
        let contest = Contest::plain();
        let (server, token) = (contest.serve(flags), contest.add("Anna"));
        let (anna, browser) = (server.client(&token), server.browser(&token));
        let input = anna.new_input(1);
        anna.submit(1, "x");
        browser.get("/submissions/1").lacks("A closer look");
        browser.get("/submissions/1/answer").is(404);
        anna.submit(1, wrong_comet(&input)).has("wrong");
        let (page, answer) = (browser.get("/submissions/2"), browser.get("/submissions/2/answer"));
        if flags.is_empty() {
            page.lacks("A closer look").lacks("expected");
            answer.is(404);
        } else {
            page.has(&format!("expected {}", answers::comet(&input).trim())).lacks("<iframe");
            assert_eq!(answer.is(200).body, answers::comet(&input));
        }
        browser.get("/submissions/2/board").is(404);
    }
}

#[test]
fn a_likely_mistake_is_named() {
    let contest =
        Contest::with("[[task]]\nid = 'comet'\nsubtask = [{ points = 1, params = { people = 2000, max_year = 100 } }]");
    let server = contest.serve("--practice");
    let guest = guest(&server, "comet");
    let input = guest.get("/tasks/comet/1/input").body;
    let those_who_saw_it = 2000 - answers::comet(&input).trim().parse::<u32>().unwrap();
    send(&guest, "comet", &those_who_saw_it.to_string()).is(303);
    // With exactly half of them, the mistake gives the right answer.
    guest.get("/submissions/1").has(if those_who_saw_it == 1000 { "Accepted" } else { "what you would get if" });
}

#[cfg(unix)]
#[test]
fn practice_reveals_neither_a_judges_note_nor_a_fixed_answer() {
    let contest = super::external::contest();
    let (server, token) = (contest.serve("--practice"), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    let [input, _] = [1, 2].map(|subtask| (anna.new_input(subtask), anna.submit(subtask, "other").has("wrong")).0);
    browser.get("/submissions/1").has(&input).lacks("for organizers");
    browser.get("/submissions/2").lacks("A closer look").lacks("same\n");
    browser.get("/submissions/2/answer").is(404);
}

#[test]
fn one_address_has_room_for_classes_but_not_for_all_and_only_a_named_proxy_tells_addresses() {
    let contest = Contest::plain();
    let (direct, proxied) =
        (contest.serve("--practice"), contest.serve("--practice --trusted-proxy 127.0.0.1,192.0.2.9"));
    let from = |server: &Server, addresses| come_as(&server.stranger().with("x-forwarded-for", addresses), "comet");
    let fill = |id| {
        contest.sql(&format!(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 98)
             INSERT INTO people (name, is_organizer, token_hash, guest_since, guest_address)
             SELECT name || i, 0, token_hash || i, guest_since, guest_address FROM people, n WHERE id = {id}"
        ))
    };
    from(&proxied, "2001:db8::1").is(303);
    from(&direct, "192.0.2.1").is(303);
    for id in [1, 2] {
        fill(id);
    }
    from(&proxied, "2001:db8::2").is(303);
    for same in ["2001:db8::3", "192.0.2.1, 2001:db8::1", "[2001:db8::1]:80, 192.0.2.9"] {
        from(&proxied, same).is(503);
    }
    from(&direct, "192.0.2.2").is(303);
    from(&direct, "192.0.2.3").is(503);
    from(&proxied, "192.0.2.3").is(303);

    contest.sql("UPDATE people SET guest_since = guest_since - 121000000");
    from(&direct, "").is(303);
}
