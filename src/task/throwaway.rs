//! Inputs that were made by editing another, of which thousands are tried and none is needed again.

use std::time::Duration;

use super::assembly::Task;
use crate::judges::protocol::JudgeArguments;
use crate::parts::{Data, Instance, Origin, Setting, Validity};
use crate::program::Argument;
use crate::system::threads::lock;

impl Task {
    /// The text as an input of the first of `subtasks` whose validator accepts it; a crash is a refusal.
    /// The validator, the reference and the judge get at most `time_limit` on it, and leave nothing in
    /// the cache. Only for a task without a built-in format.
    pub(crate) fn throwaway(
        &self,
        text: &[u8],
        subtasks: impl IntoIterator<Item = u32>,
        time_limit: Duration,
    ) -> Option<Instance> {
        let (validator, input) = (self.validator.as_deref()?, Data::throwaway(text.to_vec(), time_limit));
        let mut checked = subtasks.into_iter().filter(|&test| self.has_validator(Some(test)));
        // Shrinking several inputs leads to the same small ones.
        let hash = blake3::hash(text);
        let test = checked.find(|&test| {
            let known = lock(&self.validated).get(&(hash, test)).copied();
            let is_valid = known.unwrap_or_else(|| matches!(validator.validate(&input, test), Ok(Validity::Valid)));
            lock(&self.validated).insert((hash, test), is_valid);
            is_valid
        })?;
        let max_points = self.info.subtask(test).ok()?.max_points.clone();
        let setting = Setting { test, generator_seed: None, max_points };
        Some(Instance::new(&self.judging, input, setting, Origin::of_subtask(Some(test))))
    }

    /// Whether a judge gets the generator's seed, which an edited input does not have.
    pub(crate) fn tells_judge_the_seed(&self) -> bool {
        let Some(judge) = self.recipe.judge() else { return false };
        let words = |seed| {
            let files = JudgeArguments { test: 1, seed, input: None, answer: None, output: Argument::text("") };
            Vec::from_iter((judge.protocol.invoke)(files).args.into_iter().map(|argument| match argument {
                Argument::Text(text) => text,
                Argument::File(name, _) => name.into(),
                Argument::OutputFolder | Argument::OutputFile(_) => "folder".into(),
            }))
        };
        let template = self.recipe.template_of(&self.info, &judge.program);
        template.map_or_else(|| words(Some(0)) != words(None), |template| template.has_seed())
    }
}
