//! A task's files: samples, fixed inputs, and the answers beside them.

use std::path::{Path, PathBuf};

use super::assembly::Task;
use super::tex;
use crate::base::{Context, Result};
use crate::parts::{Data, Origin, SAMPLES, TextFormat, text};
use crate::program::build;
use crate::system::file::{self, MIB};

const MAX_BYTES: u64 = 1024 * MIB;

pub(crate) struct Sample {
    pub(crate) input: Vec<u8>,
    pub(crate) answer: Option<Vec<u8>>,
}

impl Task {
    /// The samples that contestants may see. One that is also a fixed input would give that input's answer away.
    /// For the other tasks' fixed inputs, see [`withhold_other_tasks_inputs`].
    pub(crate) fn shown_samples(&self) -> Result<Vec<Sample>> {
        let mut paths = self.recipe.samples.iter();
        let mut samples = self.samples()?;
        // A package's author has published the samples, also those that a group repeats.
        if let Some(package) = &self.recipe.package {
            for (sample, path) in samples.iter_mut().zip(paths) {
                if let Some(shown) = package.cases.get(path).and_then(|case| case.shown_answer.as_ref()) {
                    sample.answer = Some(read_clean(&self.recipe.folder.join(shown), TextFormat::default())?);
                }
            }
            return Ok(samples);
        }
        samples.retain(|sample| {
            !self.is_given_away_by(paths.next().map(|path| self.recipe.folder.join(path)).as_deref(), &sample.input)
        });
        samples.iter_mut().for_each(|sample| self.answer_by_reference(sample));
        Ok(samples)
    }

    /// Gives a sample that has no answer file the reference's output. If that fails, which `verify` reports, the
    /// statement can still be read.
    pub(crate) fn answer_by_reference(&self, sample: &mut Sample) {
        if sample.answer.is_none() && self.judging.reference().is_some() {
            sample.answer = self.solve(&sample.input).ok();
        }
    }

    /// Whether one of the subtasks' fixed files holds this input, however it is spaced.
    pub(crate) fn has_fixed_input(&self, input: &[u8]) -> bool {
        let mut files = self.fixed_files().filter(|path| self.may_hold(path, input));
        files.any(|path| self.fixed_input(path).is_ok_and(|fixed| same_words(&fixed, input)))
    }

    /// Whether a sample is a fixed input, or its `file` is the answer beside one.
    fn is_given_away_by(&self, file: Option<&Path>, sample: &[u8]) -> bool {
        let file = file.and_then(|file| file.canonicalize().ok());
        let is_answer = |input: &PathBuf| {
            let answers = ["ans", "out"].map(|ending| self.recipe.folder.join(input).with_extension(ending));
            file.is_some() && answers.iter().any(|answer| answer.canonicalize().ok() == file)
        };
        self.has_fixed_input(sample) || self.fixed_files().any(is_answer)
    }

    fn fixed_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.recipe.subtasks.iter().flat_map(|subtask| &subtask.files)
    }

    /// Whether the file's size allows it to hold this text, which saves reading most files.
    fn may_hold(&self, path: &Path, text: &[u8]) -> bool {
        // Decoding adds at most a line end, and at worst turns UTF-16's four bytes of `\r\n` into one.
        let length = text.len() as u64;
        let possible_sizes = (length / 2).saturating_sub(8)..=4 * length + 8;
        self.recipe.folder.join(path).metadata().is_ok_and(|file| possible_sizes.contains(&file.len()))
    }

    /// All samples, for the organizer's checks. Contestants get [`Self::shown_samples`].
    pub(crate) fn samples(&self) -> Result<Vec<Sample>> {
        if let (Some(built_in), []) = (self.recipe.built_in, &self.recipe.samples[..]) {
            let samples = built_in.samples.iter();
            return Ok(samples.map(|it| Sample { input: it.input.into(), answer: Some(it.answer.into()) }).collect());
        }
        let read = |path: &PathBuf| Ok(Sample { input: self.fixed_input(path)?, answer: self.fixed_answer(path)? });
        self.recipe.samples.iter().map(read).collect()
    }

    /// The files of a package that contestants get as they are, by their names.
    pub(crate) fn documents(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let read = |(name, path): &(String, PathBuf)| {
            let bytes = file::read(&self.recipe.folder.join(path), MAX_BYTES)?;
            let is_statement = name.starts_with("statement.") && name.ends_with(".tex");
            Ok((name.clone(), if is_statement { tex::without_comments(&bytes) } else { bytes.to_vec() }))
        };
        self.recipe.package.iter().flat_map(|package| &package.documents).map(read).collect()
    }

    /// The absolute paths of all that the task is made of, apart from `tasks.toml`.
    pub(crate) fn files(&self) -> Result<Vec<PathBuf>> {
        let recipe = &self.recipe;
        let mut files = recipe.configs.clone();
        for program in recipe.programs() {
            files.extend(build::files(&recipe.folder, &program.code)?);
        }
        for input in recipe.samples.iter().chain(self.fixed_files()) {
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

    /// As [`Self::recognise`]. A subtask may have the same input twice with other answers, so its own place is first.
    pub(super) fn recognise_at(&self, input: &Data, origin: Origin) -> Option<(u32, &Path)> {
        let at_place = || {
            let files = &self.recipe.subtasks[self.info.position(origin.subtask?).ok()?].files;
            let path = files.get((origin.part? as usize).checked_sub(1)?)?;
            self.holds(path, input).then_some((origin.subtask?, path.as_path()))
        };
        at_place().or_else(|| self.recognise(input, origin.subtask))
    }

    fn holds(&self, path: &Path, input: &Data) -> bool {
        self.may_hold(path, input.text()) && self.fixed_input(path).is_ok_and(|fixed| fixed == input.text())
    }

    /// The sample or fixed input with this content, and its test. `subtask` narrows the search.
    pub(crate) fn recognise(&self, input: &Data, subtask: Option<u32>) -> Option<(u32, &Path)> {
        let samples = self.recipe.samples.iter().filter(|_| subtask.is_none()).map(|path| (SAMPLES, path));
        let subtasks = self.info.subtasks.iter().map(|subtask| subtask.id).zip(&self.recipe.subtasks);
        let subtasks = subtasks.filter(|(id, _)| subtask.is_none_or(|only| only == *id));
        let fixed = subtasks.flat_map(|(id, own)| own.files.iter().map(move |path| (id, path)));
        samples.chain(fixed).map(|(test, path)| (test, path.as_path())).find(|(_, path)| self.holds(path, input))
    }
}

/// Takes out of each task's samples those that are another task's fixed inputs or answers. A task does not know the
/// others, so a command that shows samples to contestants calls this on all tasks of a freshly loaded contest.
pub(crate) fn withhold_other_tasks_inputs(tasks: &mut [std::sync::Arc<Task>]) {
    for index in 0..tasks.len() {
        let task = &tasks[index];
        let is_secret = |path: &PathBuf| {
            let (file, Ok(sample)) = (task.recipe.folder.join(path), task.fixed_input(path)) else { return false };
            // The task's own fixed inputs stay, since a pisek judge is told whether an input is also a sample.
            !task.has_fixed_input(&sample) && tasks.iter().any(|other| other.is_given_away_by(Some(&file), &sample))
        };
        let kept = task.recipe.samples.iter().filter(|path| !is_secret(path)).cloned().collect();
        std::sync::Arc::get_mut(&mut tasks[index]).expect("no task is in use yet").recipe.samples = kept;
    }
}

fn same_words(left: &[u8], right: &[u8]) -> bool {
    let [left, right] = [left, right].map(|text| text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()));
    left.eq(right)
}

fn read_clean(path: &Path, format: TextFormat) -> Result<Vec<u8>> {
    Ok(text::clean(&file::read(path, MAX_BYTES)?, format).context(|| file::name(path))?.into_owned())
}
