//! How Kattis calls an output validator, and how the Code Jam archive calls its judges.

use super::protocol::{JudgeArguments, JudgeProtocol, JudgeReply, ScoreFiles, read_number, read_share, scored};
use crate::base::text::quote;
use crate::base::{Judgement, Points, Verdict};
use crate::parts::{Argument, Invocation};

pub(crate) static JUDGE: JudgeProtocol = JudgeProtocol {
    name: "kattis",
    invoke: |files| {
        let [input, output, answer] = all_files(files);
        Invocation { stdin: Some(output), ..Invocation::with(vec![input, answer, Argument::OutputFile("")]) }
    },
    reads_stdin: true,
    group_words: &[],
    read: read_feedback,
};

/// It tells its verdict by its exit code.
pub(crate) static CODE_JAM: JudgeProtocol = JudgeProtocol {
    name: "codejam",
    invoke: |files| Invocation::with(all_files(files).into()),
    reads_stdin: false,
    group_words: &[],
    read: read_exit_code,
};

/// It writes its verdict into a file.
pub(crate) static CODE_JAM_STATUS: JudgeProtocol = JudgeProtocol {
    name: "codejam-status",
    invoke: |files| Invocation::with(all_files(files).into_iter().chain([Argument::OutputFile(STATUS)]).collect()),
    reads_stdin: false,
    group_words: &[],
    read: read_status,
};

const STATUS: &str = "status";

fn all_files(files: JudgeArguments) -> [Argument; 3] {
    let or_empty = |file: Option<_>, name| file.unwrap_or(Argument::File(name, b""));
    [or_empty(files.input, "input"), files.output, or_empty(files.answer, "answer")]
}

fn read_feedback(reply: &JudgeReply) -> Result<Judgement, String> {
    let [points, share, public, private] =
        ["score.txt", "score_multiplier.txt", "teammessage.txt", "judgemessage.txt"].map(reply.feedback);
    let has_score = points.is_some() || share.is_some();
    let share = match (reply.code, points, share) {
        (43, ..) if has_score => return Err("rejected the output, and gave it a score".to_owned()),
        (43, ..) => None,
        (42, ..) if has_score && reply.score_files == ScoreFiles::Forbidden => {
            return Err("gave a score, though the package has it only accept or reject".to_owned());
        }
        (42, None, _) if reply.score_files == ScoreFiles::Required => return Err("wrote no score.txt".to_owned()),
        (42, Some(_), Some(_)) => return Err("wrote both score.txt and score_multiplier.txt".to_owned()),
        (42, Some(points), None) => match read_number(&points) {
            Some(points) => Some(points.share_of(reply.max_points).unwrap_or(Points::whole(1))),
            None => return Err(format!("gave the score {}, which is no number of points", quote(points.as_bytes()))),
        },
        (42, None, share) => Some(share.as_deref().map_or(Ok(Points::whole(1)), read_share)?),
        (code, ..) => return Err(format!("exited with code {code}; 42 accepts and 43 rejects")),
    };
    let (is_accepted, share) = (share.is_some(), share.unwrap_or_default());
    let private = private.filter(|text| !text.trim().is_empty());
    let mut judgement = match (public, &private) {
        (None, Some(_)) => Judgement::scored(share, ""),
        (public, _) => scored(share, &public.unwrap_or_default()),
    };
    if is_accepted && judgement.verdict == Verdict::Wrong {
        judgement.verdict = Verdict::Partial;
    }
    Ok(private.into_iter().fold(judgement, |judgement, text| judgement.with_private(text.trim())))
}

fn read_exit_code(reply: &JudgeReply) -> Result<Judgement, String> {
    let (said, printed) = (reply.stderr.trim(), String::from_utf8_lossy(reply.stdout));
    match reply.code {
        0 => Ok(Judgement::accepted()),
        // Some have `print(sys.stderr, reason)`, which puts the stream's name and the reason on stdout.
        1 if said.is_empty() && printed.contains("'<stderr>'") => {
            rejection(printed.splitn(2, "> ").last().unwrap_or_default().trim())
        }
        // Those in Python 3 have kept this line of Python 2, and fail on it while they report a wrong output.
        1 if said.contains("print >> sys.stderr, result") && said.matches("  File \"").count() == 1 => {
            Ok(scored(Points::zero(), ""))
        }
        1 if said.is_empty() || said.contains("Traceback (most recent") || said.contains("SyntaxError") => {
            Err("crashed".to_owned())
        }
        1 => rejection(said),
        code => Err(format!("exited with code {code}; 0 accepts and 1 rejects")),
    }
}

fn read_status(reply: &JudgeReply) -> Result<Judgement, String> {
    let written = (reply.feedback)(STATUS).unwrap_or_default();
    let field = |name| written.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
    match (reply.code, field("status:")) {
        (0, Some("VALID")) => Ok(Judgement::accepted()),
        (0, Some("INVALID")) => rejection(field("status_message:").unwrap_or_default().trim_matches('\'')),
        (code, _) => Err(format!("exited with code {code}, and wrote no status")),
    }
}

/// The reason is private, since it may quote the answer.
fn rejection(reason: &str) -> Result<Judgement, String> {
    match ["Our output is", "Invalid generator output", "JUDGE_ERROR"].iter().any(|words| reason.contains(words)) {
        true => Err("found a fault in the expected output".to_owned()),
        false => Ok(Judgement::scored(Points::zero(), "").with_private(reason)),
    }
}
