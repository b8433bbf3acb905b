//! Crowds and broken uploads, which must hold nobody else up. The benchmark `load` times them.

use std::io::Write;

use super::client::finish;
use super::contest::Contest;

#[test]
fn a_form_with_no_boundary_is_refused_before_the_rest_of_it_is_read() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve("--client-timeout 600"), contest.add("Anna"));
    server.client(&token).new_input(1);
    let endless_head = "--edge\r\nContent-Disposition: form-data; name=\"".to_owned() + &"x".repeat(1 << 20);
    let endless_parts = "--edge\r\nContent-Disposition: form-data; name=\"x\"\r\n\r\n\r\n".repeat(100);
    let browser = server.browser(&token).with("content-type", "multipart/form-data; boundary=edge");
    for (start, status) in [("1\n".repeat(1 << 19), 400), (endless_head, 400), (endless_parts, 403)] {
        let mut socket = browser.connect();
        write!(socket, "POST /tasks/comet/1/submit HTTP/1.1\r\n{}content-length: 100000000\r\n\r\n", browser.head())
            .unwrap();
        finish(socket, start).is(status);
    }
    assert!(contest.verdicts().is_empty());
}

#[cfg(unix)]
#[test]
fn idle_connections_past_the_limit_on_open_files_keep_nobody_out() {
    use std::io::Read;

    let contest = Contest::plain();
    let token = contest.add("Anna");
    for (limit, is_oldest_kept) in [("-Sn 256", true), ("-n 256", false)] {
        let server = contest.serve_under(&format!("ulimit {limit}"), "--client-timeout 600");
        let anna = server.client(&token);
        let mut idle = Vec::new();
        for _ in 0..30 {
            idle.extend([(); 10].map(|()| anna.connect()));
            anna.status();
        }
        anna.new_input(2);
        let mut reply = String::new();
        let asked = idle[0].write_all(b"GET /sign-in HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n");
        let _ = asked.and_then(|()| idle[0].read_to_string(&mut reply));
        assert_eq!(reply.starts_with("HTTP/1.1 200"), is_oldest_kept, "{limit}: {reply}");
    }
    assert!(!contest.log().contains("cannot accept"), "{}", contest.log());
}

#[test]
fn a_large_upload_is_stored_whole_or_not_at_all() {
    let contest = Contest::plain();
    let (server, token) = (contest.serve(""), contest.add("Anna"));
    let anna = server.client(&token);
    let mut noise = vec![0; 3 << 20];
    blake3::Hasher::new().finalize_xof().fill(&mut noise);
    let noise = String::from_iter(noise.iter().map(|byte| char::from(b'0' + byte % 64)));
    let pieces = || contest.sql("SELECT '' FROM large_pieces").len();
    anna.new_input(1);
    anna.submit(1, &noise).is(200);
    assert!(server.browser(&token).get("/submissions/1/output").is(200).body == noise);
    assert_eq!(pieces(), 3);

    contest.sql("CREATE UNIQUE INDEX only_one ON submissions (size)");
    anna.submit(1, &noise).refuses(500, "internal-error");
    assert_eq!(pieces(), 3);

    // What a killed server left long ago, and what another one may be writing.
    let soon = i64::MAX;
    contest.sql(&format!("INSERT INTO large_uploads VALUES (1, 0, NULL), (2, {soon}, NULL)"));
    contest.sql("INSERT INTO large_pieces VALUES (1, 0, ''), (2, 0, '')");
    contest.serve("");
    assert_eq!(pieces(), 4);
}
