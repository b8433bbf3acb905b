//! How a judge is called, and how its reply is read.

use crate::base::objective::{Measure, Objective};
use crate::base::text::quote;
use crate::base::{Judgement, Points, message};
use crate::parts::{Argument, Invocation};

/// Whatever a judge's protocol does not foresee is a judge error, never a verdict.
pub(crate) struct JudgeProtocol {
    pub(crate) name: &'static str,
    pub(crate) invoke: fn(JudgeArguments) -> Invocation,
    /// Whether the output comes on stdin, and not as an argument.
    pub(crate) reads_stdin: bool,
    /// A judge whose source has one of these also gets `--group SUBTASK`.
    pub(crate) group_words: &'static [&'static str],
    /// The error completes a sentence about the judge.
    pub(crate) read: fn(&JudgeReply) -> Result<Judgement, String>,
}

/// All that a protocol may hand to a judge. A file that the judge does not need is `None`.
pub(crate) struct JudgeArguments<'a> {
    pub(crate) test: u32,
    pub(crate) seed: Option<u64>,
    pub(crate) input: Option<Argument<'a>>,
    pub(crate) answer: Option<Argument<'a>>,
    pub(crate) output: Argument<'a>,
}

/// What a judge that exited has said, and what its points are measured against.
pub(crate) struct JudgeReply<'a> {
    pub(crate) code: i32,
    pub(crate) stdout: &'a [u8],
    pub(crate) stderr: &'a str,
    /// Reads a file that it has written to its output folder.
    pub(crate) feedback: &'a dyn Fn(&str) -> Option<String>,
    pub(crate) score_files: ScoreFiles,
    pub(crate) max_points: &'a Points,
    /// To which a share of the points is rounded.
    pub(crate) decimals: Option<u8>,
    /// Whether an output that is accepted with no points is `partial`, and not `wrong`.
    pub(crate) is_zero_partial: bool,
}

/// Whether a Kattis validator writes down a score for an output that it accepts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ScoreFiles {
    Forbidden,
    Optional,
    Required,
}

impl JudgeProtocol {
    /// Reads a reply. The judge of an optimisation task adds a line `VALUE=` to what its protocol asks for.
    pub(crate) fn judgement(&self, objective: Option<Objective>, reply: &JudgeReply) -> Result<Judgement, String> {
        let Some(objective) = objective else { return (self.read)(reply) };
        let mut values = Vec::new();
        let [stdout, stderr] = [&*String::from_utf8_lossy(reply.stdout), reply.stderr].map(|text| {
            // testlib puts `ok` before a checker's message.
            let value = |line: &str| Some(line.trim_start_matches("ok ").strip_prefix("VALUE=")?.to_owned());
            values.extend(text.lines().filter_map(value));
            String::from_iter(text.split_inclusive('\n').map(|line| if value(line).is_some() { "\n" } else { line }))
        });
        let stdout = stdout.trim_start_matches('\n').as_bytes();
        let judgement = (self.read)(&JudgeReply { stdout, stderr: &stderr, ..*reply })?;
        let value = match &values[..] {
            _ if judgement.share.is_zero() => return Ok(judgement),
            _ if judgement.share != Points::whole(1) => {
                return Err("gave points of its own, but with an `objective` they follow from `VALUE=`".to_owned());
            }
            [value] => read_value(value)
                .filter(|value| !value.is_zero())
                .ok_or_else(|| format!("gave the value {}, which is no positive number", quote(value.as_bytes())))?,
            _ => return Err(format!("accepted the output with {} lines `VALUE=`, not one", values.len())),
        };
        Ok(Judgement { measure: Some(Box::new(Measure { objective, best: value.clone(), value })), ..judgement })
    }
}

/// The number after `VALUE=`. Words may follow it, as in `12 (3 test cases)`, but no more digits, as in `12 345`.
fn read_value(text: &str) -> Option<Points> {
    Points::parse(text).or_else(|| {
        let (number, words) = text.trim().split_once(char::is_whitespace)?;
        let is_apart = !words.trim_start().starts_with(|first: char| first.is_ascii_digit() || first == '/');
        Points::parse(number.trim_end_matches([',', ';', ':'])).filter(|_| is_apart)
    })
}

/// The file, or a path that leads nowhere, for a protocol that passes files by their position.
pub(crate) fn or_absent(file: Option<Argument>) -> Argument {
    file.unwrap_or_else(|| Argument::text("/not-given-to-this-judge"))
}

/// A judge's share and message as a judgement. A loss always has some message.
pub(crate) fn scored(share: Points, message: &str) -> Judgement {
    let is_explained = !message.trim().is_empty() || share >= Points::whole(1);
    Judgement::scored(share, if is_explained { message.into() } else { message!("the judge gave no reason") })
}

pub(crate) fn read_share(text: &str) -> Result<Points, String> {
    let share = read_number(text).filter(|share| *share <= Points::whole(1));
    share.ok_or_else(|| format!("gave the score {}, which is no number from 0 to 1", quote(text.as_bytes())))
}

/// A number as a judge means it: `0.3333333333333333` is a third, since three of those must make a whole.
pub(crate) fn read_number(text: &str) -> Option<Points> {
    read_rounded(text, 0.0)
}

/// [`read_number`] for a judge whose printing may be off by `error`.
pub(crate) fn read_rounded(text: &str, error: f64) -> Option<Points> {
    const MAX_DENOMINATOR: u32 = 10_000;
    let as_fraction = |number: f64| {
        (1..=MAX_DENOMINATOR).map(f64::from).find_map(|below| {
            let above = (number * below).round();
            ((above / below - number).abs() <= error + 1e-14 * number)
                .then(|| Points::parse(&format!("{above}/{below}")))?
        })
    };
    let exact = Points::parse(text)?;
    Some(text.trim().parse().ok().and_then(as_fraction).unwrap_or(exact))
}
