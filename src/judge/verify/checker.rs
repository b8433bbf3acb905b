//! The checks of a checker: it accepts the reference, rejects spoilt outputs, and survives them.
//!
//! Nobody knows whether one spoilt output is wrong: there may be several right answers, or a
//! tolerance. So a checker fails only if it gave full points to every output of one kind, on every input.

use std::collections::{BTreeMap, HashSet};

use super::findings::{Check, Findings};
use super::mutations::{Answer, Spoiling};
use super::{Evidence, Verifier};
use crate::base::text::{counted, quote};
use crate::base::{Context, Judgement, Random, Result, Verdict, fail};
use crate::judge::shrink::Candidate;
use crate::task::{Instance, Task, Waiver};

/// How many more inputs a checker gets to reject a kind of output on.
const EXTRA_INPUTS: u64 = 24;
/// On fewer inputs, accepting a kind proves nothing, unless the kind is garbage throughout the task.
const ENOUGH_INPUTS: usize = 3;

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

/// False if the reference's output is not accepted. Only garbage is tried unless `is_thorough`.
pub(super) fn examine(
    task: &dyn Task,
    case: &Candidate,
    place: &str,
    subtask: Option<u32>,
    is_thorough: bool,
    Evidence { findings, probes, .. }: &mut Evidence,
) -> bool {
    let answer = case.instance.answer().context(|| "the reference fails");
    if answer.is_err() && !task.has_answers() {
        for check in [Check::CheckerAccepts, Check::CheckerRejects, Check::CheckerSurvives] {
            findings.skip(check, "no solution gives a right output to start from");
        }
        return true;
    }
    let stored = answer.and_then(|answer| accepts_when_stored(task, case, &answer).map(|()| answer));
    let Some(answer) = findings.record(Check::CheckerAccepts, place, stored) else { return false };

    let answer = Answer::new(&answer);
    let kinds = Spoiling::ALL.into_iter().filter(|kind| is_thorough || kind.is_garbage());
    for kind in kinds.filter(|&kind| !is_waived(task, kind)) {
        probes.probe(kind, subtask, case, &answer, place, findings);
    }
    if task.waives(Waiver::MutatedOutputs) {
        findings.skip(Check::CheckerRejects, "the task turns it off");
        findings.skip(Check::CheckerSurvives, "the task turns it off");
    } else if is_thorough {
        for (description, output) in answer.awkward_outputs(Random::from_key(*case.hash().as_bytes())) {
            judge_spoilt(&*case.instance, &output, place, &description, findings);
        }
    }
    true
}

fn is_waived(task: &dyn Task, kind: Spoiling) -> bool {
    task.waives(if kind == Spoiling::Extended { Waiver::RejectsTrailingText } else { Waiver::MutatedOutputs })
}

/// As when scoring against a test set: the input and the answer are read back from their bytes.
fn accepts_when_stored(task: &dyn Task, case: &Candidate, answer: &[u8]) -> Result<()> {
    let mut stored = task.open(&case.input, case.instance.origin())?;
    if task.has_answers() {
        stored.set_answer(answer).context(|| "the reference's output cannot be read")?;
    }
    accepted(&stored.check(answer)).context(|| "the reference's own output is not accepted")
}

/// `None` if the checker fails.
fn judge_spoilt(
    instance: &dyn Instance,
    output: &[u8],
    place: &str,
    what: &str,
    findings: &mut Findings,
) -> Option<Verdict> {
    let judgement = instance.check(output);
    let outcome = match judgement.verdict {
        Verdict::JudgeError => Err(format!("on {what}, {}: {}", quote(output), judgement.local_message())),
        verdict => Ok(verdict),
    };
    findings.record(Check::CheckerSurvives, place, outcome)
}

/// What the checker did with each kind of spoilt output: in the whole task, and garbage in each subtask too.
#[derive(Default)]
pub(super) struct Probes(BTreeMap<(Spoiling, Option<u32>), Record>);

#[derive(Clone, Default)]
struct Record {
    was_rejected: bool,
    /// The inputs on which every output of the kind was accepted.
    fooled_on: HashSet<blake3::Hash>,
    example: Option<String>,
}

impl Probes {
    fn probe(
        &mut self,
        kind: Spoiling,
        subtask: Option<u32>,
        case: &Candidate,
        answer: &Answer,
        place: &str,
        findings: &mut Findings,
    ) {
        let mut record = Record::default();
        for output in kind.outputs(answer, &case.input) {
            match judge_spoilt(&*case.instance, &output, place, kind.description(), findings) {
                None => return,
                Some(Verdict::Accepted) => {
                    _ = record.example.get_or_insert_with(|| format!("{} on {place}", quote(&output)))
                }
                Some(_) => {
                    findings.pass(Check::CheckerRejects);
                    record.was_rejected = true;
                    break;
                }
            }
        }
        if record.example.is_some() && !record.was_rejected {
            record.fooled_on.insert(case.hash());
        }
        if subtask.is_some() && kind.is_garbage() {
            self.add((kind, subtask), record.clone());
        }
        self.add((kind, None), record);
    }

    fn add(&mut self, key: (Spoiling, Option<u32>), more: Record) {
        let record = self.0.entry(key).or_default();
        record.was_rejected |= more.was_rejected;
        record.fooled_on.extend(more.fooled_on);
        record.example = record.example.take().or(more.example);
    }

    pub(super) fn absorb(&mut self, more: Self) {
        more.0.into_iter().for_each(|(key, record)| self.add(key, record));
    }

    fn always_accepted(&self, kind: Spoiling, subtask: Option<u32>) -> Option<&Record> {
        self.0.get(&(kind, subtask)).filter(|record| !record.was_rejected && !record.fooled_on.is_empty())
    }

    pub(super) fn conclude(mut self, verifier: &Verifier, findings: &mut Findings) {
        for attempt in 0..EXTRA_INPUTS {
            let suspects =
                Vec::from_iter(Spoiling::ALL.into_iter().filter(|&kind| self.always_accepted(kind, None).is_some()));
            if suspects.is_empty() {
                break;
            }
            // A generator or a reference that fails is reported by its own check.
            let Ok(case) = verifier.task.small(verifier.seed, attempt).and_then(Candidate::new) else { continue };
            let Ok(answer) = case.instance.answer() else { continue };
            for kind in suspects {
                self.probe(kind, None, &case, &Answer::new(&answer), "a small input", findings);
            }
        }
        for &(kind, subtask) in self.0.keys() {
            let Some(Record { fooled_on, example, .. }) = self.always_accepted(kind, subtask) else { continue };
            let is_said_already = subtask.is_some() && self.always_accepted(kind, None).is_some();
            if is_said_already || (fooled_on.len() < ENOUGH_INPUTS && !(kind.is_garbage() && subtask.is_none())) {
                continue;
            }
            let place = subtask.map_or("every subtask".to_owned(), |id| format!("subtask {id}"));
            let (what, tried) = (kind.description(), counted(fooled_on.len(), "input"));
            let example = example.as_deref().unwrap_or_default();
            let cause = format!("the checker always accepts {what} ({tried} tried), such as {example}");
            findings.fail(Check::CheckerRejects, place, cause);
        }
    }
}
