//! A task's files: samples, fixed inputs, and the answers beside them.

use std::path::{Path, PathBuf};

use super::assembly::Task;
use crate::base::{Context, Result};
use crate::parts::{Data, SAMPLES, TextFormat, text};
use crate::program::build;
use crate::system::file::{self, MIB};

const MAX_BYTES: u64 = 1024 * MIB;

pub(crate) struct Sample {
    pub(crate) input: Vec<u8>,
    pub(crate) answer: Option<Vec<u8>>,
}

impl Task {
    pub(crate) fn samples(&self) -> Result<Vec<Sample>> {
        if let (Some(built_in), []) = (self.recipe.built_in, &self.recipe.samples[..]) {
            let samples = built_in.samples.iter();
            return Ok(samples.map(|it| Sample { input: it.input.into(), answer: Some(it.answer.into()) }).collect());
        }
        let read = |path: &PathBuf| Ok(Sample { input: self.fixed_input(path)?, answer: self.fixed_answer(path)? });
        self.recipe.samples.iter().map(read).collect()
    }

    /// The absolute paths of all that the task is made of, apart from `tasks.toml`.
    pub(crate) fn files(&self) -> Result<Vec<PathBuf>> {
        let recipe = &self.recipe;
        let mut files = recipe.configs.clone();
        for program in recipe.programs() {
            files.extend(build::files(&recipe.folder, &program.code)?);
        }
        for input in recipe.samples.iter().chain(recipe.subtasks.iter().flat_map(|subtask| &subtask.files)) {
            files.extend(recipe.answer_beside(input).into_iter().chain([recipe.folder.join(input)]));
        }
        let texts = recipe.statement.iter().chain(&recipe.editorial);
        files.extend(texts.flat_map(|text| text.versions()).map(|path| recipe.folder.join(path)));
        files.sort();
        files.dedup();
        Ok(files)
    }

    pub(super) fn fixed_input(&self, path: &Path) -> Result<Vec<u8>> {
        read_clean(&self.recipe.folder.join(path), self.recipe.formats.unwrap_or_default().input)
    }

    pub(super) fn fixed_answer(&self, input: &Path) -> Result<Option<Vec<u8>>> {
        let format = self.recipe.formats.unwrap_or_default().output.lenient();
        self.recipe.answer_beside(input).map(|path| read_clean(&path, format)).transpose()
    }

    /// The sample or fixed input with this content, and its test. `subtask` narrows the search.
    pub(crate) fn recognise(&self, input: &Data, subtask: Option<u32>) -> Option<(u32, &Path)> {
        let samples = self.recipe.samples.iter().filter(|_| subtask.is_none()).map(|path| (SAMPLES, path));
        let subtasks = self.info.subtasks.iter().map(|subtask| subtask.id).zip(&self.recipe.subtasks);
        let subtasks = subtasks.filter(|(id, _)| subtask.is_none_or(|only| only == *id));
        let fixed = subtasks.flat_map(|(id, own)| own.files.iter().map(move |path| (id, path)));
        let is_it = |path: &Path| {
            // Decoding adds at most a line end, and at worst turns UTF-16's four bytes of `\r\n` into one.
            let length = input.text().len() as u64;
            let possible_sizes = (length / 2).saturating_sub(1)..=4 * length + 8;
            self.recipe.folder.join(path).metadata().is_ok_and(|file| possible_sizes.contains(&file.len()))
                && self.fixed_input(path).is_ok_and(|fixed| fixed == input.text())
        };
        samples.chain(fixed).map(|(test, path)| (test, path.as_path())).find(|(_, path)| is_it(path))
    }
}

fn read_clean(path: &Path, format: TextFormat) -> Result<Vec<u8>> {
    Ok(text::clean(&file::read(path, MAX_BYTES)?, format).context(|| file::name(path))?.into_owned())
}
