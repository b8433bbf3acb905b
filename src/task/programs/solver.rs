//! An organizer's solution.

use crate::base::{Judgement, Result};
use crate::parts::{Data, Run, SolverPart, TextFormat, text};
use crate::program::{Invocation, Runnable};
use crate::system::cache;

pub(crate) struct SolverProgram {
    pub(crate) program: Runnable,
    pub(crate) format: TextFormat,
}

impl SolverPart for SolverProgram {
    fn run(&self, input: &Data) -> Result<Run> {
        let finished = self.program.run(&Invocation::on_input(input.text()))?;
        let Some(verdict) = finished.ending.verdict() else { return Ok(Run::Answered(Data::of_text(finished.stdout))) };
        let said = Some(finished.stderr_tail(1)).filter(|line| !line.is_empty());
        let said = said.map_or(String::new(), |line| format!(": {line}"));
        Ok(Run::Failed(Judgement::rejected(verdict, format!("it {}{said}", finished.ending))))
    }

    fn solve(&self, input: &Data) -> Result<Data> {
        let key = self.program.key(&format!("answer {:?}", self.format))?.map(|key| key.with(input.text()));
        let clean =
            |answer| text::into_clean(answer, self.format).map_err(|cause| format!("wrote no clean text: {cause}"));
        cache::remembered(key, || self.program.read(&Invocation::on_input(input.text()), clean)).map(Data::of_text)
    }
}
