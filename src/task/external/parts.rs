//! The programs of one task, shared by the task and all its inputs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::generator::Generator;
use super::judge::Judge;
use super::program::Runnable;
use super::validator::Validator;
use super::{build, text};
use crate::base::file::{self, MIB};
use crate::base::{Context, Result};
use crate::config::recipe::{Checker, Recipe, TextFormat, answer_beside};
use crate::task::{Task, TaskInfo};

/// The test number that programs get for a sample.
pub(super) const SAMPLES: u32 = 0;
const MAX_FIXED_BYTES: u64 = 1024 * MIB;

pub(super) struct Parts {
    pub(super) info: TaskInfo,
    pub(super) recipe: Recipe,
    /// Stands in for each part that the organizer did not give. It has only the subtasks with `params`.
    pub(super) built_in: Option<Arc<dyn Task>>,
    pub(super) generator: Option<Generator>,
    pub(super) validator: Option<Validator>,
    pub(super) judge: Option<Judge>,
    pub(super) reference: Option<Runnable>,
    /// In the order of [`Recipe::solutions`].
    pub(super) declared: Vec<Runnable>,
}

/// One row of [`Task::solutions`].
#[derive(Clone, Copy)]
pub(super) enum Contender {
    Reference,
    /// The reference, or a second opinion on the organizer's.
    BuiltIn,
    Declared(usize),
}

impl Parts {
    pub(super) fn new(info: TaskInfo, recipe: Recipe, built_in: Option<Arc<dyn Task>>) -> Self {
        let (folder, format) = (&recipe.folder, recipe.input_format);
        Self {
            generator: recipe
                .generator
                .as_ref()
                .map(|(program, protocol)| Generator::new(folder, program, *protocol, format)),
            validator: recipe.validator.as_ref().map(|(program, protocol)| Validator::new(folder, program, *protocol)),
            judge: match &recipe.checker {
                Some(Checker::Judge(judge)) => Some(Judge::new(folder, judge)),
                _ => None,
            },
            reference: recipe.reference.as_ref().map(|program| Runnable::new("reference", folder, program)),
            declared: recipe
                .solutions
                .iter()
                .map(|declared| Runnable::new("solution", folder, &declared.program))
                .collect(),
            info,
            recipe,
            built_in,
        }
    }

    pub(super) fn contenders(&self) -> Vec<Contender> {
        let reference = self.reference.as_ref().map(|_| Contender::Reference);
        let built_in = self.built_in.as_ref().map(|_| Contender::BuiltIn);
        reference.into_iter().chain(built_in).chain((0..self.declared.len()).map(Contender::Declared)).collect()
    }

    /// The organizer's validator, unless it is switched off for this test.
    pub(super) fn validator_of(&self, test: u32) -> Option<&Validator> {
        self.validator.as_ref().filter(|_| !self.recipe.checks.not_validated.contains(&test))
    }

    /// The built-in task, if it knows this subtask's limits.
    pub(super) fn built_in_for(&self, subtask: u32) -> Option<&dyn Task> {
        self.built_in.as_deref().filter(|task| task.info().subtask(subtask).is_ok())
    }

    pub(super) fn files(&self) -> Result<Vec<PathBuf>> {
        let recipe = &self.recipe;
        let judge = match &recipe.checker {
            Some(Checker::Judge(judge)) => Some(&judge.program),
            _ => None,
        };
        let generator = recipe.generator.as_ref().map(|(program, _)| program);
        let validator = recipe.validator.as_ref().map(|(program, _)| program);
        let programs = [generator, validator, judge, recipe.reference.as_ref()].into_iter().flatten();
        let mut files = recipe.configs.clone();
        for program in programs.chain(recipe.solutions.iter().map(|declared| &declared.program)) {
            files.extend(build::files(&recipe.folder, &program.code)?);
        }
        for input in recipe.samples.iter().chain(recipe.subtasks.iter().flat_map(|inputs| &inputs.files)) {
            let input = recipe.folder.join(input);
            files.extend(answer_beside(&input).into_iter().chain([input]));
        }
        files.extend(recipe.statement.iter().chain(&recipe.czech_statement).map(|path| recipe.folder.join(path)));
        files.sort();
        files.dedup();
        Ok(files)
    }

    pub(super) fn fixed_input(&self, path: &Path) -> Result<Vec<u8>> {
        read_clean(&self.recipe.folder.join(path), self.recipe.input_format)
    }

    pub(super) fn fixed_answer(&self, input: &Path) -> Result<Option<Vec<u8>>> {
        let path = answer_beside(&self.recipe.folder.join(input));
        path.map(|path| read_clean(&path, text::lenient(self.recipe.output_format))).transpose()
    }

    /// The sample or fixed input with this content, and its test. `subtask` narrows the search.
    pub(super) fn recognise(&self, input: &[u8], subtask: Option<u32>) -> Option<(u32, &Path)> {
        let samples = self.recipe.samples.iter().filter(|_| subtask.is_none()).map(|path| (SAMPLES, path));
        let subtasks = self.recipe.subtasks.iter().filter(|inputs| subtask.is_none_or(|id| id == inputs.subtask));
        let fixed = subtasks.flat_map(|inputs| inputs.files.iter().map(|path| (inputs.subtask, path)));
        // Decoding adds at most a line end, and at worst turns UTF-16's four bytes of `\r\n` into one.
        let possible_sizes = (input.len() as u64 / 2).saturating_sub(1)..=4 * input.len() as u64 + 8;
        let is_it = |path: &Path| {
            self.recipe.folder.join(path).metadata().is_ok_and(|file| possible_sizes.contains(&file.len()))
                && self.fixed_input(path).is_ok_and(|fixed| fixed == input)
        };
        samples.chain(fixed).map(|(test, path)| (test, path.as_path())).find(|(_, path)| is_it(path))
    }
}

fn read_clean(path: &Path, format: TextFormat) -> Result<Vec<u8>> {
    Ok(text::clean(&file::read(path, MAX_FIXED_BYTES)?, format).context(|| file::name(path))?.into_owned())
}
