//! An organizer's judge.

use crate::base::objective::Objective;
use crate::base::{Judgement, Result};
use crate::parts::{CheckerPart, Data, Question, TextFormat, check_text};
use crate::program::{Argument, Runnable};
use crate::system::process::Ending;
use crate::task::placeholders::ArgumentTemplate;
use crate::task::protocol::{JudgeArguments, JudgeReply};
use crate::task::recipe::Judge;

pub(crate) struct JudgeProgram {
    pub(crate) program: Runnable,
    pub(crate) judge: Judge,
    pub(crate) template: Option<ArgumentTemplate>,
    pub(crate) format: TextFormat,
    pub(crate) is_zero_partial: bool,
    pub(crate) objective: Option<Objective>,
}

impl CheckerPart for JudgeProgram {
    fn check(&self, question: &Question) -> Result<Judgement> {
        check_text(question, self.format, |output| self.ask(question, output))
    }

    fn needs_answer(&self) -> bool {
        self.judge.needs_answer
    }
}

impl JudgeProgram {
    fn ask(&self, question: &Question, output: &[u8]) -> Result<Judgement> {
        let Judge { protocol, needs_input, rounding, .. } = self.judge;
        let mut invocation = (protocol.invoke)(JudgeArguments {
            test: question.setting.test,
            seed: question.setting.generator_seed,
            input: needs_input.then(|| Argument::File("input", question.input.text())),
            answer: question.answer.map(|answer| Argument::File("answer", answer.text())),
            output: Argument::File("output", output),
        })
        .throwaway(question.input.throwaway_limit);
        if let Some(template) = &self.template {
            let files = [question.input.text(), output, question.answer.map_or(&[], Data::text)];
            invocation.args = template.fill_with_files(question.setting.test, question.setting.generator_seed, files);
        }
        let finished = self.program.run(&invocation)?;
        let judgement = match finished.ending {
            Ending::Exited(code) => protocol.judgement(
                self.objective,
                &JudgeReply {
                    code,
                    stdout: &finished.stdout,
                    stderr: &String::from_utf8_lossy(&finished.stderr).replace("\r\n", "\n"),
                    max_points: &question.setting.max_points,
                    decimals: if question.is_from_solution { rounding.for_solutions } else { rounding.for_contestants },
                    is_zero_partial: question.is_from_solution && self.is_zero_partial,
                },
            ),
            ending => Err(ending.to_string()),
        };
        judgement.map_err(|breach| self.program.fault(&invocation, &finished, breach))
    }
}
