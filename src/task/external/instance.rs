//! One input of an organizer's task.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::judge::Question;
use super::parts::{Contender, Parts};
use super::program::{Call, Runnable};
use super::{cache, text};
use crate::base::{Context, Error, Judgement, Points, Result, Verdict, fail, file_kind};
use crate::config::recipe::Checker;
use crate::task::{Instance, Origin};

pub(super) struct ExternalInstance {
    parts: Arc<Parts>,
    /// Decoded.
    input: Vec<u8>,
    /// The number that the validator and the judge are told.
    test: u32,
    origin: Origin,
    answer: OnceLock<Result<Vec<u8>>>,
    /// The same input in the built-in task, which expects the built-in solver's answer.
    built_in: Option<Box<dyn Instance>>,
    /// The same again, where the built-in checker has to expect the organizer's answer.
    retold: OnceLock<Result<Box<dyn Instance>>>,
    is_answer_given: bool,
}

impl ExternalInstance {
    /// Fails if the built-in task cannot read the input.
    pub(super) fn new(parts: &Arc<Parts>, input: Vec<u8>, test: u32, origin: Origin) -> Result<Self> {
        Ok(Self {
            built_in: parts.built_in.as_ref().map(|task| task.open(&input, origin)).transpose()?,
            parts: parts.clone(),
            input,
            test,
            origin,
            answer: OnceLock::new(),
            retold: OnceLock::new(),
            is_answer_given: false,
        })
    }

    /// A made-up input of the built-in task, if the organizer's validator takes it in some subtask.
    pub(super) fn from_built_in(parts: &Arc<Parts>, instance: &dyn Instance) -> Result<Option<Box<dyn Instance>>> {
        let input = instance.input()?.into_owned();
        let Ok(test) = super::find_test(parts, |validator, test| validator.validate(&input, test))? else {
            return Ok(None);
        };
        Ok(Some(Box::new(Self::new(parts, input, test, Origin::default())?)))
    }

    fn expected(&self) -> Result<&[u8]> {
        self.answer.get_or_init(|| self.solve()).as_deref().map_err(Error::clone)
    }

    fn solve(&self) -> Result<Vec<u8>> {
        let format = self.parts.recipe.output_format;
        match (&self.parts.reference, &self.built_in) {
            (Some(reference), _) => {
                let key = reference.key(&format!("answer {format:?}"))?.map(|key| key.with(&self.input));
                let clean =
                    |answer| text::into_clean(answer, format).map_err(|cause| format!("wrote no clean text: {cause}"));
                cache::remembered(key, || reference.read(&Call::on_input(&self.input), clean))
            }
            (None, Some(built_in)) => Ok(built_in.answer()?.into_owned()),
            (None, None) => self.find_accepted_output(),
        }
    }

    /// Terry names no reference, so any of its solutions will do that the checker accepts.
    fn find_accepted_output(&self) -> Result<Vec<u8>> {
        if self.needs_answer() || self.parts.declared.is_empty() {
            fail!("{} has no reference solution", self.parts.info.id);
        }
        for solution in &self.parts.declared {
            let Ok(finished) = solution.run(&Call::on_input(&self.input)) else { continue };
            if finished.ending.verdict().is_none() && self.judge(&finished.stdout, None)?.is_accepted() {
                return Ok(finished.stdout);
            }
        }
        fail!("{} has no reference solution, and none of its other solutions is accepted here", self.parts.info.id)
    }

    fn needs_answer(&self) -> bool {
        self.parts.recipe.checker.as_ref().is_none_or(Checker::needs_answer)
    }

    /// The built-in task's instance that expects our answer.
    fn built_in_checker(&self) -> Result<&dyn Instance> {
        let (Some(task), Some(own)) = (&self.parts.built_in, &self.built_in) else { fail!("the task has no checker") };
        if self.parts.reference.is_none() && !self.is_answer_given {
            return Ok(&**own);
        }
        let retold = self.retold.get_or_init(|| {
            let mut instance = task.open(&self.input, self.origin)?;
            instance.set_answer(self.expected()?).context(|| "the built-in checker cannot read the expected output")?;
            Ok(instance)
        });
        retold.as_deref().map_err(Error::clone)
    }

    fn judge(&self, output: &[u8], decimals: Option<u8>) -> Result<Judgement> {
        let Some(checker) = &self.parts.recipe.checker else { return Ok(self.built_in_checker()?.check(output)) };
        // First, so that a broken reference shows whatever was handed in.
        let answer = self.needs_answer().then(|| self.expected()).transpose()?;
        let output = match text::clean(output, self.parts.recipe.output_format) {
            Ok(output) => output,
            Err(cause) => return Ok(Judgement::rejected(Verdict::Malformed, cause)),
        };
        match (checker, answer, &self.parts.judge) {
            (Checker::Stock(stock), Some(answer), _) => Ok(stock.check(answer, &output)),
            (_, _, Some(judge)) => judge.ask(&Question {
                test: self.test,
                seed: self.origin.generator_seed,
                max_points: self.parts.info.subtask(self.test).map_or(&Points::zero(), |subtask| &subtask.max_points),
                decimals,
                input: &self.input,
                answer,
                output: &output,
            }),
            _ => fail!("the task has no checker"),
        }
    }

    /// A rejection of what is plainly no attempt at an answer. Only these two files become `malformed`,
    /// because that verdict leaves a server's input open to another guess.
    fn name_the_wrong_file(&self, judgement: Judgement, output: &[u8]) -> Judgement {
        let Ok(text) = text::clean(output, self.parts.recipe.output_format) else { return judgement };
        if text.trim_ascii().is_empty() {
            return Judgement::rejected(Verdict::Malformed, "the file is empty");
        }
        if *text == *self.input {
            return Judgement::rejected(Verdict::Malformed, "this is the input itself, not the answer to it");
        }
        let Some(kind) = file_kind::guess(&text) else { return judgement };
        let named =
            Judgement::rejected(judgement.verdict, format_args!("this seems to be {kind} ({})", judgement.message));
        Judgement { message: named.message, ..judgement }
    }

    fn try_program(&self, solution: &Runnable) -> Result<Judgement> {
        let call = Call::on_input(&self.input);
        let finished = solution.run(&call)?;
        match finished.ending.verdict() {
            None => self.judge(&finished.stdout, self.parts.recipe.rounding.for_declared),
            Some(verdict) => {
                let said = Some(finished.stderr_tail(1)).filter(|line| !line.is_empty());
                let said = said.map_or(String::new(), |line| format!(": {line}"));
                Ok(Judgement::rejected(verdict, format_args!("it {}{said}", finished.ending)))
            }
        }
    }
}

impl Instance for ExternalInstance {
    fn input(&self) -> Result<Cow<'_, [u8]>> {
        Ok(Cow::Borrowed(&self.input))
    }

    fn answer(&self) -> Result<Cow<'_, [u8]>> {
        self.expected().map(Cow::Borrowed)
    }

    fn set_answer(&mut self, answer: &[u8]) -> Result<()> {
        let answer = text::clean(answer, text::lenient(self.parts.recipe.output_format)).map_err(Error::new)?;
        self.answer = OnceLock::from(Ok(answer.into_owned()));
        (self.retold, self.is_answer_given) = (OnceLock::new(), true);
        if self.parts.recipe.checker.is_none() {
            self.built_in_checker()?;
        }
        Ok(())
    }

    fn check(&self, output: &[u8]) -> Judgement {
        match self.judge(output, self.parts.recipe.rounding.for_contestants) {
            Ok(judgement) if judgement.verdict == Verdict::Wrong && self.parts.recipe.checker.is_some() => {
                self.name_the_wrong_file(judgement, output)
            }
            judged => judged.unwrap_or_else(Judgement::judge_error),
        }
    }

    fn check_with_hints(&self, output: &[u8]) -> Judgement {
        if self.parts.recipe.checker.is_some() {
            return self.check(output);
        }
        self.built_in_checker().map_or_else(Judgement::judge_error, |checker| checker.check_with_hints(output))
    }

    fn try_solution(&self, index: usize) -> Judgement {
        let tried = match (self.parts.contenders().get(index), &self.parts.reference, &self.built_in) {
            (Some(Contender::Reference), Some(reference), _) => self.try_program(reference),
            (Some(Contender::BuiltIn), _, Some(built_in)) => {
                built_in.answer().and_then(|output| self.judge(&output, None))
            }
            (Some(&Contender::Declared(index)), ..) => self.try_program(&self.parts.declared[index]),
            _ => Err(Error::new("there is no such solution")),
        };
        tried.unwrap_or_else(Judgement::judge_error)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Box<dyn Instance>> + '_> {
        let smaller = self.built_in.iter().flat_map(|built_in| built_in.shrink());
        Box::new(smaller.filter_map(|smaller| Self::from_built_in(&self.parts, &*smaller).ok()?))
    }

    fn origin(&self) -> Origin {
        self.origin
    }
}
