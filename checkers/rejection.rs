//! Why a checker does not accept an output.

use crate::base::{Judgement, Message, Place, ReadError, Verdict, message};

#[derive(Debug)]
pub(crate) enum Rejection {
    Malformed(ReadError),
    Wrong(Place, Fault),
    /// The output proves the expected answer wrong.
    JuryFault(Message),
}

/// What is wrong with a readable answer.
#[derive(Debug)]
pub(crate) struct Fault {
    /// Why it is wrong. The server shows this, so it must not spell out the expected answer.
    reason: Message,
    /// What would be right, as a noun phrase.
    expected: Option<Message>,
}

impl Fault {
    pub(crate) fn new(reason: Message) -> Self {
        Self { reason, expected: None }
    }

    pub(crate) fn expected(self, expected: impl Into<Message>) -> Self {
        Self { expected: Some(expected.into()), ..self }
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
                let judgement = Self::rejected(Verdict::Wrong, place.with(reason));
                match expected {
                    Some(expected) => judgement.with_private(message!("expected {expected}", expected)),
                    None => judgement,
                }
            }
        }
    }
}
