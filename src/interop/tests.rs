//! The judges' protocols, side by side.

use super::terry;
use crate::base::Points;
use crate::judges::pisek;
use crate::judges::protocol::{JudgeReply, ScoreFiles};

/// `verdict points`, out of 5, or `error`.
fn reply(protocol: &str, code: i32, stdout: &str, stderr: &str, decimals: Option<u8>) -> String {
    let mut known = pisek::JUDGES.iter().chain([&terry::protocols::JUDGE]);
    let max_points = &Points::whole(5);
    let (stdout, feedback, score_files) = (stdout.as_bytes(), &|_: &str| None, ScoreFiles::Optional);
    let reply =
        JudgeReply { code, stdout, stderr, feedback, score_files, max_points, decimals, is_zero_partial: false };
    (known.find(|known| known.name == protocol).unwrap().read)(&reply)
        .map_or("error".to_owned(), |judged| format!("{} {}", judged.verdict, (&judged.share * max_points).exact()))
}

#[test]
fn only_what_a_protocol_foresees_is_a_verdict() {
    let unread =
        r#"{"score":0,"validation":{"cases":[{"status":"missing"}]},"feedback":{"cases":[{"correct":false}]}}"#;
    for (protocol, code, stdout, stderr, meant) in [
        ("opendata-v2", 42, "", "", "accepted 5"),
        ("opendata-v2", 42, "", "half\nPOINTS=2.5\nLOG=x\n", "partial 5/2"),
        ("opendata-v2", 42, "", "better\nPOINTS=6\n", "accepted 6"),
        ("opendata-v2", 43, "", "no\nPOINTS=5\n", "wrong 0"),
        ("opendata-v2", 0, "", "", "error"),
        ("opendata-v2", 42, "", "POINTS=1\n", "error"),
        ("opendata-v2", 42, "", "ok\nPOINTS=-1\n", "error"),
        ("opendata-v2", 42, "", "ok\nPOINTS=nan\n", "error"),
        ("opendata-v2", 42, "", "ok\nPOINTS=1\nPOINTS=2\n", "error"),
        ("opendata-v2", 42, "", "ok\nPOINT=1\n", "error"),
        ("opendata-v1", 0, "", "", "accepted 5"),
        ("opendata-v1", 1, "", "no\n", "wrong 0"),
        ("opendata-v1", 1, "", "Traceback (most recent call last):\n  File \"judge.py\"\n", "error"),
        ("cms-batch", 0, "0.3333333333333333\n", "", "partial 5/3"),
        ("cms-batch", 0, "0.333\n", "", "partial 333/200"),
        ("cms-batch", 0, "1.5\n", "", "error"),
        ("cms-batch", 0, "", "", "error"),
        ("cms-batch", 1, "1\n", "", "error"),
        ("terry", 0, r#"{"score":0.9999999999999999}"#, "", "accepted 5"),
        ("terry", 0, r#"{"score":"1"}"#, "", "error"),
        ("terry", 0, unread, "", "malformed 0"),
    ] {
        assert_eq!(reply(protocol, code, stdout, stderr, None), meant, "{protocol:?} {code} {stdout} {stderr}");
    }
}

#[test]
fn a_stated_precision_rounds_ties_to_even() {
    let rounded =
        [("0.5", 0), ("0.7", 0), ("0.25", 1)].map(|(share, decimals)| reply("cms-batch", 0, share, "", Some(decimals)));
    assert_eq!(rounded, ["partial 2", "partial 4", "partial 6/5"]);
}
