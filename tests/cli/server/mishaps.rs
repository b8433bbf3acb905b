//! Stale tabs, double clicks, and outputs that are sent for the wrong input.

use super::answers;
use super::contest::Contest;
use super::organizers::send;

#[test]
fn only_the_input_that_a_form_names_is_thrown_away() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let anna = server.browser(&contest.add("Anna"));
    let generate = |fields| anna.follow(send(&anna, "/tasks/comet/1/generate", fields));
    generate(&[]).has("comet-01_1.in").lacks("was kept");
    generate(&[]).has("comet-01_1.in").has("was kept");
    generate(&[("replace", "1")]).has("comet-01_2.in").has("no longer counts").lacks("was kept");
    generate(&[("replace", "1")]).has("was kept").lacks("comet-01_3.in");
}

#[test]
fn a_refusal_gives_the_pasted_text_back() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.browser(&token);
    let key = anna.get("/").form_key();
    let paste = |browser: &super::client::Client, key| {
        browser.upload("/tasks/comet/1/submit", &[("key", key), ("text", "<my> work")])
    };
    let text = "&#60;my&#62; work</textarea>";
    paste(&anna, &key).is(409).has("no input").has(text).lacks("lang=cs");
    paste(&server.stranger(), &key).is(401).has(text);
    server.client(&token).new_input(1);
    paste(&anna, "stale").is(403).has(text);
    paste(&anna.with("sec-fetch-site", "cross-site"), "stale").is(403).lacks(text);
}

#[test]
fn an_output_for_another_input_is_stopped_before_it_is_judged() {
    let contest = Contest::plain();
    let server = contest.serve("");
    let anna = server.browser(&contest.add("Anna"));
    let key = anna.get("/").form_key();
    let submit = |subtask: u32, file_name, output: &str, more: (&str, &str)| {
        let fields = [("key", key.as_bytes()), ("file", output.as_bytes()), (more.0, more.1.as_bytes())];
        anna.upload_as(file_name, &format!("/tasks/comet/{subtask}/submit"), &fields)
    };
    let download = |subtask| answers::comet(&anna.get(&format!("/tasks/comet/{subtask}/input")).is(200).body);
    anna.follow(send(&anna, "/tasks/comet/1/generate", &[])).lacks("several inputs open");
    anna.follow(send(&anna, "/tasks/comet/3/generate", &[])).has("several inputs open");
    let (first, none) = (download(1), ("text", ""));
    submit(3, "out.txt", &first, none).is(409).has("not downloaded").has(&format!("{first}</textarea>"));
    let third = download(3);
    // The right output is stopped just the same, so being stopped tells nothing.
    for output in [&first, &third] {
        submit(3, "comet-01_1.out", output, none).is(409).has("named after the input `comet-01_1.in`");
        submit(3, "out.txt", output, ("meant", "comet-01_1.in")).is(409).has("You have said");
    }
    assert!(contest.verdicts().is_empty());
    submit(1, "comet-01_1.out", &first, ("meant", "comet-01_1.in")).is(303);
    submit(3, "out.txt", &first, none).is(409).has("was accepted for `comet-01_1.in`");
    submit(3, "comet-01_1.out", &third, ("sure", "true")).is(303);
    assert_eq!(contest.verdicts(), ["accepted"; 2]);
}

#[test]
fn a_guest_has_two_tabs_and_is_asked_before_signing_out() {
    let contest = Contest::plain();
    let server = contest.serve("--practice");
    let page = server.stranger().get("/tasks/comet");
    let generate = |browser: &super::client::Client, subtask| {
        browser.post(&format!("/tasks/comet/{subtask}/generate?guest=true"), format!("key={}", page.form_key())).is(303)
    };
    let guest =
        server.stranger().with("cookie", &generate(&server.stranger().with("cookie", &page.cookie()), 1).cookie());
    guest.follow(generate(&guest, 3)).has("comet-01_1.in").has("comet-03_2.in");
    send(&guest, "/sign-out", &[]).is(200).has("cannot come back");
    guest.get("/sign-in").has("cannot come back");
    for _ in 0..2 {
        guest.post("/sign-out", format!("key={}&sure=true", page.form_key())).is(303);
    }
    guest.get("/submissions").is(401);
}

#[test]
fn a_short_answer_to_the_previous_input_is_asked_about_and_costs_nothing() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let (api, anna) = (server.client(&token), server.browser(&token));
    let previous = api.new_input(1);
    api.submit(1, super::client::wrong_comet(&previous)).has("wrong");
    let current = answers::comet(&api.new_input(1));
    let key = anna.get("/").form_key();
    let pasted = anna.upload("/tasks/comet/1/submit", &[("key", &key), ("text", &answers::comet(&previous))]);
    pasted.is(409).has("your previous input `comet-01_1.in`");

    let from_powershell = Vec::from_iter(format!("\u{FEFF}{current}").encode_utf16().flat_map(u16::to_le_bytes));
    anna.upload_as("out.txt", "/tasks/comet/1/submit", &[("key", key.as_bytes()), ("file", &from_powershell)]).is(303);
    assert_eq!(contest.verdicts(), ["wrong", "accepted"]);
    assert_eq!(anna.get("/submissions/2/output").bytes, from_powershell);
}
