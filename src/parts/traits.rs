//! The kinds of part. Every method may block, and `Err` is our fault or the organizer's.

use std::time::Duration;

use super::data::{Data, Parsed};
use crate::base::{Error, Judgement, Message, Points, Random, Result, Seed, fail};

/// What a built-in task knows about the shape of its inputs.
pub(crate) trait FormatPart: Send + Sync {
    fn parse_input(&self, bytes: &[u8]) -> Parsed;

    /// The `attempt`th of a row of small inputs. Early ones are tiny.
    fn small(&self, attempt: u64, random: &mut Random) -> Data;

    /// Smaller readable inputs, the boldest cuts first.
    fn shrink<'a>(&self, input: &'a Data) -> Box<dyn Iterator<Item = Data> + 'a>;
}

/// The generator of one input of a subtask.
pub(crate) trait GeneratorPart: Send + Sync {
    fn generate(&self, seed: &Seed) -> Result<Generated>;

    /// The input from this version of a built-in generator. Any other has only one, and so has a
    /// subtask that names its own.
    fn generate_in(&self, _version: u32, seed: &Seed) -> Result<Generated> {
        self.generate(seed)
    }

    /// False where every seed gives the same input.
    fn is_seeded(&self) -> bool {
        true
    }

    /// The input that the task's original judge makes, if that always takes the same seed.
    fn generate_original(&self) -> Option<Result<Generated>> {
        None
    }
}

pub(crate) struct Generated {
    pub(crate) input: Data,
    /// The number that an organizer's generator was given.
    pub(crate) generator_seed: Option<u64>,
}

pub(crate) trait ValidatorPart: Send + Sync {
    /// `test` is a subtask's id, or [`SAMPLES`](super::SAMPLES).
    fn validate(&self, input: &Data, test: u32) -> Result<Validity>;

    /// As [`Self::validate`], but an input that has passed before need not be looked at again.
    fn validate_cached(&self, input: &Data, test: u32) -> Result<Validity> {
        self.validate(input, test)
    }
}

#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub(crate) enum Validity {
    Valid,
    /// With the place and the cause.
    Invalid(Message),
}

impl Validity {
    /// For a caller that cannot go on with an invalid input.
    pub(crate) fn require(self) -> Result<()> {
        self.fault().map_or(Ok(()), |cause| Err(cause.into()))
    }

    pub(crate) fn fault(self) -> Option<Message> {
        match self {
            Self::Valid => None,
            Self::Invalid(cause) => Some(cause),
        }
    }
}

pub(crate) trait SolverPart: Send + Sync {
    /// Tries it as a contestant's solution, which may fail.
    fn run(&self, input: &Data, setting: &Setting) -> Result<Run>;

    /// [`Self::run`] with no more than this much time.
    fn run_within(&self, input: &Data, setting: &Setting, _time: Duration) -> Result<Run> {
        self.run(input, setting)
    }

    /// Why it cannot be built on this machine, where that is no fault of the task.
    fn missing_compiler(&self) -> Option<Error> {
        None
    }

    /// The expected output, for which a failure is an error.
    fn solve(&self, input: &Data, setting: &Setting) -> Result<Data> {
        match self.run(input, setting)? {
            Run::Answered(answer) => Ok(answer),
            Run::Failed(judgement) => Err(judgement.full_message().into()),
        }
    }

    /// The answer to an input that has not been read yet, where solving it on the way is faster.
    fn read_and_solve(&self, _input: &[u8]) -> Option<Result<Data>> {
        None
    }
}

/// How a solution ended.
pub(crate) enum Run {
    Answered(Data),
    /// It crashed or passed a limit.
    Failed(Judgement),
}

pub(crate) trait CheckerPart: Send + Sync {
    fn check(&self, question: &Question) -> Result<Judgement>;

    fn needs_answer(&self) -> bool {
        true
    }

    fn parse_answer(&self, _input: &Data, _bytes: &[u8]) -> Parsed {
        Ok(None)
    }

    /// More help with a wrong output, such as a marked excerpt. A hint of one line may be published, so it must show
    /// no expected value.
    fn explain(&self, _input: &Data, _expected: &Data, _found: &Data) -> Option<Message> {
        None
    }
}

/// One output to judge.
pub(crate) struct Question<'a> {
    pub(crate) input: &'a Data,
    pub(crate) setting: &'a Setting,
    /// `None` only for a checker that needs none.
    pub(crate) answer: Option<&'a Data>,
    /// Raw, as it was saved.
    pub(crate) output: &'a [u8],
    /// Whether one of the task's own solutions wrote it.
    pub(crate) is_from_solution: bool,
}

impl Question<'_> {
    pub(crate) fn expected(&self) -> Result<&Data> {
        self.answer.map_or_else(|| fail!("the checker got no expected output"), Ok)
    }
}

/// What an organizer's judge or solution may be told about an input.
#[derive(Default)]
pub(crate) struct Setting {
    /// A subtask's id, or [`SAMPLES`](super::SAMPLES).
    pub(crate) test: u32,
    pub(crate) generator_seed: Option<u64>,
    pub(crate) max_points: Points,
}
