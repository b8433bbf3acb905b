//! A built-in task's typed code behind one trait, so that all that uses it is compiled once.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use crate::base::{Message, Random, ReadError, Result, Scanner, Writer};
use crate::checkers::{Checker, Rejection};
use crate::generators::Generator;
use crate::generators::small::size_of_attempt;
use crate::parts::{Data, Value};
use crate::problems::Problem;
use crate::solvers::{Budget, Solver};

/// A problem that has its generator, solver and checker.
pub(crate) trait Complete: Generator + Solver + Checker {}

impl<P: Generator + Solver + Checker> Complete for P {}

/// The methods of [`Complete`]. Each input or answer is a whole one, or a batch of its cases.
pub(super) trait Code: Send + Sync {
    fn read_input(&self, scanner: &mut Scanner) -> Result<Box<dyn Value>, ReadError>;

    fn read_answer(&self, input: &Data, scanner: &mut Scanner) -> Result<Box<dyn Value>, ReadError>;

    fn read_and_solve(&self, scanner: &mut Scanner) -> Result<Result<Data>, ReadError>;

    fn check(&self, input: &Data, expected: &Data, output: &mut Scanner) -> Result<(), Rejection>;

    fn explain(&self, input: &Data, expected: &Data, found: &Data) -> Option<Message>;

    fn small(&self, attempt: u64, random: &mut Random) -> Data;

    /// Smaller inputs, not all of which are readable.
    fn shrink<'a>(&self, input: &'a Data) -> Box<dyn Iterator<Item = Data> + 'a>;
}

/// A solver. It gives `None` once the budget is spent.
pub(super) type Solve = Arc<dyn Fn(&Data, &mut Budget) -> Result<Option<Data>> + Send + Sync>;

pub(super) fn code_of<P: Complete>() -> &'static dyn Code {
    &Typed::<P>(PhantomData)
}

pub(super) fn reference<P: Complete>() -> Solve {
    Arc::new(|input, _| Ok(Some(answer_data::<P>(P::solve(input_of::<P>(input)?)?))))
}

pub(super) fn budgeted<P: Problem>(solve: fn(&P::Input, &mut Budget) -> Option<P::Answer>) -> Solve {
    Arc::new(move |input, budget| Ok(solve(input_of::<P>(input)?, budget).map(answer_data::<P>)))
}

struct Typed<P>(PhantomData<fn() -> P>);
struct InputOf<P: Problem>(P::Input);
struct AnswerOf<P: Problem>(P::Answer);

impl<P: Problem> Value for InputOf<P> {
    fn write(&self, writer: &mut Writer) {
        P::write_input(&self.0, writer);
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

impl<P: Problem> Value for AnswerOf<P> {
    fn write(&self, writer: &mut Writer) {
        P::write_answer(&self.0, writer);
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

pub(super) fn input_data<P: Problem>(input: P::Input) -> Data {
    Data::of_value(Box::new(InputOf::<P>(input)))
}

fn answer_data<P: Problem>(answer: P::Answer) -> Data {
    Data::of_value(Box::new(AnswerOf::<P>(answer)))
}

pub(super) fn input_of<P: Problem>(input: &Data) -> Result<&P::Input> {
    Ok(&input.value::<InputOf<P>>()?.0)
}

fn answer_of<P: Problem>(answer: &Data) -> Result<&P::Answer> {
    Ok(&answer.value::<AnswerOf<P>>()?.0)
}

impl<P: Complete> Code for Typed<P> {
    fn read_input(&self, scanner: &mut Scanner) -> Result<Box<dyn Value>, ReadError> {
        Ok(Box::new(InputOf::<P>(P::read_input(scanner)?)))
    }

    fn read_answer(&self, input: &Data, scanner: &mut Scanner) -> Result<Box<dyn Value>, ReadError> {
        let input = input_of::<P>(input).map_err(|bug| ReadError::whole_file(bug.into()))?;
        Ok(Box::new(AnswerOf::<P>(P::read_answer(input, scanner)?)))
    }

    fn read_and_solve(&self, scanner: &mut Scanner) -> Result<Result<Data>, ReadError> {
        Ok(P::read_and_solve(scanner)?.map(answer_data::<P>))
    }

    fn check(&self, input: &Data, expected: &Data, output: &mut Scanner) -> Result<(), Rejection> {
        match (input_of::<P>(input), answer_of::<P>(expected)) {
            (Ok(input), Ok(expected)) => P::check(input, expected, output),
            (Err(bug), _) | (_, Err(bug)) => Err(Rejection::JuryFault(bug.into())),
        }
    }

    fn explain(&self, input: &Data, expected: &Data, found: &Data) -> Option<Message> {
        P::explain(input_of::<P>(input).ok()?, answer_of::<P>(expected).ok()?, answer_of::<P>(found).ok()?)
    }

    fn small(&self, attempt: u64, random: &mut Random) -> Data {
        input_data::<P>(P::small(size_of_attempt(attempt), random))
    }

    fn shrink<'a>(&self, input: &'a Data) -> Box<dyn Iterator<Item = Data> + 'a> {
        match input_of::<P>(input) {
            Ok(input) => Box::new(P::shrink(input).map(input_data::<P>)),
            Err(_) => Box::new(std::iter::empty()),
        }
    }
}
