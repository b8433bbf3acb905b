//! How pisek calls generators, validators and judges. These are the defaults of `tasks.toml` too.

use std::collections::BTreeMap;

use crate::base::text::quote;
use crate::base::{Judgement, Points, Verdict};
use crate::program::{Argument, Invocation};
use crate::task::protocol::{
    GeneratorProtocol, InputName, JudgeArguments, JudgeProtocol, JudgeReply, Listing, ValidatorProtocol, or_absent,
    read_number, read_share, scored,
};

const MAX_REPEAT: u32 = 10_000;

pub(crate) static GENERATORS: [GeneratorProtocol; 3] = [
    generator("opendata-v1", Listing::Numbered),
    generator("pisek-v1", Listing::Printed(read_list)),
    generator("cms-old", Listing::Folder),
];

pub(crate) static VALIDATORS: [ValidatorProtocol; 2] = [validator("simple-42", 42), validator("simple-0", 0)];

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

const fn generator(name: &'static str, listing: Listing) -> GeneratorProtocol {
    let arguments = |name: &str, seed: Option<u64>| std::iter::once(name.to_owned()).chain(seed.map(hex)).collect();
    GeneratorProtocol { name, listing, seed_bits: 63, arguments }
}

const fn validator(name: &'static str, valid_code: i32) -> ValidatorProtocol {
    ValidatorProtocol { name, arguments: |test| vec![test.to_string()], names_a_group: false, valid_code }
}

fn hex(seed: u64) -> String {
    format!("{seed:016x}")
}

/// The seed that `pisek test` gives this input.
pub(super) fn seed_of(protocol: &GeneratorProtocol, input: &InputName) -> u64 {
    let width = if matches!(protocol.listing, Listing::Numbered) { 2 } else { 0 };
    let text = format!("0 {} {:0>width$}", input.copy - 1, input.name);
    let hash = blake2b_simd::Params::new().hash_length(8).hash(text.as_bytes());
    hash.as_bytes().iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}

/// Reads a `pisek-v1` generator's list: lines of `NAME [repeat=N] [seeded=false]`.
fn read_list(list: &[u8]) -> Result<Vec<InputName>, String> {
    let mut named = BTreeMap::new();
    for line in String::from_utf8_lossy(list).lines() {
        let breach = |cause: &str| format!("listed the input {}, but {cause}", quote(line.as_bytes()));
        let mut words = line.split_whitespace();
        let Some(name) = words.next() else { continue };
        let (mut repeat, mut is_seeded) = (1, true);
        for word in words {
            match word.split_once('=') {
                Some(("seeded", value @ ("true" | "false"))) => is_seeded = value == "true",
                Some(("repeat", value)) => repeat = value.parse().unwrap_or(0),
                _ => return Err(breach("only `repeat=N` and `seeded=false` may follow a name")),
            }
        }
        if !(1..=if is_seeded { MAX_REPEAT } else { 1 }).contains(&repeat) {
            return Err(breach(&format!("`repeat` goes from 1 to {MAX_REPEAT}, and needs a seed")));
        }
        if named.insert(name.to_owned(), (repeat, is_seeded)).is_some() {
            return Err(breach("it had listed that name already"));
        }
    }
    let copies = |(name, (repeat, is_seeded)): (String, (u32, bool))| {
        (1..=repeat).map(move |copy| InputName { name: name.clone(), copy, is_seeded })
    };
    Ok(named.into_iter().flat_map(copies).collect())
}

fn invoke_opendata(JudgeArguments { test, seed, input, answer, output }: JudgeArguments) -> Invocation {
    let files = [("TEST_INPUT", input), ("TEST_OUTPUT", answer)];
    Invocation {
        args: vec![Argument::text(test), Argument::text(seed.map_or("-".to_owned(), hex))],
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
    fn a_list_gives_each_copy_in_the_order_of_names() {
        let names = read_list(b"small repeat=2\r\nedge seeded=false\n").unwrap();
        let read: Vec<_> = names.iter().map(|input| (&*input.name, input.copy, input.is_seeded)).collect();
        assert_eq!(read, [("edge", 1, false), ("small", 1, true), ("small", 2, true)]);
        for bad in ["a\na", "a repeat=0", "a repeat=x", "a repeat=2 seeded=false", "a seeded=no", "3 5"] {
            assert!(read_list(bad.as_bytes()).is_err(), "{bad}");
        }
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
