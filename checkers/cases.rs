//! Checking an output case by case.

use std::fmt::Display;

use super::rejection::{Fault, Rejection};
use crate::base::scanner::THE_ANSWER;
use crate::base::{Message, ReadError, Scanner, message};
use crate::problems::cases::{batch, read_answers};

/// Why one case's readable answer does not count.
pub(crate) enum Flaw {
    Wrong(Fault),
    /// It is right, and so the expected answer is not.
    BeatsJury(Message),
}

impl From<Fault> for Flaw {
    fn from(fault: Fault) -> Self {
        Self::Wrong(fault)
    }
}

/// Reads every case's answer and the end of the output, and only then compares the answers with the
/// expected ones. `read` never sees those. A fault of the jury outranks the first wrong case.
pub(crate) fn check<C, A, F>(
    cases: &[C],
    expected: &[A],
    output: &mut Scanner,
    mut read: impl FnMut(&C, &mut Scanner) -> Result<F, ReadError>,
    judge: impl Fn(&C, &A, &F) -> Result<(), Flaw>,
) -> Result<(), Rejection> {
    let answers = read_answers(cases, output, |case, output| Ok((output.mark(), read(case, output)?)))?;
    let batch = batch(output, cases.len());
    if batch.before + cases.len() == batch.total {
        output.finish(THE_ANSWER)?;
    }
    let mut rejection = None;
    for (((case, expected), (start, found)), number) in cases.iter().zip(expected).zip(&answers).zip(batch.before + 1..)
    {
        output.set_case(Some(number));
        match judge(case, expected, found) {
            Err(Flaw::BeatsJury(cause)) => {
                rejection = Some(Rejection::JuryFault(message!("case {number}: {cause}", number, cause)))
            }
            Err(Flaw::Wrong(fault)) if rejection.is_none() => {
                rejection = Some(Rejection::Wrong(output.place(*start), fault));
            }
            _ => {}
        }
    }
    rejection.map_or(Ok(()), Err)
}

/// The `judge` of a task whose cases have one right answer each.
pub(crate) fn only_answer<C, A: PartialEq + Display>(_: &C, expected: &A, found: &A) -> Result<(), Flaw> {
    Ok(same(expected, found)?)
}

/// Compares an answer with the only right one.
pub(crate) fn same<T: PartialEq + Display>(expected: &T, found: &T) -> Result<(), Fault> {
    if expected == found {
        return Ok(());
    }
    Err(Fault::new(message!("{found} is not the right answer", found = found.to_string()))
        .expected(expected.to_string()))
}
