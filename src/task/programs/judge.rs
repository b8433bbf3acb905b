//! An organizer's judge.

use std::sync::OnceLock;

use crate::base::objective::Objective;
use crate::base::{Judgement, Result, message};
use crate::judges::protocol::{JudgeArguments, JudgeReply, ScoreFiles};
use crate::parts::{CheckerPart, Data, Question, SAMPLES, TextFormat, check_text};
use crate::program::{Argument, Runnable};
use crate::system::process::Ending;
use crate::task::package::TestCase;
use crate::task::placeholders::ArgumentTemplate;
use crate::task::recipe::Judge;

const MAX_FEEDBACK_BYTES: u64 = 64 << 20;

pub(crate) struct JudgeProgram {
    pub(crate) program: Runnable,
    pub(crate) judge: Judge,
    pub(crate) template: Option<ArgumentTemplate>,
    pub(crate) format: TextFormat,
    pub(crate) is_zero_partial: bool,
    pub(crate) objective: Option<Objective>,
    pub(crate) is_handed_out: bool,
    pub(crate) asks_for_group: OnceLock<bool>,
}

impl CheckerPart for JudgeProgram {
    fn check(&self, question: &Question) -> Result<Judgement> {
        check_text(question, self.format, |output| self.ask(question, output, None))
    }

    fn needs_answer(&self) -> bool {
        self.judge.needs_answer
    }
}

impl JudgeProgram {
    /// `case` has the rules of a package's input.
    pub(super) fn ask(&self, question: &Question, output: &[u8], case: Option<&TestCase>) -> Result<Judgement> {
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
        invocation.args.extend(case.iter().flat_map(|case| &case.output_args).map(Argument::text));
        if question.setting.test != SAMPLES && self.asks_for_group() {
            invocation.args.extend([Argument::text("--group"), Argument::text(question.setting.test)]);
        }
        let execution = self.program.execute(&invocation)?;
        let finished = &execution.finished;
        let feedback = |name: &str| {
            let bytes = execution.read(&execution.output_folder().join(name), MAX_FEEDBACK_BYTES).ok()?;
            Some(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
        };
        let judgement = match finished.ending {
            Ending::Exited(code) => protocol.judgement(
                self.objective,
                &JudgeReply {
                    code,
                    stdout: &finished.stdout,
                    stderr: &String::from_utf8_lossy(&finished.stderr).replace("\r\n", "\n"),
                    feedback: &feedback,
                    score_files: case.map_or(ScoreFiles::Optional, |case| case.score_files),
                    max_points: case.map_or(&question.setting.max_points, |case| &case.points),
                    decimals: if question.is_from_solution { rounding.for_solutions } else { rounding.for_contestants },
                    is_zero_partial: question.is_from_solution && self.is_zero_partial,
                },
            ),
            ending => Err(ending.to_string()),
        };
        let judgement = judgement.and_then(|judgement| match case {
            Some(case) if &judgement.share * &case.points > case.most_points => {
                Err(format!("gave more than the {} points that this input can earn", case.most_points))
            }
            _ if self.is_handed_out && judgement.measure.is_some() => Ok(judgement
                .suggesting(message!("a handout does not know the others' values, so you may get fewer points"))),
            _ => Ok(judgement),
        });
        judgement.map_err(|breach| self.program.fault(&invocation, finished, breach))
    }

    /// Whether its source looks at `--group`. Any other may refuse more arguments, as an old `testlib.h` does.
    fn asks_for_group(&self) -> bool {
        let mentions = |word: &&str| self.program.mentions(word);
        *self.asks_for_group.get_or_init(|| self.judge.protocol.group_words.iter().any(mentions))
    }
}
