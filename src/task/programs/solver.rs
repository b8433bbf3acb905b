//! An organizer's solution.

use std::time::Duration;

use crate::base::{Error, Judgement, Result};
use crate::parts::{Data, Run, Setting, SolverPart, TextFormat, text};
use crate::program::{Invocation, Runnable};
use crate::system::cache;
use crate::task::placeholders::ArgumentTemplate;

pub(crate) struct SolverProgram {
    pub(crate) program: Runnable,
    pub(crate) template: Option<ArgumentTemplate>,
    pub(crate) format: TextFormat,
    /// Whether the task does without it on a machine that lacks its compiler.
    pub(crate) is_optional: bool,
}

impl SolverProgram {
    fn arguments(&self, setting: &Setting) -> Vec<String> {
        self.template.iter().flat_map(|template| template.fill(setting.test, setting.generator_seed)).collect()
    }
}

impl SolverPart for SolverProgram {
    fn run(&self, input: &Data, setting: &Setting) -> Result<Run> {
        self.run_within(input, setting, Duration::MAX)
    }

    fn run_within(&self, input: &Data, setting: &Setting, time: Duration) -> Result<Run> {
        let invocation = Invocation::on_input(&self.arguments(setting), input.text());
        let finished = self.program.run(&Invocation { time_limit: Some(time), ..invocation })?;
        let Some(verdict) = finished.ending.verdict() else { return Ok(Run::Answered(Data::of_text(finished.stdout))) };
        let said = Some(finished.stderr_tail(1)).filter(|line| !line.is_empty());
        let said = said.map_or(String::new(), |line| format!(": {line}"));
        Ok(Run::Failed(Judgement::rejected(verdict, format!("it {}{said}", finished.ending))))
    }

    fn missing_compiler(&self) -> Option<Error> {
        self.is_optional.then(|| self.program.missing_compiler())?
    }

    fn solve(&self, input: &Data, setting: &Setting) -> Result<Data> {
        let args = self.arguments(setting);
        let invocation = Invocation::on_input(&args, input.text()).throwaway(input.throwaway_limit);
        let key = self.program.key(&format!("answer {:?}", self.format))?.filter(|_| !invocation.is_throwaway);
        let key = key.map(|key| key.with_all(&args).with(input.text()));
        let clean =
            |answer| text::into_clean(answer, self.format).map_err(|cause| format!("wrote no clean text: {cause}"));
        cache::remembered(key, || self.program.read(&invocation, clean)).map(Data::of_text)
    }
}
