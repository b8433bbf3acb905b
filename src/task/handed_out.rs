//! A task as a contestant has it in a handout: with its inputs, and perhaps with nothing that checks an output.

use std::path::PathBuf;

use super::recipe::Recipe;
use crate::base::{Result, fail};
use crate::parts::{Data, Run, Setting, SolverPart, TextFormat, text};
use crate::system::file::{self, MIB};

impl Recipe {
    /// False in a handout that has neither a public judge nor a built-in checker for the task.
    pub(crate) fn checks_any_output(&self) -> bool {
        !self.is_handed_out || self.built_in.is_some() || self.judge().is_some()
    }
}

/// Stands in for the organizer's reference: it knows the samples' answers, and says why it has no other.
pub(super) struct SampleAnswers {
    /// Each input's file with that of its answer.
    pub(super) samples: Vec<(PathBuf, PathBuf)>,
    pub(super) format: TextFormat,
}

impl SolverPart for SampleAnswers {
    fn run(&self, input: &Data, _: &Setting) -> Result<Run> {
        let Some((_, answer)) = self.samples.iter().find(|(path, _)| input.file.as_ref() == Some(path)) else {
            fail!(message!("only the organizers can check this output: the handout has no answer and no judge for it"));
        };
        let answer = file::read(answer, 1024 * MIB)?;
        Ok(Run::Answered(Data::of_text(text::clean(&answer, self.format.lenient())?.into_owned())))
    }
}
