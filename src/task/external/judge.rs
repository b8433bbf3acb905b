//! The judge protocols. Whatever they do not foresee is a judge error, never a verdict.

use std::path::Path;

use serde_json::Value;

use super::program::{Argument, Call, Runnable};
use crate::base::text::quote;
use crate::base::{Judgement, Points, Result, Verdict};
use crate::config::recipe::{self, JudgeProtocol};
use crate::process::{Ending, Finished};

pub(super) struct Judge {
    program: Runnable,
    protocol: JudgeProtocol,
    needs_input: bool,
}

pub(super) struct Question<'a> {
    /// 0 for a sample.
    pub(super) test: u32,
    pub(super) seed: Option<u64>,
    pub(super) max_points: &'a Points,
    /// To which a share of the points is rounded.
    pub(super) decimals: Option<u8>,
    pub(super) input: &'a [u8],
    pub(super) answer: Option<&'a [u8]>,
    pub(super) output: &'a [u8],
}

impl Judge {
    pub(super) fn new(folder: &Path, judge: &recipe::Judge) -> Self {
        let program = Runnable::new("judge", folder, &judge.program);
        Self { program, protocol: judge.protocol, needs_input: judge.needs_input }
    }

    pub(super) fn ask(&self, question: &Question) -> Result<Judgement> {
        let call = self.call(question);
        let finished = self.program.run(&call)?;
        read_reply(self.protocol, &finished, question).map_err(|breach| self.program.fault(&call, &finished, breach))
    }

    fn call<'a>(&self, question: &Question<'a>) -> Call<'a> {
        let input = self.needs_input.then_some(Argument::File("input", question.input));
        let answer = question.answer.map(|answer| Argument::File("answer", answer));
        let output = Argument::File("output", question.output);
        let or_absent = |file: Option<_>| file.unwrap_or_else(|| Argument::text("/not-given-to-this-judge"));
        match self.protocol {
            JudgeProtocol::OpendataV2 | JudgeProtocol::OpendataV1 => {
                let seed = question.seed.map_or("-".to_owned(), |seed| format!("{seed:016x}"));
                let files = [("TEST_INPUT", input), ("TEST_OUTPUT", answer)];
                Call {
                    args: vec![Argument::text(question.test), Argument::text(seed)],
                    env: files.into_iter().filter_map(|(name, file)| Some((name, file?))).collect(),
                    stdin: Some(output),
                }
            }
            JudgeProtocol::CmsBatch => {
                Call { args: vec![or_absent(input), or_absent(answer), output], ..Call::default() }
            }
            JudgeProtocol::Terry => Call { args: vec![or_absent(input), output], ..Call::default() },
        }
    }
}

/// The error completes a sentence about the judge.
fn read_reply(protocol: JudgeProtocol, finished: &Finished, question: &Question) -> Result<Judgement, String> {
    let stderr = String::from_utf8_lossy(&finished.stderr);
    let Ending::Exited(code) = finished.ending else { return Err(finished.ending.to_string()) };
    match (protocol, code) {
        (JudgeProtocol::OpendataV2, 42 | 43) => read_opendata(code == 42, &stderr, question.max_points),
        (JudgeProtocol::OpendataV2, _) => Err(format!("exited with code {code}; 42 accepts and 43 rejects")),
        (JudgeProtocol::OpendataV1, 0 | 1) => read_opendata(code == 0, &stderr, question.max_points),
        (JudgeProtocol::OpendataV1, _) => Err(format!("exited with code {code}; 0 accepts and 1 rejects")),
        (JudgeProtocol::CmsBatch, 0) => read_cms(&String::from_utf8_lossy(&finished.stdout), &stderr, question),
        (JudgeProtocol::Terry, 0) => read_terry(&finished.stdout),
        _ => Err(finished.ending.to_string()),
    }
}

/// Strict about the lines after the message: under `opendata-v1`, only they tell a crash of Python,
/// which exits with 1, from a rejection.
fn read_opendata(accepts: bool, stderr: &str, max_points: &Points) -> Result<Judgement, String> {
    let mut lines = stderr.lines();
    let message = lines.next().unwrap_or_default();
    let is_key = |line: &str| ["POINTS=", "LOG=", "NOTE="].iter().any(|key| line.starts_with(key));
    if is_key(message) {
        return Err(format!(
            "wrote {} where its message belongs, on the first line of stderr",
            quote(message.as_bytes())
        ));
    }
    let mut points = None;
    let mut private = Vec::new();
    for line in lines.filter(|line| !line.trim().is_empty()) {
        let breach = |cause: &str| format!("wrote {} to stderr, but {cause}", quote(line.as_bytes()));
        match line.split_once('=').filter(|_| is_key(line)) {
            Some(("POINTS", _)) if points.is_some() => return Err(breach("it had given points already")),
            Some(("POINTS", value)) => {
                points = Some(read_number(value).ok_or_else(|| breach("that is no number of points"))?)
            }
            Some((_, value)) => private.push(value),
            None => return Err(breach("only `POINTS=`, `LOG=` and `NOTE=` may follow the message")),
        }
    }
    let share = match points.and_then(|points| points.share_of(max_points)) {
        _ if !accepts => Points::zero(),
        share => share.unwrap_or(Points::whole(1)),
    };
    let judgement = scored(share, message);
    Ok(if private.is_empty() { judgement } else { judgement.with_private(private.join("; ")) })
}

fn read_cms(stdout: &str, stderr: &str, question: &Question) -> Result<Judgement, String> {
    let first_line = stdout.lines().next().unwrap_or_default();
    let share = read_share(first_line)?;
    let message = stderr.lines().next().filter(|line| !line.starts_with("translate:")).unwrap_or_default();
    let mut judgement = scored(share, message);
    if let (Some(decimals), Verdict::Partial) = (question.decimals, judgement.verdict) {
        let points = round_half_to_even(&(&judgement.share * question.max_points), decimals);
        judgement.share = points.and_then(|points| points.share_of(question.max_points)).unwrap_or(judgement.share);
    }
    Ok(judgement)
}

fn read_terry(stdout: &[u8]) -> Result<Judgement, String> {
    let reply: Value =
        serde_json::from_slice(stdout).map_err(|_| format!("printed {}, which is not JSON", quote(stdout)))?;
    let share = match &reply["score"] {
        Value::Number(score) => read_share(&score.to_string())?,
        _ => return Err("printed JSON with no number `score`".to_owned()),
    };
    let cases = |part: &str| reply[part]["cases"].as_array().map_or(&[][..], Vec::as_slice);
    let (read, judged) = (cases("validation"), cases("feedback"));
    let Some(first_lost) = judged.iter().position(|case| case["correct"] != true) else { return Ok(scored(share, "")) };
    let cause = match read.get(first_lost).map(|case| (case["status"].as_str(), case["message"].as_str())) {
        Some((Some("missing"), _)) => "is missing".to_owned(),
        Some((Some("invalid"), message)) => format!("cannot be read: {}", message.unwrap_or("no reason given")),
        _ => judged[first_lost]["message"].as_str().map_or("is wrong".to_owned(), |why| format!("is wrong: {why}")),
    };
    let right = judged.iter().filter(|case| case["correct"] == true).count();
    let message = format!("{right} of {} cases right; case {} {cause}", judged.len(), first_lost + 1);
    let is_unreadable = share.is_zero() && !read.is_empty() && read.iter().all(|case| case["status"] != "parsed");
    Ok(if is_unreadable { Judgement::rejected(Verdict::Malformed, message) } else { scored(share, &message) })
}

fn scored(share: Points, message: &str) -> Judgement {
    let is_explained = !message.trim().is_empty() || share >= Points::whole(1);
    Judgement::scored(share, if is_explained { message } else { "the judge gave no reason" })
}

fn read_share(text: &str) -> Result<Points, String> {
    let share = read_number(text).filter(|share| *share <= Points::whole(1));
    share.ok_or_else(|| format!("gave the score {}, which is no number from 0 to 1", quote(text.as_bytes())))
}

/// A judge that prints `0.3333333333333333` means a third, and three of those must make a whole.
fn read_number(text: &str) -> Option<Points> {
    const MAX_DENOMINATOR: u32 = 10_000;
    let as_fraction = |number: f64| {
        (1..=MAX_DENOMINATOR).map(f64::from).find_map(|below| {
            let above = (number * below).round();
            ((above / below - number).abs() <= 1e-14 * number).then(|| Points::parse(&format!("{above}/{below}")))?
        })
    };
    let exact = Points::parse(text)?;
    Some(text.trim().parse().ok().and_then(as_fraction).unwrap_or(exact))
}

/// As pisek rounds.
fn round_half_to_even(points: &Points, decimals: u8) -> Option<Points> {
    let units = (points * &Points::parse(&format!("1e{decimals}"))?).rounded(9).round_ties_even();
    Points::parse(&format!("{units}e-{decimals}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use JudgeProtocol::*;

    /// `verdict points`, out of 5, or `error`.
    fn reply(protocol: JudgeProtocol, code: i32, stdout: &str, stderr: &str, decimals: Option<u8>) -> String {
        let finished = Finished {
            ending: Ending::Exited(code),
            stdout: stdout.into(),
            stderr: stderr.into(),
            usage: Default::default(),
        };
        let max_points = &Points::whole(5);
        let question = Question { test: 1, seed: None, max_points, decimals, input: b"", answer: None, output: b"" };
        read_reply(protocol, &finished, &question)
            .map_or("error".to_owned(), |judged| format!("{} {}", judged.verdict, (&judged.share * max_points).exact()))
    }

    #[test]
    fn only_what_a_protocol_foresees_is_a_verdict() {
        let unread =
            r#"{"score":0,"validation":{"cases":[{"status":"missing"}]},"feedback":{"cases":[{"correct":false}]}}"#;
        for (protocol, code, stdout, stderr, meant) in [
            (OpendataV2, 42, "", "", "accepted 5"),
            (OpendataV2, 42, "", "half\nPOINTS=2.5\nLOG=x\n", "partial 5/2"),
            (OpendataV2, 42, "", "better\nPOINTS=6\n", "accepted 6"),
            (OpendataV2, 43, "", "no\nPOINTS=5\n", "wrong 0"),
            (OpendataV2, 0, "", "", "error"),
            (OpendataV2, 42, "", "POINTS=1\n", "error"),
            (OpendataV2, 42, "", "ok\nPOINTS=-1\n", "error"),
            (OpendataV2, 42, "", "ok\nPOINTS=nan\n", "error"),
            (OpendataV2, 42, "", "ok\nPOINTS=1\nPOINTS=2\n", "error"),
            (OpendataV2, 42, "", "ok\nPOINT=1\n", "error"),
            (OpendataV1, 0, "", "", "accepted 5"),
            (OpendataV1, 1, "", "no\n", "wrong 0"),
            (OpendataV1, 1, "", "Traceback (most recent call last):\n  File \"judge.py\"\n", "error"),
            (CmsBatch, 0, "0.3333333333333333\n", "", "partial 5/3"),
            (CmsBatch, 0, "0.333\n", "", "partial 333/200"),
            (CmsBatch, 0, "1.5\n", "", "error"),
            (CmsBatch, 0, "", "", "error"),
            (CmsBatch, 1, "1\n", "", "error"),
            (Terry, 0, r#"{"score":0.9999999999999999}"#, "", "accepted 5"),
            (Terry, 0, r#"{"score":"1"}"#, "", "error"),
            (Terry, 0, unread, "", "malformed 0"),
        ] {
            assert_eq!(reply(protocol, code, stdout, stderr, None), meant, "{protocol:?} {code} {stdout} {stderr}");
        }
    }

    #[test]
    fn a_stated_precision_rounds_ties_to_even() {
        let rounded = [("0.5", 0), ("0.7", 0), ("0.25", 1)]
            .map(|(share, decimals)| reply(CmsBatch, 0, share, "", Some(decimals)));
        assert_eq!(rounded, ["partial 2", "partial 4", "partial 6/5"]);
    }

    #[test]
    fn a_note_is_for_organizers_only() {
        let judgement = read_opendata(false, "too long\nNOTE=the best is 7\n", &Points::whole(1)).unwrap();
        assert_eq!(
            (&*judgement.message.to_string(), &*judgement.local_message()),
            ("too long", "too long; the best is 7")
        );
    }
}
