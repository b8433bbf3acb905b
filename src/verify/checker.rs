//! The checks of a checker: it accepts the reference, rejects mutated outputs, and survives them.
//!
//! Nobody knows whether one mutated output is wrong: there may be several right answers, or a
//! tolerance. So a checker fails only if every output of one kind fools it, on every input. The
//! exception is junk after the answer, which is never right by chance.

use std::collections::{BTreeMap, HashSet};

use super::findings::{Check, Findings};
use super::verifier::Verifier;
use super::wrong_outputs::{Answer, WrongOutput};
use crate::base::text::{counted, quote};
use crate::base::{Context, Judgement, Points, Random, Result, Verdict, fail};
use crate::shrink::Candidate;
use crate::task::{Instance, Task};

/// How many more inputs a checker gets to reject a kind of output on.
const EXTRA_INPUTS: u64 = 24;
/// A checker fails if one kind of output fools it on so many inputs. On fewer, that is only a warning,
/// unless it accepts garbage in every subtask.
const ENOUGH_INPUTS: usize = 3;
/// A checker that has taken all nonsense on so many inputs does not read the values, whatever more inputs would show.
const BLIND_AFTER_INPUTS: usize = 6;
const FEW_OUTPUTS: usize = 3;

pub(super) fn accepted(judgement: &Judgement) -> Result<()> {
    if !judgement.is_accepted() {
        fail!("{}", describe(judgement));
    }
    Ok(())
}

pub(super) fn describe(judgement: &Judgement) -> String {
    match judgement.local_message() {
        message if message.is_empty() => judgement.verdict.to_string(),
        message => format!("{} ({message})", judgement.verdict),
    }
}

/// A share of a subtask's points, in words.
pub(super) fn percent(share: &Points) -> String {
    format!("{}% of the points", share * &Points::whole(100))
}

fn is_waived(task: &Task, kind: WrongOutput) -> bool {
    let checks = &task.recipe.checks;
    if kind == WrongOutput::Extended { checks.allows_trailing_text } else { checks.skips_mutated_outputs }
}

/// Judges the answer as when scoring against a test set: it and the input are read back from their bytes.
fn accepts_when_stored(task: &Task, candidate: &Candidate, answer: &[u8]) -> Result<()> {
    let mut stored = task.open(&candidate.input, candidate.instance.origin)?;
    if task.judging.has_answers() {
        stored.set_answer(answer).context(|| "the reference's output cannot be read")?;
    }
    let judgement = stored.check(answer);
    if task.judging.has_answers() && judgement.share > Points::whole(1) {
        fail!("the reference's own output gets {}, so a right answer is above full points", percent(&judgement.share));
    }
    accepted(&judgement).context(|| "the reference's own output is not accepted")
}

/// Judges one mutated output. `None` if the checker fails.
fn judge_mutated(
    instance: &Instance,
    output: &[u8],
    place: &str,
    what: &str,
    findings: &mut Findings,
) -> Option<Judgement> {
    let judgement = instance.check(output);
    let outcome = match judgement.verdict {
        Verdict::JudgeError => Err(format!("on {what}, {}: {}", quote(output), judgement.local_message())),
        _ => Ok(judgement),
    };
    findings.record(Check::CheckerSurvives, place, outcome)
}

/// What the checker did with the outputs that it was tried on.
#[derive(Default)]
pub(super) struct CheckerTrials {
    /// For each kind of output, a record of the whole task. Garbage also has one for each subtask.
    records: BTreeMap<(WrongOutput, Option<u32>), KindRecord>,
    /// The inputs on which no solution is accepted, in a task without a reference.
    unsolved: Vec<String>,
    /// For each right answer, whether it is empty.
    blank_answers: Vec<bool>,
}

#[derive(Clone, Default)]
struct KindRecord {
    was_rejected: bool,
    /// The inputs on which every output of the kind fooled the checker.
    fooled_on: HashSet<blake3::Hash>,
    example: Option<String>,
}

impl CheckerTrials {
    /// Tries the checker on one input: with every kind of mutation if `is_thorough`, else only with garbage.
    /// False if the reference's output is not accepted.
    pub(super) fn examine(
        &mut self,
        task: &Task,
        candidate: &Candidate,
        place: &str,
        subtask: Option<u32>,
        is_thorough: bool,
        findings: &mut Findings,
    ) -> bool {
        let answer = candidate.instance.answer().context(|| "the reference fails");
        if answer.is_err() && !task.judging.has_answers() {
            for check in [Check::CheckerAccepts, Check::CheckerRejects, Check::CheckerSurvives] {
                findings.skip(check, "no solution gives a right output to start from");
            }
            self.unsolved.push(place.to_owned());
            // Nonsense needs no right output, and shows a checker that does not run or takes anything.
            if !is_waived(task, WrongOutput::Nonsense) {
                let (kind, answer) = (WrongOutput::Nonsense, Answer::new(b"0\n"));
                self.try_kind(kind, subtask, candidate, &mut kind.outputs(&answer, &candidate.input), place, findings);
            }
            return true;
        }
        let stored = answer.and_then(|answer| accepts_when_stored(task, candidate, &answer).map(|()| answer));
        let Some(answer) = findings.record(Check::CheckerAccepts, place, stored) else { return false };
        self.blank_answers.push(answer.trim_ascii().is_empty());

        let answer = Answer::new(&answer);
        let kinds = WrongOutput::ALL.into_iter().filter(|kind| is_thorough || kind.is_garbage());
        let mut garbage_taken = 0;
        for kind in kinds.filter(|&kind| !is_waived(task, kind)) {
            // A checker that accepts both kinds of garbage has failed already, so a few more outputs are enough.
            let most = if garbage_taken == 2 { FEW_OUTPUTS } else { usize::MAX };
            let mut outputs = kind.outputs(&answer, &candidate.input).take(most);
            let is_fooled = self.try_kind(kind, subtask, candidate, &mut outputs, place, findings);
            garbage_taken += usize::from(is_fooled && kind.is_garbage());
        }
        if task.recipe.checks.skips_mutated_outputs {
            findings.skip(Check::CheckerRejects, "the task turns it off");
            findings.skip(Check::CheckerSurvives, "the task turns it off");
        } else if is_thorough {
            for (description, output) in answer.awkward_outputs(Random::from_key(*candidate.hash().as_bytes())) {
                judge_mutated(&candidate.instance, &output, place, &description, findings);
            }
        }
        true
    }

    /// Tries outputs of one kind until one is rejected. Tells whether there were some, and all fooled the checker.
    fn try_kind(
        &mut self,
        kind: WrongOutput,
        subtask: Option<u32>,
        candidate: &Candidate,
        outputs: &mut dyn Iterator<Item = Vec<u8>>,
        place: &str,
        findings: &mut Findings,
    ) -> bool {
        let (mut record, what) = (KindRecord::default(), kind.description());
        for output in outputs {
            let Some(judgement) = judge_mutated(&candidate.instance, &output, place, what, findings) else {
                return false;
            };
            let is_fooled = if kind.is_garbage() { !judgement.share.is_zero() } else { judgement.is_accepted() };
            if !is_fooled {
                findings.pass(Check::CheckerRejects);
                record.was_rejected = true;
                break;
            }
            if kind == WrongOutput::Extended {
                let cause = format!("the checker gives {} to {what}; it should give none", percent(&judgement.share));
                findings.fail(Check::CheckerRejects, place, cause);
                return true;
            }
            let earned =
                if judgement.is_accepted() { String::new() } else { format!(", for {}", percent(&judgement.share)) };
            record.example.get_or_insert_with(|| format!("{} on {place}{earned}", quote(&output)));
        }
        let is_fooled = record.example.is_some() && !record.was_rejected;
        if is_fooled {
            record.fooled_on.insert(candidate.hash());
        }
        if subtask.is_some() && kind.is_garbage() {
            self.add((kind, subtask), record.clone());
        }
        self.add((kind, None), record);
        is_fooled
    }

    fn add(&mut self, key: (WrongOutput, Option<u32>), more: KindRecord) {
        let record = self.records.entry(key).or_default();
        record.was_rejected |= more.was_rejected;
        record.fooled_on.extend(more.fooled_on);
        record.example = record.example.take().or(more.example);
    }

    pub(super) fn absorb(&mut self, more: Self) {
        more.records.into_iter().for_each(|(key, record)| self.add(key, record));
        self.unsolved.extend(more.unsolved);
        self.blank_answers.extend(more.blank_answers);
    }

    fn always_fooled(&self, kind: WrongOutput, subtask: Option<u32>) -> Option<&KindRecord> {
        self.records.get(&(kind, subtask)).filter(|record| !record.was_rejected && !record.fooled_on.is_empty())
    }

    /// On how many inputs a kind has fooled the checker, unless it was ever rejected.
    fn times_fooled(&self, kind: WrongOutput) -> usize {
        self.always_fooled(kind, None).map_or(0, |record| record.fooled_on.len())
    }

    /// Gives the checker more inputs for each kind that has always fooled it, and then reports those that still have.
    pub(super) fn conclude(mut self, verifier: &Verifier, findings: &mut Findings) {
        for attempt in 0..EXTRA_INPUTS {
            let is_blind = self.times_fooled(WrongOutput::Nonsense) >= BLIND_AFTER_INPUTS;
            let in_doubt = 1..if is_blind { ENOUGH_INPUTS } else { usize::MAX };
            let suspects = Vec::from_iter(
                WrongOutput::ALL.into_iter().filter(|&kind| in_doubt.contains(&self.times_fooled(kind))),
            );
            if suspects.is_empty() {
                break;
            }
            // A generator or a reference that fails is reported by its own check.
            let Ok(candidate) = verifier.task.small(verifier.seed, attempt).map(Candidate::new) else { continue };
            let Ok(answer) = candidate.instance.answer() else { continue };
            let answer = Answer::new(&answer);
            for kind in suspects {
                let mut outputs = kind.outputs(&answer, &candidate.input);
                // Each output has been accepted often by now. A new input may still help, so it gets just one.
                if !kind.is_garbage() && self.times_fooled(kind) >= ENOUGH_INPUTS {
                    let turn = attempt as usize % kind.outputs(&answer, &candidate.input).count().max(1);
                    outputs = Box::new(outputs.skip(turn).take(1));
                }
                self.try_kind(kind, None, &candidate, &mut outputs, "a small input", findings);
            }
        }
        for &(kind, subtask) in self.records.keys() {
            let Some(KindRecord { fooled_on, example, .. }) = self.always_fooled(kind, subtask) else { continue };
            if subtask.is_some() && self.always_fooled(kind, None).is_some() {
                continue;
            }
            let place = subtask.map_or("every subtask".to_owned(), |id| format!("subtask {id}"));
            let (what, tried) = (kind.description(), counted(fooled_on.len(), "input"));
            let example = example.as_deref().unwrap_or_default();
            let cause = format!("the checker always accepts {what} ({tried} tried), such as {example}");
            if fooled_on.len() >= ENOUGH_INPUTS || (kind.is_garbage() && subtask.is_none()) {
                findings.fail(Check::CheckerRejects, place, cause);
            } else {
                findings.warn(format!("{place}: {cause}; on so few inputs that may be right by chance"));
            }
        }
        self.warn_of_missing_answers(findings);
    }

    fn warn_of_missing_answers(&self, findings: &mut Findings) {
        if let [first, others @ ..] = &self.unsolved[..] {
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            findings.warn(format!(
                "no solution is accepted on {first}{more}, so nothing shows that full points can be had"
            ));
        }
        if !self.blank_answers.is_empty() && !self.blank_answers.contains(&false) {
            findings.warn("the right output is empty on every input; does the reference print its answer?".to_owned());
        }
    }
}
