//! An input that outputs are judged against. It is made only for what the [`Memory`] does not know.

use std::sync::OnceLock;

use jiff::Timestamp;

use super::fingerprint::Fingerprint;
use super::memory::Memory;
use crate::base::{Error, Judgement, Result, Verdict};
use crate::grading::source::Inputs;
use crate::grading::submission::{Candidate, NoOutput};
use crate::system::cache::Key;
use crate::system::file::Contents;
use crate::task::{Instance, Task, TestId};

pub(super) struct Input<'a> {
    inputs: &'a Inputs<'a>,
    task: &'a Task,
    test: TestId,
    memory: &'a Memory,
    /// Stands for the task and the input's content. `None` where nothing is remembered.
    key: Option<Key>,
    /// The outer error is a damaged set, which stops all scoring. The inner one is a judge error.
    instance: OnceLock<Result<Result<Instance>>>,
}

/// What is known of an input's expected output.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Answer {
    /// `None` where judging does not need it.
    pub(super) fingerprint: Option<Fingerprint>,
    /// Whether the test set holds another one than the task's programs give now.
    pub(super) is_stale: bool,
}

/// An output's judgement and fingerprint, and when it was first handed in.
pub(super) type Checked = (Result<(Judgement, Fingerprint), NoOutput>, Option<Timestamp>);

impl<'a> Input<'a> {
    pub(super) fn new(inputs: &'a Inputs<'a>, task: &'a Task, test: TestId, memory: &'a Memory) -> Self {
        let key =
            memory.identity(task).and_then(|key| Some(key.with(test.to_string()).with(inputs.identity(task, test)?)));
        Self { inputs, task, test, memory, key, instance: OnceLock::new() }
    }

    pub(super) fn instance(&self) -> Result<&Instance> {
        let loaded = self.instance.get_or_init(|| self.inputs.load(self.task, self.test));
        loaded.as_ref().and_then(Result::as_ref).map_err(Error::clone)
    }

    /// Does the `work`, and fails if the input's files in a test set are damaged.
    pub(super) fn if_intact<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        let Inputs::Set(set) = self.inputs else { return Ok(work()) };
        let id = &self.task.info.id;
        let key = self.key.clone().and_then(|key| Some(key.with("intact").with_all(set.stamps(id, self.test)?)));
        let done = work();
        match self.instance.get() {
            Some(loaded) => loaded.as_ref().map(drop).map_err(Error::clone)?,
            None if self.memory.recall::<()>(key.as_ref()).is_some() => return Ok(done),
            None => set.check_files(id, self.test)?,
        }
        self.memory.remember(key.as_ref(), &());
        Ok(done)
    }

    /// With `wants_hints`, the likely mistake behind a rejection is looked for.
    pub(super) fn check(&self, candidate: &Candidate, wants_hints: bool) -> Checked {
        let of_output = |hash: &str| self.key.clone().map(|key| key.with([wants_hints.into()]).with(hash));
        let of_file = self.key.as_ref().and_then(|_| candidate.identity());
        if let Some((hash, fingerprint)) = self.memory.recall::<(String, Fingerprint)>(of_file.as_ref())
            && let Some(judgement) = self.memory.recall(of_output(&hash).as_ref())
        {
            return (Ok((judgement, fingerprint)), candidate.time());
        }
        let check = |output: Contents| {
            let hash = self.key.as_ref().map(|_| blake3::hash(&output).to_string()).unwrap_or_default();
            let (key, fingerprint) = (of_output(&hash), Fingerprint::of(&output));
            self.memory.remember(of_file.as_ref(), &(hash, fingerprint));
            let judgement = self.memory.recall(key.as_ref()).unwrap_or_else(|| {
                let check = if wants_hints { Instance::check_with_hints } else { Instance::check };
                let judgement = self.instance().map_or_else(Judgement::judge_error, |it| check(it, &output));
                self.memory.remember(key.as_ref().filter(|_| judgement.verdict != Verdict::JudgeError), &judgement);
                judgement
            });
            (judgement, fingerprint)
        };
        let (output, time) = candidate.read();
        (output.map(check), time)
    }

    pub(super) fn answer(&self) -> Answer {
        let key = self.key.clone().map(|key| key.with("answer"));
        let find = || {
            let text = self.instance().ok()?.answer().ok()?;
            let is_stale =
                matches!(self.inputs, Inputs::Set(set) if set.has_other_answer(&self.task.info.id, self.test, &text));
            let answer = Answer { fingerprint: Some(Fingerprint::of(&text)), is_stale };
            self.memory.remember(key.as_ref(), &answer);
            Some(answer)
        };
        let needed = self.task.judging.checker.needs_answer().then(|| self.memory.recall(key.as_ref()).or_else(find));
        needed.flatten().unwrap_or_default()
    }
}
