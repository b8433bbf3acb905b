//! The order of the work on one task. Each input is made once and given to every program that needs it.

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::budget::{Budget, Step};
use super::edits::Dictionary;
use super::findings::Kind;
use super::fuzzer::{EDITED_BYTES, Fuzzer, Validators};
use super::guessable::Answers;
use super::limits::LimitCoverage;
use super::runner::Source;
use super::schedule::{Schedule, ScheduledTest};
use super::subject::Subject;
use super::test_input::{Outcome, Place, TestInput, seed_of};
use crate::base::text::{counted, escape, quote};
use crate::base::{Context, Result, Seed};
use crate::shrink::{Candidate, Tried, shrink};
use crate::task::{Origin, Task};

/// How many inputs are in memory at once. It is fixed, so that `--jobs` changes no result.
const SMALL_AT_ONCE: usize = 16;
const LARGE_AT_ONCE: usize = 2;
/// How many inputs the edits start from.
const FIRST_CORPUS: usize = 6;
/// In a larger input, one edit seldom changes the answer.
const READABLE_BYTES: usize = 500;

pub(super) struct Examination<'a> {
    pub(super) task: &'a Task,
    pub(super) seed: &'a Seed,
    pub(super) schedule: &'a Schedule,
    pub(super) validators: Validators<'a>,
    pub(super) budget: &'a Budget,
    pub(super) on_progress: &'a (dyn Fn(Step, usize, usize) + Sync),
    pub(super) source: Option<&'a Source>,
    pub(super) subjects: Vec<Subject<'a>>,
    pub(super) seen: Observations,
    pub(super) coverage: LimitCoverage,
}

/// What the inputs themselves showed.
#[derive(Default)]
pub(super) struct Observations {
    pub(super) answers: Answers,
    /// Small valid inputs that edits can start from.
    corpus: Vec<Vec<u8>>,
    has_empty_corpus: bool,
    /// How many inputs were made only to look for witnesses.
    pub(super) searched: usize,
    /// Made-up inputs that the validator takes and the reference fails on.
    unsolved: Vec<Vec<u8>>,
    /// The subtasks with an input on which the source was too slow, or else rejected.
    source_too_slow: Vec<u32>,
    source_rejected: Vec<u32>,
}

impl Examination<'_> {
    pub(super) fn try_samples(&mut self) -> Result<()> {
        let is_narrowed = self.schedule.subtasks.len() < self.task.info.subtasks.len();
        let mut cases = Vec::new();
        for (sample, number) in self.task.samples()?.into_iter().zip(1..) {
            if !is_narrowed || self.validators.accepting(&sample.input).next().is_some() {
                let instance =
                    self.task.open(&sample.input, Origin::default()).context(|| format!("sample {number}"))?;
                instance.answer().context(|| format!("sample {number}"))?;
                self.seen.corpus.push(instance.input().into_owned());
                cases.push(TestInput::of(instance, Place::Sample(number)));
            }
        }
        self.look_for_witnesses(cases, Step::SmallInputs);
        Ok(())
    }

    /// Runs the programs on the tests, seed by seed, so that the first seeds are complete if time runs out.
    pub(super) fn try_seeds(&mut self, step: Step) -> Result<()> {
        let (schedule, budget) = (self.schedule, self.budget);
        let is_filling = step == Step::Filling;
        let rounds = if is_filling { 1 } else { schedule.seeds };
        let at_once = if step == Step::SmallInputs { SMALL_AT_ONCE } else { LARGE_AT_ONCE };
        let all = schedule.tests(step != Step::SmallInputs);
        for round in 0..rounds {
            (self.on_progress)(step, round as usize, rounds as usize);
            let wants = |subject: &Subject, test: &ScheduledTest| subject.wants(schedule, test, round, step);
            // A large input that no program needs is made only for the answer that it shows.
            let is_needless = |test: &ScheduledTest| {
                is_filling || test.is_large() && self.seen.answers.is_past_guessing(schedule, test.id.subtask)
            };
            let is_due = |test: &&ScheduledTest| {
                test.tried_in(round) == round && (!is_needless(test) || self.subjects.iter().any(|it| wants(it, test)))
            };
            for tests in Vec::from_iter(all.iter().filter(is_due)).chunks(at_once) {
                if !budget.allows(step) {
                    return Ok(());
                }
                let prepare = |test: &&ScheduledTest| {
                    let case = self.generate(test, round)?;
                    let needs_source = |subject: &Subject| subject.kind != Kind::Solution && wants(subject, test);
                    self.source.filter(|_| self.subjects.iter().any(needs_source)).map(|source| source.baseline(&case));
                    Ok(Arc::new(case))
                };
                let cases =
                    Vec::from_par_iter(tests.par_iter().map(prepare)).into_iter().collect::<Result<Vec<_>>>()?;
                self.subjects.par_iter_mut().with_max_len(1).for_each(|subject| {
                    for (case, test) in cases.iter().zip(tests) {
                        if wants(subject, test) && budget.allows(step) {
                            subject.try_on(case, Some(test));
                        }
                    }
                });
                cases.iter().filter(|_| !is_filling).for_each(|case| self.observe(case));
            }
        }
        Ok(())
    }

    /// Gives about `tries` other inputs to the programs that have no witness yet.
    pub(super) fn search(&mut self, tries: usize, dictionary: Dictionary) -> Result<()> {
        let budget = self.budget;
        let may_go_on = || budget.allows(Step::Searching);
        self.try_more_seeds(tries / 5)?;
        if !self.validators.exist() || !self.subjects.iter().any(Subject::lacks_witness) || tries == 0 {
            return Ok(());
        }
        let mut corpus = std::mem::take(&mut self.seen.corpus);
        corpus.retain(|input| input.len() <= EDITED_BYTES);
        if self.task.format.is_none() && corpus.iter().all(|input| input.len() > READABLE_BYTES) {
            corpus.extend(self.cut_down_input()?);
        }
        // Small inputs come first, but not the very smallest, which have too little to edit.
        corpus.sort_by_key(|input| (input.len() < 12, input.len()));
        corpus.dedup();
        corpus.truncate(FIRST_CORPUS);
        let mut fuzzer = Fuzzer::new(self.validators, self.seed, dictionary, &corpus);
        // A validator that refuses nearly every edit must not keep the search going.
        for batch in 0..tries.div_ceil(4) {
            (self.on_progress)(Step::Searching, self.seen.searched.min(tries), tries);
            if self.seen.searched >= tries || !self.subjects.iter().any(Subject::lacks_witness) || !may_go_on() {
                break;
            }
            let mut cases = fuzzer.small(SMALL_AT_ONCE as u64);
            cases.extend(if batch == 0 { fuzzer.extremes(&may_go_on) } else { fuzzer.edited(SMALL_AT_ONCE) });
            self.seen.searched += cases.len();
            self.look_for_witnesses(cases, Step::Searching);
        }
        self.seen.has_empty_corpus = !fuzzer.can_edit();
        Ok(())
    }

    /// A small input for a task that has none, cut from its smallest generated one.
    fn cut_down_input(&self) -> Result<Option<Vec<u8>>> {
        const EFFORT: u64 = 60;
        const LEAST_BYTES: usize = 40;
        let all = [false, true].into_iter().flat_map(|are_large| self.schedule.tests(are_large));
        let Some(test) = all.min_by_key(|test| test.bytes) else { return Ok(None) };
        let attempt = |smaller: &Candidate| {
            let effort = if self.budget.allows(Step::Searching) { 1 } else { EFFORT };
            Ok(Tried { failure: (smaller.input.len() >= LEAST_BYTES).then_some(()), effort })
        };
        let shrunk = shrink(self.task, &self.generate(&test, 1)?.candidate, EFFORT, attempt)?;
        Ok(shrunk.smallest.map(|(smallest, ())| smallest.input).filter(|input| input.len() <= EDITED_BYTES))
    }

    /// Looks for witnesses among the small inputs of more seeds. Their answers also show better how often
    /// a guessed output is right.
    fn try_more_seeds(&mut self, inputs: usize) -> Result<()> {
        let tests = Vec::from_iter(self.schedule.tests(false).into_iter().filter(|test| test.is_seeded));
        let all = (self.schedule.seeds..).flat_map(|round| tests.iter().map(move |test| (test, round)));
        for batch in Vec::from_iter(all.take(if tests.is_empty() { 0 } else { inputs })).chunks(SMALL_AT_ONCE) {
            (self.on_progress)(Step::Searching, self.seen.searched, inputs * 5);
            if !self.budget.allows(Step::Searching) {
                break;
            }
            let cases = Vec::from_par_iter(batch.par_iter().map(|(test, round)| self.generate(test, *round)));
            let cases = cases.into_iter().collect::<Result<Vec<_>>>()?;
            cases.iter().for_each(|case| self.observe(case));
            self.seen.searched += cases.len();
            self.look_for_witnesses(cases, Step::Searching);
        }
        Ok(())
    }

    fn look_for_witnesses(&mut self, cases: Vec<TestInput>, step: Step) {
        let Self { budget, source, .. } = *self;
        let needs_source =
            self.subjects.iter().any(|subject| subject.kind != Kind::Solution && subject.lacks_witness());
        let prepare = |case: TestInput| {
            let instance = &case.candidate.instance;
            let is_made_up = matches!(case.place, Place::Small | Place::Edited);
            budget.allows(step).then_some(())?;
            if is_made_up && !instance.answer().is_ok_and(|answer| !case.candidate.check(&answer).share.is_zero()) {
                return Some(Err(case.candidate.input));
            }
            source.filter(|_| needs_source).map(|source| source.baseline(&case));
            Some(Ok(Arc::new(case)))
        };
        let mut solved = Vec::new();
        for prepared in Vec::from_par_iter(cases.into_par_iter().filter_map(prepare)) {
            prepared.map_or_else(|input| self.seen.unsolved.push(input), |case| solved.push(case));
        }
        self.subjects.par_iter_mut().with_max_len(1).for_each(|subject| {
            for case in &solved {
                if subject.lacks_witness() && budget.allows(step) {
                    subject.try_on(case, None);
                }
            }
        });
    }

    /// Gives far more time to each mutant that earns points but was stopped on a tiny input. If it still
    /// does not end, that input is its witness.
    pub(super) fn confirm_hangs(&mut self) {
        let Self { budget, schedule, .. } = *self;
        self.subjects.par_iter_mut().with_max_len(1).for_each(|subject| {
            let matters = subject.witness.is_none() && subject.tallies(schedule).iter().any(|tally| tally.passed > 0);
            if let Some(case) = subject.stopped_on.take().filter(|_| matters && budget.allows(Step::Searching)) {
                subject.witness = subject.runner.hang(&case).map(|judgement| (case, judgement));
            }
        });
    }

    fn generate(&self, test: &ScheduledTest, round: u32) -> Result<TestInput> {
        let place = Place::Test { test: test.id, round };
        let instance = self.task.generate(test.id, &seed_of(self.seed, round)).context(|| place.to_string())?;
        instance.answer().context(|| place.to_string())?;
        Ok(TestInput::of(instance, place))
    }

    fn observe(&mut self, case: &TestInput) {
        let (Place::Test { test, round }, seen) = (case.place, &mut self.seen) else { return };
        seen.answers.add(case);
        self.coverage.add(test, case);
        // The contest's own inputs may be secret, and an edit would show most of one.
        if case.input().len() <= EDITED_BYTES && (round > 0 || !self.task.is_seeded(test).unwrap_or(true)) {
            seen.corpus.push(case.input().to_vec());
        }
        match case.baseline.get() {
            None | Some(Outcome::Accepted(_)) => {}
            Some(Outcome::Slow) => seen.source_too_slow.push(test.subtask),
            Some(_) => seen.source_rejected.push(test.subtask),
        }
    }

    /// The notes on what could not be tried.
    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.validators.exist() {
            notes.push("there is no validator, so only generated inputs and samples are known to be valid; with one, edited inputs would be tried too, and witnesses shrunk".to_owned());
        }
        if self.seen.has_empty_corpus {
            notes.push("no valid input is small enough to edit; a sample would let the search do that".to_owned());
        }
        for (subtasks, fault) in
            [(&self.seen.source_too_slow, "too slow"), (&self.seen.source_rejected, "not accepted")]
        {
            let ids = Vec::from_iter(BTreeSet::from_iter(subtasks).into_iter().map(u32::to_string));
            notes.extend((!ids.is_empty()).then(|| {
                format!("the unchanged source is {fault} on inputs of subtask {}, so no mutant was tried on those; give a better one with --source, or leave them out with --subtask", ids.join(", "))
            }));
        }
        if let Some(smallest) = self.seen.unsolved.iter().min_by_key(|input| input.len()) {
            let inputs = counted(self.seen.unsolved.len(), "edited input");
            notes.push(format!(
                "the reference fails or is rejected on {inputs} that the validator accepts, such as {}; mend the reference, or the validator if that input is not legal",
                quote(smallest)
            ));
        }
        let errors = Vec::from_iter(
            self.subjects.iter().flat_map(|subject| subject.judge_errors.iter().map(move |error| (subject, error))),
        );
        if let Some((subject, first)) = errors.first() {
            let (runs, name) = (counted(errors.len(), "run"), escape(&subject.name));
            notes.push(format!(
                "{runs} ended in a judge error, which proves nothing; the first was of {name} on {first}"
            ));
        }
        notes
    }
}
