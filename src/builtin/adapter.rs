//! A built-in task's typed code as parts, which hide its types.

use std::any::Any;
use std::borrow::Cow;
use std::marker::PhantomData;
use std::sync::Arc;

use crate::base::decode::decode;
use crate::base::error::catch_panic;
use crate::base::message::Phrase;
use crate::base::scanner::{THE_ANSWER, THE_INPUT};
use crate::base::{
    Error, Expectation, Judgement, Message, ParamError, Params, Random, ReadError, Result, Scanner, Translated,
    Verdict, Writer, fail, file_kind, message,
};
use crate::checkers::{Checker, Rejection};
use crate::drawings::Drawing;
use crate::generators::Generator;
use crate::generators::small::size_of_attempt;
use crate::parts::{
    CheckerPart, Data, FormatPart, Mistake, Parsed, Question, Role, Run, Setting, Solution, SolverPart, Validity, Value,
};
use crate::problems::{Problem, Sample};
use crate::solvers::{Budget, Solver};

/// A problem that has its generator, solver and checker.
pub(crate) trait Complete: Generator + Solver + Checker {}

impl<P: Generator + Solver + Checker> Complete for P {}

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    /// The texts stay out of the WebAssembly module, which a site hands to pupils with only some of the tasks.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) statement: Translated<&'static str>,
    #[cfg(not(target_family = "wasm"))]
    pub(crate) editorial: Translated<&'static str>,
    pub(crate) samples: &'static [Sample],
    pub(crate) latest_version: u32,
    /// The keys of a subtask's `params`.
    pub(crate) params: &'static [&'static str],
    pub(crate) read_limits: fn(&Params) -> Result<Arc<dyn SubtaskLimits>, ParamError>,
    pub(crate) format: Arc<dyn FormatPart>,
    pub(crate) reference: Arc<dyn SolverPart>,
    pub(crate) checker: Arc<dyn CheckerPart>,
    pub(crate) mistakes: fn() -> Vec<Mistake>,
    /// The reference, the brute force and the known-wrong solutions, for these subtasks.
    pub(crate) solutions: fn(&[Generating]) -> Vec<Solution>,
    pub(crate) drawing: Option<Drawing>,
}

/// A subtask's limits, and the version of the generator that makes its inputs.
type Generating<'a> = (&'a dyn SubtaskLimits, u32);

/// One subtask's sizes, as its `params` give them.
pub(crate) trait SubtaskLimits: Send + Sync {
    fn generate(&self, version: u32, random: &mut Random) -> Result<Data>;

    fn validate(&self, input: &Data) -> Result<Validity>;

    fn describe(&self) -> Message;

    /// What they were read from.
    #[cfg_attr(not(feature = "site"), allow(dead_code, reason = "only a site passes them on"))]
    fn params(&self) -> &Params;

    /// What the known-wrong solution of this name gets on every input of this version.
    fn expectation(&self, version: u32, solution: &str) -> Expectation;
}

impl BuiltIn {
    pub(super) fn of<P: Complete>() -> Self {
        let typed = Arc::new(Typed::<P>(PhantomData));
        Self {
            name: P::NAME,
            #[cfg(not(target_family = "wasm"))]
            statement: P::STATEMENT,
            #[cfg(not(target_family = "wasm"))]
            editorial: P::EDITORIAL,
            samples: P::SAMPLES,
            latest_version: P::LATEST_VERSION,
            params: P::PARAMS,
            read_limits: |params| Ok(Arc::new(LimitsOf::<P>(P::read_limits(params)?, params.clone()))),
            format: typed.clone(),
            reference: typed.clone(),
            checker: typed,
            mistakes: || {
                let known = P::KNOWN_WRONG.iter().filter_map(|wrong| Some((wrong.mistake?, wrong.solve)));
                known
                    .map(|(description, solve)| Mistake { description: description(), solver: budgeted::<P>(solve) })
                    .collect()
            },
            solutions: solutions::<P>,
            drawing: None,
        }
    }

    pub(super) fn drawn_as(self, drawing: Drawing) -> Self {
        Self { drawing: Some(drawing), ..self }
    }
}

fn solutions<P: Complete>(limits: &[Generating]) -> Vec<Solution> {
    let everywhere = |expected| vec![expected; limits.len()];
    let reference: Arc<dyn SolverPart> = Arc::new(Typed::<P>(PhantomData));
    let right = [
        Solution::new("reference", Role::Reference, reference, everywhere(Expectation::PASSES)),
        Solution::new(
            "brute-force",
            Role::BruteForce,
            budgeted::<P>(P::brute_force),
            everywhere(Expectation::Anything),
        ),
    ];
    let wrong = P::KNOWN_WRONG.iter().map(|wrong| {
        let expected = limits.iter().map(|(limits, version)| limits.expectation(*version, wrong.name)).collect();
        let solution = Solution::new(wrong.name, Role::Other, budgeted::<P>(wrong.solve), expected);
        Solution { on_samples: Expectation::Anything, ..solution }
    });
    right.into_iter().chain(wrong).collect()
}

/// The format, the reference and the checker of `P`.
struct Typed<P>(PhantomData<fn() -> P>);
struct InputOf<P: Problem>(P::Input);
struct AnswerOf<P: Problem>(P::Answer);
struct LimitsOf<P: Problem>(P::Limits, Params);

impl<P: Problem> Value for InputOf<P> {
    fn print(&self) -> Vec<u8> {
        Writer::text_of(|writer| P::write_input(&self.0, writer))
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

impl<P: Problem> Value for AnswerOf<P> {
    fn print(&self) -> Vec<u8> {
        Writer::text_of(|writer| P::write_answer(&self.0, writer))
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

fn input_of<P: Problem>(input: &Data) -> Result<&P::Input> {
    Ok(&input.value::<InputOf<P>>()?.0)
}

fn answer_of<P: Problem>(answer: &Data) -> Result<&P::Answer> {
    Ok(&answer.value::<AnswerOf<P>>()?.0)
}

/// Decodes a file and reads all of it. `whole` is what it holds, as in "the input".
fn read_whole<T>(
    bytes: &[u8],
    whole: Phrase,
    read: impl FnOnce(&mut Scanner) -> Result<T, ReadError>,
) -> Result<T, Message> {
    let read_all = || {
        let text = decode(bytes)?;
        let mut scanner = Scanner::new(&text);
        let value = read(&mut scanner)?;
        scanner.finish(whole).map(|()| value)
    };
    read_all().map_err(|error| match file_kind::guess(&decode(bytes).unwrap_or(Cow::Borrowed(bytes))) {
        Some(kind) => message!("this seems to be {kind}, not {whole} ({error})", kind, whole = whole(), error),
        None => error.into(),
    })
}

impl<P: Complete> FormatPart for Typed<P> {
    fn parse_input(&self, bytes: &[u8]) -> Parsed {
        Ok(Some(Box::new(InputOf::<P>(read_whole(bytes, THE_INPUT, P::read_input)?))))
    }

    fn small(&self, attempt: u64, random: &mut Random) -> Data {
        Data::of_value(Box::new(InputOf::<P>(P::small(size_of_attempt(attempt), random))))
    }

    fn shrink<'a>(&self, input: &'a Data) -> Box<dyn Iterator<Item = Data> + 'a> {
        // The reader decides which cuts leave an input.
        let reread = |smaller| {
            let text = Data::of_text(InputOf::<P>(smaller).print());
            text.parsed_by(|text| Self(PhantomData).parse_input(text)).ok()
        };
        Box::new(input_of::<P>(input).into_iter().flat_map(P::shrink).filter_map(reread))
    }
}

impl<P: Complete> SolverPart for Typed<P> {
    fn run(&self, input: &Data, _: &Setting) -> Result<Run> {
        Ok(Run::Answered(Data::of_value(Box::new(AnswerOf::<P>(P::solve(input_of::<P>(input)?)?)))))
    }

    fn read_and_solve(&self, input: &[u8]) -> Option<Result<Vec<u8>>> {
        let answer = read_whole(input, THE_INPUT, P::read_and_solve).map_err(Error::from).flatten();
        Some(answer.map(|answer| AnswerOf::<P>(answer).print()))
    }
}

impl<P: Complete> CheckerPart for Typed<P> {
    fn check(&self, question: &Question) -> Result<Judgement> {
        let (input, expected) = (input_of::<P>(question.input)?, answer_of::<P>(question.expected()?)?);
        // Text after a wrong answer makes it malformed, so a wrong answer passes through as a value.
        let checked = read_whole(question.output, THE_ANSWER, |scanner| match P::check(input, expected, scanner) {
            Err(Rejection::Malformed(error)) => Err(error),
            outcome => Ok(outcome.err()),
        });
        Ok(match checked {
            Ok(rejection) => rejection.map_or_else(Judgement::accepted, Judgement::from),
            Err(cause) if read_whole(question.output, THE_INPUT, P::read_input).is_ok_and(|read| read == *input) => {
                let message = message!("this seems to be the input itself, not the answer to it ({cause})", cause);
                Judgement::rejected(Verdict::Malformed, message)
            }
            Err(cause) => Judgement::rejected(Verdict::Malformed, cause),
        })
    }

    fn parse_answer(&self, input: &Data, bytes: &[u8]) -> Parsed {
        let input = input_of::<P>(input)?;
        Ok(Some(Box::new(AnswerOf::<P>(read_whole(bytes, THE_ANSWER, |scanner| P::read_answer(input, scanner))?))))
    }

    fn explain(&self, input: &Data, expected: &Data, found: &Data) -> Option<Message> {
        P::explain(input_of::<P>(input).ok()?, answer_of::<P>(expected).ok()?, answer_of::<P>(found).ok()?)
    }
}

impl<P: Complete> SubtaskLimits for LimitsOf<P> {
    fn generate(&self, version: u32, random: &mut Random) -> Result<Data> {
        if !(1..=P::LATEST_VERSION).contains(&version) {
            fail!("its generator has no version {version}; the latest that this odjudge has is {}", P::LATEST_VERSION);
        }
        Ok(Data::of_value(Box::new(InputOf::<P>(catch_panic(|| P::generate(version, &self.0, random))?))))
    }

    fn validate(&self, input: &Data) -> Result<Validity> {
        Ok(P::check_limits(&self.0, input_of::<P>(input)?).map_or_else(Validity::Invalid, |()| Validity::Valid))
    }

    fn describe(&self) -> Message {
        P::describe_limits(&self.0)
    }

    fn params(&self) -> &Params {
        &self.1
    }

    fn expectation(&self, version: u32, solution: &str) -> Expectation {
        if P::spares(version, &self.0, solution) {
            return Expectation::PASSES;
        }
        let known = P::KNOWN_WRONG.iter().find(|wrong| wrong.name == solution);
        known.map_or(Expectation::Anything, |wrong| (wrong.expect)(&self.0))
    }
}

type BudgetedSolve<P> = fn(&<P as Problem>::Input, &mut Budget) -> Option<<P as Problem>::Answer>;

/// A solver whose time limit is a number of steps.
struct Budgeted<P: Problem>(BudgetedSolve<P>);

fn budgeted<P: Problem>(solve: BudgetedSolve<P>) -> Arc<dyn SolverPart> {
    Arc::new(Budgeted::<P>(solve))
}

impl<P: Problem> SolverPart for Budgeted<P> {
    fn run(&self, input: &Data, _: &Setting) -> Result<Run> {
        Ok(match self.0(input_of::<P>(input)?, &mut Budget::full()) {
            Some(answer) => Run::Answered(Data::of_value(Box::new(AnswerOf::<P>(answer)))),
            None => Run::Failed(Judgement::rejected(
                Verdict::TimeLimit,
                message!("more than {steps} steps", steps = Budget::STEPS),
            )),
        })
    }
}
