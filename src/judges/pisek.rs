//! How pisek calls a judge. The first way is the default of `tasks.toml` too.

use super::protocol::{JudgeArguments, JudgeProtocol, JudgeReply, or_absent, read_number, read_share, scored};
use crate::base::text::quote;
use crate::base::{Judgement, Points, Verdict};
use crate::parts::{Argument, Invocation};

pub(crate) static JUDGES: [JudgeProtocol; 3] = [
    JudgeProtocol {
        name: "opendata-v2",
        invoke: invoke_opendata,
        reads_stdin: true,
        group_words: &[],
        read: read_exit_code::<42, 43>,
    },
    JudgeProtocol {
        name: "opendata-v1",
        invoke: invoke_opendata,
        reads_stdin: true,
        group_words: &[],
        read: read_exit_code::<0, 1>,
    },
    JudgeProtocol {
        name: "cms-batch",
        invoke: |files| Invocation::with(vec![or_absent(files.input), or_absent(files.answer), files.output]),
        reads_stdin: false,
        group_words: &[],
        read: read_cms,
    },
];

fn invoke_opendata(JudgeArguments { test, seed, input, answer, output }: JudgeArguments) -> Invocation {
    let files = [("TEST_INPUT", input), ("TEST_OUTPUT", answer)];
    Invocation {
        args: vec![Argument::text(test), Argument::text(seed.map_or("-".to_owned(), |seed| format!("{seed:016x}")))],
        env: files.into_iter().filter_map(|(name, file)| Some((name, file?))).collect(),
        stdin: Some(output),
        ..Invocation::default()
    }
}

fn read_exit_code<const ACCEPTS: i32, const REJECTS: i32>(reply: &JudgeReply) -> Result<Judgement, String> {
    if reply.code != ACCEPTS && reply.code != REJECTS {
        return Err(format!("exited with code {}; {ACCEPTS} accepts and {REJECTS} rejects", reply.code));
    }
    let mut judgement = read_opendata(reply.code == ACCEPTS, reply.stderr, reply.max_points)?;
    if reply.code == ACCEPTS && reply.is_zero_partial && judgement.share.is_zero() {
        judgement.verdict = Verdict::Partial;
    }
    Ok(judgement)
}

/// Reads an `opendata` judge's stderr, strictly after the message: under `opendata-v1`, only they tell a crash of Python,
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

fn read_cms(reply: &JudgeReply) -> Result<Judgement, String> {
    if reply.code != 0 {
        return Err(format!("exited with code {}", reply.code));
    }
    let (stdout, stderr) = (String::from_utf8_lossy(reply.stdout), reply.stderr);
    let first_line = stdout.lines().next().unwrap_or_default();
    let share = read_share(first_line)?;
    let message = stderr.lines().next().filter(|line| !line.starts_with("translate:")).unwrap_or_default();
    let mut judgement = scored(share, message);
    if let (Some(decimals), Verdict::Partial) = (reply.decimals, judgement.verdict) {
        let points = round_half_to_even(&(&judgement.share * reply.max_points), decimals);
        judgement.share = points.and_then(|points| points.share_of(reply.max_points)).unwrap_or(judgement.share);
    }
    Ok(judgement)
}

/// Rounds to so many decimals, with ties to even as in pisek.
fn round_half_to_even(points: &Points, decimals: u8) -> Option<Points> {
    let units = (points * &Points::parse(&format!("1e{decimals}"))?).rounded(9).round_ties_even();
    Points::parse(&format!("{units}e-{decimals}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_for_organizers_only() {
        let judgement = read_opendata(false, "too long\nNOTE=the best is 7\n", &Points::whole(1)).unwrap();
        assert_eq!(
            (&*judgement.message.to_string(), &*judgement.local_message()),
            ("too long", "too long; the best is 7")
        );
    }
}
