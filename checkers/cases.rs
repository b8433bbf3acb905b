//! Checking an output case by case.

use std::fmt::Display;

use super::{Fault, Rejection};
use crate::base::{ReadError, Scanner};
use crate::problems::cases::read_answers;

/// Why one case's readable answer does not count.
pub(crate) enum Flaw {
    Wrong(Fault),
    /// It is right, and so the expected answer is not.
    BeatsJury(String),
}

impl From<Fault> for Flaw {
    fn from(fault: Fault) -> Self {
        Self::Wrong(fault)
    }
}

/// `judge` reads one case's answer and compares it with the expected one. An unreadable case
/// outranks a fault of the jury, which outranks the first wrong case.
pub(crate) fn check<C, A>(
    cases: &[C],
    expected: &[A],
    output: &mut Scanner,
    mut judge: impl FnMut(&C, &A, &mut Scanner) -> Result<Result<(), Flaw>, ReadError>,
) -> Result<(), Rejection> {
    let numbered: Vec<_> = cases.iter().zip(expected).zip(1..).collect();
    let mut rejection = None;
    read_answers(&numbered, output, |&((case, expected), number): &(_, usize), output| {
        let start = output.mark();
        match judge(case, expected, output)? {
            Err(Flaw::BeatsJury(cause)) => rejection = Some(Rejection::JuryFault(format!("case {number}: {cause}"))),
            Err(Flaw::Wrong(fault)) if rejection.is_none() => {
                rejection = Some(Rejection::Wrong(output.place(start), fault));
            }
            _ => {}
        }
        Ok(())
    })?;
    rejection.map_or(Ok(()), Err)
}

/// For a case with one right answer.
pub(crate) fn same<T: PartialEq + Display>(expected: &T, found: &T) -> Result<(), Fault> {
    if expected == found {
        return Ok(());
    }
    Err(Fault::new(format_args!("{found} is not the right answer")).expected(expected))
}
