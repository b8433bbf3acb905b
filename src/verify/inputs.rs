//! The checks of a generator and of what it makes.

use std::collections::BTreeMap;

use super::evidence::Evidence;
use super::findings::{Check, Findings};
use super::verifier::{Verifier, place};
use crate::base::{Place, Result};
use crate::parts::{TextFormat, Validity};
use crate::shrink::Candidate;
use crate::task::TestId;

/// A generator with few possible inputs repeats one by chance, so more seeds are tried before it fails.
const EXTRA_SEEDS: u32 = 20;
const ONLY_FILES: &str = "every input is a fixed file";

/// Makes an input and checks it. `None` unless it is valid.
pub(super) fn generate(verifier: &Verifier, test: TestId, round: u32, evidence: &mut Evidence) -> Option<Candidate> {
    let (task, findings, place) = (verifier.task, &mut evidence.findings, place(test, round));
    let candidate = findings.require(Check::GeneratorRuns, &place, make(verifier, test, round))?;
    findings.pass_if(!task.is_file(test), Check::GeneratorRuns, ONLY_FILES);
    evidence.hashes.push((test, candidate.hash()));
    if task.recipe.formats.is_some_and(|formats| formats.input == TextFormat::Binary) {
        findings.skip(Check::InputsClean, "the task allows any bytes");
    } else {
        findings.record(Check::InputsClean, &place, cleanliness(&candidate.input));
    }
    let validity = task.validate(&candidate.input, Some(test.subtask)).and_then(Validity::require);
    findings.require(Check::InputsValid, &place, validity)?;
    findings.pass_if(task.has_validator(Some(test.subtask)), Check::InputsValid, "the task has no validator");
    Some(candidate)
}

fn make(verifier: &Verifier, test: TestId, round: u32) -> Result<Candidate> {
    verifier.task.generate_unvalidated(test, &verifier.seed_of(round)).map(Candidate::new)
}

pub(super) fn check_repeats(verifier: &Verifier, test: TestId, round: u32, first: &Candidate, findings: &mut Findings) {
    if verifier.task.is_file(test) {
        return findings.skip(Check::GeneratorRepeats, ONLY_FILES);
    }
    let outcome = make(verifier, test, round).map_err(|error| error.to_string()).and_then(|again| {
        if again.input == first.input {
            return Ok(());
        }
        let same = first.input.iter().zip(&again.input).take_while(|(a, b)| a == b).count();
        let start = Place::of(&first.input, same, None);
        Err(format!("the same seed gave two inputs, which differ from {start}; use no other source of chance"))
    });
    findings.record(Check::GeneratorRepeats, place(test, round), outcome);
}

pub(super) fn check_seed_is_heeded(verifier: &Verifier, hashes: &[(TestId, blake3::Hash)], findings: &mut Findings) {
    let mut by_test = BTreeMap::<_, Vec<_>>::new();
    for (test, hash) in hashes {
        by_test.entry(*test).or_default().push(*hash);
    }
    for (test, hashes) in by_test {
        if verifier.task.recipe.checks.may_ignore_seed.contains(&test.subtask)
            || !verifier.task.is_seeded(test).unwrap_or(false)
        {
            findings.skip(Check::GeneratorHeedsSeed, "no input is meant to depend on the seed");
            continue;
        }
        let rounds = verifier.seeds + EXTRA_SEEDS;
        let more = (verifier.seeds..rounds).map(|round| make(verifier, test, round).map(|candidate| candidate.hash()));
        let other =
            hashes.iter().copied().map(Ok).chain(more).find(|hash| !hash.as_ref().is_ok_and(|hash| *hash == hashes[0]));
        let outcome = match other {
            Some(made) => made.map_err(|error| error.to_string()),
            None => Err(format!(
                "{rounds} seeds all gave the same input, so contestants could share their outputs; a generator that is \
                 meant to take no seed needs `args = \"\"`"
            )),
        };
        findings.record(Check::GeneratorHeedsSeed, place(test, 0), outcome);
    }
}

/// Refuses bytes that would trip up the usual way of reading input in some language.
fn cleanliness(input: &[u8]) -> Result<(), String> {
    let at = |offset: usize, what: &str| Err(format!("{}: {what}", Place::of(input, offset, None)));
    if input.starts_with("\u{FEFF}".as_bytes()) {
        return at(0, "a byte-order mark");
    }
    if let Err(error) = std::str::from_utf8(input) {
        return at(error.valid_up_to(), "a byte that is not UTF-8");
    }
    match input.iter().position(|byte| byte.is_ascii_control() && !matches!(byte, b'\n' | b'\t')) {
        Some(offset) => at(offset, &format!("the control byte 0x{:02X}", input[offset])),
        None if input.is_empty() => Err("it is empty".to_owned()),
        None if !input.ends_with(b"\n") => Err("its last line has no line break".to_owned()),
        None => Ok(()),
    }
}
