//! A call from the other judge to one of an export's programs, and the reply.

use std::path::Path;

use super::content::decimal;
use crate::base::{Context, Judgement, Points, Result, Seed, Verdict, fail};
use crate::program::build;
use crate::system::file::{self, Contents};
use crate::task::{Origin, Task, TestId};

/// How both judges hear a yes and a no. Any other exit code is a judge error to them.
const YES: i32 = 42;
const NO: i32 = 43;

#[derive(Default)]
pub(crate) struct Reply {
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
    pub(crate) exit_code: i32,
}

/// One call from the other judge.
pub(crate) struct Hook<'a> {
    pub(crate) task: &'a Task,
    pub(crate) max_bytes: u64,
}

impl Hook<'_> {
    pub(crate) fn read(&self, path: &Path) -> Result<Contents> {
        file::read(path, self.max_bytes)
    }

    pub(crate) fn stdin(&self) -> Result<Contents> {
        self.read(Path::new("-"))
    }

    pub(crate) fn validate(&self, subtask: Option<u32>) -> Result<Reply> {
        let fault = self.task.validate(&self.stdin()?, subtask)?.fault();
        Ok(Reply::saying(fault.is_none(), fault.map_or(String::new(), |fault| format!("{fault}\n"))))
    }

    /// Judges standard input. A judge error comes back as an error.
    pub(crate) fn judge(&self, input: &[u8], answer: &Path, origin: Origin) -> Result<Judgement> {
        let mut instance = self.task.open(input, origin).context(|| "the input")?;
        instance.set_answer(&self.read(answer)?).context(|| "the expected output")?;
        match instance.check(&self.stdin()?) {
            judgement if judgement.verdict == Verdict::JudgeError => fail!("{}", judgement.local_message()),
            judgement => Ok(judgement),
        }
    }

    /// A sample, which has no subtask, is worth nothing.
    pub(crate) fn points(&self, share: &Points, subtask: Option<u32>) -> Result<String> {
        let subtask = subtask.map(|id| self.task.info.subtask(id)).transpose()?;
        Ok(decimal(&subtask.map_or(Points::zero(), |subtask| share * &subtask.max_points)))
    }
}

impl Reply {
    pub(crate) fn printing(stdout: impl Into<Vec<u8>>) -> Self {
        Self { stdout: stdout.into(), ..Self::default() }
    }

    pub(crate) fn saying(yes: bool, stderr: String) -> Self {
        Self { stderr, exit_code: if yes { YES } else { NO }, ..Self::default() }
    }
}

/// Builds the task's programs and tries them once. Later a time limit applies, and the cache may be read-only.
pub(crate) fn prepare(task: &Task) -> Result<()> {
    let recipe = &task.recipe;
    for program in recipe.parts() {
        build::build(&recipe.folder, program, &recipe.access())
            .context(|| format!("cannot build {}", program.name()))?;
    }
    let Some(subtask) = task.info.subtasks.first() else { return Ok(()) };
    let test = task.tests(subtask.id)?.first().copied().unwrap_or(TestId::first_of(subtask.id));
    let instance = task.generate(test, &Seed::new("prepare"))?;
    if let Some(fault) = task.validate(&instance.input(), Some(subtask.id))?.fault() {
        fail!("input {test} is invalid: {fault}");
    }
    match instance.check(&instance.answer()?) {
        judgement if judgement.share.is_zero() => {
            fail!("the reference fails input {test}: {}", judgement.local_message())
        }
        _ => Ok(()),
    }
}
