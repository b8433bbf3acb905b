//! Sizes, rates and slow clients. Each refusal leaves the input usable.

use std::io::Write;
use std::net::Shutdown;

use super::answers;
use super::client::finish;
use super::contest::Contest;

const MIB: usize = 1 << 20;

#[test]
fn an_upload_may_reach_the_limit_but_not_pass_it() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve("--max-upload 2"), contest.add("Anna"));
    let (anna, browser) = (server.client(&token), server.browser(&token));
    let answer = answers::comet(&anna.new_input(1));
    let padded = |length: usize| " ".repeat(length - answer.len()) + &answer;
    anna.submit(1, padded(2 * MIB + 1)).refuses(413, "submit-failed").has("2 MiB");
    anna.submit(1, padded(30 * MIB)).refuses(413, "submit-failed");
    let chunks = format!("{:x}\r\n{}\r\n0\r\n\r\n", 3 * MIB, padded(3 * MIB));
    finish(anna.start_submitting(1, "transfer-encoding: chunked"), chunks).refuses(413, "submit-failed");
    let key = browser.get("/").form_key();
    for length in [2 * MIB + 1, 3 * MIB] {
        browser.upload("/tasks/comet/1/submit", &[("key", &key), ("file", &padded(length))]).is(413).has("2 MiB");
    }
    browser.upload("/tasks/comet/1/submit", &[("key", &key), ("file", &padded(2 * MIB))]).is(303);
    assert_eq!(contest.verdicts(), ["accepted"]);
    assert!(browser.get("/submissions/1/output").is(200).body == padded(2 * MIB));
}

#[test]
fn one_contestant_cannot_fill_the_database() {
    let contest = Contest::plain();
    let server = contest.serve("--max-stored 1");
    let [anna, boris] = ["Anna", "Boris"].map(|name| server.client(&contest.add(name)));
    let mut noise = vec![0; 2 * MIB];
    blake3::Hasher::new().finalize_xof().fill(&mut noise);
    anna.new_input(1);
    anna.submit(1, &noise).is(200).has("\"malformed: ");
    anna.submit(1, "1").refuses(413, "submit-failed").has("1 MiB");
    assert_eq!(boris.solve(1)["points"], 3);
}

#[test]
fn a_flood_stops_only_its_sender() {
    let contest = Contest::plain();
    let server = contest.serve("--rate-limit 2");
    let (anna, token) = (server.client(&contest.add("Anna")), contest.add("Boris"));
    let form = server.stranger().get("/sign-in");
    for (client, allowed) in [(anna, 2), (server.client("guess"), 19)] {
        let mut replies = (0..200).map(|_| client.get("/api/tasks/status?task=S-1")).enumerate();
        let (served, refused) = replies.find(|(_, reply)| reply.status == 429).unwrap();
        assert!(served >= allowed, "{served}");
        assert!((1..=31).contains(&refused.header("retry-after").parse::<u32>().unwrap()));
    }
    server.client(&token).status();
    let visitor = server.stranger().with("cookie", &form.cookie());
    visitor.post("/sign-in", format!("key={}&token={token}", form.form_key())).is(303);
}

#[test]
fn one_contestant_has_only_so_many_requests_under_way() {
    let contest = Contest::plain();
    let server = contest.serve("--client-timeout 600");
    let [anna, boris] = ["Anna", "Boris"].map(|name| server.client(&contest.add(name)));
    anna.new_input(1);
    let _stalled = Vec::from_iter((0..64).map(|_| anna.start_submitting(1, "content-length: 5")));
    anna.get("/api/tasks/status?task=S-1").refuses(429, "submit-failed").has("at once");
    assert_eq!(boris.solve(1)["points"], 3);
}

#[test]
fn a_stalled_or_cut_request_is_refused_and_not_judged() {
    let contest = Contest::plain();
    let (patient, hasty, token) = (contest.serve(""), contest.serve("--client-timeout 2"), contest.add("Anna"));
    let anna = patient.client(&token);
    let answer = answers::comet(&anna.new_input(1));
    let mut in_head = hasty.stranger().connect();
    in_head.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    finish(hasty.client(&token).start_submitting(1, "content-length: 5"), "1").refuses(408, "submit-failed");
    finish(in_head, "").refuses(408, "submit-failed");

    let mut cut = anna.start_submitting(1, "content-length: 5");
    cut.write_all(b"1").and_then(|()| cut.shutdown(Shutdown::Write)).unwrap();
    finish(cut, "").refuses(400, "submit-failed").has("whole");
    anna.submit(1, answer).is(200);
    assert_eq!(contest.verdicts(), ["accepted"]);
}
