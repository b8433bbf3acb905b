//! How Polygon, Codeforces and Library Checker call a checker that is written with testlib.

use super::protocol::{JudgeProtocol, JudgeReply, read_rounded};
use crate::base::text::quote;
use crate::base::{Judgement, Message, Points, Verdict, message};
use crate::parts::{Argument, Invocation};

/// The two differ in what the number of `quitp` is: a share, or the subtask's points.
pub(crate) static JUDGES: [JudgeProtocol; 2] = [
    JudgeProtocol { name: "testlib", read: |reply| read_reply(reply, false), ..JUDGE },
    JudgeProtocol { name: "testlib-points", ..JUDGE },
];

const JUDGE: JudgeProtocol = JudgeProtocol {
    name: "",
    invoke: |files| {
        // It opens all three, whether or not it reads them.
        let or_empty = |file: Option<_>, name| file.unwrap_or(Argument::File(name, b""));
        Invocation::with(vec![or_empty(files.input, "input"), files.output, or_empty(files.answer, "answer")])
    },
    reads_stdin: false,
    group_words: &["checker.group", "--group"],
    read: |reply| read_reply(reply, true),
};

/// `quitp` prints ten decimals.
const PRINTING_ERROR: f64 = 5.1e-11;

/// The message is private, since it often quotes the jury's answer.
fn read_reply(reply: &JudgeReply, gives_points: bool) -> Result<Judgement, String> {
    let message = reply.stderr.trim();
    let has_line = |start| message.lines().any(|line| line.starts_with(start));
    // These two exit with a code that would pass for a verdict.
    if has_line("partially correct (") {
        return Err("used `_pc`, whose points are not known; give a share from 0 to 1 with `quitp`".to_owned());
    }
    if reply.code != 0 && (has_line("Traceback (most recent call last)") || has_line("Exception in thread ")) {
        return Err("crashed".to_owned());
    }
    let judgement = match reply.code {
        0 => Judgement::accepted(),
        1 => Judgement::scored(Points::zero(), ""),
        2 | 4 | 8 => Judgement::rejected(Verdict::Malformed, ""),
        3 => return Err("found a fault in the input, in the expected output or in itself".to_owned()),
        7 => {
            let points = message.lines().find_map(|line| line.strip_prefix("points ")?.split_whitespace().next());
            let missing =
                || format!("exited with code 7, and wrote {} in place of `points X`", quote(message.as_bytes()));
            Judgement::scored(share(points.ok_or_else(missing)?, gives_points.then_some(reply.max_points))?, "")
        }
        code => return Err(format!("exited with code {code}, which means nothing in testlib")),
    };
    Ok(judgement.with_private(if message.is_empty() { implied_message(reply.code) } else { message.into() }))
}

/// The share for the number of a `quitp`, which is in points if there is a `most`.
fn share(number: &str, most: Option<&Points>) -> Result<Points, String> {
    let (one, given) = (Points::whole(1), quote(number.as_bytes()));
    match (read_rounded(number, PRINTING_ERROR), most) {
        (Some(points), Some(most)) if points <= *most || most.is_zero() => Ok(points.share_of(most).unwrap_or(one)),
        (Some(_), Some(most)) => Err(format!("gave {given} points, and the subtask has {most}")),
        (Some(share), None) if share <= one => Ok(share),
        (Some(_), None) => Err(format!(
            "gave the score {given}, which is no share from 0 to 1; if it is in points, set `protocol = \"testlib-points\"`"
        )),
        (None, _) => Err(format!("gave the score {given}, which is no number")),
    }
}

/// What a checker that says nothing has said by its exit code.
fn implied_message(code: i32) -> Message {
    match code {
        0 => message!("ok"),
        1 => message!("wrong answer"),
        _ => message!("wrong output format"),
    }
}
