//! Judging files that were named on a command line, and noticing when they were given in the wrong order.

use std::path::Path;

use crate::base::{Error, Judgement, Message, Result, Verdict, message};
use crate::system::file::{self, Contents};
use crate::task::{Instance, Origin, Task};

/// A file with the path that the user gave for it.
pub(crate) struct Named<'a> {
    pub(crate) path: &'a Path,
    pub(crate) bytes: Contents,
}

/// What the user says are an input and its expected output.
pub(crate) struct Files<'a> {
    pub(crate) task: &'a Task,
    pub(crate) origin: Origin,
    pub(crate) input: &'a Named<'a>,
    pub(crate) answer: Option<&'a Named<'a>>,
}

impl Files<'_> {
    /// Judges the output. Fails on an invalid input or expected output.
    pub(crate) fn judge(&self, output: &Named) -> Result<Judgement> {
        let mut instance = self.open(self.input).map_err(|cause| {
            let real_input = std::iter::once(output).chain(self.answer).find(|other| self.open(other).is_ok());
            error(self.input.name(), cause, real_input.map(swapped_with_input))
        })?;
        if let Some(answer) = self.answer
            && let Err(cause) = instance.set_answer(&answer.bytes)
        {
            let is_output_readable = instance.set_answer(&output.bytes).is_ok();
            let advice =
                self.answer_is_input().or(is_output_readable.then(|| message!("are the output and --answer swapped?")));
            return Err(error(message!("the expected output {name}", name = answer.name()), cause, advice));
        }
        let judgement = instance.check_with_hints(&output.bytes);
        if judgement.is_accepted() {
            return Ok(judgement);
        }
        let advice = self.answer_is_input().or_else(|| self.answer_is_wrong(output));
        let advice = advice.or_else(|| self.is_swapped(output, judgement.verdict).then(|| swapped_with_input(output)));
        Ok(advice.into_iter().fold(judgement, Judgement::suggesting))
    }

    fn open(&self, input: &Named) -> Result<Instance> {
        self.task.open(&input.bytes, self.origin)
    }

    fn answer_is_input(&self) -> Option<Message> {
        let is_input = *self.answer?.bytes == *self.input.bytes;
        is_input.then(|| message!("--answer names the input itself, and takes the expected output"))
    }

    /// The advice for a right output that the expected one has failed. Only a built-in task is solved
    /// for it, since `--answer` is there to spare an organizer's reference a run.
    fn answer_is_wrong(&self, output: &Named) -> Option<Message> {
        let answer = self.answer.filter(|_| self.task.recipe.built_in.is_some())?;
        let is_right = self.open(self.input).ok()?.check(&output.bytes).is_accepted();
        is_right.then(|| {
            message!(
                "but {output} is right, so are it and --answer {answer} swapped?",
                output = output.name(),
                answer = answer.name()
            )
        })
    }

    /// Whether the output is the real input, where the task has taken the other file for one, as a
    /// task without a validator does. Solving a file that is no input may take long, so it needs a reason.
    fn is_swapped(&self, output: &Named, verdict: Verdict) -> bool {
        let is_named_so = output.has_extension(&["in"]) && self.input.has_extension(&["out", "ans"]);
        let is_likely = verdict == Verdict::JudgeError || output.bytes.len() > self.input.bytes.len();
        let fits = |swapped: Instance| is_named_so || swapped.check(&self.input.bytes).is_accepted();
        (is_named_so || is_likely && self.answer.is_none()) && self.open(output).is_ok_and(fits)
    }
}

impl Named<'_> {
    fn name(&self) -> Message {
        file::told_name(self.path)
    }

    fn has_extension(&self, extensions: &[&str]) -> bool {
        self.path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
    }
}

fn swapped_with_input(real_input: &Named) -> Message {
    message!(
        "the files seem to be swapped: {name} reads as an input, and the input comes first",
        name = real_input.name()
    )
}

fn error(name: Message, cause: Error, advice: Option<Message>) -> Error {
    Message::clauses([message!("{name}: {cause}", name, cause)].into_iter().chain(advice)).into()
}
