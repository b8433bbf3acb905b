//! Notes on outputs that seem to be somebody else's. They change no points.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use rayon::prelude::*;

use super::fingerprint::{Fingerprint, LEAST_DIGITS, whole_hash};
use super::unit::{Attempt, Judged};
use crate::base::Verdict;
use crate::base::text::escape;
use crate::task::Task;
use crate::task::recipe::Checker;

/// Up to this many checks in all, each rejected output is tried on everybody else's input. Beyond, only on those
/// whose expected output or whose owner's right one it equals.
const MAX_BLIND_CHECKS: usize = 500;
const LONG_BYTES: usize = 100;

/// The units of one input of a task: one for the class, or one for each person.
type Alike<'j, 'a> = Vec<&'j Judged<'a>>;

pub(super) fn notes(judged: &[Judged]) -> Vec<String> {
    let mut by_input = BTreeMap::<_, Alike>::new();
    judged
        .iter()
        .filter(|one| !one.unit.is_joint())
        .for_each(|one| by_input.entry((one.unit.task_id(), one.unit.test)).or_default().push(one));
    let (personal, shared): (Vec<_>, Vec<_>) = by_input.into_iter().partition(|(_, units)| units[0].unit.is_personal());
    let blind_checks: usize = personal.iter().map(|(_, units)| suspects(units).len() * (units.len() - 1)).sum();

    let mut borrowed = BTreeMap::<_, (Vec<_>, usize)>::new();
    for ((task, test), units) in &personal {
        for (suspect, owner) in right_for_another(units, blind_checks <= MAX_BLIND_CHECKS) {
            let names = [suspect, owner].map(|unit| escape(units[unit].unit.group.entrants[0].name));
            let (inputs, digits) = borrowed.entry(names).or_default();
            inputs.push(format!("{task}/{test}"));
            *digits += units[suspect].attempts[0].fingerprint().map_or(0, |fingerprint| fingerprint.digits);
        }
    }
    let mut identical = BTreeMap::<_, Vec<_>>::new();
    for ((task, test), units) in &shared {
        for names in identical_outputs(units) {
            identical.entry(names).or_default().push(format!("{task}/{test}"));
        }
    }
    let borrowed = borrowed.into_iter().filter(|(_, (_, digits))| *digits >= LEAST_DIGITS);
    let borrowed = borrowed.map(|([suspect, owner], (inputs, _))| {
        format!("what `{suspect}` handed in for {} is right for the input of `{owner}`", inputs.join(", "))
    });
    let identical = identical.into_iter().map(|(names, inputs)| {
        let (names, inputs) = (names.join("` and `"), inputs.join(", "));
        format!("`{names}` handed in identical outputs for {inputs}, where different ones are right")
    });
    borrowed.chain(identical).map(|note| note + "; no points were changed").collect()
}

/// The positions of the personal units whose output is not right.
fn suspects(units: &Alike) -> Vec<usize> {
    let is_suspect = |attempt: &Attempt| {
        attempt.is_rejected() || attempt.score.judgement.verdict == Verdict::Partial && !attempt.is_right()
    };
    (0..units.len()).filter(|&unit| is_suspect(&units[unit].attempts[0])).collect()
}

/// Each suspect whose output is right for exactly one other input, with that one. What fits more is a common answer.
fn right_for_another(units: &Alike, is_blind: bool) -> Vec<(usize, usize)> {
    let suspects = suspects(units);
    if suspects.is_empty() {
        return Vec::new();
    }
    // Teammates have one input between them.
    let is_captain = |owner: usize| matches!(units[owner].unit.group.entrants[0], it if it.person == it.captain);
    let trials =
        (0..units.len()).map(|owner| if is_blind && is_captain(owner) { suspects.clone() } else { Vec::new() });
    let mut trials = Vec::from_iter(trials);
    if !is_blind {
        let fingerprints = units.par_iter().map(|Judged { unit, answer, attempts, .. }| {
            let answer = answer.or_else(|| unit.input().answer().fingerprint);
            [answer, attempts[0].fingerprint().filter(|_| attempts[0].is_right())]
        });
        let mut owners = HashMap::<_, BTreeSet<_>>::new();
        for (owner, fingerprints) in
            fingerprints.collect::<Vec<_>>().into_iter().enumerate().filter(|it| is_captain(it.0))
        {
            fingerprints
                .into_iter()
                .flatten()
                .for_each(|fingerprint| _ = owners.entry(fingerprint.hash).or_default().insert(owner));
        }
        for &suspect in &suspects {
            let fitting =
                units[suspect].attempts[0].fingerprint().and_then(|fingerprint| owners.get(&fingerprint.hash));
            fitting.filter(|owners| owners.len() == 1).into_iter().flatten().for_each(|&it| trials[it].push(suspect));
        }
    }
    let fits = trials.into_par_iter().enumerate().flat_map_iter(|(owner, mut suspects)| {
        let input = units[owner].unit.input();
        suspects.retain(|&suspect| suspect != owner && units[suspect].attempts[0].is_right_for(&input));
        suspects.into_iter().map(move |suspect| (suspect, owner))
    });
    let mut fits: Vec<_> = fits.collect();
    fits.sort_unstable();
    fits.chunk_by(|one, next| one.0 == next.0).filter(|owners| owners.len() == 1).map(|owners| owners[0]).collect()
}

/// The names of each few people who share a long right output, if the right outputs show that there is a choice.
fn identical_outputs(units: &Alike) -> Vec<Vec<String>> {
    let task = units[0].unit.task;
    let attempts = units.iter().flat_map(|one| one.unit.group.entrants.iter().zip(&one.attempts));
    let mut teams = HashSet::new();
    let right =
        attempts.filter(|(entrant, attempt)| attempt.is_right() && !entrant.is_joint && teams.insert(entrant.captain));
    let right =
        Vec::from_iter(right.filter_map(|(entrant, attempt)| Some((entrant.name, attempt, attempt.fingerprint()?))));
    let fingerprints =
        right.iter().map(|(.., fingerprint)| *fingerprint).chain(units.iter().filter_map(|one| one.answer));
    let has_choice = HashSet::<_>::from_iter(fingerprints.map(|fingerprint: Fingerprint| fingerprint.shape)).len() > 1;
    if has_one_answer(task) || !has_choice && task.info.objective.is_none() {
        return Vec::new();
    }
    let mut by_start = HashMap::<_, Vec<_>>::new();
    for &(name, attempt, fingerprint) in right.iter().filter(|(.., fingerprint)| fingerprint.length >= LONG_BYTES) {
        by_start.entry(fingerprint.hash).or_default().push((name, attempt));
    }
    // What most of a class has in common is the obvious answer.
    let is_few = |count: usize| (2..=(right.len() / 2).max(3)).contains(&count);
    let mut by_whole = HashMap::<_, Vec<_>>::new();
    for (name, attempt) in by_start.into_values().filter(|alike| is_few(alike.len())).flatten() {
        attempt.output().into_iter().for_each(|it| by_whole.entry(whole_hash(&it)).or_default().push(escape(name)));
    }
    by_whole.into_values().filter(|names| names.len() > 1).collect()
}

/// Whether the checker compares word by word.
fn has_one_answer(task: &Task) -> bool {
    match &task.recipe.checker {
        Some(Checker::Stock(stock)) => stock.has_one_answer(),
        Some(Checker::Judge(_)) => false,
        None => task.recipe.built_in.is_none(),
    }
}
