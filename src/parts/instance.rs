//! One input, and judging outputs to it.

use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::data::Data;
use super::solution::{Mistake, Role, Solution};
use super::test_id::Origin;
use super::text::TextFormat;
use super::traits::{CheckerPart, Question, Run, Setting, SolverPart};
use crate::base::decode::decode;
use crate::base::error::catch_panic;
use crate::base::{Context, Error, Judgement, Points, Result, Verdict, fail};

/// The parts that solve and judge, shared by a task and all its inputs.
pub(crate) struct Judging {
    pub(crate) task_id: String,
    pub(crate) checker: Arc<dyn CheckerPart>,
    /// At most one is the reference.
    pub(crate) solutions: Vec<Solution>,
    /// The likeliest first.
    pub(crate) mistakes: Vec<Mistake>,
    /// How a stored answer is decoded; `None` where every part is built in.
    pub(crate) answer_format: Option<TextFormat>,
    /// In a task without a reference, the position of the solution that was last accepted.
    pub(crate) last_accepted: AtomicUsize,
}

impl Judging {
    pub(crate) fn reference(&self) -> Option<&Solution> {
        self.solutions.iter().find(|solution| solution.role == Role::Reference)
    }

    /// False where the checker needs no expected output and no reference makes one.
    /// [`Instance::answer`] then looks for a solution whose output is accepted.
    pub(crate) fn has_answers(&self) -> bool {
        self.reference().is_some() || self.checker.needs_answer()
    }
}

/// One input, whose expected answer is computed at most once, and only when needed.
pub(crate) struct Instance {
    judging: Arc<Judging>,
    pub(crate) data: Data,
    pub(crate) setting: Setting,
    /// What is needed beside the bytes to judge this input in the same way again.
    pub(crate) origin: Origin,
    answer: OnceLock<Result<Data>>,
    /// That of the answer, in an optimisation task.
    reference_value: OnceLock<Result<Points>>,
    /// What each of the task's mistakes gives here, so that hints for a class cost one run of each.
    mistaken: OnceLock<Vec<Option<Data>>>,
}

impl Instance {
    pub(crate) fn new(judging: &Arc<Judging>, data: Data, setting: Setting, origin: Origin) -> Self {
        let (answer, reference_value, mistaken) = Default::default();
        Self { judging: judging.clone(), data, setting, origin, answer, reference_value, mistaken }
    }

    pub(crate) fn input(&self) -> Cow<'_, [u8]> {
        self.data.text_once()
    }

    pub(crate) fn answer(&self) -> Result<Cow<'_, [u8]>> {
        self.expected().map(Data::text_once)
    }

    pub(crate) fn into_answer(mut self) -> Result<Data> {
        self.answer.take().unwrap_or_else(|| catch_panic(|| self.solve()))
    }

    /// Takes a stored answer in place of solving. Fails if it is unreadable.
    pub(crate) fn set_answer(&mut self, answer: &[u8]) -> Result<()> {
        let parse = |bytes: &[u8]| self.judging.checker.parse_answer(&self.data, bytes);
        self.answer = Ok(Data::read(answer, self.judging.answer_format, parse).map_err(Error::from)?).into();
        Ok(())
    }

    /// Judges a contestant's raw output. Our own fault comes back as a `judge-error`.
    pub(crate) fn check(&self, output: &[u8]) -> Judgement {
        catch_panic(|| self.judge(output, false)).unwrap_or_else(Judgement::judge_error)
    }

    /// [`Self::check`], with the likely mistake behind a rejection. Slower; for local commands.
    pub(crate) fn check_with_hints(&self, output: &[u8]) -> Judgement {
        let judgement = self.check(output);
        if !matches!(judgement.verdict, Verdict::Wrong | Verdict::Malformed) || self.data.throwaway_limit.is_some() {
            return judgement;
        }
        // A hint that fails must not change the verdict.
        catch_panic(|| self.add_hints(judgement.clone(), output)).unwrap_or(judgement)
    }

    /// Runs one of the task's solutions, and judges its output.
    pub(crate) fn try_solution(&self, solution: &Solution) -> Judgement {
        let tried = catch_panic(|| match solution.solver.run(&self.data, &self.setting)? {
            Run::Answered(output) => self.judge(output.text(), true),
            Run::Failed(judgement) => Ok(judgement),
        });
        tried.unwrap_or_else(Judgement::judge_error)
    }

    /// What a solver writes, unless it fails.
    pub(crate) fn output_of(&self, solver: &dyn SolverPart) -> Option<Data> {
        match solver.run(&self.data, &self.setting) {
            Ok(Run::Answered(output)) => Some(output),
            _ => None,
        }
    }

    fn judge(&self, output: &[u8], is_from_solution: bool) -> Result<Judgement> {
        let mut judgement = self.ask_checker(output, is_from_solution)?;
        if judgement.measure.is_some() && self.judging.has_answers() {
            judgement.measure_against(self.reference_value()?);
        }
        Ok(judgement)
    }

    fn reference_value(&self) -> Result<&Points> {
        let measure = || {
            let judgement = self.ask_checker(self.expected()?.text(), true)?;
            let Some(measure) = judgement.measure else {
                fail!("the judge rejects the reference's output: {}", judgement.local_message())
            };
            Ok(measure.value)
        };
        self.reference_value.get_or_init(measure).as_ref().map_err(Error::clone)
    }

    fn ask_checker(&self, output: &[u8], is_from_solution: bool) -> Result<Judgement> {
        let checker = &self.judging.checker;
        // First, so that a broken reference shows whatever was handed in.
        let answer = checker.needs_answer().then(|| self.expected()).transpose()?;
        checker.check(&Question { input: &self.data, setting: &self.setting, answer, output, is_from_solution })
    }

    fn expected(&self) -> Result<&Data> {
        self.answer.get_or_init(|| catch_panic(|| self.solve())).as_ref().map_err(Error::clone)
    }

    fn solve(&self) -> Result<Data> {
        let Some(reference) = self.judging.reference() else { return self.find_accepted_output() };
        let answer = reference.solver.solve(&self.data, &self.setting)?;
        answer
            .parsed_by(|text| self.judging.checker.parse_answer(&self.data, text))
            .context(|| "the built-in checker cannot read the expected output")
    }

    /// An output that the checker accepts, for a task that names no reference. Each solution first gets
    /// little time, so that a slow one does not hold up a fast one.
    fn find_accepted_output(&self) -> Result<Data> {
        const TIMES: [Duration; 3] = [Duration::from_secs(1), Duration::from_secs(8), Duration::MAX];
        let Judging { task_id, checker, solutions, last_accepted, .. } = &*self.judging;
        if checker.needs_answer() || solutions.is_empty() {
            fail!("{task_id} has no reference solution");
        }
        let mut untried = Vec::from_iter(solutions.iter().enumerate());
        untried[..=last_accepted.load(Ordering::Relaxed)].rotate_right(1);
        let mut judge_error = None;
        for time in TIMES {
            for (position, solution) in std::mem::take(&mut untried) {
                match solution.solver.run_within(&self.data, &self.setting, time) {
                    Ok(Run::Answered(output)) => match self.judge(output.text(), true) {
                        Ok(judgement) if judgement.is_accepted() => {
                            last_accepted.store(position, Ordering::Relaxed);
                            return Ok(output);
                        }
                        judged => judge_error = judge_error.or(judged.err()),
                    },
                    Ok(Run::Failed(judgement)) if judgement.verdict == Verdict::TimeLimit => {
                        untried.push((position, solution));
                    }
                    _ => {}
                }
            }
        }
        judge_error.map_or(Ok(()), Err)?;
        fail!("{task_id} has no reference solution, and none of its other solutions is accepted here")
    }

    fn add_hints(&self, mut judgement: Judgement, output: &[u8]) -> Result<Judgement> {
        let Judging { checker, mistakes, .. } = &*self.judging;
        // A mistake may give an answer that the reader refuses, such as one that is not reduced.
        let found = match checker.parse_answer(&self.data, output) {
            Ok(Some(value)) => Data::of_value(value),
            _ if mistakes.is_empty() => return Ok(judgement),
            _ => Data::of_text(decode(output).map_err(Error::from)?.into_owned()),
        };
        if judgement.verdict == Verdict::Wrong {
            judgement.hint = checker.explain(&self.data, self.expected()?, &found);
        }
        let run = |mistake: &Mistake| self.output_of(&*mistake.solver);
        let answers = mistakes.iter().zip(self.mistaken.get_or_init(|| mistakes.iter().map(run).collect()));
        let made = answers.filter(|(_, answer)| answer.as_ref().is_some_and(|answer| answer.says_the_same_as(&found)));
        judgement.mistakes = made.map(|(mistake, _)| mistake.description.clone()).collect();
        // A sentence would only repeat the mistake, but an excerpt still helps.
        judgement.hint.take_if(|hint| !judgement.mistakes.is_empty() && !hint.to_string().contains('\n'));
        Ok(judgement)
    }
}
