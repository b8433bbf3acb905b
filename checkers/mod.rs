//! Checkers: one file for each built-in task, and the stock ones for organizers' tasks.

use std::fmt::Display;

use crate::base::{Judgement, Place, ReadError, Scanner, Verdict};
use crate::problems::Problem;

automod::dir!(pub(crate) "checkers");

pub(crate) trait Checker: Problem {
    /// Judges a whole output. It reads to the very end before it compares anything: `malformed`
    /// leaves a server's input open, so neither that verdict nor its time may tell what is right.
    fn check(input: &Self::Input, expected: &Self::Answer, output: &mut Scanner) -> Result<(), Rejection>;

    /// More help with a wrong output, for local commands: a marked excerpt, or a mistake that
    /// shows without equalling a known-wrong solution's answer.
    fn explain(_input: &Self::Input, _expected: &Self::Answer, _found: &Self::Answer) -> Option<String> {
        None
    }
}

#[derive(Debug)]
pub(crate) enum Rejection {
    Malformed(ReadError),
    Wrong(Place, Fault),
    /// The output proves the expected answer wrong.
    JuryFault(String),
}

/// What is wrong with a readable answer.
#[derive(Debug)]
pub(crate) struct Fault {
    /// The server shows this, so it must not spell out the expected answer.
    reason: String,
    /// Completes "expected …".
    expected: Option<String>,
}

impl Fault {
    pub(crate) fn new(reason: impl Display) -> Self {
        #[cfg(test)]
        crate::base::place::COSTLY_CALLS.with(|calls| calls.update(|calls| calls + 1));
        Self { reason: reason.to_string(), expected: None }
    }

    pub(crate) fn expected(self, expected: impl Display) -> Self {
        Self { expected: Some(expected.to_string()), ..self }
    }
}

impl From<ReadError> for Rejection {
    fn from(error: ReadError) -> Self {
        Self::Malformed(error)
    }
}

impl From<Rejection> for Judgement {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Malformed(error) => Self::rejected(Verdict::Malformed, error),
            Rejection::JuryFault(cause) => Self::judge_error(cause),
            Rejection::Wrong(place, Fault { reason, expected }) => {
                let judgement = Self::rejected(Verdict::Wrong, format_args!("{place}: {reason}"));
                match expected {
                    Some(expected) => judgement.with_private(format_args!("expected {expected}")),
                    None => judgement,
                }
            }
        }
    }
}
