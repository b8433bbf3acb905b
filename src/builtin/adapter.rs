//! A built-in task's code as parts.

use std::borrow::Cow;
use std::sync::Arc;

use super::batches::{self, LongAnswer, LongInput};
use super::code::{self, Code, Complete, Solve, input_data, input_of};
use crate::base::decode::decode;
use crate::base::error::catch_panic;
use crate::base::message::Phrase;
use crate::base::scanner::{THE_ANSWER, THE_INPUT};
use crate::base::{
    Error, Expectation, Judgement, Message, ParamError, Params, Random, ReadError, Result, Scanner, Translated,
    Verdict, fail, file_kind, message,
};
use crate::checkers::Rejection;
use crate::drawings::Drawing;
use crate::generators::tiny;
use crate::parts::{
    CheckerPart, Data, FormatPart, Mistake, Parsed, Question, Role, Run, Setting, Solution, SolverPart, Validity, Value,
};
use crate::problems::{Problem, Sample, cases};
use crate::solvers::Budget;

/// The parameter of every task whose input is a number of cases and then the cases.
const CASES: &str = "cases";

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
        let parts = Parts::of::<P>();
        Self {
            name: P::NAME,
            #[cfg(not(target_family = "wasm"))]
            statement: P::STATEMENT,
            #[cfg(not(target_family = "wasm"))]
            editorial: P::EDITORIAL,
            samples: P::SAMPLES,
            latest_version: P::LATEST_VERSION,
            params: P::PARAMS,
            read_limits: |params| Ok(Arc::new(LimitsOf::<P>::read(params)?)),
            format: parts.clone(),
            reference: parts.clone(),
            checker: parts,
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
    let reference: Arc<dyn SolverPart> = Parts::of::<P>();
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

/// A task's format, reference and checker.
struct Parts {
    code: &'static dyn Code,
    reference: Solve,
    has_cases: bool,
}

struct LimitsOf<P: Problem> {
    /// Without the tiny cases, and with them.
    drawn: P::Limits,
    allowed: P::Limits,
    tiny_cases: usize,
    params: Params,
}

impl<P: Complete> LimitsOf<P> {
    fn read(params: &Params) -> Result<Self, ParamError> {
        let drawn = P::read_limits(params)?;
        let tiny_cases = if params.has(tiny::PARAM) { params.size(tiny::PARAM, 0..=tiny::MAX_CASES)? } else { 0 };
        let mut allowed = drawn.clone();
        P::case_limit(&mut allowed).into_iter().for_each(|cases| *cases += tiny_cases);
        Ok(Self { drawn, allowed, tiny_cases, params: params.clone() })
    }
}

impl Parts {
    fn of<P: Complete>() -> Arc<Self> {
        let has_cases = P::PARAMS.contains(&CASES);
        Arc::new(Self { code: code::code_of::<P>(), reference: code::reference::<P>(), has_cases })
    }

    fn is_long(&self, input: &Scanner) -> bool {
        self.has_cases && batches::suits(input)
    }

    fn is_the_input(&self, output: &[u8], input: &Data) -> bool {
        let Ok(Some(read)) = self.parse_input(output) else { return false };
        let read = Data::of_value(read);
        // Spacing alone may make one of two equal inputs a long one.
        let is_long = [&read, input].iter().any(|data| data.value_if::<LongInput>().is_some());
        if is_long { read.text_once() == input.text_once() } else { read.says_the_same_as(input) }
    }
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

impl FormatPart for Parts {
    fn parse_input(&self, bytes: &[u8]) -> Parsed {
        let read = |scanner: &mut Scanner| match self.is_long(scanner) {
            true => Ok(Box::new(LongInput::read(self.code, scanner)?) as Box<dyn Value>),
            false => self.code.read_input(scanner),
        };
        read_whole(bytes, THE_INPUT, read).map(Some)
    }

    fn small(&self, attempt: u64, random: &mut Random) -> Data {
        self.code.small(attempt, random)
    }

    fn shrink<'a>(&self, input: &'a Data) -> Box<dyn Iterator<Item = Data> + 'a> {
        // The reader decides which cuts leave an input.
        let code = self.code;
        let parse = move |text: &[u8]| read_whole(text, THE_INPUT, |scanner| code.read_input(scanner)).map(Some);
        let reread = move |smaller: Data| Data::of_text(smaller.text_once().into_owned()).parsed_by(parse).ok();
        Box::new(code.shrink(batches::whole(input)).filter_map(reread))
    }
}

impl SolverPart for Parts {
    fn run(&self, input: &Data, _: &Setting) -> Result<Run> {
        match input.value_if::<LongInput>() {
            Some(long) => Ok(Run::Answered(long.solved_by(&self.reference))),
            None => (self.reference)(input, &mut Budget::full()).map(ending),
        }
    }

    fn read_and_solve(&self, input: &[u8]) -> Option<Result<Data>> {
        let read = |scanner: &mut Scanner| match self.is_long(scanner) {
            true => Ok(Ok(LongInput::read(self.code, scanner)?.solved_by(&self.reference))),
            false => self.code.read_and_solve(scanner),
        };
        Some(read_whole(input, THE_INPUT, read).map_err(Error::from).flatten())
    }
}

impl CheckerPart for Parts {
    fn check(&self, question: &Question) -> Result<Judgement> {
        let (input, expected) = (question.input, question.expected()?);
        let check = |output: &mut Scanner| match expected.value_if::<LongAnswer>() {
            Some(long) => long.check(output),
            None => self.code.check(input, expected, output),
        };
        // Text after a wrong answer makes it malformed, so a wrong answer passes through as a value.
        let checked = read_whole(question.output, THE_ANSWER, |output| match check(output) {
            Err(Rejection::Malformed(error)) => Err(error),
            // The checker may have stopped early, and the rest is not the contestant's fault.
            Err(fault @ Rejection::JuryFault(_)) => {
                output.advance(output.rest().len());
                Ok(Some(fault))
            }
            outcome => Ok(outcome.err()),
        });
        Ok(match checked {
            Ok(rejection) => rejection.map_or_else(Judgement::accepted, Judgement::from),
            Err(cause) if self.is_the_input(question.output, input) => {
                let message = message!("this seems to be the input itself, not the answer to it ({cause})", cause);
                Judgement::rejected(Verdict::Malformed, message)
            }
            Err(cause) => Judgement::rejected(Verdict::Malformed, cause),
        })
    }

    fn parse_answer(&self, input: &Data, bytes: &[u8]) -> Parsed {
        let read = |scanner: &mut Scanner| match input.value_if::<LongInput>() {
            Some(long) => Ok(Box::new(long.read_answer(scanner)?) as Box<dyn Value>),
            None => self.code.read_answer(input, scanner),
        };
        read_whole(bytes, THE_ANSWER, read).map(Some)
    }

    fn explain(&self, input: &Data, expected: &Data, found: &Data) -> Option<Message> {
        match expected.value_if::<LongAnswer>() {
            Some(long) => long.explain(found.value_if()?),
            None => self.code.explain(input, expected, found),
        }
    }
}

impl<P: Complete> SubtaskLimits for LimitsOf<P> {
    fn generate(&self, version: u32, random: &mut Random) -> Result<Data> {
        if !(1..=P::LATEST_VERSION).contains(&version) {
            fail!("its generator has no version {version}; the latest that this odjudge has is {}", P::LATEST_VERSION);
        }
        let generate = || match (version, self.tiny_cases) {
            (3.., room @ 1..) => P::generate_with_tiny_cases(&self.drawn, room, random),
            _ => P::generate(version, &self.drawn, random),
        };
        catch_panic(generate).map(input_data::<P>)
    }

    fn validate(&self, input: &Data) -> Result<Validity> {
        // Far too many cases, which is the usual finding for a long input, need no parsing.
        if let (Some(long), Ok(most)) = (input.value_if::<LongInput>(), self.params.size(CASES, 0..=i32::MAX as usize))
            && let Err(cause) = cases::check_total(long.cases, most + self.tiny_cases)
        {
            return Ok(Validity::Invalid(cause));
        }
        Ok(P::check_limits(&self.allowed, input_of::<P>(batches::whole(input))?)
            .map_or_else(Validity::Invalid, |()| Validity::Valid))
    }

    fn describe(&self) -> Message {
        P::describe_limits(&self.allowed)
    }

    fn params(&self) -> &Params {
        &self.params
    }

    fn expectation(&self, version: u32, solution: &str) -> Expectation {
        if P::spares(version, &self.drawn, solution) {
            return Expectation::PASSES;
        }
        let known = P::KNOWN_WRONG.iter().find(|wrong| wrong.name == solution);
        known.map_or(Expectation::Anything, |wrong| (wrong.expect)(&self.drawn))
    }
}

/// A solver whose time limit is a number of steps.
struct Budgeted(Solve);

fn budgeted<P: Problem>(solve: fn(&P::Input, &mut Budget) -> Option<P::Answer>) -> Arc<dyn SolverPart> {
    Arc::new(Budgeted(code::budgeted::<P>(solve)))
}

impl SolverPart for Budgeted {
    fn run(&self, input: &Data, _: &Setting) -> Result<Run> {
        Ok(ending(match input.value_if::<LongInput>() {
            Some(long) => long.is_finished_by(&self.0).then(|| long.solved_by(&self.0)),
            None => self.0(input, &mut Budget::full())?,
        }))
    }
}

fn ending(answer: Option<Data>) -> Run {
    let too_slow = || message!("more than {steps} steps", steps = Budget::STEPS);
    answer.map_or_else(|| Run::Failed(Judgement::rejected(Verdict::TimeLimit, too_slow())), Run::Answered)
}
