//! Why a checker does not accept an output.

use std::fmt::Display;

use crate::base::{Judgement, Place, ReadError, Verdict};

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
    /// Why it is wrong. The server shows this, so it must not spell out the expected answer.
    reason: String,
    /// What would be right, worded to complete "expected …".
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
