//! Running a program on inputs that a contestant was given, and saving each output beside its input.

use std::cmp::Ordering;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::program::{Program, Trial};
use super::saved::SavedFiles;
use crate::base::{Context, Judgement, Points, Result, Usage, Verdict, fail, message};
use crate::checkers::stock::{Stock, Tokens};
use crate::parts::{TextFormat, text};
use crate::system::file::{self, Contents};
use crate::task::{Instance, Origin, Sample, Task, TestId};
use crate::test_set::TestSet;

/// A program's result on one input.
pub(crate) struct Attempt {
    /// `accepted` for any readable output, unless it `is_checked`.
    pub(crate) judgement: Judgement,
    pub(crate) is_checked: bool,
    pub(crate) usage: Usage,
}

pub(crate) struct SampleAttempt {
    pub(crate) sample: Sample,
    pub(crate) output: Contents,
    pub(crate) attempt: Attempt,
}

pub(crate) struct InputAttempt {
    /// The file for the output, from the folder of the run, with `/` on every platform.
    pub(crate) file: String,
    pub(crate) test: Option<TestId>,
    pub(crate) attempt: Attempt,
    pub(crate) fate: Fate,
    /// In an optimisation task, the value of the output that is in the file now.
    pub(crate) best: Option<Points>,
}

/// What has become of an output.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    Saved,
    /// Saved over a valid one that is worse.
    Improved,
    /// The run failed, and there is no earlier output.
    Dropped,
    /// The run failed, or the earlier output is at least as good.
    EarlierKept,
    /// Nothing has checked it, and the program fails a sample.
    EarlierKeptForSample,
    /// The file is somebody's own work, and nothing shows that it is worse.
    ForeignKept,
}

#[derive(Default)]
pub(crate) struct Attempts {
    pub(crate) samples: Vec<SampleAttempt>,
    pub(crate) inputs: Vec<InputAttempt>,
}

impl Attempt {
    pub(crate) fn has_failed(&self) -> bool {
        !self.judgement.verdict.passes()
    }

    /// Whether the verdict says no more than that the program wrote some text.
    pub(crate) fn is_unchecked(&self) -> bool {
        !self.is_checked && !self.has_failed()
    }
}

impl Attempts {
    fn all(&self) -> impl Iterator<Item = &Attempt> {
        self.samples.iter().map(|it| &it.attempt).chain(self.inputs.iter().map(|it| &it.attempt))
    }

    pub(crate) fn has_judge_error(&self) -> bool {
        self.all().any(|attempt| attempt.judgement.verdict == Verdict::JudgeError)
    }

    /// Whether nothing is known to be wrong, and no output was held back.
    pub(crate) fn is_positive(&self) -> bool {
        self.all().all(|attempt| attempt.judgement.is_accepted())
            && self.inputs.iter().all(|input| input.fate != Fate::ForeignKept)
    }
}

pub(crate) struct Runner<'a> {
    pub(crate) program: &'a Program,
    /// The handout, or the folder of inputs.
    pub(crate) folder: &'a Path,
    pub(crate) max_bytes: u64,
    /// Hears the name of each input that starts, and how many there are.
    pub(crate) on_start: &'a dyn Fn(&str, usize),
}

impl Runner<'_> {
    /// Runs a handout's task: the samples and all inputs, or only the inputs of some `subtasks`.
    pub(crate) fn task(&self, task: &Task, set: &TestSet, subtasks: &[u32]) -> Result<Attempts> {
        let (id, recipe) = (&task.info.id, &task.recipe);
        let tests = Vec::from_iter(set.tests(id).filter(|it| subtasks.is_empty() || subtasks.contains(&it.subtask)));
        // Before any long run.
        tests.iter().try_for_each(|&test| set.handed_out_input(id, test).map(drop))?;
        let format = recipe.formats.unwrap_or_default().output;
        let mut attempts = Attempts::default();
        for sample in if subtasks.is_empty() { task.samples()? } else { Vec::new() } {
            let can_check = recipe.checks_any_output() || recipe.checker.is_some() && sample.answer.is_some();
            let instance = can_check.then(|| task.open(&sample.input, Origin::default())).transpose()?;
            if !self.try_sample(sample, instance.as_ref(), format, &mut attempts)? {
                break;
            }
        }
        for &test in &tests {
            (self.on_start)(&test.to_string(), tests.len());
            let input = set.handed_out_input(id, test)?;
            let open = || task.open(&input, Origin::of_test(test, None));
            let instance = recipe.checks_any_output().then(open).transpose()?;
            let tried = self.try_input(format!("{id}/{test}.out"), &input, instance.as_ref(), format, &attempts)?;
            attempts.inputs.push(InputAttempt { test: Some(test), ..tried });
        }
        Ok(attempts)
    }

    /// Runs the `.in` files of the folder. One that is named as a sample, with an answer beside it, is only tried.
    pub(crate) fn loose_inputs(&self) -> Result<Attempts> {
        let mut names = file::files_in(self.folder, Path::new(""))?;
        names.retain(|name| name.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")));
        if names.is_empty() {
            fail!(message!("there is no .in file in {folder}", folder = file::name(self.folder)));
        }
        // `2.in` before `10.in`.
        names.sort_by_key(|name| name.as_os_str().len());
        let read = |name: &Path| -> Result<Vec<u8>> {
            let bytes = file::read(&self.folder.join(name), self.max_bytes)?;
            Ok(text::clean(&bytes, TextFormat::Unicode).map_or_else(|_| bytes.to_vec(), Into::into))
        };
        let (mut attempts, mut inputs) = (Attempts::default(), Vec::new());
        for name in names {
            let is_sample = name.to_string_lossy().to_lowercase().starts_with("sample");
            let answers = ["ans", "out"].map(|end| name.with_extension(end)).into_iter().filter(|_| is_sample);
            let mut answers = answers.filter_map(|answer| read(&answer).ok());
            let saved = SavedFiles::open(self.folder)?;
            match answers.find(|answer| !saved.has(answer)) {
                Some(answer) => {
                    drop(saved);
                    let sample = Sample { input: read(&name)?, answer: Some(answer) };
                    self.try_sample(sample, None, TextFormat::Binary, &mut attempts)?;
                }
                None => inputs.push(name),
            }
        }
        for name in &inputs {
            (self.on_start)(&file::name(name), inputs.len());
            let output: PathBuf = name.with_extension("out");
            let tried = self.try_input(output.display().to_string(), &read(name)?, None, TextFormat::Binary, &attempts);
            attempts.inputs.push(tried?);
        }
        Ok(attempts)
    }

    fn attempt(&self, input: &[u8], instance: Option<&Instance>, format: TextFormat) -> Result<(Attempt, Contents)> {
        let judge = |output: &[u8]| instance.map_or_else(|| readable(output, format), |it| it.check_with_hints(output));
        let Trial { judgement, output, usage } = self.program.try_with(input, self.program.limits, judge)?;
        Ok((Attempt { judgement, is_checked: instance.is_some(), usage }, output))
    }

    /// False after a time limit, since the other samples would be as long a wait.
    fn try_sample(
        &self,
        sample: Sample,
        instance: Option<&Instance>,
        format: TextFormat,
        attempts: &mut Attempts,
    ) -> Result<bool> {
        let (mut attempt, output) = self.attempt(&sample.input, instance, format)?;
        if let Some(answer) = sample.answer.as_ref().filter(|_| attempt.is_unchecked()) {
            let written = text::clean(&output, TextFormat::Unicode).unwrap_or(output[..].into());
            attempt.is_checked = Stock::Tokens(Tokens::default()).check(answer, &written).is_accepted();
            if !attempt.is_checked {
                attempt.judgement.message = message!("it differs from the sample's output, but may be right too");
            }
        }
        let goes_on = attempt.judgement.verdict != Verdict::TimeLimit;
        attempts.samples.push(SampleAttempt { sample, output, attempt });
        Ok(goes_on)
    }

    fn try_input(
        &self,
        file: String,
        input: &[u8],
        instance: Option<&Instance>,
        format: TextFormat,
        so_far: &Attempts,
    ) -> Result<InputAttempt> {
        let (attempt, output) = self.attempt(input, instance, format)?;
        let (path, mut saved) = (self.folder.join(&file), SavedFiles::open(self.folder)?);
        let earlier = match file::read_file(&path, self.max_bytes) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.context(|| message!("cannot read {name}", name = &file))?),
        };
        let earlier = earlier.filter(|earlier| !earlier.is_empty());
        let (new, old) = (&attempt.judgement, earlier.as_ref().zip(instance).map(|(bytes, it)| it.check(bytes)));
        let fate = match (&earlier, &old) {
            // The program did write an output, and a fault of the judge must not cost it.
            (None, _) if new.verdict == Verdict::JudgeError && !output.is_empty() => Fate::Saved,
            (None, _) if attempt.has_failed() => Fate::Dropped,
            (None, _) => Fate::Saved,
            _ if attempt.has_failed() => Fate::EarlierKept,
            (Some(earlier), _) if **earlier == *output => Fate::Saved,
            (_, Some(old)) if old.verdict.passes() && compare(new, old).is_gt() => Fate::Improved,
            (_, Some(old)) if old.verdict.passes() => Fate::EarlierKept,
            (_, Some(old)) if old.verdict == Verdict::JudgeError => Fate::ForeignKept,
            (_, Some(_)) => Fate::Saved,
            (Some(earlier), None) if !saved.has(earlier) => Fate::ForeignKept,
            _ if so_far.samples.iter().any(|sample| sample.attempt.has_failed()) => Fate::EarlierKeptForSample,
            _ => Fate::Saved,
        };
        let is_saved = matches!(fate, Fate::Saved | Fate::Improved);
        if is_saved {
            saved.save(&path, &output)?;
        }
        let kept = if is_saved { Some(new) } else { old.as_ref() };
        let best = kept.and_then(|kept| Some(kept.measure.as_ref()?.value.clone()));
        Ok(InputAttempt { file, test: None, attempt, fate, best })
    }
}

/// All that can be said of an output without a checker.
pub(super) fn readable(output: &[u8], format: TextFormat) -> Judgement {
    match text::clean(output, format) {
        Err(cause) => Judgement::rejected(Verdict::Malformed, cause),
        Ok(text) if text.trim_ascii().is_empty() => {
            Judgement::rejected(Verdict::Malformed, message!("the file is empty"))
        }
        Ok(_) => Judgement::accepted(),
    }
}

/// Of two valid outputs, the greater is the better.
fn compare(one: &Judgement, other: &Judgement) -> Ordering {
    match (&one.measure, &other.measure) {
        (Some(one), Some(other)) if one.value == other.value => Ordering::Equal,
        (Some(one), Some(other)) if *one.objective.better(&one.value, &other.value) == one.value => Ordering::Greater,
        (Some(_), Some(_)) => Ordering::Less,
        _ => one.share.cmp(&other.share),
    }
}
